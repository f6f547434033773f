//! An estimate of a count that is out of reach, by *sequential Monte Carlo*.
//!
//! Like the exact count, it passes the nodes one by one and decides their edges. But where that keeps
//! every drawing, this keeps a random *population* of them, of a fixed size. At each node, a drawing gets
//! offspring in proportion to a *weight*, and the population's mean weight is noted. The product of those
//! means is an unbiased estimate of the count, whatever the weights are (Del Moral, 2004).
//!
//! Good weights only make the estimate precise. They come from a guess at the ways to finish a drawing,
//! which [belief propagation](crate::bethe) supplies (Lindsten, Helske and Vihola, 2018).
//!
//! | File | Job |
//! |---|---|
//! | `order.rs` | The order of the nodes. |
//! | `weights.rs` | For each node, its edges and their weights. |
//! | `population.rs` | One *run*: a population taken from the first node to the last. |
//! | `interval.rs` | The estimate and its interval, from many independent runs. |

mod interval;
mod order;
mod population;
mod weights;

use std::sync::Mutex;

use fastrand::Rng;
use geometry::Question;
use graph::Reduction;
use num_bigint::BigUint;

use crate::bethe::Beliefs;
use crate::budget::{Budget, Memory};
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::terms;
pub use interval::Interval;
use interval::Run;
use order::{TieBreak, most_constrained_first};
use population::Population;
use weights::Weights;

/// The most squares and moves for an estimate. On a larger board, no run would be large enough.
pub(crate) const MOST_SQUARES: u64 = 10_000;
pub(crate) const MOST_MOVES: usize = 500_000;

/// The size of the first runs.
const SMALLEST_RUN: usize = 32;

/// Large runs are the most reliable, but the interval needs many runs, and nobody knows when the time
/// will be up. So each run is as large as one part in so many of all the earlier ones together.
const SHARES: usize = 64;

/// The runs that are unfinished at the end are lost, so with many threads they must be smaller.
const SHARES_PER_THREAD: usize = 8;

/// The runs by which an order of the nodes is judged. Their size is smaller on a large board, to keep them short.
const PILOT_RUNS: usize = 7;
const LARGEST_PILOT: usize = 256;
const STEPS_PER_PILOT: usize = 100_000;

/// A smaller difference between the logarithms of two pilots' medians may well be chance.
const CLEAR_LEAD: f64 = 0.3;

/// A larger population would only wait for memory.
const MOST_BYTES_PER_RUN: usize = 64 << 20;

/// What is known of a count without making it.
#[derive(Clone, Debug, PartialEq)]
pub enum Estimate {
    /// The count itself, if it is proved to be 0 or the board is tiny.
    Exact(BigUint),
    /// What sampling found.
    Sampled(Interval),
}

/// The sizes and seeds of the runs to come, and the results so far.
struct Campaign {
    shares: usize,
    largest_run: usize,
    drawings_so_far: usize,
    seeds: Rng,
    finished: Vec<Run>,
}

impl Counter<'_> {
    /// Samples until the [watcher](Self::watch) stops it, and then estimates what [`tours`](Self::tours) would count.
    pub fn estimate(&self, question: &Question, seed: u64) -> Result<Estimate> {
        let squares = question.shape().len();
        if self.plainly_has_none(question)? {
            return Ok(Estimate::Exact(BigUint::ZERO));
        }
        if squares < graph::FEWEST_TO_FOLD {
            return self.tours(question).map(Estimate::Exact);
        }
        if squares > MOST_SQUARES {
            return Err(Error::TooLargeToEstimate);
        }

        let budget = Budget {
            memory: &Memory::new(self.memory),
            report: &|work| self.watcher.report(work),
        };
        let mut random = Rng::with_seed(seed);
        let motions = terms::motions(question).len() as f64;
        let mut terms = Vec::new();
        for (reduction, times) in terms::terms(question).ok_or(Error::NotAboutMoves)? {
            if reduction.edges.len() > MOST_MOVES {
                return Err(Error::TooLargeToEstimate);
            }
            terms.push((
                best_weights(&reduction, &mut random, budget)?,
                f64::from(times) / motions,
            ));
        }
        Interval::of(&self.sample(&terms, random, budget)?).map(Estimate::Sampled)
    }

    /// Whether a question is of a kind and size that [`estimate`](Self::estimate) takes.
    pub fn can_estimate(question: &Question) -> bool {
        question.shape().len() <= MOST_SQUARES && terms::terms(question).is_some()
    }

    /// The runs that all threads have finished when the watcher stops them.
    fn sample(&self, terms: &[(Weights, f64)], seeds: Rng, budget: Budget<'_>) -> Result<Vec<Run>> {
        let pool = self.thread_pool()?;
        let threads = pool.current_num_threads();
        let bytes_per_run = MOST_BYTES_PER_RUN.min(budget.memory.free() / threads);
        let bytes_per_drawing = terms
            .iter()
            .map(|(weights, _)| Population::bytes_per_drawing(weights));
        let campaign = Mutex::new(Campaign {
            shares: SHARES.max(SHARES_PER_THREAD * threads),
            largest_run: bytes_per_run / bytes_per_drawing.max().unwrap_or(1),
            drawings_so_far: 0,
            seeds,
            finished: Vec::new(),
        });
        let lock = || campaign.lock().expect("no thread panics");
        pool.broadcast(|_| {
            loop {
                let (size, mut random) = lock().next_run();
                let Ok(run) = run_all_terms(terms, size, &mut random, budget) else {
                    break;
                };
                lock().finished.push(run);
            }
        });
        Ok(std::mem::take(&mut lock().finished))
    }
}

impl Campaign {
    /// The size of a run does not depend on what earlier runs found, so it brings no bias.
    fn next_run(&mut self) -> (usize, Rng) {
        let size = (self.drawings_so_far / self.shares)
            .min(self.largest_run)
            .max(SMALLEST_RUN);
        self.drawings_so_far += size;
        (size, self.seeds.fork())
    }
}

/// The weights for the better of two orders. Both have the same mean estimate. So the one with the higher median
/// depends less on rare, large runs. These pilot runs are not used again, and so bring no bias.
fn best_weights(graph: &Reduction, random: &mut Rng, budget: Budget<'_>) -> Result<Weights> {
    let beliefs = Beliefs::settled(graph);
    let size = LARGEST_PILOT.min(STEPS_PER_PILOT / graph.node_count());
    let mut try_order = |tie_break| {
        let weights = Weights::new(graph, &beliefs, most_constrained_first(graph, tie_break));
        let mut logs = Vec::new();
        for _ in 0..PILOT_RUNS {
            logs.push(population::log_of_cycles(&weights, size, random, budget)?);
        }
        logs.sort_by(f64::total_cmp);
        Ok::<_, Error>((weights, logs[PILOT_RUNS / 2]))
    };
    let (usual, usual_median) = try_order(TieBreak::DepthFirst)?;
    let (other, other_median) = try_order(TieBreak::BreadthFirst)?;
    Ok(if other_median > usual_median + CLEAR_LEAD {
        other
    } else {
        usual
    })
}

/// `terms` has the number of wanted tours that each of its cycles stands for.
fn run_all_terms(
    terms: &[(Weights, f64)],
    size: usize,
    random: &mut Rng,
    budget: Budget<'_>,
) -> Result<Run> {
    let mut parts = Vec::new();
    for (weights, times) in terms {
        parts.push((
            population::log_of_cycles(weights, size, random, budget)?,
            *times,
        ));
    }
    (budget.report)(1.0)?;
    Ok(Run::sum_of(size, &parts))
}
