//! `puzzle`: puzzles with one solution, and word puzzles.

mod print;
mod text;
mod writer;

use std::collections::HashSet;

use geometry::{Attempt, Question, Square, Walk, parse_count};
use puzzles::{Grade, Setter};

use crate::names::GRADES;
use crate::values::{Within, fresh_seed};
use crate::{BoardOptions, Ends, Error, Frontend, Result, Source, TimeLimit, wording};
pub use writer::PuzzleWriter;

/// If one puzzle is left of N, a draw finds it once in N times. So many times N draws miss it once in
/// 500 million runs.
const REPEATS_PER_PUZZLE: u64 = 20;

/// A request for fresh puzzles.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct SetPuzzles {
    /// A size (8, or 5x6 for 5 rows and 6 columns), a board file, or - for standard input. Givens in
    /// a board file are kept.
    pub board: Source,

    /// The reasoning that it takes. Without it, medium.
    #[arg(long, value_name = "GRADE", value_parser = GRADES.parser())]
    pub difficulty: Option<Grade>,

    /// The last square is a move from the first. Solve it with --closed too.
    #[arg(long)]
    pub closed: bool,

    #[command(flatten)]
    pub board_options: BoardOptions,

    /// The same seed gives the same puzzles. Without it, a fresh one is printed.
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub seed: Option<u64>,

    /// How many to make, up to 10,000. They all differ, and have an empty line between them.
    #[arg(long, value_name = "N", default_value = "1")]
    pub count: Within<1, 10_000>,

    /// Make a word puzzle instead: the letters of this phrase along a tour, one for each square.
    #[arg(long, allow_hyphen_values = true)]
    pub text: Option<String>,

    /// Give up after this long (status 3). 0 means never.
    #[arg(long, value_name = "SECONDS", default_value = "0")]
    pub time_limit: TimeLimit,
}

/// A puzzle with its solution.
pub struct Puzzle {
    /// The board with its givens.
    pub question: Question,
    pub path: Vec<Square>,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Numbers(Grade),
    /// The phrase, and its letter for each step.
    Words(String, Vec<String>),
}

impl SetPuzzles {
    pub fn board(&self, front: &dyn Frontend) -> Result<Question> {
        front.at_most_one(&[
            ("text", self.text.is_some()),
            ("difficulty", self.difficulty.is_some()),
        ])?;
        let ends = Ends {
            closed: self.closed,
            ..Ends::default()
        };
        let board = self.board_options.read(&self.board, front)?;
        if board.shape().flat().is_none() || !board.shape().walls().is_empty() {
            return Err(Error::Refused(
                "a puzzle is set on a board in two dimensions, without walls".into(),
            ));
        }
        ends.add_to(board, front)
    }

    /// Hands over each puzzle for that board as it is made.
    pub fn run(
        &self,
        board: &Question,
        front: &dyn Frontend,
        visit: &mut dyn FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        let kind = self.kind(board, front)?;
        let count = self.count.get();
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let mut watch = self.time_limit.watch(front, "steps");
        let mut setter =
            Setter::new(board, seed, &mut watch).map_err(|error| self.failure(error))?;
        if self.seed.is_none() {
            front.note(&format!("Seed {seed}."));
        }
        if count > 1 {
            front.begin("puzzles", Some(count));
        }
        let mut seen = HashSet::new();
        let mut repeats = 0;
        while (seen.len() as u64) < count {
            let done = seen.len() as u64;
            let watch = &mut |steps| watch(if count > 1 { done } else { steps });
            let made = match kind {
                Kind::Numbers(grade) => setter.puzzle(grade, watch),
                Kind::Words(..) => setter.tour(watch).map(|path| (board.clone(), path)),
            };
            let (question, path) = made.map_err(|error| self.failure(error))?;
            let puzzle = Puzzle {
                question,
                path,
                kind: kind.clone(),
            };
            if seen.insert(puzzle.sorted_clues()) {
                repeats = 0;
                visit(puzzle)?;
            } else {
                repeats += 1;
                if repeats > REPEATS_PER_PUZZLE * (done + 1) {
                    return Err(Error::GaveUp(format!(
                        "only {} came of this board, and {repeats} more draws gave none that is \
                         new. Lower {}.",
                        wording::some(done, "different puzzle"),
                        front.option("count")
                    )));
                }
            }
        }
        Ok(())
    }

    fn kind(&self, board: &Question, front: &dyn Frontend) -> Result<Kind> {
        let Some(text) = &self.text else {
            return Ok(Kind::Numbers(self.difficulty.unwrap_or(Grade::Medium)));
        };
        let letters = puzzles::letters(text, board.shape().len() as usize);
        Ok(Kind::Words(
            text.clone(),
            letters.map_err(|cause| front.refusal("text", cause))?,
        ))
    }

    fn failure(&self, error: puzzles::Error) -> Error {
        match error {
            puzzles::Error::NoTour(reason) => Error::NoTour(reason),
            puzzles::Error::NoneOfGrade(_) => Error::No(error.to_string()),
            puzzles::Error::NotFound(..) => Error::GaveUp(format!("{error}.")),
            puzzles::Error::TooLarge(_) => Error::Refused(format!("{error} for a puzzle")),
            puzzles::Error::Search(solver::Error::GaveUp) => Error::GaveUp(format!(
                "the search reached {} unfinished.",
                self.time_limit
            )),
            _ => Error::Refused(error.to_string()),
        }
    }
}

impl Puzzle {
    /// The word puzzle that has this phrase along this tour.
    pub(crate) fn of_words(solution: &Attempt, text: &str, front: &dyn Frontend) -> Result<Self> {
        let letters = puzzles::letters(text, solution.path().len());
        let kind = Kind::Words(
            text.to_owned(),
            letters.map_err(|cause| front.refusal("text", cause))?,
        );
        let question = Question::new(solution.shape().clone());
        Ok(Self {
            question,
            path: solution.path().to_vec(),
            kind,
        })
    }

    fn sorted_clues(&self) -> Vec<(Square, String)> {
        let mut clues = self.clues();
        clues.sort_unstable();
        clues
    }

    /// What is written in the puzzle.
    fn clues(&self) -> Vec<(Square, String)> {
        let givens = self.question.givens().iter();
        match &self.kind {
            Kind::Numbers(_) => givens
                .map(|given| (given.square, given.step.to_string()))
                .collect(),
            Kind::Words(_, letters) => self.path.iter().copied().zip(letters.clone()).collect(),
        }
    }
}
