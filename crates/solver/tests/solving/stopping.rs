//! The watcher is asked while a large board is still being set up.

use std::ops::ControlFlow;

use geometry::{Question, Size, Symmetry, Wrap};

#[test]
fn a_search_can_be_stopped_before_its_first_step() {
    let board = Question::new(Size::new(601, 601).unwrap());
    let symmetric = Question::new(Size::new(600, 600).unwrap())
        .closed(true)
        .symmetric(Symmetry::HalfTurn);
    let king = board.with_moves("king".parse().unwrap(), Wrap::None);
    let mut told = Vec::new();
    let mut stop = |steps| {
        told.push(steps);
        ControlFlow::Break(())
    };
    for question in [symmetric, king] {
        assert_eq!(
            solver::solve(&question, None, &mut stop).err(),
            Some(solver::Error::GaveUp)
        );
    }
    assert_eq!(told, [0; 2]);
}
