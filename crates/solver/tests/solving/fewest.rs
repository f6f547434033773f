//! Few turns and crossings on large rectangles.

use std::ops::ControlFlow;

use geometry::{Question, Square};
use solver::{Answer, Objective};

use crate::{Ends, check, rectangle};

#[test]
fn the_cost_grows_only_with_the_sides() {
    let at = |row, col| Some(Square::new(row, col));
    for (shape, ends) in [
        (
            rectangle(60, 60),
            Ends {
                closed: true,
                ..Ends::default()
            },
        ),
        (
            rectangle(61, 61),
            Ends {
                from: at(30, 30),
                ..Ends::default()
            },
        ),
        (
            rectangle(40, 81),
            Ends {
                from: at(38, 1),
                to: at(38, 2),
                closed: false,
            },
        ),
        (
            rectangle(81, 40),
            Ends {
                from: at(20, 20),
                to: at(22, 21),
                closed: true,
            },
        ),
    ] {
        let question = Question::new(shape.clone()).closed(ends.closed);
        let question = question.from(ends.from).unwrap().to(ends.to).unwrap();
        for objective in [Objective::Turns, Objective::Crossings] {
            let watch = &mut |steps| {
                if steps < 3_000_000 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            let Ok(Answer::Yes(best)) = solver::fewest(&question, objective, None, watch) else {
                panic!("{ends:?}");
            };
            check(&best.tour, &shape, ends);
            // A tour that is merely solved for has some 3,000 of each.
            assert!(best.cost < 1200, "{ends:?} {objective:?} {}", best.cost);
        }
    }
}
