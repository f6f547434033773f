//! The commands. Help, the manual page and completions all come from these definitions.

use std::ffi::OsString;
use std::io::Write;

use ::experiment::lenient;
use clap::error::ErrorKind;
use clap::{ArgAction, Command, CommandFactory, FromArgMatches, Parser, Subcommand};
use tour_api::Modules;

use crate::manual;
use crate::subcommands::{
    assignment, backtrack, book, check, count, experiment, grade, puzzle, replay, session, show,
    solve,
};
use commands::Error;

/// Knight's tours: a classroom experiment, and tools for any board.
///
/// Without a command, tour runs the experiment, which compares a random walk with the accessibility
/// heuristic. Each algorithm walks TOURS tours of the 8x8 board, starting on each square in turn.
/// The table shows how many tours had each length, from 0 to 63 moves, and how long they took. The
/// same seed and TOURS always give the same tours. With --rule and --size, the experiment compares
/// other rules, on other boards.
#[derive(Parser)]
#[command(
    name = "tour",
    version,
    disable_version_flag = true,
    args_conflicts_with_subcommands = true,
    max_term_width = 100
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Task>,

    #[command(flatten)]
    experiment: experiment::Options,

    /// Print the version.
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: (),

    /// Prints the manual page or a shell's completions, for `make install`.
    #[arg(long, hide = true, exclusive = true)]
    generate: Option<manual::Document>,

    /// Answers the calls of the Python module.
    #[arg(long, hide = true, exclusive = true)]
    serve_python: bool,
}

#[derive(Subcommand)]
enum Task {
    Replay(replay::Options),
    Session(session::Options),
    Backtrack(backtrack::Options),
    Solve(solve::Options),
    Check(check::Options),
    Show(show::Options),
    Count(count::Options),
    Puzzle(puzzle::Options),
    Book(book::Options),
    Grade(grade::Options),
    Assignment(assignment::Options),
}

impl Cli {
    pub(crate) fn run(self, modules: &Modules, out: &mut dyn Write) -> Result<(), Error> {
        if let Some(document) = self.generate {
            return Ok(document.write(command(), out)?);
        }
        if self.serve_python {
            return Ok(python::serve(modules)?);
        }
        match self.command {
            None => self.experiment.run(modules, out),
            Some(Task::Replay(options)) => options.run(modules, out),
            Some(Task::Session(options)) => options.run(out),
            Some(Task::Backtrack(options)) => options.run(out),
            Some(Task::Solve(options)) => options.run(out),
            Some(Task::Check(options)) => options.run(out),
            Some(Task::Show(options)) => options.run(out),
            Some(Task::Count(options)) => options.run(out),
            Some(Task::Puzzle(options)) => options.run(out),
            Some(Task::Book(options)) => options.run(out),
            Some(Task::Grade(options)) => options.run(&grader::SHIPPED, out),
            Some(Task::Assignment(options)) => options.run(out),
        }
    }
}

/// The part of tour that a hand-out carries.
#[derive(Parser)]
#[command(name = "tour", version)]
pub(crate) enum GraderCli {
    Grade(grade::Options),
}

impl GraderCli {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        let Self::Grade(options) = self;
        // The other assignments have hidden cases, which must not be in a student's copy.
        options.run(&[grader::MODULES], out)
    }
}

/// The end of `tour -h`, which leaves the experiment's options out so as to fit one screen.
const WHERE_TO_GO_ON: &str =
    "Without a command it runs the experiment. Try tour 64, or see tour --help";

fn command() -> Command {
    lenient(Cli::command())
        .mut_args(|arg| arg.hide_short_help(true))
        .after_help(WHERE_TO_GO_ON)
        .after_long_help("Each command has a help of its own, such as: tour solve --help")
        .mut_subcommands(lenient)
}

pub(crate) fn parse(args: Vec<OsString>) -> Result<Cli, clap::Error> {
    let first = args
        .get(1)
        .and_then(|first| first.to_str())
        .unwrap_or_default();
    let mut command = command();
    if first.starts_with(char::is_alphabetic)
        && command.find_subcommand(first).is_none()
        && first != "help"
    {
        // A word is meant as a command. With TOURS out of the way, clap suggests the nearest one.
        Command::new("tour")
            .subcommands(command.get_subcommands().cloned())
            .try_get_matches_from(&args)?;
    }
    let matches = command.try_get_matches_from_mut(&args).map_err(|error| {
        match args
            .iter()
            .skip(1)
            .position(|word| command.find_subcommand(word).is_some())
        {
            // Clap would take the command for TOURS, and blame what follows it.
            Some(late @ 1..) if error.use_stderr() && first != "help" => {
                let name = args[1 + late].display();
                let cause = format!(
                    "'{first}' cannot be used before the command '{name}'; put the command first"
                );
                command.error(ErrorKind::ArgumentConflict, cause)
            }
            _ => error,
        }
    })?;
    Cli::from_arg_matches(&matches)
}
