//! The simplest reason why there is no tour: one that a person can check.

mod colours;
mod givens;
mod magic;

mod quick;
mod symmetry;

use std::collections::BTreeMap;

use geometry::Square;
use graph::{Graph, Node};
use progress::Meter;

use crate::problem::Problem;
use crate::reason::{Argument, Reason};
use crate::search::{Matcher, State, Stop, cut_vertex};
use colours::Colours;
pub use quick::quick_reason;

/// Of each colour, so many nodes that lack a mate are tried for the smallest set with too few
/// neighbours. Each try may pass over the whole board, and only makes the message shorter.
const ROOTS_PER_COLOUR: usize = 8;

/// The arguments are tried from the simplest to the hardest. `None` if none of them applies.
pub(crate) fn simple_reason(problem: Problem<'_>, meter: &mut Meter<'_>) -> Option<Reason> {
    if let Some(reason) = quick_reason(problem) {
        return Some(reason);
    }
    let graph = &Graph::compact(problem.shape, meter).ok()?;
    let colours = Colours::of_chessboard(problem).or(Colours::of_graph(graph));
    colours
        .and_then(|colours| colours.reason(problem))
        .or_else(|| isolated_square(problem))
        .or_else(|| end_that_leads_only_to_the_other(problem))
        .or_else(|| dead_ends(problem, colours))
        .or_else(|| falls_apart(problem, graph, &[]))
        .or_else(|| falls_apart(problem, graph, &Vec::from_iter(problem.task(graph).ends())))
        .or_else(|| bottleneck(problem, graph))
        .or_else(|| too_few_neighbours(problem, graph, meter))
        .or_else(|| forced_moves(problem, graph))
}

fn ways_in(problem: Problem<'_>, square: Square) -> usize {
    problem.shape.reach(square).count()
}

fn isolated_square(problem: Problem<'_>) -> Option<Reason> {
    let square = problem
        .shape
        .squares()
        .find(|&square| ways_in(problem, square) == 0)?;
    Some(problem.reason(&[square], Argument::Isolated))
}

fn end_that_leads_only_to_the_other(problem: Problem<'_>) -> Option<Reason> {
    let (from, to) = (problem.from?, problem.to?);
    if problem.shape.len() < 3 || !problem.shape.joins(from, to) {
        return None;
    }
    let (end, other) = [(from, to), (to, from)]
        .into_iter()
        .find(|&(end, _)| ways_in(problem, end) == 1)?;
    Some(problem.reason(&[end], Argument::EndLeadsOnlyTo(other)))
}

/// A square with one way in must be an end of the tour.
fn dead_ends(problem: Problem<'_>, colours: Option<Colours<'_>>) -> Option<Reason> {
    let is_named_end = |square| !problem.closed && problem.ends().any(|end| end == square);
    let is_dead_end = |&square: &Square| ways_in(problem, square) == 1 && !is_named_end(square);
    let dead_ends: Vec<_> = problem.shape.squares().filter(is_dead_end).collect();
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
/// so without the `ends`.
fn falls_apart(problem: Problem<'_>, graph: &Graph, ends: &[Node]) -> Option<Reason> {
    let mut inner_nodes = graph.nodes().filter(|node| !ends.contains(node));
    let first = inner_nodes.next()?;
    let mut is_reached = vec![false; graph.bound()];
    for reached in graph.breadth_first(&[first], ends) {
        is_reached[reached.node as usize] = true;
    }
    let other = inner_nodes.find(|&node| !is_reached[node as usize])?;
    let argument = Argument::Apart {
        without_ends: !ends.is_empty(),
    };
    Some(problem.reason(&graph.squares(&[first, other]), argument))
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
    let node = cut_vertex(&state).filter(|&node| !state.is_hub(node))?;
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
    let mut roots = Vec::new();
    for is_light in [true, false] {
        let is_root = |&node: &Node| state.lacks_a_mate(node) && state.is_light(node) == is_light;
        roots.extend(state.nodes().filter(is_root).take(ROOTS_PER_COLOUR));
    }
    let reasons = roots.into_iter().filter_map(|root| {
        let rivals = matcher.rivals(&mut state, root)?;
        shortage(problem, &state, rivals)
    });
    reasons.min_by_key(|reason| reason.squares.len())
}

/// The reason, if some nodes need more edges than their neighbours can give.
fn shortage(problem: Problem<'_>, state: &State<'_>, mut nodes: Vec<Node>) -> Option<Reason> {
    nodes.retain(|&node| !state.is_hub(node));
    let mut needed: u64 = nodes
        .iter()
        .map(|&node| u64::from(state.edges_needed(node)))
        .sum();
    let mut edges_to = BTreeMap::new();
    for other in nodes.iter().flat_map(|&node| state.neighbours(node)) {
        *edges_to.entry(other).or_insert(0) += 1;
    }
    let mut neighbours = Vec::new();
    let mut offered = 0;
    for (other, edges) in edges_to {
        let share = u64::from(state.edges_needed(other)).min(edges);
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

/// A node with just two edges needs both, and the consequences of that may collide.
fn forced_moves(problem: Problem<'_>, graph: &Graph) -> Option<Reason> {
    let mut state = State::new(&problem.task(graph)).ok()?;
    state.propagate_all().err()?;
    let node = Some(state.last_propagated()).filter(|&node| !state.is_hub(node))?;
    Some(problem.reason(&[graph.square(node)], Argument::ForcedMoves))
}
