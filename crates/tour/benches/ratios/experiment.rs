//! The experiment beside `course.cc`, the same experiment in plain C++.

use std::process::Command;

use serde_json::Value;
use tour_api::{Job, Kernel, Seed, Streams, TieBreak};

use crate::measure::{REPEATS, Target, capture, median, report, scratch, source, tour};

/// Each algorithm, its row of `course.cc`, and its targets with AVX-512, with narrower vectors, and with none.
const ALGORITHMS: [(&str, usize, [f64; 3]); 4] = [
    ("brute", 0, [100.0, 60.0, 1.2]),
    ("heuristic", 1, [12.0, 12.0, 1.2]),
    ("random-ties", 0, [30.0, 18.0, 1.2]),
    ("look-ahead", 1, [3.0, 3.0, 1.0]),
];

/// Rules that the widest kernel walks, and their targets beside the heuristic of `course.cc`.
const RULES: [(&str, f64); 3] =
    [("access,random", 8.0), ("access,high-centre", 5.0), ("static,access,centre,random", 5.0)];

pub fn run() {
    build_baseline("course");
    build_baseline("any_size");
    println!(
        "CPU time per move on one thread: course.cc / tour (for random-ties, its random walk)"
    );
    for kernel in Kernel::available() {
        let runs: Vec<_> =
            (0..REPEATS).map(|_| (baseline("course", "128000"), product(kernel))).collect();
        for (index, (name, row, least)) in ALGORITHMS.into_iter().enumerate() {
            let target = Target::AtLeast(match kernel {
                Kernel::Avx512 => least[0],
                Kernel::Scalar => least[2],
                _ => least[1],
            });
            let times = runs.iter().map(|(course, tour)| (course[row], tour[index]));
            report_times(&format!("{name}, {}", kernel.name()), &Vec::from_iter(times), target);
        }
    }

    for (rule, least) in RULES {
        let ours =
            || figures(&results(&format!("3,200,000 --rule {rule} --threads 1")), "ns_per_move");
        let times = (0..REPEATS).map(|_| (baseline("course", "128000")[1], ours()[0]));
        report_times(&format!("--rule {rule}"), &Vec::from_iter(times), Target::AtLeast(least));
    }

    println!("The same: any_size.cc / tour");
    let rule =
        || figures(&results("5000 --size 50 --rule access,random --threads 1"), "ns_per_move");
    let times = (0..REPEATS).map(|_| (baseline("any_size", "50 5000")[0], rule()[0]));
    report_times("access,random on 50x50", &Vec::from_iter(times), Target::AtLeast(2.0));

    println!("Wall time: one thread / two threads");
    // Shared machines change speed from second to second, so these runs are short and many.
    let run = |threads| results(&format!("6,400,000 --threads {threads}"));
    let runs: Vec<_> = (0..5 * REPEATS).map(|_| (run(1), run(2))).collect();
    for (index, name) in ["brute", "heuristic"].into_iter().enumerate() {
        let wall = |results: &Value| figures(results, "wall_seconds")[index];
        let ratio = median(runs.iter().map(|(one, two)| wall(one) / wall(two)));
        let busy =
            median(runs.iter().map(|(_, two)| figures(two, "cpu_seconds")[index] / wall(two)));
        report(name, ratio, "x", Target::AtLeast(1.8), &format!("{busy:.2} cores kept busy"));
    }

    let peak = capture(&mut tour("128,000,000 --seed 1")).peak_mib;
    report("Peak memory, 128 million tours", peak, " MiB", Target::AtMost(16.0), "");
}

/// Takes pairs of the baseline's nanoseconds and ours.
fn report_times(what: &str, times: &[(f64, f64)], target: Target) {
    let (theirs, ours) =
        (median(times.iter().map(|run| run.0)), median(times.iter().map(|run| run.1)));
    let ratio = median(times.iter().map(|(theirs, ours)| theirs / ours));
    report(what, ratio, "x", target, &format!("{theirs:.1} ns / {ours:.2} ns"));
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

/// The product's nanoseconds per move. The command offers only the widest kernel and the scalar
/// one, so those between are run through the driver.
fn product(kernel: Kernel) -> Vec<f64> {
    let all = "--algorithms brute,heuristic,random-ties,look-ahead --threads 1";
    if kernel == Kernel::Scalar {
        return figures(&results(&format!("256,000 {all} --kernel scalar")), "ns_per_move");
    }
    if kernel == Kernel::widest() {
        return figures(&results(&format!("6,400,000 {all}")), "ns_per_move");
    }
    let heuristic = |ties| heuristic::heuristic(ties).expect("always offered");
    let per_move = |algorithm: Box<dyn tour_api::Algorithm>| {
        let mut job =
            Job::new(&*algorithm, board::board, 0..6_400_000, Streams { seed: Seed(1), family: 0 });
        job.kernel = kernel;
        let measured = tour::driver().run(&job, &mut *timing::timing());
        let moves: u64 =
            (0..).zip(measured.tally.lengths()).map(|(moves, tours)| moves * tours).sum();
        1000.0 * measured.cpu.0 as f64 / moves as f64
    };
    [
        brute::brute(),
        heuristic(TieBreak::MoveOrder),
        heuristic(TieBreak::Random),
        heuristic(TieBreak::LookAhead),
    ]
    .map(per_move)
    .into()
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
