//! The `tour` command, for any choice of modules, and the project's own driver.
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

mod backtracking;
mod check;
mod cli;
mod conditions;
mod count;
mod driver;
mod experiment;
mod failure;
mod input;
mod interrupt;
mod manual;
mod output;
mod progress;
mod reading;
mod session;
mod show;
mod solve;
mod time_limit;
mod values;
mod writing;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use tour_api::Modules;

pub use driver::driver;
use failure::Failure;

/// Runs the process's command line.
pub fn main(modules: &Modules) -> ExitCode {
    interrupt::catch();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    ExitCode::from(run(modules, std::env::args_os(), &mut out))
}

/// Runs a command line, the program's name first, and returns its exit status. Results go to `out`,
/// messages to standard error.
pub fn run(
    modules: &Modules,
    args: impl IntoIterator<Item = impl Into<OsString>>,
    out: &mut dyn Write,
) -> u8 {
    let done = match cli::parse(args.into_iter().map(Into::into).collect()) {
        Ok(cli) => cli.run(modules, out),
        Err(help_or_mistake) => {
            // Nobody is left to tell if this cannot be printed.
            let _ = help_or_mistake.print();
            return if help_or_mistake.use_stderr() { 2 } else { 0 };
        }
    };
    let flushed = out.flush().map_err(Failure::from);
    flushed.and(done).map_or_else(Failure::report, |()| 0)
}
