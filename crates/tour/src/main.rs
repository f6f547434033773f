//! Chooses the modules. `make BRUTE=...` writes a file like this one with other choices.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: tour::Allocator = tour::Allocator;

fn main() -> ExitCode {
    tour::main(&tour_api::Modules {
        board: board::board,
        timing: timing::timing,
        brute: brute::brute,
        heuristic: heuristic::heuristic,
        driver: tour::driver,
        swapped: &[],
    })
}
