//! The search for the simplest reason why there is no tour.

mod colours;
mod givens;
mod magic;
mod misprint;
mod quick;
mod symmetry;

use std::collections::BTreeMap;

use geometry::Square;
use graph::{Graph, Node};
use progress::Meter;

use crate::problem::Problem;
use crate::reason::{Argument, Reason};
use crate::search::matcher::Matcher;
use crate::search::state::State;
use crate::search::{Stop, filter};
use colours::Colours;
pub(crate) use quick::quick_reason;

/// Of each colour, so many nodes that lack a mate are tried for the smallest set of rivals.
const ROOTS_PER_COLOUR: usize = 8;

/// The simplest reason that can be found for a problem that was proved, in so many steps, to have no tour.
pub(crate) fn explain(problem: Problem<'_>, proof_steps: u64, meter: &mut Meter<'_>) -> Reason {
    if let Some(reason) = quick_reason(problem) {
        return reason;
    }
    let magic = problem.magic;
    let symmetric = problem.symmetry.is_some();
    let Ok(graph) = &Graph::compact(problem.shape, meter) else {
        return problem.reason(&[], Argument::Search { magic, symmetric });
    };
    let colours = Colours::of_chessboard(problem).or(Colours::of_graph(graph));
    colours
        .and_then(|colours| colours.reason(problem))
        .or_else(|| dead_ends(problem, colours))
        .or_else(|| pieces(problem, graph, false))
        .or_else(|| pieces(problem, graph, true))
        .or_else(|| bottleneck(problem, graph))
        .or_else(|| too_few_neighbours(problem, graph, meter))
        .or_else(|| forced_moves(problem, graph))
        .unwrap_or_else(|| match problem.givens {
            [_, ..] if !magic && !symmetric => misprint::culprits(problem, proof_steps, meter),
            _ => problem.reason(&[], Argument::Search { magic, symmetric }),
        })
}

/// A square with one way in must be an end of the tour.
fn dead_ends(problem: Problem<'_>, colours: Option<Colours<'_>>) -> Option<Reason> {
    let shape = problem.shape;
    let ways_in = |square| shape.reach(square).count();
    if let Some(square) = shape.squares().find(|&square| ways_in(square) == 0) {
        return Some(problem.reason(&[square], Argument::Isolated));
    }
    if let (Some(from), Some(to), 3..) = (problem.from, problem.to, shape.len())
        && let Some((end, other)) = [(from, to), (to, from)]
            .into_iter()
            .find(|pair| ways_in(pair.0) == 1)
        && shape.joins(from, to)
    {
        return Some(problem.reason(&[end], Argument::EndLeadsOnlyTo(other)));
    }
    let is_named = |&square: &Square| !problem.closed && problem.ends().any(|end| end == square);
    let dead_ends: Vec<_> = shape
        .squares()
        .filter(|square| ways_in(*square) == 1 && !is_named(square))
        .collect();
    let first = *dead_ends.first()?;
    if problem.closed {
        return Some(problem.reason(&[first], Argument::DeadEnds(None)));
    }
    let ends: Vec<_> = problem.ends().chain(dead_ends.iter().copied()).collect();
    let wrong_colours = if ends.len() > 2 {
        None
    } else {
        Some(colours?.wrong_ends(&ends)?)
    };
    Some(problem.reason(&dead_ends, Argument::DeadEnds(wrong_colours)))
}

/// The board must hang together. The squares between a tour's ends are one chain, so it must also do
/// so without the ends.
fn pieces(problem: Problem<'_>, graph: &Graph, without_ends: bool) -> Option<Reason> {
    let mut is_reached = vec![false; graph.bound()];
    for end in problem.ends().filter(|_| without_ends) {
        is_reached[graph.node(end) as usize] = true;
    }
    let first = graph.nodes().find(|&node| !is_reached[node as usize])?;
    let mut pending = vec![first];
    is_reached[first as usize] = true;
    while let Some(node) = pending.pop() {
        let is_new = |&next: &Node| !std::mem::replace(&mut is_reached[next as usize], true);
        pending.extend(graph.neighbours(node).filter(is_new));
    }
    let other = graph.nodes().find(|&node| !is_reached[node as usize])?;
    Some(problem.reason(
        &graph.squares(&[first, other]),
        Argument::Apart { without_ends },
    ))
}

fn bottleneck(problem: Problem<'_>, graph: &Graph) -> Option<Reason> {
    let state = State::new(
        &Problem {
            required: &[],
            ..problem
        }
        .task(graph),
    )
    .ok()?;
    let node = filter::bottleneck(&state).filter(|&node| !state.is_hub(node))?;
    Some(problem.reason(&[graph.square(node)], Argument::Bottleneck))
}

/// Hall's condition: some squares need more moves than their neighbours can give.
fn too_few_neighbours(
    problem: Problem<'_>,
    graph: &Graph,
    meter: &mut Meter<'_>,
) -> Option<Reason> {
    // This argument does not allow for fixed moves, such as that between the ends of a closed tour.
    let to = problem.to.filter(|_| !problem.closed);
    let mut state = State::new(
        &Problem {
            to,
            required: &[],
            ..problem
        }
        .task(graph),
    )
    .ok()?;
    let mut matcher = Matcher::new(&state);
    let Err(Stop::Conflict) = matcher.begin(&mut state, meter) else {
        return None;
    };
    let roots = [true, false].map(|light| {
        let is_root = |&node: &Node| state.lacks_a_mate(node) && state.is_light(node) == light;
        Vec::from_iter(state.nodes().filter(is_root).take(ROOTS_PER_COLOUR))
    });
    let sets = roots.concat().into_iter().filter_map(|root| {
        let rivals = matcher.rivals(&mut state, root)?;
        shortage(problem, &state, rivals)
    });
    sets.min_by_key(|reason| reason.squares.len())
}

/// Counts the edges that some nodes need, and those that they can get.
fn shortage(problem: Problem<'_>, state: &State<'_>, mut nodes: Vec<Node>) -> Option<Reason> {
    nodes.retain(|&node| !state.is_hub(node));
    let mut needed: u64 = nodes.iter().map(|&node| u64::from(state.need(node))).sum();
    let mut edges_to = BTreeMap::new();
    for other in nodes.iter().flat_map(|&node| state.neighbours(node)) {
        *edges_to.entry(other).or_insert(0) += 1;
    }
    let mut neighbours = Vec::new();
    let mut offered = 0;
    for (other, edges) in edges_to {
        let share = u64::from(state.need(other)).min(edges);
        if state.is_hub(other) {
            needed -= share;
        } else {
            neighbours.push(state.graph.square(other));
            offered += share;
        }
    }
    let argument = Argument::TooFewNeighbours {
        neighbours,
        needed,
        offered,
    };
    (offered < needed).then(|| problem.reason(&state.graph.squares(&nodes), argument))
}

fn forced_moves(problem: Problem<'_>, graph: &Graph) -> Option<Reason> {
    let mut state = State::new(&problem.task(graph)).ok()?;
    state.propagate_all().err()?;
    let node = Some(state.last_propagated()).filter(|&node| !state.is_hub(node))?;
    Some(problem.reason(&[graph.square(node)], Argument::ForcedMoves))
}
