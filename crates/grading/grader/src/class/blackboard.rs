//! Blackboard's "Assignment File Download". All files lie side by side, with a receipt for each attempt:
//!
//! ```text
//! ASSIGNMENT_USER_attempt_2026-03-01-14-05-09_FILE
//! ASSIGNMENT_USER_attempt_2026-03-01-14-05-09.txt
//! ```
//!
//! The word `attempt` is in the language of the site.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::entry::{Attempt, Entry, Role, pattern};
use crate::files;

pub(super) fn entries(paths: &[PathBuf]) -> Vec<Entry> {
    let mut entries: Vec<_> = paths.iter().filter_map(|path| entry(path)).collect();
    // Both ASSIGNMENT and USER may have underscores. ASSIGNMENT is what all keys begin with.
    let keys: Vec<_> = entries.iter().map(|entry| entry.key.clone()).collect();
    let Some(first) = keys.first() else {
        return entries;
    };
    let mut beginnings = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let assignment = beginnings.find(|beginning| keys.iter().all(|key| key.starts_with(beginning)));
    for entry in &mut entries {
        entry.student = entry.key[assignment.map_or(0, str::len)..].to_owned();
        entry.id = Some(entry.student.clone());
    }
    entries
}

/// Its key is `ASSIGNMENT_USER`.
fn entry(path: &Path) -> Option<Entry> {
    static FORM: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(.*?_.+?)_[^_\d]+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))"));
    let name = files::name(path);
    let parts = FORM.captures(&name)?;
    let role = parts
        .get(3)
        .map_or(Role::Receipt, |file| Role::Work(file.as_str().to_owned()));
    let key = parts[1].to_owned();
    let attempt = Attempt::At(parts[2].to_owned());
    Some(Entry {
        key,
        attempt,
        ..Entry::new(path, &parts[1], None, role)
    })
}

/// A receipt has the student's full name, and the files' names before Blackboard changed them.
pub(super) fn read_receipts(entries: &mut [Entry]) {
    let receipts = entries
        .iter()
        .filter(|entry| matches!(entry.role, Role::Receipt));
    let receipts: Vec<_> = receipts
        .map(|entry| (entry.key.clone(), files::text(&entry.path)))
        .collect();
    for entry in entries {
        if matches!(entry.role, Role::Receipt) && has_typed_text(&files::text(&entry.path)) {
            entry.role = Role::Typed;
        }
        for (_, text) in receipts.iter().filter(|(key, _)| *key == entry.key) {
            let values = |label| {
                text.lines()
                    .filter_map(move |line| line.trim().strip_prefix(label))
            };
            let person = values("Name: ")
                .next()
                .and_then(|text| text.strip_suffix(')')?.rsplit_once(" ("));
            if let Some((student, user)) = person {
                entry.student = student.to_owned();
                entry.id = Some(user.to_owned());
            }
            let mut renamed = values("Original filename: ").zip(values("Filename: "));
            if let Some((original, _)) = renamed.find(|names| entry.path.ends_with(names.1)) {
                entry.role = Role::Work(files::name(Path::new(original)));
            }
        }
    }
}

/// Blackboard fills a field that the student left empty with a sentence of its own.
fn has_typed_text(receipt: &str) -> bool {
    let lines: Vec<_> = receipt.lines().map(str::trim).collect();
    lines.windows(2).any(|pair| {
        let is_filled = !pair[1].is_empty() && !pair[1].starts_with("There ");
        ["Submission Field:", "Comments:"].contains(&pair[0]) && is_filled
    })
}
