//! One thread's scratch folder, with the contracts and probes, and the running of compilers there.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::judge::{End, Error, Limits, MustStop};
use flate2::read::GzDecoder;
use tempfile::TempDir;

const KIT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/kit.tar.gz"));

/// More of a compiler's messages would bury the first, which is the one that matters.
const MOST_LINES: usize = 24;

/// What was built, or the student's fault that prevents it.
pub(crate) type Built<T> = Result<T, String>;

pub(crate) struct Workbench<'a> {
    _scratch: TempDir,
    folder: PathBuf,
    pub stop: MustStop<'a>,
}

impl<'a> Workbench<'a> {
    pub(crate) fn new(stop: MustStop<'a>) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("tour-grade-").tempdir()?;
        let folder = fs::canonicalize(scratch.path())?;
        tar::Archive::new(GzDecoder::new(KIT)).unpack(&folder)?;
        Ok(Self { _scratch: scratch, folder, stop })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Runs a compiler or a linker. A failure gives the beginning of its messages.
    pub(crate) fn build(&self, command: &[&OsStr], folder: &Path) -> Result<Built<()>, Error> {
        let limits = Limits { seconds: 30, memory_mib: 4096, file_mib: 256, keeps_output: true };
        let ran = crate::judge::run(command, "", folder, limits, self.stop)?;
        Ok(match ran.end {
            End::Exited(0) => Ok(()),
            // The shell's status for a program that it cannot find.
            End::Exited(127) => {
                let cause = format!(
                    "{} is needed to build a submission, but is not installed",
                    command[0].display()
                );
                return Err(io::Error::other(cause).into());
            }
            End::Exited(_) => {
                let lines =
                    ran.output.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
                Err(lines.map(|line| format!("{line:.200}\n")).collect())
            }
            _ => Err("The compiler reached its limit on time, memory or output.".to_owned()),
        })
    }

    pub(crate) fn without_scratch_paths(&self, text: &str, submission: &Path) -> String {
        let folders = submission.ancestors().take(3).map(|folder| format!("{}/", folder.display()));
        folders.fold(text.to_owned(), |text, folder| text.replace(&folder, ""))
    }
}
