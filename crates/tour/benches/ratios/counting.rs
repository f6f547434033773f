//! `tour count` beside `seq`, and beside a general counter of subgraphs.

use crate::measure::{Target, against_seq, capture, tour};
use crate::peers;

pub fn run() {
    println!("CPU time: tour / seq 16000000");
    for (board, most) in [("6x10", 6.0), ("7x8", 200.0)] {
        against_seq(
            &format!("{board} closed"),
            &mut tour(&format!("count {board} --closed")),
            Target::AtMost(most),
        );
    }
    println!("CPU time: graphillion / tour");
    for (rows, cols) in [("5", "10"), ("6", "6")] {
        let ours = || tour(&format!("count {rows}x{cols} --closed"));
        let theirs = peers::against(
            &format!("{rows}x{cols} closed"),
            "graphillion",
            "cycles.py",
            &[rows, cols],
            &mut ours(),
            30.0,
        );
        assert_eq!(theirs, capture(ours().stderr(std::process::Stdio::null())).stdout.trim());
    }
}
