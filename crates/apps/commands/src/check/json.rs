//! The verdict as JSON. Scripts rely on these names.

use std::io::{self, Write};

use geometry::{Attempt, FaultKind, Magic, Walk};
use serde::Serialize;

use crate::board::Extent;
use crate::format::write_json_line;
use crate::{Walks, wording};

#[derive(Serialize)]
struct Verdict {
    valid: bool,
    #[serde(flatten)]
    extent: Extent,
    visited: usize,
    closed: bool,
    magic: &'static str,
    symmetries: Vec<String>,
    fault: Option<Fault>,
    legal: bool,
    stuck: bool,
    turns: Option<u64>,
    crossings: Option<u64>,
    /// Only for a walk that may leave squares out.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<u64>,
}

#[derive(Serialize)]
struct Fault {
    step: u64,
    message: String,
}

impl Walks {
    /// Writes a line of JSON for each walk.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        for reading in &self.readings {
            let moves = self.partial.map(|_| wording::moves_of(&reading.attempt));
            write_json_line(&verdict(&reading.attempt, moves), out)?;
        }
        Ok(())
    }
}

fn verdict(attempt: &Attempt, moves: Option<u64>) -> Verdict {
    let fault = attempt.fault();
    Verdict {
        valid: fault.is_none(),
        extent: Extent::of(attempt.shape()),
        visited: fault.map_or(attempt.path().len(), |fault| fault.reached),
        closed: attempt.is_closed() || attempt.is_loop(),
        magic: match attempt.magic() {
            Magic::None => "none",
            Magic::Semi(_) | Magic::Oblong { .. } => "semi",
            Magic::Full(_) => "full",
        },
        symmetries: attempt
            .symmetries()
            .iter()
            .map(ToString::to_string)
            .collect(),
        fault: fault.map(|fault| Fault {
            step: fault.step,
            message: fault.to_string(),
        }),
        legal: attempt.is_legal(),
        stuck: fault.is_some_and(|fault| fault.kind == FaultKind::Stuck),
        turns: attempt.turns(),
        crossings: attempt.crossings(),
        moves,
    }
}
