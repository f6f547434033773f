//! Puzzles with givens.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use geometry::{Attempt, Given, Question, Size, Square, Walk};
use solver::Request;

/// The first solutions, found within a fixed number of steps.
fn solutions(question: &Question, most: usize) -> Vec<Vec<Square>> {
    let mut paths = Vec::new();
    let go_on = |wanted| {
        if wanted {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let ended = solver::list(
        question,
        None,
        &mut |steps| go_on(steps < 5_000_000),
        &mut |tour| {
            paths.push(tour.squares().collect());
            go_on(paths.len() < most)
        },
    );
    assert!(ended.is_ok(), "{ended:?}: {question:?}");
    paths
}

/// Some squares of a path, with their indexes in it.
fn clues(random: &mut Rng, path: &[Square], count: usize) -> Vec<(usize, Square)> {
    random.choose_multiple(path.iter().copied().enumerate(), count)
}

fn puzzle(board: &Question, clues: &[(usize, Square)]) -> Question {
    let givens = clues.iter().map(|&(index, square)| Given {
        step: index as u64 + 1,
        square,
    });
    board.clone().with_givens(givens).unwrap()
}

fn fits(path: &[Square], clues: &[(usize, Square)]) -> bool {
    clues.iter().all(|&(index, square)| path[index] == square)
}

#[test]
fn the_solutions_are_the_tours_that_fit() {
    let mut random = Rng::with_seed(1);
    for (rows, cols, closed) in [
        (5, 5, false),
        (4, 6, false),
        (3, 10, false),
        (3, 10, true),
        (5, 6, true),
    ] {
        let board = Question::new(Size::new(rows, cols).unwrap());
        let mut all = solutions(&board, usize::MAX);
        all.retain(|path| !closed || path[0].reaches(path[path.len() - 1]));
        for case in 0..200 {
            // Clues from two different tours may contradict each other.
            let mut from_a_tour = |count| {
                let path = &all[random.usize(..all.len())];
                clues(&mut random, path, count)
            };
            let clues = [from_a_tour(1 + case % 4), from_a_tour(case % 2)].concat();
            let found = solutions(&puzzle(&board.clone().closed(closed), &clues), usize::MAX);
            let expected: HashSet<_> = all.iter().filter(|path| fits(path, &clues)).collect();
            assert_eq!(
                (found.len(), found.iter().collect()),
                (expected.len(), expected),
                "{clues:?}"
            );
        }
    }
}

#[test]
fn puzzles_from_random_tours_are_decided() {
    let mut random = Rng::with_seed(2);
    for (side, givens, cases) in [(8, 12, 200), (8, 20, 50), (10, 30, 20), (12, 60, 10)] {
        for case in 0..cases {
            let size = Size::new(side, side).unwrap();
            let board = Question::new(size).closed(case % 4 == 0);
            let start = size.square(random.usize(..size.area() as usize));
            let path: Vec<_> = crate::seeded(&board.clone().from(start).unwrap(), case)
                .squares()
                .collect();
            let clues = clues(&mut random, &path, givens);
            let found = solutions(&puzzle(&board, &clues), 2);
            assert!(found.iter().all(|solution| fits(solution, &clues)));
            assert!(found == [path] || (found.len() == 2 && found[0] != found[1]));
        }
    }
}

#[test]
fn contradictions_name_the_numbers() {
    for (givens, words) in [
        (
            &[(0, 0, 3), (0, 1, 5)][..],
            "3 on a8 (0,0) and 5 on b8 (0,1) cannot be joined: they are 2 moves apart and every move changes colour",
        ),
        (
            &[(0, 0, 3), (7, 7, 7)],
            "they are 4 moves apart, but the knight needs 6",
        ),
        (
            &[(0, 0, 3), (2, 4, 5), (1, 2, 20)],
            "to get around the other givens the knight needs 4",
        ),
        (&[(0, 0, 3), (4, 4, 3)], "the same number"),
        (&[(0, 0, 65)], "from 1 to 64"),
        (&[(0, 0, 2), (0, 0, 4)], "on the square of step 2"),
        (
            &[(1, 2, 10), (2, 1, 30), (4, 4, 1), (4, 5, 64)],
            "10 on c7 (1,2) and 30 on b6 (2,1) cannot all hold",
        ),
    ] {
        let request = givens
            .iter()
            .fold(Request::new(Size::CHESS), |request, &(row, col, step)| {
                request.given(Square::new(row, col), step)
            });
        let reason = request.solve().unwrap_err().to_string();
        assert!(reason.contains(words), "{reason}");
    }
}

#[test]
fn the_checker_and_the_solver_agree_on_any_question() {
    let mut random = Rng::with_seed(3);
    let board = Question::new(Size::new(3, 10).unwrap());
    let all = solutions(&board, usize::MAX);
    for case in 0..200 {
        let path = &all[random.usize(..all.len())];
        let (index, square) = clues(&mut random, path, 1)[0];
        let step = if case % 3 == 0 {
            random.u64(..34)
        } else {
            index as u64 + 1
        };
        let question = board
            .clone()
            .closed(case % 4 == 0)
            .with_givens([Given { step, square }]);
        let question = question
            .unwrap()
            .to((case % 5 == 0).then_some(path[29]))
            .unwrap();
        let attempt = Attempt::from_path(board.shape().clone(), path.clone()).unwrap();
        let attempt = attempt.answering(&question).unwrap();
        let is_listed = solutions(&question, usize::MAX).contains(path);
        assert_eq!(attempt.fault().is_none(), is_listed, "{question:?}");
    }
}

#[test]
fn givens_that_run_on_from_an_end_take_no_puzzle_search() {
    for (side, closed) in [(50, false), (101, false), (120, true)] {
        let board = Question::new(Size::new(side, side).unwrap()).closed(closed);
        let path: Vec<_> = crate::seeded(&board, 1).squares().collect();
        let end = path.len();
        let middle = path.len() / 2;
        let runs = [
            [0..5, 0..0],
            [0..0, end - 5..end],
            [0..300, end - 2..end],
            [middle..middle + 5, 0..0],
        ];
        for run in runs.into_iter().take(if closed { 4 } else { 3 }) {
            let clues: Vec<_> = run.into_iter().flatten().map(|at| (at, path[at])).collect();
            let question = puzzle(&board, &clues);
            let solved = crate::seeded(&question, 2).squares().collect();
            for tour in solutions(&question, 2).into_iter().chain([solved]) {
                let attempt = Attempt::from_path(board.shape().clone(), tour).unwrap();
                assert!(
                    attempt.answering(&question).unwrap().fault().is_none(),
                    "{side} {clues:?}"
                );
            }
        }
    }
}

#[test]
fn a_run_that_fails_on_a_large_board_has_its_reason() {
    for (run, words) in [
        (
            &[(0, 0), (1, 2), (1, 3)][..],
            "2 on c101 (1,2) and 3 on d101 (1,3) cannot be joined",
        ),
        // Both ways into the corner are taken.
        (&[(1, 2), (3, 3), (2, 1), (4, 2)], "cannot all hold"),
    ] {
        let request = (1..).zip(run).fold(
            Request::new(Size::new(102, 102).unwrap()),
            |request, (step, &(row, col))| request.given(Square::new(row, col), step),
        );
        let reason = request.solve().unwrap_err().to_string();
        assert!(reason.contains(words), "{reason}");
    }
}
