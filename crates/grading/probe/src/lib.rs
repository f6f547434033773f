//! Runs one Rust module in a process of its own, and writes down what it did. `../cxx` does the same
//! for C++, and the grader reads the files of both.
//!
//! A probe is started as `probe TASK ROUNDS` in a folder that holds `route`, the 64 square numbers
//! of a closed tour, a byte each. It writes two files there:
//!
//! - `notes`: a line of `KEY VALUE` for each observation, and last of all `finished`.
//! - `tours`: a [`record`] for each tour of an algorithm.
//!
//! The grader carries this source and builds it with each submission, so it uses only `tour-api`.

mod algorithm;
mod board_slot;
mod driver_slot;
pub mod record;
mod timing_slot;
mod witness;

use std::fmt::Display;
use std::fs::{self, File};
use std::io::Write;
use std::panic;

use tour_api::{Algorithm, Board, Driver, Square, TieBreak, Timer};

pub fn brute(new: fn() -> Box<dyn Algorithm>) {
    run(|| algorithm::walk(&*new()));
}

/// Probes a `heuristic` module, with the tie-break that TASK names.
pub fn heuristic(new: fn(TieBreak) -> Option<Box<dyn Algorithm>>) {
    let ties = match argument(1).as_str() {
        "look-ahead" => TieBreak::LookAhead,
        "random-ties" => TieBreak::Random,
        _ => TieBreak::MoveOrder,
    };
    run(|| match new(ties) {
        Some(algorithm) => algorithm::walk(&*algorithm),
        None => {
            note("not-offered", "");
            Ok(())
        }
    });
}

pub fn board(new: fn() -> Box<dyn Board>) {
    run(|| board_slot::check(&mut *new()));
}

pub fn timing(new: fn() -> Box<dyn Timer>) {
    run(|| timing_slot::check(&mut *new()));
}

pub fn driver(new: fn() -> Box<dyn Driver>) {
    run(|| driver_slot::check(&*new()));
}

/// What only Rust's contracts promise is compared here, where the types are at hand, and noted as a
/// `fault` or a `remark`.
fn run(task: impl FnOnce() -> Result<(), String>) {
    panic::set_hook(Box::new(|panic| note("panic", panic)));
    if let Err(fault) = task() {
        note("fault", fault);
    }
    note("finished", "");
}

fn note(key: &str, value: impl Display) {
    let line = format!("{key} {}\n", value.to_string().replace('\n', "\u{1f}"));
    // Without the notes the judge finds no `finished`, and says so.
    let _ = File::options()
        .append(true)
        .create(true)
        .open("notes")
        .and_then(|mut notes| notes.write_all(line.as_bytes()));
}

fn argument(index: usize) -> String {
    std::env::args().nth(index).unwrap_or_default()
}

/// The judge's closed tour, begun on `start`.
fn route_from(start: Square) -> impl Iterator<Item = Square> {
    static ROUTE: std::sync::LazyLock<Vec<u8>> =
        std::sync::LazyLock::new(|| fs::read("route").expect("the judge writes the route"));
    let squares = ROUTE
        .iter()
        .cycle()
        .map(|&number| Square::new(number.into()));
    squares.skip_while(move |&square| square != start).take(64)
}
