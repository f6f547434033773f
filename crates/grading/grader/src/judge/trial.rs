//! One module's runs under its probe.

use std::ffi::OsStr;
use std::path::Path;
use std::{fs, io};

use geometry::{Size, Walk};
use tempfile::TempDir;

use super::child::{self, End, Limits};
use super::observation::Observation;
use super::verdict::Halt;
use super::{Error, Language, Module, MustStop, ending};

pub(crate) struct Trial<'a> {
    module: &'a Module<'a>,
    folder: TempDir,
    stop: MustStop<'a>,
    pub remarks: Vec<String>,
}

/// The rounds of an algorithm's first run, which must be quick and whose output is watched.
pub(crate) const FIRST_ROUNDS: usize = 2;

impl<'a> Trial<'a> {
    pub(crate) fn new(module: &'a Module<'a>, stop: MustStop<'a>) -> Result<Self, Error> {
        let folder = tempfile::tempdir()?;
        let tour = solver::Request::new(Size::CHESS).closed(true).solve();
        let tour = tour.expect("the chessboard has a closed tour");
        let route: Vec<u8> = tour.squares().map(|square| Size::CHESS.index(square) as u8).collect();
        fs::write(folder.path().join("route"), route)?;
        Ok(Self { module, folder, stop, remarks: Vec::new() })
    }

    pub(crate) fn language(&self) -> Language {
        self.module.language
    }

    pub(crate) fn probe(&self) -> &Path {
        self.module.probe
    }

    /// Runs the probe of an algorithm for so many rounds of 64 tours, or another probe with 0.
    pub(crate) fn observe(&self, task: &str, rounds: usize) -> Result<Observation, Halt> {
        let (seconds, file_mib, keeps_output) = match rounds {
            1..=FIRST_ROUNDS => (2, 16, true),
            _ => (8, 64, rounds == 0),
        };
        let limits = Limits { seconds, memory_mib: 1024, file_mib, keeps_output };
        self.run(&[task, &rounds.to_string()], limits)
    }

    pub(crate) fn run(&self, arguments: &[&str], limits: Limits) -> Result<Observation, Halt> {
        let file = |name| self.folder.path().join(name);
        fs::write(file("notes"), "")?;
        fs::write(file("tours"), "")?;
        let mut command = vec![self.module.probe.as_os_str()];
        command.extend(arguments.iter().map(OsStr::new));
        let input = format!("{}\n", arguments[0]);
        let ran = child::run(&command, &input, self.folder.path(), limits, self.stop)?;
        // A module may have tidied these away.
        let read = |name| fs::read(file(name)).unwrap_or_default();
        let entry = |line: &str| {
            let (key, value) = line.split_once(' ').unwrap_or((line, ""));
            (key.to_owned(), value.replace('\u{1f}', "\n"))
        };
        let notes = String::from_utf8_lossy(&read("notes")).lines().rev().map(entry).collect();
        // The shell's status for a program that it may not start, as on a `noexec` file system.
        if ran.end == End::Exited(126) && ran.output.starts_with("sh: ") {
            let cause = "programs may not run from the scratch folder; set TMPDIR to another";
            return Err(io::Error::other(cause).into());
        }
        Ok(Observation { ran, limits, notes, tours: read("tours") })
    }

    /// Takes over what the probe itself found, once it is sure that the run ended well.
    pub(crate) fn accept(&mut self, seen: &Observation) -> Result<(), Halt> {
        ending::check(seen)?;
        if let Some(remark) = seen.note("remark") {
            self.remark(remark);
        }
        seen.note("fault").map_or(Ok(()), |fault| Err(fault.to_owned().into()))
    }

    pub(crate) fn remark(&mut self, remark: impl Into<String>) {
        let remark = remark.into();
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }
}
