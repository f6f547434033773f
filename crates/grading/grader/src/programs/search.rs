//! Whether a tour is the one that the assignment's search finds.
//!
//! A backtracking search with a fixed order of moves always finds the same tour. So the tour shows
//! whether the program searched as it was asked to.

use std::ops::ControlFlow;

use backtrack::{Method, Search, Verdict};
use geometry::{Attempt, MoveOrder, Size, Square, Walk};

use super::convention::Convention;
use super::walk::transposed;
use crate::assignment::{Case, Expect, in_good_time};
use crate::verdict::Halt;
use crate::wording::place;

/// The searches that a description may fairly be read to ask for, the plainest reading first. "The
/// first 32 moves" may be counted from the first square or the second, and so end a move sooner or later.
fn readings(case: &Case, order: MoveOrder, size: Size, from: Square) -> Vec<Search> {
    let by_rule = match (&case.rule, case.rule_moves) {
        _ if case.expect == Expect::Textbook => vec![0],
        (None, _) => vec![0],
        (Some(_), None) => vec![size.area()],
        (Some(_), Some(moves)) => [moves, moves.saturating_sub(1), moves + 1]
            .map(|moves| moves as u64)
            .into(),
    };
    let search = |warnsdorff| Search {
        from,
        order,
        warnsdorff,
        ..Search::new(size)
    };
    by_rule.into_iter().map(search).collect()
}

/// `None` if the search finds no tour in good time.
fn first_tour(search: Search) -> Option<Vec<Square>> {
    let Verdict::Tour(steps) = search.run_watched(&mut in_good_time()).ok()?.verdict else {
        return None;
    };
    let mut path: Vec<_> = search.size.squares().collect();
    path.sort_by_key(|&square| steps[search.size.index(square)]);
    Some(path)
}

/// `tour` must be a whole one.
pub(super) fn check(
    case: &Case,
    order: MoveOrder,
    tour: &Attempt,
    convention: Convention,
) -> Result<(), Halt> {
    let size = tour.shape().size();
    let path = tour.path();
    let mut expected = Vec::new();
    for search in readings(case, order, size, path[0]) {
        let tour = first_tour(search);
        if tour.as_deref() == Some(path) {
            return Ok(());
        }
        expected.push(tour);
    }
    if let Ok(turned_size) = Size::new(size.cols(), size.rows())
        && convention.is_transposed
    {
        let turned: Vec<_> = path.iter().map(transposed).collect();
        let mut tours = readings(case, order, turned_size, turned[0])
            .into_iter()
            .filter_map(first_tour);
        if tours.any(|expected| expected == turned) {
            return Ok(());
        }
    }

    let Some(expected) = expected.into_iter().collect::<Option<Vec<_>>>() else {
        let doubt = "The grader gave up on finding the tour that the search should find.";
        return Err(Halt::Doubt(doubt.to_owned()));
    };
    // The reading that the program follows furthest is most likely the one that it meant.
    let agreement = |tour: &[Square]| tour.iter().zip(path).take_while(|(a, b)| a == b).count();
    let nearest = expected
        .iter()
        .rev()
        .max_by_key(|tour| agreement(tour))
        .unwrap_or(&expected[0]);
    let step = agreement(nearest);
    Err(Halt::Fault(format!(
        "It is a tour, but not the first that the assignment's search finds, with its order of \
         moves: move {step} goes to {}, and not to {}.",
        place(path[step]),
        place(nearest[step])
    )))
}

/// Whether the case has a start from which the search is sure to take a move back.
pub(super) fn must_backtrack(case: &Case) -> bool {
    let Some(order) = case.search_order() else {
        return false;
    };
    let takes_a_move_back = |search: Search| {
        let plain = Search {
            method: Method::Plain,
            ..search
        };
        let watch = &mut |moves| {
            if moves > case.board.area() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        plain
            .run_watched(watch)
            .is_ok_and(|report| report.taken_back > 0)
    };
    let mut starts = case.starts().into_iter().flatten();
    starts.any(|from| {
        readings(case, order, case.board, from)
            .into_iter()
            .all(takes_a_move_back)
    })
}
