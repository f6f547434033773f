//! The two traits in which an algorithm is written.

use crate::{MoveOrder, Ranking};

/// A way of choosing the knight's next move.
pub trait Rule {
    /// Narrows down the free squares in reach, and goes to one of those that are left.
    ///
    /// Mark it `#[inline(always)]`, and likewise any function that it calls: only inlined code is
    /// compiled with the vector instructions.
    fn choose<K: Lanes>(&self, knight: K) -> K::Move;
}

/// One or many knights that are about to move, each in a *lane* with a board of its own.
///
/// Every method acts on all lanes alike, so read them as if there were one knight. The sets of
/// squares cannot be looked into, because an `if` could not go both ways at once. No method that
/// narrows a set ever leaves it empty.
pub trait Lanes {
    /// Free squares that are one move away.
    type Squares: Copy;
    /// Free squares that are two moves away.
    type Beyond: Copy;
    /// The move that was chosen.
    type Move;

    /// Every square that the knight can go to.
    fn free_in_reach(&self) -> Self::Squares;

    /// Those of the squares that have the lowest accessibility.
    fn least_accessible(&self, squares: Self::Squares) -> Self::Squares;

    /// Those of the squares that have the highest accessibility.
    fn most_accessible(&self, squares: Self::Squares) -> Self::Squares;

    /// Those of the squares that have the lowest rank.
    fn lowest_ranked(&self, squares: Self::Squares, ranking: &Ranking) -> Self::Squares;

    /// Those of the squares from which no move leads on, or all of them if there is none.
    fn prefer_dead_ends(&self, squares: Self::Squares) -> Self::Squares;

    /// The free squares that are a move from any of these.
    fn free_beyond(&self, squares: Self::Squares) -> Self::Beyond;

    /// Those of the squares two moves away that have the lowest accessibility.
    fn least_accessible_beyond(&self, squares: Self::Beyond) -> Self::Beyond;

    /// Those of the squares that are a move from a target, or all of them if there is none.
    fn prefer_leading_to(&self, squares: Self::Squares, targets: Self::Beyond) -> Self::Squares;

    /// Goes to the square whose move comes first in the order.
    fn go_to_first(self, squares: Self::Squares, order: &MoveOrder) -> Self::Move;

    /// Goes to one of the squares, each equally likely. It is the one that
    /// [`Stream::choose`](tour_api::Stream::choose) draws from their list, by rising move number.
    fn go_to_random(self, squares: Self::Squares) -> Self::Move;
}
