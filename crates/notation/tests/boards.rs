//! Board files as people save them.

use geometry::Square;
use notation::{ErrorKind, Hints, read_boards};

/// The boards of a file, each drawn with its rows joined by `/`.
fn read_with(file: &str, holes: Option<&str>) -> Result<String, notation::Error> {
    let hints = Hints {
        holes,
        ..Hints::default()
    };
    let draw = |board: notation::BoardFile| {
        let shape = board.question.shape();
        let givens = board.question.givens();
        let cell = |square| match givens.iter().find(|given| given.square == square) {
            Some(given) => format!("({})", given.step),
            None => if shape.is_open(square) { "." } else { "#" }.to_owned(),
        };
        let row = |row| {
            String::from_iter((0..shape.size().cols()).map(|col| cell(Square::new(row, col))))
        };
        Vec::from_iter((0..shape.size().rows()).map(row)).join("/")
    };
    let boards = read_boards(file.as_bytes(), hints)?
        .into_iter()
        .map(|board| board.map(draw));
    Ok(boards.collect::<Result<Vec<_>, _>>()?.join(" and "))
}

/// Each case of `data/boards.txt` is a line `== ANSWER`, perhaps with ` --holes MARKS`, and a file.
#[test]
fn each_file_is_understood_in_full_or_refused() {
    let cases: Vec<_> = include_str!("data/boards.txt")
        .split("\n== ")
        .skip(1)
        .collect();
    assert!(cases.len() > 100);
    for case in cases {
        let (head, file) = case.split_once('\n').unwrap();
        let (answer, holes) = head.split_once(" --holes ").unzip();
        let answer = answer.unwrap_or(head);
        let holes = holes.map(|marks| marks.trim_matches('\''));
        for file in [
            file.to_owned(),
            format!("\u{feff}{file}\n").replace('\n', "\r\n"),
        ] {
            let read = read_with(&file, holes).unwrap_or_else(|error| {
                let option = if error.kind == ErrorKind::Holes {
                    ", naming holes"
                } else {
                    ""
                };
                format!(
                    "refused at {}{option}",
                    error.to_string().split(',').next().unwrap()
                )
            });
            assert_eq!(read, answer, "{file}");
        }
    }
}
