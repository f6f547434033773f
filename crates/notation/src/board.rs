//! Board files. A board cannot prove itself as a walk can, so all of it must be understood.
//!
//! `sections` gives each line its role. `layout` makes a rectangle of a section's rows, and `marks`
//! says what its cells mean. Where two readings remain, the highest given decides: setters give
//! the last step. If it does not, the file is refused.

mod layout;
mod marks;
mod sections;

use std::collections::HashSet;
use std::io::Read;

use geometry::{Given, Question};

use crate::page::Page;
use crate::{Contents, Error, ErrorKind, Hints, graph, json, text};

/// What a board file says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFile {
    /// The board with its givens, which count from 1.
    pub question: Question,
    /// The line on which it begins, from 1.
    pub line: u32,
    /// Whether the file's own numbers count from 0.
    pub counts_from_zero: bool,
}

/// Reads the boards of a file. Of the hints, it uses the holes, the piece and the surface.
pub fn read_boards(source: impl Read, hints: Hints<'_>) -> Contents<BoardFile> {
    let hints = Hints {
        board: None,
        ..hints
    };
    let mut text = text::read(source)?;
    if graph::has_graph_header(&text) {
        return Err(Error::unreadable("it is a graph, and not a board").of_kind(ErrorKind::Graph));
    }
    let mut items = json::extract(&mut text, |object| of_json(object, hints));
    let page = Page::new(&text, hints, false)?;
    for section in sections::find(&page) {
        items.push((
            page.line_of(section.table.first()).number,
            layout::read(section).and_then(|board| {
                if hints.is_ordered {
                    with_waypoints(board)
                } else {
                    Ok(board)
                }
            }),
        ));
    }
    items.sort_by_key(|item| item.0);
    if items.is_empty() {
        return Err(page.lacks("row of a board, such as `..#..`"));
    }
    Ok(items
        .into_iter()
        .map(|(line, board)| Ok(BoardFile { line, ..board? }))
        .collect())
}

/// A puzzle has its givens. A walk gives every step, as its grid would.
pub(crate) fn of_json(object: json::Object, hints: Hints<'_>) -> Result<BoardFile, Error> {
    if object.text.is_some() {
        return Err(Error::unreadable(
            "it is a word puzzle, and a board cannot hold letters",
        ));
    }
    let givens = object.givens();
    let is_ordered = object.ordered || hints.is_ordered;
    let board = Question::new(object.shape(hints)?).closed(object.closed && givens.is_some());
    let path = object.path(board.shape().size())?;
    let all_steps = || {
        (1..)
            .zip(path)
            .map(|(step, square)| Given { step, square })
            .collect()
    };
    let givens = givens.unwrap_or_else(all_steps);
    let question = board.with_givens(givens).map_err(Error::unreadable)?;
    let board = BoardFile {
        question,
        line: 0,
        counts_from_zero: false,
    };
    if is_ordered {
        with_waypoints(board)
    } else {
        Ok(board)
    }
}

/// Takes the numbers of a board as waypoints, which must have an order.
fn with_waypoints(board: BoardFile) -> Result<BoardFile, Error> {
    let givens = board.question.givens();
    let describe = |given: &Given| board.question.shape().size().describe(given.square);
    if let Some(pair) = givens.windows(2).find(|pair| pair[0].step == pair[1].step) {
        let number = pair[0].step - u64::from(board.counts_from_zero);
        let cause = format!(
            "the waypoint {number} is on both {} and {}",
            describe(&pair[0]),
            describe(&pair[1])
        );
        return Err(Error::unreadable(cause));
    }
    let mut squares = HashSet::new();
    if let Some(given) = givens.iter().find(|given| !squares.insert(given.square)) {
        return Err(Error::unreadable(format!(
            "{} has two waypoints",
            describe(given)
        )));
    }
    Ok(BoardFile {
        question: board.question.ordered(),
        ..board
    })
}
