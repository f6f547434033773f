//! Builds a program with the chosen modules, as `target/release/PROGRAM-swapped`.
//!
//! Cargo's features, `paths` and `[patch]` cannot bring in a crate from outside the workspace. So a
//! small crate is written under `target/`, which names the five modules by path and does what
//! `crates/tour/src/main.rs` does. It has its own copy of `Cargo.lock`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{cargo, output_of, quoted_path, variable};

/// Each slot, and the crate that holds the project's own module for it.
const SLOTS: [(&str, &str); 5] = [
    ("board", "board"),
    ("timing", "timing"),
    ("brute", "brute"),
    ("heuristic", "heuristic"),
    ("driver", "tour"),
];

/// `folder`, under `crates/`, holds the crate whose `main` gets the modules.
pub(crate) fn build(folder: &str) -> Result<()> {
    let program = last_part(folder);
    let mut crates = Crates::default();
    let (api, main) = (crates.own("tour-api")?, crates.own(folder)?);
    let (mut fields, mut swaps) = (String::new(), String::new());
    for (slot, own) in SLOTS {
        let name = slot.to_uppercase();
        let choice = variable(&name)?;
        let alias = match choice.as_deref() {
            None => crates.own(own)?,
            Some("reference") => crates.own("reference")?,
            Some(path) => crates.outside(path, slot).with_context(|| format!("{name}={path}"))?,
        };
        fields += &format!("        {slot}: {alias}::{slot},\n");
        if let Some(module) = choice {
            swaps += &format!("{api}::Swap {{ slot: {slot:?}, module: {module:?} }}, ");
        }
    }

    let folder = Path::new("target/swapped").join(program);
    fs::create_dir_all(folder.join("src"))?;
    fs::copy("Cargo.lock", folder.join("Cargo.lock"))?;
    let source = format!(
        "fn main() -> std::process::ExitCode {{\n    {main}::main(&{api}::Modules {{\n\
         {fields}        swapped: &[{swaps}],\n    }})\n}}\n"
    );
    write_if_changed(&folder.join("src/main.rs"), &source)?;
    write_if_changed(&folder.join("Cargo.toml"), &crates.manifest(program)?)?;
    let status = cargo("build", &folder).args(["--release", "--target-dir", "target"]).status()?;
    ensure!(status.success(), "the modules do not build; see the messages above");
    Ok(())
}

/// The wrapper's dependencies by folder, because Cargo refuses one crate under two names.
#[derive(Default)]
struct Crates(BTreeMap<PathBuf, Dependency>);

struct Dependency {
    alias: String,
    package: String,
    /// Off for `tour`, which would bring in all the project's own modules.
    default_features: bool,
}

impl Crates {
    /// Adds a crate of the workspace, and returns its name in the wrapper.
    fn own(&mut self, folder: &str) -> Result<String> {
        let package = last_part(folder).to_owned();
        let alias = package.replace('-', "_");
        self.add(
            &Path::new("crates").join(folder),
            Dependency { alias, package, default_features: false },
        )
    }

    fn outside(&mut self, path: &str, slot: &str) -> Result<String> {
        let folder = Path::new(path);
        ensure!(
            folder.join("Cargo.toml").is_file(),
            "expected `reference`, or the folder of a crate, but there is no Cargo.toml there"
        );
        let (alias, package) = (format!("your_{slot}"), package_name(folder)?);
        self.add(folder, Dependency { alias, package, default_features: true })
    }

    fn add(&mut self, folder: &Path, dependency: Dependency) -> Result<String> {
        Ok(self.0.entry(folder.canonicalize()?).or_insert(dependency).alias.clone())
    }

    fn manifest(&self, program: &str) -> Result<String> {
        let mut manifest = format!(
            "[package]\nname = \"{program}-swapped\"\nedition = \"2024\"\n\n[workspace]\n\n[dependencies]\n"
        );
        for (folder, Dependency { alias, package, default_features }) in &self.0 {
            let path = quoted_path(folder)?;
            manifest += &format!(
                "{alias} = {{ package = {package:?}, path = {path}, default-features = {default_features} }}\n"
            );
        }
        Ok(manifest)
    }
}

fn last_part(folder: &str) -> &str {
    folder.rsplit_once('/').map_or(folder, |(_, last)| last)
}

fn package_name(folder: &Path) -> Result<String> {
    let mut query = cargo("metadata", folder);
    let answer = output_of(query.args(["--no-deps", "--format-version", "1"]));
    let metadata: serde_json::Value =
        serde_json::from_str(&answer.context("Cargo cannot read its Cargo.toml")?)?;
    let manifest = folder.join("Cargo.toml").canonicalize()?;
    let is_here = |package: &&serde_json::Value| {
        let path = package["manifest_path"].as_str().unwrap_or_default();
        fs::canonicalize(path).is_ok_and(|path| path == manifest)
    };
    let package = metadata["packages"].as_array().into_iter().flatten().find(is_here);
    let name = package.and_then(|package| package["name"].as_str());
    Ok(name.context("its Cargo.toml has no [package]")?.to_owned())
}

/// An untouched file is not compiled again.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if !fs::read_to_string(path).is_ok_and(|old| old == text) {
        fs::write(path, text)?;
    }
    Ok(())
}
