//! The verdicts as JSON. Scripts rely on these names.

use std::io::{self, Write};

use grader::{Decision, Mark};
use serde_json::{Map, Value, json};

use super::report::{Report, Row, json_points};

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let submissions = report
        .rows
        .iter()
        .map(|row| submission(row, report.has_cases()));
    let mut results = json!({"submissions": Value::from_iter(submissions)});
    if report.class.is_export || !report.findings.is_empty() {
        results["findings"] = json!(report.findings);
    }
    writeln!(out, "{results}")
}

fn submission(&Row { student, grade, .. }: &Row<'_>, has_cases: bool) -> Value {
    let mut object = json!({
        "name": student.name,
        "findings": grade.findings,
        "points": json_points(grade.points()),
        "pending": json_points(grade.pending()),
        "out_of": json_points(grade.out_of()),
    });
    if has_cases {
        object["cases"] = grade.marks.iter().map(case).collect();
    } else {
        object["modules"] = Map::from_iter(
            grade
                .marks
                .iter()
                .map(|mark| (mark.name.clone(), judged(mark))),
        )
        .into();
    }
    if !grade.rubric.is_empty() {
        let item = |mark: &Mark| {
            decided(
                json!({"name": mark.name, "out_of": json_points(mark.out_of)}),
                &mark.decision,
            )
        };
        object["rubric"] = grade.rubric.iter().map(item).collect();
    }
    let adjustment =
        Some(decided(json!({}), &grade.adjustment)).filter(|adjustment| *adjustment != json!({}));
    for (key, value) in [
        ("id", json!(student.id)),
        ("late", json!(student.late)),
        ("adjust", json!(adjustment)),
    ] {
        if !value.is_null() {
            object[key] = value;
        }
    }
    object
}

fn case(mark: &Mark) -> Value {
    let mut case = judged(mark);
    case["name"] = json!(mark.name);
    case["points"] = json_points(mark.points());
    case
}

fn judged(mark: &Mark) -> Value {
    let judgement = &mark.judgement;
    decided(
        json!({"verdict": judgement.verdict.to_string(), "findings": judgement.findings}),
        &mark.decision,
    )
}

/// An object with what the teacher has decided.
fn decided(mut object: Value, decision: &Decision) -> Value {
    if let Some(points) = decision.points {
        object["points"] = json_points(points);
        object["decided"] = true.into();
    }
    if !decision.comment.is_empty() {
        object["comment"] = json!(decision.comment);
    }
    object
}
