//! Setting Zip puzzles, and solving them beside CP-SAT.

use std::fs;

use crate::measure::{Target, capture, report, scratch, tour};
use crate::peers;

pub fn run() {
    println!("Zip on 8x8: the CPU time to set a hard one, and to solve it as peer / tour");
    let file = scratch("zip.json");
    for (seed, walls) in (1..).zip([0, 0, 0, 8, 8, 8]) {
        let options =
            format!("8 --piece wazir --ordered --difficulty hard --walls {walls} --seed {seed}");
        let set = capture(&mut tour(&format!("puzzle {options} --format json")));
        report(
            &format!("seed {seed}, {walls} walls: set"),
            set.cpu_seconds,
            " s",
            Target::AtMost(2.0),
            "",
        );
        fs::write(&file, set.stdout).expect("it can be written");

        let mut ours = tour("solve");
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
