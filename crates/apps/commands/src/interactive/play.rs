//! What the solver says of a walk made by hand. The squares that are left make a board of their own,
//! and any tour of that from the piece's square finishes the walk.

use std::ops::ControlFlow;

use geometry::{Naming, Question, Shape, Square, Walk};
use progress::{Meter, Watch};
use solver::{Answer, Error};

use crate::wording::names;

/// The steps that may go into explaining a "no". The solver would go on to look for a better start,
/// which is of no use here.
const STEPS_FOR_A_REASON: u64 = 200_000;

/// A legal walk that is to become a tour.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub board: &'a Shape,
    pub path: &'a [Square],
    pub must_close: bool,
}

/// How a game can go on.
#[derive(Debug)]
pub enum Advice {
    /// These squares complete the tour.
    Finish(Vec<Square>),
    Hopeless {
        /// Why not. For a piece that is stuck, it is why there was no tour after the wrong move.
        reason: String,
        /// The squares that show it.
        squares: Vec<Square>,
        /// The most first squares that begin a tour, if the board has one.
        keep: Option<usize>,
    },
}

impl Game<'_> {
    /// A way to finish the game, or why there is none.
    pub fn advice(self, watch: Watch<'_>) -> Result<Advice, Error> {
        let meter = &mut Meter::new(watch);
        if self.can_be_finished(meter)? {
            let Some(rest) = self.rest()? else {
                return Ok(Advice::Finish(Vec::new()));
            };
            let Answer::Yes(tour) = solver::solve(&rest, None, &mut meter.watch())? else {
                unreachable!("the solver has just found a tour");
            };
            let is_new =
                |square: &Square| ![self.path.first(), self.path.last()].contains(&Some(square));
            return Ok(Advice::Finish(tour.squares().filter(is_new).collect()));
        }
        let steps_of_the_proof = meter.spent();
        // If a walk can be finished then so can every beginning of it, so the place is found by halving.
        let mut unknown = 0;
        let mut hopeless = self.path.len();
        while unknown < hopeless {
            let middle = (unknown + hopeless) / 2;
            if (Self {
                path: &self.path[..middle],
                ..self
            })
            .can_be_finished(meter)?
            {
                unknown = middle + 1
            } else {
                hopeless = middle
            }
        }
        let keep = hopeless.checked_sub(1);
        let is_stuck = |&end| {
            self.board
                .reach(end)
                .all(|square| self.path.contains(&square))
        };
        let (reason, squares) = match keep {
            None => Self { path: &[], ..self }.obstacle(u64::MAX, meter)?,
            Some(0) => Self {
                path: &self.path[..1],
                ..self
            }
            .obstacle(meter.spent() + STEPS_FOR_A_REASON, meter)?,
            Some(keep) if self.path.last().is_some_and(is_stuck) => {
                let then = Self {
                    path: &self.path[..=keep],
                    ..self
                };
                then.obstacle(meter.spent() + STEPS_FOR_A_REASON, meter)?
            }
            Some(_) => self.obstacle(steps_of_the_proof + STEPS_FOR_A_REASON, meter)?,
        };
        Ok(Advice::Hopeless {
            reason,
            squares,
            keep,
        })
    }

    /// What is left to do; `None` if the walk fills the board.
    fn rest(self) -> Result<Option<Question>, geometry::Error> {
        let is_full = !self.path.is_empty() && self.path.len() as u64 == self.board.len();
        (!is_full)
            .then(|| Question::after(self.path, self.board, self.must_close))
            .transpose()
    }

    pub fn can_be_finished(self, meter: &mut Meter<'_>) -> Result<bool, Error> {
        let closes = matches!(*self.path, [first, _, .., last] if self.board.joins(last, first));
        match self.rest()? {
            Some(rest) => solver::has_tour(&rest, &mut meter.watch()),
            None => Ok(closes || !self.must_close),
        }
    }

    /// Why the walk begins no tour, and the squares that show it.
    fn obstacle(self, allowed: u64, meter: &mut Meter<'_>) -> Result<(String, Vec<Square>), Error> {
        let mut watch = meter.watch();
        let mut within = |steps| {
            if steps > allowed {
                ControlFlow::Break(())
            } else {
                watch(steps)
            }
        };
        let Some(rest) = self.rest()? else {
            return Ok(Default::default());
        };
        let Answer::No(mut reason) = solver::solve(&rest, None, &mut within)? else {
            unreachable!("the solver has just proved that there is no tour");
        };
        reason.working_start = None;
        let [from, to] =
            [rest.first(), rest.last()].map(|end| names(Naming::Chess, self.board.size(), end));
        let lead = format!("After {from}, the free squares would need a tour of their own");
        let lead = match self.path.len() {
            0 | 1 => String::new(),
            _ if self.must_close => format!("{lead}, back to {to}. "),
            _ => format!("{lead}. "),
        };
        Ok((lead + &reason.text(Naming::Chess), reason.squares))
    }
}
