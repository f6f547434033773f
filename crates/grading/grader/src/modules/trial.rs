//! One module's runs under its probe.

use std::fs;
use std::path::Path;
use std::process::Command;

use geometry::{Size, Walk};
use tempfile::TempDir;

use super::ending;
use super::observation::Observation;
use crate::Slot;
use crate::child::{End, Limits, Ran};
use crate::cxx;
use crate::intake::Work;
use crate::modules::Language;
use crate::verdict::Halt;
use crate::workbench::Workbench;

pub(crate) struct Trial<'a> {
    bench: &'a Workbench<'a>,
    pub slot: Slot,
    pub language: Language,
    pub probe: &'a Path,
    folder: TempDir,
    /// The arguments of the latest run, its limits, and how it ended.
    latest: Option<(Vec<String>, Limits, End)>,
    pub remarks: Vec<String>,
}

/// The rounds of an algorithm's first run, which must be quick and whose output is watched.
pub(crate) const FIRST_ROUNDS: usize = 2;

impl<'a> Trial<'a> {
    pub(crate) fn new(
        bench: &'a Workbench<'a>,
        slot: Slot,
        language: Language,
        probe: &'a Path,
        work: &Work,
    ) -> Result<Self, Halt> {
        let folder = tempfile::tempdir_in(work.scratch())?;
        let tour = solver::Request::new(Size::CHESS).closed(true).solve();
        let tour = tour.expect("the chessboard has a closed tour");
        let route: Vec<u8> = tour
            .squares()
            .map(|square| Size::CHESS.index(square) as u8)
            .collect();
        fs::write(folder.path().join("route"), route)?;
        Ok(Self {
            bench,
            slot,
            language,
            probe,
            folder,
            latest: None,
            remarks: Vec::new(),
        })
    }

    /// Runs the probe of an algorithm for so many rounds of 64 tours, or another probe with 0. To
    /// watch a C++ module mark its board makes it several times slower.
    pub(crate) fn observe(
        &mut self,
        task: &str,
        rounds: usize,
        is_watched: bool,
    ) -> Result<Observation, Halt> {
        let (seconds, file_mib, keeps_output) = match rounds {
            1..=FIRST_ROUNDS => (2, 16, true),
            _ => (8, 64, rounds == 0),
        };
        let limits = Limits {
            keeps_output,
            ..Limits::of_student(seconds, file_mib)
        };
        self.run(
            &[
                task,
                &rounds.to_string(),
                if is_watched { "watched" } else { "" },
            ],
            limits,
        )
    }

    pub(crate) fn run(&mut self, arguments: &[&str], limits: Limits) -> Result<Observation, Halt> {
        let arguments: Vec<_> = arguments.iter().map(|&word| word.to_owned()).collect();
        let ran = self.start(Command::new(self.probe), &arguments, limits)?;
        self.latest = Some((arguments, limits, ran.end));
        // A module may have tidied these away.
        let read = |name| fs::read(self.folder.path().join(name)).unwrap_or_default();
        let entry = |line: &str| {
            let (key, value) = line.split_once(' ').unwrap_or((line, ""));
            (key.to_owned(), value.replace('\u{1f}', "\n"))
        };
        let notes = String::from_utf8_lossy(&read("notes"))
            .lines()
            .rev()
            .map(entry)
            .collect();
        Ok(Observation {
            ran,
            notes,
            tours: read("tours"),
        })
    }

    fn start(&self, mut probe: Command, arguments: &[String], limits: Limits) -> Result<Ran, Halt> {
        for name in ["notes", "tours"] {
            fs::write(self.folder.path().join(name), "")?;
        }
        // A timer is compared with the real clock.
        if self.slot != Slot::Timing {
            self.bench.make_repeatable(&mut probe);
        }
        probe.args(arguments).current_dir(self.folder.path());
        // A driver that asks for a number is given its argument again.
        self.bench
            .run(&probe, &format!("{}\n", arguments[0]), limits)
    }

    pub(crate) fn has_crashed(&self) -> bool {
        matches!(self.latest, Some((.., End::Crashed(_))))
    }

    /// Repeats the latest run with a probe that has the sanitizers.
    pub(crate) fn repeat_with(&self, sanitized: &Path) -> Result<Ran, Halt> {
        let (arguments, limits, _) = self.latest.as_ref().ok_or(Halt::Missing)?;
        let mut probe = Command::new(sanitized);
        cxx::sanitize(&mut probe);
        self.start(probe, arguments, *limits)
    }

    /// The text of the files that the module has written.
    pub(crate) fn written(&self) -> impl Iterator<Item = String> {
        let files = crate::files::within(self.folder.path()).into_iter();
        let is_ours = |file: &Path| {
            ["notes", "tours", "route"]
                .iter()
                .any(|ours| file.ends_with(ours))
        };
        files
            .filter(move |file| !is_ours(file))
            .map(|file| crate::files::text(&file))
    }

    /// Takes over what the probe itself found, once it is sure that the run ended well.
    pub(crate) fn accept(&mut self, seen: &Observation) -> Result<(), Halt> {
        ending::check(seen)?;
        if let Some(remark) = seen.note("remark") {
            self.remark(remark);
        }
        seen.note("fault")
            .map_or(Ok(()), |fault| Err(fault.to_owned().into()))
    }

    pub(crate) fn remark(&mut self, remark: impl Into<String>) {
        let remark = remark.into();
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }
}
