//! Any language, by way of a Makefile or the assignment's own command.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::files::{self, modified};
use crate::verdict::Halt;
use crate::wording::{beginning, ending};
use crate::workbench::Workbench;

/// A hand-out's own Makefile builds no whole program.
pub(crate) fn is_makefile(file: &Path) -> bool {
    ["Makefile", "makefile", "GNUmakefile"]
        .iter()
        .any(|name| file.ends_with(name))
        && !files::text(file).contains("supplied/hand-in.mk")
}

/// Runs a build in a folder. Returns the programs that it made, less any tests.
pub(crate) fn build_with(
    bench: &Workbench<'_>,
    mut build: Command,
    folder: &Path,
) -> Result<Vec<PathBuf>, Halt> {
    let mut before = HashMap::new();
    for file in files::within(folder) {
        // What was built on the student's machine would keep `make` from building it here.
        if files::is_compiled(&file) {
            fs::remove_file(&file)?;
        } else {
            before.insert(file.clone(), modified(&file));
        }
    }
    if let Err(messages) = bench.try_tool(build.current_dir(folder))? {
        // This is how `make` reports a command that it cannot find.
        let lacks_tool = messages.contains("Error 127") && !messages.contains("./");
        return Err(if lacks_tool {
            Halt::Tools(format!(
                "its build needs a tool that is not installed.{}",
                ending(&messages)
            ))
        } else {
            Halt::Fault(format!("It does not build.{}", beginning(&messages)))
        });
    }
    let mut made = files::within(folder);
    made.retain(|file| {
        let is_library = files::has_extension(file, &["so", "dylib", "dll"]);
        before.get(file) != Some(&modified(file)) && files::is_executable(file) && !is_library
    });
    if made.len() > 1 {
        made.retain(|file| !files::lowercase_name(file).contains("test"));
    }
    Ok(made)
}
