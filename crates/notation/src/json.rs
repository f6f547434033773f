//! The JSON objects that `tour` itself writes, of a walk or of a puzzle.

use std::fmt::Display;
use std::str::FromStr;

use geometry::{Given, Shape, Size, Square, SquareName};
use serde::Deserialize;

use crate::{Error, Hints, Words};

#[derive(Deserialize)]
pub(crate) struct Object {
    rows: Whole,
    cols: Whole,
    layers: Option<Whole>,
    path: Vec<Place>,
    #[serde(default)]
    holes: Vec<Place>,
    #[serde(default)]
    forbidden: Vec<[Place; 2]>,
    piece: Option<String>,
    wrap: Option<String>,
    /// Only a puzzle has these.
    givens: Option<Vec<[Whole; 3]>>,
    #[serde(default)]
    pub closed: bool,
    /// Whether the givens are waypoints.
    #[serde(default)]
    pub ordered: bool,
    /// The phrase of a word puzzle.
    pub text: Option<String>,
    /// What stands on its squares, row by row.
    letters: Option<Vec<Vec<String>>>,
    #[serde(default)]
    hide_start: bool,
}

/// A row, a column, and in a box a layer.
#[derive(Clone, Copy, Deserialize)]
struct Place(Whole, Whole, #[serde(default)] Option<Whole>);

impl Place {
    fn on(self, size: Size) -> Result<Square, geometry::Error> {
        let Self(Whole(row), Whole(col), layer) = self;
        match layer {
            Some(Whole(layer)) => SquareName::InBox([row, col, layer]).on(size),
            None => SquareName::RowAndColumn(Square::new(row, col)).on(size),
        }
    }
}

/// A whole number, which another program may have saved as `1.0`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Whole(u32);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let whole = (f64::from(number as u32) == number).then_some(Self(number as u32));
        whole.ok_or_else(|| format!("no row or column is numbered {number}"))
    }
}

/// Boards or walks, each with the line on which it begins.
pub(crate) type Items<T> = Vec<(u32, Result<T, Error>)>;

/// Takes each such object out of the text, wherever it stands, and gives what `read` makes of it.
/// Other JSON stays, to be read as bracketed rows or lists.
pub(crate) fn extract<T>(text: &mut String, read: impl Fn(Object) -> Result<T, Error>) -> Items<T> {
    let mut found = Vec::new();
    let mut rest = String::new();
    let mut line = 1;
    let mut done = 0;
    for start in memchr::memchr_iter(b'{', text.as_bytes()) {
        // These objects hold no others, though they may be cut short.
        let inside = text[start + 1..]
            .split('{')
            .next()
            .and_then(|text| text.split('}').next());
        let has =
            |key| inside.is_some_and(|text| text.contains(key) && !text.trim_end().ends_with('['));
        if start < done || ![r#""rows""#, r#""cols""#, r#""path""#].into_iter().all(has) {
            continue;
        }
        line += text[done..start].matches('\n').count();
        let mut objects = serde_json::Deserializer::from_str(&text[start..]).into_iter();
        let object = objects.next().expect("a brace begins a value");
        let object = object.map_err(|cause| Error::unreadable(format!("in this object, {cause}")));
        found.push((
            line as u32,
            object.and_then(&read).map_err(|error| error.at((line, 1))),
        ));
        let end = start + objects.byte_offset().max(inside.map_or(0, str::len) + 1);
        let lines = text[start..end].matches('\n').count();
        rest.extend([&text[done..start], &"\n".repeat(lines)]);
        line += lines;
        done = end;
    }
    text.replace_range(..done, &rest);
    found
}

impl Object {
    /// Its board. The hints may name its piece and surface too, but no others.
    pub(crate) fn shape(&self, hints: Hints<'_>) -> Result<Shape, Error> {
        let size = Size::new(self.rows.0, self.cols.0)?.holdable()?;
        let size = self
            .layers
            .map_or(Ok(size), |layers| size.in_layers(layers.0))?;
        let mut is_hole = vec![false; size.area() as usize];
        for hole in &self.holes {
            is_hole[size.index(hole.on(size)?)] = true;
        }
        let piece = agreed("piece", &self.piece, hints.piece.cloned())?;
        let wrap = agreed("wrap", &self.wrap, hints.wrap)?;
        let drawn = Shape::with_holes(size, |square| is_hole[size.index(square)])?;
        let board = Hints {
            piece: piece.as_ref(),
            wrap,
            ..hints
        }
        .board_for(drawn)?;
        let walls = self
            .forbidden
            .iter()
            .map(|[a, b]| Ok([a.on(size)?, b.on(size)?]));
        Ok(board.forbidding(walls.collect::<Result<Vec<_>, Error>>()?)?)
    }

    pub(crate) fn path(self, size: Size) -> Result<Vec<Square>, geometry::Error> {
        self.path.into_iter().map(|place| place.on(size)).collect()
    }

    /// What a word puzzle says; `None` for anything else.
    pub(crate) fn words(&self) -> Result<Option<Words>, Error> {
        let Some(text) = self.text.clone() else {
            return Ok(None);
        };
        let cell = |&Place(Whole(row), Whole(col), _): &Place| {
            self.letters
                .as_ref()?
                .get(row as usize)?
                .get(col as usize)
                .cloned()
        };
        let cells: Option<Vec<_>> = self.path.iter().map(cell).collect();
        let cells =
            cells.ok_or_else(|| Error::unreadable(r#"its "letters" do not cover its "path""#))?;
        Ok(Some(Words {
            text,
            cells,
            hides_start: self.hide_start,
        }))
    }

    /// The givens of a puzzle; `None` for a walk.
    pub(crate) fn givens(&self) -> Option<Vec<Given>> {
        let given = |[row, col, step]: &[Whole; 3]| Given {
            step: step.0.into(),
            square: Square::new(row.0, col.0),
        };
        Some(self.givens.as_ref()?.iter().map(given).collect())
    }
}

/// What a key names, or else what was asked for.
fn agreed<T>(key: &str, written: &Option<String>, asked: Option<T>) -> Result<Option<T>, Error>
where
    T: FromStr<Err = geometry::Error> + Display + PartialEq,
{
    let written = written.as_deref().map(str::parse::<T>).transpose();
    match (
        written.map_err(|cause| Error::unreadable(format!("its {key:?}: {cause}")))?,
        asked,
    ) {
        (Some(written), Some(asked)) if written != asked => Err(Error::unreadable(format!(
            "its {key:?} is {written}, but {asked} was asked for"
        ))),
        (written, asked) => Ok(written.or(asked)),
    }
}
