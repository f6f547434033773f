//! The Makefile's helper. It runs in the top folder and takes the Makefile's variables from the
//! environment, which keeps paths with spaces whole.

mod notices;
mod starter;
mod wrapper;

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail, ensure};

fn main() -> ExitCode {
    let done = match env::args().nth(1).as_deref() {
        Some("tour") => wrapper::build("tour"),
        Some("conform") => wrapper::build("internal/conform"),
        Some("new-brute") => starter::write("brute", include_str!("../starters/brute.rs")),
        Some("new-heuristic") => {
            starter::write("heuristic", include_str!("../starters/heuristic.rs"))
        }
        Some("notices") => notices::write(),
        _ => Err(anyhow::anyhow!("expected tour, conform, new-brute, new-heuristic or notices")),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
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
    cargo.args([subcommand, "--quiet", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    cargo
}

/// What a command prints. Its messages go to the user.
fn output_of(command: &mut Command) -> Result<String> {
    let ended = command.stderr(Stdio::inherit()).output()?;
    ensure!(ended.status.success(), "{} failed", command.get_program().display());
    Ok(String::from_utf8(ended.stdout)?)
}

/// The absolute path of a folder, as a TOML string. JSON's escapes are TOML's too. Cargo cannot
/// take the `\\?\` paths that the standard library makes on Windows.
fn quoted_path(folder: &Path) -> Result<String> {
    let path =
        dunce::canonicalize(folder).with_context(|| format!("cannot find {}", folder.display()))?;
    Ok(serde_json::to_string(&path)?)
}
