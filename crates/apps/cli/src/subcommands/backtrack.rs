//! `tour backtrack`.

use std::io::Write;

use commands::{Backtrack, Error};

use crate::plumbing::status::conclude;
use crate::plumbing::terminal::TERMINAL;

/// Print the first tour that the textbook's depth-first search meets.
///
/// The squares are numbered from 0. With no tour, it prints "Solution does not exist" (status 1).
/// The moves made and taken back go to standard error. The search leaves out branches that cannot
/// succeed, so it finds the very same tour as the textbook's program, without the wait.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: Backtrack,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        let searched = self.request.run(TERMINAL, out)?;
        let written = searched.write(out).and_then(|()| out.flush());
        conclude(written, searched.verdict(TERMINAL))
    }
}
