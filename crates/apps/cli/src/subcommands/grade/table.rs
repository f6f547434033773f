//! The verdicts as plain text: a line for each submission, then the findings.

use std::io::{self, Write};

use super::{Submission, slots};

pub(super) fn write(class: &[Submission], out: &mut dyn Write) -> io::Result<()> {
    let slots = slots(class);
    let header = String::from_iter(slots.iter().map(|slot| format!("{slot:11}")));
    writeln!(out, "{header}submission")?;
    for submission in class {
        let verdicts = slots.iter().map(|&slot| format!("{:11}", submission.verdict(slot)));
        writeln!(out, "{}{}", String::from_iter(verdicts), harmless(&submission.name))?;
    }
    for Submission { name, grade } in class {
        let whole = (String::new(), &grade.findings);
        let modules = grade
            .modules
            .iter()
            .map(|(slot, module)| (format!(", {slot}: {}", module.verdict), &module.findings));
        for (part, findings) in
            [whole].into_iter().chain(modules).filter(|(_, all)| !all.is_empty())
        {
            writeln!(out, "\n{}{part}", harmless(name))?;
            for line in findings.iter().flat_map(|finding| finding.lines()) {
                // A board or a compiler's excerpt is left as it is.
                let width = if line.contains(" | ") { usize::MAX } else { 80 };
                columns::write_wrapped(&harmless(line), "    ", width, out)?;
            }
        }
    }
    Ok(())
}

/// A student's text must not steer the terminal.
fn harmless(text: &str) -> String {
    text.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}
