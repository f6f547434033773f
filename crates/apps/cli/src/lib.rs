//! The command line.
//!
//! A run reads as one line: `arguments` → a command's validated options → a library call → a result
//! value → a writer.

mod arguments;
mod diagram;
mod manual;

/// One file for each command.
mod commands {
    pub(crate) mod backtrack;
    pub(crate) mod check;
    pub(crate) mod count;
    pub(crate) mod experiment;
    pub(crate) mod grade;
    pub(crate) mod puzzle;
    pub(crate) mod replay;
    pub(crate) mod session;
    pub(crate) mod show;
    pub(crate) mod solve;
}

/// The options that several commands share.
mod options {
    pub(crate) mod board;
    pub(crate) mod ends;
    pub(crate) mod lengths;
    pub(crate) mod question;
    pub(crate) mod sizes;
    pub(crate) mod time_limit;
    pub(crate) mod tour_format;
    pub(crate) mod tour_source;
    pub(crate) mod values;
}

/// Files, signals and the terminal: what any program needs.
mod plumbing {
    pub(crate) mod allocator;
    pub(crate) mod failure;
    pub(crate) mod free_memory;
    pub(crate) mod interrupt;
    pub(crate) mod progress;
    pub(crate) mod source;
    pub(crate) mod target_file;
}

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use tour_api::Modules;

pub use plumbing::allocator::Allocator;
use plumbing::failure::{self, Failure};
use plumbing::interrupt;

/// Runs the process's command line.
pub fn main(modules: &Modules) -> ExitCode {
    interrupt::catch();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let status = run(modules, std::env::args_os(), &mut out);
    if interrupt::go_on().is_break() {
        interrupt::die();
    }
    ExitCode::from(status)
}

/// Runs a command line, the program's name first, and returns its exit status. Results go to `out`,
/// messages to standard error.
pub fn run(
    modules: &Modules,
    args: impl IntoIterator<Item = impl Into<OsString>>,
    out: &mut dyn Write,
) -> u8 {
    let done = match arguments::parse(args.into_iter().map(Into::into).collect()) {
        Ok(cli) => cli.run(modules, out),
        Err(help_or_mistake) => {
            // Nobody is left to tell if this cannot be printed.
            let _ = help_or_mistake.print();
            return if help_or_mistake.use_stderr() { 2 } else { 0 };
        }
    };
    failure::conclude(out.flush(), done).map_or_else(Failure::report, |()| 0)
}
