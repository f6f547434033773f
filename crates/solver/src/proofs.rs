//! The search for the simplest reason why there is no tour.

mod givens;
mod glance;
mod magic;
mod misprint;
mod symmetry;

use std::collections::BTreeMap;

use geometry::{Grouped, Size, Square};
use progress::{Meter, Watch};

use crate::problem::Problem;
use crate::search::cover::Mender;
use crate::search::graph::{Graph, Id};
use crate::search::{Stop, filter};
use crate::{Reason, ReasonKind};
pub(crate) use glance::at_a_glance;

/// The simplest reason that can be found for a problem that is known to have no tour.
pub(crate) fn explain(problem: Problem<'_>, meter: &mut Meter<Watch<'_>>) -> Reason {
    at_a_glance(problem)
        .or_else(|| dead_ends(problem))
        .or_else(|| pieces(problem, &[]))
        .or_else(|| pieces(problem, &problem.ends().collect::<Vec<_>>()))
        .or_else(|| bottleneck(problem))
        .or_else(|| too_few_neighbours(problem, meter))
        .or_else(|| forced_moves(problem))
        .unwrap_or_else(|| {
            let argument = match problem.givens {
                _ if problem.magic => "A complete search found none that is magic.",
                _ if problem.symmetry.is_some() => {
                    "A complete search found none with that symmetry."
                }
                [] => "A complete search found none.",
                _ => return misprint::culprits(problem, meter),
            };
            problem.reason(ReasonKind::Search, &[], argument.to_owned())
        })
}

/// A square with one way in must be an end of the tour.
fn dead_ends(problem: Problem<'_>) -> Option<Reason> {
    let (shape, size) = (problem.shape, problem.shape.size());
    let ways_in = |square| shape.reach(square).count();
    if let Some(square) = shape.squares().find(|&square| ways_in(square) == 0) {
        let argument = format!("No move leads to or from {}.", size.describe(square));
        return Some(problem.reason(ReasonKind::FallsApart, &[square], argument));
    }
    if let (Some(from), Some(to), 3..) = (problem.from, problem.to, shape.len())
        && let Some(end) = [from, to].into_iter().find(|&end| ways_in(end) == 1)
        && shape.joins(from, to)
    {
        let [name, other] = [end, if end == from { to } else { from }].map(|at| size.describe(at));
        let argument = format!(
            "The only move from {name} leads to {other}, the other end of the tour, and so would \
             leave out every other square."
        );
        return Some(problem.reason(ReasonKind::DeadEnds, &[end], argument));
    }
    let is_named = |&square: &Square| !problem.closed && problem.ends().any(|end| end == square);
    let dead_ends: Vec<_> =
        shape.squares().filter(|square| ways_in(*square) == 1 && !is_named(square)).collect();
    let first = size.describe(*dead_ends.first()?);
    if problem.closed {
        let argument =
            format!("{first} has only one way in, and a closed tour needs a way in and a way out.");
        return Some(problem.reason(ReasonKind::DeadEnds, &dead_ends[..1], argument));
    }
    let ends: Vec<_> = problem.ends().chain(dead_ends.iter().copied()).collect();
    let trouble = if ends.len() > 2 {
        "A tour has only two ends.".to_owned()
    } else {
        glance::wrong_colours(problem, &ends)?.to_string()
    };
    let verb = if dead_ends.len() == 1 {
        "has only one way in, so it"
    } else {
        "have only one way in, so each"
    };
    let named = match problem.ends().collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        named => format!(", as must {}", list(size, named)),
    };
    let argument =
        format!("{} {verb} must be an end of the tour{named}. {trouble}", list(size, &dead_ends));
    Some(problem.reason(ReasonKind::DeadEnds, &dead_ends, argument))
}

/// The squares between a tour's ends are one chain, so they must hang together without those.
fn pieces(problem: Problem<'_>, ends: &[Square]) -> Option<Reason> {
    let (shape, size) = (problem.shape, problem.shape.size());
    let first = shape.squares().find(|square| !ends.contains(square))?;
    let (mut reached, mut pending) = (vec![false; size.area() as usize], vec![first]);
    ends.iter().chain([&first]).for_each(|&square| reached[size.index(square)] = true);
    while let Some(square) = pending.pop() {
        pending.extend(
            shape
                .reach(square)
                .filter(|&next| !std::mem::replace(&mut reached[size.index(next)], true)),
        );
    }
    let other = shape.squares().find(|&square| !reached[size.index(square)])?;
    Some(apart(problem, [first, other], ends))
}

/// No chain of moves joins two squares, unless it passes one of the ends.
fn apart(problem: Problem<'_>, squares: [Square; 2], ends: &[Square]) -> Reason {
    let size = problem.shape.size();
    let [one, other] = squares.map(|square| size.describe(square));
    let unless = match ends {
        [] => String::new(),
        ends => format!(" without passing an end of the tour, {}", list(size, ends)),
    };
    let argument =
        format!("The board falls apart: no chain of moves leads from {one} to {other}{unless}.");
    problem.reason(ReasonKind::FallsApart, &squares, argument)
}

fn bottleneck(problem: Problem<'_>) -> Option<Reason> {
    let graph = Graph::new(problem).ok()?;
    let square = graph.square(filter::bottleneck(&graph)?)?;
    let name = problem.shape.size().describe(square);
    let piece = problem.shape.piece().noun();
    let part = if problem.closed {
        "part of the board"
    } else {
        "a part of the board in which the tour cannot end"
    };
    let argument =
        format!("{name} is the only way into {part}, so the {piece} would have to pass it twice.");
    Some(problem.reason(ReasonKind::Bottleneck, &[square], argument))
}

/// Hall's condition: some squares need more moves than their neighbours can give.
fn too_few_neighbours(problem: Problem<'_>, meter: &mut Meter<Watch<'_>>) -> Option<Reason> {
    // Closed, two ends fix a move, which the sentence below does not allow for.
    let mut graph =
        Graph::new(if problem.closed { Problem { to: None, ..problem } } else { problem }).ok()?;
    let mut mender = Mender::new(&graph);
    let Err(Stop::Conflict) = mender.begin(&mut graph, meter) else {
        return None;
    };
    let roots: Vec<Id> = graph.ids().filter(|&id| graph.lacks_a_mate(id)).collect();
    let few_of = |light| {
        roots.iter().copied().filter(|&id| graph.is_light(id) == light).take(8).collect::<Vec<_>>()
    };
    let sets = [few_of(true), few_of(false)].concat().into_iter().filter_map(|root| {
        let rivals = mender.rivals(&mut graph, root)?;
        shortage(problem, &graph, &rivals)
    });
    sets.min_by_key(|reason| reason.squares.len())
}

/// Counts what the squares among `ids` need and can get.
fn shortage(problem: Problem<'_>, graph: &Graph, ids: &[Id]) -> Option<Reason> {
    let size = problem.shape.size();
    let (mut squares, mut needed, mut links) = (Vec::new(), 0, BTreeMap::new());
    for (id, square) in ids.iter().filter_map(|&id| Some((id, graph.square(id)?))) {
        squares.push(square);
        needed += u64::from(graph.need(id));
        graph.neighbours(id).for_each(|other| *links.entry(other).or_insert(0) += 1);
    }
    let (mut neighbours, mut offered) = (Vec::new(), 0);
    for (other, links) in links {
        let share = u64::from(graph.need(other)).min(links);
        match graph.square(other) {
            Some(square) => {
                neighbours.push(square);
                offered += share;
            }
            None => needed -= share,
        }
    }
    let argument = format!(
        "These {} squares lean on too few neighbours: {}. A tour makes at least {needed} moves into or out of \
         them, but their neighbours, {}, can take part in only {offered} of those.",
        Grouped(squares.len() as u64),
        list(size, &squares),
        list(size, &neighbours),
    );
    (offered < needed).then(|| problem.reason(ReasonKind::TooFewNeighbours, &squares, argument))
}

fn forced_moves(problem: Problem<'_>) -> Option<Reason> {
    let mut graph = Graph::new(problem).ok()?;
    graph.settle_all().err()?;
    let square = graph.square(graph.last_settled())?;
    let argument = format!(
        "The forced moves leave no way to pass {}. To see it, draw both moves of every square that \
         has only two, strike out each move that would be a square's third or close a loop too \
         soon, and repeat.",
        problem.shape.size().describe(square)
    );
    Some(problem.reason(ReasonKind::ForcedMoves, &[square], argument))
}

/// Names the first few squares.
fn list(size: Size, squares: &[Square]) -> String {
    list_of(squares.iter().map(|&square| size.describe(square)))
}

fn list_of(all: impl ExactSizeIterator<Item = String>) -> String {
    const SHOWN: usize = 12;
    let more = all.len().saturating_sub(SHOWN);
    let mut names = Vec::from_iter(all.take(SHOWN));
    if more > 0 {
        names.push(format!("{} more", Grouped(more as u64)));
    }
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} and {last}", names.join(", ")),
        last => last.unwrap_or_default(),
    }
}
