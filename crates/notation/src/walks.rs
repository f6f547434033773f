//! Finding the walks in any text, such as a program's output.
//!
//! Nothing marks where a walk begins, so the moves themselves are the sign. Each notation offers
//! *candidates*: stretches of the text, read in its way. `evidence` weighs the moves of each, and
//! `selection` takes the best. A walk is then read whole, with every wrong step in it, or refused.
//!
//! | Notation | Files, in the order in which a text goes through them |
//! |---|---|
//! | A numbered grid | `tables`, `grid`, `numbering` |
//! | A list of squares or moves | `entries`, `sequence`, `lists`, `listed`, `place` |
//! | Either, in a box | `layers` |
//! | A digit for each move | `directions` |

mod candidate;
mod directions;
mod entries;
mod evidence;
mod grid;
mod layers;
mod listed;
mod lists;
mod mentions;
mod numbering;
mod pgn;
mod place;
mod reading;
mod remarks;
mod selection;
mod sequence;
mod tables;

use std::io::Read;

use geometry::Attempt;

use crate::page::Page;
use crate::{Contents, Error, ErrorKind, Hints, Notation, json, text};
use candidate::Span;
pub use reading::{Caveat, Reading};

/// Reads the walks of a file, in its order.
pub fn read_walks(source: impl Read, hints: Hints<'_>) -> Contents<Reading> {
    let mut text = text::read(source)?;
    // Each walk with its first line.
    let mut walks = json::extract(&mut text, |object| of_json(object, hints));
    let chessboard = pgn::unfold(&mut text).map(|size| hints.with_moves(size));
    let hints = Hints {
        board: hints.board.or(chessboard.as_ref()),
        ..hints
    };
    let page = Page::new(&text, hints, true)?;
    let found = read_page(&page, !walks.is_empty());
    for (span, reading) in mentions::settle(&page, found) {
        walks.push((page.line_of(span[0]).number, reading));
    }
    if walks.is_empty() {
        let sought = format!("run of {}'s moves, and so no walk", hints.piece().noun());
        return Err(page.lacks(&sought).of_kind(ErrorKind::NoWalk));
    }
    walks.sort_by_key(|&(line, _)| line);
    Ok(walks
        .into_iter()
        .map(|(line, walk)| Ok(Reading { line, ..walk? }))
        .collect())
}

fn of_json(object: json::Object, hints: Hints<'_>) -> Result<Reading, Error> {
    let shape = object.shape(hints)?;
    let caveat = match object.givens() {
        Some(givens) => Some(Caveat::Solution {
            givens,
            is_ordered: object.ordered,
            words: object.words()?,
        }),
        None => None,
    };
    let path = object.path(shape.size())?;
    Ok(Reading {
        attempt: Attempt::from_path(shape, path)?,
        notation: Notation::Squares,
        line: 0,
        caveat,
    })
}

fn read_page<'a>(page: &'a Page<'a>, has_json_walks: bool) -> Vec<(Span, Result<Reading, Error>)> {
    let mut found = Vec::new();
    for candidate in selection::find(page, has_json_walks) {
        let span = candidate.span;
        let notation = candidate.notation;
        let line = page.line_of(span[0]).number;
        for walk in (candidate.read)() {
            let reading = walk
                .map(|(attempt, caveat)| Reading {
                    attempt,
                    notation,
                    line,
                    caveat,
                })
                .and_then(|reading| remarks::refuse_if_in_doubt(page, span, reading))
                .map_err(|error| error.at(page.position(span[0])));
            found.push((span, reading));
        }
    }
    found
}
