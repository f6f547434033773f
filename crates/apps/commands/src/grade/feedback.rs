//! What a student is told. It gives nothing away of a hidden case.

use std::io::{self, Write};

use grader::{Assignment, Case, Decision, Mark};

use super::report::{Row, harmless, heading};
use super::table::write_findings;

/// The text of a student's file.
pub(super) fn text(assignment: &Assignment, row: &Row<'_>) -> String {
    let mut text = Vec::new();
    write(assignment, row, &mut text).expect("memory takes any text");
    String::from_utf8_lossy(&text).into_owned()
}

fn write(
    assignment: &Assignment,
    &Row { student, grade, .. }: &Row<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if let Some(title) = &assignment.title {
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
        writeln!(
            out,
            "\n{}: {}, {} of {}",
            harmless(&mark.name),
            standing(mark),
            mark.points(),
            mark.out_of
        )?;
        write_findings(&about(mark, assignment), out)?;
    }
    for mark in &grade.rubric {
        let points = if mark.is_pending() {
            "pending,".to_owned()
        } else {
            mark.points().to_string()
        };
        writeln!(
            out,
            "\n{}: {points} of {}",
            harmless(&mark.name),
            mark.out_of
        )?;
        write_findings(&Vec::from_iter(comment(&mark.decision)), out)?;
    }
    if let Some(points) = grade.adjustment.points {
        writeln!(out, "\nYour teacher has adjusted the total by {points:+}.")?;
    } else if !grade.adjustment.comment.is_empty() {
        writeln!(out)?;
    }
    write_findings(&Vec::from_iter(comment(&grade.adjustment)), out)
}

/// The verdict, unless the teacher's decision has taken its place.
pub(super) fn standing(mark: &Mark) -> String {
    match mark.decision {
        Decision {
            points: Some(_), ..
        } => "marked by your teacher".to_owned(),
        Decision {
            is_reopened: true, ..
        } => "pending".to_owned(),
        _ => mark.judgement.verdict.to_string(),
    }
}

pub(super) fn comment(decision: &Decision) -> Option<String> {
    (!decision.comment.is_empty()).then(|| format!("Your teacher writes: {}", decision.comment))
}

/// The paragraphs on one module or case: what the program was given, what was found, and any comment.
pub(super) fn about(mark: &Mark, assignment: &Assignment) -> Vec<String> {
    let findings = mark.judgement.findings.clone();
    let mut paragraphs = match assignment.cases.iter().find(|case| case.name == mark.name) {
        // A finding names the start, and quotes the output, which may echo the input.
        Some(case) if case.hidden => {
            vec!["This case is hidden, so its input and findings are not shown.".to_owned()]
        }
        Some(case) => [input_of(case), findings].concat(),
        None => findings,
    };
    paragraphs.extend(comment(&mark.decision));
    paragraphs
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
