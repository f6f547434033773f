//! `book`: saved puzzles, typeset with their solutions.

use std::collections::HashMap;
use std::io::Write;

use geometry::{Attempt, Naming, Question, Square};
use notation::{PuzzleFile, Words};

use super::{Kind, PageOptions, Puzzle, check_is_flat};
use crate::board::is_solution;
use crate::source::Input;
use crate::{BoardOptions, Error, Frontend, Result, Source, TimeLimit, wording};

/// A request to typeset saved puzzles.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Book {
    /// Files of puzzles, or - for standard input.
    ///
    /// JSON holds all that a puzzle needs. A board file holds only the numbers, so give any
    /// --piece, --closed or --ordered with it.
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<Source>,

    /// Put the puzzles in order of difficulty, with word puzzles first.
    #[arg(long)]
    pub sort: bool,

    #[command(flatten)]
    pub pages: PageOptions,

    /// Every puzzle of numbers has a closed tour as its solution.
    #[arg(long)]
    pub closed: bool,

    #[command(flatten)]
    pub board_options: BoardOptions,

    /// Give up after this long (status 3). 0 means never.
    #[arg(long, value_name = "SECONDS", default_value = "0")]
    pub time_limit: TimeLimit,
}

impl Book {
    /// Writes the book as a PDF. Each puzzle is solved and graded afresh, as it may have been edited.
    pub fn write(&self, front: &dyn Frontend, out: &mut dyn Write) -> Result<()> {
        self.pages.check_texts(front)?;
        let mut saved = Vec::new();
        for source in &self.files {
            let input = Input {
                source,
                option: "puzzles",
                front,
            };
            saved.extend(self.read(input)?.into_iter().map(|file| (input, file)));
        }
        if saved.is_empty() {
            return Err(front.refusal("puzzles", "a book needs at least one"));
        }

        let watch = self.time_limit.watch(front, "puzzles");
        let mut puzzles = Vec::new();
        for (done, (input, file)) in (0..).zip(saved) {
            let line = file.line;
            let puzzle = self.solve(file, &mut |_| watch(done));
            puzzles.push(puzzle.map_err(|error| locate(error, input, line))?);
        }
        if self.sort {
            puzzles.sort_by_key(place_in_order);
        }
        note_repeats(&puzzles, front);
        self.pages.write_pages(&puzzles, front, out)
    }

    /// The puzzles of a file, without any solution that follows one.
    fn read(&self, input: Input<'_>) -> Result<Vec<PuzzleFile>> {
        let hints = self.board_options.hints();
        let all = input.read(|bytes| notation::read_puzzles(bytes, hints))?;
        let mut files = input.pick(all, self.board_options.index)?;
        files.dedup_by(|next, file| is_solution(&next.question, &file.question));
        Ok(files)
    }

    fn solve(&self, file: PuzzleFile, watch: progress::Watch<'_>) -> Result<Puzzle> {
        check_is_flat(&file.question)?;
        let squares = file.question.shape().len();
        if squares > puzzles::MOST_SQUARES {
            return Err(Error::Refused(
                puzzles::Error::TooLarge(puzzles::MOST_SQUARES).to_string(),
            ));
        }
        if let Some((words, path)) = file.words {
            return word_puzzle(file.question, path, words);
        }
        let givens = file.question.numbers().len() as u64;
        if givens == 0 {
            let cause = "it has no givens. A word puzzle must be saved as json.";
            return Err(Error::Refused(cause.to_owned()));
        } else if givens == squares && !file.question.is_ordered() {
            return Err(Error::Refused(
                "it is a whole tour, with nothing left to find".to_owned(),
            ));
        }

        let is_closed = self.closed || file.question.is_closed();
        let question = file.question.closed(is_closed);
        let path = self.only_solution(&question, watch)?;
        let rating = puzzles::rate(&question, watch).map_err(|_| self.time_limit.gave_up())?;
        Ok(Puzzle {
            question,
            path,
            kind: Kind::Numbers(rating),
        })
    }

    fn only_solution(
        &self,
        question: &Question,
        watch: progress::Watch<'_>,
    ) -> Result<Vec<Square>> {
        const REMINDER: &str = "A board file does not say its piece, or whether it is closed or ordered: give those \
            as options. A puzzle with walls must be saved as json, which holds all of them.";
        let mut solutions = Vec::new();
        let listed = solver::list_two(question, None, watch, &mut solutions);
        let piece = question.shape().piece().with_article();
        match listed {
            Err(solver::Error::GaveUp) => Err(self.time_limit.gave_up()),
            Err(other) => Err(Error::Refused(other.to_string())),
            Ok(solver::Answer::No(reason)) => Err(Error::No(format!(
                "it has no solution for {piece}. {}\n{REMINDER}",
                reason.text(Naming::Full)
            ))),
            Ok(_) if solutions.len() > 1 => Err(Error::No(format!(
                "it has more than one solution for {piece}.\n{REMINDER}"
            ))),
            Ok(_) => Ok(solutions.swap_remove(0)),
        }
    }
}

fn word_puzzle(question: Question, path: Vec<Square>, words: Words) -> Result<Puzzle> {
    let refusal = |cause: &dyn std::fmt::Display| Error::Refused(cause.to_string());
    let attempt = Attempt::from_path(question.shape().clone(), path.clone())
        .map_err(|cause| refusal(&cause))?;
    if let Some(fault) = attempt.fault() {
        return Err(Error::No(format!("its path is no tour. {fault}")));
    }
    picture::check_text(&words.cells.concat()).map_err(|cause| refusal(&cause))?;
    Ok(Puzzle::of_words(question, path, words))
}

/// Adds the file and the line of a puzzle to what is wrong with it.
fn locate(error: Error, input: Input<'_>, line: u32) -> Error {
    let located = |cause| input.refusal(format!("line {line}: {cause}")).to_string();
    match error {
        Error::No(cause) => Error::No(located(cause)),
        Error::GaveUp(cause) => Error::GaveUp(located(cause)),
        Error::Refused(cause) => Error::Refused(located(cause)),
        other => other,
    }
}

/// A puzzle that the deductions cannot solve is harder than any that they can.
fn place_in_order(puzzle: &Puzzle) -> u64 {
    match puzzle.kind {
        Kind::Words(_) => 0,
        Kind::Numbers(Some(rating)) => rating.effort,
        Kind::Numbers(None) => u64::MAX,
    }
}

/// Runs with the same seed draw the same tours, even for different grades.
fn note_repeats(puzzles: &[Puzzle], front: &dyn Frontend) {
    let mut numbers = HashMap::new();
    let mut repeats = Vec::new();
    for (number, puzzle) in (1..).zip(puzzles) {
        let first = *numbers
            .entry((&puzzle.path, puzzle.words().map(|words| &words.cells)))
            .or_insert(number);
        if first != number {
            repeats.push((number, first));
        }
    }
    if let Some((number, first)) = repeats.first() {
        let count = wording::some(repeats.len() as u64, "repeat");
        front.note(&format!(
            "No. {number} has the same solution as No. {first}. The book has {count}. Runs with different seeds avoid that."
        ));
    }
}
