//! Deciding puzzles beside general solvers; making them, and drawing tours, beside `seq`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use serde_json::Value;

use crate::measure::{Target, against_seq, capture, report, scratch, tour, tour_allowing};
use crate::peers;

/// The peers' models have a variable for each square and step.
const MOST_ROWS: usize = 20;

pub fn run() {
    println!("CPU time: tour / seq 16000000");
    for args in [
        "puzzle 8",
        "puzzle 10 --difficulty hard",
        "puzzle 12 --difficulty hard",
        "puzzle 12 --difficulty expert",
        "puzzle 20 --difficulty hard",
        "solve 8 --random --limit 20000",
        "solve 100 --random",
        "solve 4x500 --random",
        "solve 5x200 --random",
    ] {
        against_seq(args, &mut tour(&format!("{args} --seed 1")), Target::None);
    }
    for side in [50, 101, 1000] {
        let file = board(side, (0..6).map(|step| (step + 1, step, 2 * step)));
        against_seq(
            &format!("solve {side}, after five moves"),
            tour("solve").arg(file),
            Target::None,
        );
    }
    for step in [3, 9, 18] {
        let what = format!("count 6, with only step {step} given");
        let file = board(6, [(step, 2, 2)]);
        against_seq(&what, tour("count").arg(file), Target::AtMost(7.0));
    }

    println!("CPU time to find two solutions or rule them out: peer / tour");
    let Ok(files) = fs::read_dir(std::env::var_os("PUZZLES").unwrap_or_default()) else {
        return println!("  Not compared: name a folder of puzzles with `make bench PUZZLES=DIR`.");
    };
    let mut files: Vec<_> = files
        .map(|file| file.expect("the folder can be read").path())
        .collect();
    files.sort();
    for file in files {
        if file.ends_with("hidoku.jsonl") {
            explaining(&file);
            continue;
        }
        let rows = fs::read_to_string(&file).map_or(0, |text| text.lines().count());
        if !(1..=MOST_ROWS).contains(&rows) {
            println!(
                "  Not compared: {} is no grid of up to {MOST_ROWS} rows.",
                file.display()
            );
            continue;
        }
        // A "no" is an answer, but giving up is not.
        let mut ours = tour_allowing(1, "solve --unique");
        ours.arg(&file);
        let name = file.file_stem().unwrap_or_default().display();
        let path = file.to_string_lossy();
        for (package, peer) in [("python-sat", "minisat"), ("ortools", "cp-sat")] {
            let what = format!("{name}, {peer}");
            let found = peers::against(
                &what,
                package,
                "sat_puzzle.py",
                &[peer, &path],
                &mut ours,
                2.0,
            );
            println!("  Solutions found by {peer}: {found}");
        }
    }
}

/// The file of a square board. Each given is a step, a row and a column.
fn board(side: usize, givens: impl IntoIterator<Item = (usize, usize, usize)>) -> PathBuf {
    let mut rows = vec![vec![".".to_owned(); side]; side];
    let file = scratch("givens.txt");
    for (step, row, col) in givens {
        rows[row][col] = step.to_string();
    }
    fs::write(
        &file,
        String::from_iter(rows.iter().map(|row| row.join(" ") + "\n")),
    )
    .expect("it can be written");
    file
}

/// Each line of the file is an object whose `problem` is a Hidoku.
fn explaining(file: &Path) {
    let lines = fs::read_to_string(file).expect("it is text");
    let puzzle = scratch("hidoku.txt");
    let mut finished = 0;
    let mut slowest = 0.0_f64;
    for line in lines.lines() {
        let line: Value = serde_json::from_str(line).expect("it is JSON");
        fs::write(&puzzle, line["problem"].as_str().expect("it has a problem"))
            .expect("it can be written");
        let mut explain = tour("solve --piece king --explain --format json");
        let cost = capture(explain.arg(&puzzle).stderr(Stdio::null()));
        finished += u32::from(!cost.stdout.contains(r#""grade": null"#));
        slowest = slowest.max(cost.cpu_seconds);
    }
    let count = lines.lines().count();
    let share = 100.0 * f64::from(finished) / count as f64;
    report(
        "Hidoku that the deductions finish",
        share,
        "%",
        Target::AtLeast(96.0),
        &format!("of {count}"),
    );
    report("  the slowest", slowest, " s", Target::AtMost(1.0), "");
}
