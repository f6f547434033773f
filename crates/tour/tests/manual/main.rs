//! The manual is true: its examples print what it says, and its links lead somewhere.

#[cfg(unix)]
mod examples;
mod links;

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
        .to_owned()
}

/// The files under a folder, apart from what is built or fetched.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let is_source = |entry: &walkdir::DirEntry| {
        entry.depth() == 0
            || !["target", "node_modules", "generated", ".git"]
                .iter()
                .any(|name| entry.file_name() == *name)
    };
    let entries = WalkDir::new(folder)
        .into_iter()
        .filter_entry(is_source)
        .map(Result::unwrap);
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect()
}

fn is_markdown(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "md")
}

#[test]
fn the_readme_and_the_short_help_are_short() {
    let readme = std::fs::read_to_string(project().join("README.md")).unwrap();
    let words = readme.split_whitespace().count();
    assert!(words <= 700, "{words} words");

    let help = std::process::Command::new(env!("CARGO_BIN_EXE_tour"))
        .arg("-h")
        .output()
        .unwrap();
    let help = String::from_utf8(help.stdout).unwrap();
    assert!(
        help.lines().count() < 24 && help.lines().all(|line| line.len() <= 80),
        "{help}"
    );
}
