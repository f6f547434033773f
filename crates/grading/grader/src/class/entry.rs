//! A file or folder at the top of an export, and whose it is.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

pub(super) struct Entry {
    pub path: PathBuf,
    /// The same for all entries of one student, and for no other's.
    pub key: String,
    pub student: String,
    pub id: Option<String>,
    pub late: Option<bool>,
    /// When it was handed in, in a form that sorts. Only a student's last attempt is graded.
    pub attempt: String,
    /// Within an attempt, a later upload has a higher number.
    pub upload: u64,
    pub role: Role,
}

pub(super) enum Role {
    /// A folder, or a file with the name that the student gave it.
    Work(String),
    /// A file with a name to which the site may have added a number.
    Renumbered(String),
    /// Text or a link that was entered on the site.
    Typed,
    /// The site's own record of a submission.
    Receipt,
    /// It is listed, but not there.
    Absent,
}

impl Entry {
    pub(super) fn new(path: &Path, student: &str, id: Option<&str>, role: Role) -> Self {
        let key = id.map_or(format!("name {student}"), |id| format!("id {id}"));
        let (path, student, id) = (path.to_owned(), student.to_owned(), id.map(str::to_owned));
        Self { path, key, student, id, late: None, attempt: String::new(), upload: 0, role }
    }
}

/// The pattern of a whole name.
pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?s)^(?:{text})$")).expect("it is a pattern")
}
