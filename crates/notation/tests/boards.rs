//! Board files as people save them.

use geometry::Square;
use notation::read_board;

/// The board that a file is read as, drawn with its rows joined by `/`.
fn read(file: impl AsRef<[u8]>) -> Result<String, String> {
    let board = read_board(file.as_ref()).map_err(|error| error.to_string())?;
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
        ("0,0,0\n0,,0\n", "line 2, column 3: this cell is empty"),
        ("10 0 0 0\n0  0 0\n", "line 2, column 1: this row has 3 cells, but the first has 4"),
        ("...\nand then\n...\n", "line 2"),
    ] {
        let error = read(file).unwrap_err();
        assert!(error.contains(words), "{file}: {error}");
    }
}
