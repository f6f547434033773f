//! Writes files into a scratch folder, within limits.
//!
//! Only plain files are made, under names without `..`, so nothing can land outside that folder.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use encoding_rs_io::DecodeReaderBytes;
use walkdir::WalkDir;

use crate::files;

const MIB: u64 = 1 << 20;

/// What was built, or came with the hand-out.
const PASSED_OVER: [&str; 9] = [
    "target",
    "build",
    "cmake-build-debug",
    "__pycache__",
    "venv",
    "node_modules",
    "starters",
    "supplied",
    "tour-api",
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    Submission,
    /// A whole class. Each submission in it is held to the smaller limits later.
    Export,
}

pub(crate) struct Copier {
    scope: Scope,
    left_out: Vec<String>,
    /// Whether any of that may be code.
    pub has_left_out_work: bool,
    bytes: u64,
    files: usize,
}

/// Whether a file or folder is the system's or a tool's own, such as `.git`.
pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

impl Scope {
    /// The most MiB in one file, the most in all, and the most files.
    pub(crate) fn limits(self) -> (u64, u64, usize) {
        if self == Self::Export {
            (1024, 8192, 500_000)
        } else {
            (16, 64, 5000)
        }
    }

    fn passes_over(self, name: &Path) -> bool {
        let mut folders = name.parent().into_iter().flatten();
        let is_built = folders.any(|folder| PASSED_OVER.iter().any(|known| folder == *known));
        match self {
            Self::Submission => is_built || name.iter().any(is_hidden),
            // A name may begin with a student's, and `.git` tells a repository.
            Self::Export => {
                name.starts_with("__MACOSX") || name.to_string_lossy().contains(".git/objects/")
            }
        }
    }
}

impl Copier {
    pub(crate) fn new(scope: Scope) -> Self {
        Self {
            scope,
            left_out: Vec::new(),
            has_left_out_work: false,
            bytes: 0,
            files: 0,
        }
    }

    pub(crate) fn scope(&self) -> Scope {
        self.scope
    }

    pub(crate) fn folder(&mut self, folder: &Path, root: &Path) -> io::Result<()> {
        let scope = self.scope;
        let inside = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
        let walk = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        let is_wanted = |entry: &walkdir::DirEntry| {
            !entry.file_type().is_dir() || !scope.passes_over(&inside(entry.path()).join("file"))
        };
        for entry in walk.filter_entry(is_wanted) {
            let entry = entry?;
            if entry.path().is_file() {
                self.file(entry.path(), root, inside(entry.path()))?;
            } else if !entry.file_type().is_dir() {
                self.leave_out(&inside(entry.path()), "it is no plain file");
            }
        }
        Ok(())
    }

    pub(crate) fn file(
        &mut self,
        path: &Path,
        root: &Path,
        name: impl AsRef<Path>,
    ) -> io::Result<()> {
        if !path.is_file() {
            return Err(io::Error::other("it is no plain file"));
        }
        let found = fs::metadata(path)?;
        // What an archive holds is counted when it is unpacked.
        if files::is_archive(name.as_ref()) && !self.scope.passes_over(name.as_ref()) {
            if found.len() > Scope::Export.limits().0 * MIB {
                return Err(io::Error::new(
                    io::ErrorKind::Unsupported,
                    "an archive is over 1 GiB",
                ));
            }
            let mut copy = create(&root.join(plain(name.as_ref())))?;
            io::copy(&mut File::open(path)?, &mut copy)?;
            return copy.set_modified(found.modified()?);
        }
        self.keep(
            root,
            name.as_ref(),
            found.len(),
            found.modified().ok(),
            File::open(path)?,
        )
    }

    pub(crate) fn keep(
        &mut self,
        root: &Path,
        name: &Path,
        size: u64,
        modified: Option<SystemTime>,
        content: impl Read,
    ) -> io::Result<()> {
        let inside = plain(name);
        let (largest, most, most_files) = self.scope.limits();
        if name.components().any(|part| part == Component::ParentDir) {
            self.leave_out(name, "its name leads out of the submission");
        } else if self.scope.passes_over(&inside) {
        } else if size > largest * MIB {
            self.leave_out(name, &format!("it is larger than {largest} MiB"));
        } else {
            self.bytes += size;
            self.files += inside.iter().count();
            if self.bytes > most * MIB || self.files > most_files {
                let cause = format!("it is past the limit of {most} MiB or {most_files} files");
                return Err(io::Error::new(io::ErrorKind::Unsupported, cause));
            }
            if root.join(&inside).exists() {
                self.note_clash(name)?;
            }
            match create(&root.join(&inside)) {
                Err(cause) if cause.kind() == io::ErrorKind::StorageFull => return Err(cause),
                Err(cause) if self.scope == Scope::Export => {
                    return Err(io::Error::other(format!("{}: {cause}", name.display())));
                }
                Err(cause) => self.leave_out(name, &cause.kind().to_string()),
                Ok(mut file) => {
                    // Text with a byte-order mark becomes plain UTF-8. All else stays as it is.
                    io::copy(&mut DecodeReaderBytes::new(content.take(size)), &mut file)?;
                    modified.map_or(Ok(()), |time| file.set_modified(time))?;
                }
            }
        }
        Ok(())
    }

    /// Within a submission the later of two files takes the place of the earlier, as `tar` has it.
    /// In an export they may be two students'.
    fn note_clash(&mut self, name: &Path) -> io::Result<()> {
        let name = name.to_string_lossy();
        if self.scope == Scope::Export {
            return Err(io::Error::other(format!(
                "it holds {name} twice, or under names that this disk cannot tell apart. It is \
                 unclear whose each is: unpack it, and give them different names"
            )));
        }
        self.left_out.push(format!(
            "{name:.200} is there twice, and the later one is graded."
        ));
        Ok(())
    }

    pub(crate) fn leave_out(&mut self, name: &Path, why: &str) {
        if !files::is_plain_name(name) || !self.scope.passes_over(&plain(name)) {
            self.has_left_out_work |= files::is_source(name) || files::is_archive(name);
            self.left_out.push(format!(
                "{:.200} was left out: {why}.",
                name.to_string_lossy()
            ));
        }
    }

    pub(crate) fn left_out(mut self) -> Vec<String> {
        const MOST_NAMED: usize = 10;
        if self.left_out.len() > MOST_NAMED && self.scope == Scope::Submission {
            let more = self.left_out.split_off(MOST_NAMED).len();
            self.left_out.push(format!("So were {more} more files."));
        }
        self.left_out
    }
}

pub(crate) fn plain(name: &Path) -> PathBuf {
    name.components()
        .filter(|part| matches!(part, Component::Normal(_)))
        .collect()
}

fn create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}
