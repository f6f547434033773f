//! Hamiltonian cycles of hard graphs, beside two general solvers. Each has one thread and ten seconds.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use geometry::Shape;

use crate::measure::{Target, against_seq, capture, report, scratch, source, tour};
use crate::peers;

const SECONDS: &str = "10";

/// Who tries each graph: `tour` on it as it is and renumbered, and then the peers.
const SOLVERS: [&str; 4] = ["tour", "tour, renumbered", "clingo", "CP-SAT"];

pub fn run() {
    println!("CPU time: tour / seq 16000000");
    against_seq(
        "solve 40x40x40 --closed",
        &mut tour("solve 40x40x40 --closed"),
        Target::None,
    );
    let part = |vertex: &u32| [4, 9].iter().filter(|&first| vertex >= first).count();
    let pairs = |count| (0..count).flat_map(|a| (0..a).map(move |b| [a, b]));
    for (name, edges) in [
        (
            "5-cube",
            Vec::from_iter(pairs(32).filter(|[a, b]: &[u32; 2]| (a ^ b).is_power_of_two())),
        ),
        (
            "K(4,5,6)",
            Vec::from_iter(pairs(15).filter(|[a, b]| part(a) != part(b))),
        ),
    ] {
        let mut count = tour("count --closed --graph");
        against_seq(
            &format!("count --closed, {name}"),
            count.arg(written(&edges)),
            Target::None,
        );
    }

    let Some(files) = files() else {
        return println!("No GRAPHS folder, so no hard graphs.");
    };
    let python = peers::python_with(&["clingo", "ortools"]);
    println!("Wall seconds: {}", SOLVERS.join(" | "));
    let mut solved = [0_u32; SOLVERS.len()];
    for file in &files {
        let graph = notation::read_graphs(std::fs::File::open(file).expect("it is listed"));
        let graph = graph.and_then(|graphs| graphs.get(0));
        let renumbered = written(&renumbered(graph.expect("it is a graph").question.shape()));
        let peer = |name| {
            let printed = capture(
                Command::new(&python)
                    .arg(source("hamilton.py"))
                    .args([name, SECONDS])
                    .arg(&renumbered),
            );
            printed.stdout.trim().parse().ok()
        };
        let times = [
            ours(file),
            ours(&renumbered),
            peer("clingo"),
            peer("cp-sat"),
        ];
        let cells =
            times.map(|time| time.map_or(format!("{:>8}", "-"), |time| format!("{time:8.2}")));
        println!(
            "{:44}{}",
            file.file_name().unwrap_or_default().display().to_string(),
            cells.concat()
        );
        for (count, time) in solved.iter_mut().zip(times) {
            *count += u32::from(time.is_some());
        }
    }
    for (solver, count) in SOLVERS.into_iter().zip(solved) {
        let target = if solver.starts_with("tour") {
            Target::AtLeast(files.len() as f64 / 2.0)
        } else {
            Target::None
        };
        report(
            &format!("Solved by {solver}"),
            count.into(),
            "",
            target,
            &format!("of {}", files.len()),
        );
    }
}

/// The graphs of the folder that `GRAPHS` names. Each must have a cycle.
fn files() -> Option<Vec<PathBuf>> {
    let folder = std::fs::read_dir(std::env::var_os("GRAPHS")?).ok()?;
    let mut files: Vec<_> = folder.flatten().map(|entry| entry.path()).collect();
    files.sort_by_key(|file| (file.as_os_str().len(), file.clone()));
    Some(files)
}

/// The seconds in which a tour is found, which is then checked.
fn ours(graph: &Path) -> Option<f64> {
    let found = scratch("cycle.txt");
    let started = Instant::now();
    let mut solve = tour(&format!("solve --closed --time-limit {SECONDS} --graph"));
    let status = solve
        .arg(graph)
        .arg("-o")
        .arg(&found)
        .stderr(Stdio::null())
        .status()
        .expect("it starts");
    let seconds = started.elapsed().as_secs_f64();
    if status.code() == Some(3) {
        return None;
    }
    assert!(status.success(), "{} has a cycle", graph.display());
    capture(
        tour("check --closed --graph")
            .arg(graph)
            .arg(found)
            .stderr(Stdio::null()),
    );
    Some(seconds)
}

/// The edges in a random order, on vertices that are numbered at random.
fn renumbered(graph: &Shape) -> Vec<[u32; 2]> {
    let mut numbers = Vec::from_iter(0..graph.len() as u32);
    let mut random = fastrand::Rng::with_seed(1);
    random.shuffle(&mut numbers);
    let edges = graph
        .squares()
        .flat_map(|a| graph.reach(a).filter(move |&b| a < b).map(move |b| [a, b]));
    let mut edges: Vec<_> = edges
        .map(|ends| ends.map(|end| numbers[end.col as usize]))
        .collect();
    random.shuffle(&mut edges);
    edges
}

fn written(edges: &[[u32; 2]]) -> PathBuf {
    let file = scratch("edges.txt");
    let lines = edges.iter().map(|[a, b]| format!("{a} {b}\n"));
    std::fs::write(&file, String::from_iter(lines)).expect("target/ is writable");
    file
}
