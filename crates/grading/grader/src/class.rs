//! The students in a course site's export.

mod blackboard;
mod canvas;
mod entry;
mod folders;
mod gradescope;
mod moodle;
mod sites;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use crate::files;
use crate::intake::copier::{Copier, Scope, is_hidden};
use crate::intake::{archive, copies};
use crate::submission::Submission;
use crate::wording::few;
use entry::{Entry, Role};
pub use sites::site_of;
use sites::{NAMING_SITES, named_entries};

pub struct Class {
    pub students: Vec<Submission>,
    /// What concerns the export as a whole, such as a file that is nobody's.
    pub findings: Vec<String>,
    /// Whether it was read from an export.
    pub is_export: bool,
    _unpacked: Option<TempDir>,
}

impl Class {
    pub fn of(students: Vec<Submission>) -> Self {
        Self { students, findings: Vec::new(), is_export: false, _unpacked: None }
    }

    /// Reads a zip file or a folder. The students are in the order of their names.
    pub fn read(export: &Path) -> io::Result<Self> {
        let (mut top, mut unpacked, mut findings) = (export.to_owned(), None, Vec::new());
        if !fs::metadata(export)?.is_dir() {
            let scratch =
                unpacked.insert(tempfile::Builder::new().prefix("tour-class-").tempdir()?);
            // GitHub Classroom's folder gives the assignment's name, and the zip file may have it.
            top = scratch.path().join(export.file_stem().unwrap_or("class".as_ref()));
            fs::create_dir(&top)?;
            let mut copier = Copier::new(Scope::Export);
            archive::unpack(export, &top, &mut copier)?;
            findings = copier.left_out();
        }
        let entries = entries_within(&top, &mut findings)?;
        let mut by_student = BTreeMap::<_, Vec<_>>::new();
        for entry in entries {
            by_student.entry(entry.key.clone()).or_default().push(entry);
        }
        let mut students = Vec::from_iter(by_student.into_values().map(submission));
        students.sort_by_key(|student| student.name.to_lowercase());
        if students.is_empty() {
            return Err(io::Error::other("it holds no student's work"));
        }
        Ok(Self { students, findings, is_export: true, _unpacked: unpacked })
    }
}

/// An export may have been put in a folder or two of its own.
fn entries_within(folder: &Path, findings: &mut Vec<String>) -> io::Result<Vec<Entry>> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<_>>()?;
    let is_named = |path: &Path| NAMING_SITES.iter().any(|(_, entry)| entry(path).is_some());
    paths.retain(|path| is_named(path) || !is_hidden(path.file_name().unwrap_or_default()));
    paths.sort();
    let entries = if folder.join(gradescope::METADATA).is_file() {
        gradescope::entries(folder)?
    } else if let Some((_, mut entries)) = named_entries(&paths) {
        blackboard::read_receipts(&mut entries);
        entries
    } else {
        let mut inner = paths.iter().filter(|path| path.is_dir() || files::is_archive(path));
        match (inner.next(), inner.next()) {
            (Some(only), None) if only.is_dir() && folders::is_wrapper(only) => {
                findings
                    .extend(paths.iter().filter(|&path| path != only).map(|path| nobodys(path)));
                return entries_within(only, findings);
            }
            _ => folders::entries(folder, &paths),
        }
    };
    let claimed = BTreeSet::from_iter(entries.iter().map(|entry| &entry.path));
    let rest =
        paths.iter().filter(|it| !claimed.contains(it) && !it.ends_with(gradescope::METADATA));
    findings.extend(rest.map(|path| nobodys(path)));
    Ok(entries)
}

fn nobodys(path: &Path) -> String {
    format!("{} is in the export, but belongs to no student. It was not graded.", files::name(path))
}

/// One student's newest work.
fn submission(mut entries: Vec<Entry>) -> Submission {
    entries.sort_by(|one, other| (&one.attempt, one.upload).cmp(&(&other.attempt, other.upload)));
    let attempts = BTreeSet::from_iter(entries.iter().map(|entry| entry.attempt.clone()));
    let newest = attempts.last().cloned().unwrap_or_default();
    entries.retain(|entry| entry.attempt == newest);
    let mut findings = Vec::new();
    if attempts.len() > 1 {
        findings
            .push(format!("Of {} submissions, the newest is graded: {newest}.", attempts.len()));
    }
    let (mut uploads, mut replaced) = (BTreeMap::new(), Vec::new());
    for Entry { path, role, .. } in &entries {
        match role {
            Role::Work(name) => drop(uploads.insert(name.clone(), (path.clone(), name))),
            Role::Renumbered(name) => {
                let others = entries.iter().map(|other| other.path.as_path());
                let original =
                    copies::original_name(name).filter(|_| !copies::is_referred_to(name, others));
                let original = original.map_or(name.clone(), |(original, _)| original);
                replaced.extend(
                    uploads.insert(original, (path.clone(), name)).map(|old| old.1.clone()),
                );
            }
            Role::Typed => findings.push(format!(
                "Text or a link was entered on the site, and is not graded: {}.",
                files::name(path)
            )),
            Role::Receipt => {}
            Role::Absent => {
                findings.push("The export lists it, but has no files of it.".to_owned())
            }
        }
    }
    if !replaced.is_empty() {
        findings.push(format!("A later upload is graded in place of {}.", few(replaced)));
    }
    let last = &entries[entries.len() - 1];
    Submission {
        name: last.student.clone(),
        id: last.id.clone(),
        late: entries.iter().filter_map(|entry| entry.late).max(),
        uploads: uploads.into_iter().map(|(name, (path, _))| (path, name)).collect(),
        findings,
    }
}
