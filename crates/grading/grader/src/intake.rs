//! Copies or unpacks a submission into a scratch folder.
//!
//! Only plain files are made, under names without `..`, so nothing can land outside that folder.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Component, Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use flate2::read::MultiGzDecoder;
use walkdir::WalkDir;

use crate::files;

const MIB: u64 = 1 << 20;
const LARGEST_FILE: u64 = 16 * MIB;
const MOST_KEPT: u64 = 64 * MIB;
const MOST_FILES: usize = 5000;
/// A tar file has to be read through, even where it is passed over.
const MOST_READ: u64 = 1024 * MIB;

/// What was built, or came with the hand-out.
const PASSED_OVER: [&str; 6] = ["target", "build", "starters", "supplied", "tour-api", "__MACOSX"];

struct Intake<'a> {
    root: &'a Path,
    findings: &'a mut Vec<String>,
    bytes: u64,
    files: usize,
}

pub(crate) fn take(path: &Path, root: &Path, findings: &mut Vec<String>) -> io::Result<()> {
    fs::create_dir(root)?;
    let mut intake = Intake { root, findings, bytes: 0, files: 0 };
    if path.is_dir() {
        intake.folder(path)?;
    } else if files::is_source(path) {
        let name = Path::new(path.file_name().unwrap_or_default());
        return intake.keep(name, fs::metadata(path)?.len(), File::open(path)?);
    } else {
        intake.archive(path)?;
    }
    // A course's web site puts the student's tar file in a folder or a zip file of its own.
    let files = files::within(root);
    if let [inner] = &Vec::from_iter(files.iter().filter(|file| files::is_archive(file)))[..]
        && !files.iter().any(|file| files::is_source(file))
    {
        intake.archive(inner)?;
    }
    Ok(())
}

fn is_passed_over(part: &std::ffi::OsStr) -> bool {
    part.as_encoded_bytes().starts_with(b".") || PASSED_OVER.iter().any(|name| part == *name)
}

impl Intake<'_> {
    fn folder(&mut self, folder: &Path) -> io::Result<()> {
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| !is_passed_over(entry.file_name())) {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(folder).map_err(io::Error::other)?;
                self.keep(name, fs::metadata(&path)?.len(), File::open(&path)?)?;
            }
        }
        Ok(())
    }

    /// The first bytes tell the kind, since names are often wrong.
    fn archive(&mut self, path: &Path) -> io::Result<()> {
        if !path.is_file() {
            return Err(io::Error::other("it is no plain file"));
        }
        let (mut file, mut magic) = (File::open(path)?, Vec::new());
        file.by_ref().take(2).read_to_end(&mut magic)?;
        file.rewind()?;
        match &magic[..] {
            b"" => Err(io::Error::other("it is empty")),
            b"PK" => self.zip(file),
            b"\x1f\x8b" => self.tar(MultiGzDecoder::new(file)),
            _ => self.tar(file),
        }
    }

    fn tar(&mut self, source: impl Read) -> io::Result<()> {
        let damaged = |_| {
            io::Error::other(format!(
                "it is no whole tar or zip file of up to {} MiB, nor a C++ or Rust source",
                MOST_READ / MIB
            ))
        };
        for entry in tar::Archive::new(source.take(MOST_READ)).entries()? {
            let entry = entry.map_err(damaged)?;
            let (name, kind) = (entry.path()?.into_owned(), entry.header().entry_type());
            if kind.is_file() || kind.is_gnu_sparse() {
                self.keep(&name, entry.size(), entry)?;
            } else if kind.is_symlink() {
                self.leave_out(&name, "it is a link");
            }
        }
        Ok(())
    }

    fn zip(&mut self, file: File) -> io::Result<()> {
        let mut archive = zip::ZipArchive::new(file)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index)?;
            // Some tools on Windows write backslashes.
            let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            if entry.is_symlink() {
                self.leave_out(Path::new(&name), "it is a link");
            } else if !name.ends_with('/') {
                self.keep(Path::new(&name), entry.size(), entry)?;
            }
        }
        Ok(())
    }

    fn keep(&mut self, name: &Path, size: u64, content: impl Read) -> io::Result<()> {
        let parts = name.components().filter(|part| matches!(part, Component::Normal(_)));
        let inside: PathBuf = parts.collect();
        if name.components().any(|part| part == Component::ParentDir) {
            self.leave_out(name, "its name leads out of the submission");
        } else if inside.iter().any(is_passed_over) {
        } else if size > LARGEST_FILE {
            self.leave_out(name, &format!("it is larger than {} MiB", LARGEST_FILE / MIB));
        } else {
            (self.bytes, self.files) = (self.bytes + size, self.files + inside.iter().count());
            if self.bytes > MOST_KEPT || self.files > MOST_FILES {
                let most = MOST_KEPT / MIB;
                return Err(io::Error::other(format!(
                    "it is past the limit of {most} MiB or {MOST_FILES} files"
                )));
            }
            let path = self.root.join(inside);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            // Text with a byte-order mark becomes plain UTF-8. All else stays as it is.
            io::copy(&mut DecodeReaderBytes::new(content.take(size)), &mut File::create(path)?)?;
        }
        Ok(())
    }

    fn leave_out(&mut self, name: &Path, why: &str) {
        if self.findings.len() < 10 {
            self.findings.push(format!("{:.200} was left out: {why}.", name.to_string_lossy()));
        }
    }
}
