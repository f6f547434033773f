//! Why a file cannot be read.

use std::fmt;

use crate::Notation;

/// A refusal that names its cause, and the line and column where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    position: Option<(usize, usize)>,
    cause: String,
}

/// The kinds of refusal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes could not be read.
    Io,
    /// They are not text in UTF-8, or in UTF-16 with a byte-order mark.
    NotText,
    /// The file, its board or a number in it is past a limit.
    TooLarge,
    /// The text is no tour or board in any notation.
    Malformed,
    /// The walk does not fit the board that was given, or needs one to be given.
    Board,
    /// It can be read in each of these notations, and the caller must say which is meant.
    Ambiguous(Vec<Notation>),
}

impl Error {
    /// The kind of refusal.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The line and the column of the cause, from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.position
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl ToString) -> Self {
        Self { kind, position: None, cause: cause.to_string() }
    }

    pub(crate) fn malformed(cause: impl ToString) -> Self {
        Self::new(ErrorKind::Malformed, cause)
    }

    /// The same place, with another cause.
    pub(crate) fn because(self, kind: ErrorKind, cause: &str) -> Self {
        Self { position: self.position, ..Self::new(kind, cause) }
    }

    /// The same refusal, of what stands at this byte of the text.
    pub(crate) fn at(self, text: &str, offset: usize) -> Self {
        Self { position: Some(position(text, offset)), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

impl From<geometry::Error> for Error {
    fn from(cause: geometry::Error) -> Self {
        let kind = match cause {
            geometry::Error::OffTheBoard { .. } | geometry::Error::OtherSize { .. } => {
                ErrorKind::Board
            }
            geometry::Error::SideOutOfRange | geometry::Error::TooLargeToHold(_) => {
                ErrorKind::TooLarge
            }
            _ => ErrorKind::Malformed,
        };
        Self::new(kind, cause)
    }
}

/// The line and column of a byte, from 1.
pub(crate) fn position(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..offset];
    let ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    (ends + 1, before.chars().rev().take_while(|mark| !['\n', '\r'].contains(mark)).count() + 1)
}
