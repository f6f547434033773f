//! Confinement on macOS, by `sandbox-exec`.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Folders;

/// All that is not allowed here is denied, the network included.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup
    (global-name "com.apple.system.opendirectoryd.libinfo")
    (global-name "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
(allow file-write* (subpath (param "WRITABLE")))
"#;

pub(super) struct Sandbox;

impl Sandbox {
    pub(super) fn new(_: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    /// Paths are passed as parameters, so that none has to be quoted.
    pub(super) fn shell(
        &self,
        readable: &[PathBuf],
        folders: Folders<'_>,
        _: &Path,
    ) -> io::Result<Command> {
        let mut command = Command::new("/usr/bin/sandbox-exec");
        let mut define = |name: &str, path: &Path| {
            let mut definition = OsString::from(format!("{name}="));
            definition.push(path);
            command.arg("-D").arg(definition);
        };
        let mut profile = PROFILE.to_owned();
        define("WRITABLE", folders.writable);
        for (index, path) in readable
            .iter()
            .map(PathBuf::as_path)
            .chain([folders.own])
            .enumerate()
        {
            define(&format!("READABLE_{index}"), path);
            let place = format!("(subpath (param \"READABLE_{index}\"))");
            profile += &format!("(allow file-read* file-map-executable {place})\n");
        }
        command.args(["-p", &profile, "/bin/sh"]);
        Ok(command)
    }
}
