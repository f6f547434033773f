//! `count`: how many tours there are, exactly or by an estimate, or what counting them would take.

mod estimate;
mod failure;
mod forecast;
mod free_memory;
mod json;
mod pace;
mod text;

use counter::{BigUint, ByStart, Counter, Needs, Part};
use geometry::{Question, parse_count};

use crate::combinations::{Feature, Features};
use crate::values::{Threads, or_all_cores};
use crate::{Frontend, QuestionOptions, Result, TimeLimit};
pub use estimate::Estimated;
use failure::Failure;
use free_memory::{address_space, free_memory};
use pace::Pace;

const GIB: f64 = (1 << 30) as f64;

/// What a count takes of the memory that there is.
const SHARE_OF_MEMORY: f64 = 0.75;

/// A request to count the tours of a board, or of each in a range.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Count {
    #[command(flatten)]
    pub question: QuestionOptions,

    /// Print a grid with the number of tours that start on each square.
    #[arg(long)]
    pub by_start: bool,

    /// Estimate the count by sampling, with a 95% interval.
    ///
    /// This suits any board or graph of up to about 400 squares. It samples for --time-limit seconds, or else for 10.
    #[arg(long)]
    pub estimate: bool,

    /// The seed of the random numbers for --estimate.
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub seed: Option<u64>,

    /// Say how much time and memory the count would take, without making it.
    ///
    /// It also gives the fewest parts that would each fit --memory. With --part, the time and memory are those of that part.
    #[arg(long)]
    pub forecast: bool,

    /// Count only the Kth of N parts, from 1. The N counts add up to the whole.
    #[arg(long, value_name = "K/N", value_parser = part)]
    pub part: Option<Part>,

    /// The threads to use, up to 1,024. The default is one for each core.
    #[arg(long, value_name = "N")]
    pub threads: Option<Threads>,

    /// Keep within this much memory.
    ///
    /// A count that needs more is made in several passes, or gives up (status 3). The default is
    /// three quarters of what is free.
    #[arg(long, value_name = "GIB", value_parser = gibibytes)]
    pub memory: Option<f64>,

    /// Give up after this long (status 3). By default a count has no limit.
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<TimeLimit>,
}

/// The answer for one board.
pub struct Counted<'a> {
    pub question: &'a Question,
    pub figure: Figure,
    /// The counts from each square, if they were asked for.
    pub by_start: Option<ByStart<'a>>,
    part: Option<Part>,
    is_of_a_range: bool,
}

pub enum Figure {
    Count(BigUint),
    Estimate(Estimated),
    Forecast(Needs),
}

type Visit<'v> = &'v mut dyn FnMut(Counted<'_>) -> Result<()>;

impl Count {
    /// Hands over each board's answer as it is known. A note then says what was counted.
    pub fn run(&self, front: &dyn Frontend, visit: Visit<'_>) -> Result<()> {
        self.check(front)?;
        let range = self.question.range(front)?;
        let is_of_a_range = range.is_some();
        if is_of_a_range && self.by_start {
            return Err(front.refusal("by-start", "it takes one board, not a range"));
        }
        let questions = range.map_or_else(|| self.question.read(front).map(|one| vec![one]), Ok)?;
        self.answer(
            &questions,
            is_of_a_range,
            self.usable_memory(),
            front,
            visit,
        )
    }

    /// Refuses options that do not go together.
    pub(crate) fn check(&self, front: &dyn Frontend) -> Result<()> {
        let own = Features::of([
            (Feature::ByStart, self.by_start),
            (Feature::Part, self.part.is_some()),
            (Feature::Estimate, self.estimate),
            (Feature::Forecast, self.forecast),
        ]);
        self.question.features().and(own).check_together(front)?;
        if self.seed.is_some() && !self.estimate {
            let cause = format!(
                "an exact count is always the same, so it is only for {}",
                front.option("estimate")
            );
            return Err(front.refusal("seed", cause));
        }
        if self.estimate && self.time_limit.is_some_and(TimeLimit::is_none) {
            return Err(front.refusal(
                "time-limit",
                "an estimate samples until the limit, so it cannot be 0",
            ));
        }
        Ok(())
    }

    /// `memory` is in gibibytes.
    pub(crate) fn answer(
        &self,
        questions: &[Question],
        is_of_a_range: bool,
        memory: f64,
        front: &dyn Frontend,
        visit: Visit<'_>,
    ) -> Result<()> {
        let mut hand_over = |question, figure, by_start| {
            visit(Counted {
                question,
                figure,
                by_start,
                part: self.part,
                is_of_a_range,
            })
        };
        if self.estimate {
            for (question, boards_left) in questions.iter().zip((1..=questions.len()).rev()) {
                hand_over(
                    question,
                    self.estimate_of(question, boards_left, memory, front)?,
                    None,
                )?;
            }
        } else if self.forecast {
            for question in questions {
                hand_over(question, self.forecast_of(question, memory, front)?, None)?;
            }
        } else {
            self.count_exactly(questions, memory, front, &mut hand_over)?;
        }
        let verb = match (self.estimate, self.forecast) {
            (true, _) => "Estimated",
            (_, true) => "Forecast for",
            _ => "Counted",
        };
        front.note(&format!(
            "{verb}: {}",
            text::what_was_counted(questions, self.part, self.by_start)
        ));
        Ok(())
    }

    fn count_exactly<'q>(
        &self,
        questions: &'q [Question],
        memory: f64,
        front: &dyn Frontend,
        hand_over: &mut dyn FnMut(&'q Question, Figure, Option<ByStart<'q>>) -> Result<()>,
    ) -> Result<()> {
        let pace = Pace::new(questions.len() > 1 || self.by_start, front);
        let watch = self.time_limit.unwrap_or_default().watch(front, "steps");
        let counter = self
            .counter(memory)
            .on_forecast(|forecast| pace.expect(forecast))
            .on_listing(|| pace.expect_listing())
            .watch(|steps| watch(pace.steps_since_forecast(steps)));
        let failure = |error, question| {
            Failure {
                request: self,
                question,
                memory,
                front,
            }
            .explain(error, &pace.time_left())
        };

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
            return hand_over(question, Figure::Count(count), Some(counts));
        }
        for (question, count) in questions.iter().zip(counter.series(questions)) {
            let count = count.map_err(|error| failure(error, question))?;
            hand_over(question, Figure::Count(count), None)?;
        }
        Ok(())
    }

    fn counter<'a>(&self, memory: f64) -> Counter<'a> {
        Counter::new()
            .threads(or_all_cores(self.threads))
            .memory((memory * GIB) as usize)
            .part(self.part)
    }

    /// In gibibytes. A forecast may be for another machine, so its memory is not bound by this one's.
    pub(crate) fn usable_memory(&self) -> f64 {
        match self.memory {
            Some(asked) if self.forecast => asked,
            Some(asked) => asked.min(share_in_gib(address_space())),
            None => share_in_gib(free_memory()),
        }
    }
}

fn share_in_gib(bytes: Option<u64>) -> f64 {
    bytes.map_or(f64::INFINITY, |bytes| SHARE_OF_MEMORY * bytes as f64 / GIB)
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
