//! `tour backtrack`.

use std::io::Write;

use commands::{Backtrack, Error};

use crate::plumbing::status::conclude;
use crate::plumbing::terminal::TERMINAL;

/// Run the textbook's depth-first search.
///
/// It prints the first tour that the search finds, with the squares numbered from 0. If there is no
/// tour, it prints "Solution does not exist" (status 1). The numbers of moves made and taken back
/// go to standard error. The search skips branches that cannot succeed, so it finds the very same
/// tour as the textbook's program, without the wait.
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
