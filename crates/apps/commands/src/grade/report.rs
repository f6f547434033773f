//! What every format writes.

use std::collections::BTreeMap;

use grader::{Assignment, Class, Grade, Mark, Slot, Submission, Verdict};
use marking::Marks;
use serde_json::Value;

pub(super) struct Report<'a> {
    pub assignment: &'a Assignment,
    pub class: &'a Class,
    /// For the students who were graded.
    pub rows: Vec<Row<'a>>,
    pub marks: Option<&'a Marks>,
    /// What concerns the whole class.
    pub findings: &'a [String],
    /// Of those findings, the one on each student whose code is another's too, by index in the class.
    pub same_code: &'a BTreeMap<usize, String>,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// In the class.
    pub index: usize,
    pub student: &'a Submission,
    pub grade: &'a Grade,
}

impl Report<'_> {
    pub(super) fn grades(&self) -> impl Iterator<Item = &Grade> {
        self.rows.iter().map(|row| row.grade)
    }

    pub(super) fn has_cases(&self) -> bool {
        !self.assignment.cases.is_empty()
    }

    /// The cases; or the modules that are assigned, and any other that someone has handed in.
    pub(super) fn columns(&self) -> Vec<&str> {
        let is_used = |name: &&str| {
            self.grades()
                .flat_map(|grade| &grade.marks)
                .any(|mark| mark.name == *name)
        };
        let modules = Slot::ALL
            .map(Slot::name)
            .into_iter()
            .filter(|_| !self.has_cases());
        modules
            .filter(is_used)
            .chain(self.assignment.cases.iter().map(|case| &*case.name))
            .collect()
    }
}

pub(super) fn mark<'a>(grade: &'a Grade, column: &str) -> Option<&'a Mark> {
    grade.marks.iter().find(|mark| mark.name == column)
}

pub(super) fn verdict(grade: &Grade, column: &str) -> Verdict {
    mark(grade, column).map_or(Verdict::Missing, |mark| mark.judgement.verdict)
}

/// A student's name, with the id if that says more.
pub(super) fn full_name(student: &Submission) -> String {
    match student.id.as_ref().filter(|&id| *id != student.name) {
        Some(id) => harmless(&format!("{} ({id})", student.name)),
        None => harmless(&student.name),
    }
}

/// That, and whether the work was late.
pub(super) fn heading(student: &Submission) -> String {
    full_name(student)
        + if student.late == Some(true) {
            ", late"
        } else {
            ""
        }
}

/// Whole points are written without a fraction.
pub(super) fn json_points(points: f64) -> Value {
    if points.fract() == 0.0 {
        (points as i64).into()
    } else {
        points.into()
    }
}

/// A student's text must not steer the terminal.
pub(super) fn harmless(text: &str) -> String {
    text.replace('\t', "    ")
        .replace(char::is_control, "\u{fffd}")
}
