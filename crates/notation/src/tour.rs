//! Telling a tour's notation from its shape.
//!
//! The shape of a file suggests one reading. If that is no tour, the other readings are tried, and
//! one that is a tour is taken. Two that are different tours are never chosen between.

mod directions;
mod grid;
mod json;
mod lists;

use std::fmt;
use std::io::Read;

use geometry::{Attempt, Shape, Walk};

use crate::sheet::Sheet;
use crate::tokens::Kind;
use crate::{Error, ErrorKind, text};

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
}

impl Reading {
    fn new(attempt: Attempt, notes: impl IntoIterator<Item = String>) -> Self {
        Self { attempt, notes: notes.into_iter().collect(), board_is_assumed: false }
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

/// The readings that take no notice of line ends.
const FLAT: [(Notation, Reader); 3] = [
    (Notation::Grid, grid::flat),
    (Notation::Order, lists::order),
    (Notation::Squares, lists::pairs),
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
    let mut others: Vec<_> = flat.map(|&(family, read)| (family, read(sheet, board))).collect();
    if notation.is_none() {
        others.push((Notation::Directions, directions::read(sheet, board)));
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
    others.truncate(2);
    let mut cause = "no reading of this list of numbers is a tour.".to_owned();
    for (family, reading) in &others {
        let trouble = match reading {
            Ok(reading) => reading.attempt.fault().map(ToString::to_string).unwrap_or_default(),
            Err(error) => error.to_string(),
        };
        cause += &format!("\n  As {family}: {trouble}");
    }
    Err(Error::new(ErrorKind::Ambiguous(others.iter().map(|other| other.0).collect()), cause))
}

/// Takes out the reading that passes the test, if all that pass are the same walk.
fn only_one(
    readings: &mut Vec<(Notation, Result<Reading, Error>)>,
    test: fn(&Reading) -> bool,
    what: &str,
) -> Result<Option<Reading>, Error> {
    let mut passed = readings.iter().enumerate().filter_map(|(index, (family, reading))| {
        Some((index, family, &reading.as_ref().ok().filter(|reading| test(reading))?.attempt))
    });
    let Some((index, family, first)) = passed.next() else {
        return Ok(None);
    };
    if let Some((_, other, _)) =
        passed.find(|(.., walk)| walk.path() != first.path() || walk.shape() != first.shape())
    {
        let cause = format!("it can be read as two {what}: as {family} and as {other}");
        return Err(Error::new(ErrorKind::Ambiguous(vec![*family, *other]), cause));
    }
    drop(passed);
    readings.swap_remove(index).1.map(Some)
}

/// The board of a notation that draws its own, unless another of the same size is given.
fn agree(drawn: Shape, given: Option<&Shape>) -> Result<Shape, Error> {
    match given {
        None => Ok(drawn),
        Some(given) if given.size() != drawn.size() => {
            Err(geometry::Error::OtherSize { drawn: drawn.size(), asked: given.size() }.into())
        }
        // A bare size says nothing about holes.
        Some(given) => Ok(if given.is_rectangle() { drawn } else { given.clone() }),
    }
}
