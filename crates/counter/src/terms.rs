//! A question as a sum of loops in reductions.
//!
//! Distinct tours are counted by Burnside's lemma: their number is the mean, over the board's motions, of
//! the tours that each keeps.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use geometry::{Motion, Question};
use graph::{Graph, Node, Reduction};

/// Each reduction, with the number of wanted tours that one of its loops stands for. For distinct
/// tours the sum is then to be divided by the number of [`motions`]. `None` if the question has a
/// condition that is not about the moves drawn.
pub(crate) fn terms(question: &Question) -> Option<Vec<(Reduction, i32)>> {
    // Givens, other than ends, tell a tour from its images.
    if question.is_distinct() && question.is_puzzle() {
        return None;
    }
    let question = &*question.without_runs().question;
    let board = question.shape();
    let givens = question.givens();
    let closed = question.is_closed();
    if question.is_magic() || question.is_puzzle() || board.len() < graph::FEWEST_TO_FOLD {
        return None;
    }
    let motions = motions(question);
    // No board is folded in a line on which it lies.
    let moves_nothing =
        |motion: &Motion| board.squares().all(|at| motion.of(at, board.size()) == at);
    if question.is_distinct()
        && (closed && givens.len() > 1 || motions[1..].iter().any(moves_nothing))
    {
        return None;
    }
    let both_ends = question.first().zip(question.last()).map(<[_; 2]>::from);
    let moves = [question.required(), both_ends.filter(|_| closed).as_slice()].concat();
    if both_ends.is_some_and(|[first, last]| first == last)
        || !moves.iter().all(|&[a, b]| board.joins(a, b))
    {
        return None;
    }
    let graph = Arc::new(Graph::new(board));
    let required: Vec<_> = moves
        .iter()
        .map(|ends| ends.map(|end| graph.node(end)))
        .collect();
    let ends: Vec<_> = question
        .first()
        .into_iter()
        .chain(question.last())
        .map(|end| graph.node(end))
        .collect();
    let directions = if givens.len() == usize::from(closed) && !question.is_distinct() {
        2
    } else {
        1
    };

    let wanted = question.symmetry().filter(|&kind| !board.always_has(kind));
    let wanted = wanted.map_or(vec![(Vec::new(), 1)], |kind| {
        graph::inclusion_exclusion(&graph.motions(kind))
    });
    let all_ends = if closed {
        vec![(Vec::new(), 1)]
    } else {
        images_of_ends(&graph, &ends, &motions)
    };
    let mut kinds = BTreeMap::new();
    for (wanted, times) in wanted {
        for group in motions
            .iter()
            .map(|&motion| graph::group_of(&[&wanted[..], &[motion]].concat()))
        {
            for (ends, sign) in &all_ends {
                // On the whole board, ends that are images of each other have as many tours.
                let alike = images(
                    &graph,
                    ends,
                    if group.len() == 1 {
                        &motions
                    } else {
                        &motions[..1]
                    },
                );
                *kinds
                    .entry((group.clone(), alike.into_iter().next()?))
                    .or_insert(0) += times * sign * directions;
            }
        }
    }
    let mut terms = Vec::new();
    for ((group, ends), times) in kinds.into_iter().filter(|&(_, times)| times != 0) {
        let ends = (!closed).then_some(&ends[..]);
        let reductions = match group[..] {
            [_identity] => vec![Reduction::whole(&graph, ends, &required)],
            _ => progress::unwatched(|meter| {
                Reduction::folded(&graph, &group, ends, &required, meter)
            }),
        };
        terms.extend(reductions.into_iter().map(|reduction| (reduction, times)));
    }
    Some(terms)
}

/// The open tours that have some image of these ends, as a sum of those with fixed ends. One that has an
/// image of a single end at both of its own would be counted twice, and is taken away.
fn images_of_ends(graph: &Graph, ends: &[Node], motions: &[Motion]) -> Vec<(Vec<Node>, i32)> {
    let images = images(graph, ends, motions);
    let pairs = images.iter().flat_map(|one| {
        images
            .range::<Vec<_>, _>(..one)
            .map(move |other| [&other[..], one].concat())
    });
    let twice = pairs.filter(|pair| pair.len() == 2).map(|pair| (pair, -1));
    twice
        .chain(images.iter().map(|image| (image.clone(), 1)))
        .collect()
}

/// The images of a set of nodes, each sorted.
fn images(graph: &Graph, nodes: &[Node], motions: &[Motion]) -> BTreeSet<Vec<Node>> {
    let image = |&motion| BTreeSet::from_iter(nodes.iter().map(|&node| graph.image(motion, node)));
    motions.iter().map(image).map(Vec::from_iter).collect()
}

/// The motions whose images of a tour count as that tour.
pub(crate) fn motions(question: &Question) -> Vec<Motion> {
    if question.is_distinct() {
        question.motions()
    } else {
        vec![Motion::IDENTITY]
    }
}
