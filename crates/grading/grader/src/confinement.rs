//! Keeps students' code away from everything that is not its own.
//!
//! A confined process may write one folder. It may read its submission, the system and the
//! toolchains. It has no network, and cannot signal a process that it has not started.
//!
//! `readable` decides what may be read, `system` has the operating system enforce it, and `trial`
//! makes sure that it does.

mod environment;
mod readable;
#[cfg_attr(target_os = "linux", path = "confinement/linux.rs")]
#[cfg_attr(target_os = "macos", path = "confinement/macos.rs")]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "macos")),
    path = "confinement/other.rs"
)]
mod system;
mod trial;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) use readable::named_in;

/// Whether students' code is confined.
#[derive(Clone, Copy, PartialEq)]
pub enum Policy {
    /// If this system cannot do it, nothing is graded.
    Required,
    /// For a place that holds only one student's work, such as their own computer.
    WherePossible,
    /// The code runs with the user's rights.
    Unconfined,
}

/// The folders of one process.
#[derive(Clone, Copy)]
pub(crate) struct Folders<'a> {
    /// The scratch folder of its submission, which it may read.
    pub own: &'a Path,
    /// The part of that which it may write.
    pub writable: &'a Path,
}

/// A way of confining that has been seen to work on this machine.
pub(crate) struct Confinement {
    /// What every process may read.
    readable: Vec<PathBuf>,
    system: system::Sandbox,
}

impl Confinement {
    /// `shared` are the grader's own files that a submission needs, and `private` those that must
    /// stay out of reach wherever they lie. The trial is made in `scratch`. The error says why this
    /// machine cannot confine a process.
    pub(crate) fn new(
        shared: Vec<PathBuf>,
        private: &[PathBuf],
        scratch: &Path,
    ) -> io::Result<Self> {
        let mut readable = readable::system_and_toolchains(private);
        readable.extend(shared);
        let confinement = Self {
            readable,
            system: system::Sandbox::new(scratch)?,
        };
        trial::check(&confinement, scratch)?;
        Ok(confinement)
    }

    /// A command that runs `sh` confined, in the folder `current`. It has none of the user's
    /// variables but those that toolchains need.
    pub(crate) fn shell(&self, folders: Folders<'_>, current: &Path) -> io::Result<Command> {
        let mut shell = self.system.shell(&self.readable, folders, current)?;
        shell
            .env_clear()
            .envs(environment::for_toolchains())
            .env("HOME", folders.writable);
        Ok(shell)
    }
}
