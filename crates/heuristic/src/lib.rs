//! The accessibility rule: go to the free square that is hardest to reach.
//!
//! The whole algorithm is `Heuristic::choose`; the other two rules break its ties in other ways.
//! The crate `simd` calls `choose` until the knight is stuck: with one knight for a single tour,
//! and with a vector register full of knights for a batch.
//!
//! ```
//! use tour_api::{Moves, Seed, Square, Streams, TieBreak};
//!
//! let corner = Square::new(0);
//! let mut board = reference::board();
//! let mut stream = Streams { seed: Seed(7), family: 0 }.of_tour(0);
//! board.begin(corner);
//! let heuristic = heuristic::heuristic(TieBreak::MoveOrder).unwrap();
//! assert_eq!(heuristic.tour(corner, &mut *board, &mut stream), Moves::FULL);
//! ```

use simd::{Lanes, MoveOrder, Rule};
use tour_api::{Algorithm, TieBreak};

/// Fills the `heuristic` slot.
pub fn heuristic(tie_break: TieBreak) -> Option<Box<dyn Algorithm>> {
    match tie_break {
        TieBreak::MoveOrder => Some(simd::algorithm(Heuristic)),
        TieBreak::LookAhead => Some(simd::algorithm(LookAhead)),
        TieBreak::Random => Some(simd::algorithm(RandomTies)),
        _ => None,
    }
}

/// `heuristic`: a tie goes to the lowest move number.
struct Heuristic;

impl Rule for Heuristic {
    #[inline(always)]
    fn choose<K: Lanes>(&self, knight: K) -> K::Move {
        let free = knight.free_in_reach();
        let tied = knight.least_accessible(free);
        knight.go_to_first(tied, &MoveOrder::RISING)
    }
}

/// `look-ahead`: a tie goes to the square from which the next move reaches the lowest accessibility.
struct LookAhead;

impl Rule for LookAhead {
    #[inline(always)]
    fn choose<K: Lanes>(&self, knight: K) -> K::Move {
        let free = knight.free_in_reach();
        let tied = knight.least_accessible(free);
        let beyond = knight.free_beyond(tied);
        let hardest_beyond = knight.least_accessible_beyond(beyond);
        let still_tied = knight.prefer_leading_to(tied, hardest_beyond);
        knight.go_to_first(still_tied, &MoveOrder::RISING)
    }
}

/// `random-ties`: a tie is settled at random.
struct RandomTies;

impl Rule for RandomTies {
    #[inline(always)]
    fn choose<K: Lanes>(&self, knight: K) -> K::Move {
        let free = knight.free_in_reach();
        let tied = knight.least_accessible(free);
        knight.go_to_random(tied)
    }
}
