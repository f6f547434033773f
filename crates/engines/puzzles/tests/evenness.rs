//! Draws against complete listings.

use std::collections::HashMap;
use std::ops::ControlFlow;

use geometry::{Attempt, Given, Question, Shape, Size, Square, Symmetry, Walk, Wrap};
use puzzles::{Error, Sampler};

fn board(rows: u32, cols: u32) -> Question {
    Question::new(Size::new(rows, cols).unwrap())
}

fn draws(question: &Question, seed: u64, count: usize) -> (Vec<Vec<Square>>, bool) {
    let watch = &mut |_| ControlFlow::Continue(());
    let mut sampler = Sampler::new(question, seed, watch).unwrap();
    (
        (0..count).map(|_| sampler.draw(watch).unwrap()).collect(),
        sampler.is_exact(),
    )
}

#[test]
fn exact_draws_pass_a_chi_square_test() {
    let corner = Square::new(0, 0);
    let given = Given {
        step: 9,
        square: Square::new(2, 2),
    };
    let with_hole = Shape::with_holes(Size::new(5, 5).unwrap(), |square| square == corner).unwrap();
    for question in [
        board(6, 6).closed(true),
        board(3, 8),
        board(4, 7).from(corner).unwrap(),
        board(3, 12).closed(true).to(corner).unwrap(),
        board(5, 5).with_givens([given]).unwrap(),
        board(5, 6)
            .closed(true)
            .with_givens([
                given,
                Given {
                    step: 10,
                    square: Square::new(0, 1),
                },
            ])
            .unwrap(),
        board(6, 6).closed(true).symmetric(Symmetry::HalfTurn),
        board(3, 3).with_moves("king".parse().unwrap(), Wrap::None),
        Question::new(with_hole),
    ] {
        let mut tally = HashMap::new();
        let _ = solver::list(
            &question,
            None,
            &mut |_| ControlFlow::Continue(()),
            &mut |tour| {
                let mut tour: Vec<_> = tour.squares().collect();
                if question.is_closed() && question.givens().is_empty() && tour.last() < tour.get(1)
                {
                    tour[1..].reverse();
                }
                tally.insert(tour, 0.0_f64);
                ControlFlow::Continue(())
            },
        );
        let (tours, is_exact) = draws(&question, 1, 6 * tally.len());
        for tour in tours.iter() {
            *tally.get_mut(tour).expect("it is listed") += 1.0;
        }
        let chi_square: f64 = tally
            .values()
            .map(|times| (times - 6.0).powi(2) / 6.0)
            .sum();
        let freedom = tally.len() as f64 - 1.0;
        assert!(
            is_exact && (chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
            "{chi_square} {question:?}"
        );
    }
}

/// Of the 19,591,828,170,979,904 numberings, 128 times 13,267,364,410,532 close: 8.668%.
#[test]
fn the_chain_gives_the_chessboard_its_share_of_closed_tours() {
    let question = board(8, 8);
    let count = 20_000;
    let (tours, is_exact) = draws(&question, 2, count);
    let closed = tours
        .iter()
        .filter(|tour| question.shape().joins(tour[0], tour[63]))
        .count();
    assert!(
        !is_exact && (closed as f64 / count as f64 - 0.08668).abs() < 0.006,
        "{closed}"
    );
}

#[test]
fn the_chain_keeps_to_its_ends_and_its_seed() {
    let from = Square::new(3, 3);
    let to = Square::new(4, 5);
    let fixed = board(10, 10).from(from).unwrap();
    for question in [
        fixed.clone(),
        fixed.clone().closed(true),
        fixed.clone().to(to).unwrap(),
        fixed.to(to).unwrap().closed(true),
    ] {
        let (tours, _) = draws(&question, 3, 20);
        for tour in &tours {
            let attempt =
                geometry::Attempt::from_path(question.shape().clone(), tour.clone()).unwrap();
            assert_eq!(attempt.answering(&question).unwrap().fault(), None);
        }
        assert!(tours.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(tours, draws(&question, 3, 20).0);
    }
}

#[test]
fn what_cannot_be_drawn_evenly_is_refused() {
    let refusal =
        |question: Question| Sampler::new(&question, 0, &mut |_| ControlFlow::Continue(())).err();
    assert_eq!(refusal(board(151, 150)), Some(Error::TooLarge(22_500)));
    assert_eq!(refusal(board(3, 5000)), Some(Error::Stuck));
    assert_eq!(
        refusal(board(16, 16).closed(true).symmetric(Symmetry::HalfTurn)),
        Some(Error::Conditions("a symmetry"))
    );
}

#[test]
fn a_long_narrow_board_and_a_large_one_with_its_first_moves_are_drawn() {
    let first_moves = (1..)
        .zip([(0, 0), (1, 2), (0, 4)])
        .map(|(step, (row, col))| Given {
            step,
            square: Square::new(row, col),
        });
    let large = board(30, 30).with_givens(first_moves).unwrap();
    for (question, exactly) in [
        (board(4, 500), true),
        (large.clone(), false),
        (large.closed(true), false),
    ] {
        let (tours, is_exact) = draws(&question, 1, 2);
        assert!(is_exact == exactly && tours[0] != tours[1]);
        for tour in tours {
            let attempt = Attempt::from_path(question.shape().clone(), tour).unwrap();
            assert!(attempt.answering(&question).unwrap().fault().is_none());
        }
    }
}
