//! The results as comma-separated values.

use std::io::{self, Write};

use crate::results::{Results, Trial};

/// Writes the histogram, or else the figures of each start.
pub fn write(results: &Results, by_start: bool, out: &mut dyn Write) -> io::Result<()> {
    if by_start { starts(&results.trials, out) } else { histogram(&results.trials, out) }
}

fn histogram(trials: &[Trial], out: &mut dyn Write) -> io::Result<()> {
    let names: Vec<_> = trials.iter().map(|trial| trial.name.to_string()).collect();
    writeln!(out, "moves,{}", names.join(","))?;
    let columns: Vec<_> = trials.iter().map(Trial::lengths).collect();
    for moves in 0..64 {
        let counts: Vec<_> = columns.iter().map(|lengths| lengths.0[moves].to_string()).collect();
        writeln!(out, "{moves},{}", counts.join(","))?;
    }
    Ok(())
}

fn starts(trials: &[Trial], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "algorithm,start,mean_moves,full")?;
    for trial in trials {
        for (start, lengths) in trial.by_start().enumerate() {
            writeln!(out, "{},{start},{},{}", trial.name, lengths.mean(), lengths.full())?;
        }
    }
    Ok(())
}
