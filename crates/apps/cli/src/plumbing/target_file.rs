//! The file that `-o` or `--plot` names. A plain file changes only when the whole result is there.
//!
//! The crate `atomic-write-file` sees to that, by renaming a draft over the file. What is left to do
//! here is to tell the targets that must not or cannot be renamed over.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use commands::Error;

use super::interrupt;

/// A target that was opened before the work, so that a bad one is refused before time is spent.
pub(crate) struct TargetFile {
    name: PathBuf,
    kind: Kind,
}

/// A `path` has its links followed, so that a link stays a link.
enum Kind {
    Renamed {
        draft: AtomicWriteFile,
        path: PathBuf,
    },
    /// Another user's file, one with several names, or one in a folder that is closed to us.
    WrittenOver { draft: File, path: PathBuf },
    /// A pipe or a device.
    Stream(File),
}

impl TargetFile {
    pub(crate) fn open(name: &Path) -> Result<Self, Error> {
        let kind = Kind::open(name).map_err(|cause| Error::cannot_write(name, cause))?;
        Ok(Self {
            name: name.to_owned(),
            kind,
        })
    }

    /// Writes the content. If `write` fails, a plain file stays as it was.
    pub(crate) fn fill(
        self,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.kind.fill(write).map_err(|failure| match failure {
            Error::Output(cause) if cause.kind() != ErrorKind::BrokenPipe => {
                Error::cannot_write(&self.name, cause)
            }
            other => other,
        })
    }
}

impl Kind {
    fn open(name: &Path) -> io::Result<Self> {
        let old = match File::options().append(true).open(name) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        match (behind_links(name)?, old) {
            (Some(path), None) => Ok(Self::Renamed {
                draft: draft_for(&path)?,
                path,
            }),
            (Some(path), Some(old)) if old.metadata()?.is_file() => Self::replacing(path),
            (_, old) => Ok(Self::Stream(old.ok_or(ErrorKind::NotFound)?)),
        }
    }

    fn replacing(path: PathBuf) -> io::Result<Self> {
        let old = fs::metadata(&path)?;
        // The superuser could open it all the same.
        if old.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        if !has_several_names(&old)
            && let Ok(draft) = draft_for(&path)
        {
            return Ok(Self::Renamed { draft, path });
        }
        let draft = tempfile::tempfile_in(folder(&path)).or_else(|_| tempfile::tempfile())?;
        Ok(Self::WrittenOver { draft, path })
    }

    fn fill(self, write: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<(), Error> {
        let file = match &self {
            Self::Renamed { draft, .. } => draft.as_file(),
            Self::WrittenOver { draft: file, .. } | Self::Stream(file) => file,
        };
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out)?;
        out.flush()?;
        drop(out);
        Ok(self.commit()?)
    }

    fn commit(self) -> io::Result<()> {
        match self {
            Self::Renamed { draft, path } => {
                let content = draft.as_file().try_clone()?;
                content.sync_all()?;
                match interrupt::held(|| draft.commit()) {
                    // It is a mount point, or its name leaves the draft's no room.
                    Err(cause)
                        if matches!(
                            cause.kind(),
                            ErrorKind::ResourceBusy | ErrorKind::InvalidFilename
                        ) =>
                    {
                        write_over(&path, content)
                    }
                    renamed => renamed,
                }
            }
            Self::WrittenOver { draft, path } => write_over(&path, draft),
            Self::Stream(_) => Ok(()),
        }
    }
}

/// It fails if the draft cannot have the owner of the old file.
fn draft_for(path: &Path) -> io::Result<AtomicWriteFile> {
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    atomic_write_file::unix::OpenOptionsExt::preserve_owner(&mut options, true);
    options.read(true).open(path)
}

fn write_over(path: &Path, mut content: File) -> io::Result<()> {
    content.rewind()?;
    interrupt::held(|| {
        let mut file = File::create(path)?;
        io::copy(&mut content, &mut file)?;
        file.sync_all()
    })
}

#[cfg(unix)]
fn has_several_names(file: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_several_names(_: &fs::Metadata) -> bool {
    false
}

/// The name at the end of a chain of links, which is known not to loop. `None` if it stands for
/// what a process has open, as `/dev/stdout` does.
fn behind_links(name: &Path) -> io::Result<Option<PathBuf>> {
    let last_part = name.file_name().map(|part| part.as_encoded_bytes());
    if !last_part.is_some_and(|part| name.as_os_str().as_encoded_bytes().ends_with(part)) {
        return Err(io::Error::other("it names a folder, not a file"));
    }
    let folder = folder(name).canonicalize()?;
    match fs::read_link(name) {
        _ if folder.starts_with("/proc") || folder == Path::new("/dev/fd") => Ok(None),
        Ok(next) => behind_links(&folder.join(next)),
        Err(_) => Ok(Some(name.to_owned())),
    }
}

fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."))
}
