//! A question as a sum of loops in reductions.
//!
//! Distinct tours are counted by Burnside's lemma: their number is the mean, over the board's motions, of
//! the tours that each keeps.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use geometry::{Given, Motion, Question, Square};
use graph::{Graph, Reduction};

/// Each reduction, with the number of wanted tours that one of its loops stands for. For distinct
/// tours the sum is then to be divided by the number of [`motions`]. `None` if the question has a
/// condition that is not about the moves drawn.
pub(crate) fn terms(question: &Question) -> Option<Vec<(Reduction, i32)>> {
    let (board, givens, closed) = (question.shape(), question.givens(), question.is_closed());
    if question.is_magic() || board.len() < graph::FEWEST_TO_FOLD {
        return None;
    }
    let motions = motions(question);
    // Givens tell a tour from its images. And no board is folded in a line on which it lies.
    let moves_nothing =
        |motion: &Motion| board.squares().all(|at| motion.of(at, board.size()) == at);
    if question.is_distinct()
        && (givens.len() > usize::from(closed) || motions[1..].iter().any(moves_nothing))
    {
        return None;
    }
    let moves = [&forced_moves(question)?, question.required()].concat();
    if !moves.iter().all(|&[a, b]| board.joins(a, b)) {
        return None;
    }
    let graph = Arc::new(Graph::new(board));
    let required = Vec::from_iter(moves.iter().map(|ends| ends.map(|end| graph.node(end))));
    let ends = Vec::from_iter(
        question.first().into_iter().chain(question.last()).map(|end| graph.node(end)),
    );
    let ends = (!closed).then_some(&ends[..]);
    let directions =
        if givens.len() == usize::from(closed) && !question.is_distinct() { 2 } else { 1 };

    let wanted = question.symmetry().filter(|&kind| !board.always_has(kind));
    let wanted = wanted
        .map_or(vec![(Vec::new(), 1)], |kind| graph::inclusion_exclusion(&graph.motions(kind)));
    let mut groups = BTreeMap::new();
    for (group, times) in wanted {
        for &motion in &motions {
            *groups.entry(graph::group_of(&[&group[..], &[motion]].concat())).or_insert(0) +=
                times * directions;
        }
    }
    let reductions = |group: &[Motion]| match group {
        [_identity] => vec![Reduction::whole(&graph, ends, &required)],
        _ => Reduction::folded(&graph, group, ends, &required),
    };
    let groups = groups.into_iter().filter(|&(_, times)| times != 0);
    Some(
        groups
            .flat_map(|(group, times)| reductions(&group).into_iter().map(move |it| (it, times)))
            .collect(),
    )
}

/// The motions whose images of a tour count as that tour.
pub(crate) fn motions(question: &Question) -> Vec<Motion> {
    if question.is_distinct() { question.motions() } else { vec![Motion::IDENTITY] }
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
