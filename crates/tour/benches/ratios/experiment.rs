//! The experiment beside `course.cc`, the same experiment in plain C++.

use std::process::Command;

use serde_json::Value;
use tour_api::Kernel;

use crate::measure::{REPEATS, Target, capture, median, report, scratch, source, tour};

/// Each algorithm, its row of `course.cc`, and its targets with AVX-512, with narrower vectors, and with none.
const ALGORITHMS: [(&str, usize, [f64; 3]); 4] = [
    ("brute", 0, [105.0, 66.0, 1.2]),
    ("heuristic", 1, [40.0, 25.0, 1.2]),
    ("random-ties", 0, [30.0, 18.0, 1.2]),
    ("look-ahead", 1, [3.0, 3.0, 1.0]),
];

/// Rules that the widest kernel walks, and their targets beside the heuristic of `course.cc`.
const RULES: [(&str, f64); 3] = [
    ("access,random", 8.0),
    ("access,high-centre", 5.0),
    ("static,access,centre,random", 5.0),
];

pub fn run() {
    build_baseline("course");
    build_baseline("any_size");
    println!(
        "CPU time per move on one thread: course.cc / tour (for random-ties, its random walk)"
    );
    for kernel in Kernel::available() {
        let runs: Vec<_> = (0..REPEATS)
            .map(|_| (baseline("course", "128000"), product(kernel)))
            .collect();
        for (index, (name, row, least)) in ALGORITHMS.into_iter().enumerate() {
            let target = Target::AtLeast(match kernel {
                Kernel::Avx512 => least[0],
                Kernel::Scalar => least[2],
                _ => least[1],
            });
            let times = runs.iter().map(|(course, tour)| (course[row], tour[index]));
            report_times(
                &format!("{name}, {}", kernel.name()),
                &Vec::from_iter(times),
                target,
            );
        }
    }

    for (rule, least) in RULES {
        let ours = || {
            figures(
                &results(&format!("3,200,000 --rule {rule} --threads 1")),
                "ns_per_move",
            )
        };
        let times = (0..REPEATS).map(|_| (baseline("course", "128000")[1], ours()[0]));
        report_times(
            &format!("--rule {rule}"),
            &Vec::from_iter(times),
            Target::AtLeast(least),
        );
    }

    println!("Time per move: tour 64 / a long run");
    let per_move = |args| figures(&results(args), "ns_per_move");
    let runs: Vec<_> = (0..REPEATS)
        .map(|_| (per_move("64"), per_move("6,400,000 --threads 1")))
        .collect();
    for (index, name) in ["brute", "heuristic"].into_iter().enumerate() {
        let times = runs.iter().map(|(short, long)| (short[index], long[index]));
        report_times(name, &Vec::from_iter(times), Target::AtMost(4.0));
    }
    let cpu = median((0..REPEATS).map(|_| capture(&mut tour("64")).cpu_seconds));
    report("CPU time of tour 64", cpu, " s", Target::AtMost(0.25), "");

    println!("CPU time per move: any_size.cc / tour");
    let rule = || {
        figures(
            &results("5000 --size 50 --rule access,random --threads 1"),
            "ns_per_move",
        )
    };
    let times = (0..REPEATS).map(|_| (baseline("any_size", "50 5000")[0], rule()[0]));
    report_times(
        "access,random on 50x50",
        &Vec::from_iter(times),
        Target::AtLeast(2.0),
    );

    println!("Wall time: one thread / two threads");
    // Shared machines change speed from second to second, so these runs are short and many.
    let run = |threads| results(&format!("6,400,000 --threads {threads}"));
    let runs: Vec<_> = (0..5 * REPEATS).map(|_| (run(1), run(2))).collect();
    for (index, name) in ["brute", "heuristic"].into_iter().enumerate() {
        let wall = |results: &Value| figures(results, "wall_seconds")[index];
        let ratio = median(runs.iter().map(|(one, two)| wall(one) / wall(two)));
        let busy = median(
            runs.iter()
                .map(|(_, two)| figures(two, "cpu_seconds")[index] / wall(two)),
        );
        report(
            name,
            ratio,
            "x",
            Target::AtLeast(1.8),
            &format!("{busy:.2} cores kept busy"),
        );
    }

    let peak = capture(&mut tour("128,000,000 --seed 1")).peak_mib;
    report(
        "Peak memory, 128 million tours",
        peak,
        " MiB",
        Target::AtMost(16.0),
        "",
    );
}

/// Takes pairs of the baseline's nanoseconds and ours.
fn report_times(what: &str, times: &[(f64, f64)], target: Target) {
    let theirs = median(times.iter().map(|run| run.0));
    let ours = median(times.iter().map(|run| run.1));
    let ratio = median(times.iter().map(|(theirs, ours)| theirs / ours));
    report(
        what,
        ratio,
        "x",
        target,
        &format!("{theirs:.2} ns / {ours:.2} ns"),
    );
}

pub fn build_baseline(name: &str) {
    capture(
        Command::new("g++")
            .arg("-O2")
            .arg(source(&format!("{name}.cc")))
            .arg("-o")
            .arg(scratch(name)),
    );
}

/// A baseline's nanoseconds per move, for each of its algorithms.
pub fn baseline(name: &str, args: &str) -> Vec<f64> {
    let table = capture(Command::new(scratch(name)).args(args.split(' '))).stdout;
    let last_field = |line: &str| line.rsplit('\t').next()?.parse().ok();
    table.lines().filter_map(last_field).collect()
}

/// The product's nanoseconds per move, for each of the [`ALGORITHMS`].
fn product(kernel: Kernel) -> Vec<f64> {
    let tours = if kernel == Kernel::Scalar {
        "256,000"
    } else {
        "6,400,000"
    };
    let names = ALGORITHMS.map(|algorithm| algorithm.0).join(",");
    let args = format!(
        "{tours} --algorithms {names} --threads 1 --kernel {}",
        kernel.name()
    );
    figures(&results(&args), "ns_per_move")
}

fn results(args: &str) -> Value {
    let json = capture(&mut tour(&format!("{args} --format json"))).stdout;
    serde_json::from_str(&json).expect("the results are JSON")
}

/// One field of each algorithm's results.
fn figures(results: &Value, field: &str) -> Vec<f64> {
    results["algorithms"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|trial| trial[field].as_f64())
        .collect()
}
