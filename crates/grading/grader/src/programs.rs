//! The judge of whole programs.
//!
//! A program is built once and run for each case. Its output is free: the walks in it are found by the
//! reader of `tour check`, and are then held to the case.

mod build;
mod convention;
mod output;
mod walks;

use std::cmp::Reverse;

use crate::assignment::{Assignment, Case, Expect};
use crate::child::End;
use crate::intake::Work;
use crate::language::{self, Program, Uncaught};
use crate::verdict::{Halt, Outcome};
use crate::wording::{check_end, ending};
use crate::workbench::Workbench;
use convention::Convention;
use output::Output;

/// The outcome of each case, with its name and points. The error holds for all of them.
pub(crate) fn grade(
    bench: &Workbench<'_>,
    assignment: &Assignment,
    work: &mut Work,
) -> Result<Vec<(String, f64, Outcome)>, Halt> {
    let language = language::ALL.into_iter().find(|language| !language.sources(work).is_empty());
    // Before a student is blamed, the machine must show that it can do the job.
    let blame = |halt: Halt| match (&halt, language) {
        (Halt::Fault(_) | Halt::Doubt(_), Some(language)) => {
            language::check_tools(bench, language).err().unwrap_or(halt)
        }
        _ => halt,
    };
    let program = build::build(bench, assignment, work, language).map_err(blame)?;
    let run = |case| Ok((case, Output::of(bench, &program, case, &work.root)?));
    let runs: Vec<_> = assignment.cases.iter().map(run).collect::<Result<_, Halt>>()?;
    let passed = |&convention: &Convention| {
        runs.iter().filter(|(case, output)| walks::judge(case, output, convention).is_ok()).count()
    };
    let fitting = |&convention: &Convention| convention.starts_that_fit(&runs);
    let best = Convention::candidates(&runs).min_by_key(|it| Reverse((passed(it), fitting(it))));
    let convention = best.unwrap_or(Convention::PLAIN);
    let judge = |(case, output): &(&Case, Output)| {
        let has_crashed = matches!(output.ran.end, End::Crashed(_));
        let rerun = |other: &Program| Ok(Output::of(bench, other, case, &work.root)?.ran);
        let outcome = match (judge(case, output, convention), &program.explain) {
            (Ok(remarks), _) => Ok([program.remarks.clone(), remarks].concat()),
            (Err(Halt::Fault(fault)), Some(explain)) => {
                Err(explain(bench, fault, has_crashed, &rerun).into())
            }
            (Err(halt), _) => Err(halt),
        };
        (case.name.clone(), case.points.0, outcome.map_err(blame))
    };
    Ok(runs.iter().map(judge).collect())
}

/// A program must both end well and print what is asked.
fn judge(case: &Case, output: &Output, convention: Convention) -> Outcome {
    let (ran, printed) = (&output.ran, walks::judge(case, output, convention));
    let has_right_walk = printed.is_ok() && case.expect != Expect::None;
    let before =
        if has_right_walk { "It prints what is asked, but does not end well. " } else { "" };
    check_end(ran).map_err(|halt| halt.reworded(|fault| format!("{before}{fault}")))?;
    let End::Exited(status @ 1..) = ran.end else { return printed };
    let errors = ending(&ran.errors);
    let remark = match language::uncaught(&ran.errors) {
        Some(Uncaught::Lacking) => {
            return Err(Halt::Doubt(format!(
                "It needs something that it does not find here.{errors}"
            )));
        }
        // Many programs wait for a key before their window closes.
        Some(Uncaught::EndOfInput)
            if has_right_walk || printed.is_ok() && output.denies_a_tour() =>
        {
            "After its answer it asks for more input, and ends with an error as there is none."
                .to_owned()
        }
        Some(Uncaught::EndOfInput) => {
            let fault = "It asks for more input than the case gives.";
            return Err(format!("{fault}{}{errors}", ending(&ran.output)).into());
        }
        Some(Uncaught::Other) => {
            return Err(format!("{before}It ends with an error.{errors}").into());
        }
        // The shell's status for a program that it cannot find.
        None if status == 127 && ran.errors.contains("./") => {
            return Err(
                format!("The program that the assignment runs is not there.{errors}").into()
            );
        }
        None if status == 127 => {
            return Err(Halt::Tools(format!("a tool is not installed.{errors}")));
        }
        None if case.expect == Expect::None => return printed,
        None => format!("It ends with status {status}, which means failure. Return 0."),
    };
    Ok([printed?, vec![remark]].concat())
}
