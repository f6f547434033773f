//! A folder, an archive or a source file for each student, named after them.
//!
//! Classroom 50's `gh teacher download` leaves such folders, as
//! `ORGANISATION_submissions_TIME/CLASS-ASSIGNMENT-USER`. Older tools left
//! `ASSIGNMENT-submissions/ASSIGNMENT-USER`.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use regex_lite::Regex;
use slots::Slot;

use super::entry::{Entry, Role, pattern, unclear};
use super::{gradescope, sites};
use crate::files;
use crate::intake::copier::is_hidden;
use crate::intake::copies;

pub(super) fn entries(folder: &Path, paths: &[PathBuf]) -> io::Result<Vec<Entry>> {
    let paths: Vec<_> = paths
        .iter()
        .filter(|path| is_work(path, &Path::is_dir))
        .cloned()
        .collect();
    if let Some(part) = part_of_a_program(&paths) {
        let part = files::name(part);
        return Err(unclear(format!(
            "{part} is a part of a program, and in no student's folder"
        )));
    }
    if let Some(export) = paths.iter().find(|path| sites::site_within(path).is_some()) {
        return Err(io::Error::other(format!(
            "{} is a whole class. Give that alone to --class.",
            files::name(export)
        )));
    }
    let prefix = assignment_prefix(folder, &paths, |path| path.join(".git").exists());
    let entry = |path: &PathBuf| {
        let name = files::name(path);
        let user = prefix.as_ref().and_then(|prefix| name.strip_prefix(prefix));
        if path.is_dir() {
            return Entry::new(path, user.unwrap_or(&name), user, Role::Work(name.clone()));
        }
        let original =
            copies::original_name(&name).filter(|(original, _)| folder.join(original).is_file());
        let original = original.map_or(name.clone(), |(original, _)| original);
        let student = original
            .rsplit_once('.')
            .map_or(&*original, |(stem, _)| stem);
        Entry::new(
            path,
            student.trim_end_matches(".tar"),
            None,
            Role::Work(name.clone()),
        )
    };
    let entries: Vec<_> = paths.iter().map(entry).collect();
    refuse_nameless_copies(&entries)?;
    Ok(entries)
}

/// `ann (1).py` is Ann's second try. But `main (1).py` is whoever's file was saved second, and so it is
/// if all files have one name.
fn refuse_nameless_copies(entries: &[Entry]) -> io::Result<()> {
    let is_one_name = entries.iter().all(|entry| entry.key == entries[0].key);
    for entry in entries
        .iter()
        .filter(|entry| is_one_name || has_usual_name(entry.student.as_ref()))
    {
        if let Some(other) = entries
            .iter()
            .find(|other| other.key == entry.key && other.path != entry.path)
        {
            let [one, other] = [entry, other].map(|entry| files::name(&entry.path));
            return Err(unclear(format!(
                "{one} and {other} may be two students' work"
            )));
        }
    }
    Ok(())
}

/// Whether it could be a student's code, and so must not be left out.
pub(super) fn is_work(path: &Path, is_folder: &dyn Fn(&Path) -> bool) -> bool {
    is_folder(path) || files::is_archive(path) || files::is_source(path)
}

/// Whether it is named as Classroom 50 names a download.
pub(super) fn is_download(folder: &Path) -> bool {
    static FORM: LazyLock<Regex> =
        LazyLock::new(|| pattern(r".*_submissions_\d{4}_\d\d_\d\d_T_[\d_]+(?:\.zip)?"));
    FORM.is_match(&files::name(folder))
}

/// The only work among these paths, if it is a folder that holds the class, and not one student's.
pub(super) fn wrapped_class(paths: &[PathBuf]) -> Option<&PathBuf> {
    let mut work = paths.iter().filter(|path| is_work(path, &Path::is_dir));
    let only = work.next()?;
    let another = work.next();
    (another.is_none() && only.is_dir() && holds_class(only)).then_some(only)
}

fn holds_class(folder: &Path) -> bool {
    let inner = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let inner: Vec<_> = inner
        .filter(|path| !is_hidden(path.file_name().unwrap_or_default()))
        .collect();
    let is_of_a_site =
        |path: &PathBuf| sites::is_named(path) || path.ends_with(gradescope::METADATA);
    if is_download(folder) || files::name(folder).ends_with("submissions") {
        return true;
    }
    if sites::is_named(folder) || folder.join(".git").exists() || folder.join("src").is_dir() {
        return false;
    }
    if inner.iter().any(is_of_a_site) || wrapped_class(&inner).is_some() {
        return true;
    }
    let has_makefile = inner
        .iter()
        .any(|path| files::lowercase_name(path) == "makefile");
    let is_built_here = has_makefile && inner.iter().any(|path| files::is_source(path));
    let students = inner
        .iter()
        .filter(|path| is_work(path, &Path::is_dir) && !has_usual_name(path));
    students.count() > 1 && !is_built_here && part_of_a_program(&inner).is_none()
}

/// Whether it is named as a project's files are, and no person is.
fn has_usual_name(path: &Path) -> bool {
    const USUAL: [&str; 7] = ["main", "doc", "docs", "test", "tests", "include", "build"];
    let stem = path.file_stem().unwrap_or_default();
    USUAL
        .into_iter()
        .chain(Slot::ALL.map(Slot::name))
        .any(|usual| stem.eq_ignore_ascii_case(usual))
}

/// A header, or a source that another one among these paths uses.
fn part_of_a_program(paths: &[PathBuf]) -> Option<&PathBuf> {
    static USE: LazyLock<Regex> = LazyLock::new(|| {
        let forms = r#"(?m)^\s*(?:import|from|mod|#include)\s+"?(\w+)|\bnew ([A-Z]\w*)\("#;
        Regex::new(forms).expect("it is a pattern")
    });
    let sources: Vec<_> = paths.iter().filter(|path| files::is_source(path)).collect();
    let used_by = |user: &PathBuf| {
        let text = files::text(user);
        let mut names = USE
            .captures_iter(&text)
            .filter_map(|parts| parts.get(1).or(parts.get(2)));
        names.find_map(|name| {
            let used = user
                .with_file_name(name.as_str())
                .with_extension(user.extension()?);
            sources
                .iter()
                .copied()
                .find(|&source| *source == used && source != user)
        })
    };
    let header = sources
        .iter()
        .copied()
        .find(|source| files::is_header(source));
    header.or_else(|| sources.iter().copied().find_map(used_by))
}

pub(super) fn is_classroom(
    folder: &Path,
    paths: &[PathBuf],
    is_repository: impl Fn(&Path) -> bool,
) -> bool {
    is_download(folder)
        || paths.len() > 1 && assignment_prefix(folder, paths, is_repository).is_some()
}

/// The beginning that the names of all repositories have.
fn assignment_prefix(
    folder: &Path,
    paths: &[PathBuf],
    is_repository: impl Fn(&Path) -> bool,
) -> Option<String> {
    let stated = files::name(folder)
        .strip_suffix("submissions")
        .map(str::to_owned);
    let stated = stated.filter(|prefix| prefix.ends_with('-'));
    let stated = stated.filter(|prefix| {
        paths
            .iter()
            .any(|path| files::name(path).starts_with(prefix))
    });
    stated.or_else(|| {
        let repositories = paths
            .iter()
            .filter(|path| is_download(folder) || is_repository(path));
        let names: Vec<_> = repositories.map(|path| files::name(path)).collect();
        let first = names.get(1).filter(|_| !is_repository(folder))?;
        let mut prefixes = first.rmatch_indices('-').map(|(at, _)| &first[..=at]);
        prefixes
            .find(|prefix| names.iter().all(|name| name.starts_with(prefix)))
            .map(str::to_owned)
    })
}
