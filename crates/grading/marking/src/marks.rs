//! The marks file: the teacher's decisions, as rows of `id,item,points,comment`.

use grader::{Assignment, Decision, Grade, Submission};

use crate::names::find_student;
use crate::sheet::{self, Sheet};

/// The item whose points are added to the total.
pub const ADJUST: &str = "adjust";

const HEADINGS: [&str; 5] = ["id", "item", "points", "comment", "files"];

/// A marks file whose every row fits the class and the assignment.
#[derive(Default)]
pub struct Marks {
    pub rows: Vec<Row>,
}

/// One decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// An index into the class.
    pub student: usize,
    /// As the assignment spells it.
    pub item: String,
    /// `None` for a comment alone.
    pub points: Option<f64>,
    pub comment: String,
    /// The [fingerprint](grader::HandedIn::fingerprint) of the files that the teacher saw, or empty.
    pub files: String,
}

/// For each of the [`HEADINGS`], its column.
type Columns = [Option<usize>; 5];

impl Marks {
    /// The error names each row that is wrong.
    pub fn read(
        bytes: &[u8],
        students: &[Submission],
        assignment: &Assignment,
    ) -> Result<Self, String> {
        const MOST_SHOWN: usize = 10;

        let sheet = Sheet::read(bytes)?;
        let items = assignment.items();
        let (columns, body) = match HEADINGS.map(|heading| sheet.column(heading)) {
            [None, None, None, ..] => ([0, 1, 2, 3, 4].map(Some), &sheet.rows[..]),
            [None, item @ Some(_), points @ Some(_), comment, files]
                if sheet.column("name").is_some() =>
            {
                (
                    [sheet.column("name"), item, points, comment, files],
                    &sheet.rows[1..],
                )
            }
            columns @ [Some(_), Some(_), Some(_), ..] => (columns, &sheet.rows[1..]),
            _ => {
                return Err(
                    "its first row must name the columns id, item, points and comment".to_owned(),
                );
            }
        };
        let width = if body.len() < sheet.rows.len() {
            sheet.rows[0].cells.len()
        } else {
            HEADINGS.len()
        };

        let mut marks = Self::default();
        let mut mistakes = Vec::new();
        for row in body {
            let read = if row.values().skip(width).all(str::is_empty) {
                Row::read(row, columns, students, &items)
            } else {
                Err(too_many_cells(&sheet))
            };
            if let Err(cause) = read.and_then(|decision| marks.add(decision)) {
                mistakes.push(format!("row {}: {cause}", row.number));
            }
        }
        if mistakes.len() > MOST_SHOWN {
            let more = mistakes.split_off(MOST_SHOWN).len();
            mistakes.push(format!("and {more} more rows"));
        }
        if mistakes.is_empty() {
            Ok(marks)
        } else {
            Err(mistakes.join("\n"))
        }
    }

    /// Several adjustments add up. Any other item has one decision.
    fn add(&mut self, row: Row) -> Result<(), String> {
        if row.points.is_none() && row.comment.is_empty() {
            return Ok(());
        }
        let Some(earlier) = self
            .rows
            .iter_mut()
            .find(|other| other.student == row.student && other.item == row.item)
        else {
            self.rows.push(row);
            return Ok(());
        };
        if *earlier == row {
            return Ok(());
        }
        if row.item != ADJUST {
            return Err(format!(
                "an earlier row has another decision on {:?} for this student",
                row.item
            ));
        }
        earlier.points = [earlier.points, row.points]
            .into_iter()
            .flatten()
            .reduce(|one, other| one + other);
        earlier.comment = format!("{}\n{}", earlier.comment, row.comment)
            .trim()
            .to_owned();
        if earlier.files.is_empty() {
            earlier.files = row.files;
        }
        Ok(())
    }

    /// Enters the decisions on the student with this index. Returns the items on which they were made
    /// for other files than the student has now.
    pub fn apply(&self, student: usize, grade: &mut Grade) -> Vec<&str> {
        let mut outdated = Vec::new();
        for row in self.rows.iter().filter(|row| row.student == student) {
            let decision = if row.files.is_empty() || row.files == grade.handed_in.fingerprint {
                Decision {
                    points: row.points,
                    comment: row.comment.clone(),
                    is_reopened: false,
                }
            } else {
                outdated.push(row.item.as_str());
                Decision {
                    is_reopened: row.points.is_some(),
                    ..Decision::default()
                }
            };
            match grade
                .marks
                .iter_mut()
                .chain(&mut grade.rubric)
                .find(|mark| mark.name == row.item)
            {
                Some(mark) => mark.decision = decision,
                None => grade.adjustment = decision,
            }
        }
        outdated
    }
}

fn too_many_cells(sheet: &Sheet) -> String {
    format!(
        "it has too many cells. Put a comment or a number with {:?} in it between quotation marks",
        sheet.delimiter()
    )
}

impl Row {
    fn read(
        row: &sheet::Row,
        columns: Columns,
        students: &[Submission],
        items: &[(&str, f64)],
    ) -> Result<Self, String> {
        let [id, item, points, comment, files] =
            columns.map(|column| column.map_or("", |column| unguarded(row.get(column))));
        let student = find_student(students, id)?;
        let (item, out_of) = find_item(items, item)?;
        if !files.is_empty() && !grader::HandedIn::is_fingerprint(files) {
            return Err(format!(
                "{files:?} stands in the column that the review page fills. Is a comment cut in two?"
            ));
        }
        Ok(Self {
            student,
            item: item.to_owned(),
            points: read_points(points, out_of)?,
            comment: comment.replace("\r\n", "\n"),
            files: files.to_owned(),
        })
    }
}

/// Without the apostrophe that keeps a spreadsheet from taking a cell for a formula.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@', '\'']))
        .unwrap_or(cell)
}

/// The item's name, and its most points unless it is [`ADJUST`].
fn find_item<'a>(items: &[(&'a str, f64)], text: &str) -> Result<(&'a str, Option<f64>), String> {
    let mut alike = items
        .iter()
        .filter(|(name, _)| name.trim().to_lowercase() == text.to_lowercase());
    let only_alike = alike.next().filter(|_| alike.next().is_none());
    match items.iter().find(|(name, _)| *name == text).or(only_alike) {
        Some(&(name, out_of)) => Ok((name, Some(out_of))),
        None if text.eq_ignore_ascii_case(ADJUST) => Ok((ADJUST, None)),
        None => {
            let names = items
                .iter()
                .map(|&(name, _)| name)
                .chain([ADJUST])
                .map(|name| format!("{name:?}"));
            Err(format!(
                "there is no item {text:?}. It may be {}",
                geometry::listed(names, "or")
            ))
        }
    }
}

fn read_points(text: &str, out_of: Option<f64>) -> Result<Option<f64>, String> {
    /// As in an assignment file.
    const MOST_POINTS: f64 = 1e6;

    if text.is_empty() {
        return Ok(None);
    }
    let points = sheet::number(text).filter(|points| points.abs() <= MOST_POINTS);
    match (points, out_of) {
        (None, _) => Err(format!("{text:?} is no number of points")),
        (Some(points), Some(out_of)) if !(0.0..=out_of).contains(&points) => Err(format!(
            "the item has from 0 to {out_of} points, and not {text}. For a bonus or a penalty, use the item {ADJUST}"
        )),
        // Adding 0 takes the sign off a negative zero.
        (Some(points), _) => Ok(Some(points + 0.0)),
    }
}
