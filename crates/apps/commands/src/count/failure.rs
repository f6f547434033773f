//! Why there is no count, and what to do about it.

use counter::{Counter, Error as Cause};
use geometry::Question;

use super::forecast::amount_of_memory;
use super::{Count, GIB};
use crate::{Error, Frontend, TimeLimit};

pub(super) struct Failure<'a> {
    pub request: &'a Count,
    pub question: &'a Question,
    /// In gibibytes.
    pub memory: f64,
    pub front: &'a dyn Frontend,
}

impl Failure<'_> {
    /// `time_left` is a sentence on how much longer a count would have taken, or nothing.
    pub(super) fn explain(&self, cause: Cause, time_left: &str) -> Error {
        let board = self.board();
        let [limit, memory, forecast] =
            ["time-limit", "memory", "forecast"].map(|name| self.front.option(name));
        let allowed = amount_of_memory(self.memory * GIB);
        let estimate = self.advice_to_estimate();
        let reached = self.request.time_limit.unwrap_or(TimeLimit::TEN_SECONDS);
        Error::GaveUp(match cause {
            Cause::Invalid(cause) => return Error::Refused(cause.to_string()),
            Cause::NotAboutMoves | Cause::TooLargeToEstimate => {
                return self.front.refusal("estimate", cause);
            }
            Cause::GaveUp if self.request.estimate => {
                format!("{reached} came before any sample of {board}. Raise {limit}.")
            }
            Cause::GaveUp if self.request.forecast => {
                format!("the forecast for {board} reached {reached} ({limit}).")
            }
            Cause::GaveUp => {
                format!("the count of {board} reached {reached} ({limit}).{time_left}{estimate}")
            }
            Cause::Unreliable | Cause::NoTourSampled => {
                format!(
                    "there is no reliable estimate for {board}: {cause}. A longer {limit} may give one."
                )
            }
            Cause::NoForecast => format!("{cause}.{estimate}"),
            Cause::TooLittleMemory(bytes) => format!(
                "the count of {board} needs about {}, however many parts it has. {memory} and the system allow {allowed}.{estimate}",
                amount_of_memory(bytes as f64)
            ),
            Cause::OutOfMemory => format!(
                "the count of {board} needs more than the {allowed} that {memory} and the system allow. {forecast} says how much.{estimate}"
            ),
            _ => self.out_of_reach() + &estimate,
        })
    }

    fn board(&self) -> String {
        let shape = self.question.shape();
        if shape.vertices().is_some() {
            "the graph".to_owned()
        } else {
            shape.size().to_string()
        }
    }

    fn advice_to_estimate(&self) -> String {
        if Counter::can_estimate(self.question) {
            format!(
                " For an approximate figure, try {}.",
                self.front.option("estimate")
            )
        } else {
            String::new()
        }
    }

    fn out_of_reach(&self) -> String {
        let board = self.board();
        let [part, forecast] = ["part", "forecast"].map(|name| self.front.option(name));
        let in_parts = self
            .request
            .part
            .is_none()
            .then(|| Counter::rough_needs(self.question))
            .flatten();
        if let Some(needs) = in_parts {
            let memory = amount_of_memory(needs.bytes as f64);
            return if needs.is_less_in_parts {
                format!(
                    "{board} is too large to count in one piece. {part} shares it out, and {forecast} says how many parts it takes."
                )
            } else {
                format!(
                    "the count of {board} needs about {memory}, however many parts it has. With that much, {part} 1/1 makes it."
                )
            };
        }
        let shape = self.question.shape();
        let reach = if !self.question.is_about_moves() {
            "With givens, waypoints or magic sums, tours are counted one by one, and there are too many.".to_owned()
        } else if shape.flat().is_some() {
            format!(
                "An exact count takes a narrow board: for a knight, a shorter side of up to 8, or 9 with {part}, and up to 2 million squares."
            )
        } else {
            format!(
                "An exact count takes a narrow shape, with a cross-section of at most about 16 {}.",
                shape.terms().squares
            )
        };
        format!("{board} is out of reach. {reach}")
    }
}
