//! The conditions on a tour's ends and moves, which name squares.

use clap::Args;
use geometry::{Question, Shape, Square};

use crate::{Frontend, Result};

/// Where a tour starts and ends.
#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub struct Ends {
    /// The first square.
    #[arg(long, value_name = "SQUARE")]
    pub from: Option<String>,

    /// The last square.
    #[arg(long, value_name = "SQUARE")]
    pub to: Option<String>,

    /// The tour must be closed: it ends one move from its start.
    #[arg(long)]
    pub closed: bool,
}

impl Ends {
    /// Adds them to what a board file has asked already.
    pub(crate) fn add_to(&self, question: Question, front: &dyn Frontend) -> Result<Question> {
        let square = |option, name: &Option<String>| {
            let square = name
                .as_ref()
                .map(|name| question.shape().square_named(name));
            square
                .transpose()
                .map_err(|cause| front.refusal(option, cause))
        };
        let from = square("from", &self.from)?;
        let to = square("to", &self.to)?;
        let closed = question.is_closed();
        let question = question
            .closed(self.closed || closed)
            .from(from)
            .and_then(|question| question.to(to));
        Ok(question.expect("a square that has a name is open"))
    }
}

/// The moves that a tour must make, and those that it must not.
#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub struct MoveRules {
    /// A move that the tour must make, such as a1-b3.
    ///
    /// It may be made in either direction. Repeat the option for more moves.
    #[arg(long, value_name = "MOVE")]
    pub require: Vec<String>,

    /// A move that the tour must not make (a wall). It may be repeated.
    #[arg(long, value_name = "MOVE")]
    pub forbid: Vec<String>,
}

impl MoveRules {
    pub(crate) fn add_to(&self, question: Question, front: &dyn Frontend) -> Result<Question> {
        let moves = |names: &[String], shape: &Shape| {
            names
                .iter()
                .map(|name| shape.move_named(name))
                .collect::<Result<Vec<[Square; 2]>, _>>()
        };
        let question =
            moves(&self.require, question.shape()).and_then(|moves| question.requiring(moves));
        let question = question.map_err(|cause| front.refusal("require", cause))?;
        let question =
            moves(&self.forbid, question.shape()).and_then(|moves| question.forbidding(moves));
        question.map_err(|cause| front.refusal("forbid", cause))
    }
}
