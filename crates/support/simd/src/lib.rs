//! Runs one choice of move on many knights at once, one in each byte of a vector register.
//!
//! An algorithm is a [`Rule`]: a function that chooses the next move, written over the trait
//! [`Lanes`]. This one always goes where it has the most room:
//!
//! ```
//! use simd::{Lanes, MoveOrder, Rule};
//! use tour_api::{Batch, Kernel, Moves, Outcome, Seed, Streams};
//!
//! struct MostRoom;
//!
//! impl Rule for MostRoom {
//!     #[inline(always)]
//!     fn choose<K: Lanes>(&self, knight: K) -> K::Move {
//!         let roomiest = knight.most_accessible(knight.free_in_reach());
//!         knight.go_to_first(roomiest, &MoveOrder::RISING)
//!     }
//! }
//!
//! let batch = Batch::new(0, Streams { seed: Seed(7), family: 0 }, Kernel::widest());
//! let mut outcomes = [Outcome::default(); 64];
//! simd::walk_batch(&MostRoom, batch, None, &mut outcomes);
//! assert!(outcomes.iter().all(|tour| tour.moves() < Moves::FULL));
//! ```
//!
//! The compiler makes a copy of `choose` for each implementation of `Lanes`:
//!
//! | Module | Its lanes | Used for |
//! |---|---|---|
//! | `single` | One knight, on the `board` module or on bitboards. | One tour; the scalar kernel. |
//! | `vector` | As many knights as a register has bytes. | The other kernels. |
//! | `needs` | No knight. It notes which operations the rule calls. | Leaving out the rest. |

mod algorithm;
mod bitboard;
mod lanes;
mod move_order;
mod needs;
mod ranking;
mod single;
#[cfg(test)]
mod tests;
// Any other processor has only the scalar kernel.
#[cfg_attr(
    not(any(
        target_arch = "x86_64",
        target_arch = "aarch64",
        target_feature = "simd128"
    )),
    allow(unused)
)]
mod vector;

pub use algorithm::{algorithm, walk_batch};
pub use lanes::{Lanes, Rule};
pub use move_order::MoveOrder;
pub use ranking::Ranking;

/// An array computed at compile time, where closures cannot be called: `table!(0; 8, |i| i * i)`.
macro_rules! table {
    ($blank:expr; $length:expr, |$index:ident| $entry:expr) => {{
        let mut table = [$blank; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}
use table;
