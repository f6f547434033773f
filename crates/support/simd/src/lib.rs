//! Walks many tours of the chessboard by a [`Rule`], one knight in each byte of a vector register.
//!
//! ```
//! use simd::{Criterion, Ending, Rule};
//! use tour_api::{Batch, Kernel, Moves, Outcome, Seed, Streams};
//!
//! let rule = Rule { criteria: vec![Criterion::LOW_ACCESS], ending: Ending::MOVE_ORDER };
//! let batch = Batch::new(0, Streams { seed: Seed(7), family: 0 }, Kernel::widest());
//! let mut outcomes = [Outcome::default(); 64];
//! rule.walk(batch, None, &mut outcomes);
//! assert_eq!(outcomes.iter().filter(|tour| tour.moves() == Moves::FULL).count(), 63);
//! ```
//!
//! The kernel is written once, in safe code, over the `Vector` trait. `arch` compiles it for every
//! instruction set and picks one at run time; without any, `scalar` walks one tour at a time.
//!
//! Everything that the kernel calls must be `#[inline(always)]`: only inlined code is compiled with the
//! chosen instructions. For the same reason it uses loops, not closures.

// Any other processor has only the scalar kernel.
#![cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")),
    allow(unused)
)]

mod arch;
mod bitboard;
mod draw;
mod knights;
mod lanes;
mod layout;
mod look_ahead;
mod philox;
mod rule;
mod scalar;
mod side;
mod twin;
mod vector;
mod walkers;

pub use arch::take_last_kernel;
pub use rule::{Criterion, Ending, Rule};
use twin::Twin;
use vector::{MOST_LANES, Vector};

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
