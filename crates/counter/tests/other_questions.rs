//! Published answers for other pieces, surfaces and symmetries.

use std::ops::ControlFlow;

use counter::Counter;
use geometry::{Question, Size, Symmetry};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn check(question: &Question, answer: &str) {
    let has_tour = solver::has_tour(question, &mut |_| ControlFlow::Continue(()));
    assert_eq!(has_tour, Ok(!["no", "0"].contains(&answer)), "{question:?}");
    if !["yes", "no"].contains(&answer) {
        assert_eq!(Counter::new().tours(question).unwrap().to_string(), answer, "{question:?}");
    }
}

#[test]
fn pieces_and_surfaces() {
    for row in rows(include_str!("data/pieces.tsv")) {
        let question = Question::new(row[2].parse::<Size>().unwrap()).closed(row[3] == "closed");
        check(&question.with_moves(row[0].parse().unwrap(), row[1].parse().unwrap()), row[4]);
    }
}

#[test]
fn symmetries() {
    for row in rows(include_str!("data/symmetric.tsv")) {
        let kinds = [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror];
        let symmetry = kinds.into_iter().find(|kind| kind.to_string() == row[1]).unwrap();
        check(
            &Question::new(row[0].parse::<Size>().unwrap()).closed(true).symmetric(symmetry),
            row[2],
        );
    }
}
