//! Makes one submission of all that an export has from one student.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use super::entry::{Attempt, Entry, Role, unclear};
use crate::files;
use crate::intake::copies;
use crate::submission::Submission;
use crate::wording::few;

pub(super) fn newest_work(mut entries: Vec<Entry>) -> io::Result<Submission> {
    entries.sort_by(|one, other| (&one.attempt, one.upload).cmp(&(&other.attempt, other.upload)));
    let mut findings = Vec::from_iter(drop_older_attempts(&mut entries)?);
    let mut uploads: Vec<(&Entry, String)> = Vec::new();
    let mut replaced = Vec::new();
    for entry in &entries {
        let name = match &entry.role {
            Role::Work(name) => name.clone(),
            Role::Renumbered(name) => name_as_handed_in(name, &entries),
            Role::Typed => {
                findings.push(format!(
                    "Text or a link was entered on the site, and is not graded: {}.",
                    files::name(&entry.path)
                ));
                continue;
            }
            Role::Absent => {
                findings.push("The export lists it, but has no files of it.".to_owned());
                continue;
            }
            Role::Receipt => continue,
        };
        if let Some(place) = uploads.iter().position(|(_, taken)| *taken == name) {
            let (older, _) = uploads.remove(place);
            if (&older.attempt, older.upload) == (&entry.attempt, entry.upload) {
                return Err(unclear(format!(
                    "{} and {} would be one file of {}, and neither is the later",
                    files::name(&older.path),
                    files::name(&entry.path),
                    entry.student
                )));
            }
            replaced.extend(older.role.file_name().map(str::to_owned));
        }
        uploads.push((entry, name));
    }
    if !replaced.is_empty() {
        findings.push(format!(
            "A later upload is graded in place of {}.",
            few(replaced)
        ));
    }

    let last = &entries[entries.len() - 1];
    Ok(Submission {
        name: last.student.clone(),
        id: last.id.clone(),
        feedback_name: entries
            .iter()
            .rev()
            .find_map(|entry| entry.feedback_name.clone()),
        late: entries.iter().filter_map(|entry| entry.late).max(),
        uploads: uploads
            .into_iter()
            .map(|(entry, name)| (entry.path.clone(), name))
            .collect(),
        findings,
    })
}

/// Keeps the newest attempt that has code, and whatever came after it, such as a forgotten report.
/// Returns the finding that says so.
fn drop_older_attempts(entries: &mut Vec<Entry>) -> io::Result<Option<String>> {
    let attempts = BTreeSet::from_iter(entries.iter().map(|entry| entry.attempt.clone()));
    if attempts.len() == 1 {
        return Ok(None);
    }
    if let Some(Attempt::Unreadable(time)) = attempts.last() {
        let student = &entries[0].student;
        return Err(io::Error::other(format!(
            "{student} handed in several times, and \"{time}\" cannot be read as a date. \
             Keep only the newest, or export them in English."
        )));
    }
    let with_code = entries.iter().rfind(|entry| has_code(&entry.path));
    let graded = with_code
        .unwrap_or(&entries[entries.len() - 1])
        .attempt
        .clone();
    entries.retain(|entry| entry.attempt >= graded);
    let which = if attempts.last() == Some(&graded) {
        "the newest is graded"
    } else {
        "the newest that has code is graded, with the files that came later"
    };
    Ok(Some(format!(
        "Of {} submissions, {which}: {graded}.",
        attempts.len()
    )))
}

fn has_code(path: &Path) -> bool {
    let is_code =
        |file: &Path| files::is_archive(file) || files::is_source(file) && !files::is_header(file);
    files::within(path).iter().any(|file| is_code(file))
}

/// Canvas adds a number to a name that the student has used before, in any assignment. A number
/// that the student gave stays: the code refers to it, or it tells `part-1.c` from `part-2.c`.
fn name_as_handed_in(name: &str, entries: &[Entry]) -> String {
    let is_referred_to =
        |name: &str| copies::is_referred_to(name, entries.iter().map(|entry| &*entry.path));
    let original_of = |name: &str| copies::original_name(name).map(|(original, _)| original);
    let Some(original) = original_of(name).filter(|_| !is_referred_to(name)) else {
        return name.to_owned();
    };
    let names: Vec<_> = entries
        .iter()
        .filter_map(|entry| entry.role.file_name())
        .collect();
    let is_one_of_a_series = names
        .iter()
        .any(|&other| other != name && original_of(other).as_ref() == Some(&original));
    if is_one_of_a_series && !names.contains(&&*original) && !is_referred_to(&original) {
        return name.to_owned();
    }
    original
}
