//! A question as a sum of loops in reductions.

use std::collections::HashSet;
use std::sync::Arc;

use geometry::{Given, Question, Square};
use graph::{Graph, Reduction};

/// Each reduction, with the number of wanted tours that one of its loops stands for. `None` if the
/// question has a condition that is not about the moves drawn.
pub(crate) fn terms(question: &Question) -> Option<Vec<(Reduction, i32)>> {
    let (board, givens) = (question.shape(), question.givens());
    if question.is_magic() || board.len() < graph::FEWEST_TO_FOLD {
        return None;
    }
    let moves = [&forced_moves(question)?, question.required()].concat();
    if !moves.iter().all(|&[a, b]| board.joins(a, b)) {
        return None;
    }
    let graph = Arc::new(Graph::new(board));
    let required = Vec::from_iter(moves.iter().map(|ends| ends.map(|end| graph.node(end))));
    if !question.is_closed() {
        let ends = question.first().into_iter().chain(question.last()).map(|end| graph.node(end));
        let directions = if givens.is_empty() { 2 } else { 1 };
        return Some(vec![(
            Reduction::whole(&graph, Some(&Vec::from_iter(ends)), &required),
            directions,
        )]);
    }
    let directions = if givens.len() == 1 { 2 } else { 1 };
    let Some(symmetry) = question.symmetry().filter(|&kind| !board.always_has(kind)) else {
        return Some(vec![(Reduction::whole(&graph, None, &required), directions)]);
    };
    let mut terms = Vec::new();
    for (motions, times) in graph::inclusion_exclusion(&graph.motions(symmetry)) {
        let folds = Reduction::folded(&graph, &motions, &required);
        terms.extend(folds.into_iter().map(|fold| (fold, times * directions)));
    }
    Some(terms)
}

/// The moves between givens, if that is all they say: they run on from the ends of an open tour, or
/// are a single run of a closed one.
fn forced_moves(question: &Question) -> Option<Vec<[Square; 2]>> {
    let (board, givens) = (question.shape(), question.givens());
    let squares: HashSet<_> = givens.iter().map(|given| given.square).collect();
    if squares.len() < givens.len() || givens.windows(2).any(|pair| pair[0].step == pair[1].step) {
        return None;
    }
    let (mut moves, mut gaps) = (Vec::new(), Vec::new());
    for (&Given { step, square }, next) in givens.iter().zip(givens.iter().cycle().skip(1)) {
        if !(1..=board.len()).contains(&step) {
            return None;
        } else if step % board.len() + 1 != next.step {
            gaps.push(step);
        } else if step < board.len() || question.is_closed() {
            moves.push([square, next.square]);
        }
    }
    let is_anchored = question.is_closed() || question.first().or(question.last()).is_some();
    let is_one_run = givens.is_empty() || (gaps.len() <= 1 && is_anchored);
    is_one_run.then_some(moves)
}
