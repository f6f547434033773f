//! The complete search, on any graph.
//!
//! A tour gives every node two edges; an open one gets those at its ends from a hub. Any choice of two
//! edges per node is a *2-factor*. It falls into cycles, and a tour is a 2-factor of one cycle.
//! 2-factors are easy to find, so the search always holds one that agrees with all its decisions:
//!
//! 1. [`state`] propagates every decision: a node with two edges left needs both.
//! 2. [`push_relabel`] finds a 2-factor, and [`matcher`] repairs it. If there is none, there is no tour.
//! 3. [`cycles`] joins cycles that run side by side.
//! 4. Each cycle left over is *probed*: one edge out of it is forced for a moment, and the 2-factor
//!    is repaired. If that fails, the edge is ruled out. Steps 3 and 4 alone solve nearly every board.
//! 5. When they stall, [`filter`] rules out the edges that are in no 2-factor.
//! 6. [`branching`] then tries an edge out of the most isolated cycle: with it, and without it.
//! 7. If that takes long, it takes turns with two other methods, in a [`portfolio`].
//!
//! [`listing`] finds every tour, and [`puzzle`] every tour that has the given numbers.

mod blossom;
mod branching;
mod contracted;
mod cut_sets;
mod cycles;
mod elimination;
mod filter;
mod formula;
mod listing;
mod matcher;
mod portfolio;
mod push_relabel;
mod puzzle;
mod state;
mod stop;
mod task;
mod two_matching;

use std::ops::ControlFlow;

use graph::Node;
use progress::{Meter, Stopped};

use crate::visit::{Listed, Visit, first_tour};
use branching::Search;
pub(crate) use filter::cut_vertex;
pub(crate) use matcher::Matcher;
pub(crate) use state::State;
pub(crate) use stop::Stop;
pub(crate) use task::Line;
pub use task::Task;
pub use two_matching::TwoMatching;

/// The tour's nodes in order, or `None` if there is none.
pub fn find(task: &Task<'_>, meter: &mut Meter<'_>) -> Result<Option<Vec<Node>>, Stopped> {
    if !task.givens.is_empty() || task.graph.node_count() == 1 {
        return first_tour(|visit| list(task, meter, visit));
    }
    Search::run(task, meter, |mut search| {
        search.solve()?;
        // The matcher goes before the path comes, to keep the peak of memory low.
        drop(search.matcher);
        Ok(search.state.tour(task))
    })
}

/// Hands over every tour, until `visit` breaks.
pub(crate) fn list(task: &Task<'_>, meter: &mut Meter<'_>, visit: Visit<'_, Node>) -> Listed {
    if task.graph.node_count() == 1 {
        return Ok(visit(task.graph.nodes().collect()));
    }
    let broken_off = Search::run(task, meter, |mut search| {
        if task.givens.is_empty() {
            listing::list(&mut search, task, visit)
        } else {
            puzzle::list(&mut search, task, visit)
        }
    })?;
    Ok(broken_off.map_or(ControlFlow::Continue(()), ControlFlow::Break))
}
