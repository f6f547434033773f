//! `tour solve`: a tour on any board, or the reason why there is none.

mod deductions;
mod random;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use clap::{Args, ValueEnum};
use geometry::{Attempt, Grouped, Question, Square, Walk};
use solver::{Answer, Clutter};

use crate::options::time_limit::TimeLimit;
use crate::options::tour_format::Style;
use crate::options::{question, tour_format, values};
use crate::plumbing::failure::{Failure, note};

/// Find a tour on any board, or say why there is none.
///
/// Without --from, the tour starts at the top left if one can. With no tour, standard output stays
/// empty and standard error gives the proof (status 1). A knight's rectangle of up to 1,000,000
/// squares a side is written as a stream. Any other board, and one with --all, --symmetry or both
/// --from and --to, may have up to 25 million squares.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    question: question::Options,

    /// Another tour for each N, where the board has many. Without it, always the same one. These are far
    /// from evenly drawn; for that, add --random.
    #[arg(long, value_name = "N", value_parser = values::count(0..=u64::MAX))]
    seed: Option<u64>,

    /// Every tour that "tour count" counts, with an empty line between them; in json, one a line.
    #[arg(long)]
    all: bool,

    /// List only the first N tours; with --random, draw N.
    #[arg(long, value_name = "N", value_parser = values::count(1..=u64::MAX))]
    limit: Option<u64>,

    /// The tour with the fewest of these that is found within the time limit.
    #[arg(long, value_name = "WHAT", conflicts_with_all = ["all", "limit"])]
    fewest: Option<Fewest>,

    /// Draw evenly from all that "tour count" counts, on up to 22,500 squares. --seed repeats a draw.
    #[arg(long, conflicts_with_all = ["all", "fewest"])]
    random: bool,

    /// Succeed only if there is exactly one solution. Otherwise say why there is none, or where two
    /// differ (status 1).
    #[arg(long, conflicts_with_all = ["all", "limit", "fewest", "random"])]
    unique: bool,

    /// For a puzzle: print the deductions that a person would make, on standard error.
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    format: tour_format::Options,

    /// Give up the search after this long (status 3). 0 means never. Without it, 60 for one tour,
    /// 5 for --fewest, and never for a list.
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Fewest {
    /// Squares on which the direction changes.
    Turns,
    /// Pairs of moves that cross.
    Crossings,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let question = &self.question.question()?;
        let (style, destination) = self.format.open(question.shape())?;
        let for_one = self.time_limit.unwrap_or(TimeLimit::MINUTE);
        if self.explain {
            deductions::explain(question, for_one)?;
        }
        if self.random && self.limit.is_none_or(|limit| limit == 1) {
            return destination.fill(out, |out| self.draw(question, style, "", out));
        }
        if self.all || self.limit.is_some() {
            let between = style.between_tours().ok_or_else(|| {
                let option = if self.all { "--all" } else { "--limit" };
                Failure::about(option, "a picture holds one tour; choose a text format")
            })?;
            return destination.fill(out, |out| match self.random {
                true => self.draw(question, style, between, out),
                false => self.list(question, style, between, out),
            });
        }
        let tour: &dyn Walk = match self.fewest {
            None if self.unique => {
                &walk(question, deductions::only_solution(question, self.seed, for_one)?)
            }
            Some(fewest) => &self.neatest(question, fewest)?,
            None => &{
                let answer = solver::solve(question, self.seed, &mut for_one.watch("steps"));
                yes(answer, for_one, held_for(question).unwrap_or("--from with --to"))?
            },
        };
        destination.fill(out, |out| Ok(style.write(tour, None, out)?))
    }

    fn neatest(&self, question: &Question, fewest: Fewest) -> Result<solver::Tour, Failure> {
        let (clutter, name) = match fewest {
            Fewest::Turns => (Clutter::Turns, "Turns"),
            Fewest::Crossings => (Clutter::Crossings, "Crossings"),
        };
        let time_limit = self.time_limit.unwrap_or(TimeLimit::BRIEF);
        let answer = solver::neatest(question, clutter, self.seed, &mut time_limit.watch("steps"));
        let best = yes(answer, time_limit, "--fewest")?;
        let standing = match best.is_least {
            true => "It is proved that this is the least.",
            false => "This is the best that was found; a tour with fewer may exist.",
        };
        note(format_args!("{name}: {}. {standing}", Grouped(best.figure)));
        Ok(best.tour)
    }

    fn draw(
        &self,
        question: &Question,
        style: Style,
        between: &str,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let (draws, mut gap) = (self.limit.unwrap_or(1), "");
        let time_limit =
            self.time_limit.unwrap_or(if draws == 1 { TimeLimit::MINUTE } else { TimeLimit::NONE });
        let watch = &mut time_limit.watch_quietly();
        random::draw(question, (self.seed, draws), watch, time_limit, |path| {
            out.write_all(std::mem::replace(&mut gap, between).as_bytes())?;
            Ok(style.write(&walk(question, path), None, out)?)
        })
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

fn walk(question: &Question, path: Vec<Square>) -> Attempt {
    Attempt::from_path(question.shape().clone(), path).expect("the search held this board")
}

/// The option for which a board is held whole, whatever its ends are.
fn held_for(question: &Question) -> Option<&'static str> {
    let other_moves = (!question.shape().has_plain_moves()).then_some("--piece and --wrap");
    other_moves.or(question.symmetry().map(|_| "--symmetry"))
}

/// What was found. `held_for` is what made the search hold the whole board, should it be too large.
fn yes<T>(
    answer: Result<Answer<T>, solver::Error>,
    time_limit: TimeLimit,
    held_for: &str,
) -> Result<T, Failure> {
    match answer.map_err(|error| failure(error, time_limit, held_for))? {
        Answer::Yes(found) => Ok(found),
        Answer::No(reason) => Err(Failure::no_tour(reason)),
    }
}

fn failure(error: solver::Error, time_limit: TimeLimit, held_for: &str) -> Failure {
    match error {
        solver::Error::GaveUp => Failure::GaveUp(format!(
            "the search reached {time_limit} unfinished. Raise --time-limit."
        )),
        solver::Error::Invalid(cause @ geometry::Error::TooLargeToHold(_)) => {
            Failure::Refused(format!("{cause}, as it is for {held_for}"))
        }
        solver::Error::NoFigure => Failure::about("--fewest", error),
        other => Failure::Refused(other.to_string()),
    }
}
