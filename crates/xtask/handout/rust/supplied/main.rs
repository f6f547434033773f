//! Runs the experiment with the modules that the Makefile has chosen.

use std::process::ExitCode;

use modules::{YOURS, board, brute, driver, heuristic, timing};
use tour_api::{Modules, Swap, supplied};

fn main() -> ExitCode {
    let swapped = Vec::from_iter(YOURS.iter().map(|slot| Swap {
        slot,
        module: "yours",
    }))
    .leak();
    supplied::main(&Modules {
        board,
        timing,
        brute,
        heuristic,
        driver,
        swapped,
    })
}
