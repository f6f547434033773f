//! Gathers a submission's files in a scratch folder: unpacked, and with only the newest of copies.

pub(crate) mod archive;
pub(crate) mod copier;
pub(crate) mod copies;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::submission::Submission;
use crate::wording::few;
use crate::{cxx, files};
use copier::{Copier, Scope};

/// A tar file in a zip file in a folder is common. Deeper ones are named, and left shut.
const MOST_NESTING: usize = 4;

/// A submission, ready to be built.
pub(crate) struct Work {
    scratch: TempDir,
    pub root: PathBuf,
    pub findings: Vec<String>,
    /// Why it is unclear what should be graded.
    pub doubt: Option<String>,
    /// Whether some of it could not be opened here, though it may be whole.
    pub has_unopened: bool,
    /// Whether it is one source file, whose name may say nothing.
    pub is_single: bool,
}

impl Work {
    /// The error is the scratch folder's. A fault of the submission is a finding.
    pub(crate) fn take(submission: &Submission, parent: &Path) -> io::Result<Self> {
        let mut work = Self::empty(parent)?;
        work.findings.clone_from(&submission.findings);
        let mut copier = Copier::new(Scope::Submission);
        for (path, name) in &submission.uploads {
            let root = work.root.clone();
            let copied = if path.is_dir() {
                copier.folder(path, &root)
            } else if submission.uploads.len() == 1 && archive::is_in_disguise(path, name) {
                copier.file(path, &root, format!("{name}.tar"))
            } else {
                copier.file(path, &root, name)
            };
            work.note_failure("It", copied)?;
        }
        if let [(path, name)] = &submission.uploads[..]
            && path.is_file()
            && files::is_source(Path::new(name))
        {
            work.is_single = true;
            let copied = work.copy_headers_of(path, &mut copier);
            work.note_failure("A header", copied)?;
        }
        work.unpack_archives(&mut copier)?;
        work.has_unopened |= copier.has_left_out_work;
        work.findings.extend(copier.left_out());
        Ok(work)
    }

    pub(crate) fn empty(parent: &Path) -> io::Result<Self> {
        let scratch = tempfile::tempdir_in(parent)?;
        let root = scratch.path().join("submission");
        fs::create_dir(&root)?;
        let findings = Vec::new();
        Ok(Self {
            scratch,
            root,
            findings,
            doubt: None,
            has_unopened: false,
            is_single: false,
        })
    }

    /// The folder that holds all of it.
    pub(crate) fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// The folder with the headers of a source file that came alone.
    pub(crate) fn headers(&self) -> PathBuf {
        self.beside("headers")
    }

    /// A build may not read the folder that a source came from, so the headers that it names there
    /// are copied.
    fn copy_headers_of(&self, source: &Path, copier: &mut Copier) -> io::Result<()> {
        let mut wanted = cxx::includes(source);
        while let Some(name) = wanted.pop() {
            let header = source.with_file_name(&name);
            let is_header = files::is_plain_name(Path::new(&name)) && files::is_header(&header);
            if is_header && header.is_file() && !self.headers().join(&name).exists() {
                copier.file(&header, &self.headers(), &name)?;
                if self.headers().join(&name).exists() {
                    wanted.extend(cxx::includes(&header));
                }
            }
        }
        Ok(())
    }

    /// A place for what is built, outside the student's files.
    pub(crate) fn beside(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub(crate) fn name_of(&self, file: &Path) -> String {
        files::name_within(&self.root, file)
    }

    /// Names what should have been handed in besides the code. It changes no verdict.
    pub(crate) fn check_hand_in(&mut self, wanted: &[String]) {
        let all = files::within(&self.root);
        for word in wanted.iter().filter(|_| !self.is_single) {
            let is_named =
                |file: &&PathBuf| files::lowercase_name(file).contains(&word.to_lowercase());
            let named: Vec<_> = all.iter().filter(is_named).collect();
            if named.is_empty() {
                self.findings
                    .push(format!("There is no file with \"{word}\" in its name."));
            } else if named.iter().all(|file| files::text(file).trim().is_empty()) {
                self.findings
                    .push(format!("{} is empty.", self.name_of(named[0])));
            }
        }
    }

    fn note_failure(&mut self, what: &str, result: io::Result<()>) -> io::Result<bool> {
        use io::ErrorKind::{PermissionDenied, QuotaExceeded, StorageFull, Unsupported};
        let Err(cause) = result else { return Ok(false) };
        if matches!(cause.kind(), StorageFull | QuotaExceeded) {
            return Err(cause);
        }
        self.has_unopened |= matches!(cause.kind(), Unsupported | PermissionDenied);
        self.findings
            .push(format!("{what} cannot be read: {cause}."));
        Ok(true)
    }

    /// Each archive gives way to what it holds.
    fn unpack_archives(&mut self, copier: &mut Copier) -> io::Result<()> {
        let mut origins = HashMap::new();
        for nesting in 0..=MOST_NESTING {
            copies::keep_newest(&self.root, &mut self.findings)?;
            for file in files::within(&self.root)
                .iter()
                .filter(|file| files::is_archive(file))
            {
                let unpacked = tempfile::tempdir_in(self.scratch.path())?;
                let result = if nesting == MOST_NESTING {
                    Err(io::Error::new(
                        io::ErrorKind::Unsupported,
                        "it lies within too many archives",
                    ))
                } else {
                    archive::unpack(file, unpacked.path(), copier)
                };
                fs::remove_file(file)?;
                if !self.note_failure(&self.name_of(file), result)? {
                    self.merge(file, unpacked.path(), &mut origins)?;
                }
            }
        }
        Ok(())
    }

    /// `origins` has the archive from which each file came.
    fn merge(
        &mut self,
        archive: &Path,
        unpacked: &Path,
        origins: &mut HashMap<PathBuf, String>,
    ) -> io::Result<()> {
        let source = self.name_of(archive);
        let mut hidden = Vec::new();
        for file in files::within(unpacked) {
            let place =
                archive.with_file_name(file.strip_prefix(unpacked).map_err(io::Error::other)?);
            if !place.exists()
                && place
                    .parent()
                    .is_some_and(|path| fs::create_dir_all(path).is_ok())
            {
                fs::rename(&file, &place)?;
                origins.insert(place, source.clone());
            } else if files::are_same(&file, &place) {
            } else if let Some(other) = origins.get(&place).filter(|_| files::is_source(&place)) {
                self.doubt = Some(format!(
                    "{other} and {source} each hold a {}, and they differ. If these are several \
                     students' work, use --class.",
                    self.name_of(&place)
                ));
            } else {
                hidden.push(self.name_of(&place));
            }
        }
        if !hidden.is_empty() {
            let hidden = few(hidden);
            self.findings.push(format!(
                "{source} has another version of {hidden}, which is not graded."
            ));
        }
        Ok(())
    }
}

/// Copies a student's sources and papers into a folder, all on one level and without spaces in their
/// names, as detectors of copying want it.
pub fn copy_work(submission: &Submission, folder: &Path) -> io::Result<()> {
    let work = Work::take(submission, &std::env::temp_dir())?;
    let mut all = files::within(&work.root);
    all.retain(|file| !files::is_compiled(file));
    fs::create_dir_all(folder)?;
    let mut taken = HashSet::new();
    for file in &all {
        let namesakes = all
            .iter()
            .filter(|path| files::lowercase_name(path) == files::lowercase_name(file));
        let name = if namesakes.count() == 1 {
            files::name(file)
        } else {
            work.name_of(file)
        };
        let mut name = files::safe_name(&name);
        while !taken.insert(name.to_lowercase()) {
            name.insert(0, '_');
        }
        fs::copy(file, folder.join(name))?;
    }
    Ok(())
}
