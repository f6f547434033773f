//! Few puzzles that can be listed in full are hard enough to reach this search, so it is called directly.

use std::collections::BTreeSet;

use geometry::{Given, Question, Size, Square, Walk, Wrap};
use graph::Graph;

use super::*;
use crate::problem::Problem;
use crate::search::branching::Search;
use crate::search::puzzle::narrow;

fn solutions(question: &Question) -> BTreeSet<Vec<Square>> {
    let problem = Problem::new(question, None).unwrap();
    let mut found = BTreeSet::new();
    if crate::proofs::quick_reason(problem).is_some() {
        return found;
    }
    let graph = Graph::new(question.shape());
    let task = problem.task(&graph);
    progress::unwatched(|meter| {
        Search::run(&task, meter, |mut search| {
            let mut propagator = Propagator::<1>::new(&search.state, &task);
            narrow(&mut search, &task, &mut propagator)?;
            let mut small = SmallSearch::new(&propagator, None);
            let _ = small.list(search.meter, &mut |path| {
                found.extend(task.numberings(path).iter().map(|tour| graph.squares(tour)));
                ControlFlow::Continue(())
            })?;
            Ok(())
        })
    });
    found
}

#[test]
fn the_solutions_are_the_tours_that_fit() {
    let mut random = Rng::with_seed(1);
    for (piece, rows, cols) in [
        ("knight", 5, 5),
        ("knight", 5, 6),
        ("knight", 3, 10),
        ("king", 3, 3),
        ("king", 3, 4),
        ("wazir", 4, 5),
    ] {
        let board = Question::new(Size::new(rows, cols).unwrap())
            .with_moves(piece.parse().unwrap(), Wrap::None);
        let mut all = Vec::new();
        let _ = crate::list(
            &board,
            None,
            &mut |_| ControlFlow::Continue(()),
            &mut |tour| {
                all.push(Vec::from_iter(tour.squares()));
                ControlFlow::Continue(())
            },
        );
        let last = all[0].len() - 1;
        let mut solvable = 0;
        let closes = |path: &&Vec<Square>| board.shape().joins(path[0], path[last]);
        let loops: Vec<_> = all.iter().filter(closes).collect();
        for case in 0..200 {
            let closed = case % 3 == 0 && !loops.is_empty();
            let tours = if closed {
                loops.clone()
            } else {
                all.iter().collect()
            };
            // Clues from two different tours may contradict each other.
            let [one, other] = [(); 2].map(|()| tours[random.usize(..tours.len())]);
            let mut clues = random.choose_multiple((1..last).map(|at| (at, one[at])), 1 + case % 4);
            clues.extend(random.choose_multiple(other.iter().copied().enumerate(), case % 2));
            let required =
                random.choose_multiple(one.windows(2).map(|pair| [pair[0], pair[1]]), case % 5 / 3);
            let givens = clues.iter().map(|&(at, square)| Given {
                step: at as u64 + 1,
                square,
            });
            let question = board
                .clone()
                .closed(closed)
                .with_givens(givens)
                .unwrap()
                .requiring(required.clone())
                .unwrap();
            let fits = |path: &&Vec<Square>| {
                let makes = |&[a, b]: &[Square; 2]| {
                    let [a, b] = [a, b].map(|end| path.iter().position(|&at| at == end).unwrap());
                    a.abs_diff(b) == 1 || closed && a.abs_diff(b) == last
                };
                clues.iter().all(|&(at, square)| path[at] == square) && required.iter().all(makes)
            };
            let expected = BTreeSet::from_iter(tours.into_iter().filter(fits).cloned());
            assert!(solutions(&question) == expected, "{question:?}");
            solvable += usize::from(!expected.is_empty());
        }
        assert!(solvable >= 100);
    }
}
