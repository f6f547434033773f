//! Tours drawn evenly from all that answer a question.
//!
//! ```
//! use std::ops::ControlFlow;
//! use geometry::{Question, Size};
//!
//! let question = Question::new(Size::new(5, 6)?).closed(true);
//! let watch = &mut |_| ControlFlow::Continue(());
//! let mut sampler = puzzles::Sampler::new(&question, 7, watch)?;
//! assert!(sampler.is_exact());
//! assert_eq!(sampler.draw(watch)?.len(), 30);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The draw is exact where the tours can be counted or listed cheaply. Elsewhere it is read off a
//! Markov chain; see `markov_chain.rs`. Only numbers of a fixed width are drawn, so a seed gives the same
//! tours on any machine.

mod markov_chain;

use std::ops::ControlFlow;

use counter::ExactSampler;
use fastrand::Rng;
use geometry::{Question, Square, Walk, WithoutRuns};
use progress::{Meter, SendWatch, Watch};
use solver::Answer;

use crate::error::Error;
use markov_chain::MarkovChain;

/// The time for a draw grows as the square of this.
const MOST_SQUARES: u64 = 22_500;

/// The squares of all the tours that a list may hold.
const MOST_LISTED: u64 = 12_000_000;

/// If the guess at the tours is this much past what a list may hold, listing is not tried.
const DOUBT_OF_GUESS: f64 = 5.0;

/// On a larger board there is no guess at the tours, and a list could hold only a thousand.
const MOST_SQUARES_TO_LIST: u64 = 10_000;

/// A source of random tours.
pub struct Sampler<'q> {
    simplified: WithoutRuns<'q>,
    random: Rng,
    source: Source,
}

enum Source {
    Exact(ExactSampler),
    Listed(Vec<Vec<Square>>),
    Chain(Box<MarkovChain>),
}

impl<'q> Sampler<'q> {
    /// The same seed gives the same tours.
    pub fn new(question: &'q Question, seed: u64, mut watch: SendWatch<'_>) -> Result<Self, Error> {
        let mut random = Rng::with_seed(seed);
        let is_too_large = question.shape().len() > MOST_SQUARES;
        let tour = match solver::solve(question, None, &mut watch)? {
            Answer::No(reason) => return Err(Error::NoTour(reason)),
            Answer::Yes(_) if is_too_large => return Err(Error::TooLarge(MOST_SQUARES)),
            Answer::Yes(tour) => Vec::from_iter(tour.squares()),
        };
        let simplified = question.without_runs();
        let question = &*simplified.question;
        let tour = simplified.own_numbering(tour);
        let source = match ExactSampler::new(question, watch)? {
            Some(exact) => Source::Exact(exact),
            None => match listed(question, &mut watch)? {
                Some(tours) => Source::Listed(tours),
                None => {
                    let meter = &mut Meter::new(&mut watch as Watch<'_>);
                    Source::Chain(Box::new(MarkovChain::new(
                        question,
                        &tour,
                        &mut random,
                        meter,
                    )?))
                }
            },
        };
        Ok(Self {
            simplified,
            random,
            source,
        })
    }

    /// Whether every tour is proved to be equally likely.
    pub fn is_exact(&self) -> bool {
        !matches!(self.source, Source::Chain(_))
    }

    /// The next tour's squares, in order.
    pub fn draw(&mut self, mut watch: SendWatch<'_>) -> Result<Vec<Square>, Error> {
        let random = &mut self.random;
        let question = &*self.simplified.question;
        Meter::new(&mut watch as Watch<'_>).spend(1)?;
        let tour = match &mut self.source {
            Source::Listed(tours) => tours[random.u32(..tours.len() as u32) as usize].clone(),
            Source::Exact(exact) => {
                let tour = exact
                    .draw(random, watch)?
                    .expect("the solver has found a tour");
                numbered(tour, question, random)
            }
            Source::Chain(markov_chain) => numbered(
                markov_chain.next(random, &mut Meter::new(&mut watch as Watch<'_>))?,
                question,
                random,
            ),
        };
        Ok(self.simplified.renumbered(tour))
    }
}

/// `None` if there are too many.
fn listed(question: &Question, watch: Watch<'_>) -> Result<Option<Vec<Vec<Square>>>, Error> {
    let most = MOST_LISTED / question.shape().len();
    if ExactSampler::log_of_tours(question)
        .is_some_and(|log| log > (DOUBT_OF_GUESS * most as f64).ln())
        || question.shape().len() > MOST_SQUARES_TO_LIST
    {
        return Ok(None);
    }
    let mut tours = Vec::new();
    let _ = solver::list(question, None, watch, &mut |tour| {
        tours.push(tour.squares().collect());
        if tours.len() as u64 > most {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    Ok((tours.len() as u64 <= most).then_some(tours))
}

/// One of the numberings of a loop or path that agree with the givens. A loop without any stands for
/// itself, so it is always written in the same way.
fn numbered(forward: Vec<Square>, question: &Question, random: &mut Rng) -> Vec<Square> {
    let mut fixed: Vec<_> = question
        .givens()
        .iter()
        .map(|given| (given.square, given.step as usize - 1))
        .collect();
    let is_loop = question.is_closed() && fixed.is_empty();
    if is_loop {
        fixed.extend(forward.iter().min().map(|&first| (first, 0)));
    }
    let mut tours = graph::numberings(forward, question.is_closed(), &fixed);
    tours.sort_unstable();
    tours.swap_remove(if is_loop {
        0
    } else {
        random.u32(..tours.len() as u32) as usize
    })
}
