//! The search on an explicit stack.
//!
//! The stack holds what the recursion keeps in its calls: for each square of the path, the moves
//! from it that have yet to be tried. So the search can pause after any step, and be an iterator.

mod inspection;

use std::ops::ControlFlow;

pub use inspection::Level;
use progress::{MeterOf, Stopped};

use crate::event::{Action, Event, Hopeless};
use crate::position::{Board, Untried};
use crate::prune::Pruner;
use crate::{Error, Method, Report, Search};

/// A search under way. As an iterator it yields each move and each retreat, the start first. It can
/// be copied, if its watcher can.
#[derive(Clone)]
pub struct Stepper<W> {
    board: Board,
    stack: Vec<Untried>,
    pruner: Option<Pruner>,
    meter: MeterOf<W>,
    /// Set when pruning has shown that only so many squares of the path may lead to a tour.
    cut: Option<(usize, Hopeless)>,
    has_shown_start: bool,
    /// Whether there is a tour, once the search has ended.
    end: Option<Result<bool, Stopped>>,
}

/// What the search does next.
enum Next {
    Move(u8),
    Retreat(Hopeless),
    End { is_tour: bool },
}

impl Next {
    /// A move is taken out of `untried`, which is the top of the stack.
    #[inline(always)]
    fn on(board: &Board, cut: Option<(usize, Hopeless)>, untried: &mut Untried) -> Self {
        let moves = board.moves();
        let why = match cut {
            Some((squares, why)) if moves >= squares => why,
            _ if board.is_full() => return Self::End { is_tour: true },
            _ => match untried.next() {
                Some(index) => return Self::Move(index),
                None => Hopeless::Exhausted,
            },
        };
        if moves == 0 {
            Self::End { is_tour: false }
        } else {
            Self::Retreat(why)
        }
    }
}

impl<W: FnMut(u64) -> ControlFlow<()>> Stepper<W> {
    /// A search that stands on its first square. A recursive one is taken as plain.
    pub fn new(search: &Search, watch: W) -> Result<Self, Error> {
        search.check()?;
        let board = Board::new(search);
        let pruner = (search.method == Method::Pruned).then(|| Pruner::new(&board));
        let is_hopeless = pruner
            .as_ref()
            .is_some_and(|pruner| !pruner.colours_allow(&board));
        let stack = vec![board.untried()];
        let meter = MeterOf::new(watch);
        let end = is_hopeless.then_some(Ok(false));
        Ok(Self {
            board,
            stack,
            pruner,
            meter,
            cut: None,
            has_shown_start: false,
            end,
        })
    }

    /// Runs the rest of the search unseen, and reports on the whole.
    pub fn finish(mut self) -> Report {
        let found = self.end.unwrap_or_else(|| {
            loop {
                match self.decide() {
                    Next::Move(index) => self.advance(index)?,
                    Next::Retreat(_) => self.retreat(),
                    Next::End { is_tour } => return Ok(is_tour),
                }
            }
        });
        Report::new(found, &self.board, self.meter.spent())
    }

    #[inline(always)]
    fn decide(&mut self) -> Next {
        Next::on(&self.board, self.cut, &mut self.stack[self.board.moves()])
    }

    #[inline(always)]
    fn advance(&mut self, index: u8) -> Result<(), Stopped> {
        self.board.advance(self.board.landing(index));
        self.stack.push(self.board.untried());
        self.meter.tick()?;
        if let Some(pruner) = &mut self.pruner {
            self.cut = pruner.judge(&self.board, &mut self.meter)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn retreat(&mut self) {
        self.board.retreat();
        self.stack.pop();
    }

    /// What happens on the knight's square.
    fn event(&self, action: Action) -> Event {
        let step = self.board.moves();
        let square = self.board.square(self.board.knight());
        Event {
            step,
            square,
            action,
        }
    }

    fn placed(&self) -> Event {
        self.event(Action::Place(self.board.choices()))
    }
}

impl<W: FnMut(u64) -> ControlFlow<()>> Iterator for Stepper<W> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if !std::mem::replace(&mut self.has_shown_start, true) {
            return Some(self.placed());
        }
        if self.end.is_some() {
            return None;
        }
        match self.decide() {
            Next::Move(index) => {
                self.end = self.advance(index).err().map(Err);
                Some(self.placed())
            }
            Next::Retreat(why) => {
                let why = if self.board.untried().len() == 0 {
                    Hopeless::Stuck
                } else {
                    why
                };
                let squares = self
                    .pruner
                    .as_ref()
                    .map(|pruner| pruner.witnesses(&self.board, why));
                let event = self.event(Action::Retreat(why, squares.unwrap_or_default()));
                self.retreat();
                Some(event)
            }
            Next::End { is_tour } => {
                self.end = Some(Ok(is_tour));
                None
            }
        }
    }
}
