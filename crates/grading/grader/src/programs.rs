//! The judge of whole programs.
//!
//! A program is built once and run for each case. Its output is free: the walks in it are found by the
//! reader of `tour check`, and are then held to the case.

mod build;
mod convention;
mod output;
mod printed;
mod snapshot;
mod walk;

use std::cmp::Reverse;

use crate::assignment::{Assignment, Case, Expect};
use crate::child::End;
use crate::files;
use crate::intake::Work;
use crate::language::{self, Language, Program, Uncaught};
use crate::verdict::{Halt, Outcome};
use crate::wording::{check_end, ending, few};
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
    if let Some(language) = language.filter(|_| assignment.run.is_none()) {
        note_other_languages(language, work);
    }
    // Before a student is blamed, the machine must show that it can do the job.
    let check_tools = || language.map_or(Ok(()), |language| language::check_tools(bench, language));
    let blame = |halt: Halt| match halt {
        Halt::Fault(_) | Halt::Doubt(_) => check_tools().err().unwrap_or(halt),
        _ => halt,
    };
    let program = build::build(bench, assignment, work, language).map_err(blame)?;
    let run = |case| Ok((case, Output::of(bench, &program, case, &work.root)?));
    let runs: Vec<_> = assignment.cases.iter().map(run).collect::<Result<_, Halt>>()?;
    let convention = best_convention(&runs);
    let outcome = |case: &Case, output: &Output| {
        let has_crashed = matches!(output.ran.end, End::Crashed(_));
        let rerun = |other: &Program| Ok(Output::of(bench, other, case, &work.root)?.ran);
        // The complaint of a broken tool must not pass for "there is no tour".
        if output.ran.end != End::Exited(0) {
            check_tools()?;
        }
        match (judge(case, output, convention), &program.explain) {
            (Ok(remarks), _) => Ok([program.remarks.clone(), remarks].concat()),
            (Err(Halt::Fault(fault)), Some(explain)) => {
                Err(blame(explain(bench, fault, has_crashed, &rerun).into()))
            }
            (Err(halt), _) => Err(blame(halt)),
        }
    };
    Ok(runs
        .iter()
        .map(|(case, run)| (case.name.clone(), case.points.0, outcome(case, run)))
        .collect())
}

fn note_other_languages(own: &dyn Language, work: &mut Work) {
    let mut others = files::within(&work.root);
    // C and C++ are built together.
    others.retain(|file| !own.is_source(file) && !files::is_cxx(file));
    others.retain(|file| language::ALL.iter().any(|language| language.is_source(file)));
    if !others.is_empty() {
        let names = few(others.iter().map(|file| work.name_of(file)));
        work.findings.push(format!("In another language than the program, and not run: {names}."));
    }
}

/// That under which most cases pass, and then most walks start rightly.
fn best_convention(runs: &[(&Case, Output)]) -> Convention {
    let merit = |&convention: &Convention| {
        let passed =
            runs.iter().filter(|(case, run)| printed::judge(case, run, convention).is_ok());
        Reverse((passed.count(), convention.starts_that_fit(runs)))
    };
    match &Convention::candidates(runs)[..] {
        &[only] => only,
        several => several.iter().copied().min_by_key(merit).unwrap_or(Convention::PLAIN),
    }
}

/// A program must both end well and print what is asked.
fn judge(case: &Case, output: &Output, convention: Convention) -> Outcome {
    let (ran, printed) = (&output.ran, printed::judge(case, output, convention));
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
