//! What is asked of a search, and what it answers.

use std::ops::ControlFlow;

use geometry::{MoveOrder, Shape, Size, Square};
use progress::{Meter, Stopped, Watch};

use crate::position::Board;
use crate::{Stepper, recursive};

/// A search for the first tour in a fixed order of moves.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// The board.
    pub size: Size,
    /// The first square.
    pub from: Square,
    /// The order in which moves are tried.
    pub order: MoveOrder,
    /// This many first moves try the squares with the fewest exits first.
    pub warnsdorff: u64,
    /// How to search. The tour is the same.
    pub method: Method,
}

/// The two orders of moves that textbooks use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// From two down and one right.
    Anticlockwise,
    /// From two up and one right.
    Clockwise,
}

impl From<Order> for MoveOrder {
    fn from(order: Order) -> Self {
        let numbers = if order == Order::Anticlockwise {
            "67012345"
        } else {
            "10765432"
        };
        numbers.parse().expect("each digit is there once")
    }
}

/// Reads an order of moves: a textbook's by its name, or the eight move numbers.
pub fn parse_order(text: &str) -> Result<MoveOrder, &'static str> {
    match text {
        "anticlockwise" => Ok(Order::Anticlockwise.into()),
        "clockwise" => Ok(Order::Clockwise.into()),
        "course" => Ok(MoveOrder::RISING),
        numbers => numbers.trim_start_matches("order-").parse().map_err(|_| {
            "expected anticlockwise, clockwise, course, or each of the digits 0 to 7 once, as in \
             52704163"
        }),
    }
}

/// A way of searching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// On an explicit stack, leaving out branches that cannot succeed.
    Pruned,
    /// On an explicit stack, entering every branch.
    Plain,
    /// By recursion, entering every branch.
    Recursive,
}

/// What a search found, and what that took.
#[derive(Clone, Debug)]
pub struct Report {
    /// The answer.
    pub verdict: Verdict,
    /// The moves made, including those taken back.
    pub moves: u64,
    /// The moves taken back.
    pub taken_back: u64,
}

/// The answer of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The first tour: each square's step from 0, in reading order.
    Tour(Vec<u32>),
    /// There is none.
    NoTour,
    /// The watcher stopped the search.
    GaveUp,
}

/// A search that cannot be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The recursion would be too deep.
    #[error("the recursive search makes a call per square, so its limit is 50x50")]
    TooDeep,
    /// The board is too large, or the start is not on it.
    #[error(transparent)]
    Invalid(#[from] geometry::Error),
}

/// Safe on the smallest stack in common use, one megabyte.
const DEEPEST_RECURSION: u64 = 50 * 50;

impl Search {
    /// The textbook's search: from the top left, anticlockwise.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            from: Square::new(0, 0),
            order: Order::Anticlockwise.into(),
            warnsdorff: 0,
            method: Method::Pruned,
        }
    }

    /// Searches for as long as it takes.
    pub fn run(&self) -> Result<Report, Error> {
        self.run_watched(&mut |_| ControlFlow::Continue(()))
    }

    /// Searches under a watcher, which is told the moves made and can stop it.
    pub fn run_watched(&self, watch: Watch<'_>) -> Result<Report, Error> {
        if self.method != Method::Recursive {
            return Ok(self.events(watch)?.finish());
        }
        self.check()?;
        let mut board = Board::new(self);
        let mut meter = Meter::new(watch);
        let found = recursive::search(&mut board, &mut meter);
        Ok(Report::new(found, &board, meter.spent()))
    }

    /// Searches a step at a time. A recursion cannot pause, so the plain search, whose steps are the
    /// same, stands in for it.
    pub fn events<'w>(&self, watch: Watch<'w>) -> Result<Stepper<Watch<'w>>, Error> {
        Stepper::new(self, watch)
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        Shape::from(self.size.holdable()?).check(self.from)?;
        let is_too_deep = self.method == Method::Recursive && self.size.area() > DEEPEST_RECURSION;
        if is_too_deep {
            Err(Error::TooDeep)
        } else {
            Ok(())
        }
    }
}

impl Report {
    pub(crate) fn new(found: Result<bool, Stopped>, board: &Board, moves: u64) -> Self {
        let verdict = match found {
            Ok(true) => Verdict::Tour(board.steps()),
            Ok(false) => Verdict::NoTour,
            Err(Stopped) => Verdict::GaveUp,
        };
        Self {
            verdict,
            moves,
            taken_back: moves - board.moves() as u64,
        }
    }
}
