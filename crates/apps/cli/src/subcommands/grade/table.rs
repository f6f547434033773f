//! The verdicts as plain text: a line for each submission, then the findings.

use std::io::{self, Write};

use grader::Mark;

use super::report::{Report, harmless, heading, verdict};

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    // The names of cases are too long to head a column, so they are numbered.
    let (names, width) = (report.columns(), if report.has_cases() { 9 } else { 11 });
    for (number, name) in (1..).zip(&names) {
        let head = if report.has_cases() { format!("case {number}") } else { (*name).to_owned() };
        write!(out, "{head:width$}")?;
    }
    writeln!(out, "points   submission")?;
    for (student, grade) in report.rows() {
        let verdicts =
            String::from_iter(names.iter().map(|it| format!("{:width$}", verdict(grade, it))));
        let points = format!("{}/{}", grade.points(), grade.out_of());
        writeln!(out, "{verdicts}{points:8} {}", heading(student))?;
    }
    for (number, name) in (1..).zip(&names).filter(|_| report.has_cases()) {
        writeln!(out, "{}case {number}: {}", if number == 1 { "\n" } else { "" }, harmless(name))?;
    }
    for (student, grade) in report.rows() {
        if !grade.findings.is_empty() {
            writeln!(out, "\n{}", heading(student))?;
            write_findings(&grade.findings, out)?;
        }
        // What holds for several cases in turn, such as a fault of the build, is said once.
        let are_alike =
            |one: &Mark, other: &Mark| one.judgement.findings == other.judgement.findings;
        for marks in
            grade.marks.chunk_by(are_alike).filter(|it| !it[0].judgement.findings.is_empty())
        {
            let names = harmless(&Vec::from_iter(marks.iter().map(|mark| &*mark.name)).join(", "));
            writeln!(out, "\n{}, {names}: {}", heading(student), marks[0].judgement.verdict)?;
            write_findings(&marks[0].judgement.findings, out)?;
        }
    }
    Ok(())
}

pub(super) fn write_findings(findings: &[String], out: &mut dyn Write) -> io::Result<()> {
    for line in findings.iter().flat_map(|finding| finding.lines()).map(harmless) {
        // A board, or what a compiler or a program printed, is left as it is.
        if line.starts_with("  ") || line.contains(" |") {
            writeln!(out, "    {}", line.trim_end())?;
        } else {
            columns::write_wrapped(&line, "    ", 80, out)?;
        }
    }
    Ok(())
}
