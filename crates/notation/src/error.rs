//! Why a file cannot be read.

use std::fmt;

/// A refusal that names its cause, and the line and column where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    position: Option<(usize, usize)>,
    cause: String,
}

/// A file's boards or walks, in its order. There is at least one, and each is read or refused alone.
pub type Contents<T> = Result<Vec<Result<T, Error>>, Error>;

/// The kinds of refusal, by what would settle them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Only another file would: this one is damaged, past a limit, or no text.
    Unreadable,
    /// Naming the marks that are holes.
    Holes,
    /// Naming the board, or another board.
    Board,
    /// Naming the piece, the board or the notation, because no walk was found.
    NoWalk,
}

impl Error {
    /// The kind of refusal.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn unreadable(cause: impl ToString) -> Self {
        Self { kind: ErrorKind::Unreadable, position: None, cause: cause.to_string() }
    }

    pub(crate) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// Places a refusal that has no position yet.
    pub(crate) fn at(self, position: (usize, usize)) -> Self {
        Self { position: self.position.or(Some(position)), ..self }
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
        use geometry::Error::{OffTheBoard, OtherSize};
        let is_about_board = matches!(cause, OffTheBoard { .. } | OtherSize { .. });
        let kind = if is_about_board { ErrorKind::Board } else { ErrorKind::Unreadable };
        Self::unreadable(cause).of_kind(kind)
    }
}
