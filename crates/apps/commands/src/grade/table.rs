//! The verdicts as plain text: a line for each submission, then the findings.

use std::io::{self, Write};

use experiment::report::layout;
use grader::Mark;
use tabled::settings::Alignment;

use super::report::{Report, harmless, heading, verdict};

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    // The names of cases are too long to head a column, so they are numbered.
    let names = report.columns();
    let mut headings = Vec::new();
    for (number, &name) in (1..).zip(&names) {
        headings.push(if report.has_cases() {
            format!("case {number}")
        } else {
            name.to_owned()
        });
    }
    let has_pending = report.grades.iter().any(|grade| grade.pending() > 0.0);
    headings.push("points".to_owned());
    headings.extend(has_pending.then(|| "pending".to_owned()));
    headings.push("submission".to_owned());
    let mut rows = vec![headings];
    for (student, grade) in report.rows() {
        let mut row: Vec<_> = names
            .iter()
            .map(|name| verdict(grade, name).to_string())
            .collect();
        row.push(format!("{}/{}", grade.points(), grade.out_of()));
        row.extend(has_pending.then(|| grade.pending().to_string()));
        row.push(heading(student));
        rows.push(row);
    }
    layout::write_table(layout::table(rows, 2).with(Alignment::left()), out)?;

    for (number, name) in (1..).zip(&names).filter(|_| report.has_cases()) {
        writeln!(
            out,
            "{}case {number}: {}",
            if number == 1 { "\n" } else { "" },
            harmless(name)
        )?;
    }
    let rubric = report.assignment.rubric.iter();
    let rubric: Vec<_> = rubric
        .map(|item| format!("{} ({})", item.name, item.points.0))
        .collect();
    if !rubric.is_empty() {
        writeln!(
            out,
            "For the teacher to mark: {}",
            harmless(&rubric.join(", "))
        )?;
    }
    for (student, grade) in report.rows() {
        if !grade.findings.is_empty() {
            writeln!(out, "\n{}", heading(student))?;
            write_findings(&grade.findings, out)?;
        }
        // What holds for several cases in turn, such as a fault of the build, is said once.
        let are_alike =
            |one: &Mark, other: &Mark| one.judgement.findings == other.judgement.findings;
        for marks in grade
            .marks
            .chunk_by(are_alike)
            .filter(|marks| !marks[0].judgement.findings.is_empty())
        {
            let names = harmless(&Vec::from_iter(marks.iter().map(|mark| &*mark.name)).join(", "));
            writeln!(
                out,
                "\n{}, {names}: {}",
                heading(student),
                marks[0].judgement.verdict
            )?;
            write_findings(&marks[0].judgement.findings, out)?;
        }
    }
    Ok(())
}

pub(super) fn write_findings(findings: &[String], out: &mut dyn Write) -> io::Result<()> {
    for line in findings
        .iter()
        .flat_map(|finding| finding.lines())
        .map(harmless)
    {
        // A board, or what a compiler or a program printed, is left as it is.
        if line.starts_with("  ") || line.contains(" |") {
            writeln!(out, "    {}", line.trim_end())?;
        } else {
            layout::write_prose(&line, "    ", out)?;
        }
    }
    Ok(())
}
