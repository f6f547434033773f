//! The folders of `--feedback` and `--unpack`, which have an entry for each student.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Error;
use grader::{Class, Submission, safe_name};

use super::feedback;
use super::report::Report;

/// Makes the folder before the work, and keeps it from being written over the students' own files.
pub(super) fn prepare(folder: &Path, inputs: &[&PathBuf]) -> Result<(), Error> {
    let absolute =
        std::path::absolute(folder).map_err(|cause| Error::cannot_write(folder, cause))?;
    let nearest = absolute
        .ancestors()
        .find_map(|path| path.canonicalize().ok())
        .unwrap_or_default();
    let clashes = |input: &Path| {
        nearest.starts_with(input)
            || input.is_dir() && folder.exists() && input.parent() == Some(&nearest)
    };
    if let Some(input) = inputs
        .iter()
        .find(|path| path.canonicalize().is_ok_and(|path| clashes(&path)))
    {
        let cause = format!(
            "it would mix with {}, which is graded. Choose another folder.",
            input.display()
        );
        return Err(Error::about(folder.display(), cause));
    }
    fs::create_dir_all(folder)
        .and_then(|()| tempfile::tempfile_in(folder).map(drop))
        .map_err(|cause| Error::cannot_write(folder, cause))
}

pub(super) fn write_feedback(report: &Report<'_>, folder: &Path) -> Result<(), Error> {
    for ((student, grade), name) in report.rows().zip(names(report.class)) {
        let file = folder.join(format!("{name}.txt"));
        let mut text = Vec::new();
        feedback::write(report.assignment, student, grade, &mut text)?;
        fs::write(&file, text).map_err(|cause| Error::cannot_write(&file, cause))?;
    }
    Ok(())
}

pub(super) fn write_sources(class: &Class, folder: &Path) -> Result<(), Error> {
    for (student, name) in class.students.iter().zip(names(class)) {
        let place = folder.join(name);
        grader::copy_work(student, &place).map_err(|cause| Error::cannot_write(&place, cause))?;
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
        let mut numbered = (1..).map(|number| {
            if number == 1 {
                plain.clone()
            } else {
                format!("{plain}_{number}")
            }
        });
        numbered
            .find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default()
    };
    class.students.iter().map(name).collect()
}
