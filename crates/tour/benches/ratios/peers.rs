//! Other people's programs, installed from PyPI under `target/`.

use std::path::PathBuf;
use std::process::Command;

use crate::measure::{REPEATS, Target, capture, discard, median, report, scratch, source};

/// Runs a script beside this file, which prints the CPU seconds of its work and then its answer.
/// Reports how many times faster `ours` is, start-up included, and returns that answer.
pub fn against(
    what: &str,
    package: &str,
    script: &str,
    args: &[&str],
    ours: &mut Command,
    least: f64,
) -> String {
    let python = python_with(&[package]);
    let printed = capture(Command::new(&python).arg(source(script)).args(args)).stdout;
    let (seconds, answer) = printed
        .trim()
        .split_once(' ')
        .expect("seconds and an answer");
    let theirs: f64 = seconds.parse().expect("seconds");
    let ours = median((0..REPEATS).map(|_| discard(ours).cpu_seconds));
    report(
        what,
        theirs / ours,
        "x",
        Target::AtLeast(least),
        &format!("{theirs:.2} s / {ours:.4} s"),
    );
    answer.to_owned()
}

/// A Python that has these packages.
pub fn python_with(packages: &[&str]) -> PathBuf {
    let python = scratch("peers/bin/python");
    if !python.exists() {
        capture(
            Command::new("python3")
                .args(["-m", "venv"])
                .arg(scratch("peers")),
        );
    }
    let install = [
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
    ];
    capture(Command::new(&python).args(install).args(packages));
    python
}
