//! `tour replay`.

use std::io::Write;

use commands::{Error, Replay};
use tour_api::Modules;

use crate::plumbing::terminal::TERMINAL;

/// Print one tour of an experiment on its board.
///
/// Squares are numbered from 1, and a dot marks those where the knight never came.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    request: Replay,
}

impl Options {
    pub(crate) fn run(self, modules: &Modules, out: &mut dyn Write) -> Result<(), Error> {
        self.request.run(modules, TERMINAL, out)
    }
}
