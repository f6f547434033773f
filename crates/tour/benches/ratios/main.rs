//! `make bench`: the product's speed and memory, as ratios to baselines measured in the same run.

mod backtracking;
mod building;
mod checking;
mod counting;
mod estimating;
mod experiment;
mod grading;
mod graphs;
mod measure;
mod peers;
mod puzzles;
mod records;
mod shipped;
mod solving;
mod zip;

/// It takes a quarter of an hour and 7 GiB, so it runs only when it is named.
const LONG: &str = "count-long";

/// The parts, which `make bench ONLY=NAME` picks from.
const PARTS: [(&str, fn()); 16] = [
    ("experiment", experiment::run),
    ("build", building::run),
    ("backtrack", backtracking::run),
    ("solve", solving::run),
    ("pieces", solving::other_pieces),
    ("graphs", graphs::run),
    ("records", records::run),
    ("puzzles", puzzles::run),
    ("zip", zip::run),
    ("check", checking::run),
    ("grade", grading::run),
    ("handout", shipped::handout),
    ("python", shipped::python),
    ("count", counting::run),
    ("estimate", estimating::run),
    (LONG, counting::run_long),
];

fn main() {
    // Cargo passes flags of its own.
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for name in &wanted {
        assert!(
            PARTS.iter().any(|part| part.0 == name),
            "the parts are {:?}",
            PARTS.map(|part| part.0)
        );
    }
    for (name, run) in PARTS {
        if (wanted.is_empty() && name != LONG) || wanted.iter().any(|part| part == name) {
            println!("\n== {name}");
            run();
        }
    }
}
