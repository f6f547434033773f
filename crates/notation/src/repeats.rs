//! Walks that a file has twice.

use geometry::{Attempt, Walk};

use crate::{Caveat, Error, Notation, Reading};

type Read<T> = Result<T, Error>;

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
            // After a whole walk, a legal part of it is another walk, unless it stands beside it.
            let is_puzzle_of = |before: &Reading| {
                (!walk.attempt.is_legal() || walk.line == before.line)
                    && is_part_of(walk, &before.attempt)
            };
            if matches!(kept.last(), Some(Ok(before)) if repeats(walk, before) || is_puzzle_of(before))
            {
                continue;
            }
        }
        kept.push(next);
    }
    kept
}

/// Whether a walk is another in a different notation, and knows its board no better.
fn repeats(walk: &Reading, other: &Reading) -> bool {
    let own = &walk.attempt;
    let others = &other.attempt;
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
        && part.path().iter().all(|&square| {
            part.step(square) == walk.step(square) || part.label(square) == walk.label(square)
        })
}
