//! Gathers the licences of all that is built into the program, or into the page's engine.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{cargo, output_of};

const SYSTEMS: [&str; 3] =
    ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-gnu"];

const PREFACE: &str = "\
The tour program and the engine of its web page contain the work of others,
under the terms below. Where a choice of licences includes MIT, that is the one
taken. `make notices` writes this file.

Rust's standard library is copyright The Rust Project Contributors, under the
same MIT terms as tour itself (LICENSE-MIT).
";

const NO_FILE: &str = "\
These are shipped without a licence file. They are copyright their authors,
under the MIT terms that LICENSE-MIT spells out.";

pub(crate) fn write() -> Result<()> {
    let tree = |package: &str, systems: &[&str]| {
        let mut tree = cargo("tree", Path::new("."));
        tree.args([
            "--locked",
            "-p",
            package,
            "--edges",
            "normal,no-proc-macro",
            "--prefix",
            "none",
        ]);
        output_of(tree.args(systems.iter().map(|system| format!("--target={system}"))))
    };
    let tree = tree("tour", &SYSTEMS)? + &tree("tour-web", &["wasm32-unknown-unknown"])?;
    let built_in: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let mut metadata = cargo("metadata", Path::new("."));
    let metadata: Value =
        serde_json::from_str(&output_of(metadata.args(["--quiet", "--format-version=1"]))?)?;

    // Each text stands once, after all the crates that use it.
    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !built_in.contains(name.as_str()) {
            continue;
        }
        let folder = Path::new(field("manifest_path")).parent().context("a crate has a folder")?;
        let files = licence_files(folder, field("license"))?;
        let mut texts = files.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
        if texts.is_empty() {
            ensure!(field("license").contains("MIT"), "{name} holds no licence file");
            texts.push(NO_FILE.to_owned());
        }
        for text in texts {
            let lines: Vec<_> = text.trim().lines().map(str::trim_end).collect();
            let user = format!("{name} ({})", field("license"));
            users.entry(lines.join("\n")).or_default().insert(user);
        }
    }
    let mut sections: Vec<_> = users.into_iter().map(|(text, users)| (users, text)).collect();
    sections.sort();
    let mut notices = PREFACE.to_owned();
    for (users, text) in sections {
        notices += &format!("\n{:=<80}\n{}\n\n{text}\n", "", Vec::from_iter(users).join("\n"));
    }
    Ok(fs::write("LICENSE-THIRD-PARTY", notices)?)
}

/// A crate's own licences, and those of its assets, such as a font.
fn licence_files(folder: &Path, terms: &str) -> Result<Vec<PathBuf>> {
    let mut own = named_licence(folder)?;
    let is_mit = |file: &PathBuf| {
        file.file_name().is_some_and(|name| name.to_string_lossy().to_uppercase().contains("MIT"))
    };
    if own.iter().any(is_mit) && !terms.contains(" AND ") {
        own.retain(is_mit);
    }
    let mut assets = vec![folder.join("assets")];
    while let Some(folder) = assets.pop() {
        if folder.is_dir() {
            own.extend(named_licence(&folder)?);
            assets.extend(entries(&folder)?);
        }
    }
    Ok(own)
}

fn named_licence(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = entries(folder)?;
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        file.is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    });
    Ok(files)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
