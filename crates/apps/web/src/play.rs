//! The Play screen: a walk made by hand.

use anyhow::{Result, bail, ensure};
use commands::Frontend;
use commands::interactive::play;
use geometry::{Attempt, Naming, Shape, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Board, Stroke, View};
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
    choices: Vec<(usize, u32)>,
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
    board: Shape,
    path: Vec<Square>,
    must_close: bool,
}

impl Played {
    fn game(&self) -> play::Game<'_> {
        play::Game {
            board: &self.board,
            path: &self.path,
            must_close: self.must_close,
        }
    }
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
            board: shape,
            path,
            must_close,
        })
    }

    pub(crate) fn advice(&self) -> Result<Advice> {
        let played = self.read()?;
        let game = played.game();
        let page = Page::default();
        let view = View::whole(game.board);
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
        let played = self.read()?;
        let game = played.game();
        let position = game.position();
        let view = View::whole(game.board);
        let closing = match *game.path {
            [first, .., last] if position.is_closed => view.strokes(&[last, first]),
            _ => Vec::new(),
        };
        Ok(Position {
            board: view.board(),
            path: view.places(game.path.iter().copied()),
            trail: view.strokes(game.path),
            closing,
            choices: position
                .choices
                .iter()
                .map(|&(square, access)| (view.index(square), access))
                .collect(),
            squares: game.board.len(),
            outcome: match position.outcome {
                play::Outcome::Going => Outcome::Going,
                play::Outcome::Stuck => Outcome::Stuck,
                play::Outcome::Tour => Outcome::Tour,
            },
            sentence: position.sentence,
        })
    }
}
