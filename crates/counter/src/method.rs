//! Whether to count by frontier dynamic programming, to list, or not to begin.

use geometry::{Question, Shape};
use graph::{Graph, Reduction};

use crate::bethe::log_of_cycles;
use crate::budget::Budget;
use crate::class::MOST_POSITIONS;
use crate::plan::{Cut, Plan};
use crate::{Error, Result, terms};

/// A larger board that is narrow enough to sweep would take days, for the sake of the digits.
const MOST_SQUARES: u64 = 2_000_000;

/// The [`Plan::peak`] that one machine is given, and that many are: for a knight, widths 8 and 9.
const REACH: f64 = 6e9;
const REACH_IN_PARTS: f64 = 8e10;

/// A reduction with fewer cycles cannot have the states that its plan fears.
const FEW_CYCLES: f64 = 1e17;

/// On a larger board, no guess is made at the number of tours.
const MOST_SQUARES_TO_LIST: u64 = 10_000;

/// To list so many tours would take about a day.
const MOST_TO_LIST: f64 = 1e10;

/// Listing a tour, in the units of [`Plan::cost`].
const COST_OF_LISTING: f64 = 1000.0;

/// With givens, the guess at the number of tours may be too high by this factor.
const DOUBT_OF_GUESS: f64 = 1000.0;

/// A cheaper plan is carried out sooner than the tours are guessed.
const SMALL_COST_PER_EDGE: f64 = 1e5;

pub(crate) enum Method {
    /// Each plan, with the tours that one of its cycles stands for.
    Sweep(Vec<(Plan, i32)>),
    List,
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub cut: Cut,
    pub in_parts: bool,
}

impl Method {
    pub(crate) fn of(question: &Question, options: Options, budget: Budget<'_>) -> Result<Self> {
        let board = question.shape();
        let is_wide =
            board.is_rectangle() && board.size().layer().shorter_side() as usize > MOST_POSITIONS;
        if board.len()
            > if is_wide {
                MOST_SQUARES_TO_LIST
            } else {
                MOST_SQUARES
            }
        {
            return Err(Error::OutOfReach);
        }
        match terms::terms(question) {
            Some(terms) => Self::for_terms(&terms, board, options, budget),
            None if is_hopeless_to_list(question) => Err(Error::OutOfReach),
            None => Ok(Self::List),
        }
    }

    /// Whether the parts of these plans add up to the count. They do not if some plan's cycles are taken away, or the sum is divided.
    pub(crate) fn can_share(question: &Question, plans: &[(Plan, i32)]) -> bool {
        !question.is_distinct() && plans.iter().all(|&(_, times)| times > 0)
    }

    /// A sweep, unless listing looks cheaper.
    fn for_terms(
        terms: &[(Reduction, i32)],
        board: &Shape,
        options: Options,
        budget: Budget<'_>,
    ) -> Result<Self> {
        let mut plans = Vec::new();
        let mut tours_to_list = 0.0;
        for (reduction, times) in terms {
            let plan = Plan::best(reduction, options.cut, budget)?;
            let is_small =
                |plan: &Plan| plan.cost < SMALL_COST_PER_EDGE * reduction.edges.len() as f64;
            let needs_no_guess = terms.len() == 1 && plan.as_ref().is_some_and(is_small);
            let cycles = if needs_no_guess {
                f64::INFINITY
            } else {
                guess_log_of_cycles(reduction, board).exp()
            };
            tours_to_list += cycles;

            let reach = if options.in_parts || cycles < FEW_CYCLES {
                REACH_IN_PARTS
            } else {
                REACH
            };
            plans.push(
                plan.filter(|plan| plan.peak <= reach)
                    .map(|plan| (plan, *times)),
            );
        }

        let plans: Option<Vec<_>> = plans.into_iter().collect();
        let cost = plans.as_ref().map_or(f64::INFINITY, |plans| {
            plans.iter().map(|(plan, _)| plan.cost).sum()
        });
        if tours_to_list < MOST_TO_LIST.min(cost / COST_OF_LISTING) {
            return Ok(Self::List);
        }
        plans.map(Self::Sweep).ok_or(Error::OutOfReach)
    }
}

fn guess_log_of_cycles(reduction: &Reduction, board: &Shape) -> f64 {
    if board.len() <= MOST_SQUARES_TO_LIST {
        log_of_cycles(reduction)
    } else {
        f64::INFINITY
    }
}

fn is_hopeless_to_list(question: &Question) -> bool {
    let board = question.shape();
    let open_tours = Reduction::whole(&Graph::new(board).into(), Some(&[]), &[]);
    // A given leaves one tour in as many as there are squares, or more than that.
    let log_of_givens = question.givens().len() as f64 * (board.len() as f64).ln();
    guess_log_of_cycles(&open_tours, board) - log_of_givens > (DOUBT_OF_GUESS * MOST_TO_LIST).ln()
}
