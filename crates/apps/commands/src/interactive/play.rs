//! A walk made by hand: how it stands, and what the solver says of it.
//!
//! The squares that are left make a board of their own, and any tour of that from the piece's square
//! finishes the walk.

use std::ops::ControlFlow;

use geometry::{Naming, Question, Shape, Square, Trail, Walk, listed};
use progress::{Meter, Watch};
use solver::{Answer, Error};

use crate::wording::chess_names;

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

/// How a game stands.
pub struct Position {
    /// Where the piece may go, or start, each with the number of free squares in its reach.
    pub choices: Vec<(Square, u32)>,
    /// Whether it is a tour that ends a move from its start.
    pub is_closed: bool,
    pub outcome: Outcome,
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Going,
    Stuck,
    Tour,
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
    pub fn position(self) -> Position {
        let mut trail = Trail::new(self.board.clone());
        for &square in self.path {
            trail.visit(square);
        }
        let mut choices: Vec<_> = if self.path.is_empty() {
            self.board.squares().collect()
        } else {
            trail.choices()
        };
        // As their chess names are sorted.
        choices.sort_by_key(|square| (square.col, std::cmp::Reverse(square.row)));
        let is_tour = trail.is_full() && !self.path.is_empty();
        let is_closed = is_tour && self.ends_meet();
        let outcome = if !choices.is_empty() {
            Outcome::Going
        } else if is_tour && (is_closed || !self.must_close) {
            Outcome::Tour
        } else {
            Outcome::Stuck
        };
        Position {
            sentence: self.sentence(outcome, &choices),
            choices: choices
                .into_iter()
                .map(|square| (square, trail.access(square)))
                .collect(),
            is_closed,
            outcome,
        }
    }

    fn sentence(self, outcome: Outcome, choices: &[Square]) -> String {
        let piece = self.board.piece().noun();
        let all = self.board.len();
        let here = chess_names(self.board, self.path.last().copied());
        let left = all - self.path.len() as u64;
        match outcome {
            _ if all == 0 => "The board is all holes.".to_owned(),
            _ if left == all => {
                format!("Put the {piece} on any square. Can it visit every square just once?")
            }
            Outcome::Going => {
                let ways = listed(
                    choices
                        .iter()
                        .map(|&square| chess_names(self.board, [square])),
                    "or",
                );
                format!("The {piece} is on {here}. It can go to {ways}.")
            }
            Outcome::Tour if self.ends_meet() => format!(
                "A closed tour! It visits every square, and {here} leads back to the start."
            ),
            Outcome::Tour => format!("A full tour! It visits every square, and ends on {here}."),
            Outcome::Stuck if left == 0 => format!(
                "A full tour, but not a closed one: {here} does not lead back to the start."
            ),
            Outcome::Stuck => {
                format!("The {piece} is stuck on {here}, with {left} of {all} squares left.")
            }
        }
    }

    /// A way to finish the game, or why there is none.
    pub fn advice(self, watch: Watch<'_>) -> Result<Advice, Error> {
        let meter = &mut Meter::new(watch);
        if self.can_be_finished(meter)? {
            return self.finish(meter).map(Advice::Finish);
        }
        let steps_of_the_proof = meter.spent();
        let keep = self.shortest_hopeless_beginning(meter)?.checked_sub(1);
        // The beginning to explain, and the steps that may go into that.
        let (squares_played, allowed) = match keep {
            None => (0, u64::MAX),
            Some(keep) if keep == 0 || self.is_stuck() => {
                (keep + 1, meter.spent() + STEPS_FOR_A_REASON)
            }
            Some(_) => (self.path.len(), steps_of_the_proof + STEPS_FOR_A_REASON),
        };
        let (reason, squares) = self.beginning(squares_played).obstacle(allowed, meter)?;
        Ok(Advice::Hopeless {
            reason,
            squares,
            keep,
        })
    }

    fn beginning(self, squares: usize) -> Self {
        Self {
            path: &self.path[..squares],
            ..self
        }
    }

    fn ends_meet(self) -> bool {
        matches!(*self.path, [first, _, .., last] if self.board.joins(last, first))
    }

    fn is_stuck(self) -> bool {
        let is_visited = |square| self.path.contains(&square);
        self.path
            .last()
            .is_some_and(|&end| self.board.reach(end).all(is_visited))
    }

    /// The squares that complete a game which can be finished.
    fn finish(self, meter: &mut Meter<'_>) -> Result<Vec<Square>, Error> {
        let Some(rest) = self.rest()? else {
            return Ok(Vec::new());
        };
        let Answer::Yes(tour) = solver::solve(&rest, None, &mut meter.watch())? else {
            unreachable!("the solver has just found a tour");
        };
        let is_new =
            |square: &Square| ![self.path.first(), self.path.last()].contains(&Some(square));
        Ok(tour.squares().filter(is_new).collect())
    }

    /// If a walk can be finished then so can every beginning of it, so a binary search finds it.
    fn shortest_hopeless_beginning(self, meter: &mut Meter<'_>) -> Result<usize, Error> {
        let mut unknown = 0;
        let mut hopeless = self.path.len();
        while unknown < hopeless {
            let middle = (unknown + hopeless) / 2;
            if self.beginning(middle).can_be_finished(meter)? {
                unknown = middle + 1;
            } else {
                hopeless = middle;
            }
        }
        Ok(hopeless)
    }

    /// What is left to do; `None` if the walk fills the board.
    fn rest(self) -> Result<Option<Question>, geometry::Error> {
        let is_full = !self.path.is_empty() && self.path.len() as u64 == self.board.len();
        (!is_full)
            .then(|| Question::after(self.path, self.board, self.must_close))
            .transpose()
    }

    pub fn can_be_finished(self, meter: &mut Meter<'_>) -> Result<bool, Error> {
        match self.rest()? {
            Some(rest) => solver::has_tour(&rest, &mut meter.watch()),
            None => Ok(self.ends_meet() || !self.must_close),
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
        let [from, to] = [rest.first(), rest.last()].map(|end| chess_names(self.board, end));
        let lead = format!("After {from}, the free squares would need a tour of their own");
        let lead = match self.path.len() {
            0 | 1 => String::new(),
            _ if self.must_close => format!("{lead}, back to {to}. "),
            _ => format!("{lead}. "),
        };
        Ok((lead + &reason.text(Naming::Chess), reason.squares))
    }
}
