//! A walk made by hand, and what the solver says of it.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use geometry::{Attempt, Question, Shape, Square, Walk};
use meter::{Meter, Watch};
use serde::{Deserialize, Serialize};
use solver::Answer;
use tsify::Tsify;

use crate::board::{Board, Stroke, View, in_chess_names, names};
use crate::fields;

/// The steps that may go into wording a "no", once it is proved.
const STEPS_FOR_A_REASON: u64 = 200_000;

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

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Advice {
    /// These squares complete the tour.
    Finish { rest: Vec<usize> },
    /// Nothing does. `keep` is the most first squares that begin a tour, if the board has one.
    Hopeless { reason: String, squares: Vec<usize>, keep: Option<usize> },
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
        let (outcome, sentence) = match (path.len(), left) {
            (0, 0) => (Outcome::Stuck, "The board is all holes.".to_owned()),
            (0, _) => (
                Outcome::Going,
                format!("Put the {piece} on any square. Can it visit every square just once?"),
            ),
            (_, 0) if walk.is_closed() => (
                Outcome::Tour,
                format!(
                    "A closed tour! Every square is visited, and {here} is a move from the start."
                ),
            ),
            (_, 0) if must_close => (
                Outcome::Stuck,
                format!(
                    "A full tour, but not a closed one: {here} does not lead back to the start."
                ),
            ),
            (_, 0) => {
                (Outcome::Tour, format!("A full tour! It visits every square, and ends on {here}."))
            }
            _ if choices.is_empty() => (
                Outcome::Stuck,
                format!(
                    "The {piece} is stuck on {here}, with {left} of {} squares left.",
                    shape.len()
                ),
            ),
            _ => (
                Outcome::Going,
                format!(
                    "The {piece} is on {here}. It can go to {}.",
                    names(shape, choices.clone()).replace(" and ", " or ")
                ),
            ),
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

    pub(crate) fn advice(&self, watch: Watch<'_>) -> Result<Advice> {
        let (game, meter) = (self.read()?, &mut Meter::new(watch));
        let (shape, path) = (game.walk.shape(), game.walk.path());
        let view = View::whole(shape);
        let mut can_be_finished = |squares| match game.rest(squares)? {
            Some(rest) => anyhow::Ok(solver::has_tour(&rest, &mut meter.watch())?),
            None => Ok(game.walk.is_closed() || !game.must_close),
        };
        // If a walk can be finished then so can every beginning of it, so the place is found by halving.
        let (mut hopeful, mut hopeless, mut asked) = (0, path.len() + 1, path.len());
        while hopeful < hopeless {
            if can_be_finished(asked)? {
                hopeful = asked + 1
            } else {
                hopeless = asked
            }
            asked = (hopeful + hopeless) / 2;
        }
        let keep = hopeful.checked_sub(1);
        let squares = if keep.is_some() { path.len() } else { 0 };
        let Some(rest) = game.rest(squares)? else {
            let reason =
                "The board is full, and the last square is no move from the first.".to_owned();
            return Ok(match keep == Some(squares) {
                true => Advice::Finish { rest: Vec::new() },
                false => Advice::Hopeless { reason, squares: Vec::new(), keep },
            });
        };
        Ok(match answer(&rest, keep == Some(squares), meter)? {
            Answer::Yes(tour) => Advice::Finish {
                rest: view.places(tour.squares().filter(|&at| game.walk.step(at).is_none())),
            },
            Answer::No(mut reason) => {
                reason.working_start = None;
                let squares = view.places(reason.squares.iter().copied());
                Advice::Hopeless { reason: in_chess_names(shape, &reason), squares, keep }
            }
        })
    }
}

impl Played {
    /// What is left to do after so many first squares, as a board of its own; `None` if that fills it.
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
}

/// The solver follows a "no" with a search for a better start, which is of no use here. So it gets
/// little more time than the proof takes.
fn answer(
    question: &Question,
    has_tour: bool,
    meter: &mut Meter<Watch<'_>>,
) -> Result<Answer<solver::Tour>> {
    let mut allowed = u64::MAX;
    if !has_tour && question.first().is_some() {
        let before = meter.spent();
        solver::has_tour(question, &mut meter.watch())?;
        allowed = meter.spent() - before + STEPS_FOR_A_REASON;
    }
    let mut watch = meter.watch();
    let mut within = |steps| if steps > allowed { ControlFlow::Break(()) } else { watch(steps) };
    Ok(solver::solve(question, None, &mut within)?)
}
