//! The verdicts as comma-separated values, for a spreadsheet.

use std::io::{self, Write};

use experiment::report::{csv, layout};
use grader::{Grade, Mark, Submission};

use super::report::{Report, mark, verdict};
use crate::format::as_text;

/// Scripts may count columns, so a new one goes at the end.
pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = vec![headings(report)];
    rows.extend(
        report
            .rows
            .iter()
            .map(|one| row(report, one.student, one.grade)),
    );
    let cell = |cell: String| {
        if cell.parse::<f64>().is_ok_and(f64::is_finite) && !cell.starts_with('+') {
            cell
        } else {
            as_text(cell)
        }
    };
    csv::write_rows(
        rows.into_iter()
            .map(|row| row.into_iter().map(cell).collect()),
        out,
    )
}

fn headings(report: &Report<'_>) -> Vec<String> {
    let names = report.columns();
    let mut cells = layout::row("name", &names);
    cells.extend(["findings", "points", "out_of"].map(str::to_owned));
    if report.class.is_export {
        cells.extend(["id", "late"].map(str::to_owned));
    }
    cells.push("pending".to_owned());
    let rubric = report
        .assignment
        .rubric
        .iter()
        .map(|item| item.name.as_str());
    cells.extend(
        names
            .iter()
            .copied()
            .chain(rubric)
            .map(|name| format!("{name} points")),
    );
    cells.extend(report.marks.map(|_| marking::ADJUST.to_owned()));
    cells
}

fn row(report: &Report<'_>, student: &Submission, grade: &Grade) -> Vec<String> {
    let names = report.columns();
    let mut cells = layout::row(&student.name, names.iter().map(|name| verdict(grade, name)));
    cells.extend([
        findings(grade),
        grade.points().to_string(),
        grade.out_of().to_string(),
    ]);
    if report.class.is_export {
        let late = student.late.map(|is_late| is_late.to_string());
        cells.extend([student.id.clone(), late].map(Option::unwrap_or_default));
    }
    cells.push(grade.pending().to_string());
    // Where points are pending, the cell is left for the teacher to fill.
    let points = |mark: &Mark| {
        if mark.is_pending() {
            String::new()
        } else {
            mark.points().to_string()
        }
    };
    for name in names {
        cells.push(match mark(grade, name) {
            Some(mark) => points(mark),
            None => "0".to_owned(),
        });
    }
    cells.extend(grade.rubric.iter().map(points));
    cells.extend(
        report
            .marks
            .map(|_| grade.adjustment.points.unwrap_or(0.0).to_string()),
    );
    cells
}

/// Of each finding on a module or a case, only the first line.
fn findings(grade: &Grade) -> String {
    let of_marks = grade.marks.iter().flat_map(|mark| {
        let first_lines = mark
            .judgement
            .findings
            .iter()
            .filter_map(|finding| finding.lines().next());
        first_lines.map(|line| format!("{}: {line}", mark.name))
    });
    Vec::from_iter(grade.findings.iter().cloned().chain(of_marks)).join(" ")
}
