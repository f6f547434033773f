//! Times some work and a nap, to show that the clock counts only the work.

use std::hint::black_box;
use std::thread::sleep;
use std::time::Duration;

fn main() {
    let mut timer = timing::timing();

    timer.start();
    black_box((0..50_000_000_u64).map(black_box).sum::<u64>());
    println!(
        "Adding 50 million numbers: {:>7} microseconds of CPU time",
        timer.stop().0
    );

    timer.start();
    sleep(Duration::from_millis(200));
    println!(
        "Sleeping for 0.2 seconds:  {:>7} microseconds of CPU time",
        timer.stop().0
    );
}
