//! What a program does to its folder.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

pub(crate) const MOST_MIB: u64 = 512;
pub(crate) const MOST_FILES: usize = 20_000;

/// Whether the folder holds more than a submission may.
pub(super) fn is_overfull(folder: &Path) -> bool {
    let mut bytes = 0;
    for (count, entry) in WalkDir::new(folder).into_iter().flatten().enumerate() {
        bytes += entry.metadata().map_or(0, |found| found.len());
        if count > MOST_FILES || bytes > MOST_MIB << 20 {
            return true;
        }
    }
    false
}

/// The grader goes on to read and write here, with the user's rights. So it first removes any link
/// that would lead it out of `own`, and any pipe on which it would wait for ever.
pub(super) fn remove_traps(folder: &Path, own: &Path) {
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let kind = entry.file_type();
        let leads_inside = || {
            entry
                .path()
                .canonicalize()
                .is_ok_and(|target| target.starts_with(own))
        };
        if !(kind.is_file() || kind.is_dir() || kind.is_symlink() && leads_inside()) {
            // It can fail only where the grader could not follow the link either.
            let _ = fs::remove_file(entry.path());
        }
    }
}
