//! The building of Rust crates, for modules and whole programs alike.

use std::path::{Path, PathBuf};

use toml::Table;

use crate::files;
use crate::verdict::Halt;
use crate::wording::beginning;
use crate::workbench::Workbench;
use slots::tool_named_by;

/// What Cargo says of a crate that is newer than itself.
const TOO_OLD: [&str; 3] = [
    "requires rustc",
    "this version of Cargo",
    "lock file version",
];

/// What it says of a registry that it cannot reach.
const NO_NETWORK: [&str; 6] = [
    "failed to download",
    "download of",
    "failed to update",
    "failed to fetch",
    "network",
    "offline",
];

/// The folder of the crate that a file belongs to, within the submission `root`.
pub(crate) fn crate_of<'a>(file: &'a Path, root: &Path) -> Option<&'a Path> {
    let mut folders = file
        .ancestors()
        .skip(1)
        .take_while(|folder| folder.starts_with(root));
    folders.find(|folder| folder.join("Cargo.toml").is_file())
}

pub(crate) fn manifest(folder: &Path) -> Result<Table, String> {
    let manifest = files::text(&folder.join("Cargo.toml")).parse();
    manifest.map_err(|cause| format!("Its Cargo.toml cannot be read: {cause}"))
}

/// Builds the crate in a folder, and returns the folder of its programs. `target` is a folder of the
/// submission's own, since a build could read or spoil whatever another has left there.
pub(crate) fn build(
    bench: &Workbench<'_>,
    folder: &Path,
    target: &Path,
    rustc_flags: &[String],
) -> Result<PathBuf, Halt> {
    let cargo = |arguments: &[&str], current: &Path| {
        let mut command = tool_named_by("CARGO", "cargo");
        command
            .args(arguments)
            .arg("--quiet")
            .arg("--manifest-path")
            .arg(folder.join("Cargo.toml"));
        command.current_dir(current).env("CARGO_TARGET_DIR", target);
        let flags = [&["-Awarnings".to_owned()], rustc_flags].concat();
        command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        command
            .env("CARGO_NET_RETRY", "0")
            .env("CARGO_TERM_COLOR", "never");
        command
    };
    let says = |messages: &str, any: &[&str]| any.iter().any(|words| messages.contains(words));

    // Fetching needs the network, and runs no code of the crate's. Cargo and rustup take settings from
    // the current folder, which could name a program, so that folder is not the student's.
    let fetch = |arguments| bench.try_own_tool(&cargo(arguments, bench.shared()));
    if let Err(messages) = fetch(&["fetch"])?
        && says(&messages, &NO_NETWORK)
        // All that it needs may be here already.
        && fetch(&["fetch", "--offline"])?.is_err()
    {
        return Err(Halt::Tools(format!(
            "its crates cannot be fetched.{}",
            beginning(&messages)
        )));
    }
    std::fs::create_dir_all(target)?;
    let built = bench.try_tool(&cargo(
        &["build", "--release", "--jobs=2", "--offline"],
        target,
    ))?;
    match built {
        Ok(_) => Ok(target.join("release")),
        Err(messages) if says(&messages, &TOO_OLD) => Err(Halt::Tools(format!(
            "it needs a newer Rust.{}",
            beginning(&messages)
        ))),
        Err(messages) => Err(format!("It does not build.{}", beginning(&messages)).into()),
    }
}
