//! A program that uses the library items which `docs/` shows.

use std::ops::ControlFlow;

use geometry::{Attempt, Question, Shape, Size, Square, Walk};
use solver::{Answer, Reason, Request};

type Outcome = Result<(), Box<dyn std::error::Error>>;

const CORNER: Square = Square::new(0, 0);

fn go_on(_steps: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

#[test]
fn a_request_is_solved_listed_and_stopped() -> Outcome {
    let request = Request::new(Size::new(20, 30)?)
        .from(Square::new(3, 4))
        .closed(true);
    let path: Vec<_> = request
        .solve()?
        .squares()
        .map(|square| (square.row, square.col))
        .collect();
    assert_eq!((path.len(), path[0]), (600, (3, 4)));

    let ring = Shape::with_holes(Size::new(3, 3)?, |square| square == Square::new(1, 1))?;
    let mut listed = 0;
    Request::new(ring)
        .given(CORNER, 2)
        .for_each(&mut go_on, &mut |tour| {
            listed += usize::from(tour.squares().nth(1) == Some(CORNER));
            ControlFlow::Continue(())
        })?;
    assert_eq!(listed, 2);

    let long = Request::new(Size::new(200, 200)?)
        .from(CORNER)
        .given(Square::new(199, 198), 40_000);
    assert_eq!(
        long.solve_watched(&mut |_| ControlFlow::Break(())).err(),
        Some(solver::Error::GaveUp)
    );
    Ok(())
}

#[test]
fn one_question_is_solved_counted_and_checked() -> Outcome {
    let question = Question::new(Size::new(5, 5)?).from(CORNER)?;
    assert_eq!(counter::Counter::new().tours(&question)?.to_string(), "304");
    let Answer::Yes(tour) = solver::solve(&question, None, &mut go_on)? else {
        panic!("no tour")
    };
    let attempt = Attempt::from_path(question.shape().clone(), tour.squares().collect())?;
    assert!(attempt.answering(&question)?.fault().is_none());

    let answer = solver::solve(&question.closed(true), None, &mut go_on)?;
    assert!(matches!(answer, Answer::No(Reason { .. })));
    Ok(())
}

#[test]
fn a_search_yields_its_events() -> Outcome {
    let mut search = backtrack::Search::new(Size::new(5, 5)?);
    search.method = backtrack::Method::Plain;
    assert_eq!(search.run()?.moves, 8839);
    assert!(search.events(&mut go_on)?.count() > 8839);
    Ok(())
}
