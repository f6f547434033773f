//! Rust: a crate, or sources without a manifest.

use std::fs;
use std::path::Path;
use std::process::Command;

use toml::{Value, toml};

use super::interface::{Language, Program, Purpose, Uncaught, code_of, main_file};
use crate::intake::Work;
use crate::verdict::Halt;
use crate::workbench::Workbench;
use crate::{cargo, files};

pub(crate) struct Rust;

/// Stable Rust has no `-finstrument-functions`, but LLVM's coverage of whole functions does the same.
const HOOK_IN_EACH_FUNCTION: [&str; 3] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=1",
    "-Cllvm-args=-sanitizer-coverage-trace-pc",
];

impl Language for Rust {
    fn tool(&self) -> &'static str {
        "Rust"
    }

    fn is_source(&self, file: &Path) -> bool {
        files::has_extension(file, &["rs"])
    }

    fn sample(&self) -> (&'static str, &'static str) {
        ("main.rs", "fn main() { println!(\"ready\"); }\n")
    }

    fn build(
        &self,
        bench: &Workbench<'_>,
        work: &mut Work,
        purpose: Purpose,
    ) -> Result<Program, Halt> {
        let mut mains = self.sources(work);
        mains.retain(|file| !file.ends_with("build.rs") && code_of(file).contains("fn main("));
        let main = main_file(&mains, work)?;
        let home = cargo::crate_of(&main, &work.root);
        let (folder, mut manifest) = match home {
            Some(home) => (home.to_owned(), cargo::manifest(home)?),
            None => (
                work.beside("crate"),
                toml! { package = { name = "program", edition = "2021" } },
            ),
        };
        // Whatever the crate calls its program, the grader then knows where to find it.
        let path = main.to_string_lossy().into_owned();
        manifest.extend(toml! { bin = [{ name = "graded", path = path }] });
        if let Some(Value::Table(package)) = manifest.get_mut("package") {
            package.remove("default-run");
            package.insert("autobins".to_owned(), false.into());
        }
        files::write(&folder.join("Cargo.toml"), manifest.to_string())?;
        let mut flags = Vec::new();
        if purpose == Purpose::WatchingCalls {
            flags.extend(HOOK_IN_EACH_FUNCTION.map(str::to_owned));
            flags.push(format!("-Clink-arg={}", bench.call_hooks()?.display()));
        }
        let programs = cargo::build(bench, &folder, &purpose.place(work, "target"), &flags)?;
        // A link, since a file that was just written may not be started while other threads fork.
        let built = purpose.place(work, "program");
        fs::hard_link(programs.join("graded"), &built)?;
        Ok(Program::new(
            Command::new(built),
            home.or(main.parent()).unwrap_or(&work.root),
        ))
    }

    fn uncaught(&self, errors: &str) -> Option<Uncaught> {
        errors.contains("panicked at").then_some(Uncaught::Other)
    }
}
