//! The solver against known answers, an exhaustive search, and the definition of a tour.

mod holes;
mod known;
mod puzzles;
mod reasons;
mod rectangles;
mod stopping;

use std::ops::ControlFlow;

use geometry::{Cell, Question, Shape, Size, Square, Walk};
use solver::{Answer, Tour};

#[derive(Clone, Copy, Debug, Default)]
struct Ends {
    from: Option<Square>,
    to: Option<Square>,
    closed: bool,
}

fn rectangle(rows: u32, cols: u32) -> Shape {
    Size::new(rows, cols).unwrap().into()
}

/// A board from rows of `.` and `#`, joined by `/`.
fn drawn(rows: &str) -> Shape {
    let rows: Vec<_> = rows.split('/').map(str::as_bytes).collect();
    let size = Size::new(rows.len() as u32, rows[0].len() as u32).unwrap();
    Shape::with_holes(size, |square| {
        rows[square.row as usize][square.col as usize] == b'#'
    })
    .unwrap()
}

/// Solves within a fixed number of steps, and checks any tour that comes back.
#[track_caller]
fn solve(shape: &Shape, ends: Ends) -> Result<Tour, String> {
    let question = Question::new(shape.clone()).closed(ends.closed);
    let question = question.from(ends.from).unwrap().to(ends.to).unwrap();
    let most_steps = 20_000_000 + 500 * shape.len();
    match solver::solve(&question, None, &mut |steps| {
        if steps < most_steps {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }) {
        Ok(Answer::Yes(tour)) => {
            check(&tour, shape, ends);
            Ok(tour)
        }
        Ok(Answer::No(reason)) => Err(reason.to_string()),
        Err(error) => panic!("{error}: {ends:?} on {}", picture(shape)),
    }
}

/// The tour that a seed gives, of a question that has one.
fn seeded(question: &Question, seed: u64) -> Tour {
    match solver::solve(question, Some(seed), &mut |_| ControlFlow::Continue(())).unwrap() {
        Answer::Yes(tour) => tour,
        Answer::No(reason) => panic!("{reason}"),
    }
}

fn picture(shape: &Shape) -> String {
    let size = shape.size();
    let row = |row| {
        (0..size.cols())
            .map(|col| {
                if shape.is_open(Square::new(row, col)) {
                    '.'
                } else {
                    '#'
                }
            })
            .collect()
    };
    if shape.is_rectangle() {
        size.to_string()
    } else {
        (0..size.rows()).map(row).collect::<Vec<String>>().join("/")
    }
}

/// Asserts that this is a tour with the wanted ends, and that both ways of reading it agree.
#[track_caller]
fn check(tour: &Tour, shape: &Shape, ends: Ends) {
    let (size, path) = (shape.size(), tour.squares().collect::<Vec<_>>());
    let first = path[0];
    let last = path[path.len() - 1];
    assert_eq!(path.len() as u64, shape.len(), "{size} {ends:?}");
    assert_eq!(
        (ends.from.unwrap_or(first), ends.to.unwrap_or(last)),
        (first, last),
        "{size}"
    );
    assert_eq!(tour.is_closed(), path.len() > 2 && last.reaches(first));
    assert!(tour.is_closed() || !ends.closed);

    let mut expected = vec![Cell::HOLE; size.area() as usize];
    for (step, &square) in path.iter().enumerate() {
        assert!(
            shape.is_open(square) && expected[size.index(square)] == Cell::HOLE,
            "{size} {ends:?}"
        );
        let move_out = path
            .get(step + 1)
            .map(|&next| square.move_to(next).expect("a knight's move"));
        expected[size.index(square)] = Cell::visited(step as u64, move_out);
    }
    let mut cells = Vec::new();
    tour.rows(&mut |row| {
        cells.extend_from_slice(row);
        Ok(())
    })
    .unwrap();
    assert!(
        cells == expected,
        "the rows differ from the path: {size} {ends:?}"
    );
}
