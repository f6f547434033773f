//! Which site a sheet is from, and what its columns hold.
//!
//! | Site | A column of marks | Its maximum |
//! |---|---|---|
//! | Canvas | `Tour (4021)` | In the row `Points Possible` |
//! | Moodle | `Grade`, translated | In the next column |
//! | Blackboard | `Tour [Total Pts: 10 Score] \|4021` | In the heading |
//! | Brightspace | `Tour Points Grade <Numeric MaxPoints:10>` | In the heading |

use grader::Site;
use regex_lite::Regex;

use crate::sheet::{self, Row, Sheet};

pub(super) struct Layout {
    pub site: Site,
    /// The indices of the students' rows.
    pub students: Vec<usize>,
    /// The column with the id that the site's export has too.
    pub export_id: Option<usize>,
    /// The columns that together make a name.
    names: Vec<usize>,
    /// The column that is to be filled.
    pub column: Column,
    /// The columns for the feedback and for its format.
    pub feedback: Option<[usize; 2]>,
    pub has_decimal_commas: bool,
}

pub(super) struct Column {
    pub index: usize,
    pub title: String,
    pub maximum: f64,
}

/// A column of marks, with its maximum as it is written.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    index: usize,
    title: &'a str,
    maximum: &'a str,
}

/// What differs between the sites.
struct Parts<'a> {
    site: Site,
    students: Vec<usize>,
    export_id: Option<usize>,
    names: Vec<usize>,
    candidates: Vec<Candidate<'a>>,
}

impl Layout {
    pub(super) fn of(sheet: &Sheet, title: Option<&str>) -> Result<Self, String> {
        let parts = [brightspace, blackboard, canvas, moodle]
            .into_iter()
            .find_map(|read| read(sheet));
        let parts = parts.ok_or(
            "it is not laid out as Canvas, Moodle, Blackboard or Brightspace export their grades. \
             Give the sheet as it was downloaded",
        )?;
        let chosen = *choose(&parts, sheet, title)?;
        let Some(maximum) = sheet::number(chosen.maximum).filter(|&maximum| maximum > 0.0) else {
            return Err(format!(
                "the column {:?} has no maximum above 0, to which the points could be scaled",
                chosen.title
            ));
        };
        let old_marks = parts
            .students
            .iter()
            .map(|&row| sheet.rows[row].get(chosen.index));
        let has_comma = |text: &str| text.contains(',') && sheet::number(text).is_some();
        let column = Column {
            index: chosen.index,
            title: chosen.title.to_owned(),
            maximum,
        };
        Ok(Self {
            has_decimal_commas: old_marks.chain([chosen.maximum]).any(has_comma),
            feedback: feedback_columns(&parts, sheet, column.index),
            site: parts.site,
            students: parts.students,
            export_id: parts.export_id,
            names: parts.names,
            column,
        })
    }

    /// With an anonymous sheet, it is the first cell.
    pub(super) fn name_in(&self, row: &Row) -> String {
        let name = Vec::from_iter(self.names.iter().map(|&column| row.get(column))).join(" ");
        if name.trim().is_empty() {
            row.get(0).to_owned()
        } else {
            name
        }
    }
}

fn choose<'p, 'a>(
    parts: &'p Parts<'a>,
    sheet: &Sheet,
    title: Option<&str>,
) -> Result<&'p Candidate<'a>, String> {
    let heading = |candidate: &Candidate<'_>| sheet.rows[0].get(candidate.index).to_owned();
    let is_meant = |candidate: &&Candidate<'_>| {
        title.is_none_or(|title| {
            [candidate.title, &heading(candidate)]
                .iter()
                .any(|own| own.to_lowercase() == title.trim().to_lowercase())
        })
    };
    let titles = || {
        geometry::listed(
            parts
                .candidates
                .iter()
                .map(|candidate| format!("{:?}", candidate.title)),
            "or",
        )
    };
    match (
        &parts.candidates.iter().filter(is_meant).collect::<Vec<_>>()[..],
        title,
    ) {
        ([only], _) => Ok(only),
        _ if parts.candidates.is_empty() => Err(format!(
            "it has no column of marks in points. Make the assignment in {} first, and download the sheet again",
            parts.site
        )),
        ([], Some(title)) => Err(format!(
            "it has no column of marks called {title:?}. It may be {}",
            titles()
        )),
        (several, Some(_)) => {
            let headings = geometry::listed(
                several
                    .iter()
                    .map(|candidate| format!("{:?}", heading(candidate))),
                "or",
            );
            Err(format!(
                "several columns have that title. Give --column the whole heading: {headings}"
            ))
        }
        (_, None) => Err(format!(
            "it has several columns of marks. Choose one with --column: {}",
            titles()
        )),
    }
}

/// Blackboard puts them after the column of marks, if its comments were downloaded too.
fn feedback_columns(parts: &Parts<'_>, sheet: &Sheet, marks: usize) -> Option<[usize; 2]> {
    let headings = &sheet.rows[0];
    let mut own =
        (marks + 1..headings.cells.len()).take_while(|&column| !headings.get(column).contains('|'));
    let text = own.find(|&column| headings.get(column) == "Feedback to Learner")?;
    (parts.site == Site::Blackboard && headings.get(text + 1) == "Feedback Format")
        .then_some([text, text + 1])
}

/// The columns whose headings fit a pattern. Its first group is the title, and any second the maximum.
fn candidates<'a>(sheet: &'a Sheet, pattern: &str) -> Vec<Candidate<'a>> {
    let pattern = Regex::new(pattern).expect("it is a pattern");
    let candidate = |(index, heading)| {
        let parts = pattern.captures(heading)?;
        let group = |number| parts.get(number).map_or("", |group| group.as_str());
        Some(Candidate {
            index,
            title: group(1),
            maximum: group(2),
        })
    };
    sheet.rows[0]
        .values()
        .enumerate()
        .filter_map(candidate)
        .collect()
}

fn columns(sheet: &Sheet, headings: &[&str]) -> Vec<usize> {
    headings
        .iter()
        .filter_map(|heading| sheet.column(heading))
        .collect()
}

fn below_headings(sheet: &Sheet) -> Vec<usize> {
    (1..sheet.rows.len()).collect()
}

fn brightspace(sheet: &Sheet) -> Option<Parts<'_>> {
    sheet.column("End-of-Line Indicator")?;
    Some(Parts {
        site: Site::Brightspace,
        students: below_headings(sheet),
        export_id: None,
        names: columns(sheet, &["First Name", "Last Name"]),
        candidates: candidates(
            sheet,
            r"^(.*) Points Grade(?: <Numeric MaxPoints:([\d.,]+)[^>]*>)?$",
        ),
    })
}

/// A total, whose points are `up to` some number, is no candidate.
fn blackboard(sheet: &Sheet) -> Option<Parts<'_>> {
    let has_numbered_column = !candidates(sheet, r"^(.*\]) ?\|\d+$").is_empty();
    let export_id = sheet
        .column("Username")
        .filter(|_| has_numbered_column || sheet.column("Last Access").is_some())?;
    Some(Parts {
        site: Site::Blackboard,
        students: below_headings(sheet),
        export_id: Some(export_id),
        names: columns(sheet, &["First Name", "Last Name"]),
        candidates: candidates(sheet, r"^(.*) \[Total Pts: ([\d.,]+)(?: Score)?\] ?\|\d+$"),
    })
}

/// Rows without an id, above the students, describe the assignments.
fn canvas(sheet: &Sheet) -> Option<Parts<'_>> {
    let id = sheet.column("ID")?;
    let names = columns(sheet, &["Student", "FirstName", "LastName"]);
    let points_possible = sheet
        .rows
        .iter()
        .find(|row| row.get(0).contains("Points Possible"));
    let mut candidates = candidates(sheet, r"^(.*) \(\d+\)$");
    candidates.retain(|candidate| !candidate.title.starts_with("Override Score"));
    for candidate in &mut candidates {
        candidate.maximum = points_possible.map_or("", |row| row.get(candidate.index));
    }
    let mut students = below_headings(sheet);
    students.retain(|&row| !sheet.rows[row].get(id).is_empty());
    (!names.is_empty()).then_some(Parts {
        site: Site::Canvas,
        students,
        export_id: Some(id),
        names,
        candidates,
    })
}

/// All its headings are translated, so it is told by its cells. Each row begins with a word and a
/// number, and the maximum is the one number that all rows share.
fn moodle(sheet: &Sheet) -> Option<Parts<'_>> {
    let rows = sheet.rows.get(1..).filter(|rows| !rows.is_empty())?;
    let is_identifier = |text: &str| {
        text.ends_with(|last: char| last.is_ascii_digit()) && text.starts_with(char::is_alphabetic)
    };
    if !rows.iter().all(|row| is_identifier(row.get(0))) {
        return None;
    }
    let is_maximum = |&column: &usize| {
        let is_mark = |text: &str| text.is_empty() || sheet::number(text).is_some();
        // Moodle writes it with its decimals, which an id or a group's number lacks.
        rows[0].get(column).contains(['.', ','])
            && sheet::number(rows[0].get(column)).is_some()
            && rows
                .iter()
                .all(|row| row.get(column) == rows[0].get(column) && is_mark(row.get(column - 1)))
    };
    // The marks may all be alike too, but they come first.
    let maximum = sheet
        .column("Maximum Grade")
        .or_else(|| (2..sheet.rows[0].cells.len()).rev().find(is_maximum));
    let candidate = |maximum: usize| Candidate {
        index: maximum - 1,
        title: sheet.rows[0].get(maximum - 1),
        maximum: rows[0].get(maximum),
    };
    (maximum.is_some() || sheet.column("Identifier").is_some()).then(|| Parts {
        site: Site::Moodle,
        students: below_headings(sheet),
        export_id: Some(0),
        names: vec![1],
        candidates: Vec::from_iter(maximum.filter(|&maximum| maximum > 1).map(candidate)),
    })
}
