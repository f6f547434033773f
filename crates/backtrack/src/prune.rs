//! The rules that recognise a hopeless path.
//!
//! Each rule only ever cuts a branch that holds no tour, so the first tour stays the first.
//! `docs/reference/backtracking.md` gives the proofs.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use geometry::{Question, Square};
use progress::{MeterOf, Stopped};

use crate::event::Hopeless;
use crate::position::{Board, Place};

/// The solver is asked after this many moves have been taken back.
const PATIENCE: u64 = 50;

#[derive(Clone)]
pub(crate) struct Pruner {
    /// For each length of the path, the free squares that have one exit: dark ones, then light.
    dead_ends: Vec<[u32; 2]>,
    /// The move during which a flood last reached each place.
    flooded: Vec<u64>,
    /// This many first squares of the path are known to begin a tour.
    proven: usize,
    taken_back_when_asked: u64,
}

impl Pruner {
    pub(crate) fn new(board: &Board) -> Self {
        let mut dead_ends = [0; 2];
        for square in board.size().squares() {
            let place = board.place(square);
            dead_ends[usize::from(square.is_light())] +=
                u32::from(place != board.knight() && board.exits(place) == 1);
        }
        Self {
            dead_ends: vec![dead_ends],
            flooded: vec![0; board.places()],
            proven: 0,
            taken_back_when_asked: 0,
        }
    }

    /// An odd board has one light square more than dark ones, so its tours start on light.
    pub(crate) fn colours_allow(&self, board: &Board) -> bool {
        board.size().area().is_multiple_of(2) || board.square(board.knight()).is_light()
    }

    /// Judges the path after a move. If it is hopeless, returns why, and how many of its squares may
    /// still lead to a tour.
    pub(crate) fn judge(
        &mut self,
        board: &Board,
        meter: &mut MeterOf<impl FnMut(u64) -> ControlFlow<()>>,
    ) -> Result<Option<(usize, Hopeless)>, Stopped> {
        let taken_back = meter.spent() - board.moves() as u64;
        if let Some(why) = self.too_many_dead_ends(board) {
            Ok(Some((board.moves(), why)))
        } else if self.is_cut_off(board, meter.spent()) {
            Ok(Some((board.moves(), Hopeless::CutOff)))
        } else if taken_back >= self.taken_back_when_asked + PATIENCE && !board.is_full() {
            self.ask_the_solver(board, meter)?;
            self.taken_back_when_asked = meter.spent() - self.proven.saturating_sub(1) as u64;
            Ok(Some((self.proven, Hopeless::Proved)))
        } else {
            Ok(None)
        }
    }

    /// The squares that show why the path has just been judged hopeless. Only a trace needs them.
    pub(crate) fn witnesses(&self, board: &Board, why: Hopeless) -> Vec<Square> {
        let around = || board.free_around(board.knight());
        // Of the squares with one exit, one in the knight's reach may be the next.
        let next = around().find(|&place| board.exits(place) == 1);
        let is_last =
            |&place: &Place| board.is_free(place) && board.exits(place) == 1 && Some(place) != next;
        let last_squares = (0..board.places())
            .filter(is_last)
            .map(|place| board.square(place));
        let has_last_colour = |square: &Square| square.is_light() == last_is_light(board);
        match why {
            Hopeless::TwoLastSquares => last_squares.filter(has_last_colour).take(2).collect(),
            Hopeless::LastSquareColour => last_squares
                .filter(|at| !has_last_colour(at))
                .take(1)
                .collect(),
            Hopeless::CutOff => {
                // The flood has reached some of these, and left the others with older stamps.
                let stamp = |place: &Place| self.flooded[*place];
                let sides = around()
                    .max_by_key(stamp)
                    .into_iter()
                    .chain(around().min_by_key(stamp));
                sides.map(|place| board.square(place)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A free square with one exit must be the next square or the last, and the last square's
    /// colour is known from the start.
    fn too_many_dead_ends(&mut self, board: &Board) -> Option<Hopeless> {
        let knight = board.knight();
        let here = usize::from(board.square(knight).is_light());
        let with_exits = |exits| {
            board
                .free_around(knight)
                .filter(|&place| board.exits(place) == exits)
                .count() as u32
        };
        // The move changed the exits of the knight's neighbours only.
        self.dead_ends.truncate(board.moves());
        let mut dead_ends = self.dead_ends[board.moves() - 1];
        dead_ends[here] -= u32::from(board.exits(knight) == 1);
        dead_ends[1 - here] = dead_ends[1 - here] + with_exits(1) - with_exits(0);
        self.dead_ends.push(dead_ends);

        dead_ends[1 - here] -= with_exits(1).min(1);
        let last = usize::from(last_is_light(board));
        if dead_ends[last] > 1 {
            Some(Hopeless::TwoLastSquares)
        } else {
            (dead_ends[1 - last] > 0).then_some(Hopeless::LastSquareColour)
        }
    }

    /// The rest of a tour runs through free squares only, so they must hang together. They did
    /// before the move; they still do if those around the knight can reach each other.
    fn is_cut_off(&mut self, board: &Board, stamp: u64) -> bool {
        let around: Vec<Place> = board.free_around(board.knight()).collect();
        let Some(&first) = around.iter().min_by_key(|&&place| board.exits(place)) else {
            return !board.is_full();
        };
        self.flooded[first] = stamp;
        let mut unreached = around.len() - 1;
        let mut flood = VecDeque::from([first]);
        while unreached > 0 {
            let Some(place) = flood.pop_front() else {
                return true;
            };
            for next in board.free_around(place) {
                if std::mem::replace(&mut self.flooded[next], stamp) != stamp {
                    unreached -= usize::from(around.contains(&next));
                    flood.push_back(next);
                }
            }
        }
        false
    }

    /// Finds the path's first wrong move, which may lie hundreds of moves back. If a path can be
    /// finished then so can every beginning of it, so the place is found by halving.
    fn ask_the_solver(
        &mut self,
        board: &Board,
        meter: &mut MeterOf<impl FnMut(u64) -> ControlFlow<()>>,
    ) -> Result<(), Stopped> {
        let mut hopeless = board.path().len() + 1;
        let mut stride = 1;
        while self.proven + 1 < hopeless {
            // The mistake is usually early, so the strides start short.
            let squares = self.proven + stride.min((hopeless - self.proven) / 2);
            if can_be_finished(board, squares, meter)? {
                self.proven = squares;
                stride *= 2;
            } else {
                hopeless = squares;
            }
        }
        Ok(())
    }
}

/// The colour on which every tour from this start ends.
fn last_is_light(board: &Board) -> bool {
    board.square(board.path()[0]).is_light() != board.size().area().is_multiple_of(2)
}

/// Whether some tour begins with this many first squares of the path.
fn can_be_finished(
    board: &Board,
    squares: usize,
    meter: &mut MeterOf<impl FnMut(u64) -> ControlFlow<()>>,
) -> Result<bool, Stopped> {
    let walk: Vec<_> = board.path()[..squares]
        .iter()
        .map(|&place| board.square(place))
        .collect();
    let question = Question::after(&walk, &board.size().into(), false);
    let question = question.expect("the board is held already, and the knight is on it");
    // The meter counts the knight's moves, so the solver's steps are not added to it.
    solver::has_tour(&question, &mut |_| progress::go_on(meter.spend(0))).map_err(|_| Stopped)
}
