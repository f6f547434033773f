//! The verdicts as comma-separated values, for a spreadsheet.

use std::io::{self, Write};

use super::{Submission, slots};

pub(super) fn write(class: &[Submission], out: &mut dyn Write) -> io::Result<()> {
    let slots = slots(class);
    let mut rows =
        vec![columns::row("name", slots.iter().map(|slot| slot.name()).chain(["findings"]))];
    for submission in class {
        let verdicts = slots.iter().map(|&slot| submission.verdict(slot).to_string());
        let of_modules = submission.grade.modules.iter().flat_map(|(slot, module)| {
            let first_lines = module.findings.iter().filter_map(|finding| finding.lines().next());
            first_lines.map(move |line| format!("{slot}: {line}"))
        });
        let findings: Vec<_> =
            submission.grade.findings.iter().cloned().chain(of_modules).collect();
        let cells = columns::row(&submission.name, verdicts.chain([findings.join(" ")]));
        rows.push(cells.into_iter().map(as_text).collect());
    }
    columns::write_csv(rows, out)
}

/// An apostrophe keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: String) -> String {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    if is_formula { format!("'{cell}") } else { cell }
}
