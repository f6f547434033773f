//! Published answers for other pieces, surfaces and symmetries.

use std::ops::ControlFlow;

use counter::{BigUint, Counter};
use geometry::{Given, Question, Size, Square, Symmetry};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn check(question: &Question, answer: &str) {
    let has_tour = solver::has_tour(question, &mut |_| ControlFlow::Continue(()));
    assert_eq!(has_tour, Ok(!["no", "0"].contains(&answer)), "{question:?}");
    if !["yes", "no"].contains(&answer) {
        assert_eq!(
            Counter::new().tours(question).unwrap().to_string(),
            answer,
            "{question:?}"
        );
    }
}

#[test]
fn pieces_and_surfaces() {
    for row in rows(include_str!("data/pieces.tsv")) {
        let question = Question::new(row[2].parse::<Size>().unwrap()).closed(row[3] == "closed");
        check(
            &question.with_moves(row[0].parse().unwrap(), row[1].parse().unwrap()),
            row[4],
        );
    }
}

#[test]
fn symmetries() {
    for row in rows(include_str!("data/symmetric.tsv")) {
        let kinds = [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror];
        let symmetry = kinds
            .into_iter()
            .find(|kind| kind.to_string() == row[1])
            .unwrap();
        check(
            &Question::new(row[0].parse::<Size>().unwrap())
                .closed(true)
                .symmetric(symmetry),
            row[2],
        );
    }
}

/// Every numbering has just one square at a step. These are too many to list in a test.
#[test]
fn the_counts_with_a_given_add_up() {
    let board = |side| Question::new(Size::new(side, 6).unwrap());
    let with = |board: &Question, givens: &[(u64, Square)]| {
        let givens = givens.iter().map(|&(step, square)| Given { step, square });
        Counter::new()
            .tours(&board.clone().with_givens(givens).unwrap())
            .unwrap()
    };
    for step in [2, 15, 29] {
        let total: BigUint = board(5)
            .shape()
            .squares()
            .map(|at| with(&board(5), &[(step, at)]))
            .sum();
        assert_eq!(total, 37_568_u32.into());
    }
    let loops = board(6).closed(true);
    let centre = Square::new(2, 2);
    for step in [12, 25] {
        let total: BigUint = loops
            .shape()
            .squares()
            .map(|at| with(&loops, &[(7, centre), (step, at)]))
            .sum();
        assert_eq!(total, (2 * 9862_u32).into());
    }
    // The squares of 6x6 are of six kinds: four each on a diagonal, and eight each off it.
    let kinds = [
        (0, 0, 4_u32),
        (1, 1, 4),
        (2, 2, 4),
        (0, 1, 8),
        (0, 2, 8),
        (1, 2, 8),
    ];
    let counts =
        kinds.map(|(row, col, times)| with(&board(6), &[(18, Square::new(row, col))]) * times);
    assert_eq!(counts.into_iter().sum::<BigUint>(), 6_637_920_u32.into());
}
