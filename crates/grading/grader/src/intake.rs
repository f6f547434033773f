//! Gathers a submission's files in a scratch folder: unpacked, and with only the newest of copies.

pub(crate) mod archive;
pub(crate) mod copier;
pub(crate) mod copies;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::files;
use crate::submission::Submission;
use crate::wording::few;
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
    /// Where a file that came alone may have its headers.
    pub home: Option<PathBuf>,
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
            work.home = path.canonicalize().ok().and_then(|path| Some(path.parent()?.to_owned()));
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
        let (findings, doubt, has_unopened, is_single, home) = Default::default();
        Ok(Self { scratch, root, findings, doubt, has_unopened, is_single, home })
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
        let names =
            Vec::from_iter(files::within(&self.root).iter().map(|it| files::lowercase_name(it)));
        let is_absent = |word: &&String| !names.iter().any(|it| it.contains(&word.to_lowercase()));
        for word in wanted.iter().filter(|_| !self.is_single).filter(is_absent) {
            self.findings.push(format!("There is no file with \"{word}\" in its name."));
        }
    }

    fn note_failure(&mut self, what: &str, result: io::Result<()>) -> io::Result<bool> {
        use io::ErrorKind::{PermissionDenied, QuotaExceeded, StorageFull, Unsupported};
        let Err(cause) = result else { return Ok(false) };
        if matches!(cause.kind(), StorageFull | QuotaExceeded) {
            return Err(cause);
        }
        self.has_unopened |= matches!(cause.kind(), Unsupported | PermissionDenied);
        self.findings.push(format!("{what} cannot be read: {cause}."));
        Ok(true)
    }

    /// Each archive gives way to what it holds.
    fn unpack_archives(&mut self, copier: &mut Copier) -> io::Result<()> {
        let mut origins = HashMap::new();
        for nesting in 0..=MOST_NESTING {
            copies::keep_newest(&self.root, &mut self.findings)?;
            for file in files::within(&self.root).iter().filter(|file| files::is_archive(file)) {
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
        let (source, mut hidden) = (self.name_of(archive), Vec::new());
        for file in files::within(unpacked) {
            let place =
                archive.with_file_name(file.strip_prefix(unpacked).map_err(io::Error::other)?);
            if !place.exists() && place.parent().is_some_and(|it| fs::create_dir_all(it).is_ok()) {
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
            self.findings
                .push(format!("{source} has another version of {hidden}, which is not graded."));
        }
        Ok(())
    }
}

/// Copies the code that is graded into a folder, all on one level and without spaces in its names, as
/// detectors of copying want it.
pub fn copy_sources(submission: &Submission, folder: &Path) -> io::Result<()> {
    let work = Work::take(submission, &std::env::temp_dir())?;
    let sources =
        Vec::from_iter(files::within(&work.root).into_iter().filter(|it| files::is_source(it)));
    fs::create_dir_all(folder)?;
    for source in &sources {
        let namesakes =
            sources.iter().filter(|it| files::lowercase_name(it) == files::lowercase_name(source));
        let name = if namesakes.count() == 1 { files::name(source) } else { work.name_of(source) };
        fs::copy(source, folder.join(files::safe_name(&name)))?;
    }
    Ok(())
}
