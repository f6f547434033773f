//! The records on boards that are too large for a brute force.

use std::ops::ControlFlow;

use geometry::{Attempt, Partial, Question, Size, Square, Walk};
use records::Objective;
use solver::Answer;

fn board(rows: u32, cols: u32) -> Question {
    Question::new(Size::new(rows, cols).unwrap())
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
