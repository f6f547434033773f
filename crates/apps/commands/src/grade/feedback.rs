//! What a student is told. It gives nothing away of a hidden case.

use std::io::{self, Write};

use grader::{Assignment, Case, Grade, Mark, Submission};

use super::report::{harmless, heading};
use super::table::write_findings;

/// The text of a student's file.
pub(super) fn write(
    assignment: &Assignment,
    student: &Submission,
    grade: &Grade,
    out: &mut dyn Write,
) -> io::Result<()> {
    for title in assignment.title.iter() {
        writeln!(out, "{title}")?;
    }
    writeln!(
        out,
        "{}: {} of {} points",
        heading(student),
        grade.points(),
        grade.out_of()
    )?;
    if grade.pending() > 0.0 {
        writeln!(
            out,
            "Points that your teacher has yet to decide: {}",
            grade.pending()
        )?;
    }
    write_findings(&grade.findings, out)?;
    for mark in &grade.marks {
        let name = harmless(&mark.name);
        let verdict = mark.judgement.verdict;
        writeln!(
            out,
            "\n{name}: {verdict}, {} of {}",
            mark.points(),
            mark.out_of
        )?;
        write_findings(&about(mark, assignment), out)?;
    }
    for item in &assignment.rubric {
        writeln!(
            out,
            "\n{}: pending, of {}",
            harmless(&item.name),
            item.points.0
        )?;
    }
    Ok(())
}

/// The paragraphs on one module or case: what the program was given, and then what was found.
pub(super) fn about(mark: &Mark, assignment: &Assignment) -> Vec<String> {
    let findings = mark.judgement.findings.clone();
    match assignment.cases.iter().find(|case| case.name == mark.name) {
        // A finding names the start, and quotes the output, which may echo the input.
        Some(case) if case.hidden => {
            vec!["This case is hidden, so its input and findings are not shown.".to_owned()]
        }
        Some(case) => [input_of(case), findings].concat(),
        None => findings,
    }
}

fn input_of(case: &Case) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for (heading, given) in [
        ("Arguments:", &case.args.join(" ")),
        ("Input:", &case.stdin),
    ] {
        if !given.is_empty() {
            let lines = String::from_iter(given.lines().map(|line| format!("\n  {line}")));
            paragraphs.push(format!("{heading}{lines}"));
        }
    }
    paragraphs
}
