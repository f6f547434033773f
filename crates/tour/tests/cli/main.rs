//! The `tour` command, run as a user runs it.

mod backtracking;
mod books;
mod checking;
mod counting;
mod course;
mod everywhere;
mod experiment;
mod graphs;
mod modules;
mod other_boards;
#[cfg(unix)]
mod pasting;
mod pieces;
#[cfg(target_os = "linux")]
mod process;
mod puzzles;
mod records;
mod report;
mod round_trips;
mod rules;
mod solving;
#[cfg(target_os = "linux")]
mod target_files;
mod zip;

use std::path::{Path, PathBuf};

use assert_cmd::Command;

/// How a run ended.
struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// Runs `tour` with arguments that are parted by spaces.
fn tour(args: &str) -> Ran {
    tour_in(Path::new(env!("CARGO_TARGET_TMPDIR")), args, "")
}

/// Runs `tour` in a folder, with standard input.
fn tour_in(folder: &Path, args: &str, input: impl Into<Vec<u8>>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tour"));
    finish(
        command
            .args(args.split_whitespace())
            .current_dir(folder)
            .write_stdin(input),
    )
}

/// Runs `tour` on some standard input.
fn piped(input: impl AsRef<[u8]>, args: &str) -> Ran {
    tour_in(&std::env::temp_dir(), args, input.as_ref())
}

/// Runs a shell script in a folder, with the program as `$TOUR`.
#[cfg(unix)]
fn shell(folder: &Path, script: &str) -> Ran {
    let mut command = Command::new("sh");
    finish(
        command
            .args(["-ec", script])
            .env("TOUR", env!("CARGO_BIN_EXE_tour"))
            .current_dir(folder),
    )
}

fn finish(command: &mut Command) -> Ran {
    let ended = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: ended.status.code().unwrap(),
        out: text(ended.stdout),
        err: text(ended.stderr),
    }
}

impl Ran {
    /// The output of a run that must have succeeded.
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Asserts a status, no output, and these words on standard error.
    #[track_caller]
    fn fails(self, status: i32, words: &str) {
        assert_eq!(
            (self.status, self.out.as_str()),
            (status, ""),
            "{}",
            self.err
        );
        assert!(
            self.err.contains(words),
            "expected `{words}` in: {}",
            self.err
        );
    }
}

/// A file in the workspace's top folder.
fn top_level(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(name)
}

/// The results of an experiment without the figures that depend on the machine.
fn without_times(mut results: serde_json::Value) -> serde_json::Value {
    for used in ["kernel", "threads"] {
        assert!(results.as_object_mut().unwrap().remove(used).is_some());
    }
    for trial in results["algorithms"].as_array_mut().unwrap() {
        for time in ["cpu_seconds", "wall_seconds", "ns_per_tour", "ns_per_move"] {
            assert!(
                trial
                    .as_object_mut()
                    .unwrap()
                    .remove(time)
                    .unwrap()
                    .as_f64()
                    .unwrap()
                    >= 0.0
            );
        }
    }
    results
}
