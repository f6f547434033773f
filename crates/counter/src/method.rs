//! Whether to count by frontier dynamic programming, to list, or not to begin.

use geometry::Question;
use graph::{Graph, Reduction};

use crate::budget::Budget;
use crate::class::MOST_SLOTS;
use crate::estimate::log_of_loops;
use crate::plan::{Cut, Plan};
use crate::{Error, Result, terms};

/// A larger board that is narrow enough to sweep would take days, for the sake of the digits.
const MOST_SQUARES: u64 = 2_000_000;

/// The [`Plan::peak`] that one machine is given, and that many are: for a knight, widths 8 and 9.
const REACH: f64 = 6e9;
const REACH_IN_PARTS: f64 = 8e10;

/// A reduction with fewer loops cannot have the states that its plan fears.
const FEW_LOOPS: f64 = 1e17;

/// On a larger board, no guess is made at the number of tours.
const MOST_SQUARES_TO_LIST: u64 = 10_000;

/// A day's listing.
const MOST_TO_LIST: f64 = 1e10;

/// Listing a tour, in the units of [`Plan::cost`].
const COST_OF_LISTING: f64 = 1000.0;

/// With givens, the guess at the number of tours may be too high by this factor.
const DOUBT_OF_GUESS: f64 = 1000.0;

/// A cheaper plan is carried out sooner than the tours are guessed.
const SMALL_COST_PER_EDGE: f64 = 1e5;

pub(crate) enum Method {
    /// Each plan, with the tours that one of its loops stands for.
    Frontier(Vec<(Plan, i32)>),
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
        let size = question.shape().size();
        let is_wide = board.is_rectangle() && size.layer().shorter_side() as usize > MOST_SLOTS;
        if board.len()
            > if is_wide {
                MOST_SQUARES_TO_LIST
            } else {
                MOST_SQUARES
            }
        {
            return Err(Error::OutOfReach);
        }
        let is_guessed = board.len() <= MOST_SQUARES_TO_LIST;
        let log_of_loops = |graph: &_| {
            if is_guessed {
                log_of_loops(graph)
            } else {
                f64::INFINITY
            }
        };
        let Some(terms) = terms::terms(question) else {
            // A given leaves one tour in as many as there are squares, or more than that.
            let by_givens = question.givens().len() as f64 * (board.len() as f64).ln();
            let log_of_tours =
                log_of_loops(&Reduction::whole(&Graph::new(board).into(), Some(&[]), &[]))
                    - by_givens;
            let is_hopeless = log_of_tours > (DOUBT_OF_GUESS * MOST_TO_LIST).ln();
            return if is_hopeless {
                Err(Error::OutOfReach)
            } else {
                Ok(Self::List)
            };
        };

        let mut plans = Some(Vec::new());
        let mut to_list = 0.0;
        for (reduction, times) in &terms {
            let plan = Plan::best(reduction, options.cut, budget)?;
            let is_small =
                |plan: &Plan| plan.cost < SMALL_COST_PER_EDGE * reduction.edges.len() as f64;
            let is_sure = terms.len() == 1 && plan.as_ref().is_some_and(is_small);
            let loops = if is_sure {
                f64::INFINITY
            } else {
                log_of_loops(reduction).exp()
            };
            let reach = if options.in_parts || loops < FEW_LOOPS {
                REACH_IN_PARTS
            } else {
                REACH
            };
            match (&mut plans, plan) {
                (Some(plans), Some(plan)) if plan.peak <= reach => plans.push((plan, *times)),
                _ => plans = None,
            }
            to_list += loops;
        }
        let cost = plans
            .as_ref()
            .map_or(f64::INFINITY, |all| all.iter().map(|one| one.0.cost).sum());
        if to_list < MOST_TO_LIST.min(cost / COST_OF_LISTING) {
            return Ok(Self::List);
        }
        plans.map(Self::Frontier).ok_or(Error::OutOfReach)
    }
}
