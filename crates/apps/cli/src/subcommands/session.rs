//! `tour session`.

mod console;

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use commands::Error;

use console::Console;

/// Enter start squares, edit the list, and solve each.
///
/// Start squares on the 8x8 board are read one a line, until an empty line or "done". The list is
/// then shown, numbered from 1, and takes the commands "add SQUARE", "delete N", "modify N SQUARE",
/// "list", "solve" and "quit". A command typed without its arguments asks for them. The end of the
/// input counts as "solve".
///
/// Each tour follows Warnsdorff's rule for 32 moves, then the clockwise order, with backtracking.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Everything shown and typed is appended to this file.
    #[arg(long, value_name = "FILE", default_value = "session.out")]
    transcript: PathBuf,

    /// Also enter branches that cannot succeed. The tours are the same.
    #[arg(long)]
    no_prune: bool,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        commands::session::run(&mut Console::open(self.transcript, out)?, !self.no_prune)
    }
}
