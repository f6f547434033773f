//! The options that say where a tour starts and ends.

use clap::Args;
use geometry::{Question, SquareName};

use crate::plumbing::failure::Failure;

#[derive(Args, Default)]
#[group(skip)]
pub(crate) struct Options {
    /// The first square.
    #[arg(long, value_name = "SQUARE")]
    from: Option<SquareName>,

    /// The last square.
    #[arg(long, value_name = "SQUARE")]
    to: Option<SquareName>,

    /// The last square must be a move from the first.
    #[arg(long)]
    pub closed: bool,
}

impl Options {
    /// Whether none of them is given.
    pub(crate) fn are_free(&self) -> bool {
        self.from.is_none() && self.to.is_none() && !self.closed
    }

    /// Adds them to what a board file has asked already.
    pub(crate) fn apply(&self, question: Question) -> Result<Question, Failure> {
        let size = question.shape().size();
        let question = if self.closed { question.closed(true) } else { question };
        let place = |name: Option<SquareName>| name.map(|name| name.on(size)).transpose();
        let question = place(self.from).and_then(|square| question.from(square));
        let question = question.map_err(|cause| Failure::about("--from", cause))?;
        let question = place(self.to).and_then(|square| question.to(square));
        question.map_err(|cause| Failure::about("--to", cause))
    }
}
