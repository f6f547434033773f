//! Why a file cannot be read.

/// A refusal that names its cause, and the line and column where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

impl Error {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    /// A refusal of what stands at this byte of the text.
    pub(crate) fn at(text: &str, offset: usize, cause: impl std::fmt::Display) -> Self {
        let (line, column) = position(text, offset);
        Self(format!("line {line}, column {column}: {cause}"))
    }
}

impl From<geometry::Error> for Error {
    fn from(cause: geometry::Error) -> Self {
        Self::new(cause)
    }
}

/// The line and column of a byte, from 1.
pub(crate) fn position(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..offset];
    let ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    (ends + 1, before.chars().rev().take_while(|mark| !['\n', '\r'].contains(mark)).count() + 1)
}
