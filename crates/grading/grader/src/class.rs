//! The students in a course site's export.

mod blackboard;
mod brightspace;
mod canvas;
mod entry;
mod folders;
mod gradescope;
mod moodle;
mod sites;
mod student;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::files;
use crate::intake::archive;
use crate::intake::copier::{Copier, Scope, is_hidden};
use crate::submission::Submission;
use entry::{Entry, unclear};
pub use sites::{Site, site_of};

pub struct Class {
    pub students: Vec<Submission>,
    /// What concerns the export as a whole, such as a file that is nobody's.
    pub findings: Vec<String>,
    /// Whether it was read from an export.
    pub is_export: bool,
    /// Where the export is from, if that site has a gradebook.
    pub site: Option<Site>,
    _unpacked: Option<TempDir>,
}

impl Class {
    pub fn of(students: Vec<Submission>) -> Self {
        Self {
            students,
            findings: Vec::new(),
            is_export: false,
            site: None,
            _unpacked: None,
        }
    }

    /// Reads a zip file or a folder. The students are in the order of their names. It is an error if
    /// the export leaves unclear who is who.
    pub fn read(export: &Path) -> io::Result<Self> {
        let mut top = export.to_owned();
        let mut unpacked = None;
        let mut findings = Vec::new();
        if !fs::metadata(export)?.is_dir() {
            let scratch =
                unpacked.insert(tempfile::Builder::new().prefix("tour-class-").tempdir()?);
            // A folder of repositories is named after the assignment, and so may the zip file be.
            top = scratch
                .path()
                .join(export.file_stem().unwrap_or("class".as_ref()));
            fs::create_dir(&top)?;
            let mut copier = Copier::new(Scope::Export);
            archive::unpack(export, &top, &mut copier)?;
            findings = copier.left_out();
        }
        let (site, entries) = entries_within(&top, &mut findings)?;
        refuse_shared_ids(&entries)?;

        let mut by_student = BTreeMap::<_, Vec<_>>::new();
        for entry in entries {
            by_student.entry(entry.key.clone()).or_default().push(entry);
        }
        let students = by_student.into_values().map(student::newest_work);
        let mut students = students.collect::<io::Result<Vec<_>>>()?;
        students.sort_by_key(|student| student.name.to_lowercase());
        if students.is_empty() {
            return Err(io::Error::other("it holds no student's work"));
        }
        Ok(Self {
            students,
            findings,
            is_export: true,
            site,
            _unpacked: unpacked,
        })
    }
}

/// An export may have been put in a folder or two of its own.
fn entries_within(
    folder: &Path,
    findings: &mut Vec<String>,
) -> io::Result<(Option<Site>, Vec<Entry>)> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)?
        .map(|found| Ok(found?.path()))
        .collect::<io::Result<_>>()?;
    paths.retain(|path| sites::is_named(path) || !is_hidden(path.file_name().unwrap_or_default()));
    paths.sort();

    let mut site = None;
    let entries = if folder.join(gradescope::METADATA).is_file() {
        gradescope::entries(folder, &paths)?
    } else if let Some(inner) = folders::wrapped_class(&paths) {
        findings.extend(
            paths
                .iter()
                .filter(|&path| path != inner)
                .map(|path| nobodys(path)),
        );
        return entries_within(inner, findings);
    } else if let Some((named_by, mut entries)) = sites::named_entries(&paths, &Path::is_dir)? {
        site = Some(named_by);
        blackboard::read_receipts(&mut entries);
        entries
    } else {
        folders::entries(folder, &paths)?
    };

    let claimed = BTreeSet::from_iter(entries.iter().map(|entry| &entry.path));
    let is_the_sites =
        |path: &Path| path.ends_with(gradescope::METADATA) || path.ends_with(brightspace::INDEX);
    let rest = paths
        .iter()
        .filter(|path| !claimed.contains(path) && !is_the_sites(path));
    findings.extend(rest.map(|path| nobodys(path)));
    Ok((site, entries))
}

fn nobodys(path: &Path) -> String {
    format!(
        "{} is in the export, but belongs to no student. It was not graded.",
        files::name(path)
    )
}

/// Two people under one id would get one row, or one mark in a gradebook.
fn refuse_shared_ids(entries: &[Entry]) -> io::Result<()> {
    let mut owners = BTreeMap::new();
    for entry in entries {
        for id in entry.id.iter().chain([&entry.key]) {
            let owner: &Entry = owners.entry(id).or_insert(entry);
            if owner.student != entry.student {
                return Err(unclear(format!(
                    "the id {id} has two names: {} in {}, and {} in {}",
                    owner.student,
                    files::name(&owner.path),
                    entry.student,
                    files::name(&entry.path)
                )));
            }
        }
    }
    Ok(())
}
