//! Tours drawn evenly from all that answer a question.
//!
//! ```
//! use std::ops::ControlFlow;
//! use geometry::{Question, Size};
//!
//! let question = Question::new(Size::new(5, 6)?).closed(true);
//! let watch = &mut |_| ControlFlow::Continue(());
//! let mut lottery = puzzles::sampler::Lottery::new(&question, 7, watch)?;
//! assert!(lottery.is_exact());
//! assert_eq!(lottery.draw(watch)?.len(), 30);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The draw is exact where the tours can be swept or listed cheaply. Elsewhere it is read off a
//! Markov chain; see `markov_chain.rs`. Only numbers of a fixed width are drawn, so a seed gives the same
//! tours on any machine.

mod markov_chain;

use std::ops::ControlFlow;

use counter::Urn;
use fastrand::Rng;
use geometry::{Grouped, Question, Square, Walk};
use progress::{Meter, Stopped, Watch};
use solver::Answer;

use markov_chain::Stirring;

/// The time for a draw grows as the square of this.
pub const MOST_SQUARES: u64 = 22_500;

/// The squares of all the tours that a list may hold.
const MOST_LISTED: u64 = 12_000_000;

/// Why there is no draw.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It is proved that there is no tour.
    #[error("{0}")]
    NoTour(solver::Reason),
    /// The board is past [`MOST_SQUARES`].
    #[error("the board is past the limit of {} squares for a random tour", Grouped(MOST_SQUARES))]
    TooLarge,
    /// There are too many tours to list, and no chain keeps their conditions.
    #[error("there are too many tours to list, and the Markov chain cannot keep to {0}")]
    Conditions(&'static str),
    /// The chain would give nearly the same tour every time.
    #[error(
        "the board is too large for an exact draw, and too narrow or tight for the Markov chain"
    )]
    Stuck,
    /// The counter, on which an exact draw is built, failed.
    #[error("{0}")]
    Count(counter::Error),
    /// The watcher stopped it, or the solver does not take the question.
    #[error("{0}")]
    Search(#[from] solver::Error),
}

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        solver::Error::GaveUp.into()
    }
}

impl From<counter::Error> for Error {
    fn from(error: counter::Error) -> Self {
        match error {
            counter::Error::GaveUp => Stopped.into(),
            counter::Error::Invalid(cause) => cause.into(),
            other => Self::Count(other),
        }
    }
}

/// A source of random tours.
pub struct Lottery<'q> {
    question: &'q Question,
    random: Rng,
    source: Source<'q>,
}

enum Source<'q> {
    Swept(Urn<'q>),
    Listed(Vec<Vec<Square>>),
    Stirred(Box<Stirring<'q>>),
}

impl<'q> Lottery<'q> {
    /// The same seed gives the same tours.
    pub fn new(
        question: &'q Question,
        seed: u64,
        mut watch: &mut (dyn FnMut(u64) -> ControlFlow<()> + Send),
    ) -> Result<Self, Error> {
        let mut random = Rng::with_seed(seed);
        let is_too_large = question.shape().len() > MOST_SQUARES;
        let tour = match solver::solve(question, None, &mut watch)? {
            Answer::No(reason) => return Err(Error::NoTour(reason)),
            Answer::Yes(_) if is_too_large => return Err(Error::TooLarge),
            Answer::Yes(tour) => Vec::from_iter(tour.squares()),
        };
        let source = match Urn::new(question, watch)? {
            Some(urn) => Source::Swept(urn),
            None => match listed(question, &mut watch)? {
                Some(tours) => Source::Listed(tours),
                None => {
                    let meter = &mut Meter::new(&mut watch as Watch<'_>);
                    Source::Stirred(Box::new(Stirring::new(question, &tour, &mut random, meter)?))
                }
            },
        };
        Ok(Self { question, random, source })
    }

    /// Whether every tour is proved to be equally likely.
    pub fn is_exact(&self) -> bool {
        !matches!(self.source, Source::Stirred(_))
    }

    /// The next tour's squares, in order.
    pub fn draw(&mut self, watch: Watch<'_>) -> Result<Vec<Square>, Error> {
        let (random, meter) = (&mut self.random, &mut Meter::new(watch));
        meter.spend(1)?;
        let figure = match &mut self.source {
            Source::Listed(tours) => {
                return Ok(tours[random.u32(..tours.len() as u32) as usize].clone());
            }
            Source::Swept(urn) => urn.draw(random).expect("the solver has found a tour"),
            Source::Stirred(markov_chain) => markov_chain.next(random, meter)?,
        };
        Ok(numbered(figure, self.question, random))
    }
}

/// `None` if there are too many.
fn listed(question: &Question, watch: Watch<'_>) -> Result<Option<Vec<Vec<Square>>>, Error> {
    let most = MOST_LISTED / question.shape().len();
    if Urn::log_of_tours(question).is_some_and(|log| log > (5.0 * most as f64).ln())
        || question.shape().len() > 10_000
    {
        return Ok(None);
    }
    let mut tours = Vec::new();
    let _ = solver::list(question, None, watch, &mut |tour| {
        tours.push(tour.squares().collect());
        if tours.len() as u64 > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok((tours.len() as u64 <= most).then_some(tours))
}

/// One of the numberings of a loop or path that agree with the givens. A loop without any stands for
/// itself, so it is always written in the same way.
fn numbered(forward: Vec<Square>, question: &Question, random: &mut Rng) -> Vec<Square> {
    let (length, givens) = (forward.len(), question.givens());
    let mut tours = vec![Vec::from_iter(forward.iter().rev().copied()), forward];
    for tour in tours.iter_mut().filter(|_| question.is_closed()) {
        let anchor = givens.first().map(|given| (given.square, given.step as usize - 1));
        let (square, index) = anchor.unwrap_or((*tour.iter().min().expect("it has squares"), 0));
        let now = tour.iter().position(|&at| at == square).expect("a tour has every square");
        tour.rotate_left((length + now - index) % length);
    }
    tours.retain(|tour| givens.iter().all(|given| tour[given.step as usize - 1] == given.square));
    tours.sort_unstable();
    let is_loop = question.is_closed() && givens.is_empty();
    tours.swap_remove(if is_loop { 0 } else { random.u32(..tours.len() as u32) as usize })
}
