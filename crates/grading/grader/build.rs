//! Lists the sources that a submission is built with, so that an installed program has them.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

/// Each folder's name in the kit, and its place in the project.
const FOLDERS: [(&str, &str); 4] = [
    ("tour-api/src", "../../tour-api/src"),
    ("probe/src", "../probe/src"),
    ("cxx", "../probe/cxx"),
    ("kit", "kit"),
];

fn main() -> io::Result<()> {
    let mut entries = String::new();
    for (name, folder) in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        list(name, &std::path::absolute(folder)?, &mut entries)?;
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("kit.rs"), format!("&[{entries}]"))
}

/// Adds a pair of name and content for a file, or for each file within a folder.
fn list(name: &str, path: &Path, entries: &mut String) -> io::Result<()> {
    if path.is_file() {
        return writeln!(entries, "({name:?}, include_bytes!({path:?})),")
            .map_err(io::Error::other);
    }
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        list(
            &format!("{name}/{}", entry.file_name().display()),
            &entry.path(),
            entries,
        )?;
    }
    Ok(())
}
