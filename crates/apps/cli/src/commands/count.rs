//! `tour count`: how many tours there are, exactly.

mod json;
mod outlook;
mod text;

use std::io::Write;
use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};
use counter::{Counter, Part};
use geometry::{Question, parse_count};

use crate::options::lengths::Lengths;
use crate::options::time_limit::TimeLimit;
use crate::options::{question, values};
use crate::plumbing::failure::{Failure, note};
use crate::plumbing::free_memory::{address_space, free_memory};
use outlook::Outlook;

const GIB: f64 = (1 << 30) as f64;

/// What a count takes of the memory that there is.
const SHARE_OF_MEMORY: f64 = 0.75;

/// Count the tours of a board, exactly.
///
/// It counts numberings: a tour and its reverse are two, so 5x5 has 1728. With --closed and no
/// square fixed, it counts loops, without start or direction, so 6x6 has 9862. Standard error says
/// what was counted. For a knight, the shorter side may be up to 8, or 9 with --part.
///
/// BOARD may also be a range of lengths, such as 5x6..40. Each then gets a line with its length and
/// its count.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    question: question::Options,

    /// Print a grid: the numberings that start on each square.
    #[arg(long)]
    by_start: bool,

    /// How to print the count.
    #[arg(long, default_value = "text")]
    format: Format,

    /// Count only the Kth of N shares, from 1. The N counts add up to the whole.
    #[arg(long, value_name = "K/N", value_parser = part)]
    part: Option<Part>,

    /// The threads to use, up to 1,024. Without it, one for each core.
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<NonZeroUsize>,

    /// Keep within this much memory, in several passes if need be, or give up (status 3). Without
    /// it, three quarters of what is free.
    #[arg(long, value_name = "GIB", value_parser = gibibytes)]
    memory: Option<f64>,

    /// Give up after this long (status 3). 0 means never.
    #[arg(long, value_name = "SECONDS", default_value = "0")]
    time_limit: TimeLimit,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
}

/// A counter at work, and what there is to say if it fails.
struct Counting<'a> {
    counter: Counter<'a>,
    outlook: &'a Outlook,
    memory: f64,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let lengths = self.question.lengths()?;
        let is_one = lengths.is_none() && !self.by_start;
        let outlook = Outlook::new(if is_one { "This count" } else { "The count in hand" });
        let usable = |bytes: Option<u64>| {
            bytes.map_or(f64::INFINITY, |bytes| SHARE_OF_MEMORY * bytes as f64 / GIB)
        };
        let asked = self.memory.map(|asked| asked.min(usable(address_space())));
        let memory = asked.unwrap_or_else(|| usable(free_memory()));
        let in_time = self.time_limit.watch_quietly();
        let counter = Counter::new().threads(self.threads).memory((memory * GIB) as usize);
        let counter = counter.part(self.part).foretell(|forecast| outlook.foretell(forecast));
        let counter = counter.watch(|steps| {
            outlook.show(steps);
            in_time(steps)
        });
        let counting = Counting { counter, outlook: &outlook, memory };
        match lengths {
            Some(_) if self.by_start => {
                Err(Failure::about("--by-start", "it takes one board, not a range"))
            }
            Some(lengths) => self.count_range(&lengths, &counting, out),
            None => self.count_one(&counting, out),
        }
    }

    fn count_one(&self, counting: &Counting, out: &mut dyn Write) -> Result<(), Failure> {
        let question = self.question.question()?;
        let failure = |error| self.failure(error, &question, counting);
        let by_start = self.by_start.then(|| counting.counter.tours_by_start(&question));
        let by_start = by_start.transpose().map_err(failure)?;
        let count = match &by_start {
            Some(counts) => question.shape().squares().filter_map(|at| counts.get(at)).sum(),
            None => counting.counter.tours(&question).map_err(failure)?,
        };
        counting.outlook.aside(|| {
            match (self.format, &by_start) {
                (Format::Json, _) => {
                    json::write(&question, self.part, &count, by_start.as_ref(), out)?
                }
                (_, Some(counts)) => text::write_grid(counts, question.shape().size(), out)?,
                (_, None) => writeln!(out, "{count}")?,
            }
            out.flush()?;
            note(text::what_was_counted(&question, None, self.part, self.by_start));
            Ok(())
        })
    }

    fn count_range(
        &self,
        lengths: &Lengths,
        counting: &Counting,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let questions = lengths.sizes().map(|size| self.question.about(size));
        let questions = questions.collect::<Result<Vec<_>, _>>()?;
        for (question, count) in questions.iter().zip(counting.counter.series(&questions)) {
            let count = count.map_err(|error| self.failure(error, question, counting))?;
            counting.outlook.aside(|| {
                match self.format {
                    Format::Json => json::write(question, self.part, &count, None, out)?,
                    Format::Text => writeln!(out, "{} {count}", question.shape().size().cols())?,
                }
                out.flush()
            })?;
        }
        let longest = questions[1..].last().map(|question| question.shape().size());
        let sentence = text::what_was_counted(&questions[0], longest, self.part, false);
        counting.outlook.aside(|| note(sentence));
        Ok(())
    }

    fn failure(&self, error: counter::Error, question: &Question, counting: &Counting) -> Failure {
        let (size, memory) = (question.shape().size(), counting.memory);
        Failure::GaveUp(match error {
            counter::Error::Invalid(cause) => return Failure::Refused(cause.to_string()),
            counter::Error::GaveUp => {
                let time_left = counting.outlook.time_left();
                format!(
                    "the count of {size} reached {} (--time-limit).{}",
                    self.time_limit,
                    time_left.map_or(String::new(), |time| format!(" It needs about {time} more."))
                )
            }
            counter::Error::OutOfMemory => {
                format!("{error}, even in passes: --memory and the system allow {memory:.2} GiB.")
            }
            _ if self.part.is_none() && Counter::reaches_in_parts(question) => {
                format!("{size} is out of reach of one machine. --part shares it out among many.")
            }
            _ => format!(
                "{size} is out of reach. It has too many tours to list one by one. The faster method \
                 takes no magic sums or scattered givens, and only narrow boards of up to 2 million \
                 squares: for a knight, a shorter side of up to 8, or 9 with --part."
            ),
        })
    }
}

fn part(text: &str) -> Result<Part, &'static str> {
    let number = |text: &str| parse_count(text.trim()).ok()?.try_into().ok();
    let part = text.split_once('/').and_then(|(own, of)| Part::new(number(own)?, number(of)?));
    part.ok_or("expected K/N, such as 3/8, with K from 1 to N")
}

fn gibibytes(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&amount: &f64| amount > 0.0)
        .ok_or("expected gibibytes, such as 4 or 0.5")
}
