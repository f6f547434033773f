//! `board` must answer rightly throughout a tour from each square.

use tour_api::{Board, Square};

use crate::witness::Witness;
use crate::{note, route_from};

/// One board serves all tours, so whatever `clear` or `init_access` forgets shows up.
pub(crate) fn check(board: &mut dyn Board) -> Result<(), String> {
    for start in Square::all() {
        let mut model = Witness::new();
        board.clear();
        board.init_access();
        compare(board, &model)
            .map_err(|fault| format!("After `clear` and `init_access`, {fault}"))?;
        for square in route_from(start) {
            if square == start {
                board.begin(square)
            } else {
                board.visit(square)
            }
            model.visit(square);
            compare(board, &model).map_err(|fault| {
                format!(
                    "After the visit to {square}, {fault}\nThe board:\n\n{}",
                    printed(&model)
                )
            })?;
        }
    }
    Ok(())
}

fn compare(board: &dyn Board, model: &dyn Board) -> Result<(), String> {
    for square in Square::all() {
        let agree = |method: &str, answer: &dyn Fn(&dyn Board) -> String| {
            let got = answer(board);
            let expected = answer(model);
            if got == expected {
                return Ok(());
            }
            Err(format!(
                "`{method}` of {square} is {got}, but should be {expected}."
            ))
        };
        agree("step", &|board| format!("{:?}", board.step(square)))?;
        agree("is_free", &|board| board.is_free(square).to_string())?;
        if model.is_free(square) {
            agree("accessibility", &|board| {
                board.accessibility(square).to_string()
            })?;
        }
    }
    let got = printed(board);
    let expected = printed(model);
    if !got.split_whitespace().eq(expected.split_whitespace()) || got.trim().lines().count() != 8 {
        return Err(format!(
            "`print` writes\n\n{got}\nbut should write\n\n{expected}"
        ));
    }
    if got != expected {
        let remark = "`print` has the right cells, but other spacing, such as a trailing space. \
                      Cells are two characters wide, with one space between.";
        note("remark", remark);
    }
    Ok(())
}

fn printed(board: &dyn Board) -> String {
    let mut text = Vec::new();
    match board.print(&mut text) {
        Ok(()) => String::from_utf8_lossy(&text).into_owned(),
        Err(error) => format!("(an error: {error})\n"),
    }
}
