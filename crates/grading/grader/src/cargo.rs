//! The building of Rust crates, for modules and whole programs alike.

use std::path::{Path, PathBuf};

use toml::Table;

use crate::files;
use crate::verdict::Halt;
use crate::wording::beginning;
use crate::workbench::Workbench;
use slots::tool_named_by;

/// What Cargo says of a crate that is newer than itself.
const TOO_OLD: [&str; 3] = ["requires rustc", "this version of Cargo", "lock file version"];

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
    let mut folders = file.ancestors().skip(1).take_while(|folder| folder.starts_with(root));
    folders.find(|folder| folder.join("Cargo.toml").is_file())
}

pub(crate) fn manifest(folder: &Path) -> Result<Table, String> {
    let manifest = files::text(&folder.join("Cargo.toml")).parse();
    manifest.map_err(|cause| format!("Its Cargo.toml cannot be read: {cause}"))
}

/// Builds the crate in a folder, and returns the folder of its programs.
pub(crate) fn build(bench: &Workbench<'_>, folder: &Path) -> Result<PathBuf, Halt> {
    // Each thread keeps one target folder, so what submissions share is compiled once.
    let thread = rayon::current_thread_index().unwrap_or_default();
    let target = bench.folder().join(format!("target-{thread}"));
    let cargo = |arguments: &[&str]| {
        let mut command = tool_named_by("CARGO", "cargo");
        command.args(arguments).current_dir(folder).env("CARGO_TARGET_DIR", &target);
        command.env("CARGO_ENCODED_RUSTFLAGS", "-Awarnings").env("CARGO_NET_RETRY", "0");
        bench.try_tool(command.env("CARGO_TERM_COLOR", "never"))
    };
    let says = |messages: &str, any: &[&str]| any.iter().any(|words| messages.contains(words));
    let built = match cargo(&["fetch", "--quiet"])? {
        Err(messages) if says(&messages, &NO_NETWORK) => {
            // All that it needs may be here already.
            if cargo(&["fetch", "--quiet", "--offline"])?.is_err() {
                let cause = format!("its crates cannot be fetched.{}", beginning(&messages));
                return Err(Halt::Tools(cause));
            }
            cargo(&["build", "--quiet", "--release", "--jobs=2", "--offline"])?
        }
        _ => cargo(&["build", "--quiet", "--release", "--jobs=2"])?,
    };
    match built {
        Ok(_) => Ok(target.join("release")),
        Err(messages) if says(&messages, &TOO_OLD) => {
            Err(Halt::Tools(format!("it needs a newer Rust.{}", beginning(&messages))))
        }
        Err(messages) => Err(format!("It does not build.{}", beginning(&messages)).into()),
    }
}
