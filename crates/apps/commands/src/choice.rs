//! Which of a file's boards or walks are meant.

use std::fmt;
use std::num::NonZeroUsize;

use geometry::{Attempt, Walk};
use notation::{BoardFile, Caveat, Notation, Reading};

/// One of a file's boards or walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    /// Counted from 1.
    Number(NonZeroUsize),
    /// The last.
    Last,
}

/// Why a file gives no board or walk.
#[derive(Debug)]
pub enum Refusal {
    /// The one that is meant cannot be read.
    Unread(notation::Error),
    /// Nothing says which board is meant.
    SeveralBoards {
        /// How many there are.
        count: usize,
        /// The line on which the second begins.
        line: u32,
    },
    /// The index is past this number of boards or walks.
    OnlySoMany(usize),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unread(error) => error.fmt(f),
            Self::SeveralBoards { count, line } => {
                write!(f, "line {line}: a second board begins here, of {count}")
            }
            Self::OnlySoMany(count) => write!(f, "the last that it holds is number {count}"),
        }
    }
}

impl From<notation::Error> for Refusal {
    fn from(error: notation::Error) -> Self {
        Self::Unread(error)
    }
}

type Read<T> = Result<T, notation::Error>;

/// The board with this index. Without one, the only board, or a puzzle that its solution follows.
pub fn choose_board(
    boards: Vec<Read<BoardFile>>,
    index: Option<Index>,
) -> Result<BoardFile, Refusal> {
    if let Some(index) = index {
        return pick(boards, index);
    }
    let mut boards = boards.into_iter().collect::<Read<Vec<_>>>()?;
    match &boards[..] {
        [_] => Ok(boards.remove(0)),
        [puzzle, next] if is_solution(next, puzzle) => Ok(boards.remove(0)),
        all => Err(Refusal::SeveralBoards { count: all.len(), line: all[1].line }),
    }
}

fn is_solution(board: &BoardFile, puzzle: &BoardFile) -> bool {
    let (givens, steps) = (puzzle.question.givens(), board.question.givens());
    board.question.shape().size() == puzzle.question.shape().size()
        && givens.len() < steps.len()
        && steps.len() as u64 == puzzle.question.shape().len()
        && givens.iter().all(|given| steps.binary_search(given).is_ok())
}

/// The walk with this index, or without one, all.
pub fn choose_walks(
    walks: Vec<Read<Reading>>,
    index: Option<Index>,
) -> Result<Vec<Reading>, Refusal> {
    match index {
        Some(index) => pick(walks, index).map(|walk| vec![walk]),
        None => Ok(walks.into_iter().collect::<Read<_>>()?),
    }
}

fn pick<T>(mut all: Vec<Read<T>>, index: Index) -> Result<T, Refusal> {
    let number = match index {
        Index::Number(number) => number.get(),
        Index::Last => all.len(),
    };
    if number > all.len() {
        return Err(Refusal::OnlySoMany(all.len()));
    }
    Ok(all.swap_remove(number - 1)?)
}

/// The walks of a file, where one that is written twice is one: first in part and then whole, or in
/// two notations.
pub fn each_once(walks: Vec<Read<Reading>>) -> Vec<Read<Reading>> {
    let mut kept: Vec<Read<Reading>> = Vec::new();
    for next in walks {
        if let Ok(walk) = &next {
            while let Some(Ok(before)) = kept.last()
                && (is_part_of(before, &walk.attempt) || repeats(before, walk))
            {
                kept.pop();
            }
            if matches!(kept.last(), Some(Ok(before)) if repeats(walk, before)) {
                continue;
            }
        }
        kept.push(next);
    }
    kept
}

/// Whether a walk is another in a different notation, and knows its board no better.
fn repeats(walk: &Reading, other: &Reading) -> bool {
    let (own, others) = (&walk.attempt, &other.attempt);
    let is_assumed =
        walk.caveat == Some(Caveat::AssumedBoard) && own.is_legal() == others.is_legal();
    walk.notation != other.notation
        && own.path() == others.path()
        && (is_assumed || own.fault() == others.fault())
}

/// Whether a grid only shows some steps of a walk: it is the puzzle, or the walk so far. One that
/// lacks a single step within is more likely a copy with a slip.
fn is_part_of(grid: &Reading, walk: &Attempt) -> bool {
    let part = &grid.attempt;
    grid.notation == Notation::Grid
        && part.fault().is_some()
        && part.shape().size() == walk.shape().size()
        && part.path().len() + usize::from(!part.is_legal()) < walk.path().len()
        && part.path().iter().all(|&square| part.step(square) == walk.step(square))
}
