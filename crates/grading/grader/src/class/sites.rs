//! Tells from its names which site an export comes from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::entry::Entry;
use super::{blackboard, canvas, folders, gradescope, moodle};
use crate::files;
use crate::intake::archive;
use crate::intake::copier::is_hidden;

type ReadName = fn(&Path) -> Option<Entry>;

/// The sites that say in each name whose work it is.
pub(super) const NAMING_SITES: [(&str, ReadName); 3] =
    [("Moodle", moodle::entry), ("Blackboard", blackboard::entry), ("Canvas", canvas::entry)];

/// The site whose names at least half of these paths have, and their entries.
pub(super) fn named_entries(paths: &[PathBuf]) -> Option<(&'static str, Vec<Entry>)> {
    NAMING_SITES.iter().find_map(|&(site, entry)| {
        let entries = Vec::from_iter(paths.iter().filter_map(|path| entry(path)));
        (!entries.is_empty() && 2 * entries.len() >= paths.len()).then_some((site, entries))
    })
}

/// The site whose export was given in place of submissions: as one of the paths, or as all of them.
pub fn site_of(paths: &[PathBuf]) -> Option<(&'static str, Option<&Path>)> {
    let within = paths.iter().find_map(|path| Some((site_within(path)?, Some(path.as_path()))));
    within.or_else(|| {
        if paths.iter().any(|path| path.ends_with(gradescope::METADATA)) {
            return Some(("Gradescope", None));
        }
        // With one file for each student, they are simply submissions.
        let (site, entries) = named_entries(paths)?;
        let students = BTreeSet::from_iter(entries.iter().map(|entry| &entry.key)).len();
        (2..entries.len()).contains(&students).then_some((site, None))
    })
}

fn site_within(path: &Path) -> Option<&'static str> {
    const DEEPEST: usize = 3;
    let top = Path::new(path.file_stem().unwrap_or("class".as_ref()));
    let names = if path.is_dir() {
        let walk = WalkDir::new(path).max_depth(DEEPEST).into_iter().flatten();
        walk.filter_map(|entry| Some(entry.path().strip_prefix(path).ok()?.to_owned())).collect()
    } else {
        path.is_file().then(|| archive::names_in_zip(path))??
    };
    let mut folders = BTreeMap::<PathBuf, BTreeSet<PathBuf>>::new();
    for name in names.iter().map(|name| top.join(name)) {
        for part in name.ancestors().filter(|part| (2..=DEEPEST + 1).contains(&files::depth(part)))
        {
            folders.entry(part.parent()?.to_owned()).or_default().insert(part.to_owned());
        }
    }
    folders.iter().filter(|(folder, _)| !folder.iter().any(is_hidden)).find_map(
        |(folder, paths)| {
            let paths = Vec::from_iter(paths.iter().cloned());
            let is_repository =
                |path: &Path| folders.get(path).is_some_and(|it| it.contains(&path.join(".git")));
            if paths.iter().any(|path| path.ends_with(gradescope::METADATA)) {
                Some("Gradescope")
            } else if folders::is_classroom(folder, &paths, is_repository) {
                Some("GitHub Classroom")
            } else {
                let (site, entries) = named_entries(&paths)?;
                let students = BTreeSet::from_iter(entries.iter().map(|entry| &entry.student));
                (students.len() > 1 || paths.len() == entries.len() && site != "Canvas")
                    .then_some(site)
            }
        },
    )
}
