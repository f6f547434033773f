//! The verdicts as the `results.json` of a Gradescope autograder.

use std::io::{self, Write};

use grader::{Slot, Verdict};
use serde_json::json;

use super::Submission;

/// Gradescope hands over one submission at a time. Of several, each line names its own.
pub(super) fn write(class: &[Submission], out: &mut dyn Write) -> io::Result<()> {
    let (mut tests, mut findings) = (Vec::new(), Vec::new());
    for Submission { name, grade } in class {
        let whose = if class.len() > 1 { format!("{name}: ") } else { String::new() };
        findings.extend(grade.findings.iter().map(|finding| format!("{whose}{finding}")));
        for (slot, module) in &grade.modules {
            let has_passed = matches!(module.verdict, Verdict::Pass | Verdict::Warn);
            // A slot that was not assigned must not change the total.
            let points = u8::from(Slot::ASSIGNED.contains(slot));
            let output = format!("{}\n\n{}", module.verdict, module.findings.join("\n\n"));
            tests.push(json!({
                "name": format!("{whose}{slot}"),
                "score": if has_passed { points } else { 0 },
                "max_score": points,
                "status": if has_passed { "passed" } else { "failed" },
                "output": output.trim_end(),
            }));
        }
    }
    // As text, a student's words are not taken for HTML.
    let results = json!({
        "output": findings.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": tests,
    });
    writeln!(out, "{results}")
}
