//! A question as a sum of *terms*: each is the number of cycles in a reduction, times a whole number.
//!
//! - The tours with a symmetry are those that any of its motions keeps, by inclusion and exclusion.
//! - Distinct tours are counted by Burnside's lemma: their number is the mean, over the board's motions, of
//!   the tours that each keeps. So the 1245 distinct loops of 6x6 are (9862 + 2·10 + 78) / 8, from the identity, the
//!   two quarter-turns and the half-turn. No mirror keeps any.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use geometry::{Motion, Question, Square};
use graph::{Graph, Node, Reduction};

/// The tours that a group of motions keeps, and that have some ends.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    group: Vec<Motion>,
    ends: Vec<Node>,
}

/// Each reduction, with the number of wanted tours that one of its cycles stands for. For distinct
/// tours the sum is then to be divided by the number of [`motions`]. `None` if the question has a
/// condition that is not about the moves drawn.
pub(crate) fn terms(question: &Question) -> Option<Vec<(Reduction, i32)>> {
    // Givens, other than ends, tell a tour from its images.
    if question.is_distinct() && question.is_puzzle() {
        return None;
    }
    let question = &*question.without_runs().question;
    if !can_be_reduced(question) {
        return None;
    }
    let graph = Arc::new(Graph::new(question.shape()));
    let required: Vec<_> = required_moves(question)
        .map(|ends| ends.map(|end| graph.node(end)))
        .collect();

    let mut terms = Vec::new();
    for (Kind { group, ends }, times) in kinds(question, &graph) {
        let ends = (!question.is_closed()).then_some(&ends[..]);
        let reductions = match group[..] {
            [Motion::IDENTITY] => vec![Reduction::whole(&graph, ends, &required)],
            _ => progress::unwatched(|meter| {
                Reduction::folded(&graph, &group, ends, &required, meter)
            }),
        };
        terms.extend(reductions.into_iter().map(|reduction| (reduction, times)));
    }
    Some(terms)
}

/// The motions whose images of a tour count as that tour.
pub(crate) fn motions(question: &Question) -> Vec<Motion> {
    if question.is_distinct() {
        question.motions()
    } else {
        vec![Motion::IDENTITY]
    }
}

fn can_be_reduced(question: &Question) -> bool {
    let board = question.shape();
    let has_one_square_twice = question.first().is_some() && question.first() == question.last();
    let has_closing_move = question.is_closed() && question.ends().count() == 2;
    let needs_listing = question.is_magic()
        || question.is_puzzle()
        || question.has_order()
        || board.len() < graph::FEWEST_TO_FOLD
        || has_one_square_twice
        || question.is_distinct() && has_closing_move;
    !needs_listing
        && required_moves(question).all(|[a, b]| board.joins(a, b))
        && motions(question)[1..]
            .iter()
            .all(|&motion| can_fold_by(motion, question))
}

fn can_fold_by(motion: Motion, question: &Question) -> bool {
    let board = question.shape();
    // Folding misses a loop that a third of a turn carries round. But there is none if the turn leaves a square in
    // place, as it does on a cube unless the whole diagonal is holes.
    let twice = motion.then(motion);
    let is_third_of_turn = twice.then(motion) == Motion::IDENTITY;
    let keeps_a_square = || {
        board
            .squares()
            .any(|square| motion.of(square, board.size()) == square)
    };
    let may_miss_loops = question.is_closed() && is_third_of_turn && !keeps_a_square();
    !may_miss_loops && !board.is_fixed_by(motion)
}

/// With the closing move, if both its ends are named.
fn required_moves(question: &Question) -> impl Iterator<Item = [Square; 2]> {
    let closing = question
        .first()
        .zip(question.last())
        .filter(|_| question.is_closed());
    question
        .required()
        .iter()
        .copied()
        .chain(closing.map(<[Square; 2]>::from))
}

/// How often the tours of each kind are to be counted.
fn kinds(question: &Question, graph: &Graph) -> BTreeMap<Kind, i32> {
    let motions = motions(question);
    let by_symmetry = match question.symmetry() {
        Some(symmetry) if !question.shape().always_has(symmetry) => {
            graph::inclusion_exclusion(&graph.motions(symmetry))
        }
        _ => vec![(Vec::new(), 1)],
    };
    let by_ends = if question.is_closed() {
        vec![(Vec::new(), 1)]
    } else {
        let ends: Vec<_> = question.ends().map(|end| graph.node(end)).collect();
        images_of_ends(graph, &ends, &motions)
    };
    // An open tour without a named end has two directions, and so has a closed one with just one.
    let has_two_directions =
        question.givens().len() == usize::from(question.is_closed()) && !question.is_distinct();
    let directions = if has_two_directions { 2 } else { 1 };

    let mut kinds = BTreeMap::new();
    for (symmetry_group, times) in by_symmetry {
        for &motion in &motions {
            let group = graph::group_of(&[&symmetry_group[..], &[motion]].concat());
            for (ends, sign) in &by_ends {
                // On the whole board, ends that are images of each other have as many tours.
                let least_image = (group.len() == 1)
                    .then(|| images(graph, ends, &motions).pop_first())
                    .flatten();
                let kind = Kind {
                    group: group.clone(),
                    ends: least_image.unwrap_or_else(|| ends.clone()),
                };
                *kinds.entry(kind).or_insert(0) += times * sign * directions;
            }
        }
    }
    kinds.retain(|_, times| *times != 0);
    kinds
}

/// The open tours that have some image of these ends, as a sum of those with fixed ends. A tour that has an
/// image of a single end at both of its own would be counted twice, and is taken away once.
fn images_of_ends(graph: &Graph, ends: &[Node], motions: &[Motion]) -> Vec<(Vec<Node>, i32)> {
    let images = Vec::from_iter(images(graph, ends, motions));
    let mut sum: Vec<_> = images.iter().map(|image| (image.clone(), 1)).collect();
    if ends.len() == 1 {
        for (index, later) in images.iter().enumerate() {
            sum.extend(
                images[..index]
                    .iter()
                    .map(|earlier| (vec![earlier[0], later[0]], -1)),
            );
        }
    }
    sum
}

/// The images of a set of nodes, each sorted.
fn images(graph: &Graph, nodes: &[Node], motions: &[Motion]) -> BTreeSet<Vec<Node>> {
    let image = |&motion| {
        let mut image: Vec<_> = nodes
            .iter()
            .map(|&node| graph.image(motion, node))
            .collect();
        image.sort_unstable();
        image
    };
    motions.iter().map(image).collect()
}
