//! Counts for people to read.

use std::fmt::Display;
use std::io::{self, Write};

use counter::{ByStart, Part};
use geometry::{Question, Size, Square};

pub(super) fn write_grid(counts: &ByStart<'_>, size: Size, out: &mut dyn Write) -> io::Result<()> {
    let largest = size.squares().filter_map(|start| counts.get(start)).max();
    let width = largest.map_or(1, |count| count.to_string().len());
    let cell = |start| counts.get(start).map_or(&'#' as &dyn Display, |count| count);
    let row = |row| (0..size.cols()).map(move |col| cell(Square::new(row, col)));
    columns::write((0..size.rows()).map(row), |_| width, 1, out)
}

/// `longest` is the last board of a range that begins with the question's.
pub(super) fn what_was_counted(
    question: &Question,
    longest: Option<Size>,
    part: Option<Part>,
    by_start: bool,
) -> String {
    let size = question.shape().size();
    let magic = if question.is_magic() { "magic " } else { "" };
    let closed = if question.is_closed() { "closed " } else { "" };
    let (whose, board) = (commands::whose(question.shape()), commands::noun(question.shape()));
    let part = part.map_or(String::new(), |part| format!("part {part} of "));
    let mut sentence = format!("Counted: {part}the {magic}{closed}{whose}tours of the {board}");
    sentence.extend(longest.map(|size| format!(" and each up to {size}")));
    sentence.extend(question.symmetry().map(|symmetry| format!(" that have {symmetry} symmetry")));
    if question.is_closed() && question.givens().is_empty() && !by_start && !question.is_magic() {
        return sentence + ", as loops without start or direction.";
    }
    if question.is_puzzle() {
        sentence += " that agree with the givens";
    } else {
        sentence.extend(question.first().map(|square| format!(" from {}", size.describe(square))));
        sentence.extend(question.last().map(|square| format!(" to {}", size.describe(square))));
    }
    sentence
        + if by_start { ", by their first square" } else { "" }
        + ", as numberings: a tour and its reverse are two."
}
