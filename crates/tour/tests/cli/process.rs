//! Signals, and lack of memory.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

use crate::shell;

const SIGINT: i32 = 2;

/// Runs `tour`, with SIGINT as `env` is told to set it, and interrupts it once it has so many
/// threads.
fn interrupted(folder: &Path, setting: &str, args: &str, threads: usize) -> Output {
    let child = Command::new("env")
        .args([setting, env!("CARGO_BIN_EXE_tour")])
        .args(args.split(' '))
        .current_dir(folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while fs::read_dir(format!("/proc/{}/task", child.id()))
        .unwrap()
        .count()
        < threads
    {
        std::thread::yield_now();
    }
    shell(folder, &format!("kill -INT {}", child.id())).ok();
    child.wait_with_output().unwrap()
}

#[test]
fn ctrl_c_prints_the_results_so_far() {
    // Besides the first thread and the signal's, a third shows that the run is under way.
    let args = "64,000,000,000 --threads 2 --format json";
    let ended = interrupted(Path::new("."), "--default-signal=INT", args, 3);
    assert_eq!(ended.status.signal(), Some(SIGINT));
    let results: Value = serde_json::from_slice(&ended.stdout).unwrap();
    for trial in results["algorithms"].as_array().unwrap() {
        let lengths = trial["lengths"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_u64);
        assert_eq!(
            Some(lengths.sum()).filter(|&tours| tours > 0),
            trial["tours"].as_u64()
        );
    }
}

#[test]
fn ctrl_c_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let ended = interrupted(
        folder.path(),
        "--default-signal=INT",
        "solve 8 --all -o all",
        2,
    );
    assert_eq!(ended.status.signal(), Some(SIGINT));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn an_ignored_ctrl_c_stays_ignored() {
    let args = "count 7x40 --threads 2 --time-limit 2";
    assert_eq!(
        interrupted(Path::new("."), "--ignore-signal=INT", args, 3)
            .status
            .code(),
        Some(3)
    );
}

#[test]
fn lack_of_memory_is_giving_up() {
    let folder = tempfile::tempdir().unwrap();
    shell(folder.path(), "$TOUR solve 2000 -o grid").ok();
    for args in [
        "solve 4000 --all --limit 1",
        "solve 1000 -o z.png",
        "backtrack 5000",
        "check grid",
    ] {
        shell(folder.path(), &format!("ulimit -v 60000; $TOUR {args}")).fails(3, "memory");
    }
    assert_eq!(shell(folder.path(), "ls -A").ok(), "grid\n");
}

#[test]
fn counts_by_start_are_not_held_square_by_square() {
    let script = "(ulimit -v 60000; $TOUR count 1999 --closed --by-start) | uniq -c | wc -w";
    assert_eq!(shell(Path::new("."), script).ok(), "2000\n");
}
