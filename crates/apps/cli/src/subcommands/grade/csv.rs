//! The verdicts as comma-separated values, for a spreadsheet.

use std::io::{self, Write};

use experiment::report::{csv, layout};

use super::report::{Report, verdict};

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let names = report.columns();
    // Scripts may count columns, so the newer ones come last.
    let of_site = if report.class.is_export { &["id", "late"][..] } else { &[] };
    let heads = [&names, &["findings", "points", "out_of"][..], of_site].concat();
    let mut rows = vec![layout::row("name", heads)];
    for (student, grade) in report.rows() {
        let of_marks = grade.marks.iter().flat_map(|mark| {
            let first_lines = mark.judgement.findings.iter().filter_map(|it| it.lines().next());
            first_lines.map(|line| format!("{}: {line}", mark.name))
        });
        let findings = Vec::from_iter(grade.findings.iter().cloned().chain(of_marks)).join(" ");
        let mut cells = layout::row(&student.name, names.iter().map(|name| verdict(grade, name)));
        cells.extend([findings, grade.points().to_string(), grade.out_of().to_string()]);
        let late = student.late.map(|is_late| is_late.to_string());
        cells.extend(
            [student.id.clone(), late]
                .map(Option::unwrap_or_default)
                .into_iter()
                .take(of_site.len()),
        );
        rows.push(cells);
    }
    csv::write_rows(rows.into_iter().map(|row| row.into_iter().map(as_text).collect()), out)
}

/// An apostrophe keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: String) -> String {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    if is_formula { format!("'{cell}") } else { cell }
}
