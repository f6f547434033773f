//! A course site's gradebook, as the teacher downloaded it, with one column filled.
//!
//! `layout` finds which site's sheet it is and its columns, and `pairing` whose row is whose. Nothing
//! is guessed: what is in doubt stays as it was, and is named.

mod layout;
mod pairing;

use grader::{Site, Submission};

use crate::sheet::{Changes, Sheet};
use layout::Layout;
use pairing::Pairing;

pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    pairing: Pairing,
}

/// What is to be entered for one student.
pub struct Entry {
    /// An index into the class.
    pub student: usize,
    /// What the notes call the student.
    pub name: String,
    /// The points as a share of those possible. `None` while some are pending.
    pub share: Option<f64>,
    /// For a site that takes it in the sheet.
    pub feedback: Option<String>,
}

pub struct Filled {
    pub file: Vec<u8>,
    /// For the teacher.
    pub notes: Vec<String>,
    /// Whether every entry has found its place.
    pub is_complete: bool,
}

impl Gradebook {
    /// `column` is the title of the column to fill, if the teacher gave one. `exported_by` is the
    /// site that the students' work came from.
    pub fn read(
        bytes: &[u8],
        column: Option<&str>,
        students: &[Submission],
        exported_by: Option<Site>,
    ) -> Result<Self, String> {
        let sheet = Sheet::read(bytes)?;
        let layout = Layout::of(&sheet, column)?;
        if let Some(other) = exported_by.filter(|&site| site != layout.site) {
            return Err(format!(
                "it is from {}, but the submissions are from {other}",
                layout.site
            ));
        }
        let pairing = Pairing::of(&sheet, &layout, students, exported_by.is_some());
        if pairing
            .rows_of
            .iter()
            .all(|rows| matches!(rows, Err(pairing::Unpaired::NoRow)))
        {
            return Err(
                "none of its rows is that of a submission. Is it for this class and assignment?"
                    .to_owned(),
            );
        }
        Ok(Self {
            sheet,
            layout,
            pairing,
        })
    }

    /// Whether the sheet has a column for feedback, which only Blackboard reads.
    pub fn takes_feedback(&self) -> bool {
        self.layout.feedback.is_some()
    }

    pub fn fill(&self, entries: &[Entry]) -> Filled {
        let mut changes = Changes::new();
        let mut notes = Vec::new();
        let mut entered = 0;
        for entry in entries {
            match self.enter(entry, &mut changes, &mut notes) {
                Ok(()) => entered += 1,
                Err(why) => notes.push(format!("Not entered: {}. {why}", entry.name)),
            }
        }
        if entries.len() == self.pairing.rows_of.len() {
            for &row in &self.pairing.rows_without_work {
                notes.push(format!(
                    "No submission, so left as it was: {}.",
                    self.layout.name_in(&self.sheet.rows[row])
                ));
            }
        }
        notes.push(format!(
            "Entered {entered} of {} submissions in the {} column {:?}, scaled to its maximum of {}.",
            entries.len(),
            self.layout.site,
            self.layout.column.title,
            self.layout.column.maximum
        ));
        Filled {
            file: self.sheet.with_changes(&changes),
            notes,
            is_complete: entered == entries.len(),
        }
    }

    fn enter(
        &self,
        entry: &Entry,
        changes: &mut Changes,
        notes: &mut Vec<String>,
    ) -> Result<(), String> {
        let rows = self.pairing.rows_of[entry.student]
            .as_ref()
            .map_err(|why| why.to_string())?;
        let share = entry.share.ok_or("Some points are pending.")?;
        let column = &self.layout.column;
        let mut mark = share * column.maximum;
        if mark > column.maximum && self.layout.site == Site::Moodle {
            notes.push(format!(
                "{} gets the maximum, as Moodle would skip a higher mark.",
                entry.name
            ));
            mark = column.maximum;
        }
        let mark = (mark * 100.0).round() / 100.0;
        for &row in rows {
            let old = self.sheet.rows[row].get(column.index);
            if ["EX", "Exempt"]
                .iter()
                .any(|excused| old.eq_ignore_ascii_case(excused))
            {
                notes.push(format!(
                    "Excused, so left as it was: {}.",
                    self.layout.name_in(&self.sheet.rows[row])
                ));
                continue;
            }
            if crate::sheet::number(old).is_some_and(|number| number != mark) {
                notes.push(format!("{} had {old}, and now has {mark}.", entry.name));
            }
            let decimal_mark = if self.layout.has_decimal_commas {
                ","
            } else {
                "."
            };
            changes.insert(
                (row, column.index),
                mark.to_string().replace('.', decimal_mark),
            );
            if let (Some([text, format]), Some(feedback)) = (self.layout.feedback, &entry.feedback)
            {
                changes.insert((row, text), as_html(feedback));
                changes.insert((row, format), "HTML".to_owned());
            }
        }
        Ok(())
    }
}

/// On one line, and in a form that keeps a board's columns and a student's words as they are.
fn as_html(text: &str) -> String {
    let escaped = text
        .trim_end()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;");
    format!("<pre>{}</pre>", escaped.replace('\n', "<br>"))
}
