//! Tar, zip and 7z files. The first bytes tell the kind, since names are often wrong.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use bzip2::read::MultiBzDecoder;
use flate2::read::MultiGzDecoder;
use sevenz_rust2::{ArchiveReader, Password};
use zip::ZipArchive;
use zip::read::ZipFile;
use zip::result::ZipError;

use super::copier::{Copier, plain};
use crate::files;

/// Whether a file that came alone is an archive that its name does not show.
pub(crate) fn is_in_disguise(path: &Path, name: &str) -> bool {
    let name = Path::new(name);
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(262).read_to_end(&mut start));
    let is_packed = [&b"PK"[..], b"\x1f\x8b", b"BZh", b"7z"]
        .iter()
        .any(|prefix| start.starts_with(prefix));
    let is_document = files::has_extension(name, &["docx", "odt", "xlsx", "pptx"]);
    !files::is_archive(name) && !is_document && (is_packed || start.ends_with(b"ustar"))
}

/// The names in a zip file, which is what course sites export.
pub(crate) fn names_in_zip(path: &Path) -> Option<Vec<PathBuf>> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(path).ok()?)).ok()?;
    (0..archive.len())
        .map(|at| Some(name_of(&archive.by_index_raw(at).ok()?)))
        .collect()
}

/// An error of the kind `Unsupported` is for an archive that may well be whole.
pub(crate) fn unpack(path: &Path, root: &Path, copier: &mut Copier) -> io::Result<()> {
    let mut file = BufReader::new(File::open(path)?);
    let mut magic = Vec::new();
    file.by_ref().take(4).read_to_end(&mut magic)?;
    file.rewind()?;
    match &magic[..] {
        b"" => Err(io::Error::other("it is empty")),
        [b'P', b'K', ..] => zip(file, root, copier),
        b"7z\xbc\xaf" => seven_zip(file, root, copier),
        [0x1f, 0x8b, ..] => tar(MultiGzDecoder::new(file), root, copier),
        [b'B', b'Z', b'h', _] => tar(MultiBzDecoder::new(file), root, copier),
        b"Rar!" | b"\xfd7zX" | b"\x28\xb5\x2f\xfd" => {
            Err(unsupported("RAR, xz and zstd are not unpacked here"))
        }
        _ => tar(file, root, copier),
    }
}

fn unsupported(cause: impl std::fmt::Display) -> io::Error {
    io::Error::new(
        ErrorKind::Unsupported,
        format!("{cause}. Unpack it, and grade the folder"),
    )
}

fn tar(source: impl Read, root: &Path, copier: &mut Copier) -> io::Result<()> {
    // It has to be read through, even where it is passed over.
    let most_read = copier.scope().limits().1.max(1024) << 20;
    let damaged = |_| io::Error::other("it is no whole tar, zip or 7z file");
    for entry in tar::Archive::new(source.take(most_read)).entries()? {
        let entry = entry.map_err(damaged)?;
        let name = entry.path()?.into_owned();
        let kind = entry.header().entry_type();
        let modified = entry.header().mtime().ok().and_then(after_1970);
        // A hard link is a second name of an earlier file.
        let original = entry.link_name()?.map(|name| root.join(plain(&name)));
        if kind.is_file() || kind.is_gnu_sparse() || kind.is_contiguous() {
            copier.keep(root, &name, entry.size(), modified, entry)?;
        } else if let Some(original) = original.filter(|file| kind.is_hard_link() && file.is_file())
        {
            let content = std::fs::read(original)?;
            copier.keep(root, &name, content.len() as u64, modified, &content[..])?;
        } else if kind.is_symlink() || kind.is_hard_link() {
            copier.leave_out(&name, "it is a link");
        } else if !kind.is_dir() && !kind.is_pax_global_extensions() {
            copier.leave_out(&name, "it is no plain file");
        }
    }
    Ok(())
}

fn zip(file: impl Read + Seek, root: &Path, copier: &mut Copier) -> io::Result<()> {
    let mut archive = ZipArchive::new(file)?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| match error {
            ZipError::Io(_) | ZipError::InvalidArchive(_) => error.into(),
            other => unsupported(other),
        })?;
        let name = name_of(&entry);
        // Only the order of these times matters, so every month may have 31 days.
        let modified = entry.last_modified().and_then(|at| {
            let months = 12 * u64::from(at.year() - 1970) + u64::from(at.month());
            let hours = 24 * (31 * months + u64::from(at.day())) + u64::from(at.hour());
            after_1970(60 * (60 * hours + u64::from(at.minute())) + u64::from(at.second()))
        });
        if entry.is_symlink() {
            copier.leave_out(&name, "it is a link");
        } else if !name.as_os_str().as_encoded_bytes().ends_with(b"/") {
            copier.keep(root, &name, entry.size(), modified, entry)?;
        } else if files::is_plain_name(&name) && files::depth(&name) <= 2 {
            // An empty folder may be a student who handed in nothing.
            let _ = std::fs::create_dir_all(root.join(name));
        }
    }
    Ok(())
}

/// A name is UTF-8, whether or not the file says so, or else it is taken for code page 437, as the
/// format has it. That garbles a name in another code page, but keeps it apart from all others.
fn name_of<R: Read>(entry: &ZipFile<'_, R>) -> PathBuf {
    if let Ok(name) = str::from_utf8(entry.name_raw()) {
        return with_slashes(name);
    }
    // In some code pages, a letter's second byte is that of a backslash.
    let mut name = String::new();
    for mark in entry.name().chars() {
        name.push(
            if mark == '\\' && name.ends_with(|last: char| last.is_ascii()) {
                '/'
            } else {
                mark
            },
        );
    }
    name.into()
}

/// Some tools on Windows write backslashes.
fn with_slashes(name: &str) -> PathBuf {
    name.replace('\\', "/").into()
}

fn seven_zip(file: impl Read + Seek, root: &Path, copier: &mut Copier) -> io::Result<()> {
    let mut archive = ArchiveReader::new(file, Password::empty()).map_err(unsupported)?;
    if archive
        .archive()
        .files
        .iter()
        .map(|entry| u128::from(entry.size))
        .sum::<u128>()
        > 1 << 30
    {
        return Err(unsupported("it holds more than 1 GiB"));
    }
    let mut copied = Ok(());
    let each = archive.for_each_entries(|entry, content| {
        if !entry.is_directory {
            let name = with_slashes(&entry.name);
            copied = copier.keep(root, &name, entry.size, None, &mut *content);
            // The files share one stream, so one that is passed over must still be read.
            io::copy(content, &mut io::sink())?;
        }
        Ok(copied.is_ok())
    });
    copied.and(each.map_err(unsupported))
}

fn after_1970(seconds: u64) -> Option<SystemTime> {
    SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds.min(u32::MAX.into())))
}
