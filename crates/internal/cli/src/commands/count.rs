//! `tour count`: how many tours there are, exactly.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use clap::Args;
use counter::{BigUint, Counter};
use solver::Request;

use crate::options::time_limit::TimeLimit;
use crate::options::{question, values};
use crate::plumbing::failure::{Failure, note};

const GIB: f64 = (1 << 30) as f64;

/// Count the tours of a board, exactly.
///
/// It counts numberings: a tour and its reverse are two, so 5x5 has 1728. With --closed and no
/// square fixed, it counts loops, without start or direction, so 6x6 has 9862. Standard error says
/// what was counted. The shorter side may be up to 8 for closed tours, and up to 7 for open ones.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    question: question::Options,

    /// Print a grid: the numberings that start on each square.
    #[arg(long)]
    by_start: bool,

    /// The threads to use, up to 1,024. Without it, one for each core.
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<NonZeroUsize>,

    /// Give up before taking more memory than this (status 3). Without it, three quarters of what
    /// is free.
    #[arg(long, value_name = "GIB", value_parser = gibibytes)]
    memory: Option<f64>,

    /// Give up after this long (status 3). 0 means never.
    #[arg(long, value_name = "SECONDS", default_value = "0")]
    time_limit: TimeLimit,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let request = self.question.request()?;
        let memory = self.memory.unwrap_or_else(|| 0.75 * free_gibibytes());
        let counter = Counter::new()
            .threads(self.threads)
            .memory((memory * GIB) as usize)
            .watch(self.time_limit.watch("steps"));
        let counts = if self.by_start {
            counter.by_start(&request)
        } else {
            counter.count(&request).map(|count| vec![Some(count)])
        };
        // This wipes the progress line.
        drop(counter);
        let counts = counts.map_err(|error| match error {
            counter::Error::Invalid(cause) => Failure::Refused(cause.to_string()),
            counter::Error::GaveUp => Failure::GaveUp(format!(
                "the count reached {}. Raise --time-limit.",
                self.time_limit
            )),
            counter::Error::OutOfMemory => Failure::GaveUp(format!(
                "{error}: --memory is {memory:.2} GiB, if the system grants it."
            )),
            other => Failure::GaveUp(format!("{other}.")),
        })?;
        write_grid(&counts, request.shape().size().cols() as usize, out)?;
        out.flush()?;
        note(what_was_counted(&request, self.by_start));
        Ok(())
    }
}

fn write_grid(counts: &[Option<BigUint>], cols: usize, out: &mut dyn Write) -> io::Result<()> {
    let cells: Vec<String> = counts
        .iter()
        .map(|count| count.as_ref().map_or("#".to_owned(), BigUint::to_string))
        .collect();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    for row in cells.chunks(cols) {
        let padded: Vec<_> = row.iter().map(|cell| " ".repeat(width - cell.len()) + cell).collect();
        writeln!(out, "{}", padded.join(" "))?;
    }
    Ok(())
}

fn what_was_counted(request: &Request, by_start: bool) -> String {
    let (size, ends) = (request.shape().size(), request.ends());
    let holes = if request.shape().is_rectangle() { "" } else { " with its holes" };
    if request.is_closed() && ends == Some((None, None)) && !by_start {
        return format!(
            "Counted: the closed tours of the {size} board{holes}, as loops without start or direction."
        );
    }
    let mut sentence = format!(
        "Counted: the {}tours of the {size} board{holes}",
        if request.is_closed() { "closed " } else { "" }
    );
    match ends {
        None => sentence += " that agree with the givens",
        Some((from, to)) => {
            sentence.extend(from.map(|square| format!(" from {}", size.describe(square))));
            sentence.extend(to.map(|square| format!(" to {}", size.describe(square))));
        }
    }
    sentence
        + if by_start { ", by their first square" } else { "" }
        + ", as numberings: a tour and its reverse are two."
}

fn gibibytes(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&amount: &f64| amount > 0.0)
        .ok_or("expected gibibytes, such as 4 or 0.5")
}

/// What the system could give now, or what a container or `ulimit -v` allows if that is less.
fn free_gibibytes() -> f64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let in_container = system
        .cgroup_limits()
        .map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    let free = system.available_memory().min(in_container);
    #[cfg(unix)]
    let free = rlimit::Resource::AS.get_soft().map_or(free, |limit| free.min(limit));
    free as f64 / GIB
}
