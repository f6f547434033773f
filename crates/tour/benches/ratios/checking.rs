//! `tour check` beside `seq`.

use crate::measure::{Target, against_seq, bytes_a_square, discard, scratch, tour};

pub fn run() {
    let grid = scratch("grid-2000.txt");
    discard(tour("solve 2000 --seed 1 -o").arg(&grid));
    println!("CPU time: tour / seq 16000000");
    let peak = against_seq(
        "2000x2000 grid",
        tour("check").arg(&grid),
        Target::AtMost(3.0),
    );
    bytes_a_square("2000x2000 grid, memory", peak, 4e6);
}
