//! The project's own driver, and the `tour` command for any choice of modules.
//!
//! With the feature `toolkit`, which is on by default, the command is the whole program. Without it,
//! the command is that of [`course`].
//!
//! ```
//! let modules = tour_api::Modules {
//!     board: board::board,
//!     timing: timing::timing,
//!     brute: reference::brute,
//!     heuristic: heuristic::heuristic,
//!     driver: tour::driver,
//!     swapped: &[],
//! };
//! let mut csv = Vec::new();
//! assert_eq!(tour::run(&modules, ["tour", "64", "--format", "csv"], &mut csv), 0);
//! assert!(csv.starts_with(b"moves,brute,heuristic\n"));
//! ```

pub mod course;
mod driver;

#[cfg(not(feature = "toolkit"))]
#[doc(hidden)]
pub use std::alloc::System as Allocator;

#[cfg(feature = "toolkit")]
#[doc(hidden)]
pub use cli::Allocator;
#[cfg(feature = "toolkit")]
pub use cli::{main, run};
#[cfg(not(feature = "toolkit"))]
pub use course::{main, run};
pub use driver::driver;
