//! `tour count` beside `seq`, a general counter of subgraphs, and a counter by halves in C++.

use std::process::{Command, Stdio};

use crate::measure::{Cost, Target, against_seq, capture, median, named_baseline, report, tour};
use crate::peers;

pub fn run() {
    println!("CPU time: tour / seq 16000000");
    for (args, most) in [
        ("6x10 --closed", 2.0),
        ("7x8 --closed", 15.0),
        ("3x20000 --closed", 6.0),
        ("3x5000", 8.0),
    ] {
        against_seq(
            args,
            &mut tour(&format!("count {args}")),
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
        assert_eq!(theirs, capture(ours().stderr(Stdio::null())).stdout.trim());
    }

    println!("CPU time on one thread: count_halves.cc / tour");
    let runs =
        [(); 3].map(|()| [1, 2].map(|threads| count(&format!("8 --closed --threads {threads}"))));
    let one = runs
        .iter()
        .map(|[one, _]| one)
        .min_by(|a, b| a.cpu_seconds.total_cmp(&b.cpu_seconds));
    beside_halves("8x8 closed", ["8", "8", "0"], one.expect("it has run"), 1.0);
    let [one, two] = [0, 1].map(|at| median(runs.iter().map(|run| run[at].wall_seconds)));
    let times = format!("wall time, {one:.2} s / {two:.2} s");
    report(
        "two threads against one",
        one / two,
        "x",
        Target::AtLeast(1.7),
        &times,
    );
    for gib in [0.35, 0.15] {
        within("8 --closed", gib);
    }
}

pub fn run_long() {
    println!("CPU time: count_halves.cc on one thread / tour on all");
    let chessboard = count("8");
    report(
        "8x8, wall time",
        chessboard.wall_seconds,
        " s",
        Target::AtMost(60.0),
        "",
    );
    beside_halves("8x8", ["8", "8", "1"], &chessboard, 4.0);
    beside_halves(
        "8x10 closed",
        ["8", "10", "0"],
        &count("8x10 --closed"),
        16.0,
    );
    within("8x9 --closed", 16.0);
    within("8", 4.0);
}

fn count(args: &str) -> Cost {
    capture(tour(&format!("count {args}")).stderr(Stdio::null()))
}

/// `board` is the baseline's width, length, and 1 for open tours.
fn beside_halves(what: &str, board: [&str; 3], ours: &Cost, most_gib: f64) {
    report_memory(&format!("{what}, memory"), ours, most_gib);
    let Some(program) = named_baseline("HALVES") else {
        return;
    };
    let theirs = capture(Command::new(program).args(board).args(["1"; 3]));
    assert!(
        theirs
            .stdout
            .contains(&format!("count {} ", ours.stdout.trim())),
        "{}",
        theirs.stdout
    );
    let a = theirs.cpu_seconds;
    let b = ours.cpu_seconds;
    let gib = theirs.peak_mib / 1024.0;
    let times = format!("{a:.1} s in {gib:.1} GiB / {b:.1} s");
    report(what, a / b, "x", Target::AtLeast(3.0), &times);
}

fn within(args: &str, gib: f64) {
    let args = format!("{args} --memory {gib}");
    report_memory(&args, &count(&args), gib);
}

fn report_memory(what: &str, cost: &Cost, most_gib: f64) {
    let times = format!(
        "{:.1} s, {:.1} s of CPU",
        cost.wall_seconds, cost.cpu_seconds
    );
    report(
        what,
        cost.peak_mib / 1024.0,
        " GiB",
        Target::AtMost(most_gib),
        &times,
    );
}
