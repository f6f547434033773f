//! The board and the conditions on its tours.

use clap::Args;
use geometry::{Question, SquareName, Symmetry};

use crate::names::SYMMETRIES;
use crate::source::Input;
use crate::{BoardOptions, Frontend, Result, Source, sizes};

/// What `solve` and `count` are asked about.
#[derive(Args, Default)]
#[group(skip)]
pub struct QuestionOptions {
    /// A size (8, or 5x6 for 5 rows and 6 columns), a board file, or - for standard input. A number
    /// in a board file is a given: the piece stands there at that step, from 1.
    pub board: Source,

    #[command(flatten)]
    pub ends: Ends,

    /// The drawn figure must have this symmetry. It needs --closed.
    #[arg(long, value_name = "KIND", value_parser = SYMMETRIES.parser())]
    pub symmetry: Option<Symmetry>,

    /// Rows and columns must share one sum.
    #[arg(long)]
    pub magic: bool,

    #[command(flatten)]
    pub board_options: BoardOptions,
}

impl QuestionOptions {
    /// Reads the board, and adds the conditions.
    pub fn read(&self, front: &dyn Frontend) -> Result<Question> {
        self.add_conditions(self.board_options.read(&self.board, front)?, front)
    }

    /// A question for each board, if a range stands in the place of one.
    pub(crate) fn range(&self, front: &dyn Frontend) -> Result<Option<Vec<Question>>> {
        let input = Input { source: &self.board, option: "board", front };
        let is_file = matches!(self.board, Source::Path(_)) && input.exists();
        let Some(sizes) = input.typed().filter(|_| !is_file).and_then(sizes::lengths) else {
            return Ok(None);
        };
        let sizes = sizes.map_err(|cause| input.refusal(cause))?;
        let boards = sizes.into_iter().map(|size| self.board_options.hints().with_moves(size));
        boards.map(|board| self.add_conditions(Question::new(board), front).map(Some)).collect()
    }

    fn add_conditions(&self, question: Question, front: &dyn Frontend) -> Result<Question> {
        if self.symmetry.is_some() && !self.ends.closed {
            let cause = format!("it is for closed tours; add {}", front.option("closed"));
            return Err(front.refusal("symmetry", cause));
        }
        self.ends.add_to(question.symmetric(self.symmetry).magic(self.magic), front)
    }
}

/// Where a tour starts and ends.
#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub struct Ends {
    /// The first square.
    #[arg(long, value_name = "SQUARE")]
    pub from: Option<SquareName>,

    /// The last square.
    #[arg(long, value_name = "SQUARE")]
    pub to: Option<SquareName>,

    /// The last square must be a move from the first.
    #[arg(long)]
    pub closed: bool,
}

impl Ends {
    /// Adds them to what a board file has asked already.
    pub(crate) fn add_to(&self, question: Question, front: &dyn Frontend) -> Result<Question> {
        let (size, closed) = (question.shape().size(), self.closed || question.is_closed());
        let question = question.closed(closed).from(front.square("from", self.from, size)?);
        let question = question.map_err(|cause| front.refusal("from", cause))?;
        question.to(front.square("to", self.to, size)?).map_err(|cause| front.refusal("to", cause))
    }
}
