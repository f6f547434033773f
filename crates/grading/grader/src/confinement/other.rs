//! Systems on which the grader knows no way to confine a process.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Folders;

pub(super) enum Sandbox {}

impl Sandbox {
    pub(super) fn new(_: &Path) -> io::Result<Self> {
        Err(io::Error::other("that takes Linux or macOS"))
    }

    pub(super) fn shell(
        &self,
        _: &[PathBuf],
        folders: Folders<'_>,
        _: &Path,
    ) -> io::Result<Command> {
        let _ = folders.own;
        match *self {}
    }
}
