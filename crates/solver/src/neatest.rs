//! The tour with the fewest turns or crossings that can be found.
//!
//! Where there are few tours, all are listed, which proves the least. Elsewhere a tour is improved by
//! `annealing`.

mod annealing;
mod figure;

use std::borrow::Cow;
use std::ops::ControlFlow;

use geometry::{Attempt, Drawing, Question, Square, Walk};
use graph::{Chain, Network};
use progress::{Meter, Stopped, Watch};

use crate::folded::{can_fold, motions};
use crate::problem::Problem;
use crate::search::listing::numberings;
use crate::{Answer, Error, Tour, cases};
use annealing::Annealing;
use figure::{Crossings, Turns};

/// The steps that a listing may take before annealing takes over: some ten thousand tours.
const LISTING: u64 = 2_000_000;

/// What makes a tour look untidy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clutter {
    /// Squares on which the direction changes.
    Turns,
    /// Pairs of moves that cross.
    Crossings,
}

/// The best tour that was found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Neatest {
    /// The tour.
    pub tour: Tour,
    /// Its turns or crossings. If it closes, that move counts, whether it was asked for or not.
    pub figure: u64,
    /// Whether it is proved that no tour has fewer.
    pub is_least: bool,
}

/// Looks for a tour with few turns or crossings until the watcher stops it, the least is proved, or
/// a billion steps bring nothing better. It gives up only if it has no tour by then.
pub fn neatest(
    question: &Question,
    clutter: Clutter,
    seed: Option<u64>,
    watch: Watch<'_>,
) -> Result<Answer<Neatest>, Error> {
    let drawing = Drawing::new(question.shape()).ok_or(Error::NoFigure)?;
    let meter = &mut Meter::new(watch);
    let first = match crate::solve(question, seed, &mut meter.watch())? {
        Answer::Yes(tour) => tour.squares().collect(),
        Answer::No(reason) => return Ok(Answer::No(reason)),
    };
    let problem = Problem::new(question, seed)?;
    let mut best = Best { problem, clutter, figure: u64::MAX, path: Vec::new() };
    best.offer(first);
    let is_least = best.improve(drawing, meter) == Ok(true) || best.figure == 0;
    let tour = Tour::whole(question.shape().clone(), best.path);
    Ok(Answer::Yes(Neatest { tour, figure: best.figure, is_least }))
}

struct Best<'a> {
    problem: Problem<'a>,
    clutter: Clutter,
    figure: u64,
    path: Vec<Square>,
}

impl<'a> Best<'a> {
    fn offer(&mut self, path: Vec<Square>) {
        let tour = self.attempt(path);
        let figure = match self.clutter {
            Clutter::Turns => tour.turns(),
            Clutter::Crossings => tour.crossings(),
        };
        if let Some(figure) = figure.filter(|&figure| figure < self.figure) {
            (self.figure, self.path) = (figure, tour.path().to_vec());
        }
    }

    fn attempt(&self, path: Vec<Square>) -> Attempt {
        Attempt::from_path(self.problem.shape.clone(), path).expect("the board can be drawn")
    }

    /// Returns whether every tour has been seen.
    fn improve(
        &mut self,
        drawing: Drawing<'_>,
        meter: &mut Meter<Watch<'_>>,
    ) -> Result<bool, Stopped> {
        let (problem, first) = (self.problem, self.path.clone());
        let networks = self.networks();
        let chain = networks
            .iter()
            .find_map(|network| Some((network, Chain::new(Cow::Borrowed(network), &first)?)));
        let allowance = if chain.is_some() { LISTING } else { u64::MAX };
        let list = |meter: &mut Meter<Watch<'_>>| {
            cases::list(problem, meter, &mut |path| {
                self.offer(path);
                if self.figure == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        };
        let (None, Some(chain)) = (meter.within(allowance, list)?, chain) else {
            return Ok(true);
        };
        let (network, Problem { closed, seed, .. }) = (chain.0, problem);
        let links = match self.clutter {
            Clutter::Turns => Annealing::new(chain, Turns::new(network), closed, seed).run(meter),
            Clutter::Crossings => {
                Annealing::new(chain, Crossings::new(network, drawing), closed, seed).run(meter)
            }
        };
        let path = network.unfold(links.ok_or(Stopped)?.iter().map(|&link| &network.links[link]));
        numberings(path, problem).into_iter().take(1).for_each(|path| self.offer(path));
        Ok(false)
    }

    /// Those of which the present tour may be a loop. End-reversals keep no givens and no sums.
    fn networks(&self) -> Vec<Network<'a>> {
        let (problem, tour) = (self.problem, self.attempt(self.path.clone()));
        let (required, ends) = (problem.closing_move(), Vec::from_iter(problem.ends()));
        if can_fold(problem) {
            let motions = motions(problem).into_iter().filter(|motion| motion.keeps(&tour));
            motions
                .flat_map(|motion| Network::folded(problem.shape, &[motion], required.as_slice()))
                .collect()
        } else if problem.is_about_ends() {
            let ends = Some(&ends[..]).filter(|ends| !problem.closed && !ends.is_empty());
            vec![Network::whole(problem.shape, ends, required.as_slice())]
        } else {
            Vec::new()
        }
    }
}
