//! Tells from its names which site an export comes from.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::entry::Entry;
use super::{blackboard, brightspace, canvas, folders, gradescope, moodle};
use crate::files;
use crate::intake::archive;
use crate::intake::copier::is_hidden;
use crate::wording::few;

type ReadNames = fn(&[PathBuf]) -> io::Result<Vec<Entry>>;

/// A site that says in each name whose work it is, and has a gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Moodle,
    Brightspace,
    Blackboard,
    Canvas,
}

impl Site {
    fn name(self) -> &'static str {
        match self {
            Self::Moodle => "Moodle",
            Self::Brightspace => "Brightspace",
            Self::Blackboard => "Blackboard",
            Self::Canvas => "Canvas",
        }
    }
}

impl std::fmt::Display for Site {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// Canvas comes last, as its names are the least distinct.
const NAMING_SITES: [(Site, ReadNames); 4] = [
    (Site::Moodle, |paths| {
        Ok(paths
            .iter()
            .filter_map(|path| moodle::entry(path))
            .collect())
    }),
    (Site::Brightspace, |paths| {
        Ok(paths
            .iter()
            .filter_map(|path| brightspace::entry(path))
            .collect())
    }),
    (Site::Blackboard, |paths| Ok(blackboard::entries(paths))),
    (Site::Canvas, canvas::entries),
];

/// Whether some site could have given it this name.
pub(super) fn is_named(path: &Path) -> bool {
    let alone = [path.to_owned()];
    NAMING_SITES
        .iter()
        .any(|(_, read)| read(&alone).is_ok_and(|entries| !entries.is_empty()))
}

/// The site whose names all the work among these paths has, and the entries. If only some has them,
/// the rest would be nobody's, which is an error.
pub(super) fn named_entries(
    paths: &[PathBuf],
    is_folder: &dyn Fn(&Path) -> bool,
) -> io::Result<Option<(Site, Vec<Entry>)>> {
    for (site, read) in NAMING_SITES {
        let entries = read(paths)?;
        let named = BTreeSet::from_iter(entries.iter().map(|entry| &entry.path));
        let is_misfit =
            |path: &&PathBuf| !named.contains(path) && folders::is_work(path, is_folder);
        let misfits: Vec<_> = paths
            .iter()
            .filter(is_misfit)
            .map(|path| files::name(path))
            .collect();
        let fits_by_chance = site == Site::Canvas && entries.len() <= misfits.len();
        if entries.is_empty() || fits_by_chance {
            continue;
        }
        if !misfits.is_empty() {
            return Err(io::Error::other(format!(
                "it looks like an export from {site}, which would not give the name {}. \
                 Move that out, and grade it apart.",
                few(misfits)
            )));
        }
        return Ok(Some((site, entries)));
    }
    Ok(None)
}

/// The site whose export was given in place of submissions: as one of the paths, or as all of them.
pub fn site_of(paths: &[PathBuf]) -> Option<(&'static str, Option<&Path>)> {
    let within = paths
        .iter()
        .find_map(|path| Some((site_within(path)?, Some(path.as_path()))));
    within.or_else(|| {
        if paths
            .iter()
            .any(|path| path.ends_with(gradescope::METADATA))
        {
            return Some(("Gradescope", None));
        }
        // With one file for each student, they are simply submissions.
        let (site, entries) = named_entries(paths, &Path::is_dir).ok()??;
        let students = BTreeSet::from_iter(entries.iter().map(|entry| &entry.key)).len();
        (2..entries.len())
            .contains(&students)
            .then_some((site.name(), None))
    })
}

/// The site whose export a folder or a zip file is, or holds.
pub(super) fn site_within(path: &Path) -> Option<&'static str> {
    const DEEPEST: usize = 3;
    let top = Path::new(path.file_stem().unwrap_or("class".as_ref()));
    let names = if path.is_dir() {
        let walk = WalkDir::new(path).max_depth(DEEPEST).into_iter().flatten();
        walk.filter_map(|entry| Some(entry.path().strip_prefix(path).ok()?.to_owned()))
            .collect()
    } else {
        path.is_file().then(|| archive::names_in_zip(path))??
    };
    let mut folders = BTreeMap::<PathBuf, BTreeSet<PathBuf>>::new();
    for name in names.iter().map(|name| top.join(name)) {
        for part in name
            .ancestors()
            .filter(|part| (2..=DEEPEST + 1).contains(&files::depth(part)))
        {
            folders
                .entry(part.parent()?.to_owned())
                .or_default()
                .insert(part.to_owned());
        }
    }
    folders
        .iter()
        .filter(|(folder, _)| !folder.iter().any(is_hidden))
        .find_map(|(folder, paths)| {
            let paths: Vec<_> = paths.iter().cloned().collect();
            let is_repository = |path: &Path| {
                folders
                    .get(path)
                    .is_some_and(|entries| entries.contains(&path.join(".git")))
            };
            if paths
                .iter()
                .any(|path| path.ends_with(gradescope::METADATA))
            {
                Some("Gradescope")
            } else if folders::is_classroom(folder, &paths, is_repository) {
                Some("Classroom 50")
            } else {
                let is_folder = &|path: &Path| folders.contains_key(path);
                let (site, entries) = named_entries(&paths, is_folder).ok()??;
                let work = entries
                    .iter()
                    .filter(|entry| folders::is_work(&entry.path, is_folder));
                let students = BTreeSet::from_iter(work.map(|entry| &entry.student));
                (students.len() > 1 || paths.len() == entries.len() && site != Site::Canvas)
                    .then_some(site.name())
            }
        })
}
