//! Why a file cannot be read.

/// A refusal that names its cause, and the line and column where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", place.as_deref().unwrap_or(""))]
pub struct Error {
    /// What would settle it.
    pub kind: ErrorKind,
    place: Option<String>,
    cause: String,
}

/// A file's boards or walks, in its order. There is at least one. Each is read or refused alone.
pub type Contents<T> = Result<Vec<Result<T, Error>>, Error>;

/// The kinds of refusal, by what would settle them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// Only another file would: this one is damaged, past a limit, or no text.
    Unreadable,
    /// Naming the marks that are holes.
    Holes,
    /// Naming the board, or another board.
    Board,
    /// Reading it as a graph, which it is.
    Graph,
    /// Naming the piece, the board or the notation, because no walk was found.
    NoWalk,
}

impl Error {
    pub(crate) fn unreadable(cause: impl ToString) -> Self {
        Self {
            kind: ErrorKind::Unreadable,
            place: None,
            cause: cause.to_string(),
        }
    }

    pub(crate) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// Places a refusal that has no line and column yet.
    pub(crate) fn at(self, (line, column): (usize, usize)) -> Self {
        Self {
            place: self
                .place
                .or(Some(format!("line {line}, column {column}: "))),
            ..self
        }
    }
}

impl From<geometry::Error> for Error {
    fn from(cause: geometry::Error) -> Self {
        use geometry::Error::{OffTheBoard, OtherSize};
        let is_about_board = matches!(cause, OffTheBoard { .. } | OtherSize { .. });
        let kind = if is_about_board {
            ErrorKind::Board
        } else {
            ErrorKind::Unreadable
        };
        Self::unreadable(cause).of_kind(kind)
    }
}
