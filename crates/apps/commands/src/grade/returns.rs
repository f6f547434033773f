//! What `--feedback` and `--unpack` write: a file or a folder for each student.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use grader::{Class, Site, Submission, safe_name};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::feedback;
use super::report::{Report, heading};
use crate::{Error, Frontend, Result};

pub(super) fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        && !path.is_dir()
}

/// Makes the folder before the work, and keeps it from being written over the students' own files.
pub(super) fn prepare_folder(folder: &Path, work: &[&PathBuf]) -> Result<()> {
    let nearest = nearest_existing(folder)?;
    refuse_clash(folder, work, |input| {
        nearest.starts_with(input)
            || input.is_dir() && folder.exists() && input.parent() == Some(&nearest)
    })?;
    let made = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    made.map(drop)
        .map_err(|cause| Error::cannot_write(folder, cause))
}

/// Likewise for a zip file. It replaces only an earlier one of feedback, and so never an export.
pub(super) fn prepare_zip(file: &Path, work: &[&PathBuf]) -> Result<()> {
    let nearest = nearest_existing(file)?;
    refuse_clash(file, work, |input| nearest.starts_with(input))?;
    let old = fs::File::open(file)
        .ok()
        .and_then(|old| zip::ZipArchive::new(old).ok());
    if old.is_some_and(|old| old.file_names().any(|name| !name.ends_with(".txt"))) {
        return Err(Error::about(
            file.display(),
            "it holds other files than feedback, so it is kept. Choose another name.",
        ));
    }
    tempfile::tempfile_in(folder_of(file))
        .map(drop)
        .map_err(|cause| Error::cannot_write(file, cause))
}

fn nearest_existing(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(path).map_err(|cause| Error::cannot_write(path, cause))?;
    Ok(absolute
        .ancestors()
        .find_map(|ancestor| ancestor.canonicalize().ok())
        .unwrap_or_default())
}

fn refuse_clash(output: &Path, work: &[&PathBuf], clashes: impl Fn(&Path) -> bool) -> Result<()> {
    match work
        .iter()
        .find(|input| input.canonicalize().is_ok_and(|input| clashes(&input)))
    {
        Some(input) => {
            let cause = format!(
                "it would mix with {}, which is graded. Choose another folder or name.",
                input.display()
            );
            Err(Error::about(output.display(), cause))
        }
        None => Ok(()),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."))
}

pub(super) fn write_feedback_folder(report: &Report<'_>, folder: &Path) -> Result<()> {
    let names = names(report.class);
    for row in &report.rows {
        let file = folder.join(format!("{}.txt", names[row.index]));
        fs::write(&file, feedback::text(report.assignment, row))
            .map_err(|cause| Error::cannot_write(&file, cause))?;
    }
    Ok(())
}

/// Each text has the name that the export's site takes it back under, or else the student's.
pub(super) fn write_feedback_zip(
    report: &Report<'_>,
    file: &Path,
    front: &dyn Frontend,
) -> Result<()> {
    let own_names = names(report.class);
    let mut texts = Vec::new();
    for row in &report.rows {
        let name = row.student.feedback_name.clone().unwrap_or_else(|| {
            if let Some(site) = report.class.site.filter(|&site| site != Site::Blackboard) {
                front.note(&format!(
                    "{site} cannot tell whose the feedback for {} is. Return it by hand.",
                    heading(row.student)
                ));
            }
            format!("{}.txt", own_names[row.index])
        });
        texts.push((name, feedback::text(report.assignment, row)));
    }
    write_zip(&texts, file).map_err(|cause| Error::cannot_write(file, cause))
}

fn write_zip(texts: &[(String, String)], file: &Path) -> io::Result<()> {
    let mut zip = ZipWriter::new(tempfile::NamedTempFile::new_in(folder_of(file))?);
    for (name, text) in texts {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    zip.finish()?.persist(file)?;
    Ok(())
}

pub(super) fn write_sources(report: &Report<'_>, folder: &Path) -> Result<()> {
    let names = names(report.class);
    for row in &report.rows {
        let place = folder.join(&names[row.index]);
        grader::copy_work(row.student, &place)
            .map_err(|cause| Error::cannot_write(&place, cause))?;
    }
    Ok(())
}

/// A name for each student's file, unlike all others even where case is ignored.
fn names(class: &Class) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |student: &Submission| {
        let id = student
            .id
            .as_ref()
            .filter(|&id| *id != student.name)
            .map(|id| format!("_{id}"));
        let plain = safe_name(&format!("{}{}", student.name, id.unwrap_or_default()));
        let numbered = (2..).map(|number| format!("{plain}_{number}"));
        [plain.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default()
    };
    class.students.iter().map(name).collect()
}
