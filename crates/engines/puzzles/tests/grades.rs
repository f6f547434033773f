//! Puzzles against the complete search.

use std::ops::ControlFlow;

use fastrand::Rng;
use geometry::{Given, Question, Shape, Size, Square, Walk, Wrap};
use puzzles::{Conclusion, Error, Grade, Setter};

fn go_on(_: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn boards() -> Vec<Question> {
    let board = |rows, cols| Question::new(Size::new(rows, cols).unwrap());
    let cross = |at: Square| [at.row, at.col].iter().all(|line| !(2..6).contains(line));
    let piece = |name: &str, wrap| board(6, 6).with_moves(name.parse().unwrap(), wrap);
    vec![
        board(8, 8),
        board(6, 6).closed(true),
        Question::new(Shape::with_holes(Size::CHESS, cross).unwrap()),
        piece("king", Wrap::None),
        piece("knight", Wrap::Torus).closed(true),
        board(9, 9).with_moves("wazir".parse().unwrap(), Wrap::None),
    ]
}

fn solutions(question: &Question, most: usize) -> Vec<Vec<Square>> {
    let mut found = Vec::new();
    let _ = solver::list(question, None, &mut go_on, &mut |tour| {
        found.push(tour.squares().collect());
        if found.len() < most {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    found
}

#[test]
fn a_puzzle_has_one_solution_and_its_grade() {
    for board in boards() {
        let mut setter = Setter::new(&board, 1, &mut go_on).unwrap();
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard]
            .repeat(3)
            .into_iter()
            .chain([Grade::Expert])
        {
            let puzzles::Puzzle {
                question: puzzle,
                path,
                rating,
            } = setter.puzzle(grade, &mut go_on).unwrap();
            assert_eq!(puzzles::rate(&puzzle, &mut go_on), Ok(Some(rating)));
            assert_eq!(rating.effort / 1000, grade as u64 + 1);
            assert_eq!(solutions(&puzzle, 2), [path]);
            assert_eq!(
                puzzles::explain(&puzzle, &mut go_on).unwrap().grade(),
                Some(grade)
            );
        }
    }
}

fn holds(conclusion: Conclusion, path: &[Square]) -> bool {
    let step_of = |square| path.iter().position(|&at| at == square).unwrap() as u64 + 1;
    let count = path.len() as u64;
    let steps_on = |from: u64, to: u64| (to + count - from) % count;
    match conclusion {
        Conclusion::Place(given) => step_of(given.square) == given.step,
        Conclusion::RuleOut(given) => step_of(given.square) != given.step,
        Conclusion::Pencil(squares) => {
            let [a, b, c] = squares.map(step_of);
            [[1, 1], [count - 1; 2]].contains(&[steps_on(a, b), steps_on(b, c)])
        }
        Conclusion::Reserve {
            square,
            first,
            last,
        } => steps_on(first, step_of(square)) <= steps_on(first, last),
        Conclusion::Draw(_) | Conclusion::CrossOut(_) => panic!("there are no waypoints"),
    }
}

/// Any leap, surface and holes, with or without the ends among the givens.
fn random_board(random: &mut Rng) -> Question {
    let pieces = [
        "knight",
        "king",
        "king",
        "wazir",
        "0,1+1,2",
        "1,1+0,2+0,1",
        "zebra",
        "camel+wazir",
    ];
    let size = Size::new(random.u32(3..8), random.u32(4..8)).unwrap();
    let holes: Vec<_> = (0..random.u8(..3))
        .map(|_| size.square(random.usize(..size.area() as usize)))
        .collect();
    let wrap = random
        .choice([Wrap::None, Wrap::None, Wrap::Cylinder, Wrap::Torus])
        .unwrap();
    Question::new(Shape::with_holes(size, |square| holes.contains(&square)).unwrap())
        .with_moves(random.choice(pieces).unwrap().parse().unwrap(), wrap)
        .closed(random.u8(..3) == 0)
}

#[test]
fn every_deduction_holds_in_every_solution() {
    let kinds = [
        "Pencil in",
        "Keep",
        "is not on",
        "dead end",
        "cannot cover",
        "only other place",
    ];
    let mut random = Rng::with_seed(2);
    let mut seen = kinds.map(|_| 0);
    for _ in 0..500 {
        let board = random_board(&mut random);
        let Ok(mut setter) = Setter::new(&board, random.u64(..), &mut go_on) else {
            continue;
        };
        let tour = setter.tour(&mut go_on).unwrap();
        let share = random.u8(15..35);
        let all: Vec<_> = (1..)
            .zip(tour)
            .map(|(step, square)| Given { step, square })
            .collect();
        let mut givens: Vec<_> = all
            .iter()
            .copied()
            .filter(|_| random.u8(..100) < share)
            .collect();
        // Long trials are only made where there is one solution, so most get the givens for that.
        while random.u8(..12) > 0
            && let [one, other] =
                &solutions(&board.clone().with_givens(givens.clone()).unwrap(), 2)[..]
        {
            givens.extend(
                random
                    .choice(Vec::from_iter(
                        (0..all.len()).filter(|&at| one[at] != other[at]),
                    ))
                    .map(|at| all[at]),
            );
        }
        // A misprint mostly leaves no solution, and the deductions must then not claim one.
        if let [first, second, ..] = &mut givens[..]
            && random.u8(..5) == 0
        {
            std::mem::swap(&mut first.square, &mut second.square);
        }
        let question = board.with_givens(givens).unwrap();
        let explanation = puzzles::explain(&question, &mut go_on).unwrap();
        let paths = solutions(&question, 60);
        for deduction in &explanation.deductions {
            let is_sound = paths.iter().all(|path| holds(deduction.conclusion, path));
            assert!(
                is_sound && deduction.text.lines().count() <= 14,
                "{question:?} {deduction:?}"
            );
            for (kind, seen) in kinds.iter().zip(&mut seen) {
                *seen += u32::from(!paths.is_empty() && deduction.text.contains(kind));
            }
        }
        assert!(
            explanation.clash.is_none() || paths.is_empty(),
            "{question:?}"
        );
        assert!(
            explanation.grade().is_none() || paths.len() == 1,
            "{question:?}"
        );
    }
    assert!(seen.iter().all(|&times| times >= 5), "{seen:?}");
}

/// Sparse givens make the search consult its SAT solver. Any turn of the board has as many solutions.
#[test]
fn hard_puzzles_are_listed_in_full() {
    let board = Question::new(Size::new(9, 9).unwrap());
    let mut compared = 0;
    let mut setter = Setter::new(&board, 3, &mut go_on).unwrap();
    for _ in 0..8 {
        let path = setter.tour(&mut go_on).unwrap();
        let puzzle = |turn: fn(Square) -> Square| {
            let all = (1..).zip(&path).map(|(step, &square)| Given {
                step,
                square: turn(square),
            });
            board.clone().with_givens(all.step_by(5)).unwrap()
        };
        let found = solutions(&puzzle(|square| square), 150);
        if found.len() < 150 {
            let turned = solutions(&puzzle(|at| Square::new(at.col, 8 - at.row)), 150);
            assert!(found.contains(&path) && turned.len() == found.len());
            compared += 1;
        }
    }
    assert!(compared >= 3, "{compared}");
}

#[test]
fn a_board_without_a_puzzle_of_the_grade_says_so() {
    let board = Question::new(Size::new(3, 4).unwrap());
    let mut setter = Setter::new(&board, 0, &mut go_on).unwrap();
    assert!(setter.puzzle(Grade::Easy, &mut go_on).is_ok());
    let ring = Shape::with_holes(Size::new(3, 3).unwrap(), |square| {
        square == Square::new(1, 1)
    });
    let ring = Question::new(ring.unwrap()).closed(true);
    let outcome = Setter::new(&ring, 0, &mut go_on)
        .unwrap()
        .puzzle(Grade::Hard, &mut go_on);
    assert_eq!(outcome.unwrap_err(), Error::NoneOfGrade(Grade::Hard));
}

#[test]
fn a_letter_keeps_its_accents() {
    assert_eq!(
        puzzles::letters("Ne\u{301}, q\u{307}!", Some(3)),
        ["N", "é", "q\u{307}"]
    );
    assert_eq!(puzzles::letters("a <b", Some(3)), ["a", "<", "b"]);
    assert_eq!(puzzles::letters("a, b", Some(4)), ["a", "b"]);
    assert_eq!(
        puzzles::pieces("Rös-sel--sprung, ja", "-"),
        ["Rös", "sel", "sprung,", "ja"]
    );
}
