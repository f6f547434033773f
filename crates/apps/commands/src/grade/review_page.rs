//! The review page: one HTML file with the class's work, on which the teacher gives marks.
//!
//! Its script is in `apps/web/page/review/`, where it is checked and tested with the other page's.
//! `data.d.ts` there describes the JSON that is written here. Each student's work is a block of its
//! own, which the script reads only when it is shown, so that a large class opens at once.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use grader::{Grade, HandedInFile, Mark};
use marking::key_of;
use serde_json::{Value, json};

use super::report::{Report, Row};

macro_rules! page_file {
    ($name:literal) => {
        include_str!(concat!("../../../web/page/review/", $name))
    };
}

/// The script's modules. They are joined as they are, so that `make` needs no bundler.
const MODULES: [&str; 6] = [
    page_file!("dom.js"),
    page_file!("decisions.js"),
    page_file!("class-view.js"),
    page_file!("work-view.js"),
    page_file!("student-view.js"),
    page_file!("main.js"),
];

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{}", page_file!("head.html"))?;
    writeln!(out, "<style>\n{}</style>", page_file!("review.css"))?;
    write_data("class", &class(report), out)?;
    for (number, row) in report.rows.iter().enumerate() {
        write_data(&format!("work-{number}"), &work(row.grade), out)?;
    }
    writeln!(out, "<script type=\"module\">")?;
    for line in MODULES
        .iter()
        .flat_map(|module| module.lines())
        .filter(|line| !line.starts_with("import "))
    {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "</script>")
}

/// Without a `<`, no text of a student's can end the block.
fn write_data(id: &str, data: &Value, out: &mut dyn Write) -> io::Result<()> {
    let json = data.to_string().replace('<', r"\u003c");
    writeln!(
        out,
        r#"<script type="application/json" id="{id}">{json}</script>"#
    )
}

fn class(report: &Report<'_>) -> Value {
    let assignment = report.assignment;
    let item = |(name, out_of): (&str, f64)| {
        let case = assignment.cases.iter().find(|case| case.name == name);
        json!({
            "name": name,
            "outOf": out_of,
            "isRubric": assignment.rubric.iter().any(|item| item.name == name),
            "isHidden": case.is_some_and(|case| case.hidden),
            "input": case.map_or("", |case| &case.stdin),
            "args": case.map_or(String::new(), |case| case.args.join(" ")),
        })
    };
    let decision = |row: &marking::Row| {
        json!({
            "id": key_of(&report.class.students[row.student]),
            "item": row.item,
            "points": row.points,
            "comment": row.comment,
            "files": row.files,
        })
    };
    json!({
        "title": assignment.title.as_deref().unwrap_or("The knight's tour"),
        "items": Value::from_iter(assignment.items().into_iter().map(item)),
        "students": Value::from_iter(report.rows.iter().map(|row| student(row, report))),
        "findings": report.findings,
        "marks": report.marks.map(|marks| Value::from_iter(marks.rows.iter().map(decision))),
    })
}

fn student(
    &Row {
        index,
        student,
        grade,
    }: &Row<'_>,
    report: &Report<'_>,
) -> Value {
    let verdict = |(name, _): (&str, f64)| {
        grade
            .items()
            .find(|mark| mark.name == name)
            .map_or("missing".to_owned(), |mark| {
                mark.judgement.verdict.to_string()
            })
    };
    json!({
        "id": key_of(student),
        "name": student.name,
        "sameCode": report.same_code.get(&index),
        "isLate": student.late == Some(true),
        "files": grade.handed_in.fingerprint,
        "verdicts": Value::from_iter(report.assignment.items().into_iter().map(verdict)),
    })
}

fn work(grade: &Grade) -> Value {
    let result = |mark: &Mark| {
        json!({
            "name": mark.name,
            "findings": mark.judgement.findings,
            "outputs": mark.evidence.outputs,
            "method": mark.evidence.method,
        })
    };
    json!({
        "findings": grade.findings,
        "files": Value::from_iter(grade.handed_in.files.iter().map(file)),
        "results": Value::from_iter(grade.marks.iter().map(result)),
    })
}

fn file(file: &HandedInFile) -> Value {
    let mut object = json!({"name": file.name, "isSource": file.is_source});
    if let Some(bytes) = &file.content {
        match marking::text_of(bytes) {
            Some(text) if !bytes.starts_with(b"%PDF") => object["text"] = text.into(),
            _ => object["base64"] = BASE64_STANDARD.encode(bytes).into(),
        }
    }
    object
}
