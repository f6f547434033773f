//! The tours of `brute` or `heuristic`.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use tour_api::{Algorithm, Batch, Board, Kernel, Moves, Outcome, Seed, Square, Streams};

use crate::record::{CLEARED, UNFINISHED, UNORDERED};
use crate::witness::{Halted, Witness};
use crate::{argument, note, route_from};

/// Fixed, so that a verdict is the same on every run.
const STREAMS: Streams = Streams {
    seed: Seed(1848),
    family: 0,
};

/// A slow module is judged on fewer tours.
const ENOUGH_TIME: Duration = Duration::from_secs(4);

/// The rounds that are walked twice, and as a batch.
const COMPARED_ROUNDS: usize = 20;

pub(crate) fn walk(algorithm: &dyn Algorithm) -> Result<(), String> {
    let is_forced = argument(1) == "forced";
    let rounds = argument(2).parse().unwrap_or(0);
    let mut tours = BufWriter::new(File::create("tours").expect("the folder is ours"));
    let mut compared = Vec::new();
    for tour in 0..64 * rounds {
        let start = Square::start_of(tour);
        let mut board = Witness::new();
        // One path of each length, so that a cap on the length shows.
        board.forced = is_forced.then(|| route_from(start).take(start.number() + 1).collect());
        let moves = one_tour(algorithm, tour, &mut board);
        tours
            .write_all(&record(start, &board, moves))
            .expect("there is room");
        if tour < 128 || tour % 64 == 63 || moves.is_none() {
            tours.flush().expect("there is room");
        }
        let Some(moves) = moves else {
            std::process::exit(0)
        };
        if compared.len() < 64 * COMPARED_ROUNDS {
            compared.push((board, moves));
        }
        if tour % 64 == 63 && tour > 64 && has_taken_enough_time() {
            break;
        }
    }
    if rounds > 2 {
        compare(algorithm, &compared)
    } else {
        Ok(())
    }
}

/// `None` if the call does not return.
fn one_tour(algorithm: &dyn Algorithm, tour: u64, board: &mut Witness) -> Option<Moves> {
    let start = Square::start_of(tour);
    board.begin(start);
    let walk = AssertUnwindSafe(|| algorithm.tour(start, board, &mut STREAMS.of_tour(tour)));
    let ended = panic::catch_unwind(walk);
    if ended.as_ref().is_err_and(|cause| cause.is::<Halted>()) {
        note("halted", "");
    }
    ended.ok()
}

fn record(start: Square, board: &Witness, moves: Option<Moves>) -> Vec<u8> {
    let revisit = board.revisit.map_or(0, |square| square.number() as u8 + 1);
    let (ending, result) = moves.map_or((UNFINISHED, 0), |moves| (0, moves.0));
    let flags = ending | CLEARED | UNORDERED;
    let header = [
        start.number() as u8,
        flags,
        revisit,
        result,
        0,
        0,
        0,
        board.visits,
        0,
    ];
    let marked = (0..).zip(board.steps).filter(|&(_, step)| step != 0);
    header
        .into_iter()
        .chain(marked.flat_map(|(place, step)| [place, step]))
        .collect()
}

/// The grader answers for this process's clocks, but the times of files are real.
fn has_taken_enough_time() -> bool {
    let written = |name| fs::metadata(name).and_then(|file| file.modified()).ok();
    let taken = written("tours")
        .zip(written("notes"))
        .map(|(now, began)| now.duration_since(began));
    matches!(taken, Some(Ok(taken)) if taken > ENOUGH_TIME)
}

/// Walks the first tours again, one by one and then as a batch.
fn compare(algorithm: &dyn Algorithm, walked: &[(Witness, Moves)]) -> Result<(), String> {
    let mut expected = Vec::new();
    for (tour, (board, moves)) in (0..).zip(walked) {
        let mut again = Witness::new();
        if one_tour(algorithm, tour, &mut again).is_none() || again.steps != board.steps {
            note(
                "remark",
                "The same stream gave two different tours, so a seed cannot repeat them. To mend \
                 that, take all randomness from `stream` and keep nothing between tours.",
            );
            return Ok(());
        }
        let start = Square::start_of(tour);
        let end = Square::all().find(|end| board.steps[end.number()] == 64);
        expected.push(Outcome::new(start, end.unwrap_or(start), *moves));
    }
    let describe = |outcome: &Outcome| {
        format!(
            "{} moves{}",
            outcome.moves(),
            if outcome.is_closed() { ", closed" } else { "" }
        )
    };
    for kernel in Kernel::available() {
        // The batch begins at the second round, to catch one that ignores `first`.
        let mut rounds = vec![[Outcome::default(); 64]; expected.len() / 64 - 1];
        algorithm.batch(
            Batch::new(64, STREAMS, kernel),
            &mut Witness::new(),
            &mut rounds,
        );
        let mut pairs = (64..).zip(rounds.as_flattened().iter().zip(&expected[64..]));
        if let Some((tour, (got, expected))) = pairs.find(|(_, (got, expected))| got != expected) {
            let kernel = kernel.name();
            let got = describe(got);
            let expected = describe(expected);
            return Err(format!(
                "For tour {tour}, `batch` ({kernel}) gives {got}, but `tour` gives {expected}."
            ));
        }
    }
    Ok(())
}
