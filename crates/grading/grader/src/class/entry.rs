//! A file or folder at the top of an export, and whose it is.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use regex_lite::Regex;

pub(super) struct Entry {
    pub path: PathBuf,
    /// The same for all entries of one student, and for no other's.
    pub key: String,
    pub student: String,
    pub id: Option<String>,
    pub late: Option<bool>,
    pub attempt: Attempt,
    /// Within an attempt, a later upload has a higher number.
    pub upload: u64,
    pub role: Role,
    /// See [`Submission::feedback_name`](crate::Submission::feedback_name).
    pub feedback_name: Option<String>,
}

/// When it was handed in.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Attempt {
    /// The site exports only one for each student.
    Only,
    /// A time in a form that sorts.
    At(String),
    Unreadable(String),
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Only => Ok(()),
            Self::At(time) | Self::Unreadable(time) => f.write_str(time),
        }
    }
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

impl Role {
    pub(super) fn file_name(&self) -> Option<&str> {
        match self {
            Self::Work(name) | Self::Renumbered(name) => Some(name),
            Self::Typed | Self::Receipt | Self::Absent => None,
        }
    }
}

impl Entry {
    pub(super) fn new(path: &Path, student: &str, id: Option<&str>, role: Role) -> Self {
        let key = id.map_or(format!("name {student}"), |id| format!("id {id}"));
        let path = path.to_owned();
        let student = student.to_owned();
        let id = id.map(str::to_owned);
        Self {
            path,
            key,
            student,
            id,
            late: None,
            attempt: Attempt::Only,
            upload: 0,
            role,
            feedback_name: None,
        }
    }
}

/// The error for an export in which it is not certain whose some work is.
pub(super) fn unclear(cause: String) -> io::Error {
    io::Error::other(format!(
        "it is unclear who is who, as {cause}. Mend the export, or put each student's files in a \
         folder of their own."
    ))
}

/// The pattern of a whole name.
pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?s)^(?:{text})$")).expect("it is a pattern")
}
