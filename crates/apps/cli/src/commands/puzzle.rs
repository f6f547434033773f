//! `tour puzzle`: puzzles with one solution, and word puzzles.

mod print;
mod text;

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use geometry::{Question, Square};
use puzzles::{Grade, Setter};

use crate::commands::experiment::fresh_seed;
use crate::options::time_limit::TimeLimit;
use crate::options::tour_format::{self, Destination};
use crate::options::{board, values};
use crate::plumbing::failure::{Failure, note};
use crate::plumbing::progress::Progress;

/// Make a puzzle: a board with givens that has exactly one solution.
///
/// Its grade is the reasoning that a person needs, which "tour solve --explain" shows. With --piece
/// king it is a Hidato, and with --piece wazir a Numbrix. The board may have 900 squares.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// A size (8, or 5x6 for 5 rows and 6 columns), a board file, or - for standard input. Givens in
    /// a board file are kept.
    board: PathBuf,

    /// The reasoning that it takes.
    #[arg(long, value_name = "GRADE", default_value = "medium")]
    difficulty: Difficulty,

    /// The last square is a move from the first. Solve it with --closed too.
    #[arg(long)]
    closed: bool,

    #[command(flatten)]
    board_options: board::Options,

    /// The same seed gives the same puzzles. Without it, a fresh one is printed.
    #[arg(long, value_name = "N", value_parser = values::count(0..=u64::MAX))]
    seed: Option<u64>,

    /// How many to make, up to 10,000, with an empty line between them.
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::count(1..=10_000))]
    count: u64,

    /// Make a word puzzle instead: the letters of this phrase along a tour, one for each square.
    #[arg(long, allow_hyphen_values = true, conflicts_with = "difficulty")]
    text: Option<String>,

    /// How to write it. Without it, the extension of -o FILE chooses, or else it is grid.
    #[arg(long)]
    format: Option<Format>,

    /// Write to this file, which is replaced only when the whole result has been written.
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Give up after this long (status 3). 0 means never.
    #[arg(long, value_name = "SECONDS", default_value = "0")]
    time_limit: TimeLimit,
}

#[derive(Clone, Copy, ValueEnum)]
enum Difficulty {
    /// A look at the squares nearby is enough.
    Easy,
    /// Moves must be counted over long gaps, or pencilled in.
    Medium,
    /// It takes a short trial.
    Hard,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A board file.
    Grid,
    /// A board file with commas.
    Csv,
    /// A line for each, with the givens and the solution.
    Json,
    /// A picture of one puzzle.
    Svg,
    /// A picture of one puzzle, in pixels.
    Png,
    /// Pages of puzzles, then their solutions.
    Pdf,
}

/// A puzzle with its solution.
struct Made<'a> {
    question: Question,
    path: Vec<Square>,
    kind: Kind<'a>,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Numbers(Grade),
    /// The phrase, and its letter for each step.
    Words(&'a str, &'a [String]),
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let board = self.board_options.read(&self.board)?;
        let question = if self.closed { board.closed(true) } else { board };
        let path = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let format =
            self.format.map_or_else(|| tour_format::by_extension(path, Format::Grid), Ok)?;
        if matches!(format, Format::Svg | Format::Png) && self.count > 1 {
            return Err(Failure::about(
                "--count",
                "a picture holds one puzzle; use pdf for several",
            ));
        }
        let is_binary = matches!(format, Format::Png | Format::Pdf);
        let letters =
            self.text.as_ref().map(|text| letters(text, &question, is_binary)).transpose()?;
        let kind = match (self.text.as_ref().zip(letters.as_ref()), self.difficulty) {
            (Some((text, letters)), _) => Kind::Words(text, letters),
            (None, Difficulty::Easy) => Kind::Numbers(Grade::Easy),
            (None, Difficulty::Medium) => Kind::Numbers(Grade::Medium),
            (None, Difficulty::Hard) => Kind::Numbers(Grade::Hard),
        };
        let destination = Destination::open(path, is_binary)?;
        let seed = self.seed.unwrap_or_else(|| fresh_seed().0);
        let in_time = self.time_limit.watch_quietly();
        let setter = Setter::new(&question, seed, &mut |steps| in_time(steps));
        let mut setter = setter.map_err(|error| self.failure(error))?;
        if self.seed.is_none() {
            note(format_args!("Seed {seed}."));
        }
        let progress = match self.count {
            1 => Progress::new("deductions", None),
            count => Progress::new("puzzles", Some(count)),
        };
        let puzzles = (0..self.count).map(|done| {
            let watch = &mut |steps| {
                progress.show(if self.count == 1 { steps } else { done });
                in_time(steps)
            };
            Made::new(&mut setter, &question, kind, watch).map_err(|error| self.failure(error))
        });
        destination.fill(out, |out| write(puzzles, format, &progress, out))
    }

    fn failure(&self, error: puzzles::Error) -> Failure {
        match error {
            puzzles::Error::NoTour(reason) => Failure::no_tour(reason),
            puzzles::Error::NoneOfGrade(_) => Failure::No(error.to_string()),
            puzzles::Error::NotFound(_) => Failure::GaveUp(format!("{error}.")),
            puzzles::Error::Search(solver::Error::GaveUp) => {
                Failure::GaveUp(format!("the search reached {} unfinished.", self.time_limit))
            }
            _ => Failure::Refused(error.to_string()),
        }
    }
}

/// Text is written puzzle by puzzle, so the work stops when the reader leaves. Pages need them all.
fn write<'a>(
    puzzles: impl Iterator<Item = Result<Made<'a>, Failure>>,
    format: Format,
    progress: &Progress,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let is_board_file = matches!(format, Format::Grid | Format::Csv);
    let (mut for_pages, mut starts) = (Vec::new(), Vec::new());
    for (index, puzzle) in puzzles.enumerate() {
        let puzzle = puzzle?;
        if is_board_file && matches!(puzzle.kind, Kind::Words(..)) {
            starts.push(puzzle.question.shape().size().describe(puzzle.path[0]));
        }
        progress.aside(|| {
            if is_board_file && index > 0 {
                writeln!(out)?;
            }
            match format {
                Format::Grid => text::write_grid(&puzzle, out)?,
                Format::Csv => text::write_csv(&puzzle, out)?,
                Format::Json => text::write_json(&puzzle, out)?,
                Format::Svg => print::blank(&puzzle, 1).write_svg(out)?,
                Format::Png => print::blank(&puzzle, 1).write_png(out)?,
                Format::Pdf => for_pages.push(puzzle),
            }
            out.flush()
        })?;
    }
    progress.aside(|| {
        if !starts.is_empty() {
            note(format_args!("The phrase starts on {}.", starts.join("; ")));
        }
        if format == Format::Pdf {
            print::write_pages(&for_pages, out)?;
        }
        Ok(())
    })
}

fn letters(text: &str, question: &Question, is_drawn: bool) -> Result<Vec<String>, Failure> {
    let letters = puzzles::letters(text, question.shape().len() as usize);
    let letters = letters.map_err(|cause| Failure::about("--text", cause))?;
    let lacking = |letter: &&String| is_drawn && !letter.chars().all(picture::has_glyph);
    match letters.iter().find(lacking) {
        Some(letter) => {
            Err(Failure::about("--text", format!("the built-in font has no {letter}; use svg")))
        }
        None => Ok(letters),
    }
}

impl<'a> Made<'a> {
    fn new(
        setter: &mut Setter,
        board: &Question,
        kind: Kind<'a>,
        watch: solver::Watch<'_>,
    ) -> Result<Self, puzzles::Error> {
        let puzzles::Puzzle { question, path } = match kind {
            Kind::Numbers(grade) => setter.puzzle(grade, watch)?,
            Kind::Words(..) => {
                puzzles::Puzzle { question: board.clone(), path: setter.tour(watch)? }
            }
        };
        Ok(Self { question, path, kind })
    }

    /// What is written in the puzzle.
    fn clues(&self) -> Vec<(Square, String)> {
        match self.kind {
            Kind::Numbers(_) => self
                .question
                .givens()
                .iter()
                .map(|given| (given.square, given.step.to_string()))
                .collect(),
            Kind::Words(_, letters) => {
                self.path.iter().copied().zip(letters.iter().cloned()).collect()
            }
        }
    }
}
