//! Writes a standalone crate for a student to finish.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{quoted_path, variable};

pub(crate) fn write(slot: &str, source: &str) -> Result<()> {
    let dir = variable("DIR")?
        .with_context(|| format!("say where, as in: make new-{slot} DIR=../my-{slot}"))?;
    let folder = Path::new(&dir);
    let is_unused = fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_unused, "{dir} is not empty, and nothing in it was touched; choose another DIR");

    let api = quoted_path(Path::new("crates/tour-api"))?;
    let manifest = format!(
        "[package]\nname = \"my-{slot}\"\nversion = \"0.1.0\"\nedition = \"2024\"\npublish = false\n\n\
         [dependencies]\ntour-api = {{ path = {api} }}\n\n\
         # Stands alone, wherever the folder lies.\n[workspace]\n"
    );
    fs::create_dir_all(folder.join("src")).with_context(|| format!("cannot create {dir}"))?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::write(folder.join(".gitignore"), "/target\n")?;
    fs::write(folder.join("src/lib.rs"), source)?;

    let quoted = dir.replace('\'', r"'\''");
    println!("Finish `tour` in {}, then check it:\n", folder.join("src/lib.rs").display());
    println!("    make conform {}='{quoted}'", slot.to_uppercase());
    Ok(())
}
