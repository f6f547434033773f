//! `count`: how many tours there are, exactly.

mod forecast;
mod free_memory;
mod json;
mod text;

use counter::{BigUint, ByStart, Counter, Part};
use geometry::{Question, parse_count};

use crate::combinations::{Feature, Features};
use crate::values::{Threads, or_all_cores};
use crate::{Error, Frontend, QuestionOptions, Result, TimeLimit};
use forecast::{Forecaster, GIB};
use free_memory::{address_space, free_memory};

/// What a count takes of the memory that there is.
const SHARE_OF_MEMORY: f64 = 0.75;

/// A request to count the tours of a board, or of each in a range.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Count {
    #[command(flatten)]
    pub question: QuestionOptions,

    /// Print a grid: the numberings that start on each square.
    #[arg(long)]
    pub by_start: bool,

    /// Count only the Kth of N shares, from 1. The N counts add up to the whole.
    #[arg(long, value_name = "K/N", value_parser = part)]
    pub part: Option<Part>,

    /// The threads to use, up to 1,024. Without it, one for each core.
    #[arg(long, value_name = "N")]
    pub threads: Option<Threads>,

    /// Keep within this much memory, in several passes if need be, or give up (status 3). Without
    /// it, three quarters of what is free.
    #[arg(long, value_name = "GIB", value_parser = gibibytes)]
    pub memory: Option<f64>,

    /// Give up after this long (status 3). 0 means never.
    #[arg(long, value_name = "SECONDS", default_value = "0")]
    pub time_limit: TimeLimit,
}

/// The count of one board.
pub struct Counted<'a> {
    pub question: &'a Question,
    pub count: BigUint,
    /// The counts from each square, if they were asked for.
    pub by_start: Option<ByStart<'a>>,
    part: Option<Part>,
    is_of_a_range: bool,
}

impl Count {
    /// Hands over each board's count as it is known. A note then says what was counted.
    pub fn run(
        &self,
        front: &dyn Frontend,
        visit: &mut dyn FnMut(Counted<'_>) -> Result<()>,
    ) -> Result<()> {
        self.features().check_together(front)?;
        let range = self.question.range(front)?;
        let is_of_a_range = range.is_some();
        if is_of_a_range && self.by_start {
            return Err(front.refusal("by-start", "it takes one board, not a range"));
        }
        let questions = range.map_or_else(|| self.question.read(front).map(|one| vec![one]), Ok)?;
        self.count(
            &questions,
            is_of_a_range,
            self.usable_memory(),
            front,
            visit,
        )
    }

    pub(crate) fn count(
        &self,
        questions: &[Question],
        is_of_a_range: bool,
        memory: f64,
        front: &dyn Frontend,
        visit: &mut dyn FnMut(Counted<'_>) -> Result<()>,
    ) -> Result<()> {
        let part = self.part;
        let forecaster = Forecaster::new(is_of_a_range || self.by_start, front);
        let watch = self.time_limit.watch(front, "steps");
        let counter = Counter::new()
            .threads(or_all_cores(self.threads))
            .memory((memory * GIB) as usize)
            .part(part)
            .on_forecast(|forecast| forecaster.take(forecast))
            .watch(|steps| watch(forecaster.since_forecast(steps)));
        let failure = |error, question| self.failure(error, question, &forecaster, memory);
        if self.by_start {
            let question = &questions[0];
            let counts = counter
                .tours_by_start(question)
                .map_err(|error| failure(error, question))?;
            let count = question
                .shape()
                .squares()
                .filter_map(|start| counts.get(start))
                .sum();
            visit(Counted {
                question,
                count,
                by_start: Some(counts),
                part,
                is_of_a_range,
            })?;
        } else {
            for (question, count) in questions.iter().zip(counter.series(questions)) {
                let count = count.map_err(|error| failure(error, question))?;
                visit(Counted {
                    question,
                    count,
                    by_start: None,
                    part,
                    is_of_a_range,
                })?;
            }
        }
        front.note(&text::what_was_counted(questions, part, self.by_start));
        Ok(())
    }

    /// In gibibytes.
    pub(crate) fn usable_memory(&self) -> f64 {
        let share = |bytes: Option<u64>| {
            bytes.map_or(f64::INFINITY, |bytes| SHARE_OF_MEMORY * bytes as f64 / GIB)
        };
        self.memory.map_or_else(
            || share(free_memory()),
            |asked| asked.min(share(address_space())),
        )
    }

    pub(crate) fn features(&self) -> Features {
        self.question.features().and(Features::of([
            (Feature::ByStart, self.by_start),
            (Feature::Part, self.part.is_some()),
        ]))
    }

    fn failure(
        &self,
        error: counter::Error,
        question: &Question,
        forecaster: &Forecaster<'_>,
        memory: f64,
    ) -> Error {
        let is_graph = question.shape().vertices().is_some();
        let size = if is_graph {
            "the graph".to_owned()
        } else {
            question.shape().size().to_string()
        };
        let [limit, allowed, part] =
            ["time-limit", "memory", "part"].map(|name| forecaster.front.option(name));
        Error::GaveUp(match error {
            counter::Error::Invalid(cause) => return Error::Refused(cause.to_string()),
            counter::Error::GaveUp => format!(
                "the count of {size} reached {} ({limit}).{}",
                self.time_limit,
                forecaster.time_left()
            ),
            counter::Error::OutOfMemory => {
                format!("{error}, even in passes: {allowed} and the system allow {memory:.2} GiB.")
            }
            _ if self.part.is_none()
                && !question.is_distinct()
                && Counter::reaches_in_parts(question) =>
            {
                format!("{size} is out of reach of one machine. {part} shares it out among many.")
            }
            _ if question.shape().flat().is_none() => format!(
                "{size} is out of reach. It has too many tours to list one by one, and it is too \
     wide to count them without a list: that takes a cross-section of at most about \
     16 {}.",
                question.shape().terms().squares
            ),
            _ => format!(
                "{size} is out of reach. It has too many tours to list one by one. The faster method \
                 takes no magic sums or scattered givens, and only narrow boards of up to 2 million \
                 squares: for a knight, a shorter side of up to 8, or 9 with {part}."
            ),
        })
    }
}

fn part(text: &str) -> Result<Part, &'static str> {
    let number = |text: &str| parse_count(text.trim()).ok()?.try_into().ok();
    let part = text
        .split_once('/')
        .and_then(|(own, of)| Part::new(number(own)?, number(of)?));
    part.ok_or("expected K/N, such as 3/8, with K from 1 to N")
}

fn gibibytes(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&amount: &f64| amount > 0.0)
        .ok_or("expected gibibytes, such as 4 or 0.5")
}
