//! A class that has been graded.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use geometry::listed;
use grader::{Assignment, Grades, Site};
use marking::{Entry, Filled, Gradebook};

use super::report::{Report, Row, full_name, harmless};
use super::{Format, Grade, Inputs, csv, feedback, gradescope, json, returns, review_page, table};
use crate::{Error, Frontend, Result};

/// More would bury the first, which is mostly the cause of the others.
const MOST_TOOL_FAULTS: usize = 3;

pub struct Graded<'a> {
    request: &'a Grade,
    assignment: &'a Assignment,
    inputs: Inputs,
    grades: Grades,
    /// What concerns the whole class. No student sees it.
    findings: Vec<String>,
    same_code: BTreeMap<usize, String>,
    filled: Option<Filled>,
}

impl<'a> Graded<'a> {
    pub(super) fn new(
        request: &'a Grade,
        assignment: &'a Assignment,
        inputs: Inputs,
        grades: Grades,
    ) -> Self {
        let findings = inputs.class.findings.clone();
        let mut graded = Self {
            request,
            assignment,
            inputs,
            grades,
            findings,
            same_code: BTreeMap::new(),
            filled: None,
        };
        graded.apply_marks();
        for (students, finding) in graded.find_same_code() {
            graded
                .same_code
                .extend(students.into_iter().map(|index| (index, finding.clone())));
            graded.findings.push(finding);
        }
        graded.filled = graded
            .inputs
            .gradebook
            .as_ref()
            .map(|gradebook| graded.fill(gradebook));
        graded
    }

    /// Writes the gradebook, or else the verdicts in the format that was asked for.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let report = &self.report();
        match (&self.filled, self.request.format) {
            (Some(filled), _) => out.write_all(&filled.file),
            (None, Format::Table) => table::write(report, out),
            (None, Format::Html) => review_page::write(report, out),
            (None, Format::Csv) => csv::write(report, out),
            (None, Format::Json) => json::write(report, out),
            (None, Format::Gradescope) => gradescope::write(report, out),
        }
    }

    /// Tells the teacher what concerns the whole run, and writes the other files that were asked for.
    pub fn finish(&self, front: &dyn Frontend) -> Result<()> {
        for note in self
            .findings
            .iter()
            .chain(self.filled.iter().flat_map(|filled| &filled.notes))
        {
            front.note(&harmless(note));
        }
        if let Some(cause) = &self.grades.not_confined {
            front.note(&format!(
                "The code ran unconfined, as this machine cannot confine it: {cause}."
            ));
        }
        if !self.grades.are_repeatable {
            front.note(
                "A program that uses random numbers may get another verdict next time. To make \
                 those numbers repeat, the grader needs Linux and a C compiler.",
            );
        }
        let report = &self.report();
        match &self.request.feedback {
            Some(file) if returns::is_zip(file) => {
                returns::write_feedback_zip(report, file, front)?;
                self.note_if_no_site_takes_the_zip(front);
            }
            Some(folder) => returns::write_feedback_folder(report, folder)?,
            None => {}
        }
        self.request
            .unpack
            .as_ref()
            .map_or(Ok(()), |folder| returns::write_sources(report, folder))
    }

    /// An error unless all is accepted. A fault of this machine's tools comes before any verdict.
    pub fn verdict(&self) -> Result<()> {
        let grades = &self.grades.grades;
        let tool_faults = |grade: &grader::Grade| {
            let pending = grade.marks.iter().filter(|mark| mark.is_pending());
            Vec::from_iter(pending.filter_map(|mark| mark.judgement.tool_fault.clone()))
        };
        let untried = grades
            .iter()
            .filter(|grade| !tool_faults(grade).is_empty())
            .count();
        if untried > 0 {
            let causes = BTreeSet::from_iter(grades.iter().flat_map(tool_faults));
            let lines = causes
                .iter()
                .take(MOST_TOOL_FAULTS)
                .flat_map(|cause| cause.lines())
                .map(harmless);
            return Err(Error::Refused(format!(
                "this machine could not try {untried} of {} submissions, whose verdict is `review`:\n{}",
                grades.len(),
                Vec::from_iter(lines).join("\n")
            )));
        }
        let is_all_entered = self.filled.as_ref().is_none_or(|filled| filled.is_complete);
        if is_all_entered && grades.iter().all(grader::Grade::is_accepted) {
            Ok(())
        } else {
            Err(Error::NO_AS_SHOWN)
        }
    }

    fn report(&self) -> Report<'_> {
        let class = &self.inputs.class;
        let row = |(&index, grade)| Row {
            index,
            student: &class.students[index],
            grade,
        };
        Report {
            assignment: self.assignment,
            class,
            rows: self
                .inputs
                .chosen
                .iter()
                .zip(&self.grades.grades)
                .map(row)
                .collect(),
            marks: self.inputs.marks.as_ref(),
            findings: &self.findings,
            same_code: &self.same_code,
        }
    }

    fn apply_marks(&mut self) {
        let Some(marks) = &self.inputs.marks else {
            return;
        };
        for (&index, grade) in self.inputs.chosen.iter().zip(&mut self.grades.grades) {
            let outdated = marks.apply(index, grade);
            if !outdated.is_empty() {
                self.findings.push(format!(
                    "The files of {} have changed since your decision on {}, so that is open again.",
                    full_name(&self.inputs.class.students[index]),
                    listed(outdated.into_iter().map(|item| format!("{item:?}")), "and")
                ));
            }
        }
    }

    /// Each set of students with one code, and the sentence on it. The members of a group have one
    /// submission, and so are no such set.
    fn find_same_code(&self) -> Vec<(Vec<usize>, String)> {
        let report = self.report();
        let mut by_code = BTreeMap::<_, Vec<_>>::new();
        for row in &report.rows {
            if let Some(code) = &row.grade.handed_in.code_digest {
                by_code.entry(code).or_default().push(row);
            }
        }
        let mut sets: Vec<_> = by_code.into_values().collect();
        sets.retain(|set| {
            set.iter()
                .any(|row| !row.student.shares_files_with(set[0].student))
        });
        sets.sort_by_key(|set| set[0].index);
        let finding = |set: Vec<&Row<'_>>| {
            let names = listed(set.iter().map(|row| full_name(row.student)), "and");
            let sentence = format!(
                "The same code, apart from blanks and comments, came from {names}. Shared work or a \
                 starter may explain that. It changes no mark."
            );
            (set.iter().map(|row| row.index).collect(), sentence)
        };
        sets.into_iter().map(finding).collect()
    }

    fn fill(&self, gradebook: &Gradebook) -> Filled {
        let has_feedback = self.request.feedback.is_some() && gradebook.takes_feedback();
        let entry = |row: &Row<'_>| Entry {
            student: row.index,
            name: full_name(row.student),
            share: row
                .grade
                .is_settled()
                .then(|| row.grade.points() / row.grade.out_of()),
            feedback: has_feedback.then(|| feedback::text(self.assignment, row)),
        };
        gradebook.fill(&Vec::from_iter(self.report().rows.iter().map(entry)))
    }

    fn note_if_no_site_takes_the_zip(&self, front: &dyn Frontend) {
        let is_in_sheet = self
            .inputs
            .gradebook
            .as_ref()
            .is_some_and(Gradebook::takes_feedback);
        match self.inputs.class.site {
            Some(Site::Blackboard) if is_in_sheet => {
                front.note("Blackboard takes no zip file, so the feedback is in the sheet too. Upload only that.");
            }
            Some(Site::Blackboard) => front.note(
                "Blackboard takes no zip file, but takes feedback in its sheet. For that, download the \
                 assignment's column with its comments, and give it to --gradebook.",
            ),
            _ => {}
        }
    }
}
