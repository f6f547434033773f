//! The values that options take by name. Every front end reads them from these tables.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use geometry::{Symmetry, Wrap};
use notation::Notation;
use picture::Style;
use puzzles::Grade;
use records::Objective;

use crate::Format;

/// Each value with its name and its help. One without help is accepted, but not listed.
#[derive(Clone)]
pub struct Names<T: 'static>(pub &'static [(&'static str, T, &'static str)]);

impl<T: Copy + Send + Sync> Names<T> {
    /// The value with this name, in any case.
    pub fn get(&self, name: &str) -> Result<T, String> {
        let listed = self
            .0
            .iter()
            .filter(|entry| !entry.2.is_empty())
            .map(|entry| entry.0.into());
        let found = self
            .0
            .iter()
            .find(|entry| entry.0.eq_ignore_ascii_case(name.trim()));
        found
            .map(|entry| entry.1)
            .ok_or_else(|| format!("expected {}", geometry::listed(listed, "or")))
    }

    /// The table as the command line's parser.
    pub fn parser(self) -> impl TypedValueParser<Value = T> {
        let value = |&(name, _, help): &(_, T, &'static str)| {
            PossibleValue::new(name).help(help).hide(help.is_empty())
        };
        PossibleValuesParser::new(self.0.iter().map(value)).try_map(move |name| self.get(&name))
    }
}

pub const FORMATS: Names<Format> = Names(&[
    (
        "grid",
        Format::Grid,
        "A line per row, the numbers right-aligned, # for a hole",
    ),
    (
        "moves",
        Format::Moves,
        "Chess names in visiting order, one a line; for a box ROW,COL,LAYER, and for a graph its names",
    ),
    ("csv", Format::Csv, "The grid with commas"),
    (
        "json",
        Format::Json,
        "The size, the path as pairs of row and column, and any holes, walls, piece and wrap",
    ),
    (
        "directions",
        Format::Directions,
        "A line per row, a digit per square: the number of the knight's move out of it, or * for \
         the last square",
    ),
    ("svg", Format::Svg, "A picture, of up to a million squares"),
    ("png", Format::Png, "A picture in pixels"),
    ("pdf", Format::Pdf, "A picture for print"),
]);

/// The formats that a puzzle has too.
pub const PUZZLE_FORMATS: Names<Format> = Names(&[
    ("grid", Format::Grid, "A board file"),
    ("csv", Format::Csv, "A board file with commas"),
    (
        "json",
        Format::Json,
        "A line for each, with the givens and the solution",
    ),
    ("svg", Format::Svg, "A picture of one puzzle"),
    ("png", Format::Png, "A picture of one puzzle, in pixels"),
    ("pdf", Format::Pdf, "Pages of puzzles, then their solutions"),
]);

pub(crate) const STYLES: Names<Style> = Names(&[
    (
        "colour",
        Style::Colour,
        "The path from dark to light, with numbers and coordinates",
    ),
    ("color", Style::Colour, ""),
    ("line", Style::Line, "A plain black figure, for a paper"),
    (
        "numbers",
        Style::Numbers,
        "A grid of numbers without the path",
    ),
]);

/// The notations in which walks are looked for.
pub const NOTATIONS: Names<Notation> = Names(&[
    (
        "grid",
        Notation::Grid,
        "Each square's number in the tour, row by row",
    ),
    (
        "squares",
        Notation::Squares,
        "Chess names, or pairs of row and column: in visiting order, or as moves in any order",
    ),
    (
        "order",
        Notation::Order,
        "Square numbers in visiting order, the squares numbered row by row",
    ),
    (
        "directions",
        Notation::Directions,
        "A digit per square: the number of the move out of it",
    ),
]);

pub(crate) const SURFACES: Names<Wrap> = Names(&[
    ("cylinder", Wrap::Cylinder, "The left and right edges meet"),
    (
        "torus",
        Wrap::Torus,
        "The left and right edges meet, and so do the top and the bottom",
    ),
    (
        "moebius",
        Wrap::Moebius,
        "The left and right edges meet upside down",
    ),
    (
        "klein",
        Wrap::Klein,
        "As moebius, and the top and the bottom meet too",
    ),
    ("none", Wrap::None, ""),
]);

pub(crate) const SYMMETRIES: Names<Symmetry> = Names(&[
    ("half-turn", Symmetry::HalfTurn, "A turn of 180 degrees"),
    (
        "quarter-turn",
        Symmetry::QuarterTurn,
        "A turn of 90 degrees",
    ),
    (
        "mirror",
        Symmetry::Mirror,
        "A reflection in a middle line or a diagonal",
    ),
]);

pub(crate) const OBJECTIVES: Names<Objective> = Names(&[
    (
        "turns",
        Objective::Turns,
        "Squares on which the direction changes",
    ),
    (
        "crossings",
        Objective::Crossings,
        "Pairs of moves that cross",
    ),
]);

pub const GRADES: Names<Grade> = Names(&[
    (
        "easy",
        Grade::Easy,
        "A look at the squares nearby is enough",
    ),
    (
        "medium",
        Grade::Medium,
        "Moves must be counted over long gaps, or pencilled in",
    ),
    (
        "hard",
        Grade::Hard,
        "Whole areas must be reasoned about, or a number tried out briefly",
    ),
    (
        "expert",
        Grade::Expert,
        "A number must be tried out, for up to a dozen deductions",
    ),
]);
