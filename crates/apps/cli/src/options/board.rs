//! The options that say how to take a board: its holes, its piece and its surface.

use std::num::NonZeroUsize;
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use commands::Index;
use geometry::{Piece, Question, Shape, Wrap, parse_count};
use notation::Hints;
use serde::Serialize;

use crate::plumbing::failure::Failure;
use crate::plumbing::source::Boards;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Another piece than the knight: wazir, ferz, king, camel, zebra, giraffe, antelope or
    /// fiveleaper; a leap such as 2,5; or several joined by +.
    #[arg(long)]
    piece: Option<Piece>,

    /// Make edges of the board meet.
    #[arg(long, value_name = "SURFACE", value_parser = surfaces())]
    wrap: Option<Wrap>,

    /// The marks that are holes: characters, or a whole cell such as -1. A space names blanks and
    /// empty cells. Any other mark is then an open or unvisited square.
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    holes: Option<String>,

    /// Of several walks or boards in a file, only this one, counted from 1.
    #[arg(long, value_name = "N|last", value_parser = index)]
    pub index: Option<Index>,
}

impl Options {
    pub(crate) fn hints(&self) -> Hints<'_> {
        let mut hints = Hints::default();
        (hints.holes, hints.piece, hints.wrap) =
            (self.holes.as_deref(), self.piece.as_ref(), self.wrap);
        hints
    }

    /// A size, a board file, or `-` for standard input.
    pub(crate) fn read(&self, argument: &Path) -> Result<Question, Failure> {
        Boards::read(argument, self.hints())?.pick(self.index)
    }
}

fn index(text: &str) -> Result<Index, &'static str> {
    if text.eq_ignore_ascii_case("last") {
        return Ok(Index::Last);
    }
    let number = parse_count(text).ok().and_then(|number| usize::try_from(number).ok());
    number.and_then(NonZeroUsize::new).map(Index::Number).ok_or("expected a number from 1, or last")
}

fn surfaces() -> impl TypedValueParser<Value = Wrap> {
    PossibleValuesParser::new([
        PossibleValue::new("cylinder").help("The left and the right"),
        PossibleValue::new("torus").help("Those, and the top and the bottom"),
        PossibleValue::new("none").hide(true),
    ])
    .try_map(|name| name.parse::<Wrap>())
}

/// The piece and the surface as JSON has them: left out where they are the defaults.
#[derive(Serialize)]
pub(crate) struct Moves {
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<String>,
}

impl Moves {
    pub(crate) fn of(shape: &Shape) -> Self {
        Self {
            piece: (*shape.piece() != Piece::KNIGHT).then(|| shape.piece().to_string()),
            wrap: (shape.wrap() != Wrap::None).then(|| shape.wrap().to_string()),
        }
    }
}
