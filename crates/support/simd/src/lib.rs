//! Helpers that let `brute` and `heuristic` walk one knight in each byte of a vector register.
//!
//! A kernel is written once, in safe code, over the [`Vector`] trait; [`run`] compiles it for every
//! instruction set and picks one at run time.
//!
//! ```
//! use simd::{Vector, VectorTask};
//! use tour_api::Kernel;
//!
//! struct Double<'a>(&'a mut [u8; 128]);
//!
//! impl VectorTask for Double<'_> {
//!     #[inline(always)]
//!     fn run<V: Vector>(self) {
//!         for bytes in self.0.chunks_mut(V::LANES) {
//!             V::load(bytes).add(V::load(bytes)).store(bytes);
//!         }
//!     }
//! }
//!
//! let mut bytes = [21; 128];
//! if simd::run(Kernel::widest(), Double(&mut bytes)) {
//!     assert_eq!(bytes, [42; 128]);
//! }
//! ```
//!
//! Everything that a task calls must be `#[inline(always)]`: only code inlined into [`run`] is
//! compiled with the chosen instructions. For the same reason kernels use loops, not closures.

// Any other processor, WebAssembly among them, has no kernel.
#![cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(unused))]

mod arch;
mod draw;
mod knights;
mod landings;
mod layout;
mod philox;
mod twin;
mod vector;

pub use arch::{VectorTask, run, take_last_kernel};
pub use draw::draw;
pub use knights::{Knights, Planes, Reach};
pub use landings::{INITIAL_ACCESS, landings};
pub use layout::{DARK, LIGHT, square_at};
pub use philox::LaneStreams;
pub use twin::Twin;
pub use vector::{MOST_LANES, Vector};

/// An array computed at compile time, where closures cannot be called: `table!(0; 8, |i| i * i)`.
#[macro_export]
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
