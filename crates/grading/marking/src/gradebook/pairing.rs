//! Which rows of a gradebook belong to which submission.

use std::collections::{HashMap, HashSet};
use std::fmt;

use grader::{Site, Submission};

use super::layout::Layout;
use crate::names::{key_of, words_of};
use crate::sheet::Sheet;

/// The columns by which a student is known outside the course site too.
const PUBLIC_IDS: [&str; 8] = [
    "SIS User ID",
    "SIS Login ID",
    "Username",
    "Student ID",
    "OrgDefinedId",
    "ID number",
    "Email",
    "Email address",
];

pub(super) struct Pairing {
    /// For each submission, the indices of its rows. Only a team has several.
    pub rows_of: Vec<Result<Vec<usize>, Unpaired>>,
    /// The students' rows that no submission could be meant for.
    pub rows_without_work: Vec<usize>,
}

pub(super) enum Unpaired {
    NoRow,
    SeveralRows,
    SeveralSubmissions,
}

impl fmt::Display for Unpaired {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoRow => "The sheet has no row for this submission.",
            Self::SeveralRows => {
                "The sheet has several rows with this name or id, so enter the mark by hand."
            }
            Self::SeveralSubmissions => {
                "Another submission fits the same row, so enter both by hand."
            }
        })
    }
}

/// The rows that a submission fits.
enum Fit {
    Person(Vec<usize>),
    Team(Vec<usize>),
}

impl Pairing {
    /// `is_own_export` says that the submissions come from the sheet's site.
    pub(super) fn of(
        sheet: &Sheet,
        layout: &Layout,
        students: &[Submission],
        is_own_export: bool,
    ) -> Self {
        let index = Index::of(sheet, layout, students);
        let fits: Vec<_> = students
            .iter()
            .map(|student| index.fit(student, layout.site, is_own_export))
            .collect();
        let mut claims = HashMap::<usize, usize>::new();
        for Fit::Person(rows) | Fit::Team(rows) in &fits {
            for &row in rows {
                *claims.entry(row).or_default() += 1;
            }
        }
        let settle = |fit| match fit {
            Fit::Person(rows) if rows.is_empty() => Err(Unpaired::NoRow),
            Fit::Person(rows) if rows.len() > 1 => Err(Unpaired::SeveralRows),
            Fit::Person(rows) | Fit::Team(rows) if rows.iter().any(|row| claims[row] > 1) => {
                Err(Unpaired::SeveralSubmissions)
            }
            Fit::Person(rows) | Fit::Team(rows) => Ok(rows),
        };
        Self {
            rows_of: fits.into_iter().map(settle).collect(),
            rows_without_work: layout
                .students
                .iter()
                .copied()
                .filter(|row| !claims.contains_key(row))
                .collect(),
        }
    }
}

/// The rows by each thing that they can be found by.
#[derive(Default)]
struct Index {
    by_export_id: HashMap<String, Vec<usize>>,
    by_public_id: HashMap<String, Vec<usize>>,
    by_name: HashMap<Vec<String>, Vec<usize>>,
    /// Empty unless it is Moodle's sheet for work in teams.
    by_team: HashMap<Vec<String>, Vec<usize>>,
    name_of_row: HashMap<usize, Vec<String>>,
}

impl Index {
    fn of(sheet: &Sheet, layout: &Layout, students: &[Submission]) -> Self {
        let public_ids: Vec<_> = PUBLIC_IDS
            .iter()
            .filter_map(|heading| sheet.column(heading))
            .collect();
        let teams = team_column(sheet, layout, students);
        let mut index = Self::default();
        for &number in &layout.students {
            let row = &sheet.rows[number];
            if let Some(column) = layout.export_id {
                let id = match layout.site {
                    Site::Moodle => row
                        .get(column)
                        .trim_start_matches(|mark: char| !mark.is_ascii_digit()),
                    _ => row.get(column),
                };
                index
                    .by_export_id
                    .entry(id.to_lowercase())
                    .or_default()
                    .push(number);
            }
            // Brightspace puts a # before each.
            let ids: HashSet<_> = public_ids
                .iter()
                .map(|&column| row.get(column).trim_start_matches('#').to_lowercase())
                .collect();
            for id in ids {
                index.by_public_id.entry(id).or_default().push(number);
            }
            let name = words_of(&layout.name_in(row));
            index.by_name.entry(name.clone()).or_default().push(number);
            index.name_of_row.insert(number, name);
            if let Some(column) = teams {
                index
                    .by_team
                    .entry(words_of(row.get(column)))
                    .or_default()
                    .push(number);
            }
        }
        index
    }

    fn fit(&self, student: &Submission, site: Site, is_own_export: bool) -> Fit {
        let name = words_of(&student.name);
        let key = key_of(student).to_lowercase();
        let by_name = || self.by_name.get(&name).filter(|_| !name.is_empty());
        if let Some(rows) = self.by_team.get(&name).filter(|_| !name.is_empty()) {
            return Fit::Team(rows.clone());
        }
        let rows = match site {
            _ if !is_own_export => self.by_public_id.get(&key).or_else(by_name),
            // The number in Brightspace's export is in no column of its sheet.
            Site::Brightspace => by_name(),
            _ if student.id.is_none() => by_name(),
            _ => self.by_export_id.get(&key),
        };
        let mut rows = rows.cloned().unwrap_or_default();
        if is_own_export && !self.by_team.is_empty() {
            // The number may be a team's, which is some student's only by chance.
            rows.retain(|row| self.name_of_row[row].iter().all(|word| name.contains(word)));
        }
        Fit::Person(rows)
    }
}

/// Its heading is translated, so it is also told by a submission's name in it.
fn team_column(sheet: &Sheet, layout: &Layout, students: &[Submission]) -> Option<usize> {
    if layout.site != Site::Moodle {
        return None;
    }
    let names: HashSet<_> = students
        .iter()
        .map(|student| words_of(&student.name))
        .filter(|name| !name.is_empty())
        .collect();
    let is_team = |row: &crate::sheet::Row, column| {
        let words = words_of(row.get(column));
        names.contains(&words) && words != words_of(row.get(1))
    };
    let has_teams = |&column: &usize| {
        layout
            .students
            .iter()
            .any(|&row| is_team(&sheet.rows[row], column))
    };
    sheet
        .column("Group")
        .or_else(|| (2..layout.column.index).find(has_teams))
}
