//! The JSON object that `tour` itself writes.

use std::fmt::Display;
use std::str::FromStr;

use geometry::{Attempt, Shape, Size, Square, SquareName};
use serde::Deserialize;

use super::Reading;
use crate::{Error, Hints};

#[derive(Deserialize)]
struct Object {
    rows: Whole,
    cols: Whole,
    path: Vec<[Whole; 2]>,
    #[serde(default)]
    holes: Vec<[Whole; 2]>,
    piece: Option<String>,
    wrap: Option<String>,
}

/// A whole number, which another program may have saved as `1.0`.
#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Whole(u32);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        match f64::from(number as u32) == number {
            true => Ok(Self(number as u32)),
            false => Err(format!("no row or column is numbered {number}")),
        }
    }
}

/// Other JSON is read as bracketed rows.
pub(super) fn is_ours(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && [r#""rows""#, r#""cols""#, r#""path""#].iter().all(|key| text.contains(key))
}

/// One object, or several in turn.
pub(super) fn read(text: &str, hints: Hints<'_>) -> Result<Vec<Reading>, Error> {
    let (mut objects, mut readings) =
        (serde_json::Deserializer::from_str(text).into_iter(), Vec::new());
    let (mut line, mut counted) = (1, 0);
    loop {
        let start = text.len() - text[objects.byte_offset()..].trim_start().len();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count() as u32;
        let Some(object) = objects.next() else { return Ok(readings) };
        readings.push(Reading { line, ..walk(object.map_err(Error::malformed)?, hints)? });
    }
}

fn walk(object: Object, hints: Hints<'_>) -> Result<Reading, Error> {
    let size = Size::new(object.rows.0, object.cols.0)?.holdable()?;
    let square = |[row, col]: [Whole; 2]| Square::new(row.0, col.0);
    let mut is_hole = vec![false; size.area() as usize];
    for hole in object.holes {
        is_hole[size.index(SquareName::RowAndColumn(square(hole)).on(size)?)] = true;
    }
    let piece = named("piece", object.piece, hints.piece.cloned())?;
    let hints =
        Hints { piece: piece.as_ref(), wrap: named("wrap", object.wrap, hints.wrap)?, ..hints };
    let shape = hints.agree(Shape::with_holes(size, |square| is_hole[size.index(square)])?)?;
    Ok(Reading::new(
        Attempt::from_path(shape, object.path.into_iter().map(square).collect())?,
        None,
    ))
}

/// What a key names. The caller may name it too, but not another.
fn named<T>(key: &str, written: Option<String>, asked: Option<T>) -> Result<Option<T>, Error>
where
    T: FromStr<Err = geometry::Error> + Display + PartialEq,
{
    let written = written.map(|text| text.parse::<T>()).transpose();
    match (written.map_err(|cause| Error::malformed(format!("its {key:?}: {cause}")))?, asked) {
        (Some(written), Some(asked)) if written != asked => {
            Err(Error::malformed(format!("its {key:?} is {written}, but {asked} was asked for")))
        }
        (written, asked) => Ok(written.or(asked)),
    }
}
