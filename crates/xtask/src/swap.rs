//! `make` and `make course` with swapped modules. The one argument is `tour` or `course`.

use std::process::ExitCode;

use xtask::swapped::{self, Program};

fn main() -> ExitCode {
    let is_course = std::env::args()
        .nth(1)
        .is_some_and(|target| target == "course");
    let program = if is_course {
        Program::Course
    } else {
        Program::Whole
    };
    swapped::build(program).map_or_else(xtask::report, |()| ExitCode::SUCCESS)
}
