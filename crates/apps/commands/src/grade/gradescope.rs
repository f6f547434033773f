//! The verdicts as the `results.json` of a Gradescope autograder.

use std::io::{self, Write};

use serde_json::json;

use super::feedback;
use super::report::{Report, json_points};

/// Gradescope hands over one submission at a time. Of several, each line names its own.
pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut tests = Vec::new();
    let mut findings = Vec::new();
    for (student, grade) in report.rows() {
        let whose = if report.grades.len() > 1 {
            format!("{}: ", student.name)
        } else {
            String::new()
        };
        findings.extend(
            grade
                .findings
                .iter()
                .map(|finding| format!("{whose}{finding}")),
        );
        if grade.pending() > 0.0 {
            findings.push(format!(
                "{whose}Points that your teacher has yet to decide: {}",
                grade.pending()
            ));
        }
        for mark in &grade.marks {
            let verdict = mark.judgement.verdict;
            let output = format!(
                "{verdict}\n\n{}",
                feedback::about(mark, report.assignment).join("\n\n")
            );
            tests.push(json!({
                "name": format!("{whose}{}", mark.name),
                "score": json_points(mark.points()),
                "max_score": json_points(mark.out_of),
                "status": if verdict.earns_points() { "passed" } else { "failed" },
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
