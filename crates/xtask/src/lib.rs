//! What the Makefile's two helpers share: the choice of modules, and building with them.
//!
//! `swap.rs` is the one that a swapped build waits for, so it needs few libraries. `main.rs` does
//! the rest. Both run in the top folder, and take the Makefile's variables from the environment,
//! which keeps paths with spaces whole.

pub mod choice;
pub mod swapped;
pub mod wrapper;

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

/// The course's C++ contract.
pub const HEADERS: &str = "crates/grading/probe/cxx/include";

/// Tells the user of a failure.
pub fn report(error: anyhow::Error) -> ExitCode {
    eprintln!("error: {error:#}");
    ExitCode::from(2)
}

/// Writes a file, and makes its folder. One that stays the same is left alone, and so not rebuilt.
pub fn write(path: &Path, text: &str) -> Result<()> {
    if !fs::read_to_string(path).is_ok_and(|old| old == text) {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// A variable of the Makefile, if it is set.
pub fn variable(name: &str) -> Result<Option<String>> {
    match env::var(name) {
        Err(env::VarError::NotUnicode(_)) => bail!("{name} is not valid Unicode"),
        value => Ok(value.ok().filter(|value| !value.is_empty())),
    }
}

pub fn cargo(subcommand: &str, folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .args([subcommand, "--manifest-path"])
        .arg(folder.join("Cargo.toml"));
    cargo
}

/// What a command prints. Its messages go to the user.
pub fn output_of(command: &mut Command) -> Result<String> {
    let ended = command.stderr(Stdio::inherit()).output()?;
    ensure!(
        ended.status.success(),
        "{} failed",
        command.get_program().display()
    );
    Ok(String::from_utf8(ended.stdout)?)
}

/// The absolute path of a folder, as a TOML string. Cargo cannot
/// take the `\\?\` paths that the standard library makes on Windows.
pub fn quoted_path(folder: &Path) -> Result<String> {
    let path =
        dunce::canonicalize(folder).with_context(|| format!("cannot find {}", folder.display()))?;
    Ok(toml::Value::from(path.to_str().context("a path is not valid Unicode")?).to_string())
}
