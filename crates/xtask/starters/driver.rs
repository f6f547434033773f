//! The loop that runs and times the tours of one algorithm.
//!
//! Author: your name, course and section

use tour_api::{Driver, Job, Measurement, Timer};

/// Fills the `driver` slot. The program looks for a function of this name.
pub fn driver() -> Box<dyn Driver> {
    Box::new(MyDriver)
}

struct MyDriver;

impl Driver for MyDriver {
    /// Walk each of the job's tours, count them in a `Tally`, and time them all together.
    #[allow(unused_variables)] // Delete this line when you are done.
    fn run(&self, job: &Job<'_>, timer: &mut dyn Timer) -> Measurement {
        // Your code goes here. You will want:
        //
        //   job.tours.clone()               the tours' numbers
        //   (job.new_board)()               a board, which `begin` prepares for a tour
        //   Square::start_of(number)        the square on which a tour starts
        //   job.streams.of_tour(number)     its random numbers
        //   job.algorithm.tour(...)         walks it
        //   Outcome::new(...)               what is kept of it, for `Tally::record`
        //   timer.start(), timer.stop()     the CPU time in between
        Measurement::default()
    }
}
