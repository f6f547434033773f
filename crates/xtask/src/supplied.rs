//! Compiles `../supplied`, the modules that a hand-out holds, for each system that students have.
//!
//! Nothing is linked, so this needs no tools but `rustc` and its library for each system.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use slots::Slot;
use xtask::output_of;

/// Rust's names for the systems. `../handout/cxx/supplied/system.h` chooses among them.
const SYSTEMS: [&str; 5] = [
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-gnu",
];

/// What rustup installs on Windows, unless it is told otherwise.
const USUAL_RUST_ON_WINDOWS: &str = "x86_64-pc-windows-msvc";

/// Writes `brute.o`, `heuristic.o` and `tour.o` into a folder of `supplied` for each system.
pub(crate) fn write_objects(supplied: &Path) -> Result<()> {
    let scratch = tempfile::tempdir_in("target")?;
    for system in available(&SYSTEMS) {
        fs::create_dir_all(supplied.join(system))?;
        for stem in Slot::ASSIGNED.map(Slot::stem) {
            let mut rustc = compiler(system, &format!("crates/xtask/supplied/cxx/{stem}.rs"))?;
            // The object that is made for a whole library holds what it needs of `core`, in private.
            rustc.args([
                "--crate-type=staticlib",
                "-Clto",
                "-Cpanic=abort",
                "--emit=link,obj",
            ]);
            output_of(rustc.arg("--out-dir").arg(scratch.path()))?;
            let object = format!("{stem}.o");
            fs::copy(
                scratch.path().join(&object),
                supplied.join(system).join(&object),
            )?;
        }
    }
    Ok(())
}

/// Writes the Rust libraries likewise. They fit only the compiler that made them, which is noted.
pub(crate) fn write_libraries(supplied: &Path) -> Result<()> {
    let about = output_of(rustc().arg("-vV"))?;
    let fact = |name| {
        about
            .lines()
            .find_map(|line| line.strip_prefix(name))
            .context("rustc -vV has changed")
    };
    let mut systems = [&SYSTEMS[..], &[USUAL_RUST_ON_WINDOWS, fact("host: ")?]].concat();
    systems.sort_unstable();
    systems.dedup();
    for system in available(&systems) {
        let folder = supplied.join(system);
        let library = |name: &str, source| {
            let mut rustc = compiler(system, source)?;
            rustc.args([
                "--crate-type=rlib",
                "-Cembed-bitcode=no",
                "--crate-name",
                name,
            ]);
            // The hand-out has a `tour_api` of its own, which passes this one on.
            rustc
                .args(["-Cmetadata=supplied", "--out-dir"])
                .arg(&folder);
            anyhow::Ok(rustc)
        };
        output_of(&mut library("tour_api", "crates/tour-api/src/lib.rs")?)?;
        let mut modules = library("supplied", "crates/xtask/supplied/rust/lib.rs")?;
        output_of(modules.args(["--extern", "tour_api", "-L"]).arg(&folder))?;
    }
    xtask::write(
        &supplied.join("rust-version"),
        &format!("{}\n", fact("release: ")?),
    )
}

/// The systems for which Rust's library is installed, or rustup can install it.
fn available<'a>(systems: &[&'a str]) -> Vec<&'a str> {
    let is_installed = |system: &str| {
        let folder = output_of(rustc().args(["--print=target-libdir", "--target", system]));
        folder.is_ok_and(|folder| Path::new(folder.trim_end()).is_dir())
    };
    let can_be_had = |system: &&str| {
        if !is_installed(system) {
            let _ = Command::new("rustup")
                .args(["target", "add", system])
                .status();
        }
        is_installed(system)
    };
    let (had, lacking): (Vec<_>, Vec<_>) = systems.iter().copied().partition(can_be_had);
    if !lacking.is_empty() {
        let names = lacking.join(" ");
        eprintln!(
            "Warning: this hand-out will NOT work on these systems: {names}\n\
             Make it again once this succeeds: rustup target add {names}"
        );
    }
    had
}

fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

fn compiler(system: &str, source: &str) -> Result<Command> {
    // No path of the teacher's is left in what is handed out.
    let mut new_name = OsString::from(env::current_dir()?);
    new_name.push("=tour");
    let mut rustc = rustc();
    rustc.args([
        source,
        "--target",
        system,
        "--edition=2024",
        "-O",
        "-Ccodegen-units=1",
    ]);
    rustc.arg("--remap-path-prefix").arg(new_name);
    Ok(rustc)
}
