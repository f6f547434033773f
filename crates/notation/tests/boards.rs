//! Board files as people save them.

use geometry::Square;
use notation::{Hints, read_board_with};

/// The board that a file is read as, drawn with its rows joined by `/`.
fn read(file: impl AsRef<[u8]>) -> Result<String, String> {
    read_with(file, None)
}

fn read_with(file: impl AsRef<[u8]>, holes: Option<&str>) -> Result<String, String> {
    let mut hints = Hints::default();
    hints.holes = holes;
    let board = read_board_with(file.as_ref(), hints).map_err(|error| error.to_string())?;
    let cell = |square| match board.givens.iter().find(|given| given.0 == square) {
        Some((_, step)) => format!("({step})"),
        None => if board.shape.is_open(square) { "." } else { "#" }.to_owned(),
    };
    let size = board.shape.size();
    let row = |row| (0..size.cols()).map(|col| cell(Square::new(row, col))).collect::<String>();
    Ok((0..size.rows()).map(row).collect::<Vec<_>>().join("/"))
}

#[test]
fn every_spelling_gives_the_same_board() {
    let utf16: Vec<u8> =
        "\u{feff}#...\r\n..#.\r\n...#\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16).as_deref(), Ok("#.../..#./...#"));
    for file in [
        "#...\n..#.\n...#",
        "\u{feff}#...\r\n\r\n..#.  \r\n...#\r\n\r\n",
        "#...\r..#.\r...#\r",
        "X . . .\n. . X .\n. . . X\n",
        "X000\n00X0\n000X\n",
        "## .. .. ..\n.. .. ## ..\n.. .. .. ##\n",
        "|#|_|_|_|\n|_|_|#|_|\n|_|_|_|#|\n",
        "\"A\",\"B\",\"C\",\"D\",,\n\"#\",\"0\",\"0\",\"0\",,\n\"0\",\"0\",\"#\",\"0\",,\n\"0\",\"0\",\"0\",\"#\",,\n,,,,,\n",
        "# My board, 3x4\n#...\n..#.\n...#\nDrawn in 2024.\n",
        "3 # . . .\n2 . . # .\n1 . . . #\n  a b c d\n",
        " ...\n.. .\n...\n",
    ] {
        assert_eq!(read(file).as_deref(), Ok("#.../..#./...#"), "{file}");
    }
}

#[test]
fn long_cells_are_read_only_where_cells_are_apart() {
    assert_eq!(read("12 .. 0\n0 | 3 | .\n").as_deref(), Ok("(12)../.(3)."));
    assert_eq!(read("12.\n..3\n").as_deref(), Ok("(1)(2)./..(3)"));
    assert_eq!(read("100\n000\n").as_deref(), Ok("(1)../..."));
    assert_eq!(read("   12  0\n 0  0  0\n").as_deref(), Ok("#(12)./..."));
}

#[test]
fn blanks_are_holes_where_the_rows_would_otherwise_differ() {
    for file in [
        "  0 0 \n0   0 0\n0 0\n",
        "  0 0  \n0   0 0\n0 0    \n",
        "   .. ..\n..    .. ..\n.. ..\n",
        " ..\n. ..\n..\n",
    ] {
        assert_eq!(read(file).as_deref(), Ok("#..#/.#../..##"), "{file}");
    }
}

#[test]
fn mistakes_are_placed() {
    for (file, words) in [
        ("", "empty"),
        ("###\n###\n", "no open square"),
        ("..o.\n....\n....\n", "line 1, column 1: cannot read \"..o.\""),
        (". . .\r\n. ? .\r\n. . .\r\n", "line 2, column 3"),
        (",4\n12,,,\n,,,8\n", "line 2, column 1: this row has 4 cells, but the first has 2"),
        ("10 0 0 0\n0  0 0\n", "line 2, column 1: this row has 3 cells, but the first has 4"),
        ("...\nand then\n...\n", "line 2"),
    ] {
        let error = read(file).unwrap_err();
        assert!(error.contains(words), "{file}: {error}");
    }
}

#[test]
fn an_empty_cell_is_open_only_where_nothing_else_is() {
    for file in [
        ",4,\n,,\n,#,\n",
        "\t4\t\r\n\t\t\r\n\t#\t\r\n",
        "My puzzle;;\n;4;\n;;\n;#;\n",
        "\"\",\"4\",\"\"\n\"\",\"\",\"\"\n\"\",\"#\",\"\"\n",
        "┌──┬──┬──┐\n│  │ 4│  │\n├──┼──┼──┤\n│  │  │  │\n│  │ #│  │\n└──┴──┴──┘\n",
        "|   | a | b | c |\n|---|---|---|---|\n| 3 |   | 4 |   |\n| 2 |   |   |   |\n| 1 |   | # |   |\n",
        ",0,1,2\n0,,4.0,\n1,,,\n2,,#,\n",
        "- 4 -\n- - -\n- # -\n",
        "-- 04 --\n-- -- --\n-- ## --\n",
        "-4-\n---\n-#-\n",
        "0,00;4,00;0,00\n0,00;0,00;0,00\n0,00;#;0,00\n",
        "board = [[0, 4, 0], [0, 0, 0],\n [0, \"#\", 0]]\n",
    ] {
        assert_eq!(read(file).as_deref(), Ok(".(4)./.../.#."), "{file}");
    }
    for file in ["0,0,\n,,\n0,,0\n", ". . -\n- - -\n. - .\n", "00-\n---\n0-0\n"] {
        assert_eq!(read(file).as_deref(), Ok("..#/###/.#."), "{file}");
    }
}

#[test]
fn holes_can_be_named() {
    for (file, holes) in [
        (".xx\nxsx\nxx.\n", "."),
        ("A board\n@oo\nooo\noo+\n", "@+"),
        ("0 1 1\n1 1 1\n1 1 0\n", "0"),
        ("100\n000\n001\n", "1"),
        ("█,#,\n,,\n,X,█\n", "█"),
        ("- . .\n. . .\n. . -\n", "-"),
    ] {
        assert_eq!(read_with(file, Some(holes)).as_deref(), Ok("#../.../..#"), "{file}");
    }
}
