//! Finds the files that a run wrote, and puts the folder back as it was.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use crate::child::{End, Ran};
use crate::files;

/// The files of a folder before a run, each with its time, and its content unless it is a program.
pub(super) struct Snapshot(HashMap<PathBuf, (SystemTime, Option<Vec<u8>>)>);

impl Snapshot {
    pub(super) fn of(root: &Path) -> io::Result<Self> {
        let entry = |file: PathBuf| {
            let content = (!files::is_executable(&file))
                .then(|| fs::read(&file))
                .transpose()?;
            Ok((file.clone(), (fs::metadata(&file)?.modified()?, content)))
        };
        files::within(root)
            .into_iter()
            .map(entry)
            .collect::<io::Result<_>>()
            .map(Self)
    }

    /// Returns the name and the text of each file that the run wrote. Of one to which it only added,
    /// such as a transcript that was handed in, that is the new part.
    pub(super) fn restore(
        mut self,
        root: &Path,
        ran: &mut Ran,
    ) -> io::Result<Vec<(Option<String>, String)>> {
        let mut written = Vec::new();
        let mut room = ran.limits.file_mib << 20;
        for file in files::within(root) {
            let found = fs::metadata(&file)?;
            let before = self.0.get(&file);
            if before.is_some_and(|before| found.modified().is_ok_and(|time| time == before.0)) {
                self.0.remove(&file);
                continue;
            }
            if found.len() >= room {
                ran.end = if ran.end == End::FolderFull {
                    ran.end
                } else {
                    End::Flooded
                };
            } else {
                room -= found.len();
                let bytes = fs::read(&file)?;
                let added = before.and_then(|before| bytes.strip_prefix(&before.1.as_ref()?[..]));
                let new = added.filter(|added| !added.is_empty()).unwrap_or(&bytes);
                written.push((
                    Some(files::name_within(root, &file)),
                    String::from_utf8_lossy(new).into_owned(),
                ));
            }
            if before.is_none() {
                fs::remove_file(&file)?;
            }
        }
        for (file, (_, content)) in self.0 {
            content.map_or(Ok(()), |content| files::write(&file, content))?;
        }
        Ok(written)
    }
}
