//! Puzzles against the complete search.

use std::ops::ControlFlow;

use fastrand::Rng;
use geometry::{Given, Question, Shape, Size, Square, Walk, Wrap};
use puzzles::{Error, Grade, Setter};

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
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found
}

#[test]
fn a_puzzle_has_one_solution_and_its_grade() {
    for board in boards() {
        let mut setter = Setter::new(&board, 1, &mut go_on).unwrap();
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard].repeat(3) {
            let (puzzle, path) = setter.puzzle(grade, &mut go_on).unwrap();
            assert_eq!(solutions(&puzzle, 2), [path]);
            assert_eq!(puzzles::explain(&puzzle, &mut go_on).unwrap().grade(), Some(grade));
        }
    }
}

#[test]
fn every_deduction_holds_in_every_solution() {
    let (mut random, mut deductions) = (Rng::with_seed(2), 0);
    for board in boards() {
        let mut setter = Setter::new(&board, 2, &mut go_on).unwrap();
        for _ in 0..30 {
            let all = (1..)
                .zip(setter.tour(&mut go_on).unwrap())
                .map(|(step, square)| Given { step, square });
            let question = board.clone().with_givens(all.filter(|_| random.u8(..10) < 3)).unwrap();
            let explanation = puzzles::explain(&question, &mut go_on).unwrap();
            let placed = Vec::from_iter(explanation.deductions.iter().filter_map(|one| one.places));
            for path in solutions(&question, 40) {
                assert!(
                    placed.iter().all(|one| path[one.step as usize - 1] == one.square),
                    "{question:?}"
                );
            }
            assert_eq!(explanation.clash, None, "{question:?}");
            deductions += placed.len();
        }
    }
    assert!(deductions > 2000, "{deductions}");
}

/// Sparse givens make the search consult its SAT solver. Any turn of the board has as many solutions.
#[test]
fn hard_puzzles_are_listed_in_full() {
    let (board, mut compared) = (Question::new(Size::new(9, 9).unwrap()), 0);
    let mut setter = Setter::new(&board, 3, &mut go_on).unwrap();
    for _ in 0..8 {
        let path = setter.tour(&mut go_on).unwrap();
        let puzzle = |turn: fn(Square) -> Square| {
            let all = (1..).zip(&path).map(|(step, &square)| Given { step, square: turn(square) });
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
    let ring = Shape::with_holes(Size::new(3, 3).unwrap(), |square| square == Square::new(1, 1));
    let ring = Question::new(ring.unwrap()).closed(true);
    let outcome = Setter::new(&ring, 0, &mut go_on).unwrap().puzzle(Grade::Hard, &mut go_on);
    assert_eq!(outcome.unwrap_err(), Error::NoneOfGrade(Grade::Hard));
}

#[test]
fn a_letter_keeps_its_accents() {
    assert_eq!(puzzles::letters("Ne\u{301}, q\u{307}!", 3).unwrap(), ["N", "é", "q\u{307}"]);
    assert_eq!(puzzles::letters("a <b", 3).unwrap(), ["a", "<", "b"]);
    assert!(
        puzzles::letters("a, b", 4)
            .unwrap_err()
            .to_string()
            .contains("2 letters, and the board takes 4")
    );
}
