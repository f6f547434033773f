//! The file that `-o` or `--plot` names.
//!
//! A plain file changes only when the whole result is there. Until then the result is kept in a
//! file without a name, which cannot be left behind. Anything else, such as a pipe or a device, is
//! written to as it is.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use super::interrupt;
use commands::Error;

/// A target that was opened before the work, so that a bad one is refused before time is spent.
pub(crate) struct TargetFile {
    name: PathBuf,
    /// What is written to: a draft, or else the target itself.
    file: File,
    plain: Option<PlainFile>,
}

/// Where a draft goes when it is whole.
struct PlainFile {
    /// With links followed, so that a link stays a link.
    path: PathBuf,
    old: Option<File>,
}

impl TargetFile {
    pub(crate) fn open(name: &Path) -> Result<Self, Error> {
        let (file, plain) = open(name).map_err(|cause| cannot_write(name, cause))?;
        Ok(Self {
            name: name.to_owned(),
            file,
            plain,
        })
    }

    /// Writes the content. If `write` fails, a plain file stays as it was.
    pub(crate) fn fill(
        self,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut out = BufWriter::with_capacity(1 << 16, &self.file);
        let written = write(&mut out).and_then(|()| {
            out.flush()?;
            Ok(self
                .plain
                .map_or(Ok(()), |plain| plain.take_over(&self.file))?)
        });
        written.map_err(|failure| match failure {
            Error::Output(cause) if cause.kind() != ErrorKind::BrokenPipe => {
                cannot_write(&self.name, cause)
            }
            other => other,
        })
    }
}

pub(crate) fn cannot_write(path: &Path, cause: io::Error) -> Error {
    Error::about(format_args!("cannot write {}", path.display()), cause)
}

fn open(name: &Path) -> io::Result<(File, Option<PlainFile>)> {
    let old = match File::options().append(true).open(name) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let (path, old) = match (behind_links(name)?, old) {
        (Some(path), Some(old)) if old.metadata()?.is_file() => (path, Some(old)),
        (Some(path), None) => (path, None),
        (_, other) => return Ok((other.ok_or(ErrorKind::NotFound)?, None)),
    };
    // The superuser could open it all the same.
    if old.is_some() && fs::metadata(&path)?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let draft = match tempfile::tempfile_in(folder(&path)) {
        Err(_) if old.is_some() => tempfile::tempfile(),
        draft => draft,
    };
    Ok((draft?, Some(PlainFile { path, old })))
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

impl PlainFile {
    /// Renaming is the safer way, but some files can only be written over: another user's, one with
    /// several names, a mount point, or one in a folder that is closed to us.
    fn take_over(self, draft: &File) -> io::Result<()> {
        draft.sync_all()?;
        interrupt::held(|| match self.rename(draft) {
            Err(cause) if self.old.is_some() && cause.kind() != ErrorKind::StorageFull => copy(
                draft,
                &File::options()
                    .write(true)
                    .truncate(true)
                    .open(&self.path)?,
            ),
            renamed => renamed,
        })
    }

    fn rename(&self, draft: &File) -> io::Result<()> {
        let old = self.old.as_ref().map(File::metadata).transpose()?;
        let named = tempfile::Builder::new().make_in(folder(&self.path), |name| {
            link(draft, name)
                .map(|()| None)
                .or_else(|_| File::create_new(name).map(Some))
        })?;
        let file = named.as_file().as_ref().unwrap_or(draft);
        if let Some(old) = old {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                if old.nlink() > 1 {
                    return Err(ErrorKind::TooManyLinks.into());
                }
                fchown(file, Some(old.uid()), Some(old.gid()))?;
            }
            file.set_permissions(old.permissions())?;
        }
        if named.as_file().is_some() {
            copy(draft, file)?;
        }
        Ok(named.into_temp_path().persist(&self.path)?)
    }
}

/// Gives a file without a name one, where the system can.
fn link(file: &File, name: &Path) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, linkat};
        let open_file = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
        Ok(linkat(CWD, open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
    #[cfg(not(target_os = "linux"))]
    {
        let _ = (file, name);
        Err(ErrorKind::Unsupported.into())
    }
}

fn copy(mut from: &File, mut to: &File) -> io::Result<()> {
    from.rewind()?;
    io::copy(&mut from, &mut to)?;
    to.sync_all()
}
