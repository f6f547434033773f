//! The records on boards that are too large for a brute force.

use std::ops::ControlFlow;

use geometry::{Attempt, Partial, Question, Size, Square, Walk, Wrap, moves_meet};
use records::Objective;
use solver::Answer;

fn board(rows: u32, cols: u32) -> Question {
    Question::new(Size::new(rows, cols).unwrap())
}

/// The moves of the longest uncrossed walk that so many steps find, and whether it is proved the longest.
fn uncrossed(question: &Question, most_steps: u64) -> (u64, bool) {
    let watch = &mut |steps| {
        if steps < most_steps {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let found = records::longest(question, Partial::Uncrossed, None, watch)
        .unwrap()
        .unwrap();
    let mut path: Vec<_> = found.squares().collect();
    if question.is_closed() {
        path.push(path[0]);
    }
    let moves: Vec<_> = path.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    for (index, &[from, to]) in moves.iter().enumerate() {
        assert!(question.shape().joins(from, to));
        assert!(
            moves[..index]
                .iter()
                .all(|&earlier| !moves_meet(earlier, [from, to]))
        );
    }
    assert_eq!(found.moves, moves.len() as u64);
    (found.moves, found.is_proved())
}

#[test]
fn long_leapers_have_their_uncrossed_walks_proved() {
    for (side, piece, moves) in [
        (8, "antelope", 9),
        (10, "antelope", 17),
        (10, "giraffe", 25),
    ] {
        let question = board(side, side).with_moves(piece.parse().unwrap(), Wrap::None);
        assert_eq!(uncrossed(&question, u64::MAX), (moves, true));
    }
}

#[test]
fn an_uncrossed_loop_can_have_both_ends_named() {
    let question = board(8, 8)
        .closed(true)
        .from(Square::new(7, 0))
        .unwrap()
        .to(Square::new(5, 1))
        .unwrap();
    assert_eq!(uncrossed(&question, u64::MAX), (32, true));
}

#[test]
fn wide_boards_get_long_uncrossed_walks_early() {
    for (question, least) in [
        (board(16, 16), 170),
        (board(24, 24), 380),
        (board(24, 24).closed(true), 300),
        (board(40, 40), 1000),
    ] {
        let (moves, is_proved) = uncrossed(&question, 2_000_000);
        assert!(moves >= least && !is_proved, "{moves} for {question:?}");
    }
}

#[test]
fn turns_and_crossings_grow_only_with_the_sides() {
    let at = Square::new;
    for question in [
        Ok(board(60, 60).closed(true)),
        board(61, 61).from(at(30, 30)),
        board(40, 81)
            .from(at(38, 1))
            .and_then(|question| question.to(at(38, 2))),
        board(81, 40)
            .closed(true)
            .from(at(20, 20))
            .and_then(|question| question.to(at(22, 21))),
    ] {
        let question = question.unwrap();
        for objective in [Objective::Turns, Objective::Crossings] {
            let watch = &mut |steps| {
                progress::go_on(if steps < 3_000_000 {
                    Ok(())
                } else {
                    Err(progress::Stopped)
                })
            };
            let Ok(Answer::Yes(best)) = records::fewest(&question, objective, None, watch) else {
                panic!("{question:?}");
            };
            let tour = Attempt::from_path(question.shape().clone(), best.tour.squares().collect())
                .unwrap();
            assert!(
                tour.answering(&question).unwrap().fault().is_none(),
                "{question:?}"
            );
            // A tour that is merely solved for has some 3,000 of each.
            assert!(best.cost < 1200, "{question:?} {objective:?} {}", best.cost);
        }
    }
}

#[test]
fn the_longest_can_be_stopped_before_its_first_step() {
    let mut told = Vec::new();
    let found = records::longest(
        &board(601, 601).closed(true),
        Partial::Legal,
        None,
        &mut |steps| {
            told.push(steps);
            ControlFlow::Break(())
        },
    );
    assert_eq!(found.err(), Some(solver::Error::GaveUp.into()));
    assert_eq!(told, [0]);
}
