//! `tour [TOURS]` as the hand-out has it: the experiment's table, and no options.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::ops::ControlFlow;

use experiment::{DEFAULT_TOURS, MOST_TOURS, Name, Settings, table};
use tour_api::{Modules, Seed};

/// Runs the process's command line, and returns its exit status.
pub fn main(modules: &Modules) -> u8 {
    run(modules).map_or_else(
        |cause| {
            eprintln!("error: {cause}");
            2
        },
        |()| 0,
    )
}

fn run(modules: &Modules) -> Result<(), String> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let asked = match &arguments[..] {
        [] => Some(DEFAULT_TOURS),
        [tours] => geometry::parse_count(&tours.to_string_lossy()).ok(),
        _ => None,
    };
    let asked = asked.filter(|tours| (1..=MOST_TOURS).contains(tours));
    let asked = asked.ok_or("expected the number of tours for each algorithm, as in: tour 64")?;
    let tours = asked.next_multiple_of(64);
    if tours != asked {
        eprintln!(
            "Note: {asked} is rounded up to {tours}, so that every square starts as many tours."
        );
    }
    // It walks one tour at a time, so that the times can stand beside a student's.
    let settings = Settings { tours, ..Settings::new(Seed(RandomState::new().hash_one(0))) };
    let names = [Name::Brute, Name::Heuristic].map(Into::into);
    let results = experiment::run(modules, settings, &names, &mut |_| ControlFlow::Continue(()))
        .map_err(|fault| format!("{fault}. Run `make check` to see why."))?;
    let mut out = BufWriter::new(io::stdout());
    match table::write(&results, &mut out).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the result: {cause}"))
        }
        _ => Ok(()),
    }
}
