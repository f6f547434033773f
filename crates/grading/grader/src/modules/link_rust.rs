//! Links a Rust crate with its probe.

use std::path::{Path, PathBuf};
use std::{fs, io};

use toml::{Table, Value, toml};

use crate::Slot;
use crate::intake::Work;
use crate::verdict::Halt;
use crate::workbench::Workbench;
use crate::{cargo, files};

/// Returns the program. `place` is a crate's folder, or a file, within the submission `root`.
pub(crate) fn build(
    bench: &Workbench<'_>,
    slot: Slot,
    root: &Path,
    place: &Path,
) -> Result<PathBuf, Halt> {
    let api = text_of(&bench.shared().join("tour-api"));
    let on_api = || toml! { tour-api = { path = (api.clone()) } };
    // This shows that Cargo works, and is new enough, before a student's crate is blamed.
    bench.once("Cargo", |folder| {
        write_manifest(api.as_ref(), "tour-api", "src/lib.rs", Table::new())?;
        write_manifest(
            &bench.shared().join("probe"),
            "tour-probe",
            "src/lib.rs",
            on_api(),
        )?;
        let sample = Work::empty(bench.work())?;
        build_wrapper(bench, &sample.root, ("tour-api", api.as_ref()), "")?;
        Ok(folder.to_owned())
    })?;
    let mut folder = place.to_owned();
    if place.is_file() {
        folder = root.with_file_name(format!("{slot}-crate"));
        write_manifest(&folder, "submission", &text_of(place), on_api())?;
    }
    let package = adopt(root, &folder, &api)?;
    let wrapper = root.with_file_name(format!("{slot}-probe"));
    build_wrapper(
        bench,
        &wrapper,
        (&package, &folder),
        &format!("probe::{slot}(module::{slot});"),
    )
}

/// Builds a program that can name the probe, and a package in a folder as `module`.
fn build_wrapper(
    bench: &Workbench<'_>,
    wrapper: &Path,
    (package, folder): (&str, &Path),
    main: &str,
) -> Result<PathBuf, Halt> {
    let [folder, probe] = [folder, &bench.shared().join("probe")].map(text_of);
    let manifest = toml! {
        workspace = {}
        package = { name = "probed", edition = "2024" }
        bin = [{ name = "probed", path = "main.rs" }]
        [dependencies]
        probe = { package = "tour-probe", path = probe }
        module = { package = package, path = folder }
        [profile.release]
        opt-level = 2
    };
    files::write(&wrapper.join("Cargo.toml"), manifest.to_string())?;
    files::write(
        &wrapper.join("main.rs"),
        format!("fn main() {{\n    {main}\n}}\n"),
    )?;
    Ok(cargo::build(bench, wrapper, &wrapper.with_file_name("target"), &[])?.join("probed"))
}

fn text_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn write_manifest(folder: &Path, name: &str, source: &str, dependencies: Table) -> io::Result<()> {
    let manifest = toml! {
        package = { name = name, version = "0.1.0", edition = "2024" }
        lib = { path = source }
        dependencies = dependencies
    };
    files::write(&folder.join("Cargo.toml"), manifest.to_string())
}

/// Points every manifest of the submission at our `tour-api`, wherever it was on the student's
/// machine. Returns the name of the package in `folder`.
fn adopt(root: &Path, folder: &Path, api: &str) -> Result<String, Halt> {
    for file in files::within(root)
        .iter()
        .filter(|file| file.ends_with("Cargo.toml"))
    {
        if let Ok(mut manifest) = files::text(file).parse::<Table>() {
            redirect(&mut manifest, api);
            fs::write(file, manifest.to_string())?;
        }
    }
    let manifest = cargo::manifest(folder)?;
    let name = manifest
        .get("package")
        .and_then(|package| package.get("name")?.as_str());
    Ok(name
        .ok_or_else(|| "Its Cargo.toml names no package.".to_owned())?
        .to_owned())
}

fn redirect(table: &mut Table, api: &str) {
    // These are not needed, and may name more folders of that machine.
    table.remove("dev-dependencies");
    for (key, value) in table {
        if value.get("package").and_then(Value::as_str).unwrap_or(key) == "tour-api" {
            *value = toml! { package = "tour-api" path = api }.into();
        } else if let Value::Table(inner) = value {
            redirect(inner, api);
        }
    }
}
