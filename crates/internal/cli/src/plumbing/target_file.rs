//! Files that are replaced only by a whole result.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::plumbing::failure::Failure;

/// A file opened before the work, so that a bad path is refused before time is spent.
pub(crate) struct TargetFile {
    path: PathBuf,
    target: Target,
}

enum Target {
    Replaced(AtomicWriteFile),
    /// A device or a pipe, such as `/dev/null`, which must be written to and never replaced.
    InPlace(File),
}

impl TargetFile {
    pub(crate) fn open(path: &Path) -> Result<Self, Failure> {
        let target = if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            File::create(path).map(Target::InPlace)
        } else {
            // A link stays a link, and the file behind it is replaced.
            let real_path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            AtomicWriteFile::open(real_path).map(Target::Replaced)
        };
        let target = target.map_err(|cause| cannot_write(path, cause))?;
        Ok(Self { path: path.to_owned(), target })
    }

    /// Writes the content. If `write` fails, the old file stays as it was.
    pub(crate) fn fill(
        self,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let buffered = |file: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(1 << 16, file);
            write(&mut out).and_then(|()| Ok(out.flush()?))
        };
        let written = match self.target {
            Target::InPlace(mut file) => buffered(&mut file),
            Target::Replaced(mut file) => buffered(&mut file).and_then(|()| Ok(file.commit()?)),
        };
        written.map_err(|failure| match failure {
            Failure::Output(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                cannot_write(&self.path, cause)
            }
            other => other,
        })
    }
}

pub(crate) fn cannot_write(path: &Path, cause: io::Error) -> Failure {
    Failure::about(format_args!("cannot write {}", path.display()), cause)
}
