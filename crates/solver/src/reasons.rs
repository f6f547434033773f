//! Why there is no tour, in words that a person can check.

mod givens;
mod glance;

use std::collections::BTreeMap;

use geometry::{Grouped, Shape, Size, Square};

use crate::budget::Budget;
use crate::problem::Problem;
use crate::search::cover::Mender;
use crate::search::graph::{Graph, Id};
use crate::search::{Stop, filter};
pub(crate) use glance::at_a_glance;

/// The simplest reason that can be found for a problem that is known to have no tour.
pub(crate) fn explain(problem: Problem<'_>, budget: &mut Budget<'_>) -> String {
    at_a_glance(problem)
        .or_else(|| dead_ends(problem))
        .or_else(|| pieces(problem.shape, &[]))
        .or_else(|| pieces(problem.shape, &problem.ends().collect::<Vec<_>>()))
        .or_else(|| bottleneck(problem))
        .or_else(|| too_few_neighbours(problem, budget))
        .or_else(|| forced_moves(problem))
        .unwrap_or_else(|| match problem.givens {
            [] => "A complete search found none.".to_owned(),
            _ => "Each given is within reach of the next, but a complete search found no way to join them all.".to_owned(),
        })
}

/// A square with one way in must be an end of the tour.
fn dead_ends(problem: Problem<'_>) -> Option<String> {
    let (shape, size) = (problem.shape, problem.shape.size());
    let ways_in = |square| shape.reach(square).count();
    if let Some(square) = shape.squares().find(|&square| ways_in(square) == 0) {
        return Some(format!("No move leads to or from {}.", size.describe(square)));
    }
    let is_named = |&square: &Square| !problem.closed && problem.ends().any(|end| end == square);
    let dead_ends: Vec<_> =
        shape.squares().filter(|square| ways_in(*square) == 1 && !is_named(square)).collect();
    let first = size.describe(*dead_ends.first()?);
    if problem.closed {
        return Some(format!(
            "{first} has only one way in, and a closed tour needs a way in and a way out."
        ));
    }
    let ends: Vec<_> = problem.ends().chain(dead_ends.iter().copied()).collect();
    let trouble = if ends.len() > 2 {
        "A tour has only two ends.".to_owned()
    } else {
        glance::wrong_colours(shape, &ends)?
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
    Some(format!("{} {verb} must be an end of the tour{named}. {trouble}", list(size, &dead_ends)))
}

/// The squares between a tour's ends are one chain, so they must hang together without those.
fn pieces(shape: &Shape, ends: &[Square]) -> Option<String> {
    let size = shape.size();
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
    let apart =
        glance::apart(size, first, shape.squares().find(|&square| !reached[size.index(square)])?);
    Some(match ends {
        [] => format!("{apart}."),
        ends => format!("{apart} without passing an end of the tour, {}.", list(size, ends)),
    })
}

fn bottleneck(problem: Problem<'_>) -> Option<String> {
    let graph = Graph::new(problem).ok()?;
    let square = problem.shape.size().describe(graph.square(filter::bottleneck(&graph)?)?);
    let part = if problem.closed {
        "part of the board"
    } else {
        "a part of the board in which the tour cannot end"
    };
    Some(format!(
        "{square} is the only way into {part}, so the knight would have to pass it twice."
    ))
}

/// Hall's condition: some squares of one colour need more moves than their neighbours can give.
fn too_few_neighbours(problem: Problem<'_>, budget: &mut Budget<'_>) -> Option<String> {
    // Closed, two ends fix a move, which the sentence below does not allow for.
    let mut graph =
        Graph::new(if problem.closed { Problem { to: None, ..problem } } else { problem }).ok()?;
    let mut mender = Mender::new(&graph);
    let Err(Stop::Conflict) = mender.begin(&mut graph, budget) else {
        return None;
    };
    let roots: Vec<Id> = graph.ids().filter(|&id| graph.lacks_a_mate(id)).collect();
    let few_of = |light| {
        roots.iter().copied().filter(|&id| graph.is_light(id) == light).take(8).collect::<Vec<_>>()
    };
    let sets = [few_of(true), few_of(false)].concat().into_iter().filter_map(|root| {
        let rivals = mender.rivals(&mut graph, root)?;
        shortage(problem.shape.size(), &graph, &rivals)
    });
    sets.min_by_key(|&(squares, _)| squares).map(|(_, reason)| reason)
}

/// Counts what the squares among `ids` need and can get. Returns their number with the sentence.
fn shortage(size: Size, graph: &Graph, ids: &[Id]) -> Option<(usize, String)> {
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
    let reason = format!(
        "These {} squares lean on too few neighbours: {}. A tour makes at least {needed} moves into or out of \
         them, but their neighbours, {}, can take part in only {offered} of those.",
        Grouped(squares.len() as u64),
        list(size, &squares),
        list(size, &neighbours),
    );
    (offered < needed).then_some((squares.len(), reason))
}

fn forced_moves(problem: Problem<'_>) -> Option<String> {
    let mut graph = Graph::new(problem).ok()?;
    graph.settle_all().err()?;
    let square = problem.shape.size().describe(graph.square(graph.last_settled())?);
    Some(format!(
        "The forced moves leave no way to pass {square}. To see it, draw both moves of every square that has \
         only two, strike out each move that would be a square's third or close a loop too soon, and repeat."
    ))
}

/// Names the first few squares.
fn list(size: Size, squares: &[Square]) -> String {
    const SHOWN: usize = 12;
    let mut names: Vec<_> =
        squares.iter().take(SHOWN).map(|&square| size.describe(square)).collect();
    if squares.len() > SHOWN {
        names.push(format!("{} more", Grouped((squares.len() - SHOWN) as u64)));
    }
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} and {last}", names.join(", ")),
        last => last.unwrap_or_default(),
    }
}
