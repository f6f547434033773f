//! The verdicts as JSON. Scripts rely on these names.

use std::io::{self, Write};

use grader::{Grade, Mark, RubricItem, Submission};
use serde_json::{Map, Value, json};

use super::report::{Report, json_points};

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let judged = |Mark { judgement, .. }: &Mark| json!({"verdict": judgement.verdict.to_string(), "findings": judgement.findings});
    let case = |mark: &Mark| {
        let mut case = judged(mark);
        case["name"] = json!(mark.name);
        case["points"] = json_points(mark.points());
        case
    };
    let submission = |(student, grade): (&Submission, &Grade)| {
        let mut object = json!({
            "name": student.name,
            "findings": grade.findings,
            "points": json_points(grade.points()),
            "pending": json_points(grade.pending()),
            "out_of": json_points(grade.out_of()),
        });
        if report.has_cases() {
            object["cases"] = grade.marks.iter().map(case).collect();
        } else {
            let modules = grade
                .marks
                .iter()
                .map(|mark| (mark.name.clone(), judged(mark)));
            object["modules"] = Map::from_iter(modules).into();
        }
        if !report.assignment.rubric.is_empty() {
            let item = |item: &RubricItem| json!({"name": item.name, "out_of": json_points(item.points.0)});
            object["rubric"] = report.assignment.rubric.iter().map(item).collect();
        }
        for (key, value) in [("id", json!(student.id)), ("late", json!(student.late))] {
            if !value.is_null() {
                object[key] = value;
            }
        }
        object
    };
    let mut results = json!({"submissions": Value::from_iter(report.rows().map(submission))});
    if report.class.is_export {
        results["findings"] = json!(report.class.findings);
    }
    writeln!(out, "{results}")
}
