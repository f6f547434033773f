//! A question as a sum of loops in networks.

use std::collections::HashSet;

use geometry::{Given, Question, Square};
use graph::Network;

/// Each network, with the number of wanted tours that one of its loops stands for. `None` if the
/// question has a condition that is not about the moves drawn.
pub(crate) fn terms(question: &Question) -> Option<Vec<(Network<'_>, i32)>> {
    let (board, givens) = (question.shape(), question.givens());
    if question.is_magic() || board.len() < graph::FEWEST_TO_FOLD {
        return None;
    }
    let required = forced_moves(question)?;
    if !question.is_closed() {
        let ends = Vec::from_iter(question.first().into_iter().chain(question.last()));
        let directions = if givens.is_empty() { 2 } else { 1 };
        return Some(vec![(Network::whole(board, Some(&ends), &required), directions)]);
    }
    let directions = if givens.len() == 1 { 2 } else { 1 };
    let Some(symmetry) = question.symmetry().filter(|&kind| !graph::holds_anyway(board, kind))
    else {
        return Some(vec![(Network::whole(board, None, &required), directions)]);
    };
    let folded = graph::terms(&graph::motions(board, symmetry)).into_iter().map(|(set, times)| {
        let networks = Network::folded(board, &set, &required).into_iter();
        networks.map(move |network| (network, times * directions))
    });
    Some(folded.flatten().collect())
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
        let is_last = step == board.len();
        match (1..=board.len()).contains(&step).then_some(step % board.len() + 1 == next.step)? {
            true if is_last && !question.is_closed() => {}
            true => moves.push([square, next.square]),
            false => gaps.push(step),
        }
    }
    let is_anchored = question.is_closed() || question.first().or(question.last()).is_some();
    let is_one_run = givens.is_empty() || (gaps.len() <= 1 && is_anchored);
    (is_one_run && moves.iter().all(|&[a, b]| board.joins(a, b))).then_some(moves)
}
