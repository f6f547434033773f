//! The experiment beside `course.cc`, the same experiment in plain C++.

use std::process::Command;

use serde_json::Value;
use tour_api::{Job, Kernel, Seed, Streams, TieBreak};

use crate::measure::{REPEATS, Target, capture, median, report, scratch, source, tour};

const ALGORITHMS: [(&str, f64); 2] = [("brute", 40.0), ("heuristic", 12.0)];

pub fn run() {
    capture(
        Command::new("g++").arg("-O2").arg(source("course.cc")).arg("-o").arg(scratch("course")),
    );
    println!("CPU time per move on one thread: course.cc / tour");
    for kernel in Kernel::available() {
        let runs: Vec<_> = (0..REPEATS).map(|_| (course(), product(kernel))).collect();
        for (index, (name, least)) in ALGORITHMS.into_iter().enumerate() {
            let ratio = median(runs.iter().map(|(course, tour)| course[index] / tour[index]));
            let course = median(runs.iter().map(|run| run.0[index]));
            let tour = median(runs.iter().map(|run| run.1[index]));
            let target =
                if kernel == Kernel::Scalar { Target::None } else { Target::AtLeast(least) };
            report(
                &format!("{name}, {}", kernel.name()),
                ratio,
                "x",
                target,
                &format!("{course:.1} ns / {tour:.2} ns"),
            );
        }
    }

    println!("Wall time: one thread / two threads");
    // Shared machines change speed from second to second, so these runs are short and many.
    let run = |threads| results(&format!("6,400,000 --threads {threads}"));
    let runs: Vec<_> = (0..5 * REPEATS).map(|_| (run(1), run(2))).collect();
    for (index, (name, _)) in ALGORITHMS.into_iter().enumerate() {
        let wall = |results: &Value| figures(results, "wall_seconds")[index];
        let ratio = median(runs.iter().map(|(one, two)| wall(one) / wall(two)));
        let busy =
            median(runs.iter().map(|(_, two)| figures(two, "cpu_seconds")[index] / wall(two)));
        report(name, ratio, "x", Target::AtLeast(1.8), &format!("{busy:.2} cores kept busy"));
    }

    let peak = capture(&mut tour("128,000,000 --seed 1")).peak_mib;
    report("Peak memory, 128 million tours", peak, " MiB", Target::AtMost(16.0), "");
}

/// The baseline's nanoseconds per move, for each algorithm.
fn course() -> Vec<f64> {
    let table = capture(Command::new(scratch("course")).arg("128000")).stdout;
    let last_field = |line: &str| line.rsplit('\t').next()?.parse().ok();
    table.lines().filter_map(last_field).collect()
}

/// The product's nanoseconds per move. The command offers only the widest kernel and the scalar
/// one, so those between are run through the driver.
fn product(kernel: Kernel) -> Vec<f64> {
    if kernel == Kernel::Scalar {
        return figures(&results("256,000 --threads 1 --kernel scalar"), "ns_per_move");
    }
    if kernel == Kernel::widest() {
        return figures(&results("6,400,000 --threads 1"), "ns_per_move");
    }
    let heuristic = heuristic::heuristic(TieBreak::MoveOrder).expect("always offered");
    let per_move = |algorithm: Box<dyn tour_api::Algorithm>| {
        let mut job =
            Job::new(&*algorithm, board::board, 0..6_400_000, Streams { seed: Seed(1), family: 0 });
        job.kernel = kernel;
        let measured = tour::driver().run(&job, &mut *timing::timing());
        let moves: u64 =
            (0..).zip(measured.tally.lengths()).map(|(moves, tours)| moves * tours).sum();
        1000.0 * measured.cpu.0 as f64 / moves as f64
    };
    [brute::brute(), heuristic].map(per_move).into()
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
