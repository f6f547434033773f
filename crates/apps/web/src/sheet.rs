//! The Puzzles screen: a puzzle that is being filled in.

use anyhow::{Context, Result, bail, ensure};
use commands::Error;
use commands::interactive::sheet;
use commands::names::GRADES;
use commands::wording::chess_names;
use geometry::{Given, Naming, Question, Shape, Size, Square, Wrap};
use puzzles::Grade;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Board, Stroke, View};
use crate::fields;
use crate::page::Page;

#[derive(Deserialize, Tsify)]
pub struct Paper {
    board: String,
    piece: String,
    grade: String,
    /// Squares with their numbers: `a1.7-b3.8`.
    entries: String,
    /// The givens, written as the entries are. Empty until a puzzle has been set.
    givens: String,
    /// Numbers in pencil, written as the entries are. A square may have several.
    notes: String,
    /// Moves in pencil: `a1.b3-b3.c5`.
    lines: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    board: Board,
    instructions: String,
    /// For each square.
    givens: Vec<Option<u64>>,
    entries: Vec<Option<u64>>,
    /// The moves between numbers in turn.
    trail: Vec<Stroke>,
    /// For each square, its numbers in pencil.
    notes: Vec<Vec<u64>>,
    lines: Vec<Stroke>,
    /// The entries that are out of range, or are there twice.
    clashes: Vec<usize>,
    is_solved: bool,
}

#[derive(Serialize, Tsify)]
pub struct Solution {
    /// `None` if the deductions do not finish it.
    grade: Option<String>,
    /// For each square.
    numbers: Vec<Option<u64>>,
}

#[derive(Serialize, Tsify)]
pub struct Hint {
    pub(crate) square: usize,
    pub(crate) number: u64,
    /// Any moves to pencil in first, and then the deduction itself.
    pub(crate) lines: Vec<HintLine>,
    pub(crate) pencilled: Vec<Stroke>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HintLine {
    text: String,
    /// Whether it holds only under a trial's supposition.
    is_supposed: bool,
    /// The trial that the line is a part of, as far as that line.
    trial: Option<TrialSoFar>,
}

#[derive(Clone, Serialize, Tsify)]
pub struct TrialSoFar {
    /// Squares with their numbers: the one that is supposed, and then those that would follow.
    placed: Vec<(usize, u64)>,
    pencilled: Vec<Stroke>,
}

impl Paper {
    fn read(&self) -> Result<sheet::Sheet> {
        let size = puzzle_size(&self.board)?;
        let givens = numbers("Givens", &self.givens, size)?;
        let entries = numbers("Entries", &self.entries, size)?;
        let mut squares: Vec<_> = givens
            .iter()
            .chain(&entries)
            .map(|given| given.square)
            .collect();
        squares.sort_unstable();
        if let Some(pair) = squares.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!("{} has two numbers", size.chess_name(pair[0]));
        }
        let question =
            Question::new(size).with_moves(fields::parsed("Piece", &self.piece)?, Wrap::None);
        grade(&self.grade)?;
        Ok(sheet::Sheet {
            puzzle: question.with_givens(givens)?,
            entries,
        })
    }

    pub(crate) fn sheet(&self) -> Result<Sheet> {
        let sheet = self.read()?;
        let review = sheet.review();
        let board = sheet.puzzle.shape();
        let size = board.size();
        let view = View::whole(board);
        let mut notes = vec![Vec::new(); board.len() as usize];
        for note in numbers("Notes", &self.notes, size)? {
            notes[size.index(note.square)].push(note.step);
        }
        let lines = fields::items(&self.lines).map(|item| named_move("Lines", item, board));
        Ok(Sheet {
            board: view.board(),
            instructions: puzzles::number_instructions(&sheet.puzzle),
            givens: by_square(size, sheet.puzzle.givens()),
            entries: by_square(size, &sheet.entries),
            trail: strokes(&review.moves, &view),
            notes,
            lines: strokes(&lines.collect::<Result<Vec<_>>>()?, &view),
            clashes: view.places(review.clashes),
            is_solved: review.is_solved,
        })
    }

    pub(crate) fn fresh_givens(&self, seed: u64) -> Result<String> {
        let board = self.read()?.puzzle;
        Ok(numbers_field(&fresh(&board, &self.grade, None, seed)?))
    }

    pub(crate) fn solution(&self) -> Result<Solution> {
        let sheet = self.read()?;
        let (path, grade) =
            commands::interactive::sheet::solution(&sheet.puzzle, &Page::default())?;
        let numbers = Vec::from_iter((1..).zip(path).map(|(step, square)| Given { step, square }));
        Ok(Solution {
            grade: grade.map(|grade| grade.to_string()),
            numbers: by_square(sheet.puzzle.shape().size(), &numbers),
        })
    }

    pub(crate) fn hint(&self) -> Result<Hint> {
        let sheet = self.read()?;
        let hint = sheet.hint(&Page::default())?;
        let view = View::whole(sheet.puzzle.shape());
        Ok(Hint {
            square: view.index(hint.placed.square),
            number: hint.placed.step,
            lines: hint
                .lines
                .into_iter()
                .map(|line| HintLine::of(line, &view))
                .collect(),
            pencilled: strokes(&hint.pencilled, &view),
        })
    }
}

impl HintLine {
    pub(crate) fn of(line: sheet::HintLine, view: &View<'_>) -> Self {
        let trial = |trial: sheet::TrialSoFar| TrialSoFar {
            placed: trial
                .placed
                .iter()
                .map(|number| (view.index(number.square), number.step))
                .collect(),
            pencilled: strokes(&trial.pencilled, view),
        };
        Self {
            text: line.text,
            is_supposed: line.is_supposed,
            trial: line.trial.map(trial),
        }
    }
}

pub(crate) fn grade(name: &str) -> Result<Grade> {
    fields::named("Grade", GRADES.get(name))
}

pub(crate) fn puzzle_size(board: &str) -> Result<Size> {
    let size = fields::drawn_size(board)?;
    let most = puzzles::MOST_SQUARES;
    ensure!(
        size.area() <= most,
        "Board: {size} is past the limit of {most} squares for a puzzle"
    );
    Ok(size)
}

/// As [`sheet::fresh_puzzle`].
pub(crate) fn fresh(
    board: &Question,
    grade_name: &str,
    zip_walls: Option<u64>,
    seed: u64,
) -> Result<Question> {
    match sheet::fresh_puzzle(board, grade(grade_name)?, zip_walls, seed, &Page::default()) {
        Err(Error::NoTour(reason)) => {
            bail!("This board has no tour. {}", reason.text(Naming::Chess))
        }
        other => Ok(other?),
    }
}

/// The numbers of a puzzle, as [`numbers`] reads them.
pub(crate) fn numbers_field(puzzle: &Question) -> String {
    let size = puzzle.shape().size();
    let item = |given: &Given| format!("{}.{}", size.chess_name(given.square), given.step);
    Vec::from_iter(puzzle.numbers().iter().map(item)).join("-")
}

pub(crate) fn numbers(field: &'static str, text: &str, size: Size) -> Result<Vec<Given>> {
    let given = |item: &str| {
        let (name, number) = item
            .split_once('.')
            .with_context(|| format!("{field}: a square has no number"))?;
        Ok(Given {
            step: fields::parsed::<u16>(field, number)?.into(),
            square: fields::square(field, name, size)?,
        })
    };
    fields::items(text).map(given).collect()
}

/// Reads `a1.b3`.
pub(crate) fn named_move(field: &'static str, item: &str, board: &Shape) -> Result<[Square; 2]> {
    let ends = fields::squares(field, &item.replace('.', "-"), board.size())?;
    match ends[..] {
        [from, to] if board.joins(from, to) => Ok([from, to]),
        _ => bail!(
            "{} are not {}'s move apart",
            chess_names(board, ends),
            board.piece().with_article()
        ),
    }
}

pub(crate) fn strokes<const N: usize>(paths: &[[Square; N]], view: &View<'_>) -> Vec<Stroke> {
    paths.iter().flat_map(|path| view.strokes(path)).collect()
}

pub(crate) fn by_square(size: Size, numbers: &[Given]) -> Vec<Option<u64>> {
    let mut squares = vec![None; size.area() as usize];
    for given in numbers.iter() {
        squares[size.index(given.square)] = Some(given.step);
    }
    squares
}
