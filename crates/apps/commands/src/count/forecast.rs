//! `count --forecast`, and the words for amounts of time and memory.

use std::time::Duration;

use counter::{Needs, Part};
use geometry::{Grouped, Question};

use super::failure::Failure;
use super::free_memory::free_memory;
use super::{Count, Figure, GIB, share_in_gib};
use crate::{Frontend, Result};

impl Count {
    pub(super) fn forecast_of(
        &self,
        question: &Question,
        memory: f64,
        front: &dyn Frontend,
    ) -> Result<Figure> {
        let counter = self
            .counter(memory)
            .watch(self.time_limit.unwrap_or_default().watch(front, "steps"));
        let own_bytes = (share_in_gib(free_memory()) * GIB) as usize;
        let failure = Failure {
            request: self,
            question,
            memory,
            front,
        };
        let needs = counter
            .needs(question, own_bytes, cpu_time)
            .map_err(|error| failure.explain(error, ""))?;

        if needs.is_rough {
            front.note("This board is too large to survey, so the figures may be out by a factor of three.");
        }
        let [part, allowed] = ["part", "memory"].map(|name| front.option(name));
        match needs.parts {
            None => front.note(&format!(
                "No number of parts fits {} ({allowed}).",
                amount_of_memory(memory * GIB)
            )),
            Some(parts @ 2..) if self.part.is_none() => {
                front.note(&format!("Count with {part} K/{parts}, for each K from 1 to {parts}, and add up the results."));
            }
            Some(_) => {}
        }
        Ok(Figure::Forecast(needs))
    }
}

fn cpu_time() -> Duration {
    #[cfg(any(unix, windows))]
    return cpu_time::ProcessTime::now().as_duration();
    #[cfg(not(any(unix, windows)))]
    Duration::ZERO
}

/// A forecast as a sentence.
pub(super) fn sentence(needs: &Needs, part: Option<Part>) -> String {
    let time = amount_of_time(needs.cpu_seconds);
    let memory = amount_of_memory(needs.bytes as f64);
    match needs.parts {
        Some(parts @ 2..) if part.is_none() => {
            format!("About {time} of CPU time, in {parts} parts that take {memory} each.")
        }
        _ => format!("About {time} of CPU time, and {memory}."),
    }
}

pub(super) fn amount_of_time(seconds: f64) -> String {
    let units = [(86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    let fitting = units
        .into_iter()
        .find(|(length, _)| seconds >= 2.0 * length);
    let (length, name) = fitting.unwrap_or((1.0, "seconds"));
    format!("{} {name}", two_digits(seconds / length))
}

pub(super) fn amount_of_memory(bytes: f64) -> String {
    format!("{} GiB", two_digits(bytes / GIB))
}

/// No more than that is known.
fn two_digits(amount: f64) -> String {
    let amount = amount.max(0.01);
    let unit = 10_f64.powf(amount.log10().floor() - 1.0).max(0.01);
    let rounded = (amount / unit).round() * unit;
    match rounded {
        ..1.0 => format!("{rounded:.2}"),
        ..10.0 => format!("{rounded:.1}"),
        _ => Grouped(rounded as u64).to_string(),
    }
}
