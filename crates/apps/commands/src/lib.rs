//! What the command and the page both make of a board, or of a walk that has been read.

mod choice;
mod reading;

use std::ops::Range;

use geometry::{Attempt, FaultKind, Grouped, Magic, Piece, Shape, Size, Square, Walk, Wrap};

pub use choice::{Index, Refusal, choose_board, choose_walks, each_once};
pub use reading::{NO_WALK, Note, answering, can_hold, how_it_was_read, notes, question_for};

/// The rows and the columns around a square that are shown of a large board.
pub fn window(size: Size, focus: Square) -> (Range<u32>, Range<u32>) {
    const LINES: u32 = 12;
    let around = |middle: u32, side: u32| {
        let first = middle.saturating_sub(LINES / 2).min(side.saturating_sub(LINES));
        first..side.min(first + LINES)
    };
    (around(focus.row, size.rows()), around(focus.col, size.cols()))
}

/// What a sentence calls a board: `5x6 torus with 2 holes`.
pub fn noun(shape: &Shape) -> String {
    let surface =
        if shape.wrap() == Wrap::None { "board".to_owned() } else { shape.wrap().to_string() };
    let holes = match shape.size().area() - shape.len() {
        0 => String::new(),
        1 => " with a hole".to_owned(),
        holes => format!(" with {} holes", Grouped(holes)),
    };
    format!("{} {surface}{holes}", shape.size())
}

/// `zebra's `, to stand before `tour`. The knight goes without saying.
pub fn whose(shape: &Shape) -> String {
    if *shape.piece() == Piece::KNIGHT {
        String::new()
    } else {
        format!("{}'s ", shape.piece().noun())
    }
}

/// Some lines on a full tour: its board and ends, magic sums, symmetry, turns and crossings.
pub fn description(tour: &Attempt) -> Vec<String> {
    let (size, path) = (tour.shape().size(), tour.path());
    let (whose, board) = (whose(tour.shape()), noun(tour.shape()));
    let kind = if tour.is_closed() { "A closed" } else { "An open" };
    let (first, last) = (size.describe(path[0]), size.describe(path[path.len() - 1]));
    let magic = match tour.magic() {
        Magic::None => "none".to_owned(),
        Magic::Semi(sum) => format!("semi. Rows and columns sum to {sum}, but not both diagonals"),
        Magic::Full(sum) => format!("full. Rows, columns and both diagonals sum to {sum}"),
    };
    let symmetries = Vec::from_iter(tour.symmetries().iter().map(ToString::to_string)).join(", ");
    let mut lines = vec![
        format!("{kind} {whose}tour of the {board}, from {first} to {last}."),
        format!("Magic: {magic}."),
        format!("Symmetry: {}.", if symmetries.is_empty() { "none" } else { &symmetries }),
    ];
    lines.extend(tour.turns().zip(tour.crossings()).map(|(turns, crossings)| {
        format!("Turns: {}. Crossings: {}.", Grouped(turns), Grouped(crossings))
    }));
    lines
}

/// Whether more numbers are missing than a slip of the pen would explain.
pub fn is_puzzle(attempt: &Attempt) -> bool {
    if attempt.fault().is_none_or(|fault| fault.kind != FaultKind::MissingNumber) {
        return false;
    }
    let mut steps = Vec::from_iter(attempt.shape().squares().filter_map(|at| attempt.step(at)));
    steps.sort_unstable();
    let last = steps.last().map_or(0, |&last| u64::from(last));
    let are_distinct = steps.windows(2).all(|pair| pair[0] < pair[1]);
    are_distinct && last < attempt.shape().len() && last > steps.len() as u64
}
