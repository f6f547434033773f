//! Tours as people write them.

use fastrand::Rng;
use geometry::{Attempt, Shape, Size, Square, Walk};
use notation::{Caveat, Format, Hints, Notation, Reading, read_boards, read_walks};

fn read_with(
    text: &[u8],
    board: Option<&Shape>,
    notation: Option<Notation>,
) -> Result<Reading, String> {
    let hints = Hints {
        board,
        notation,
        ..Hints::default()
    };
    let mut walks = read_walks(text, hints).map_err(|error| error.to_string())?;
    let first = walks.remove(0).map_err(|error| error.to_string())?;
    if walks.is_empty() {
        Ok(first)
    } else {
        Err("there are several walks".to_owned())
    }
}

fn read(text: impl AsRef<[u8]>) -> Result<Attempt, String> {
    read_with(text.as_ref(), None, None).map(|reading| reading.attempt)
}

fn written(walk: &dyn Walk, format: Format) -> String {
    let mut text = Vec::new();
    notation::write(walk, format, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn grid(text: &str) -> String {
    written(
        &read(text).unwrap_or_else(|error| panic!("{text}\n{error}")),
        Format::Csv { base: 1 },
    )
    .replace('\n', "/")
}

const TOUR: &str = "1,4,7,10/12,9,2,5/3,6,11,8/";

/// Spellings of [`TOUR`].
const SPELLINGS: [&str; 37] = [
    "1 4 7 10\n12 9 2 5\n3 6 11 8",
    "\u{feff}0\t3\t6\t9\r\n\r\n11\t8\t1\t4\r\n2\t5\t10\t7\r\n",
    "01;04;07;10\n12;09;02;05\n03;06;11;08\n",
    "+--+--+--+--+\n| 1| 4| 7|10|\n+--+--+--+--+\n|12| 9| 2| 5|\n+--+--+--+--+\n| 3| 6|11| 8|\n+--+--+--+--+\n",
    "┌──┬──┬──┬──┐\n│ 1│ 4│ 7│10│\n│12│ 9│ 2│ 5│\n│ 3│ 6│11│ 8│\n└──┴──┴──┴──┘\n",
    "| | a | b | c | d |\n|:-:|---|---|---|--:|\n| 3 | 1 | 4 | 7 | 10 |\n| 2 | 12 | 9 | 2 | 5 |\n| 1 | 3 | 6 | 11 | 8 |\n",
    "[[1,4,7,10],[12,9,2,5],[3,6,11,8]]",
    "int board[3][4] = {\n  {1, 4, 7, 10},\n  {12, 9,\n   2, 5},\n  {3, 6, 11, 8},\n};\n",
    "[1, 4, 7, 10]\n[12, 9, 2, 5]\n[3, 6, 11, 8]\n",
    "[[ 1.  4.  7. 10.]\n [12.  9.  2.  5.]\n [ 3.  6. 11.  8.]]",
    "   a  b  c  d\n3  1  4  7 10 3\n2 12  9  2  5 2\n1  3  6 11  8 1\n   a  b  c  d\n",
    ",0,1,2,3\n0,1,4,7,10\n1,12,9,2,5\n2,3,6,11,8\n",
    "\"c1\",\"c2\",\"c3\",\"c4\",,\n\"1\",\"4\",\"7\",\"10\",,\n\"12\",\"9\",\"2\",\"5\",,\n\"3\",\"6\",\"11\",\"8\",,\n,,,,,\n",
    "Knight's tour, 3x4, from a3\n\n1 4 7 10\n12 9 2 5\n3 6 11 8\nMoves made: 11. Start: (0,0)\n",
    "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2",
    "A3-C2-A1-B3-D2-B1-\nC3-D1-B2-D3-C1-A2.",
    "Tour: a3 – c2 – a1 – b3 – d2 – b1 – c3 – d1 – b2 – d3 – c1 – a2",
    "A3C2A1B3D2B1C3D1B2D3C1A2",
    "1. Na3 2. Nc2 3.Na1 4.Nb3 5. Nd2 6. Nb1 7. Nc3 8. Nd1 9. Nb2 10. Nd3 11. Nc1 12. Na2",
    "(0,0)->(1,2)->(2,0)->(0,1)->(1,3)->(2,1)->(0,2)->(2,3)->(1,1)->(0,3)->(2,2)->(1,0)",
    "{\"tour\": [[0,0],[1,2],[2,0],[0,1],[1,3],[2,1],[0,2],[2,3],[1,1],[0,3],[2,2],[1,0]]}",
    "1: (1,1)\n2: (2,3)\n3: (3,1)\n4: (1,2)\n5: (2,4)\n6: (3,2)\n7: (1,3)\n8: (3,4)\n9: (2,2)\n10: (1,4)\n11: (3,3)\n12: (2,1)\n",
    "row,col\n0,0\n1,2\n2,0\n0,1\n1,3\n2,1\n0,2\n2,3\n1,1\n0,3\n2,2\n1,0\n",
    "0,0 1,2 2,0 0,1 1,3 2,1 0,2 2,3 1,1 0,3 2,2 1,0",
    "-- 1 4 7 10\n-- 12 9 2 5\n-- 3 6 11 8",
    "\u{1b}[1;32m1\u{1b}[0m 4 7 10\n12 9 2 5\n3 6 11 8",
    "10:11:12 INFO 1 4 7 10\n10:11:12 INFO 12 9 2 5\n10:11:13 INFO 3 6 11 8",
    "S 4 7 10\nE 9 2 5\n3 6 11 8",
    "3 4\n0 0\n1 2\n2 0\n0 1\n1 3\n2 1\n0 2\n2 3\n1 1\n0 3\n2 2\n1 0\n",
    "b2-d3 a3-c2 d2-b1 c3-d1 a1-b3 c1-a2 c2-a1 d1-b2 b3-d2 d3-c1 b1-c3",
    "Start: (0,0)\n1: (1,2)\n2: (2,0)\n3: (0,1)\n4: (1,3)\n5: (2,1)\n6: (0,2)\n7: (2,3)\n8: (1,1)\n9: (0,3)\n10: (2,2)\n11: (1,0)",
    "1. Na3 Nc2 (1... Nb1 2. Nd2 (2. Nc3)) 2. Na1 {not d4} Nb3 ; or c2\n% b2 c4\n3. Nd2 Nb1 4. Nc3 Nd1 5. Nb2 Nd3 6. Nc1 Na2",
    "Found:\n{\"rows\": 3, \"cols\": 4, \"path\": [[0,0],[1,2],[2,0],[0,1],[1,3],[2,1],[0,2],[2,3],[1,1],[0,3],[2,2],[1,0]]}\n3 ms",
    "- [1, 4, 7, 10]\n- [12, 9, 2, 5]\n- [3, 6, 11, 8]\n",
    "***************\n*  1  4  7 10 *\n* 12  9  2  5 *\n*  3  6 11  8 *\n***************\n",
    "7765\n*044\n1133\n",
    "7 7 6 5\n* 0 4 4\n1 1 3 3\n",
];

#[test]
fn every_spelling_gives_the_same_tour() {
    for text in SPELLINGS {
        assert_eq!(grid(text), TOUR, "{text}");
        let utf16: Vec<u8> = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect();
        assert_eq!(read(utf16).unwrap().path(), read(text).unwrap().path());
    }
}

#[test]
fn only_marks_that_are_made_for_holes_are_holes() {
    for text in ["1 6 3\n4 # 8\n7 2 5", "1 6 3 4 X 8 7 2 5"] {
        assert_eq!(grid(text), "1,6,3/4,#,8/7,2,5/", "{text}");
    }
    for mark in ["", " ", "-", "–", ".", "0", "-1", "?", "*", "o", "NaN"] {
        let text = format!("1 6 3\n4 {mark} 8\n7 2 5");
        let text = if mark.is_empty() {
            text.replace(' ', ",")
        } else {
            text
        };
        assert_eq!(grid(&text), "1,6,3/4,.,8/7,2,5/", "{text}");
        let caveat = read_with(text.as_bytes(), None, None).unwrap().caveat;
        assert_eq!(
            caveat,
            Some(Caveat::PossibleHoles(mark.trim().replace('–', "-")))
        );
    }
    for text in [
        "1 . .\n. . 2\n3 . .",
        "0 -1 -1\n-1 -1 1\n2 -1 -1",
        "1 0 0\n0 0 2\n3 0 0",
        "a3 c2 a1",
    ] {
        assert_eq!(grid(text), "1,.,./.,.,2/3,.,./", "{text}");
    }
    let ring = b"a1 c2 a3 b1 c3 a2 c1 b3 a1";
    let whole = Shape::from(Size::new(3, 3).unwrap());
    let holed = Shape::with_holes(whole.size(), |square| square == Square::new(1, 1)).unwrap();
    assert!(read(ring).unwrap().fault().is_some());
    assert!(
        read_with(ring, Some(&holed), None)
            .unwrap()
            .attempt
            .is_closed()
    );
    let on_whole = read_with(b"1 6 3\n4 # 8\n7 2 5", Some(&whole), None).unwrap();
    assert!(on_whole.attempt.fault().is_some());
}

#[test]
fn a_flat_list_is_read_as_whichever_is_a_tour() {
    let tour = solver::Request::new(Size::CHESS)
        .from(Square::new(3, 3))
        .solve()
        .unwrap();
    let path: Vec<_> = tour.squares().collect();
    let order = |base| {
        String::from_iter(
            path.iter()
                .map(|&at| format!("{} ", Size::CHESS.index(at) + base)),
        )
    };
    let flat = written(&tour, Format::Csv { base: 0 }).replace('\n', ",");
    for (text, notation) in [
        (order(0), Notation::Order),
        (order(1), Notation::Order),
        (flat, Notation::Grid),
    ] {
        let reading = read_with(text.as_bytes(), None, None).unwrap();
        assert!(
            reading.attempt.path() == path && reading.notation == notation,
            "{text}"
        );
    }
    let forced = read_with(order(0).as_bytes(), None, Some(Notation::Grid)).unwrap();
    assert!(forced.attempt.fault().is_some());
}

#[test]
fn the_first_fault_is_named_in_the_files_numbering() {
    for (text, step, words) in [
        (
            "1 2 3\n4 5 6\n7 8 9",
            2,
            "From 1 on a3 (0,0) to 2 on b3 (0,1) is no knight's move",
        ),
        (
            "0 3 6 11\n9 8 1 4\n2 5 10 7",
            9,
            "From 8 on b2 (1,1) to 9 on a2 (1,0)",
        ),
        ("1 4 7 10\n12 9 2 5\n3 6 11 4", 4, "4 is used twice"),
        ("1 4 7 10\n12 9 2 5\n3 60 11 8", 6, "6 is missing"),
        (
            "1 4 7 10\n99999999999999999999 9 2 5\n3 6 11 8",
            12,
            "12 is missing",
        ),
        ("a1 b3 a1", 3, "a1 (2,0) is visited twice, at 1 and at 3"),
        (
            "1 6 3\n4 . 8\n7 2 5",
            9,
            "8 of 9 squares: it ends at 8 on c2 (1,2). The knight is stuck",
        ),
        ("a1 b3", 3, "stuck"),
        ("a1 b3 c1", 4, "not stuck"),
        (
            r#"{"rows": 3, "cols": 3, "path": [[0, 0], [1, 2]], "holes": [[1, 2]]}"#,
            2,
            "a hole",
        ),
    ] {
        let attempt = read(text).unwrap();
        let fault = attempt.fault().unwrap();
        assert!(
            fault.step == step && fault.to_string().contains(words),
            "{text}: {fault:?}"
        );
    }
}

#[test]
fn json_takes_whole_numbers_however_they_were_saved() {
    let json = |row| format!(r#"{{"rows": 3.0, "cols": 3, "path": [[0.0, 0.0], [{row}, 2]]}}"#);
    assert_eq!(grid(&json("1.0")), "1,.,./.,.,2/.,.,./");
    for row in ["1.5", "-1", "4294967296"] {
        assert!(
            read(json(row))
                .unwrap_err()
                .contains(&format!("numbered {row} at line 1"))
        );
    }
}

#[test]
fn what_cannot_be_read_is_placed() {
    for (text, words) in [
        (
            "1 4 7 1O\n12 9 2 5\n3 6 11 8",
            "line 1, column 7: cannot read \"1O\"",
        ),
        (
            "1 4 7 10\n12 9 2\n3 6 11 8",
            "line 2, column 1: other rows have 4 cells, but this has 3",
        ),
        (
            "a3 c2 a1 zz d2 b1 c3 d1",
            "line 1, column 7: the list of squares is garbled",
        ),
        (
            "a3-c2 c2-a1 a1-b3 d2-b1 b1-c3",
            "line 1, column 19: no other move leads to this one",
        ),
        ("a1 zzzz999999", "no run of knight's moves"),
        (
            "No tour\n0\n",
            "line 1, column 1: from here on there is no run",
        ),
        ("a1", "no run"),
        ("Tour from a1 to b3, 2024-03-15 10:22:31", "no run"),
        ("n ms\n1 2\n2 4\n3 6\n4 8\n5 10\n6 12\n7 14\n8 16", "no run"),
        (&"[".repeat(1_000_000), "no run"),
        (" \n", "empty"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn mangled_files_never_panic() {
    let mut random = Rng::with_seed(2);
    let pieces = [
        "0", "1", "-1", "9999", " ", "\n", "\r", ",", "[", "]", "#", ".", "*", "a", "N", "é", "→",
        ":", "\t", "x",
    ];
    for _ in 0..20_000 {
        let mut text: Vec<String> = random
            .choice(SPELLINGS)
            .unwrap()
            .chars()
            .map(String::from)
            .collect();
        for _ in 0..random.usize(1..8) {
            let at = random.usize(..=text.len());
            let end = text.len().min(at + [0, 1, 2, 30][random.usize(..4)]);
            text.splice(at..end, random.choice(pieces).map(String::from));
        }
        let text = text.concat();
        let notation = [
            None,
            None,
            Some(Notation::Grid),
            Some(Notation::Squares),
            Some(Notation::Order),
            Some(Notation::Directions),
        ];
        let board = (random.u8(..4) == 0).then(|| Shape::from(Size::new(3, 4).unwrap()));
        drop(read_boards(text.as_bytes(), Hints::default()));
        if let Ok(reading) = read_with(
            text.as_bytes(),
            board.as_ref(),
            random.choice(notation).unwrap(),
        ) {
            let walk = &reading.attempt;
            let path = reading.attempt.path();
            if walk.fault().is_none() {
                assert!(
                    path.windows(2).all(|pair| pair[0].reaches(pair[1])),
                    "{text}"
                );
                assert_eq!(
                    std::collections::HashSet::<&Square>::from_iter(path).len() as u64,
                    walk.shape().len()
                );
            }
            if walk.shape().len() < 1000 {
                assert_eq!(
                    written(walk, Format::Grid { base: 1 }).lines().count() as u32,
                    walk.shape().size().rows()
                );
            }
        }
    }
}
