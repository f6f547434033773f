//! The web page's engine: `commands`, as functions that a browser can call.
//!
//! A function takes the fields of a screen's address, as they were typed, and returns what is to be
//! shown, with squares as their places in reading order. The same call always has the same answer,
//! so the page can stop a worker at any time and ask a fresh one. This file is the whole boundary;
//! the screens are in `page/`.

mod board;
mod check;
mod fields;
mod page;
mod play;
mod sheet;
mod trials;
mod watch;
mod zip;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Reply<T> = Result<Ts<T>, JsError>;

fn refusal(cause: anyhow::Error) -> JsError {
    JsError::new(&format!("{cause:#}"))
}

fn reply<T: Tsify + Serialize>(answer: anyhow::Result<T>) -> Reply<T> {
    Ok(answer.map_err(refusal)?.into_ts()?)
}

/// What the page offers and states.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    version: &'static str,
    pieces: Vec<String>,
    longest_side: u32,
    most_puzzle_squares: u64,
    most_walked_squares: u64,
    most_rules: usize,
    most_checked_squares: u64,
}

/// The pieces that have a name, and the limits.
#[wasm_bindgen]
pub fn facts() -> Reply<Facts> {
    reply(Ok(Facts {
        version: env!("CARGO_PKG_VERSION"),
        pieces: geometry::Piece::named()
            .map(|piece| piece.to_string())
            .collect(),
        longest_side: board::LONGEST_SIDE,
        most_puzzle_squares: puzzles::MOST_SQUARES,
        most_walked_squares: rules::Walker::MOST_SQUARES,
        most_checked_squares: picture::MOST_SQUARES,
        most_rules: trials::MOST_RULES,
    }))
}

/// How a piece moves: for each move, the rows down and then the columns right.
#[wasm_bindgen]
pub fn moves(piece: &str) -> Result<Vec<i32>, JsError> {
    let piece: geometry::Piece = fields::parsed("Piece", piece).map_err(refusal)?;
    Ok(piece
        .moves()
        .into_iter()
        .flat_map(|(down, right)| [down, right])
        .collect())
}

/// How a game stands.
#[wasm_bindgen]
pub fn position(game: Ts<play::Game>) -> Reply<play::Position> {
    reply(game.to_rust()?.position())
}

/// A way to finish a game, or why there is none. It may take long.
#[wasm_bindgen]
pub fn advice(game: Ts<play::Game>) -> Reply<play::Advice> {
    reply(game.to_rust()?.advice())
}

/// The board of some searches, and where they begin.
#[wasm_bindgen]
pub fn stage(show: Ts<watch::Show>) -> Reply<watch::Stage> {
    reply(show.to_rust()?.stage())
}

/// The searches at a step, or as near to it as a moment's work gets.
#[wasm_bindgen]
pub fn moment(show: Ts<watch::Show>, step: f64) -> Reply<watch::Moment> {
    reply(show.to_rust()?.moment(step as u64))
}

/// What an experiment will do.
#[wasm_bindgen]
pub fn plan(trials: Ts<trials::Trials>) -> Reply<trials::Plan> {
    reply(trials.to_rust()?.plan())
}

/// An experiment's results after so many tours for each rule. Of a range, the boards come in turn.
#[wasm_bindgen]
pub fn figures(trials: Ts<trials::Trials>, tours: f64) -> Reply<trials::Figures> {
    reply(trials.to_rust()?.figures(tours as u64))
}

/// An experiment's results as a file: `csv` or `svg`.
#[wasm_bindgen(js_name = resultsFile)]
pub fn results_file(
    trials: Ts<trials::Trials>,
    tours: f64,
    format: &str,
) -> Result<Vec<u8>, JsError> {
    trials
        .to_rust()?
        .file(tours as u64, format)
        .map_err(refusal)
}

/// A puzzle as it has been filled in.
#[wasm_bindgen]
pub fn sheet(paper: Ts<sheet::Paper>) -> Reply<sheet::Sheet> {
    reply(paper.to_rust()?.sheet())
}

/// The givens of a fresh puzzle. It may take long.
#[wasm_bindgen]
pub fn givens(paper: Ts<sheet::Paper>, seed: u32) -> Result<String, JsError> {
    paper.to_rust()?.fresh_givens(seed.into()).map_err(refusal)
}

/// A puzzle's one solution. It may take long.
#[wasm_bindgen]
pub fn solution(paper: Ts<sheet::Paper>) -> Reply<sheet::Solution> {
    reply(paper.to_rust()?.solution())
}

/// The next number that can be deduced. The entries must be right. It may take long.
#[wasm_bindgen]
pub fn hint(paper: Ts<sheet::Paper>) -> Reply<sheet::Hint> {
    reply(paper.to_rust()?.hint())
}

/// A Zip as it has been drawn.
#[wasm_bindgen]
pub fn drawing(zip: Ts<zip::Zip>) -> Reply<zip::Drawing> {
    reply(zip.to_rust()?.drawing())
}

/// A fresh Zip. It may take long.
#[wasm_bindgen(js_name = freshZip)]
pub fn fresh_zip(zip: Ts<zip::Zip>, seed: u32) -> Reply<zip::FreshZip> {
    reply(zip.to_rust()?.fresh(seed.into()))
}

/// A Zip's one solution. It may take long.
#[wasm_bindgen(js_name = zipSolution)]
pub fn zip_solution(zip: Ts<zip::Zip>) -> Reply<zip::ZipSolution> {
    reply(zip.to_rust()?.solution())
}

/// The next move that can be deduced. The line must be right. It may take long.
#[wasm_bindgen(js_name = zipHint)]
pub fn zip_hint(zip: Ts<zip::Zip>) -> Reply<sheet::Hint> {
    reply(zip.to_rust()?.hint())
}

/// What a walk in a text is. It may take long.
#[wasm_bindgen]
pub fn verdict(pasted: Ts<check::Pasted>) -> Reply<check::Verdict> {
    reply(pasted.to_rust()?.verdict())
}

/// That walk as a file, in a format of `tour show`. It may take long.
#[wasm_bindgen(js_name = walkFile)]
pub fn walk_file(pasted: Ts<check::Pasted>, format: &str) -> Result<Vec<u8>, JsError> {
    pasted.to_rust()?.file(format).map_err(refusal)
}
