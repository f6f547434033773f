//! The longest walk or loop, where there may be no tour.
//!
//! [`portfolio`] seeks one whose moves may cross, and [`uncrossed`] one whose moves may not. Both improve a
//! [`Best`] until its length meets a proved bound.

mod backtracking;
mod best;
mod bound;
mod crossings;
mod first_moves;
mod omission;
mod portfolio;
mod rotations;
mod uncrossed;
mod wanted;

use std::io;
use std::ops::ControlFlow;

use geometry::{Attempt, Cell, Partial, Question, Shape, Square, Walk, Wrap};
use graph::Graph;
use progress::{Meter, Stopped, Watch};
use solver::parts::{Problem, Representatives};

use crate::error::{Error, LARGEST_UNCROSSED};
use best::Best;
use first_moves::FirstMoves;
use wanted::Wanted;

/// The longest walk or loop that was found. Read it through [`Walk`]. A loop counts as closed, though it
/// may leave squares out.
#[derive(Debug)]
pub struct Longest {
    walk: Attempt,
    is_loop: bool,
    /// Its length, with the move that closes a loop.
    pub moves: u64,
    /// It is proved that none has more moves than this, which may be `moves` itself.
    pub most_moves: u64,
}

/// Looks for the longest walk or loop that answers a question, until that is proved or the watcher stops it.
///
/// `None` if it is proved that there is no such walk at all. It gives up only if it has found none by the end.
pub fn longest(
    question: &Question,
    kind: Partial,
    seed: Option<u64>,
    watch: Watch<'_>,
) -> Result<Option<Longest>, Error> {
    let Some(first_moves) = split(question, kind)? else {
        return Ok(None);
    };
    let meter = &mut Meter::new(watch);
    let Some((onward, most_onward)) = search(&first_moves.rest, kind, seed, meter)? else {
        return Ok(None);
    };
    let squares_left_out = most_onward - onward.len();
    let path = first_moves.followed_by(&onward);
    let most_squares = path.len() + squares_left_out;

    // To go there and back is no loop.
    match (question.is_closed(), most_squares, path.len()) {
        (true, ..3, _) => Ok(None),
        (true, _, ..3) => Err(Stopped.into()),
        _ => Longest::new(question, path, most_squares).map(Some),
    }
}

/// Proves how long the longest walk or loop is, and then hands over each of that length until `visit` breaks. They
/// are told apart as [`solver::list`] tells tours apart. Returns their number of moves, or `None` if there is no walk.
pub fn list_longest(
    question: &Question,
    kind: Partial,
    watch: Watch<'_>,
    visit: &mut dyn FnMut(&Longest) -> ControlFlow<()>,
) -> Result<Option<u64>, Error> {
    let Some(first_moves) = split(question, kind)? else {
        return Ok(None);
    };
    let meter = &mut Meter::new(watch);
    let Some(example) = longest(question, kind, None, &mut meter.watch())? else {
        return Ok(None);
    };
    if !example.is_proved() {
        return Err(Stopped.into());
    }

    let squares = example.walk.path().len();
    let graph = Graph::listed(first_moves.rest.shape(), meter)?;
    let wanted = Wanted::new(&first_moves.rest, &graph, kind);
    let representatives = Representatives::of(question);
    backtracking::list(
        &wanted,
        first_moves.squares_to_go(squares),
        meter,
        &mut |onward| {
            let path = first_moves.followed_by(&wanted.squares(onward));
            if !representatives.include(&path) {
                return ControlFlow::Continue(());
            }
            visit(&Longest::new(question, path, squares).expect("the board holds the example"))
        },
    )?;
    Ok(Some(example.moves))
}

/// Takes any first moves off a question, and refuses one that has no meaning for a walk. `None` if the first
/// moves rule every walk out.
fn split(question: &Question, kind: Partial) -> Result<Option<FirstMoves>, Error> {
    let shape = question.shape();
    let first_moves = match kind {
        Partial::Legal => FirstMoves::of(question)?,
        Partial::Uncrossed => {
            let is_plane = shape.flat().is_some_and(|board| board.wrap() == Wrap::None);
            if !is_plane || shape.size().area() > LARGEST_UNCROSSED {
                return Err(Error::NotInThePlane);
            }
            Some(FirstMoves::none(question))
        }
    };
    if first_moves
        .as_ref()
        .is_some_and(|first_moves| !first_moves.rest.is_about_moves())
    {
        return Err(Error::NeedsATour);
    }
    shape.size().holdable()?;
    Ok(first_moves)
}

/// The longest walk that is found, and the most squares that any can have.
fn search(
    question: &Question,
    kind: Partial,
    seed: Option<u64>,
    meter: &mut Meter<'_>,
) -> Result<Option<(Vec<Square>, usize)>, Error> {
    let problem = Problem::new(question, seed)?;
    if kind == Partial::Legal
        && let Some(tour) = portfolio::quick_tour(problem, meter)?
    {
        return Ok(Some((tour, question.shape().len() as usize)));
    }
    let graph = Graph::listed(question.shape(), meter)?;
    let wanted = Wanted::new(question, &graph, kind);
    let mut best = Best::new(&wanted);
    let ended = match kind {
        Partial::Legal => portfolio::search(&mut best, problem, meter),
        Partial::Uncrossed => uncrossed::search(&mut best, question, meter),
    };
    if best.path.is_empty() {
        return Ok(ended.map(|()| None)?);
    }
    let most_squares = if ended.is_ok() {
        best.path.len()
    } else {
        best.bound
    };
    Ok(Some((wanted.squares(&best.path), most_squares)))
}

impl Longest {
    fn new(question: &Question, path: Vec<Square>, most_squares: usize) -> Result<Self, Error> {
        let is_loop = question.is_closed();
        let moves_over = |squares: usize| squares as u64 - u64::from(!is_loop);
        Ok(Self {
            moves: moves_over(path.len()),
            most_moves: moves_over(most_squares),
            walk: Attempt::from_path(question.shape().clone(), path)?,
            is_loop,
        })
    }

    /// Whether it is proved that no walk is longer.
    pub fn is_proved(&self) -> bool {
        self.moves == self.most_moves
    }
}

impl Walk for Longest {
    fn shape(&self) -> &Shape {
        self.walk.shape()
    }

    fn last_step(&self) -> u64 {
        self.walk.last_step()
    }

    fn is_closed(&self) -> bool {
        self.is_loop || self.walk.is_closed()
    }

    fn squares(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        self.walk.squares()
    }

    fn rows(&self, visit: &mut dyn FnMut(&[Cell]) -> io::Result<()>) -> io::Result<()> {
        self.walk.rows(visit)
    }
}
