//! The Makefile's helper. It runs in the top folder and takes the Makefile's variables from the
//! environment, which keeps paths with spaces whole.

mod choice;
mod conform;
mod guide;
mod handout;
mod notices;
mod starter;
mod supplied;
mod swapped;
mod wrapper;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use grader::Slot;

/// The course's C++ contract.
const HEADERS: &str = "crates/grading/probe/cxx/include";

fn main() -> ExitCode {
    run(&env::args().nth(1).unwrap_or_default()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(target: &str) -> Result<ExitCode> {
    let new_slot = Slot::ALL.into_iter().find(|slot| target == format!("new-{slot}"));
    match (target, new_slot) {
        ("conform", _) => return conform::check(),
        ("tour", _) => swapped::build()?,
        ("handout", _) => handout::write()?,
        ("notices", _) => notices::write()?,
        (_, Some(slot)) => starter::write(slot)?,
        _ => bail!("there is no task `{target}`"),
    }
    Ok(ExitCode::SUCCESS)
}

/// DIR, which must be empty or new. `example` shows how to set it.
fn unused_folder(example: &str) -> Result<PathBuf> {
    let dir = variable("DIR")?.with_context(|| format!("say where, as in: make {example}"))?;
    let is_unused = fs::read_dir(&dir).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_unused, "{dir} is not empty, and nothing in it was touched; choose another DIR");
    fs::create_dir_all(&dir).with_context(|| format!("cannot create {dir}"))?;
    Ok(dir.into())
}

/// Writes a file, and makes its folder. One that stays the same is left alone, and so not rebuilt.
fn write(path: &Path, text: &str) -> Result<()> {
    if !fs::read_to_string(path).is_ok_and(|old| old == text) {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// A variable of the Makefile, if it is set.
fn variable(name: &str) -> Result<Option<String>> {
    match env::var(name) {
        Err(env::VarError::NotUnicode(_)) => bail!("{name} is not valid Unicode"),
        value => Ok(value.ok().filter(|value| !value.is_empty())),
    }
}

fn cargo(subcommand: &str, folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--manifest-path"]).arg(folder.join("Cargo.toml"));
    cargo
}

/// What Cargo knows of the crate or workspace in a folder.
fn metadata(folder: &Path) -> Result<cargo_metadata::Metadata> {
    Ok(cargo_metadata::MetadataCommand::new().manifest_path(folder.join("Cargo.toml")).exec()?)
}

/// What a command prints. Its messages go to the user.
fn output_of(command: &mut Command) -> Result<String> {
    let ended = command.stderr(Stdio::inherit()).output()?;
    ensure!(ended.status.success(), "{} failed", command.get_program().display());
    Ok(String::from_utf8(ended.stdout)?)
}

/// The absolute path of a folder, as a TOML string. Cargo cannot
/// take the `\\?\` paths that the standard library makes on Windows.
fn quoted_path(folder: &Path) -> Result<String> {
    let path =
        dunce::canonicalize(folder).with_context(|| format!("cannot find {}", folder.display()))?;
    Ok(toml::Value::from(path.to_str().context("a path is not valid Unicode")?).to_string())
}
