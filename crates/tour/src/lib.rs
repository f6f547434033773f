//! The project's own driver, and the `tour` command for any choice of modules.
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

mod driver;

#[doc(hidden)]
pub use cli::Allocator;
pub use cli::{main, run};
pub use driver::driver;
