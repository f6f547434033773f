//! The Makefile's helper. It runs in the top folder and takes the Makefile's variables from the
//! environment, which keeps paths with spaces whole.

mod starter;
mod wrapper;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

fn main() -> ExitCode {
    let done = match env::args().nth(1).as_deref() {
        Some("tour") => wrapper::build("tour"),
        Some("conform") => wrapper::build("internal/conform"),
        Some("new-brute") => starter::write("brute", include_str!("../starters/brute.rs")),
        Some("new-heuristic") => {
            starter::write("heuristic", include_str!("../starters/heuristic.rs"))
        }
        _ => Err(anyhow::anyhow!("expected tour, conform, new-brute or new-heuristic")),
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

/// The absolute path of a folder, as a TOML string. JSON's escapes are TOML's too.
fn quoted_path(folder: &Path) -> Result<String> {
    let path =
        folder.canonicalize().with_context(|| format!("cannot find {}", folder.display()))?;
    Ok(serde_json::to_string(&path)?)
}
