//! `driver` must tally every tour of a job, and time them all with the timer that it is given.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use tour_api::{
    Algorithm, Batch, Board, Driver, Job, Microseconds, Moves, Outcome, Seed, Square, Stream,
    Streams, Tally, Timer,
};

use crate::witness::Witness;
use crate::{note, route_from};

/// Time passes only in tours, each of which takes this long.
const TOUR_TIME: u64 = 1009;

static CLOCK: AtomicU64 = AtomicU64::new(0);

/// Follows the judge's route for as long as its stream says.
struct StandIn;

impl Algorithm for StandIn {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        CLOCK.fetch_add(TOUR_TIME, Ordering::Relaxed);
        let is_ready = Square::all().all(|at| board.step(at) == (at == start).then_some(1));
        assert!(
            is_ready,
            "a tour was begun on a board that is not ready: call `board.begin(start)`"
        );
        let moves = stream.below(64);
        for square in route_from(start).skip(1).take(moves) {
            board.visit(square);
        }
        Moves(moves as u8)
    }
}

#[derive(Default)]
struct Stopwatch {
    started: Option<u64>,
    starts: u64,
}

impl Timer for Stopwatch {
    fn start(&mut self) {
        self.started = Some(CLOCK.load(Ordering::Relaxed));
        self.starts += 1;
    }

    fn stop(&mut self) -> Microseconds {
        Microseconds(
            self.started
                .map_or(0, |started| CLOCK.load(Ordering::Relaxed) - started),
        )
    }
}

pub(crate) fn check(driver: &dyn Driver) -> Result<(), String> {
    let streams = Streams {
        seed: Seed(5),
        family: 2,
    };
    for (tours, threads) in [(0..64, 1), (128..256, 2), (640..707, 1), (6400..46_400, 3)] {
        let about = format!("For the tours {tours:?} with `threads` = {threads},");
        let count = tours.end - tours.start;
        let mut job = Job::new(&StandIn, || Box::new(Witness::new()), tours, streams);
        job.threads = NonZeroUsize::new(threads).expect("no job has 0 threads");
        let mut timer = Stopwatch::default();
        CLOCK.store(0, Ordering::Relaxed);
        let got = driver.run(&job, &mut timer);
        let spent = CLOCK.load(Ordering::Relaxed);

        if let Some(fault) = difference(&got.tally, &expected(&job)) {
            return Err(format!("{about} {fault}"));
        }
        if !(count * TOUR_TIME..=spent).contains(&got.cpu.0) {
            return Err(format!(
                "{about} `cpu` is {}, but they took {spent} microseconds. The timer must surround \
                 the loop: `start` before the first tour, and `stop` after the last.",
                got.cpu.0
            ));
        }
        if timer.starts >= count {
            note(
                "remark",
                "Each tour is timed on its own, so the clock's cost is in the times.",
            );
        }
    }
    Ok(())
}

fn expected(job: &Job<'_>) -> Tally {
    let count = (job.tours.end - job.tours.start) as usize;
    let mut rounds = vec![[Outcome::default(); 64]; count.div_ceil(64)];
    let batch = Batch::new(job.tours.start, job.streams, job.kernel);
    StandIn.batch(batch, &mut Witness::new(), &mut rounds);
    let mut tally = Tally::default();
    tally.record(job.tours.start, &rounds.as_flattened()[..count]);
    tally
}

fn difference(got: &Tally, expected: &Tally) -> Option<String> {
    let wrong_start =
        Square::all().find(|&start| got.lengths_from(start) != expected.lengths_from(start));
    Some(if got.tours() != expected.tours() {
        format!("it counts {} tours, not {}.", got.tours(), expected.tours())
    } else if let Some(start) = wrong_start {
        format!(
            "the lengths from {start} are wrong. Tour i starts on square i % 64, with \
             `streams.of_tour(i)`, and is recorded under the number i."
        )
    } else if got.closed() != expected.closed() {
        format!(
            "it counts {} closed tours, not {}.",
            got.closed(),
            expected.closed()
        )
    } else if got != expected {
        "the longest tour has the wrong number. Give `Tally::record` the tour's own number."
            .to_owned()
    } else {
        return None;
    })
}
