//! The board and the conditions on its tours, which `solve` and `count` share.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use geometry::{Question, Size, Symmetry};

use crate::options::lengths::Lengths;
use crate::options::{board, ends};
use crate::plumbing::failure::Failure;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// A size (8, or 5x6 for 5 rows and 6 columns), a board file, or - for standard input. A number
    /// in a board file is a given: the piece stands there at that step, from 1.
    board: PathBuf,

    #[command(flatten)]
    ends: ends::Options,

    /// The drawn figure must have this symmetry. It needs --closed.
    #[arg(long, value_name = "KIND", value_parser = symmetries())]
    symmetry: Option<Symmetry>,

    /// Rows and columns must share one sum.
    #[arg(long)]
    magic: bool,

    #[command(flatten)]
    board_options: board::Options,
}

impl Options {
    pub(crate) fn question(&self) -> Result<Question, Failure> {
        self.with_conditions(self.board_options.read(&self.board)?)
    }

    /// The boards, if a range stands in the place of one.
    pub(crate) fn lengths(&self) -> Result<Option<Lengths>, Failure> {
        let lengths = self.board.to_str().filter(|_| !self.board.exists()).and_then(Lengths::parse);
        lengths.transpose().map_err(|cause| Failure::about(self.board.display(), cause))
    }

    /// The question for one board of a range.
    pub(crate) fn about(&self, size: Size) -> Result<Question, Failure> {
        self.with_conditions(Question::new(self.board_options.hints().with_moves(size)))
    }

    fn with_conditions(&self, question: Question) -> Result<Question, Failure> {
        if self.symmetry.is_some() && !self.ends.closed {
            return Err(Failure::about("--symmetry", "it is for closed tours; add --closed"));
        }
        self.ends.apply(question.symmetric(self.symmetry).magic(self.magic))
    }
}

fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(["half-turn", "quarter-turn", "mirror"]).map(|name| {
        match &*name.to_lowercase() {
            "half-turn" => Symmetry::HalfTurn,
            "quarter-turn" => Symmetry::QuarterTurn,
            _ => Symmetry::Mirror,
        }
    })
}
