//! The exit status of each way in which a command can end.

use std::io::{self, ErrorKind};

use commands::Error;

use super::interrupt;
use super::terminal::TERMINAL;

/// Tells the user, and returns the exit status.
pub(crate) fn report(error: Error) -> u8 {
    let status = match &error {
        // A search that a signal has stopped takes that for its time limit.
        Error::GaveUp(_) if interrupt::go_on().is_break() => return interrupt::STATUS,
        // The reader has had enough, as `head` does.
        Error::Output(cause) if cause.kind() == ErrorKind::BrokenPipe => return 0,
        Error::No(grounds) if grounds.is_empty() => return 1,
        Error::No(_) | Error::NoTour(_) => 1,
        Error::Refused(_) | Error::Output(_) => 2,
        Error::GaveUp(_) => 3,
        Error::Interrupted => interrupt::STATUS,
    };
    TERMINAL.note(&format!(
        "{}{error}",
        if status == 2 { "error: " } else { "" }
    ));
    status
}

/// How a command ends that has reached a verdict and written it. A reader who has left changes no
/// verdict.
pub(crate) fn conclude(written: io::Result<()>, verdict: Result<(), Error>) -> Result<(), Error> {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => verdict,
    }
}
