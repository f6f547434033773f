//! The ways in which a command can fail.

use std::fmt::{self, Display};
use std::io;

use geometry::Naming;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// It is proved that there is no tour.
    NoTour(solver::Reason),
    /// Any other proved no, with its grounds.
    No(String),
    /// Bad usage, unreadable input, or a size past a limit.
    Refused(String),
    /// The answer is unknown.
    GaveUp(String),
    Interrupted,
    Output(io::Error),
}

impl Error {
    /// A proved no that the result itself explains.
    pub const NO_AS_SHOWN: Self = Self::No(String::new());

    pub fn cannot_write(path: &std::path::Path, cause: io::Error) -> Self {
        Self::about(format_args!("cannot write {}", path.display()), cause)
    }
    /// A refusal that names what caused it, such as a file.
    pub fn about(subject: impl Display, cause: impl Display) -> Self {
        Self::Refused(format!("{subject}: {cause}"))
    }

    /// What the user is told.
    pub fn text(&self, naming: Naming) -> String {
        match self {
            Self::NoTour(reason) => format!("No tour. {}", reason.text(naming)),
            Self::No(text) | Self::Refused(text) => text.clone(),
            Self::GaveUp(how_far) => format!("Gave up: {how_far}"),
            Self::Interrupted => "Interrupted.".to_owned(),
            Self::Output(cause) => format!("cannot write the result: {cause}"),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Naming::Full))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<experiment::Error> for Error {
    fn from(error: experiment::Error) -> Self {
        Self::Refused(error.to_string())
    }
}
