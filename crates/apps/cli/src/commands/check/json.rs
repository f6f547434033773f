//! The verdict as JSON. Scripts rely on these names.

use std::io::{self, Write};

use geometry::{Attempt, FaultKind, Magic, Walk};
use serde::Serialize;

#[derive(Serialize)]
struct Verdict<'a> {
    valid: bool,
    rows: u32,
    cols: u32,
    visited: usize,
    closed: bool,
    magic: &'static str,
    symmetries: Vec<String>,
    fault: Option<Fault<'a>>,
    legal: bool,
    stuck: bool,
    turns: Option<u64>,
    crossings: Option<u64>,
}

#[derive(Serialize)]
struct Fault<'a> {
    step: u64,
    message: &'a str,
}

pub(super) fn write(attempt: &Attempt, out: &mut dyn Write) -> io::Result<()> {
    let (size, fault) = (attempt.shape().size(), attempt.fault());
    let verdict = Verdict {
        valid: fault.is_none(),
        rows: size.rows(),
        cols: size.cols(),
        visited: fault.map_or(attempt.path().len(), |fault| fault.reached),
        closed: attempt.is_closed(),
        magic: match attempt.magic() {
            Magic::None => "none",
            Magic::Semi(_) => "semi",
            Magic::Full(_) => "full",
        },
        symmetries: attempt.symmetries().iter().map(ToString::to_string).collect(),
        fault: fault.map(|fault| Fault { step: fault.step, message: &fault.message }),
        legal: attempt.is_legal(),
        stuck: fault.is_some_and(|fault| fault.kind == FaultKind::Stuck),
        turns: attempt.turns(),
        crossings: attempt.crossings(),
    };
    serde_json::to_writer(&mut *out, &verdict)?;
    writeln!(out)
}
