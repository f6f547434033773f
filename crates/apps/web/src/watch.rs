//! The Watch screen: searches as animations.

mod frame;

use std::cell::RefCell;

use anyhow::{Context, Result};
use commands::interactive::watch::{Player, Race};
use commands::values::move_order;
use geometry::Wrap;
use serde::{Deserialize, Serialize};
use tour_api::Seed;
use tsify::Tsify;

use crate::board::{Board, View};
use crate::fields::{self, optional, parsed};
use frame::Frame;

thread_local! {
    /// The last show that was asked for.
    static PLAYING: RefCell<Option<(Show, Player)>> = const { RefCell::new(None) };
}

#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub struct Show {
    board: String,
    piece: String,
    holes: String,
    /// Empty for the first open square, as in the textbooks.
    from: String,
    left: String,
    /// Empty if there is one search.
    right: String,
    order: String,
    seed: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stage {
    board: Board,
    start: usize,
    backtracks: bool,
    has_chance: bool,
}

#[derive(Serialize, Tsify)]
pub struct Moment {
    step: u64,
    /// The last step, once it is known.
    end: Option<u64>,
    frames: Vec<Frame>,
}

impl Show {
    fn read(&self) -> Result<Race> {
        let board = fields::shape(&self.board, &self.holes, &self.piece, Wrap::None)?;
        let named = |name: &str| {
            board
                .check(fields::square("Start", name, board.size())?)
                .context("Start")
        };
        let start = optional(&self.from, named)?.or(board.squares().next());
        let start = start.context("Holes: the board has no other square")?;
        let seed = Seed(fields::count("Seed", &self.seed)?);
        let order = fields::named("Order", move_order(&self.order))?;
        let mut subjects = vec![parsed("Search", &self.left)?];
        subjects.extend(optional(&self.right, |name| parsed("Search", name))?);
        Ok(Race {
            board,
            start,
            subjects,
            order,
            seed,
        })
    }

    pub(crate) fn stage(&self) -> Result<Stage> {
        let race = self.read()?;
        Ok(Stage {
            board: View::whole(&race.board).board(),
            start: race.board.size().index(race.start),
            backtracks: race.backtracks(),
            has_chance: race.has_chance(),
        })
    }

    pub(crate) fn moment(&self, step: u64) -> Result<Moment> {
        let race = self.read()?;
        let mut player = match PLAYING.take() {
            Some((show, player)) if show == *self => player,
            _ => race.begin()?,
        };
        let moment = player.moment(step);
        PLAYING.set(Some((self.clone(), player)));
        let view = View::whole(&race.board);
        Ok(Moment {
            step: moment.step,
            end: moment.end,
            frames: moment
                .frames
                .into_iter()
                .map(|frame| Frame::new(frame, &view))
                .collect(),
        })
    }
}
