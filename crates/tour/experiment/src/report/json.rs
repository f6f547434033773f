//! The results as JSON. Scripts rely on these names.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::results::{Results, Trial, most_used};

#[derive(Serialize)]
struct Experiment {
    version: &'static str,
    seed: u64,
    threads: usize,
    kernel: &'static str,
    rows: u32,
    cols: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<[usize; 2]>,
    swapped: BTreeMap<&'static str, &'static str>,
    algorithms: Vec<Algorithm>,
}

#[derive(Serialize)]
struct Algorithm {
    name: String,
    tours: u64,
    full: u64,
    full_interval: [f64; 2],
    closed: u64,
    mean_moves: f64,
    mean_interval: [f64; 2],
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
    moves: u32,
}

#[derive(Serialize)]
struct Start {
    mean_moves: f64,
    full: u64,
}

/// Writes one object on one line.
pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let settings = results.settings;
    let (threads, kernel) = most_used(std::slice::from_ref(results));
    let cols = settings.cols as usize;
    let experiment = Experiment {
        version: env!("CARGO_PKG_VERSION"),
        seed: settings.seed.0,
        threads,
        kernel: kernel.name(),
        rows: settings.rows,
        cols: settings.cols,
        from: settings.from.map(|square| [square / cols, square % cols]),
        swapped: results
            .swapped
            .iter()
            .map(|swap| (swap.slot, swap.module))
            .collect(),
        algorithms: results
            .trials
            .iter()
            .map(|trial| algorithm(trial, settings.by_start))
            .collect(),
    };
    serde_json::to_writer(&mut *out, &experiment)?;
    writeln!(out)
}

fn algorithm(trial: &Trial, by_start: bool) -> Algorithm {
    let starts = trial.by_start().map(|from| Start {
        mean_moves: from.mean(),
        full: from.full,
    });
    Algorithm {
        name: trial.name.clone(),
        tours: trial.tours(),
        full: trial.full(),
        full_interval: trial.full_interval(),
        closed: trial.closed(),
        mean_moves: trial.mean(),
        mean_interval: trial.mean_interval(),
        lengths: trial.lengths().collect(),
        longest: Longest {
            index: trial.longest.index,
            moves: trial.longest.moves,
        },
        cpu_seconds: trial.effort.cpu.as_secs_f64(),
        wall_seconds: trial.effort.wall.as_secs_f64(),
        ns_per_tour: trial.ns_per_tour(),
        ns_per_move: trial.ns_per_move(),
        by_start: by_start.then(|| starts.collect()),
    }
}
