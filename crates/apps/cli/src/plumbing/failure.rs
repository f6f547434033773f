//! The ways in which a command can fail, and the exit status of each.

use std::fmt::Display;
use std::io::{self, Write};

/// Why a command did not end with status 0.
#[derive(Debug)]
pub(crate) enum Failure {
    /// A proved no, with its reason.
    No(String),
    /// A proved no that the result itself explains.
    NoAsShown,
    /// Bad usage, unreadable input, or a size past a limit.
    Refused(String),
    /// The answer is unknown.
    GaveUp(String),
    /// Ctrl-C.
    Interrupted,
    /// The result could not be written.
    Output(io::Error),
}

impl Failure {
    /// A refusal that names what caused it: an option, or a file.
    pub(crate) fn about(subject: impl Display, cause: impl Display) -> Self {
        Self::Refused(format!("{subject}: {cause}"))
    }

    pub(crate) fn no_tour(reason: impl Display) -> Self {
        Self::No(format!("No tour. {reason}"))
    }

    /// Tells the user, and returns the exit status.
    pub(crate) fn report(self) -> u8 {
        let (status, message) = match self {
            // The reader has had enough, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Output(error) => (2, format!("error: cannot write the result: {error}")),
            Self::NoAsShown => return 1,
            Self::No(reason) => (1, reason),
            Self::Refused(cause) => (2, format!("error: {cause}")),
            Self::GaveUp(how_far) => (3, format!("Gave up: {how_far}")),
            Self::Interrupted => (super::interrupt::STATUS, "Interrupted.".to_owned()),
        };
        note(message);
        status
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// How a command ends that has reached a verdict and written it. A reader who has left changes no
/// verdict.
pub(crate) fn conclude(
    written: io::Result<()>,
    verdict: Result<(), Failure>,
) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => verdict,
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
