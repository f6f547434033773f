//! The command line. It parses arguments into a request, has `commands` run it, and prints the result.

mod arguments;
mod manual;
mod output;

/// One file for each command.
mod subcommands {
    pub(crate) mod assignment;
    pub(crate) mod backtrack;
    pub(crate) mod book;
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

/// Files, signals and the terminal: what any program needs.
mod plumbing {
    pub(crate) mod allocator;
    pub(crate) mod deadline;
    pub(crate) mod interrupt;
    pub(crate) mod status;
    pub(crate) mod target_file;
    pub(crate) mod terminal;
}

use std::ffi::OsString;
use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use tour_api::Modules;

pub use plumbing::allocator::Allocator;
use plumbing::{deadline, interrupt, status, terminal};

/// Runs the process's command line.
pub fn main(modules: &Modules) -> ExitCode {
    as_process(|out| run(modules, std::env::args_os(), out))
}

/// Runs the process's command line, which can only be that of `tour grade`.
pub fn grader_main() -> ExitCode {
    as_process(|out| {
        obey(
            arguments::GraderCli::try_parse(),
            out,
            arguments::GraderCli::run,
        )
    })
}

/// Runs a command line, the program's name first, and returns its exit status. Results go to `out`,
/// messages to standard error.
pub fn run(
    modules: &Modules,
    args: impl IntoIterator<Item = impl Into<OsString>>,
    out: &mut dyn Write,
) -> u8 {
    let parsed = arguments::parse(args.into_iter().map(Into::into).collect());
    obey(parsed, out, |cli, out| cli.run(modules, out))
}

fn as_process(work: impl FnOnce(&mut dyn Write) -> u8) -> ExitCode {
    interrupt::catch();
    let code = work(&mut BufWriter::with_capacity(
        1 << 16,
        terminal::Screen::new(),
    ));
    if interrupt::go_on().is_break() {
        interrupt::die();
    }
    ExitCode::from(code)
}

/// Returns the exit status.
fn obey<Parsed>(
    parsed: Result<Parsed, clap::Error>,
    out: &mut dyn Write,
    work: impl FnOnce(Parsed, &mut dyn Write) -> Result<(), commands::Error>,
) -> u8 {
    let done = match parsed {
        Ok(parsed) => work(parsed, out),
        Err(help_or_mistake) => {
            // Nobody is left to tell if this cannot be printed.
            let _ = help_or_mistake.print();
            return if help_or_mistake.use_stderr() { 2 } else { 0 };
        }
    };
    deadline::release();
    terminal::wipe();
    status::conclude(out.flush(), done).map_or_else(status::report, |()| 0)
}
