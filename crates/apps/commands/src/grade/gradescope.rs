//! The verdicts as the `results.json` of a Gradescope autograder.

use std::io::{self, Write};

use grader::Mark;
use serde_json::json;

use super::feedback;
use super::report::{Report, Row, json_points};

/// Gradescope hands over one submission at a time. Of several, each line names its own.
pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut tests = Vec::new();
    let mut findings = Vec::new();
    for &Row { student, grade, .. } in &report.rows {
        let whose = if report.rows.len() > 1 {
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
        let decided_rubric = grade.rubric.iter().filter(|mark| !mark.is_pending());
        for mark in grade.marks.iter().chain(decided_rubric) {
            let has_passed = mark
                .decision
                .points
                .map_or(mark.judgement.verdict.earns_points(), |points| {
                    points == mark.out_of
                });
            let output = format!(
                "{}\n\n{}",
                feedback::standing(mark),
                feedback::about(mark, report.assignment).join("\n\n")
            );
            tests.push(json!({
                "name": format!("{whose}{}", mark.name),
                "score": json_points(mark.points()),
                "max_score": json_points(mark.out_of),
                "status": if has_passed { "passed" } else { "failed" },
                "output": output.trim_end(),
            }));
        }
        if grade.adjustment.points.is_some() {
            // It takes off no more than there is.
            let earned: f64 = grade.items().map(Mark::points).sum();
            tests.push(json!({
                "name": format!("{whose}Adjustment"),
                "score": json_points(grade.points() - earned),
                "max_score": 0,
                "output": feedback::comment(&grade.adjustment).unwrap_or_default(),
            }));
        } else {
            findings.extend(feedback::comment(&grade.adjustment));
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
