//! `-o`: where a result goes.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use commands::{Error, Format};

use crate::plumbing::target_file::TargetFile;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Output {
    /// Write to this file. It is replaced only when the result is complete.
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    /// `None` for standard output.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|path| path.as_os_str() != "-")
    }

    /// Does the work, which writes in this format. A bad target is refused before it begins.
    pub(crate) fn fill(
        &self,
        format: Format,
        standard_output: &mut dyn Write,
        work: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match self.file() {
            Some(path) => TargetFile::open(path)?.fill(work),
            None if format.is_binary() && io::stdout().is_terminal() => Err(Error::about(
                "--output",
                "a terminal cannot show a PNG or a PDF; add -o FILE",
            )),
            None => work(standard_output),
        }
    }
}
