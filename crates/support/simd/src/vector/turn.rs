//! What a rule sees of a vector of knights: the operations of [`Lanes`].

use super::draw;
use super::register::Vector;
use super::squares::{HalfBoard, Planes};
use crate::{Lanes, MoveOrder, Ranking};

/// The knights on one colour, when it is their turn to move.
pub(super) struct Turn<'a, V> {
    pub colour: usize,
    pub positions: V,
    /// The squares in reach. There are none in a lane that sits this turn out.
    pub reach: Planes<V>,
    /// The free ones of those, folded.
    pub free: V,
    /// The binary digits of their accessibility, lowest first, folded.
    pub accessibility: [V; 3],
    /// The squares of the knights' own colour, among which are those two moves away.
    pub own_colour: &'a HalfBoard<V>,
}

/// The squares that are also in `wanted`, or all of them if none is.
#[inline(always)]
fn prefer<V: Vector>(squares: V, wanted: V) -> V {
    let kept = squares.and(wanted);
    kept.is_zero().select(squares, kept)
}

impl<V: Vector> Lanes for Turn<'_, V> {
    /// A folded byte.
    type Squares = V;
    type Beyond = Planes<V>;
    /// What `first_move::go` or `draw::go` takes.
    type Move = V;

    #[inline(always)]
    fn free_in_reach(&self) -> V {
        self.free
    }

    /// From the highest binary digit down, the squares that have a 0 there are preferred.
    #[inline(always)]
    fn least_accessible(&self, mut squares: V) -> V {
        for digit in [2, 1, 0] {
            squares = prefer(squares, self.accessibility[digit].not());
        }
        squares
    }

    #[inline(always)]
    fn most_accessible(&self, mut squares: V) -> V {
        for digit in [2, 1, 0] {
            squares = prefer(squares, self.accessibility[digit]);
        }
        squares
    }

    #[inline(always)]
    fn lowest_ranked(&self, mut squares: V, ranking: &Ranking) -> V {
        for digit in &ranking.tables {
            squares = prefer(squares, digit.lookup(self.colour, self.positions).not());
        }
        squares
    }

    #[inline(always)]
    fn prefer_dead_ends(&self, squares: V) -> V {
        let [low, middle, high] = self.accessibility;
        prefer(squares, low.or(middle).or(high).not())
    }

    #[inline(always)]
    fn free_beyond(&self, squares: V) -> Planes<V> {
        // The knight's own square is marked only when it has left.
        let free = self.own_colour.free.without(Planes::square(self.positions));
        self.reach.only(squares).reach(1 - self.colour).and(free)
    }

    #[inline(always)]
    fn least_accessible_beyond(&self, mut squares: Planes<V>) -> Planes<V> {
        for digit in [2, 1, 0] {
            let lower = squares.without(self.own_colour.accessibility.0[digit]);
            squares = Planes::select(lower.fold().is_zero(), squares, lower);
        }
        squares
    }

    #[inline(always)]
    fn prefer_leading_to(&self, squares: V, targets: Planes<V>) -> V {
        prefer(squares, self.reach.and(targets.reach(self.colour)).fold())
    }

    #[inline(always)]
    fn go_to_first(self, squares: V, order: &MoveOrder) -> V {
        order.tables.lookup(self.colour, self.positions, squares)
    }

    #[inline(always)]
    fn go_to_random(self, squares: V) -> V {
        draw::moves_to(self.colour, self.positions, squares)
    }
}
