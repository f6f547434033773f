//! The program that `make course` builds: the experiment alone.
//!
//! It reads the arguments, has each algorithm walk its tours, and writes the report. The parts are in
//! `../experiment`, where the whole program finds them too.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use clap::error::ErrorKind::UnknownArgument;
use clap::{CommandFactory, FromArgMatches, Parser};
use experiment::{
    Arguments, ByModules, Engine, Format, Name, Results, Running, STEADY_TIME, report,
};
use numbers::Grouped;
use tour_api::Modules;

const BAD_USAGE: u8 = 2;
const GAVE_UP: u8 = 3;

const LEFT_OUT: &str = "This program was built by `make course`, and has only the experiment. \
                        Plain `make` builds the other commands and options.";

/// Compares a random walk with the accessibility heuristic.
///
/// Each algorithm walks TOURS tours of the 8x8 board, the start squares taking turns. It prints how
/// many tours had each length, from 0 to 63 moves, and the time that they took.
#[derive(Parser)]
#[command(name = "tour", version, max_term_width = 100, after_help = LEFT_OUT)]
struct CommandLine {
    #[command(flatten)]
    arguments: Arguments,

    /// How to write the results.
    #[arg(long, default_value = "table")]
    format: Format,
}

/// Runs the process's command line.
pub fn main(modules: &Modules) -> ExitCode {
    ExitCode::from(run(
        modules,
        std::env::args_os(),
        &mut BufWriter::new(io::stdout()),
    ))
}

/// Runs a command line, the program's name first, and returns its exit status. Results go to `out`,
/// messages to standard error.
pub fn run(
    modules: &Modules,
    args: impl IntoIterator<Item = impl Into<OsString>>,
    out: &mut dyn Write,
) -> u8 {
    let args: Vec<_> = args.into_iter().map(Into::into).collect();
    let matches = experiment::lenient(CommandLine::command()).try_get_matches_from(&args);
    match matches.and_then(|matches| CommandLine::from_arg_matches(&matches)) {
        Ok(command_line) => obey(&command_line, modules, out).unwrap_or_else(|error| {
            tell(&format!("error: {error}"));
            BAD_USAGE
        }),
        Err(help_or_mistake) => explain(&help_or_mistake, &args),
    }
}

/// Returns the exit status.
fn obey(
    CommandLine { arguments, format }: &CommandLine,
    modules: &Modules,
    out: &mut dyn Write,
) -> Result<u8, Box<dyn Error>> {
    let results = compare(arguments, modules)?;
    if arguments.seed.is_none() && *format == Format::Csv {
        tell(&format!("Seed {}.", results.settings.seed.0));
    }
    // A reader such as `head` may leave when it has had enough.
    if let Err(cause) = report::write(&results, *format, out).and_then(|()| out.flush())
        && cause.kind() != ErrorKind::BrokenPipe
    {
        return Err(format!("cannot write the result: {cause}").into());
    }
    if let Some(reason) = results.reason_for_giving_up("TOURS") {
        tell(&format!("Gave up: {reason}"));
        return Ok(GAVE_UP);
    }
    Ok(0)
}

/// The experiment.
fn compare(arguments: &Arguments, modules: &Modules) -> Result<Results, Box<dyn Error>> {
    let mut settings = arguments
        .settings()
        .map_err(|cause| format!("--kernel: {cause}"))?;
    settings.least_time = STEADY_TIME;
    if let Some(asked) = arguments
        .tours
        .filter(|asked| asked.get() != settings.tours)
    {
        tell(&format!(
            "Note: {} is rounded up to {}, so that every square starts as many tours.",
            Grouped(asked.get()),
            Grouped(settings.tours)
        ));
    }

    let names = if arguments.algorithms.is_empty() {
        &Name::USUAL
    } else {
        &arguments.algorithms[..]
    };
    let mut engines: Vec<Box<dyn Engine>> = Vec::new();
    for (index, &name) in names.iter().enumerate() {
        if names[..index].contains(&name) {
            return Err(format!("--algorithms: {name} is named twice").into());
        }
        engines.push(Box::new(ByModules::new(name, modules, settings)?));
    }

    let mut running = Running::new(settings, engines)?;
    running.walk_to(settings.tours, &mut |_| ControlFlow::Continue(()))?;
    Ok(Results {
        swapped: modules.swapped,
        ..running.results()?
    })
}

/// Prints the help, or what is wrong with the command line, and returns the exit status.
fn explain(help_or_mistake: &clap::Error, args: &[OsString]) -> u8 {
    // Clap would take a command of the toolkit, such as `solve`, for a bad number of tours.
    let first = args
        .get(1)
        .map(|first| first.to_string_lossy())
        .unwrap_or_default();
    if first.starts_with(char::is_alphabetic) {
        tell(&format!(
            "error: there is no command '{first}'\n\n{LEFT_OUT}"
        ));
        return BAD_USAGE;
    }
    // Nobody is left to tell if this cannot be printed.
    let _ = help_or_mistake.print();
    if help_or_mistake.kind() == UnknownArgument {
        tell(&format!("\n{LEFT_OUT}"));
    }
    if help_or_mistake.use_stderr() {
        BAD_USAGE
    } else {
        0
    }
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
