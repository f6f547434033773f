//! Gathers the licences of all that is built into the program, or into the page's engine.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xtask::{cargo, output_of};

const SYSTEMS: [&str; 3] = [
    "x86_64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-gnu",
];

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
    let tree = tree("tour", &SYSTEMS)? + &tree("tour-web", &["wasm32-unknown-unknown"])?;
    let built_in: BTreeSet<_> = tree
        .lines()
        .map(|line| line.trim_end_matches(" (*)"))
        .collect();

    // Each text stands once, after all the crates that use it.
    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in cargo_metadata::MetadataCommand::new().exec()?.packages {
        let name = format!("{} v{}", package.name, package.version);
        if !built_in.contains(name.as_str()) {
            continue;
        }
        let terms = package.license.unwrap_or_default();
        let folder = package
            .manifest_path
            .parent()
            .context("a crate has a folder")?;
        let files = licence_files(folder.as_ref(), &terms)?;
        let mut texts = files
            .iter()
            .map(fs::read_to_string)
            .collect::<Result<Vec<_>, _>>()?;
        if texts.is_empty() {
            ensure!(terms.contains("MIT"), "{name} holds no licence file");
            texts.push(NO_FILE.to_owned());
        }
        texts.extend(notices_in_sources(
            &folder.as_std_path().join("src"),
            &texts,
        )?);
        for text in texts {
            let lines: Vec<_> = text.trim().lines().map(str::trim_end).collect();
            users
                .entry(lines.join("\n"))
                .or_default()
                .insert(format!("{name} ({terms})"));
        }
    }

    let mut sections: Vec<_> = users
        .into_iter()
        .map(|(text, users)| (users, text))
        .collect();
    sections.sort();
    let mut notices = PREFACE.to_owned();
    for (users, text) in sections {
        notices += &format!(
            "\n{:=<80}\n{}\n\n{text}\n",
            "",
            Vec::from_iter(users).join("\n")
        );
    }
    Ok(fs::write("LICENSE-THIRD-PARTY", notices)?)
}

/// The crates that are built into a package on these systems, one a line.
fn tree(package: &str, systems: &[&str]) -> Result<String> {
    let mut tree = cargo("tree", Path::new("."));
    tree.args([
        "--locked",
        "-p",
        package,
        "--edges=normal,no-proc-macro",
        "--prefix=none",
    ]);
    output_of(tree.args(systems.iter().map(|system| format!("--target={system}"))))
}

/// A crate's own licences, and those of its assets, such as a font.
fn licence_files(folder: &Path, terms: &str) -> Result<Vec<PathBuf>> {
    let mut own = named_licence(folder)?;
    let is_mit = |file: &PathBuf| {
        file.file_name()
            .is_some_and(|name| name.to_string_lossy().to_uppercase().contains("MIT"))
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

/// The licences that stand at the head of source files, and name a holder whom `known` does not.
fn notices_in_sources(folder: &Path, known: &[String]) -> Result<BTreeSet<String>> {
    let mut notices = BTreeSet::new();
    let mut paths = if folder.is_dir() {
        entries(folder)?
    } else {
        Vec::new()
    };
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(entries(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let notice = opening_comment(&fs::read_to_string(path)?);
            let is_licence = ["Permission is hereby granted", "Redistribution and use"]
                .iter()
                .any(|grant| notice.contains(grant));
            let is_new = |line: &str| {
                line.starts_with("Copyright") && !known.iter().any(|text| text.contains(line))
            };
            if is_licence && notice.lines().any(is_new) {
                notices.insert(notice);
            }
        }
    }
    Ok(notices)
}

/// The text of the comment with which a source file begins, without any line of asterisks.
fn opening_comment(source: &str) -> String {
    let lines: Vec<_> = match source.trim_start().strip_prefix("/*") {
        Some(block) => block
            .split("*/")
            .next()
            .unwrap_or_default()
            .lines()
            .collect(),
        None => source
            .lines()
            .map_while(|line| line.strip_prefix("//"))
            .collect(),
    };
    let text = lines.into_iter().filter(|line| !line.contains("****"));
    Vec::from_iter(text.map(|line| line.trim_start_matches([' ', '*']))).join("\n")
}

fn named_licence(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = entries(folder)?;
    files.retain(|file| {
        let name = file
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_uppercase();
        file.is_file()
            && ["LICEN", "COPYING", "NOTICE"]
                .iter()
                .any(|word| name.contains(word))
    });
    Ok(files)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}
