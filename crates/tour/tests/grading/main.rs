//! `tour grade` on a class of our own making. Each submission is right work with a few changes.

#![cfg(unix)]

mod assignments;
mod class;
mod class_mixups;
mod confinement;
mod machine;
mod marking;
mod programs;
mod recursion;
mod reports;
mod submissions;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// Pieces of a source, each with what takes its place.
type Changes = &'static [(&'static str, &'static str)];

/// Changes, the verdict on them, and words that the findings must have.
type Case = (Changes, &'static str, &'static str);

fn in_crates(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn right_work(name: &str) -> String {
    fs::read_to_string(in_crates("grading/grader/tests/class").join(name)).unwrap()
}

fn changed(source: &str, changes: Changes) -> String {
    changes
        .iter()
        .fold(source.to_owned(), |source, (old, new)| {
            assert!(source.contains(old), "there is no `{old}` to change");
            source.replace(old, new)
        })
}

fn write(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

fn program(name: &str) -> String {
    fs::read_to_string(in_crates("grading/grader/tests/programs").join(name)).unwrap()
}

/// The status, the output and the messages of `tour grade` in a folder, with some variables set.
fn grade_with(
    folder: &Path,
    args: &[impl AsRef<str>],
    variables: &[(&str, &str)],
) -> (i32, String, String) {
    let scratch = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tour"));
    command
        .arg("grade")
        .args(args.iter().map(AsRef::as_ref))
        .envs(variables.iter().copied());
    let ended = command
        .current_dir(folder)
        .env("TMPDIR", scratch.path())
        .output()
        .unwrap();
    assert_eq!(
        fs::read_dir(scratch.path()).unwrap().count(),
        0,
        "scratch files are left"
    );
    let out = String::from_utf8(ended.stdout).unwrap();
    assert!(!out.contains(scratch.path().to_str().unwrap()), "{out}");
    (
        ended.status.code().unwrap(),
        out,
        String::from_utf8(ended.stderr).unwrap(),
    )
}

fn grade(folder: &Path, args: &[impl AsRef<str>]) -> (i32, String) {
    let (status, out, messages) = grade_with(folder, args, &[]);
    (status, out + &messages)
}

fn submissions_in(json: &str) -> Vec<Value> {
    let mut results: Value = serde_json::from_str(json).expect(json);
    std::mem::take(results["submissions"].as_array_mut().unwrap())
}

fn verdicts(folder: &Path, paths: &[impl AsRef<str>]) -> (i32, Vec<Value>) {
    let args: Vec<_> = paths
        .iter()
        .map(AsRef::as_ref)
        .chain(["--format", "json"])
        .collect();
    let (status, out, messages) = grade_with(folder, &args, &[]);
    assert!(status < 2, "{messages}");
    (status, submissions_in(&out))
}
