//! A walk made by hand.

use anyhow::{Result, bail, ensure};
use commands::{Frontend, play};
use geometry::{Attempt, Naming, Square, Walk, listed};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Board, Stroke, View, names};
use crate::fields;
use crate::page::Page;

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

/// [`play::Advice`], with squares as their places.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Advice {
    Finish {
        rest: Vec<usize>,
    },
    Hopeless {
        reason: String,
        squares: Vec<usize>,
        keep: Option<usize>,
    },
}

/// A game whose fields have been read.
struct Played {
    walk: Attempt,
    must_close: bool,
}

impl Game {
    fn read(&self) -> Result<Played> {
        let shape = fields::shape(
            &self.board,
            &self.holes,
            &self.piece,
            fields::parsed("Edges", &self.edges)?,
        )?;
        let size = shape.size();
        let path = fields::squares("Moves", &self.moves, size)?;
        let redone = [path.clone(), fields::squares("Moves", &self.undone, size)?].concat();
        let whole = Attempt::from_path(shape.clone(), redone.clone())?;
        match whole.fault() {
            Some(fault) if !whole.is_legal() => bail!("Moves: {}", fault.text(Naming::Chess)),
            _ if whole.path().len() < redone.len() => bail!("Moves: the start is visited twice"),
            _ => {}
        }
        let must_close = self.goal == "closed";
        ensure!(
            must_close || self.goal == "any",
            "Goal: expected any or closed"
        );
        Ok(Played {
            walk: Attempt::from_path(shape, path)?,
            must_close,
        })
    }

    pub(crate) fn advice(&self) -> Result<Advice> {
        let Played { walk, must_close } = self.read()?;
        let page = Page::default();
        let game = play::Game {
            board: walk.shape(),
            path: walk.path(),
            must_close,
        };
        let view = View::whole(walk.shape());
        Ok(match game.advice(&mut |steps| page.progress(steps))? {
            play::Advice::Finish(rest) => Advice::Finish {
                rest: view.places(rest),
            },
            play::Advice::Hopeless {
                reason,
                squares,
                keep,
            } => Advice::Hopeless {
                reason,
                squares: view.places(squares),
                keep,
            },
        })
    }

    pub(crate) fn position(&self) -> Result<Position> {
        let Played { walk, must_close } = self.read()?;
        let shape = walk.shape();
        let path = walk.path();
        let view = View::whole(walk.shape());
        let free_around = |square| {
            shape
                .reach(square)
                .filter(|&next| walk.step(next).is_none())
        };
        let mut choices: Vec<Square> = match path.last() {
            Some(&at) => free_around(at).collect(),
            None => shape.squares().collect(),
        };
        choices.sort_by_key(|square| (square.col, std::cmp::Reverse(square.row)));
        let outcome = match walk.fault() {
            _ if !choices.is_empty() => Outcome::Going,
            None if walk.is_closed() || !must_close => Outcome::Tour,
            _ => Outcome::Stuck,
        };
        let ends: Vec<_> = path
            .last()
            .into_iter()
            .chain(path.first())
            .copied()
            .collect();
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
            sentence: sentence(&walk, outcome, &choices),
        })
    }
}

fn sentence(walk: &Attempt, outcome: Outcome, choices: &[Square]) -> String {
    let shape = walk.shape();
    let piece = walk.shape().piece().noun();
    let all = shape.len();
    let here = names(shape, walk.path().last().copied());
    let left = all - walk.path().len() as u64;
    match outcome {
        _ if all == 0 => "The board is all holes.".to_owned(),
        _ if left == all => {
            format!("Put the {piece} on any square. Can it visit every square just once?")
        }
        Outcome::Going => {
            let ways = listed(choices.iter().map(|&square| names(shape, [square])), "or");
            format!("The {piece} is on {here}. It can go to {ways}.")
        }
        Outcome::Tour if walk.is_closed() => {
            format!("A closed tour! It visits every square, and {here} leads back to the start.")
        }
        Outcome::Tour => format!("A full tour! It visits every square, and ends on {here}."),
        Outcome::Stuck if left == 0 => {
            format!("A full tour, but not a closed one: {here} does not lead back to the start.")
        }
        Outcome::Stuck => {
            format!("The {piece} is stuck on {here}, with {left} of {all} squares left.")
        }
    }
}
