//! The check of `board`: it must answer as the reference does throughout many walks.

use tour_api::{Board, Seed, Square, Streams, TieBreak};

use crate::scene::{Recorder, Scene, illustrated, printed};

pub(crate) fn check(new_board: fn() -> Box<dyn Board>, scene: &Scene) -> Result<(), String> {
    // One board serves all walks, so whatever `clear` or `init_access` forgets shows up.
    let mut board = new_board();
    let rule =
        reference::heuristic(TieBreak::Random).expect("the reference offers every tie-break");
    for start in Square::all() {
        let mut stream = Streams { seed: Seed(1), family: 0 }.of_tour(start.number() as u64);
        let mut walked = Recorder(reference::board(), scene.clone());
        scene.next_step();
        walked.begin(start);
        rule.tour(start, &mut walked, &mut stream);
        let path = scene.path();

        let mut model = reference::board();
        board.clear();
        board.init_access();
        compare(&*board, &*model)
            .map_err(|fault| format!("After `clear` and `init_access`, {fault}"))?;
        for (index, &square) in path.iter().enumerate() {
            if index == 0 {
                board.begin(square)
            } else {
                board.visit(square)
            }
            model.visit(square);
            compare(&*board, &*model).map_err(|fault| {
                illustrated(&format!("After the visit to {square}, {fault}"), &path[..=index])
            })?;
        }
    }
    Ok(())
}

fn compare(board: &dyn Board, model: &dyn Board) -> Result<(), String> {
    for square in Square::all() {
        let differs = |method: &str, answer: &dyn Fn(&dyn Board) -> String| {
            let (got, expected) = (answer(board), answer(model));
            if got == expected {
                return Ok(());
            }
            Err(format!("`{method}` of {square} is {got}, but should be {expected}."))
        };
        differs("step", &|board| format!("{:?}", board.step(square)))?;
        differs("is_free", &|board| board.is_free(square).to_string())?;
        if model.is_free(square) {
            differs("accessibility", &|board| board.accessibility(square).to_string())?;
        }
    }
    let (got, expected) = (printed(board), printed(model));
    if got == expected {
        return Ok(());
    }
    Err(format!("`print` writes\n\n{got}\nbut should write\n\n{expected}"))
}
