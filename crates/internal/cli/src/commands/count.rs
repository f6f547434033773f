//! `tour count`: how many tours there are, exactly.

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use clap::Args;
use counter::{BigUint, ByStart, Counter};
use geometry::{Question, Size, Square};

use crate::options::time_limit::TimeLimit;
use crate::options::{question, values};
use crate::plumbing::failure::{Failure, note};
use crate::plumbing::free_memory::free_memory;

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
        let (question, how_it_was_read) = self.question.question()?;
        let free = || free_memory().map_or(f64::INFINITY, |bytes| bytes as f64 / GIB);
        let memory = self.memory.unwrap_or_else(|| 0.75 * free());
        // Dropping it wipes the progress line.
        let counter = || {
            let counter = Counter::new().threads(self.threads).memory((memory * GIB) as usize);
            counter.watch(self.time_limit.watch("steps"))
        };
        let failure = |error| match error {
            counter::Error::Invalid(cause) => Failure::Refused(cause.to_string()),
            counter::Error::GaveUp => Failure::GaveUp(format!(
                "the count reached {}. Raise --time-limit.",
                self.time_limit
            )),
            counter::Error::OutOfMemory => Failure::GaveUp(format!(
                "{error}: --memory is {memory:.2} GiB, if the system grants it."
            )),
            other => Failure::GaveUp(format!("{other}.")),
        };
        let is_none = if self.by_start {
            let counts = counter().tours_by_start(&question).map_err(failure)?;
            write_grid(&counts, question.shape().size(), out)?;
            question.shape().squares().all(|start| counts.get(start) == Some(&BigUint::ZERO))
        } else {
            let count = counter().tours(&question).map_err(failure)?;
            writeln!(out, "{count}")?;
            count == BigUint::ZERO
        };
        out.flush()?;
        note(what_was_counted(&question, self.by_start));
        how_it_was_read.filter(|_| is_none).into_iter().for_each(note);
        Ok(())
    }
}

fn write_grid(counts: &ByStart<'_>, size: Size, out: &mut dyn Write) -> io::Result<()> {
    let largest = size.squares().filter_map(|start| counts.get(start)).max();
    let width = largest.map_or(1, |count| count.to_string().len());
    let cell = |start| counts.get(start).map_or(&'#' as &dyn Display, |count| count);
    let row = |row| (0..size.cols()).map(move |col| cell(Square::new(row, col)));
    columns::write((0..size.rows()).map(row), |_| width, 1, out)
}

fn what_was_counted(question: &Question, by_start: bool) -> String {
    let size = question.shape().size();
    let closed = if question.is_closed() { "closed " } else { "" };
    let holes = if question.shape().is_rectangle() { "" } else { " with its holes" };
    let mut sentence = format!("Counted: the {closed}tours of the {size} board{holes}");
    if question.is_closed() && question.givens().is_empty() && !by_start {
        return sentence + ", as loops without start or direction.";
    }
    if question.is_puzzle() {
        sentence += " that agree with the givens";
    } else {
        sentence.extend(question.first().map(|square| format!(" from {}", size.describe(square))));
        sentence.extend(question.last().map(|square| format!(" to {}", size.describe(square))));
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
