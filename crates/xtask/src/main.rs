//! The Makefile's helper for checks, starters, hand-outs and the licence notices.

mod conform;
mod guide;
mod handout;
mod notices;
mod starter;
mod supplied;

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use slots::Slot;
use xtask::variable;

fn main() -> ExitCode {
    run(&env::args().nth(1).unwrap_or_default()).unwrap_or_else(xtask::report)
}

fn run(target: &str) -> Result<ExitCode> {
    let new_slot = Slot::ALL
        .into_iter()
        .find(|slot| target == format!("new-{slot}"));
    match (target, new_slot) {
        ("conform", _) => return conform::check(),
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
    ensure!(
        is_unused,
        "{dir} is not empty, and nothing in it was touched; choose another DIR"
    );
    fs::create_dir_all(&dir).with_context(|| format!("cannot create {dir}"))?;
    Ok(dir.into())
}
