//! What is made with `make` for others: the hand-out's objects, and the Python module.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::experiment::{baseline, build_baseline};
use crate::measure::{REPEATS, Target, capture, discard, median, report, scratch, source};

fn make(folder: &Path, arguments: &[&str]) {
    discard(Command::new("make").arg("-C").arg(folder).args(arguments));
}

fn project() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

pub fn handout() {
    let folder = scratch("handout");
    let _ = fs::remove_dir_all(&folder);
    make(
        project(),
        &["handout", &format!("DIR={}", folder.display())],
    );
    make(&folder, &[]);
    build_baseline("course");
    let supplied = || {
        let table = capture(Command::new(folder.join("tour")).arg("320000")).stdout;
        let times = table
            .lines()
            .find(|line| line.contains("time per move"))
            .expect("it has times");
        Vec::from_iter(
            times
                .split_whitespace()
                .filter_map(|word| word.parse::<f64>().ok()),
        )
    };
    println!("CPU time per move: course.cc / the supplied objects");
    let runs: Vec<_> = (0..REPEATS)
        .map(|_| (baseline("course", "320000"), supplied()))
        .collect();
    for (index, name) in ["brute", "heuristic"].into_iter().enumerate() {
        let ratio = median(
            runs.iter()
                .map(|(course, ours)| course[index] / ours[index]),
        );
        let time = median(runs.iter().map(|(_, ours)| ours[index]));
        report(
            name,
            ratio,
            "x",
            Target::AtLeast(0.9),
            &format!("{time:.1} ns"),
        );
    }
}

pub fn python() {
    let environment = scratch("wheel");
    make(project(), &["wheel"]);
    discard(
        Command::new("python3")
            .args(["-m", "venv", "--clear"])
            .arg(&environment),
    );
    let mut install = Command::new(environment.join("bin/pip"));
    install.args(["install", "--no-index", "knights-tour", "--find-links"]);
    discard(install.arg(project().join("target/wheels")));
    println!("Wall time on 8x8: starting the command / a call");
    let times =
        capture(Command::new(environment.join("bin/python")).arg(source("calls.py"))).stdout;
    for line in times.lines() {
        let [name, command, call] = line.split(' ').collect::<Vec<_>>()[..] else {
            continue;
        };
        let [command, call] =
            [command, call].map(|time| time.parse::<f64>().expect("it is a time"));
        report(name, command / call, "x", Target::None, "");
        report("  the call", call, " ms", Target::AtMost(1.0), "");
    }
}
