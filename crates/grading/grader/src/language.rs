//! The languages in which a whole program may be written. Another is a file here, and a place in `ALL`.

mod c;
mod interface;
mod java;
mod make;
mod python;
mod rust;

use std::path::Path;

pub(crate) use c::CXX;
pub(crate) use interface::{Language, Program, Purpose, Uncaught};
pub(crate) use make::{build_with, is_makefile};

use crate::child::Limits;
use crate::files;
use crate::intake::Work;
use crate::verdict::Halt;
use crate::wording::{check_end, ending};
use crate::workbench::Workbench;

/// Of a submission's languages the first is taken, since a script may only draw or test.
pub(crate) const ALL: [&dyn Language; 5] = [&rust::Rust, &CXX, &c::C, &java::Java, &python::Python];

/// Builds and runs the language's own sample, once. If that fails, no student is to blame.
pub(crate) fn check_tools(bench: &Workbench<'_>, language: &dyn Language) -> Result<(), Halt> {
    let try_sample = |folder: &Path| {
        let mut work = Work::empty(bench.work())?;
        let (name, text) = language.sample();
        files::write(&work.root.join(name), text)?;
        let limits = Limits::of_student(10, 16);
        let ran = bench.run(
            &command(bench, &language.build(bench, &mut work, Purpose::Grading)?),
            "",
            limits,
        )?;
        check_end(&ran)?;
        if ran.output.trim() != "ready" {
            return Err(format!("It does not run.{}", ending(&(ran.output + &ran.errors))).into());
        }
        Ok(folder.to_owned())
    };
    bench.once(language.tool(), try_sample).map(drop)
}

/// The command that starts a program. It is prepared for every language, as a script may start any.
pub(crate) fn command(bench: &Workbench<'_>, program: &Program) -> std::process::Command {
    let mut command = program.command();
    command.envs(
        ALL.iter()
            .flat_map(|language| language.environment().iter().copied()),
    );
    // An animation would only use up the time limit.
    command.env("TOUR_SKIPS_SLEEP", "1");
    bench.make_repeatable(&mut command);
    command
}

/// The error that ended a program, in the words of any language.
pub(crate) fn uncaught(errors: &str) -> Option<Uncaught> {
    ALL.iter().find_map(|language| language.uncaught(errors))
}

/// A program's standard error, less the lines that are there only because of the grader.
pub(crate) fn without_noise(errors: &str) -> String {
    let noise = ALL.iter().flat_map(|language| language.noise());
    let is_noise = |line: &str| noise.clone().any(|start| line.starts_with(start));
    errors
        .split_inclusive('\n')
        .filter(|line| !is_noise(line))
        .collect()
}
