//! Fresh builds of the course and of the whole program.

use std::process::Command;

use crate::measure::{Target, discard, report, scratch};

pub fn run() {
    let whole = cpu_seconds(&[]);
    let course = cpu_seconds(&["--no-default-features", "--features=own-modules"]);
    let detail = format!("{course:.0} s / {whole:.0} s");
    report(
        "CPU time: make course / make",
        course / whole,
        "x",
        Target::AtMost(0.25),
        &detail,
    );
}

fn cpu_seconds(features: &[&str]) -> f64 {
    let target = tempfile::tempdir_in(scratch("")).expect("the scratch folder is writable");
    let mut build = Command::new(env!("CARGO"));
    build
        .args(["build", "--locked", "--release", "--package=tour"])
        .args(features);
    discard(build.arg("--target-dir").arg(target.path())).cpu_seconds
}
