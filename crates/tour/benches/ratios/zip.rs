//! Setting Zip puzzles, and solving them beside CP-SAT.

use std::fs;

use crate::measure::{Target, capture, report, scratch, tour};
use crate::peers;

/// One puzzle takes less time to solve than the program takes to start, so each side solves so many in
/// one run.
const PUZZLES: u32 = 20;

pub fn run() {
    println!("Hard Zip on 8x8: the CPU time to set one, and to solve {PUZZLES} as peer / tour");
    let file = scratch("zip.json");
    for walls in [0, 8] {
        let mut puzzles = String::new();
        let mut slowest = 0.0_f64;
        for seed in 1..=PUZZLES {
            let options = format!("--piece wazir --ordered --difficulty hard --walls {walls}");
            let set = capture(&mut tour(&format!(
                "puzzle 8 {options} --seed {seed} --format json"
            )));
            slowest = slowest.max(set.cpu_seconds);
            puzzles += &set.stdout;
        }
        report(
            &format!("{walls} walls, the slowest to set"),
            slowest,
            " s",
            Target::AtMost(2.0),
            "",
        );
        fs::write(&file, puzzles).expect("it can be written");

        let mut ours = tour("solve --index all");
        ours.arg(&file);
        let answer = peers::against(
            "  solved, cp-sat",
            "ortools",
            "zip.py",
            &[&file.to_string_lossy()],
            &mut ours,
            10.0,
        );
        assert_eq!(answer, "agrees");
    }
}
