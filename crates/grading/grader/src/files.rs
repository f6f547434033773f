//! The files of a submission, and their kinds.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

pub(crate) fn is_archive(file: &Path) -> bool {
    has_extension(file, &["tar", "tgz", "gz", "zip"])
}

/// Whether the file is named as C++ sources are.
pub fn is_cxx(file: &Path) -> bool {
    has_extension(file, &["cc", "cpp", "cxx", "c++", "c"])
}

pub(crate) fn is_source(file: &Path) -> bool {
    is_cxx(file) || has_extension(file, &["rs"])
}

pub(crate) fn has_extension(file: &Path, known: &[&str]) -> bool {
    known.iter().any(|known| file.extension().is_some_and(|own| own.eq_ignore_ascii_case(known)))
}

pub(crate) fn within(root: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

pub(crate) fn text(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}
