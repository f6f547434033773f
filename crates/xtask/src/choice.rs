//! What the Makefile's variables put in each slot.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use slots::Slot;

use crate::variable;

pub struct Choice {
    pub slot: Slot,
    /// As the user typed it; `None` for the project's own module.
    pub typed: Option<String>,
    pub source: Source,
}

pub enum Source {
    Own,
    Reference,
    Crate(PathBuf),
    Cxx(PathBuf),
}

impl Choice {
    fn own(slot: Slot) -> Self {
        Self {
            slot,
            typed: None,
            source: Source::Own,
        }
    }

    /// One for each slot.
    pub fn all() -> Result<Vec<Self>> {
        let choose = |slot: Slot| {
            let name = slot.name().to_uppercase();
            let Some(typed) = variable(&name)? else {
                return Ok(Self::own(slot));
            };
            let source = source(slot, &typed).with_context(|| format!("{name}={typed}"))?;
            Ok(Self {
                slot,
                typed: Some(typed),
                source,
            })
        };
        [
            Slot::Board,
            Slot::Timing,
            Slot::Brute,
            Slot::Heuristic,
            Slot::Driver,
        ]
        .map(choose)
        .into_iter()
        .collect()
    }

    pub fn cxx(&self) -> Option<&Path> {
        if let Source::Cxx(file) = &self.source {
            Some(file)
        } else {
            None
        }
    }
}

fn source(slot: Slot, typed: &str) -> Result<Source> {
    let path = PathBuf::from(typed);
    if typed == "reference" {
        Ok(Source::Reference)
    } else if path.join("Cargo.toml").is_file() {
        Ok(Source::Crate(path))
    } else if slots::is_cxx(&path) {
        ensure!(path.is_file(), "there is no such file");
        ensure!(
            Slot::ASSIGNED.contains(&slot),
            "only BRUTE, HEURISTIC and DRIVER can be C++"
        );
        Ok(Source::Cxx(path))
    } else {
        bail!(
            "expected `reference`, a C++ file, or the folder of a crate, but there is no Cargo.toml there"
        )
    }
}
