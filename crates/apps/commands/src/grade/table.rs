//! The verdicts as plain text: a line for each submission, then the findings.

use std::io::{self, Write};

use experiment::report::layout;
use grader::Mark;
use tabled::settings::Alignment;

use super::report::{Report, Row, harmless, heading, mark, verdict};

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    write_verdicts(report, out)?;
    if report.has_cases() {
        writeln!(out)?;
        for (number, name) in (1..).zip(report.columns()) {
            writeln!(out, "case {number}: {}", harmless(name))?;
        }
    }
    let is_open = |&(index, _): &(usize, _)| {
        report
            .grades()
            .any(|grade| grade.rubric[index].is_pending())
    };
    let rubric = report.assignment.rubric.iter().enumerate().filter(is_open);
    let rubric: Vec<_> = rubric
        .map(|(_, item)| format!("{} ({})", item.name, item.points.0))
        .collect();
    if !rubric.is_empty() {
        writeln!(
            out,
            "For the teacher to mark: {}",
            harmless(&rubric.join(", "))
        )?;
    }
    for row in &report.rows {
        write_findings_on(row, out)?;
    }
    Ok(())
}

fn write_verdicts(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let names = report.columns();
    let has_pending = report.grades().any(|grade| grade.pending() > 0.0);
    // The names of cases are too long to head a column, so they are numbered.
    let title = |(number, &name): (usize, &&str)| {
        if report.has_cases() {
            format!("case {number}")
        } else {
            name.to_owned()
        }
    };
    let mut headings: Vec<_> = (1..).zip(&names).map(title).collect();
    headings.push("points".to_owned());
    headings.extend(has_pending.then(|| "pending".to_owned()));
    headings.push("submission".to_owned());

    let mut rows = vec![headings];
    for &Row { student, grade, .. } in &report.rows {
        let cell = |name: &&str| match mark(grade, name).and_then(|mark| mark.decision.points) {
            Some(points) => format!("{} ({points})", verdict(grade, name)),
            None => verdict(grade, name).to_string(),
        };
        let mut row: Vec<_> = names.iter().map(cell).collect();
        row.push(format!("{}/{}", grade.points(), grade.out_of()));
        row.extend(has_pending.then(|| grade.pending().to_string()));
        row.push(heading(student));
        rows.push(row);
    }
    layout::write_table(layout::table(rows, 2).with(Alignment::left()), out)
}

fn write_findings_on(&Row { student, grade, .. }: &Row<'_>, out: &mut dyn Write) -> io::Result<()> {
    if !grade.findings.is_empty() {
        writeln!(out, "\n{}", heading(student))?;
        write_findings(&grade.findings, out)?;
    }
    // What holds for several cases in turn, such as a fault of the build, is said once.
    let are_alike = |one: &Mark, other: &Mark| one.judgement.findings == other.judgement.findings;
    for marks in grade.marks.chunk_by(are_alike) {
        let judgement = &marks[0].judgement;
        if !judgement.findings.is_empty() {
            let names = Vec::from_iter(marks.iter().map(|mark| &*mark.name)).join(", ");
            writeln!(
                out,
                "\n{}, {}: {}",
                heading(student),
                harmless(&names),
                judgement.verdict
            )?;
            write_findings(&judgement.findings, out)?;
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
