//! Finding the tours in whatever was pasted.
//!
//! Tours prove themselves: a run of numbers or squares that makes the piece's moves does not arise by
//! chance. So `rows` finds the stretches of data among the words, and `blocks` groups them. Each
//! notation (`grid`, `lists`, `directions`) makes `offer`s for a block, scored by the moves
//! that they show, and the best is taken. A score only ever chooses among readings of a whole block.
//! It never drops a step, so a faulty walk stays faulty.

mod blocks;
mod directions;
mod grid;
mod json;
mod lists;
mod offer;
mod pgn;
mod rows;

use std::collections::HashMap;
use std::fmt;
use std::io::Read;

use geometry::{Attempt, FaultKind, Shape, Size, Walk};

use crate::page::{Page, note_on_lines};
use crate::tokens::Kind;
use crate::{Error, Hints, text, tidy};

/// A family of notations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Each square's step, row by row.
    Grid,
    /// Chess names, or pairs of row and column, in visiting order.
    Squares,
    /// The squares' numbers in visiting order. Squares are numbered row by row.
    Order,
    /// The number of the move out of each square, row by row.
    Directions,
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Grid => "grid",
            Self::Squares => "squares",
            Self::Order => "order",
            Self::Directions => "directions",
        })
    }
}

/// A walk, as it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The walk.
    pub attempt: Attempt,
    /// What was assumed in reading it, which the user should be told.
    pub notes: Vec<String>,
    /// Whether neither the file nor the caller gave the board, so that it had to be assumed.
    pub board_is_assumed: bool,
    /// The line on which it begins, from 1.
    pub line: u32,
}

impl Reading {
    fn new(attempt: Attempt, notes: impl IntoIterator<Item = String>) -> Self {
        Self { attempt, notes: notes.into_iter().collect(), board_is_assumed: false, line: 1 }
    }

    fn is_tour(&self) -> bool {
        self.attempt.fault().is_none()
    }
}

/// Reads a file that holds one walk. `board` and `notation` are as in [`Hints`].
pub fn read_tour(
    source: impl Read,
    board: Option<&Shape>,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let all = <[Reading; 1]>::try_from(read_tours(
        source,
        Hints { board, notation, ..Hints::default() },
    )?);
    all.map(|[reading]| reading)
        .map_err(|all| Error::malformed(format!("it holds {} walks", all.len())))
}

/// Reads every walk in a file, of which there is at least one. Notes on the file as a whole go with
/// the last.
pub fn read_tours(source: impl Read, hints: Hints<'_>) -> Result<Vec<Reading>, Error> {
    text::read(source, |mut text| {
        if json::is_ours(&text) {
            return json::read(&text, hints);
        }
        let chessboard = pgn::unfold(&mut text).then(|| Shape::from(Size::CHESS));
        let text = tidy::tidy(text, hints.holes);
        let page = Page::new(&text)?;
        let (mut walks, mut is_used) = (Vec::new(), HashMap::new());
        for found in
            blocks::find(&page, Hints { board: hints.board.or(chessboard.as_ref()), ..hints })?
        {
            let reading = Reading { line: *found.lines.start(), ..(found.offer.read)()? };
            walks.push((found.offer.notation, found.lines, reading));
        }
        drop_puzzles(&mut walks);
        is_used.extend(walks.iter().map(|walk| (*walk.1.start(), *walk.1.end())));
        let notes = notes_on_the_rest(&page, &is_used);
        let mut readings = each_once(walks);
        readings
            .last_mut()
            .ok_or_else(|| page.nothing())?
            .notes
            .extend(notes.into_iter().flatten());
        Ok(readings)
    })
}

/// A walk with its notation and its lines.
type Located = (Notation, std::ops::RangeInclusive<u32>, Reading);

/// Passes over a grid that only shows some steps of the next walk on its board.
fn drop_puzzles(walks: &mut Vec<Located>) {
    let is_puzzle = |(notation, _, puzzle): &Located, solution: &Reading| {
        let (clues, walk) = (&puzzle.attempt, &solution.attempt);
        let has_gaps = clues.fault().is_some_and(|fault| fault.kind == FaultKind::MissingNumber);
        // Beside a faulty solution, a clue that disagrees hides nothing.
        let agrees = clues.path().iter().all(|&clue| clues.step(clue) == walk.step(clue));
        *notation == Notation::Grid
            && !puzzle.is_tour()
            && clues.shape().size() == walk.shape().size()
            && clues.path().len() < walk.path().len()
            && if solution.is_tour() {
                agrees
            } else {
                has_gaps && 4 * clues.path().len() < 3 * walk.path().len()
            }
    };
    let mut kept: Vec<Located> = Vec::new();
    for walk in walks.drain(..).rev() {
        if kept.last().is_none_or(|next| !is_puzzle(&walk, &next.2)) {
            kept.push(walk);
        }
    }
    walks.extend(kept.into_iter().rev());
}

/// A walk that is given again in another notation is one. A grid knows its board best.
fn each_once(walks: Vec<Located>) -> Vec<Reading> {
    let mut readings: Vec<(Notation, Reading)> = Vec::new();
    for (notation, _, reading) in walks {
        let is_same = |(other, earlier): &&mut (Notation, Reading)| {
            *other != notation
                && earlier.attempt.path() == reading.attempt.path()
                && (earlier.is_tour() == reading.is_tour()
                    || earlier.attempt.is_legal()
                        && reading.attempt.is_legal()
                        && (earlier.board_is_assumed || reading.board_is_assumed))
        };
        match readings.iter_mut().rev().take(100).find(is_same) {
            Some(earlier) if earlier.1.board_is_assumed => *earlier = (notation, reading),
            Some(_) => {}
            None => readings.push((notation, reading)),
        }
    }
    readings.into_iter().map(|(_, reading)| reading).collect()
}

/// Names the lines that belong to no walk. `spans` has the last line of each walk, by its first.
fn notes_on_the_rest(page: &Page<'_>, spans: &HashMap<u32, u32>) -> [Option<String>; 2] {
    let (mut captions, mut data, mut used_to) = (Vec::new(), Vec::new(), 0);
    for line in &page.lines {
        used_to = spans.get(&line.number).map_or(used_to, |&last| last.max(used_to));
        let mut words = page.of(line).iter().filter(|token| token.kind() == Kind::Word).peekable();
        match line.number > used_to {
            true if words.peek().is_none() => data.push(line.number),
            true if words.any(|word| word.text(page.text).len() > 1) => captions.push(line.number),
            _ => {}
        }
    }
    [
        note_on_lines("Skipped as a title or caption", captions),
        note_on_lines(
            "Passed over, as an empty board, a puzzle or other numbers that make no walk",
            data,
        ),
    ]
}
