//! `tour solve`: a tour on any board, or the reason why there is none.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use clap::Args;
use geometry::Question;
use solver::Answer;

use crate::options::time_limit::TimeLimit;
use crate::options::tour_format::Style;
use crate::options::{question, tour_format, values};
use crate::plumbing::failure::Failure;

/// Find a tour on any board, or say why there is none.
///
/// Without --from, the tour starts at the top left if one can. With no tour, standard output stays
/// empty and standard error gives the proof (status 1). A rectangle of up to 1,000,000 squares a
/// side is written as a stream. A board file, or a board with --all or with both --from and --to,
/// may have up to 25 million squares.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    question: question::Options,

    /// Another tour for each N, where the board has many. Without it, always the same one.
    #[arg(long, value_name = "N", value_parser = values::count(0..=u64::MAX))]
    seed: Option<u64>,

    /// Every tour that "tour count" counts, with an empty line between them; in json, one a line.
    #[arg(long)]
    all: bool,

    /// List only the first N tours.
    #[arg(long, value_name = "N", value_parser = values::count(1..=u64::MAX))]
    limit: Option<u64>,

    #[command(flatten)]
    format: tour_format::Options,

    /// Give up the search after this long (status 3). 0 means never. Without it, 60 for one tour
    /// and never for a list.
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let (question, how_it_was_read) = self.question.question()?;
        match (self.answer(&question, out), how_it_was_read) {
            (Err(Failure::No(reason)), Some(how)) => Err(Failure::No(format!("{reason}\n{how}"))),
            (done, _) => done,
        }
    }

    fn answer(&self, question: &Question, out: &mut dyn Write) -> Result<(), Failure> {
        let (style, destination) = self.format.open(question.shape().size())?;
        if self.all || self.limit.is_some() {
            let between = style.between_tours().ok_or_else(|| {
                let option = if self.all { "--all" } else { "--limit" };
                Failure::about(option, "a picture holds one tour; choose a text format")
            })?;
            return destination.fill(out, |out| self.list(question, style, between, out));
        }
        let time_limit = self.time_limit.unwrap_or(TimeLimit::MINUTE);
        let answer = solver::solve(question, self.seed, &mut time_limit.watch("steps"));
        let tour = yes(answer, time_limit, "--from with --to")?;
        destination.fill(out, |out| Ok(style.write(&tour, None, out)?))
    }

    fn list(
        &self,
        question: &Question,
        style: Style,
        between: &str,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let time_limit = self.time_limit.unwrap_or(TimeLimit::NONE);
        let (mut listed, mut written) = (0, Ok(()));
        // Tours that scroll by are progress enough, and a progress line would get in among them.
        let watch: solver::Watch<'_> = if io::stdout().is_terminal() {
            &mut time_limit.watch_quietly()
        } else {
            &mut time_limit.watch("steps")
        };
        let searched = solver::list(question, self.seed, watch, &mut |tour| {
            let gap = if listed == 0 { "" } else { between };
            written = out
                .write_all(gap.as_bytes())
                .and_then(|()| style.write(tour, None, out))
                .and_then(|()| out.flush());
            listed += 1;
            if written.is_err() || Some(listed) == self.limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        written?;
        yes(searched, time_limit, "a list of tours")
    }
}

/// What was found. `held_for` is what made the search hold the whole board, should it be too large.
fn yes<T>(
    answer: Result<Answer<T>, solver::Error>,
    time_limit: TimeLimit,
    held_for: &str,
) -> Result<T, Failure> {
    Err(match answer {
        Ok(Answer::Yes(found)) => return Ok(found),
        Ok(Answer::No(reason)) => Failure::No(format!("No tour. {reason}")),
        Err(solver::Error::GaveUp) => Failure::GaveUp(format!(
            "the search reached {time_limit} unfinished. Raise --time-limit."
        )),
        Err(solver::Error::Invalid(cause @ geometry::Error::TooLargeToHold(_))) => {
            Failure::Refused(format!("{cause}, as it is for {held_for}"))
        }
        Err(other) => Failure::Refused(other.to_string()),
    })
}
