//! The results as JSON. Scripts rely on these names.

use std::io::{self, Write};

use serde::Serialize;

use crate::results::{Results, Trial};

#[derive(Serialize)]
struct Experiment {
    version: &'static str,
    seed: u64,
    threads: usize,
    kernel: &'static str,
    algorithms: Vec<Algorithm>,
}

#[derive(Serialize)]
struct Algorithm {
    name: String,
    tours: u64,
    full: u64,
    closed: u64,
    mean_moves: f64,
    lengths: Vec<u64>,
    longest: Longest,
    cpu_seconds: f64,
    wall_seconds: f64,
    ns_per_tour: f64,
    ns_per_move: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_start: Option<Vec<Start>>,
}

#[derive(Serialize)]
struct Longest {
    index: u64,
    moves: u8,
}

#[derive(Serialize)]
struct Start {
    mean_moves: f64,
    full: u64,
}

/// Writes one object on one line.
pub fn write(results: &Results, by_start: bool, out: &mut dyn Write) -> io::Result<()> {
    let experiment = Experiment {
        version: env!("CARGO_PKG_VERSION"),
        seed: results.settings.seed.0,
        threads: results.settings.threads.get(),
        kernel: results.settings.kernel.name(),
        algorithms: results.trials.iter().map(|trial| algorithm(trial, by_start)).collect(),
    };
    serde_json::to_writer(&mut *out, &experiment)?;
    writeln!(out)
}

fn algorithm(trial: &Trial, by_start: bool) -> Algorithm {
    let lengths = trial.lengths();
    let starts = trial.by_start().map(|from| Start { mean_moves: from.mean(), full: from.full() });
    Algorithm {
        name: trial.name.to_string(),
        tours: lengths.tours(),
        full: lengths.full(),
        closed: trial.tally.closed(),
        mean_moves: lengths.mean(),
        lengths: lengths.0.to_vec(),
        longest: Longest { index: trial.longest.index, moves: trial.longest.moves.0 },
        cpu_seconds: trial.cpu.as_secs_f64(),
        wall_seconds: trial.wall.as_secs_f64(),
        ns_per_tour: trial.ns_per_tour(),
        ns_per_move: trial.ns_per_move(),
        by_start: by_start.then(|| starts.collect()),
    }
}
