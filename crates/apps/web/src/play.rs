//! A walk made by hand.

mod advice;

use std::collections::BTreeSet;

pub use advice::Advice;
use anyhow::{Result, bail};
use geometry::{Attempt, Shape, Square, Walk};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Board, Stroke, View, in_chess_names, names};
use crate::fields;

#[derive(Deserialize, Tsify)]
pub struct Game {
    board: String,
    piece: String,
    edges: String,
    goal: String,
    holes: String,
    moves: String,
    /// The moves that were taken back, the next to be made again first.
    undone: String,
}

#[derive(Serialize, Tsify)]
pub struct Position {
    board: Board,
    path: Vec<usize>,
    trail: Vec<Stroke>,
    /// The move from the end of a closed tour to its start.
    closing: Vec<Stroke>,
    /// Where the piece may go, or start, each with the number of free squares in its reach.
    choices: Vec<(usize, usize)>,
    /// The open squares.
    squares: u64,
    outcome: Outcome,
    sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Going,
    Stuck,
    Tour,
}

/// A game whose fields have been read.
struct Played {
    walk: Attempt,
    must_close: bool,
}

impl Game {
    fn read(&self) -> Result<Played> {
        let size = fields::drawn_size(&self.board)?;
        let holes = BTreeSet::from_iter(fields::squares("Holes", &self.holes, size)?);
        let shape = Shape::with_holes(size, |square| holes.contains(&square))?.with_moves(
            fields::parsed("Piece", &self.piece)?,
            fields::parsed("Edges", &self.edges)?,
        );
        let path = fields::squares("Moves", &self.moves, size)?;
        let redone = [path.clone(), fields::squares("Moves", &self.undone, size)?].concat();
        let whole = Attempt::from_path(shape.clone(), redone.clone())?;
        match whole.fault() {
            Some(fault) if !whole.is_legal() => bail!("Moves: {}", in_chess_names(&shape, fault)),
            _ if whole.path().len() < redone.len() => bail!("Moves: the start is visited twice"),
            _ => {}
        }
        let must_close = fields::one_of("Goal", &self.goal, &[("any", false), ("closed", true)])?;
        Ok(Played { walk: Attempt::from_path(shape, path)?, must_close })
    }

    pub(crate) fn position(&self) -> Result<Position> {
        let Played { walk, must_close } = self.read()?;
        let (shape, path) = (walk.shape(), walk.path());
        let (view, piece) = (View::whole(shape), shape.piece().noun());
        let free_around = |square| shape.reach(square).filter(|&next| walk.step(next).is_none());
        let mut choices: Vec<Square> = match path.last() {
            Some(&at) => free_around(at).collect(),
            None => shape.squares().collect(),
        };
        choices.sort_by_key(|square| (square.col, std::cmp::Reverse(square.row)));
        let ends = Vec::from_iter(path.last().into_iter().chain(path.first()).copied());
        let (here, left) = (names(shape, path.last().copied()), shape.len() - path.len() as u64);
        let (all, ways) = (shape.len(), names(shape, choices.clone()).replace(" and ", " or "));
        let outcome = match left {
            _ if !choices.is_empty() => Outcome::Going,
            0 if all > 0 && (walk.is_closed() || !must_close) => Outcome::Tour,
            _ => Outcome::Stuck,
        };
        let sentence = match outcome {
            _ if all == 0 => "The board is all holes.".to_owned(),
            _ if path.is_empty() => {
                format!("Put the {piece} on any square. Can it visit every square just once?")
            }
            Outcome::Going => format!("The {piece} is on {here}. It can go to {ways}."),
            Outcome::Tour if walk.is_closed() => {
                format!(
                    "A closed tour! It visits every square, and {here} leads back to the start."
                )
            }
            Outcome::Tour => format!("A full tour! It visits every square, and ends on {here}."),
            Outcome::Stuck if left == 0 => {
                format!(
                    "A full tour, but not a closed one: {here} does not lead back to the start."
                )
            }
            Outcome::Stuck => {
                format!("The {piece} is stuck on {here}, with {left} of {all} squares left.")
            }
        };
        let with_access =
            |&square: &Square| (shape.size().index(square), free_around(square).count());
        Ok(Position {
            board: view.board(),
            path: view.places(path.iter().copied()),
            trail: view.strokes(path),
            closing: view.strokes(if walk.is_closed() { &ends } else { &[] }),
            choices: choices.iter().map(with_access).collect(),
            squares: shape.len(),
            outcome,
            sentence,
        })
    }
}
