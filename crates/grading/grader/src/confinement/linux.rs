//! Confinement on Linux, in three layers, none of which needs root.
//!
//! | Layer | Guards | Since Linux |
//! |---|---|---|
//! | Landlock | The contents of files; from 6.12 also signals. | 5.13 |
//! | A seccomp filter | Sockets, and what an older Landlock lacks. | 3.5 |
//! | Read-only mounts | The permissions and times of files, which Landlock leaves open. | 5.12 |
//!
//! The last needs a user namespace, and is left out where those are not allowed.

#![allow(unsafe_code, reason = "a child is confined between fork and exec")]

#[path = "linux/filter.rs"]
mod filter;
#[path = "linux/mounts.rs"]
mod mounts;

use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use self::filter::Filter;
use self::mounts::ReadOnlyMounts;
use super::Folders;

/// The newest version of Landlock whose rights are used here.
const NEWEST: ABI = ABI::V6;

const DEVICES: [&str; 5] = [
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
];

pub(super) struct Sandbox {
    /// Whether Landlock keeps signals within a sandbox. If not, the filter must.
    scopes_signals: bool,
    filter: Filter,
    has_namespaces: bool,
}

impl Sandbox {
    /// `scratch` is any folder of the grader's.
    pub(super) fn new(scratch: &Path) -> io::Result<Self> {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        if strict().handle_access(AccessFs::from_all(ABI::V1)).is_err() {
            return Err(io::Error::other(
                "it lacks Landlock, which Linux has from 5.13 on",
            ));
        }
        Self::with(
            strict().scope(Scope::Signal).is_ok(),
            mounts::are_allowed(scratch),
        )
    }

    fn with(scopes_signals: bool, has_namespaces: bool) -> io::Result<Self> {
        let filter = Filter::new(!scopes_signals).map_err(io::Error::other)?;
        Ok(Self {
            scopes_signals,
            filter,
            has_namespaces,
        })
    }

    pub(super) fn shell(
        &self,
        readable: &[PathBuf],
        folders: Folders<'_>,
        current: &Path,
    ) -> io::Result<Command> {
        let mounts = self
            .has_namespaces
            .then(|| ReadOnlyMounts::new(folders.writable, current));
        let mounts = mounts.transpose()?;
        let mut ruleset = Some(self.ruleset(readable, folders).map_err(io::Error::other)?);
        let mut filter = self.filter.clone();
        let confine = move || {
            if let Some(mounts) = &mounts {
                mounts.enter()?;
            }
            // Root keeps its files, but loses its powers.
            let none = CapabilitySet::empty();
            set_capabilities(
                None,
                CapabilitySets {
                    effective: none,
                    permitted: none,
                    inheritable: none,
                },
            )?;
            let ruleset = ruleset.take().ok_or(io::ErrorKind::InvalidInput)?;
            ruleset
                .restrict_self()
                .map_err(|_| io::Error::last_os_error())?;
            filter.apply()
        };
        let mut shell = Command::new("sh");
        // SAFETY: `confine` only makes system calls, with data that is prepared above. It takes no
        // lock and allocates nothing.
        unsafe { shell.pre_exec(confine) };
        Ok(shell)
    }

    /// An older kernel gets as many of the rules as it knows.
    fn ruleset(
        &self,
        readable: &[PathBuf],
        folders: Folders<'_>,
    ) -> Result<RulesetCreated, RulesetError> {
        let read = AccessFs::from_read(NEWEST);
        let all = AccessFs::from_all(NEWEST);
        let write = all & !(AccessFs::MakeChar | AccessFs::MakeBlock);
        let mut ruleset = Ruleset::default().handle_access(all)?;
        if self.scopes_signals {
            ruleset = ruleset.scope(Scope::Signal)?;
        }
        ruleset
            .create()?
            .add_rules(path_beneath_rules(readable, read))?
            .add_rules(path_beneath_rules(
                DEVICES,
                AccessFs::ReadFile | AccessFs::WriteFile,
            ))?
            .add_rules(path_beneath_rules([folders.own], read))?
            .add_rules(path_beneath_rules([folders.writable], write))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::confinement::{Confinement, readable, trial};

    #[test]
    fn the_filter_stands_in_for_what_an_older_kernel_lacks() {
        let scratch = tempfile::tempdir().unwrap();
        let system = Sandbox::with(false, false).unwrap();
        let confinement = Confinement {
            readable: readable::system_and_toolchains(&[]),
            system,
        };
        trial::check(&confinement, scratch.path()).unwrap();

        let folders = Folders {
            own: scratch.path(),
            writable: scratch.path(),
        };
        let mut shell = confinement.shell(folders, scratch.path()).unwrap();
        assert!(shell.args(["-c", "kill -0 $$"]).status().unwrap().success());
    }

    #[test]
    fn the_trial_notices_a_gap() {
        let scratch = tempfile::tempdir().unwrap();
        let system = Sandbox {
            scopes_signals: false,
            ..Sandbox::with(true, false).unwrap()
        };
        let confinement = Confinement {
            readable: vec!["/".into()],
            system,
        };
        let refusal = trial::check(&confinement, scratch.path())
            .unwrap_err()
            .to_string();
        assert!(
            refusal.ends_with("read another's file and signal another process"),
            "{refusal}"
        );
    }
}
