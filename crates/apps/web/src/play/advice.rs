//! What the solver says of a game. The squares that are left make a board of their own, and any tour
//! of that from the piece's square finishes the walk.

use std::ops::ControlFlow;

use anyhow::{Result, bail};
use geometry::{Question, Shape, Walk};
use progress::{Meter, Watch};
use serde::Serialize;
use solver::Answer;
use tsify::Tsify;

use super::{Game, Played};
use crate::board::{View, in_chess_names, names};

/// The steps that may go into wording a "no". The solver would go on to look for a better start,
/// which is of no use here.
const STEPS_FOR_A_REASON: u64 = 200_000;

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Advice {
    /// These squares complete the tour.
    Finish { rest: Vec<usize> },
    /// Nothing does. `keep` is the most first squares that begin a tour, if the board has one. A
    /// piece that is stuck needs no reason.
    Hopeless { reason: String, squares: Vec<usize>, keep: Option<usize> },
}

impl Game {
    pub(crate) fn advice(&self, watch: Watch<'_>) -> Result<Advice> {
        let (game, meter) = (self.read()?, &mut Meter::new(watch));
        let (walk, length) = (&game.walk, game.walk.path().len());
        if game.can_be_finished(length, meter)? {
            let Some(rest) = game.rest(length)? else {
                return Ok(Advice::Finish { rest: Vec::new() });
            };
            let Answer::Yes(tour) = solver::solve(&rest, None, &mut meter.watch())? else {
                bail!("the solver has lost its tour");
            };
            let rest = tour.squares().filter(|&square| walk.step(square).is_none());
            return Ok(Advice::Finish { rest: View::whole(walk.shape()).places(rest) });
        }
        let steps_of_the_proof = meter.spent();
        // If a walk can be finished then so can every beginning of it, so the place is found by halving.
        let (mut unknown, mut hopeless) = (0, length);
        while unknown < hopeless {
            let middle = (unknown + hopeless) / 2;
            match game.can_be_finished(middle, meter)? {
                true => unknown = middle + 1,
                false => hopeless = middle,
            }
        }
        let keep = hopeless.checked_sub(1);
        let (reason, squares) = match keep {
            None => game.obstacle(0, u64::MAX, meter)?,
            Some(_) if game.is_stuck() => Default::default(),
            Some(_) => game.obstacle(length, steps_of_the_proof + STEPS_FOR_A_REASON, meter)?,
        };
        Ok(Advice::Hopeless { reason, squares, keep })
    }
}

impl Played {
    fn is_stuck(&self) -> bool {
        let mut ahead =
            self.walk.path().last().into_iter().flat_map(|&at| self.walk.shape().reach(at));
        ahead.all(|square| self.walk.step(square).is_some())
    }

    /// What is left to do after so many first squares; `None` if they fill the board.
    fn rest(&self, squares: usize) -> Result<Option<Question>> {
        let (shape, path) = (self.walk.shape(), &self.walk.path()[..squares]);
        if squares > 0 && squares as u64 == shape.len() {
            return Ok(None);
        }
        let (here, home) = (path.last().copied(), path.first().copied());
        let home = home.filter(|_| self.must_close && squares > 1);
        let is_behind = |square| {
            self.walk.step(square).is_some_and(|step| step as usize + 1 < squares)
                && Some(square) != home
        };
        let rest =
            Shape::with_holes(shape.size(), |square| !shape.is_open(square) || is_behind(square))?;
        let rest = Question::new(rest).with_moves(shape.piece().clone(), shape.wrap());
        Ok(Some(rest.closed(self.must_close && home.is_none()).from(here)?.to(home)?))
    }

    fn can_be_finished(&self, squares: usize, meter: &mut Meter<Watch<'_>>) -> Result<bool> {
        Ok(match self.rest(squares)? {
            Some(rest) => solver::has_tour(&rest, &mut meter.watch())?,
            None => self.walk.is_closed() || !self.must_close,
        })
    }

    /// Why so many first squares begin no tour, and the squares that show it.
    fn obstacle(
        &self,
        squares: usize,
        allowed: u64,
        meter: &mut Meter<Watch<'_>>,
    ) -> Result<(String, Vec<usize>)> {
        let (shape, mut watch) = (self.walk.shape(), meter.watch());
        let mut within =
            |steps| if steps > allowed { ControlFlow::Break(()) } else { watch(steps) };
        let Some(rest) = self.rest(squares)? else { return Ok(Default::default()) };
        let Answer::No(mut reason) = solver::solve(&rest, None, &mut within)? else {
            bail!("the solver has lost its proof");
        };
        reason.working_start = None;
        let (from, to) = (names(shape, rest.first()), names(shape, rest.last()));
        let lead = "Take the squares that are left as a board of their own, with a tour from";
        let lead = match squares {
            0 | 1 => String::new(),
            _ if self.must_close => format!("{lead} {from} back to {to}. "),
            _ => format!("{lead} {from}. "),
        };
        Ok((lead + &in_chess_names(shape, &reason), View::whole(shape).places(reason.squares)))
    }
}

#[cfg(test)]
mod tests {
    use geometry::Square;

    use super::*;
    use crate::play::Outcome;

    /// By trying everything.
    fn leads_to_a_tour(shape: &Shape, path: &mut Vec<Square>, must_close: bool) -> bool {
        if path.len() as u64 == shape.len() {
            return !must_close || path.len() > 2 && shape.joins(path[0], path[path.len() - 1]);
        }
        let next: Vec<_> =
            path.last().map_or(shape.squares().collect(), |&at| shape.reach(at).collect());
        next.into_iter().any(|square| {
            !path.contains(&square) && {
                path.push(square);
                let leads = leads_to_a_tour(shape, path, must_close);
                path.pop();
                leads
            }
        })
    }

    #[test]
    fn advice_agrees_with_a_plain_search() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut finished, mut gone_back) = (0, 0);
        let boards = [
            ("3x4", "knight", "none", ""),
            ("3x7", "knight", "none", "d2"),
            ("3x4", "knight", "torus", ""),
            ("3x5", "knight", "cylinder", "a1"),
            ("4x4", "wazir", "none", ""),
            ("3x4", "king", "none", "b2"),
            ("1x2", "wazir", "none", ""),
        ];
        for (board, piece, edges, holes) in boards.into_iter().cycle().take(900) {
            let goal = if random.bool() { "closed" } else { "any" };
            let [board, piece, edges, goal, holes, moves, undone] =
                [board, piece, edges, goal, holes, "", ""].map(str::to_owned);
            let mut game = Game { board, piece, edges, goal, holes, moves, undone };
            let Played { walk, must_close } = game.read().unwrap();
            let (shape, mut path) = (walk.shape(), Vec::new());
            let listed = |path: &[Square]| {
                Vec::from_iter(path.iter().map(|&square| names(shape, [square]))).join("-")
            };
            for _ in 0..random.usize(..16) {
                let choice = random.choice(game.position().unwrap().choices);
                path.extend(choice.map(|(place, _)| shape.size().square(place)));
                game.moves = listed(&path);
            }
            let mut hopeful = (0..=path.len()).rev();
            let most = hopeful
                .find(|&kept| leads_to_a_tour(shape, &mut path[..kept].to_vec(), must_close));
            match game.advice(&mut |_| ControlFlow::Continue(())).unwrap() {
                Advice::Finish { rest } => {
                    path.extend(rest.into_iter().map(|place| shape.size().square(place)));
                    game.moves = listed(&path);
                    assert_eq!(game.position().unwrap().outcome, Outcome::Tour);
                    finished += 1;
                }
                Advice::Hopeless { reason, keep, .. } => {
                    assert!(keep == most && most != Some(path.len()), "{}", game.moves);
                    for slip in [" 1 squares", " 1 moves", ", ,", ",0)", "would work"] {
                        assert!(!reason.contains(slip), "{reason}");
                    }
                    gone_back += usize::from(keep.is_some());
                }
            }
        }
        assert!(finished > 100 && gone_back > 100, "{finished} and {gone_back}");
    }
}
