//! Canvas's "Download Submissions" (`lib/content_zipper.rb` in canvas-lms). All files lie side by side:
//!
//! ```text
//! NAME_[LATE_]USER_UPLOAD_FILE        NAME_[LATE_]USER_text.html
//! [LATE_]anon_ALIAS_UPLOAD_FILE       for anonymous grading
//! NAMEUSER_question_N_UPLOAD_FILE     for a quiz
//! ```
//!
//! Only underscores and digits mark these names, so other files may have them by chance.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::entry::{Entry, Role, pattern, unclear};
use super::folders;
use crate::files;

/// The entries of the paths that have Canvas's names. There are none if the names fit only by chance.
pub(super) fn entries(paths: &[PathBuf]) -> io::Result<Vec<Entry>> {
    let all: Vec<_> = paths.iter().map(|path| readings(path)).collect();
    let certain = all.iter().filter(|readings| readings.len() == 1).flatten();
    let certain =
        BTreeSet::from_iter(certain.map(|entry| (entry.student.clone(), entry.key.clone())));
    // A group's name may end in a small number, and a file's may begin with one. Ids are larger.
    let likelihood = |entry: &Entry| {
        let is_known = certain.contains(&(entry.student.clone(), entry.key.clone()));
        let is_large_upload = entry.upload >= 100 || matches!(entry.role, Role::Typed);
        (
            is_known,
            is_large_upload,
            entry.id.as_ref().is_some_and(|id| id.len() > 2),
        )
    };
    // Of equals, `max_by_key` takes the last.
    let likeliest = |readings: Vec<Entry>| readings.into_iter().rev().max_by_key(likelihood);
    let entries: Vec<_> = all.into_iter().filter_map(likeliest).collect();
    Ok(if are_numbers_ids(&entries)? {
        entries
    } else {
        Vec::new()
    })
}

/// Each way to read a name, from the shortest NAME to the longest.
fn readings(path: &Path) -> Vec<Entry> {
    const WHAT: &str = r"_(?:(\d+)_(.+)|(?:text|link)\.html)";
    static QUIZ_OR_ANONYMOUS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [
            r"(\D*?)_?(\d+)_question_\d+",
            r"(?:LATE_)?(anon)_([A-Za-z0-9]+)",
        ]
        .map(|who| pattern(&format!("{who}{WHAT}")))
    });
    static AFTER_NAME: LazyLock<Regex> =
        LazyLock::new(|| pattern(&format!(r"(_LATE|_late)?_(\d+){WHAT}")));

    let name = files::name(path);
    let entry = |student: &str, parts: &regex_lite::Captures<'_>, is_late: bool| {
        let file = parts.get(4).map(|file| file.as_str().to_owned());
        // Canvas takes the first two parts that are numbers for the user and the upload.
        let letters = student.replace(|mark: char| !mark.is_alphabetic(), "");
        let feedback_name = |upload: regex_lite::Match<'_>| {
            format!("{letters}_{}_{}_feedback.txt", &parts[2], upload.as_str())
        };
        Entry {
            feedback_name: parts.get(3).map(feedback_name),
            late: Some(is_late),
            upload: parts
                .get(3)
                .and_then(|number| number.as_str().parse().ok())
                .unwrap_or(0),
            ..Entry::new(
                path,
                student,
                Some(&parts[2]),
                file.map_or(Role::Typed, Role::Renumbered),
            )
        }
    };
    if folders::is_download(path) {
        return Vec::new();
    }
    if let Some(parts) = QUIZ_OR_ANONYMOUS
        .iter()
        .find_map(|form| form.captures(&name))
    {
        return vec![entry(&parts[1], &parts, name.starts_with("LATE_"))];
    }
    let reading = |(end_of_name, _)| {
        let (student, rest) = name.split_at(end_of_name);
        let parts = AFTER_NAME.captures(rest)?;
        let is_cut_too_late = student.ends_with("_LATE") || student.ends_with("_late");
        (!is_cut_too_late).then(|| entry(student, &parts, parts.get(1).is_some()))
    };
    name.match_indices('_').filter_map(reading).collect()
}

/// Canvas numbers each upload once. If several names share both numbers, as `ann_2026_10_tour.py` and
/// `bob_2026_10_tour.py` do, these are plain files, each of which is a student's.
fn are_numbers_ids(entries: &[Entry]) -> io::Result<bool> {
    let mut by_numbers = BTreeMap::<_, Vec<&Entry>>::new();
    for entry in entries
        .iter()
        .filter(|entry| !matches!(entry.role, Role::Typed))
    {
        by_numbers
            .entry((&entry.key, entry.upload))
            .or_default()
            .push(entry);
    }
    let names = BTreeSet::from_iter(entries.iter().map(|entry| &entry.student));
    let are_shared = by_numbers.values().any(|sharers| {
        let is_all_there_is = by_numbers.len() == 1 && sharers.len() > 1;
        is_all_there_is
            || sharers
                .iter()
                .any(|entry| entry.student != sharers[0].student)
    });
    if are_shared && names.len() < entries.len() {
        return Err(unclear(format!(
            "names such as {} look like Canvas's, but their numbers are not ids, and several \
             files begin alike",
            files::name(&entries[0].path)
        )));
    }
    Ok(!are_shared)
}
