//! Links a Rust crate with its probe.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::judge::{Error, Slot};
use toml::{Table, Value, toml};

use crate::files;
use crate::workbench::{Built, Workbench};

/// Returns the program. `place` is a crate's folder, or a file, within the submission `root`.
pub(crate) fn build(
    bench: &Workbench<'_>,
    slot: Slot,
    root: &Path,
    place: &Path,
) -> Result<Built<PathBuf>, Error> {
    let path = |path: &Path| path.to_string_lossy().into_owned();
    let (api, probe) =
        (path(&bench.folder().join("tour-api")), path(&bench.folder().join("probe")));
    let on_api = toml! { tour-api = { path = (api.clone()) } };
    if !Path::new(&api).join("Cargo.toml").exists() {
        write_manifest(api.as_ref(), "tour-api", "src/lib.rs", Table::new())?;
        write_manifest(probe.as_ref(), "tour-probe", "src/lib.rs", on_api.clone())?;
    }
    let wrapper = root.with_file_name(format!("{slot}-probe"));
    let mut folder = place.to_owned();
    if place.is_file() {
        folder = root.with_file_name(format!("{slot}-crate"));
        write_manifest(&folder, "submission", &path(place), on_api)?;
    }
    let package = match adopt(root, &folder, &api)? {
        Ok(package) => package,
        Err(cause) => return Ok(Err(format!("Its Cargo.toml cannot be read: {cause}"))),
    };

    let folder = path(&folder);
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
    fs::create_dir_all(&wrapper)?;
    fs::write(wrapper.join("Cargo.toml"), manifest.to_string())?;
    fs::write(
        wrapper.join("main.rs"),
        format!("fn main() {{\n    probe::{slot}(module::{slot});\n}}\n"),
    )?;
    // One target folder serves all submissions, so what they share is compiled once.
    let (cargo, target) =
        (env::var_os("CARGO").unwrap_or("cargo".into()), bench.folder().join("target"));
    let mut command = vec![&*cargo, "--config".as_ref(), "build.rustflags=['-Awarnings']".as_ref()];
    command.extend(["build", "--quiet", "--release", "--jobs=2", "--target-dir"].map(OsStr::new));
    command.push(target.as_ref());
    let built = bench.build(&command, &wrapper)?;
    Ok(built
        .map(|()| target.join("release/probed"))
        .map_err(|why| format!("It does not build.\n\n{why}")))
}

fn write_manifest(folder: &Path, name: &str, source: &str, dependencies: Table) -> io::Result<()> {
    let manifest = toml! {
        package = { name = name, version = "0.1.0", edition = "2024" }
        lib = { path = source }
        dependencies = dependencies
    };
    fs::create_dir_all(folder)?;
    fs::write(folder.join("Cargo.toml"), manifest.to_string())
}

/// Points every manifest of the submission at our `tour-api`, wherever it was on the student's
/// machine. Returns the name of the package in `folder`.
fn adopt(root: &Path, folder: &Path, api: &str) -> io::Result<Built<String>> {
    for file in files::within(root).iter().filter(|file| file.ends_with("Cargo.toml")) {
        if let Ok(mut manifest) = files::text(file).parse::<Table>() {
            redirect(&mut manifest, api);
            fs::write(file, manifest.to_string())?;
        }
    }
    let manifest = files::text(&folder.join("Cargo.toml")).parse::<Table>();
    Ok(manifest.map_err(|cause| cause.to_string()).and_then(|manifest| {
        let name = manifest.get("package").and_then(|package| package.get("name")?.as_str());
        name.map(str::to_owned).ok_or_else(|| "it names no package.".to_owned())
    }))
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
