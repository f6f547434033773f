//! Running a command, and comparing what it cost with a target.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// Each comparison is repeated, its two sides taking turns, and the median counts.
pub const REPEATS: usize = 5;

/// What a finished command used.
pub struct Cost {
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub peak_mib: f64,
    pub stdout: String,
}

pub fn tour(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tour"));
    command.args(args.split(' '));
    command
}

/// As [`tour`], for a command that may also end with this status.
pub fn tour_allowing(status: u8, args: &str) -> Command {
    let mut command = Command::new("sh");
    let script = format!(r#""$0" "$@" || [ $? -eq {status} ]"#);
    command
        .args(["-c", &script, env!("CARGO_BIN_EXE_tour")])
        .args(args.split(' '));
    command
}

/// A file beside the benchmark's source.
pub fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("benches/ratios")
        .join(name)
}

/// A file under `target/`.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Builds the C++ baseline whose source this variable names. `None`, with a note, if it names none.
pub fn named_baseline(variable: &str) -> Option<PathBuf> {
    let Some(source) = std::env::var_os(variable).filter(|path| !path.is_empty()) else {
        println!("  Not compared: name the baseline with `make bench {variable}=FILE`.");
        return None;
    };
    let program = scratch(&variable.to_lowercase());
    capture(
        Command::new("g++")
            .args(["-O2", "-march=native", "-o"])
            .arg(&program)
            .arg(source),
    );
    Some(program)
}

/// Runs a command that must succeed, and keeps its output.
pub fn capture(command: &mut Command) -> Cost {
    finish(command.stdout(Stdio::piped()))
}

/// Runs a command that must succeed, and sends its output to /dev/null.
pub fn discard(command: &mut Command) -> Cost {
    finish(command.stdout(Stdio::null()).stderr(Stdio::null()))
}

/// Reports a command's CPU time as a multiple of that of `seq 16000000`, and returns its peak
/// memory.
pub fn against_seq(what: &str, command: &mut Command, target: Target) -> f64 {
    let runs: Vec<_> = (0..REPEATS)
        .map(|_| {
            (
                discard(command),
                discard(Command::new("seq").arg("16000000")),
            )
        })
        .collect();
    let seconds = median(runs.iter().map(|run| run.0.cpu_seconds));
    let peak = runs.iter().map(|run| run.0.peak_mib).fold(0.0, f64::max);
    let ratio = median(
        runs.iter()
            .map(|(ours, seq)| ours.cpu_seconds / seq.cpu_seconds),
    );
    report(
        what,
        ratio,
        "x",
        target,
        &format!("{seconds:.3} s, {peak:.0} MiB"),
    );
    peak
}

pub fn bytes_a_square(what: &str, peak_mib: f64, squares: f64) {
    report(
        what,
        peak_mib * f64::from(1 << 20) / squares,
        " B",
        Target::AtMost(32.0),
        "a square",
    );
}

fn finish(command: &mut Command) -> Cost {
    let started = Instant::now();
    let mut child = command
        .spawn()
        .unwrap_or_else(|cause| panic!("cannot run {command:?}: {cause}"));
    let mut stdout = String::new();
    if let Some(mut pipe) = child.stdout.take() {
        pipe.read_to_string(&mut stdout)
            .expect("the output is text");
    }
    let ended = child.wait4().expect("the child is ours");
    assert!(ended.status.success(), "{command:?} failed");
    let cpu_seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
    let wall_seconds = started.elapsed().as_secs_f64();
    Cost {
        cpu_seconds,
        wall_seconds,
        peak_mib: ended.rusage.maxrss as f64 / f64::from(1 << 20),
        stdout,
    }
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn json(printed: &str) -> serde_json::Value {
    serde_json::from_str(printed).expect("it is JSON")
}

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    Between(f64, f64),
    None,
}

/// Prints a figure beside its target.
pub fn report(what: &str, figure: f64, unit: &str, target: Target, detail: &str) {
    let verdict = |met| if met { "ok" } else { "MISSED" };
    let target = match target {
        Target::AtLeast(least) => format!("{} (>= {least})", verdict(figure >= least)),
        Target::AtMost(most) => format!("{} (<= {most})", verdict(figure <= most)),
        Target::Between(least, most) => format!(
            "{} ({least} to {most})",
            verdict((least..=most).contains(&figure))
        ),
        Target::None => String::new(),
    };
    println!(
        "{}",
        format!("{what:44}{figure:9.2}{unit:5} {target:17} {detail}").trim_end()
    );
}
