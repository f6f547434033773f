//! A folder, an archive or a source file for each student, named after them. `gh classroom clone
//! student-repos` leaves such folders, as `ASSIGNMENT-submissions/ASSIGNMENT-USER`.

use std::fs;
use std::path::{Path, PathBuf};

use super::entry::{Entry, Role};
use crate::files;
use crate::intake::copies;

pub(super) fn entries(folder: &Path, paths: &[PathBuf]) -> Vec<Entry> {
    let is_work =
        |path: &&PathBuf| path.is_dir() || files::is_archive(path) || files::is_source(path);
    let paths = Vec::from_iter(paths.iter().filter(is_work).cloned());
    let prefix = assignment_prefix(folder, &paths, |path| path.join(".git").exists());
    let entry = |path: &PathBuf| {
        let name = files::name(path);
        let user = prefix.as_ref().and_then(|prefix| name.strip_prefix(prefix));
        if path.is_dir() {
            return Entry::new(path, user.unwrap_or(&name), user, Role::Work(name.clone()));
        }
        let original = copies::original_name(&name).filter(|(it, _)| folder.join(it).is_file());
        let original = original.map_or(name.clone(), |(original, _)| original);
        let student = original.rsplit_once('.').map_or(&*original, |(stem, _)| stem);
        Entry::new(path, student.trim_end_matches(".tar"), None, Role::Work(name.clone()))
    };
    paths.iter().map(entry).collect()
}

/// Whether the only folder of an export holds the class, and not one student's files.
pub(super) fn is_wrapper(folder: &Path) -> bool {
    let inner = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let (sources, others): (Vec<_>, Vec<_>) = inner.partition(|path| files::is_source(path));
    let has_site_names = sources.iter().any(|it| files::name(it).matches('_').count() >= 3);
    !folder.join(".git").exists() && (has_site_names || sources.is_empty() && others.len() > 1)
        || files::name(folder).ends_with("submissions")
}

pub(super) fn is_classroom(
    folder: &Path,
    paths: &[PathBuf],
    is_repository: impl Fn(&Path) -> bool,
) -> bool {
    paths.len() > 1 && assignment_prefix(folder, paths, is_repository).is_some()
}

/// The beginning that GitHub Classroom gives the names of all repositories.
fn assignment_prefix(
    folder: &Path,
    paths: &[PathBuf],
    is_repository: impl Fn(&Path) -> bool,
) -> Option<String> {
    let stated = files::name(folder).strip_suffix("submissions").map(str::to_owned);
    let stated = stated.filter(|prefix| prefix.ends_with('-'));
    let stated = stated.filter(|prefix| paths.iter().any(|it| files::name(it).starts_with(prefix)));
    stated.or_else(|| {
        let names =
            Vec::from_iter(paths.iter().filter(|it| is_repository(it)).map(|it| files::name(it)));
        let first = names.get(1).filter(|_| !is_repository(folder))?;
        let mut prefixes = first.rmatch_indices('-').map(|(at, _)| &first[..=at]);
        prefixes.find(|prefix| names.iter().all(|name| name.starts_with(prefix))).map(str::to_owned)
    })
}
