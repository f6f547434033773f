//! The check of `driver`: it must tally what the reference does, and time it with the given timer.

use std::num::NonZeroUsize;

use tour_api::{Driver, Job, Microseconds, Seed, Square, Streams, Tally, TieBreak, Timer};

use crate::scene::Scene;

/// Every reading of the [`FakeTimer`]. A prime, so that a sum of readings can be recognised.
const READING: u64 = 1_000_003;

#[derive(Default)]
struct FakeTimer {
    running: bool,
}

impl Timer for FakeTimer {
    fn start(&mut self) {
        self.running = true;
    }

    fn stop(&mut self) -> Microseconds {
        Microseconds(if self.running { READING } else { 0 })
    }
}

pub(crate) fn check(driver: &dyn Driver, scene: &Scene) -> Result<(), String> {
    let brute = reference::brute();
    let heuristic = reference::heuristic(TieBreak::MoveOrder).expect("the reference offers it");
    let jobs = [
        (&brute, 0..64, 1),
        (&heuristic, 128..256, 2),
        (&brute, 640..707, 1),
        (&brute, 6400..46_400, 3),
    ];
    for (algorithm, tours, threads) in jobs {
        scene.next_step();
        let about = format!("For the tours {tours:?} with `threads` = {threads},");
        let mut job =
            Job::new(&**algorithm, reference::board, tours, Streams { seed: Seed(5), family: 2 });
        job.threads = NonZeroUsize::new(threads).expect("no job has 0 threads");
        let got = driver.run(&job, &mut FakeTimer::default());
        let expected = reference::driver().run(&job, &mut FakeTimer::default());
        if let Some(fault) = difference(&got.tally, &expected.tally) {
            return Err(format!("{about} {fault}"));
        }
        if got.cpu.0 == 0 || got.cpu.0 % READING != 0 {
            return Err(format!(
                "{about} `cpu` is not what the timer read from `start` to `stop`."
            ));
        }
    }
    Ok(())
}

fn difference(got: &Tally, expected: &Tally) -> Option<String> {
    let wrong_start =
        Square::all().find(|&start| got.lengths_from(start) != expected.lengths_from(start));
    Some(if got.tours() != expected.tours() {
        format!("it counts {} tours, not {}.", got.tours(), expected.tours())
    } else if let Some(start) = wrong_start {
        format!(
            "the lengths from {start} are wrong. Tour i starts on square i % 64, with `streams.of_tour(i)`."
        )
    } else if got.closed() != expected.closed() {
        format!("it counts {} closed tours, not {}.", got.closed(), expected.closed())
    } else if got != expected {
        "the longest tour has the wrong number. Give `Tally::record` the tour's own number."
            .to_owned()
    } else {
        return None;
    })
}
