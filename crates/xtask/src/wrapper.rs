//! A small crate under `target/`, which names modules by path and joins them.
//!
//! Cargo's features, `paths` and `[patch]` cannot bring in a crate from outside the workspace, so
//! every build with other modules goes through one of these. It has its own copy of `Cargo.lock`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use slots::Slot;

use crate::choice::{Choice, Source};
use crate::{cargo, output_of, quoted_path, write};

pub struct Wrapper {
    name: &'static str,
    folder: PathBuf,
    /// Each dependency's name here and its line, by folder: Cargo refuses a crate under two names.
    crates: BTreeMap<PathBuf, (String, String)>,
}

impl Wrapper {
    pub fn new(name: &'static str) -> Result<Self> {
        let folder = Path::new("target/wrappers").join(name);
        let mut wrapper = Self {
            name,
            folder,
            crates: BTreeMap::new(),
        };
        wrapper.own("tour-api")?;
        Ok(wrapper)
    }

    /// Adds the crate in this folder of `crates/`, and returns its name here.
    pub fn own(&mut self, folder: &str) -> Result<String> {
        let alias = folder
            .rsplit('/')
            .next()
            .unwrap_or(folder)
            .replace('-', "_");
        self.add(&Path::new("crates").join(folder), alias, "")
    }

    /// Adds the crate `tour`. Its default features would bring in all the project's own modules.
    pub fn tour(&mut self, features: &[&str]) -> Result<String> {
        let options = format!(", default-features = false, features = {features:?}");
        self.add(Path::new("crates/tour"), "tour".to_owned(), &options)
    }

    /// Adds what a choice needs, and returns the path of the function that fills its slot.
    pub fn module(&mut self, choice: &Choice) -> Result<String> {
        let slot = choice.slot;
        let home = match &choice.source {
            // The driver's crate comes with the whole command line, so its one file is taken.
            Source::Own if slot == Slot::Driver => {
                let source = fs::read_to_string("crates/tour/src/driver.rs")?;
                write(&self.folder.join("driver/driver.rs"), &source)?;
                let api = quoted_path(Path::new("crates/tour-api"))?;
                let manifest = format!(
                    "[package]\nname = \"tour-internal-driver\"\nedition = \"2024\"\n\n[lib]\n\
                     path = \"driver.rs\"\n\n[dependencies]\ntour-api = {{ path = {api} }}\n"
                );
                write(&self.folder.join("driver/Cargo.toml"), &manifest)?;
                self.add(&self.folder.join("driver"), "driver".to_owned(), "")?
            }
            Source::Own => self.own(slot.name())?,
            Source::Reference => self.own("reference")?,
            Source::Crate(folder) => self.add(folder, format!("your_{slot}"), "")?,
            Source::Cxx(_) => self.own("grading/cxx-bridge")? + "::from_cxx",
        };
        Ok(format!("{home}::{slot}"))
    }

    fn add(&mut self, folder: &Path, alias: String, options: &str) -> Result<String> {
        let file = folder.join("Cargo.toml");
        let manifest = fs::read_to_string(&file)?.parse::<toml::Table>();
        let manifest = manifest.with_context(|| format!("cannot read {}", file.display()))?;
        let package = manifest
            .get("package")
            .and_then(|package| package.get("name"));
        let package = package.with_context(|| format!("{} has no [package]", file.display()))?;
        let path = quoted_path(folder)?;
        let line = format!("{alias} = {{ package = {package}, path = {path}{options} }}\n");
        Ok(self
            .crates
            .entry(folder.canonicalize()?)
            .or_insert((alias, line))
            .0
            .clone())
    }

    /// Writes the crate: its sources, by name, and a manifest that ends with `more`.
    pub fn write(&self, sources: &[(String, String)], more: &str) -> Result<()> {
        let dependencies = String::from_iter(self.crates.values().map(|(_, line)| line.as_str()));
        let manifest = format!(
            "[package]\nname = \"{}\"\nedition = \"2024\"\n\n[workspace]\n\n[dependencies]\n{dependencies}\n{more}",
            self.name
        );
        write(&self.folder.join("Cargo.toml"), &manifest)?;
        fs::copy("Cargo.lock", self.folder.join("Cargo.lock"))?;
        sources
            .iter()
            .try_for_each(|(name, text)| write(&self.folder.join(name), text))
    }

    /// A release build of the crate.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = cargo(subcommand, &self.folder);
        cargo.args(["--release", "--target-dir", "target"]);
        cargo
    }

    /// Cargo goes by the times of files, and an unpacked crate keeps its old ones. So this crate,
    /// and all that is not the project's, is built afresh.
    pub fn forget_outside_crates(&self) -> Result<()> {
        let metadata = output_of(cargo("metadata", &self.folder).arg("--format-version=1"));
        let metadata: Metadata =
            serde_json::from_str(&metadata.context("the modules do not build")?)?;
        let ours = [
            dunce::canonicalize("crates")?,
            dunce::canonicalize(&self.folder)?.join("driver"),
        ];
        let mut clean = self.cargo("clean");
        for package in metadata.packages {
            let is_ours = ours
                .iter()
                .any(|folder| package.manifest_path.starts_with(folder));
            if package.source.is_none() && !is_ours {
                clean.args(["--package", &package.id]);
            }
        }
        run(clean.arg("--quiet"))
    }
}

/// The part of what `cargo metadata` prints that is needed here.
#[derive(serde::Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(serde::Deserialize)]
struct Package {
    id: String,
    manifest_path: PathBuf,
    /// `None` for a crate that is named by its path.
    source: Option<String>,
}

/// Runs a step of a build.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_owned();
    let status = command
        .status()
        .with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(
        status.success(),
        "the modules do not build; see the messages above"
    );
    Ok(())
}
