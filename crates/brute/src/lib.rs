//! The random walk: any free square in reach, each equally likely.
//!
//! The whole algorithm is `Brute::choose`. The crate `simd` calls it until the knight is stuck:
//! with one knight for a single tour, and with a vector register full of knights for a batch.
//!
//! ```
//! use tour_api::{Moves, Seed, Square, Streams};
//!
//! let corner = Square::new(0);
//! let mut board = reference::board();
//! let mut stream = Streams { seed: Seed(7), family: 0 }.of_tour(0);
//! board.begin(corner);
//! let moves = brute::brute().tour(corner, &mut *board, &mut stream);
//! // No knight can be trapped in fewer than three moves.
//! assert!(moves >= Moves(3));
//! ```

use simd::{Lanes, Rule};
use tour_api::Algorithm;

/// Fills the `brute` slot.
pub fn brute() -> Box<dyn Algorithm> {
    simd::algorithm(Brute)
}

struct Brute;

impl Rule for Brute {
    #[inline(always)]
    fn choose<K: Lanes>(&self, knight: K) -> K::Move {
        let free = knight.free_in_reach();
        knight.go_to_random(free)
    }
}
