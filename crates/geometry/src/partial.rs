//! Judging a walk that may leave squares out, such as a record for the longest uncrossed walk.

use rustc_hash::FxHashMap;

use crate::fault::Detail;
use crate::{Attempt, Error, Fault, FaultKind, Given, Question, Square};

/// What is asked of a walk that need not be a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partial {
    /// Every move is right.
    Legal,
    /// Also, no two moves cross or touch, but at their common square. The board must be flat.
    Uncrossed,
}

impl Partial {
    /// The kind that two switches ask for, if either is set.
    pub fn asked_by(may_leave_squares: bool, is_uncrossed: bool) -> Option<Self> {
        match (may_leave_squares, is_uncrossed) {
            (_, true) => Some(Self::Uncrossed),
            (true, false) => Some(Self::Legal),
            (false, false) => None,
        }
    }
}

impl Attempt {
    /// Judges this walk as [`answering`](Self::answering) does, but it may leave squares out. The
    /// question's last square is then the walk's last.
    pub fn answering_in_part(self, question: &Question, asked: Partial) -> Result<Self, Error> {
        let mut walk = self.on_board_of(question)?;
        let returns = matches!(walk.path[..], [first, _, _, .., last] if first == last);
        if returns {
            walk.path.pop();
        }
        let is_loop = returns || question.is_closed();
        walk.fault = walk.wrong_step();
        let squares = walk.shape.len();
        let givens = question.givens().iter().map(|&given| match given.step {
            step if step == squares && step > 1 => Given {
                step: walk.path.len() as u64,
                ..given
            },
            _ => given,
        });
        walk.fault = walk
            .missed_given(&Vec::from_iter(givens))
            .or(walk.fault.take());
        if walk.path.is_empty() {
            walk.fault = walk.early_end();
        }
        if walk.fault.is_none() {
            walk.fault = walk.unmet_condition(&question.clone().closed(is_loop));
        }
        if walk.fault.is_none() && asked == Partial::Uncrossed {
            walk.fault = walk.crossing(is_loop);
        }
        walk.is_loop = is_loop && walk.fault.is_none();
        Ok(walk)
    }

    /// Whether it was judged as a walk in part, and rightly returns to its first square.
    pub fn is_loop(&self) -> bool {
        self.is_loop
    }

    /// Whether one move more would make a legal walk a loop, of the kind that is asked.
    pub fn can_close(&self, asked: Partial) -> bool {
        self.ends_are_joined() && (asked == Partial::Legal || self.crossing(true).is_none())
    }

    /// The first move that meets an earlier one.
    fn crossing(&self, is_loop: bool) -> Option<Fault> {
        let closing = self.path.first().filter(|_| is_loop);
        let squares: Vec<_> = self.path.iter().chain(closing).copied().collect();
        let ends = |index: usize| [squares[index], squares[index + 1]];
        let moves = 0..squares.len().saturating_sub(1);
        let span = |[a, b]: [Square; 2]| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col));
        // Moves that meet begin within two leaps of each other, and so in neighbouring tiles.
        let tile_side = 2 * moves.clone().map(|index| span(ends(index))).max()?;
        let mut tiles = FxHashMap::<(u32, u32), Vec<usize>>::default();
        for later in moves {
            let row = squares[later].row / tile_side;
            let col = squares[later].col / tile_side;
            let rows = row.saturating_sub(1)..=row + 1;
            let near =
                rows.flat_map(|row| (col.saturating_sub(1)..=col + 1).map(move |col| (row, col)));
            let earlier = near.filter_map(|tile| tiles.get(&tile)).flatten().copied();
            if let Some(met) = earlier
                .filter(|&earlier| moves_meet(ends(earlier), ends(later)))
                .min()
            {
                let squares = [ends(met), ends(later)].concat();
                return self.fault_at(later + 1, FaultKind::Crossing, squares, Detail::None);
            }
            tiles.entry((row, col)).or_default().push(later);
        }
        None
    }
}

/// Whether two different moves have a point in common, other than a square at the end of both.
pub fn moves_meet(one: [Square; 2], other: [Square; 2]) -> bool {
    let parts = |line, [a, b]: [Square; 2]| side(line, a) * side(line, b) < 0;
    parts(one, other) && parts(other, one)
        || one.iter().any(|&end| is_within(other, end))
        || other.iter().any(|&end| is_within(one, end))
}

/// Whether a square lies on a move, between its ends.
fn is_within([a, b]: [Square; 2], point: Square) -> bool {
    side([a, b], point) == 0 && a.min(b) < point && point < a.max(b)
}

/// On which side of a move's line a square lies: -1, 0 or 1.
fn side([start, end]: [Square; 2], point: Square) -> i64 {
    let from_start = |to: Square| {
        (
            i64::from(to.row) - i64::from(start.row),
            i64::from(to.col) - i64::from(start.col),
        )
    };
    let along = from_start(end);
    let to_point = from_start(point);
    (along.0 * to_point.1 - along.1 * to_point.0).signum()
}
