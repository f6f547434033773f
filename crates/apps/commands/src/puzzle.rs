//! `puzzle`: puzzles with one solution, and word puzzles.

mod book;
mod contents;
mod labels;
mod print;
mod text;
mod words;
mod writer;

use std::collections::HashSet;
use std::iter::repeat_n;

use geometry::{Partial, Question, Walk, listed, parse_count};
use notation::Words;
use puzzles::{Grade, Setter};

use crate::names::GRADES;
use crate::values::{Within, fresh_seed};
use crate::{BoardOptions, Ends, Error, Frontend, MoveRules, Result, Source, TimeLimit, wording};
pub use book::Book;
use contents::Kind;
pub use contents::Puzzle;
pub use print::PageOptions;
pub use words::WordOptions;
pub use writer::PuzzleWriter;

/// If one puzzle is left of N, a draw finds it once in N times. So many times N draws miss it once in
/// 500 million runs.
const REPEATS_PER_PUZZLE: u64 = 20;

/// To drop more squares than this would make another shape of a board.
const MOST_DROPPED: usize = 12;

/// A request for fresh puzzles.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct SetPuzzles {
    /// A size such as 8 or 5x6, a board file, or - for standard input.
    ///
    /// Any numbers in a board file stay in the puzzle. A word puzzle needs no board, and then gets
    /// one that fits.
    pub board: Option<Source>,

    /// The reasoning that the puzzle takes. The default is medium.
    #[arg(long, value_name = "GRADE", value_parser = GRADES.parser())]
    pub difficulty: Option<Grade>,

    /// The solution is closed. Solve the puzzle with --closed too.
    #[arg(long)]
    pub closed: bool,

    #[command(flatten)]
    pub board_options: BoardOptions,

    /// A move that the tour must not make, such as a1-a2: a wall. It may be repeated.
    #[arg(long, value_name = "MOVE")]
    pub forbid: Vec<String>,

    /// Add N walls at random to each puzzle.
    ///
    /// A board file cannot hold walls, so such a puzzle is written as json.
    #[arg(long, value_name = "N")]
    pub walls: Option<Within<0, 10_000>>,

    /// The same seed gives the same puzzles. Without one, a fresh seed is printed.
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub seed: Option<u64>,

    /// How many different puzzles to make, up to 10,000.
    #[arg(long, value_name = "N", default_value = "1")]
    pub count: Within<1, 10_000>,

    #[command(flatten)]
    pub words: WordOptions,

    /// Give up after this long (status 3). 0 means never.
    #[arg(long, value_name = "SECONDS", default_value = "0")]
    pub time_limit: TimeLimit,
}

/// What one puzzle is to be made from.
#[derive(Clone)]
pub struct Blank {
    board: Question,
    /// `None` for a puzzle of numbers.
    words: Option<Words>,
}

impl SetPuzzles {
    /// Reads the board and the phrases. Each blank is to give `count` puzzles.
    pub fn blanks(&self, front: &dyn Frontend) -> Result<Vec<Blank>> {
        front.at_most_one(&[
            ("text", self.words.text.is_some()),
            ("texts", self.words.texts.is_some()),
            ("difficulty", self.difficulty.is_some()),
        ])?;
        front.at_most_one(&[
            ("texts", self.words.texts.is_some()),
            ("count", self.count.get() > 1),
        ])?;
        let has_words = self.words.text.is_some() || self.words.texts.is_some();
        let words = (self.words.option(), has_words);
        front.at_most_one(&[words, ("ordered", self.board_options.ordered)])?;
        front.at_most_one(&[words, ("walls", self.walls.is_some())])?;
        front.at_most_one(&[words, ("forbid", !self.forbid.is_empty())])?;
        let board = self
            .board
            .as_ref()
            .map(|source| self.read_board(source, front))
            .transpose()?;
        if let Some(blanks) = self.word_blanks(board.as_ref(), front)? {
            return Ok(blanks);
        }
        let board = board.ok_or_else(|| {
            let text = front.option("text");
            Error::Refused(format!(
                "name a board, such as 8, or give a phrase with {text}"
            ))
        })?;
        Ok(vec![Blank { board, words: None }])
    }

    fn read_board(&self, source: &Source, front: &dyn Frontend) -> Result<Question> {
        let board = self.board_options.read(source, front)?;
        check_is_flat(&board)?;
        let is_ordered = self.board_options.ordered || board.is_ordered();
        front.at_most_one(&[
            ("ordered", is_ordered),
            ("closed", self.closed || board.is_closed()),
        ])?;
        let walls = MoveRules {
            forbid: self.forbid.clone(),
            ..MoveRules::default()
        };
        let board = walls.add_to(board, front)?;
        let ends = Ends {
            closed: self.closed,
            ..Ends::default()
        };
        ends.add_to(board, front)
    }

    /// Hands over each puzzle as it is made.
    pub fn run(
        &self,
        blanks: &[Blank],
        front: &dyn Frontend,
        visit: &mut dyn FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let total = blanks.len() as u64 * self.count.get();
        let mut watch = self.time_limit.watch(front, "steps");
        let mut seen = HashSet::new();
        // A setter takes time to prepare, so blanks with the same board share one.
        for (index, group) in (0..).zip(blanks.chunk_by(|one, other| one.board == other.board)) {
            let mut setter =
                self.setter(&group[0].board, seed.wrapping_add(index), &mut watch, front)?;
            if index == 0 && self.seed.is_none() {
                front.note(&format!("Seed {seed}."));
            }
            if index == 0 && total > 1 {
                front.begin("puzzles", Some(total));
            }
            for blank in group
                .iter()
                .flat_map(|blank| repeat_n(blank, self.count.get() as usize))
            {
                let done = seen.len() as u64;
                let watch = &mut |steps| watch(if total > 1 { done } else { steps });
                let mut draw = || {
                    self.draw(blank, &mut setter, watch)
                        .map_err(|error| failure(error, self.time_limit, front))
                };
                visit(first_unseen(&mut draw, &mut seen, front)?)?;
            }
        }
        Ok(())
    }

    fn setter<'q>(
        &self,
        board: &'q Question,
        seed: u64,
        watch: progress::SendWatch<'_>,
        front: &dyn Frontend,
    ) -> Result<Setter<'q>> {
        let setter = Setter::new(board, seed, watch);
        if matches!(setter, Err(puzzles::Error::NoTour(_)))
            && let Some(advice) = squares_to_drop(board, front)
        {
            front.note(&advice);
        }
        let setter = setter.map_err(|error| failure(error, self.time_limit, front))?;

        Ok(setter
            .ordered(self.board_options.ordered)
            .with_walls(self.added_walls()))
    }

    fn added_walls(&self) -> usize {
        self.walls.map_or(0, |walls| walls.get() as usize)
    }

    fn draw(
        &self,
        blank: &Blank,
        setter: &mut Setter<'_>,
        watch: progress::SendWatch<'_>,
    ) -> Result<Puzzle, puzzles::Error> {
        if let Some(words) = &blank.words {
            return Ok(Puzzle::of_words(
                blank.board.clone(),
                setter.tour(watch)?,
                words.clone(),
            ));
        }
        let made = setter.puzzle(self.difficulty.unwrap_or(Grade::Medium), watch)?;
        Ok(Puzzle {
            question: made.question,
            path: made.path,
            kind: Kind::Numbers(Some(made.rating)),
        })
    }
}

/// Why no puzzle was set.
pub(crate) fn failure(error: puzzles::Error, limit: TimeLimit, front: &dyn Frontend) -> Error {
    match error {
        puzzles::Error::NoTour(reason) => Error::NoTour(reason),
        puzzles::Error::NoneOfGrade(_) => Error::No(error.to_string()),
        puzzles::Error::NotFound(..) => Error::GaveUp(format!("{error}.")),
        puzzles::Error::TooManyWalls(_) => front.refusal("walls", error),
        puzzles::Error::TooLarge(_) => Error::Refused(format!("{error} for a puzzle")),
        puzzles::Error::Search(solver::Error::GaveUp) => limit.gave_up(),
        _ => Error::Refused(error.to_string()),
    }
}

fn check_is_flat(board: &Question) -> Result<()> {
    if board.shape().flat().is_none() {
        return Err(Error::Refused(
            "a puzzle is set on a board in two dimensions".into(),
        ));
    }
    Ok(())
}

/// Draws puzzles until one differs from all that were seen.
fn first_unseen(
    draw: &mut dyn FnMut() -> Result<Puzzle>,
    seen: &mut HashSet<contents::Identity>,
    front: &dyn Frontend,
) -> Result<Puzzle> {
    let done = seen.len() as u64;
    let most_draws = REPEATS_PER_PUZZLE * (done + 1) + 1;
    for _ in 0..most_draws {
        let puzzle = draw()?;
        if seen.insert(puzzle.identity()) {
            return Ok(puzzle);
        }
    }
    Err(Error::GaveUp(format!(
        "only {} could be made on this board, and {most_draws} more tries gave no new one. Lower \
         {}, or repeat a phrase less often.",
        wording::some(done, "different puzzle"),
        front.option("count")
    )))
}

/// For a shape without a tour, the few squares that its longest walk leaves out.
fn squares_to_drop(board: &Question, front: &dyn Frontend) -> Option<String> {
    if !board.givens().is_empty() {
        return None;
    }
    let watch = &mut TimeLimit::BRIEF.watch(front, "steps");
    let longest = records::longest(board, Partial::Legal, None, watch).ok()??;
    let kept: HashSet<_> = longest.squares().collect();
    let shape = board.shape();
    let dropped: Vec<_> = shape
        .size()
        .squares()
        .filter(|square| shape.is_open(*square) && !kept.contains(square))
        .map(|square| shape.size().describe(square))
        .collect();
    (dropped.len() <= MOST_DROPPED.min(kept.len())).then(|| {
        format!(
            "To get a board with a tour, drop {}. A board file has # for a dropped square.",
            listed(dropped, "and")
        )
    })
}
