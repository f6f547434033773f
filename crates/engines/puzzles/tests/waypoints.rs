//! Puzzles of waypoints, against a plain depth-first search.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use geometry::{Attempt, Given, Question, Shape, Size, Square, Walk, Wrap};
use puzzles::{Conclusion, Grade, Setter};

fn go_on(_: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Every tour from the first waypoint to the last, in any order of the others.
fn tours_between_the_ends(puzzle: &Question) -> Vec<Vec<Square>> {
    fn extend(path: &mut Vec<Square>, shape: &Shape, all: &mut Vec<Vec<Square>>) {
        if path.len() as u64 == shape.len() {
            all.push(path.clone());
        }
        for next in Vec::from_iter(shape.reach(path[path.len() - 1])) {
            if !path.contains(&next) {
                path.push(next);
                extend(path, shape, all);
                path.pop();
            }
        }
    }
    let [first, .., last] = puzzle.waypoints() else {
        panic!("it has two ends")
    };
    let mut all = Vec::new();
    extend(&mut vec![first.square], puzzle.shape(), &mut all);
    all.retain(|path| path.last() == Some(&last.square));
    all.retain(|_| !puzzle.is_closed() || puzzle.shape().joins(first.square, last.square));
    all
}

fn keeps_the_order(path: &[Square], puzzle: &Question) -> bool {
    let step_of = |waypoint: &Given| path.iter().position(|&square| square == waypoint.square);
    puzzle.waypoints().iter().map(step_of).is_sorted()
}

fn solutions(puzzle: &Question) -> Vec<Vec<Square>> {
    let mut found = Vec::new();
    let _ = solver::list(puzzle, None, &mut go_on, &mut |tour| {
        found.push(tour.squares().collect());
        ControlFlow::Continue(())
    })
    .unwrap();
    found.sort();
    found
}

/// Waypoints along a tour, where there is one. Sometimes two are exchanged.
fn random_puzzle(random: &mut Rng) -> Option<Question> {
    let boards = [
        ("wazir", 4, 4),
        ("wazir", 4, 5),
        ("wazir", 5, 5),
        ("king", 3, 3),
        ("knight", 4, 5),
        ("0,1+1,2", 3, 3),
    ];
    let (piece, rows, cols) = random.choice(boards).unwrap();
    let wrap = if rows * cols == 16 && random.bool() {
        Wrap::Cylinder
    } else {
        Wrap::None
    };
    let board = Question::new(Size::new(rows, cols).unwrap())
        .with_moves(piece.parse().unwrap(), wrap)
        .closed(random.u8(..6) == 0);
    let solver::Answer::Yes(tour) =
        solver::solve(&board, Some(random.u64(..)), &mut go_on).unwrap()
    else {
        return None;
    };
    let path: Vec<_> = tour.squares().collect();
    let share = random.u8(5..50);
    let is_kept = |&(index, _): &(usize, _)| {
        index == 0 || index == path.len() - 1 || random.u8(..100) < share
    };
    let mut squares: Vec<_> = path
        .iter()
        .copied()
        .enumerate()
        .filter(is_kept)
        .map(|(_, square)| square)
        .collect();
    if random.u8(..4) == 0 {
        let count = squares.len();
        squares.swap(random.usize(..count), random.usize(..count));
    }
    let from = random.choice(&path).copied().unwrap();
    let wall = board
        .shape()
        .reach(from)
        .next()
        .map(|to| [from, to])
        .filter(|_| random.bool());
    let numbers = (1..).zip(squares).map(|(rank, square)| Given {
        step: 3 * rank,
        square,
    });
    Some(
        board
            .forbidding(wall)
            .unwrap()
            .with_givens(numbers)
            .unwrap()
            .ordered(),
    )
}

fn holds(conclusion: Conclusion, path: &[Square]) -> bool {
    let makes = |[a, b]: [Square; 2]| path.windows(2).any(|pair| pair == [a, b] || pair == [b, a]);
    match conclusion {
        Conclusion::Draw(ends) => makes(ends),
        Conclusion::CrossOut(ends) => !makes(ends),
        Conclusion::Pencil([a, b, c]) => makes([a, b]) && makes([b, c]),
        other => panic!("{other:?} is about steps"),
    }
}

#[test]
fn solving_counting_checking_and_explaining_agree_with_brute_force() {
    let mut random = Rng::with_seed(1);
    let mut solution_counts = BTreeSet::new();
    for puzzle in (0..400).filter_map(|_| random_puzzle(&mut random)) {
        let mut right = tours_between_the_ends(&puzzle);
        for path in right.iter().take(20) {
            let attempt = Attempt::from_path(puzzle.shape().clone(), path.clone()).unwrap();
            assert_eq!(
                attempt.answering(&puzzle).unwrap().is_tour(),
                keeps_the_order(path, &puzzle)
            );
        }
        right.retain(|path| keeps_the_order(path, &puzzle));
        right.sort();
        solution_counts.insert(right.len());
        assert_eq!(solutions(&puzzle), right, "{puzzle:?}");
        assert_eq!(
            counter::Counter::new().tours(&puzzle).unwrap().to_string(),
            right.len().to_string(),
            "{puzzle:?}"
        );

        let explanation = puzzles::explain(&puzzle, &mut go_on).unwrap();
        for deduction in &explanation.deductions {
            assert!(
                right.iter().all(|path| holds(deduction.conclusion, path)),
                "{puzzle:?} {deduction:?}"
            );
        }
        assert!(
            explanation.clash.is_none() || right.is_empty(),
            "{puzzle:?}"
        );
        assert!(
            explanation.grade().is_none() || puzzle.is_closed() || right.len() == 1,
            "{puzzle:?}"
        );
    }
    assert!(solution_counts.iter().take(3).eq(&[0, 1, 2]));
}

#[test]
fn a_puzzle_has_one_solution_its_grade_and_its_walls() {
    for (piece, walls) in [("wazir", 0), ("wazir", 4), ("knight", 2)] {
        let board =
            Question::new(Size::new(6, 6).unwrap()).with_moves(piece.parse().unwrap(), Wrap::None);
        let mut setter = Setter::new(&board, 1, &mut go_on)
            .unwrap()
            .ordered(true)
            .with_walls(walls);
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
            let puzzle = setter.puzzle(grade, &mut go_on).unwrap();
            assert_eq!(solutions(&puzzle.question), [puzzle.path]);
            assert_eq!(puzzle.question.shape().walls().len(), walls);
            assert_eq!(
                puzzles::rate(&puzzle.question, &mut go_on),
                Ok(Some(puzzle.rating))
            );
            assert_eq!(
                puzzles::explain(&puzzle.question, &mut go_on)
                    .unwrap()
                    .grade(),
                Some(grade)
            );
        }
    }
}
