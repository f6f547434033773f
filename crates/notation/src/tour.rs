//! Telling a tour's notation from its shape.
//!
//! The shape of a file suggests one reading. If that is no tour, the other readings are tried, and
//! one that is a tour is taken. Two that are different tours are never chosen between.

mod directions;
mod grid;
mod json;
mod lists;

use std::io::Read;

use geometry::{Attempt, Shape, Walk};

use crate::sheet::Sheet;
use crate::tokens::Kind;
use crate::{Error, text};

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

/// A walk, as it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The walk.
    pub attempt: Attempt,
    /// What was assumed in reading it, which the user should be told.
    pub notes: Vec<String>,
}

impl Reading {
    fn new(attempt: Attempt, notes: impl IntoIterator<Item = String>) -> Self {
        Self { attempt, notes: notes.into_iter().collect() }
    }

    fn is_tour(&self) -> bool {
        self.attempt.fault().is_none()
    }
}

/// Reads a walk. `board` gives the board where the notation does not; `notation` settles a file
/// that can be read in two ways.
pub fn read_tour(
    source: impl Read,
    board: Option<&Shape>,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let text = text::read(source)?;
    if json::is_ours(&text) {
        return json::read(&text, board);
    }
    let sheet = Sheet::new(&text)?;
    let mut reading = choose(&sheet, board, notation)?;
    reading.notes.extend(sheet.note());
    Ok(reading)
}

type Reader = fn(&Sheet<'_>, Option<&Shape>) -> Result<Reading, Error>;

/// The readings that take no notice of line ends, each with its notation and its option.
const FLAT: [(Notation, &str, Reader); 3] = [
    (Notation::Grid, "grid", grid::flat),
    (Notation::Order, "order", lists::order),
    (Notation::Squares, "squares", lists::pairs),
];

fn choose(
    sheet: &Sheet<'_>,
    board: Option<&Shape>,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let allows = |family| notation.is_none_or(|notation| notation == family);
    let has = |kind| sheet.cells().any(|token| token.kind() == kind);
    let is_flat = sheet.rows().len() == 1 || sheet.rows().all(|row| row.len() == 1);
    let is_pair = |row: &[crate::tokens::Token]| matches!(row, [a, b] if a.number().and(b.number()).is_some());
    let suggested = if allows(Notation::Squares) && has(Kind::Names) {
        return lists::names(sheet, board);
    } else if notation == Some(Notation::Directions)
        || (notation.is_none() && directions::fit(sheet))
    {
        Some(directions::read(sheet, board))
    } else if allows(Notation::Squares) && sheet.rows().all(is_pair) {
        Some(lists::pairs(sheet, board))
    } else if allows(Notation::Grid) && (!is_flat || has(Kind::Hole)) {
        Some(grid::read(sheet, board))
    } else {
        None
    };
    let suggested = match suggested {
        Some(Ok(reading)) if reading.is_tour() => return Ok(reading),
        no_tour => no_tour,
    };

    let flat = FLAT.iter().filter(|reader| allows(reader.0));
    let mut others: Vec<_> = flat.map(|&(_, option, read)| (option, read(sheet, board))).collect();
    if notation.is_none() {
        others.push(("directions", directions::read(sheet, board)));
    }
    if let Some(reading) = only_one(&mut others, Reading::is_tour, "different tours")? {
        return Ok(reading);
    }
    if let Some(suggested) = suggested {
        return suggested;
    }
    if let Some(reading) =
        only_one(&mut others, |reading| reading.attempt.is_legal(), "different walks")?
    {
        return Ok(reading);
    }
    // Only a grid can have blanks, and a reading that was asked for is shown with its fault.
    if notation.is_some()
        || sheet.cells().any(|token| token.number().is_none() && token.kind() != Kind::Empty)
    {
        return others.swap_remove(0).1;
    }
    let verdicts = others.iter().take(2).map(|(option, reading)| match reading {
        Ok(reading) => format!(
            "\n  --notation {option}: {}",
            reading.attempt.fault().map_or("", |fault| &fault.message)
        ),
        Err(cause) => format!("\n  --notation {option}: {cause}"),
    });
    Err(Error::new(format!(
        "no reading of this list of numbers is a tour. Say which is meant:{}",
        String::from_iter(verdicts)
    )))
}

/// Takes out the reading that passes the test, if all that pass are the same walk.
fn only_one(
    readings: &mut Vec<(&str, Result<Reading, Error>)>,
    test: fn(&Reading) -> bool,
    what: &str,
) -> Result<Option<Reading>, Error> {
    let mut passed = readings.iter().enumerate().filter_map(|(index, (option, reading))| {
        Some((index, option, &reading.as_ref().ok().filter(|reading| test(reading))?.attempt))
    });
    let Some((index, option, first)) = passed.next() else {
        return Ok(None);
    };
    if let Some((_, other, _)) =
        passed.find(|(.., walk)| walk.path() != first.path() || walk.shape() != first.shape())
    {
        return Err(Error::new(format!(
            "it can be read as two {what}: choose --notation {option} or --notation {other}"
        )));
    }
    drop(passed);
    readings.swap_remove(index).1.map(Some)
}

/// The board of a notation that draws its own, unless another of the same size is given.
fn agree(drawn: Shape, given: Option<&Shape>) -> Result<Shape, Error> {
    match given {
        None => Ok(drawn),
        Some(given) if given.size() != drawn.size() => Err(Error::new(format!(
            "it has a board of {}, but --board is {}",
            drawn.size(),
            given.size()
        ))),
        // A bare size says nothing about holes.
        Some(given) => Ok(if given.is_rectangle() { drawn } else { given.clone() }),
    }
}
