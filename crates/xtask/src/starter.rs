//! Writes a standalone crate for a student to finish.

use std::fs;
use std::path::Path;

use anyhow::Result;
use slots::Slot;
use xtask::quoted_path;

use crate::unused_folder;

pub(crate) fn write(slot: Slot) -> Result<()> {
    let folder = unused_folder(&format!("new-{slot} DIR=../my-{slot}"))?;
    write_crate(slot, &folder, &quoted_path(Path::new("crates/tour-api"))?)?;
    let quoted = folder.to_string_lossy().replace('\'', r"'\''");
    println!(
        "Finish {}, then check it:\n",
        folder.join("src/lib.rs").display()
    );
    println!("    make conform {}='{quoted}'", slot.name().to_uppercase());
    Ok(())
}

/// `api` is the path of `tour-api`, as a TOML string.
pub(crate) fn write_crate(slot: Slot, folder: &Path, api: &str) -> Result<()> {
    let manifest = format!(
        "[package]\nname = \"my-{slot}\"\nversion = \"0.1.0\"\nedition = \"2024\"\npublish = false\n\n\
         # Stands alone, wherever the folder lies.\n[workspace]\n\n\
         [dependencies]\ntour-api = {{ path = {api} }}\n"
    );
    xtask::write(&folder.join("Cargo.toml"), &manifest)?;
    xtask::write(&folder.join(".gitignore"), "/target\n")?;
    let source = fs::read_to_string(format!("crates/xtask/starters/{slot}.rs"))?;
    xtask::write(&folder.join("src/lib.rs"), &source)
}
