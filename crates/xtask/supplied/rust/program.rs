//! `tour [TOURS]` as the Rust hand-out has it: the experiment, and no options.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use tour_api::{Algorithm, Job, Longest, Modules, Seed, Square, Streams, TieBreak};

use crate::report::{self, Trial, USAGE};

/// Runs the process's command line.
pub fn main(modules: &Modules) -> ExitCode {
    match run(modules).map(|text| io::stdout().write_all(&text)) {
        Ok(Err(cause)) if cause.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the result: {cause}");
        }
        Ok(_) => return ExitCode::SUCCESS,
        Err(cause) => eprintln!("error: {cause}"),
    }
    ExitCode::from(2)
}

fn run(modules: &Modules) -> Result<Vec<u8>, String> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let tours = report::tours_asked(arguments.iter().map(|argument| argument.as_encoded_bytes()))
        .ok_or(USAGE)?;
    let heuristic = (modules.heuristic)(TieBreak::MoveOrder)
        .ok_or("the heuristic does not offer TieBreak::MoveOrder")?;
    let (first, first_tour) = measure(modules, "brute", &*(modules.brute)(), tours)?;
    let (second, second_tour) = measure(modules, "heuristic", &*heuristic, tours)?;

    let mut table = String::from_iter(
        modules
            .swapped
            .iter()
            .map(|swap| format!("Swapped module: {} = {}\n", swap.slot, swap.module)),
    );
    report::write(&[first, second], &mut table).map_err(|cause| cause.to_string())?;
    Ok([table.into_bytes(), first_tour, second_tour].concat())
}

/// Returns the figures, and the text that shows the longest tour.
fn measure(
    modules: &Modules,
    name: &'static str,
    algorithm: &dyn Algorithm,
    tours: u64,
) -> Result<(Trial, Vec<u8>), String> {
    let streams = Streams {
        seed: Seed(RandomState::new().hash_one(0)),
        family: 0,
    };
    let job = Job::new(algorithm, modules.board, 0..tours, streams);
    let measured = (modules.driver)().run(&job, &mut *(modules.timing)());
    let walked = measured.tally.tours();
    let Some(Longest { index, moves }) = measured.tally.longest().filter(|_| walked == tours)
    else {
        return Err(format!(
            "the driver counts {walked} of {tours} tours. Run `make check`."
        ));
    };

    // The tally keeps no path, so the tour is walked again. Only `stream` makes it the same one.
    let start = Square::start_of(index);
    let mut board = (modules.board)();
    let mut text =
        format!("\nLongest {name} tour: {} moves from {start}\n\n", moves.0).into_bytes();
    board.begin(start);
    if algorithm.tour(start, &mut *board, &mut streams.of_tour(index)) == moves {
        board.print(&mut text).map_err(|cause| cause.to_string())?;
    }
    let lengths = measured.tally.lengths();
    let microseconds = measured.cpu.0 as f64;
    Ok((
        Trial {
            name,
            lengths,
            microseconds,
        },
        text,
    ))
}
