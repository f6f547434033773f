//! Leniency never hides a fault: in any form, among any words, a damaged step is named.

use fastrand::Rng;
use geometry::{Size, Square, Walk};
use notation::{Hints, read_tours};

const AROUND: [(&str, &str); 7] = [
    ("", ""),
    (
        "$ ./knight 6\nEnter the size: 6\nStart: (0, 0)\nSolution found:\n",
        "\nTime: 0.02 s, 1234 nodes\n",
    ),
    ("Tour from a1 to h8 in 35 moves\n\n", "\n\nDone in 12 ms\n"),
    ("/*\n", "\n*/\n"),
    ("Result = ", "\n"),
    ("size 6\n2024-05-01 10:11:12 start\n\n", "\n\n7\n"),
    ("```text\n", "\n```\nThat is all.\n"),
];

/// The start of the whole and of each row, what parts the cells, and the end of each row.
const GRIDS: [[&str; 4]; 12] = [
    ["", "", " ", "\n"],
    ["", "", ",", "\r\n"],
    ["", "", "\t", "\n\n"],
    ["", "| ", " | ", " |\n+----+----+\n"],
    ["[", "[", ", ", "], "],
    ["vec![\n", "    vec![", ", ", "],\n"],
    ["\\begin{tabular}{cccccc}\n", "", " & ", " \\\\ \\hline\n"],
    ["", "// ", " ", "\n"],
    ["", " * ", " ", "\n"],
    ["", "", ",00;", ",00\n"],
    ["", "", " ", " / "],
    ["<table>\n", "<tr><td>", "</td><td>", "</td></tr>\n"],
];

/// The same for a list. `N` is the step, `R` and `C` the row and column, and `S` the square's name.
const LISTS: [&str; 14] = [
    "S ",
    "S\n",
    "N. NS ",
    "S -> ",
    "Move N: S\n",
    "(R, C), ",
    "Step N: (R, C)\n",
    "R C\n",
    "N,R,C\n",
    "{\"row\": R, \"col\": C}, ",
    "R/C ",
    "[R][C]\n",
    "Point(x=R, y=C)\n",
    "step N goes to row R and column C\n",
];

fn grid(numbers: &[usize], size: Size, [start, open, gap, close]: [&str; 4]) -> String {
    let row = |row: &[usize]| {
        format!("{open}{}{close}", Vec::from_iter(row.iter().map(usize::to_string)).join(gap))
    };
    start.to_owned() + &String::from_iter(numbers.chunks(size.cols() as usize).map(row))
}

fn list(path: &[Square], size: Size, form: &str) -> String {
    let entry = |(step, &square): (usize, &Square)| {
        let numbered =
            form.replacen('N', &step.to_string(), 1).replace('R', &square.row.to_string());
        let name = size.chess_name(square).to_string();
        numbered.replace('C', &square.col.to_string()).replace("Step", "step").replace('S', &name)
    };
    (1..).zip(path).map(entry).collect()
}

fn first_faults(text: &str) -> Vec<Option<u64>> {
    let readings = read_tours(text.as_bytes(), Hints::default())
        .unwrap_or_else(|error| panic!("{text}\n{error}"));
    readings.iter().map(|reading| reading.attempt.fault().map(|fault| fault.step)).collect()
}

#[test]
fn a_damaged_step_is_named() {
    let mut random = Rng::with_seed(1);
    for case in 0..6000 {
        let (rows, cols) = [(5, 5), (6, 6), (8, 8), (5, 6), (3, 4), (4, 7), (11, 9)][case % 7];
        let size = Size::new(rows, cols).unwrap();
        let path: Vec<_> =
            solver::Request::new(size).seed(case as u64 % 50).solve().unwrap().squares().collect();
        let (index, form) =
            (random.usize(1..path.len()), random.usize(..GRIDS.len() + LISTS.len()));
        let (right, wrong) = if let Some(&form) = GRIDS.get(form) {
            let mut numbers = vec![0; path.len()];
            (1..).zip(&path).for_each(|(step, &square)| numbers[size.index(square)] = step);
            let right = grid(&numbers, size, form);
            numbers[size.index(path[index])] = path.len() + random.usize(1..500);
            (right, grid(&numbers, size, form))
        } else {
            let (form, mut damaged) = (LISTS[form - GRIDS.len()], path.clone());
            let unreachable =
                Vec::from_iter(size.squares().filter(|&square| !path[index - 1].reaches(square)));
            damaged[index] = random.choice(unreachable).unwrap();
            (list(&path, size, form), list(&damaged, size, form))
        };
        // A lone square after a label, with no move to the next, cannot be told from a caption.
        let can_be_told =
            |(before, _): &(&str, _)| index > 1 || before.is_empty() || before.ends_with('\n');
        let (before, after) =
            random.choice(Vec::from_iter(AROUND.into_iter().filter(can_be_told))).unwrap();
        let (right, wrong, step) = (
            format!("{before}{right}{after}"),
            format!("{before}{wrong}{after}"),
            Some(index as u64 + 1),
        );
        assert_eq!(first_faults(&right), [None], "{right}");
        assert_eq!(first_faults(&wrong), [step], "{wrong}");
        let both = format!("{right}\n\n\n\n{wrong}\n\n\n\n{right}");
        assert_eq!(first_faults(&both), [None, step, None], "{both}");
    }
}

#[test]
fn a_step_too_many_is_a_fault() {
    let size = Size::new(5, 5).unwrap();
    let mut path: Vec<_> = solver::Request::new(size).solve().unwrap().squares().collect();
    path.push(path[7]);
    for (form, (before, after)) in
        LISTS.into_iter().flat_map(|form| AROUND.map(|around| (form, around)))
    {
        let text = format!("{before}{}{after}", list(&path, size, form));
        assert_eq!(first_faults(&text), [Some(26)], "{text}");
    }
}

#[test]
fn no_block_is_dropped_in_silence() {
    const TOUR: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    for (other, faults) in [
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n", &[Some(2), None][..]),
        ("1 0 0 0\n0 0 0 0\n0 2 0 0\n", &[Some(3), None]),
        ("a1 a2 a3 b3 b2 b1 c1 c2 c3 d3 d2 d1\n", &[Some(2), None]),
        ("0 4 0 0\n12 0 0 0\n0 0 0 8\n", &[None]),
        ("2 3 3 2\n2 2 2 2\n2 3 3 2\n", &[None]),
        (". . . .\n. . . .\n. . . .\n", &[None]),
    ] {
        let text = format!("{other}\n{TOUR}");
        assert_eq!(first_faults(&text), faults, "{text}");
        let notes = read_tours(text.as_bytes(), Hints::default()).unwrap().pop().unwrap().notes;
        assert_eq!(notes.concat().contains("no walk: line 1-3"), faults.len() == 1, "{text}");
    }
    assert_eq!(first_faults(&TOUR.repeat(3)), [None; 3]);
    let lost_a_cell = format!("{TOUR}\n{}", TOUR.replace(" 9", ""));
    assert_eq!(
        read_tours(lost_a_cell.as_bytes(), Hints::default()).unwrap_err().position(),
        Some((6, 1))
    );
}
