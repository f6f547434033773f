//! Checks modules against their contracts, and says what is wrong in a student's terms.
//!
//! ```
//! let modules = tour_api::Modules {
//!     board: board::board,
//!     timing: timing::timing,
//!     brute: brute::brute,
//!     heuristic: heuristic::heuristic,
//!     driver: reference::driver,
//!     swapped: &[],
//! };
//! assert_eq!(conform::check(&modules, "board"), Ok(()));
//! ```
//!
//! Each module is tried among reference modules, so a fault is never blamed on the wrong one. This
//! crate is internal to the workspace: its interface is `make conform`.

mod algorithm;
mod board_slot;
mod driver_slot;
mod fairness;
mod rule;
mod scene;
mod timing_slot;

use std::process::ExitCode;

use tour_api::Modules;

/// Checks the swapped modules, or all five if none is swapped, and prints the verdicts.
pub fn main(modules: &Modules) -> ExitCode {
    let mut verdict = ExitCode::SUCCESS;
    for slot in ["board", "timing", "brute", "heuristic", "driver"] {
        let module = match modules.swapped.iter().find(|swap| swap.slot == slot) {
            Some(swap) => swap.module,
            None if modules.swapped.is_empty() => "own",
            None => continue,
        };
        match check(modules, slot) {
            Ok(()) => println!("{slot} ({module}): ok"),
            Err(fault) => {
                println!("{slot} ({module}): FAILED\n\n{}\n", fault.trim_end());
                verdict = ExitCode::FAILURE;
            }
        }
    }
    verdict
}

/// Checks the module in one slot. The error describes its first fault.
pub fn check(modules: &Modules, slot: &'static str) -> Result<(), String> {
    let modules = *modules;
    scene::supervise(move |scene| match slot {
        "board" => board_slot::check(modules.board, scene),
        "timing" => timing_slot::check(modules.timing),
        "brute" => algorithm::check(&*(modules.brute)(), rule::Rule::Brute, scene),
        "heuristic" => algorithm::check_heuristic(modules.heuristic, scene),
        "driver" => driver_slot::check(&*(modules.driver)(), scene),
        _ => Err(format!("There is no slot called {slot}.")),
    })
}
