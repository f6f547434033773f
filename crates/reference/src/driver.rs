//! The driver as one loop on one thread.

use tour_api::{Driver, Job, Measurement, Outcome, Square, Tally, Timer};

/// Fills the `driver` slot.
pub fn driver() -> Box<dyn Driver> {
    Box::new(PlainDriver)
}

struct PlainDriver;

impl Driver for PlainDriver {
    fn run(&self, job: &Job<'_>, timer: &mut dyn Timer) -> Measurement {
        let mut board = (job.new_board)();
        let mut tally = Tally::default();
        timer.start();
        for tour in job.tours.clone() {
            let start = Square::start_of(tour);
            board.begin(start);
            let moves = job
                .algorithm
                .tour(start, &mut *board, &mut job.streams.of_tour(tour));
            let end = Square::all().max_by_key(|&square| board.step(square));
            tally.record(tour, &[Outcome::new(start, end.unwrap_or(start), moves)]);
        }
        Measurement {
            cpu: timer.stop(),
            tally,
        }
    }
}
