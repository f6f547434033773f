//! The pruned search beside the textbook's.

use crate::measure::{REPEATS, Target, against_seq, discard, median, report, tour};

pub fn run() {
    let seconds = |args| discard(&mut tour(args)).cpu_seconds;
    let ratio =
        median((0..REPEATS).map(|_| seconds("backtrack --recursive") / seconds("backtrack")));
    report(
        "8x8, CPU time: recursive / pruned",
        ratio,
        "x",
        Target::None,
        "",
    );
    println!("CPU time: tour / seq 16000000");
    for side in [20, 100] {
        against_seq(
            &format!("{side}x{side}"),
            &mut tour(&format!("backtrack {side}")),
            Target::None,
        );
    }
}
