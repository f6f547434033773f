//! Blackboard's "Assignment File Download". All files lie side by side, with a receipt for each attempt:
//!
//! ```text
//! ASSIGNMENT_USER_attempt_2026-03-01-14-05-09_FILE
//! ASSIGNMENT_USER_attempt_2026-03-01-14-05-09.txt
//! ```

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::entry::{Entry, Role, pattern};
use crate::files;

pub(super) fn entry(path: &Path) -> Option<Entry> {
    static FORM: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(.*?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))"));
    let name = files::name(path);
    let parts = FORM.captures(&name)?;
    let user = parts[1].rsplit('_').next()?;
    let role = parts.get(3).map_or(Role::Receipt, |file| Role::Work(file.as_str().to_owned()));
    let (key, attempt) = (parts[1].to_owned(), parts[2].to_owned());
    Some(Entry { key, attempt, ..Entry::new(path, user, Some(user), role) })
}

/// A receipt has the student's full name, and the files' names before Blackboard changed them.
pub(super) fn read_receipts(entries: &mut [Entry]) {
    let receipts = entries.iter().filter(|entry| matches!(entry.role, Role::Receipt));
    let receipts = Vec::from_iter(receipts.map(|it| (it.key.clone(), files::text(&it.path))));
    for entry in entries {
        if matches!(entry.role, Role::Receipt) && has_typed_text(&files::text(&entry.path)) {
            entry.role = Role::Typed;
        }
        for (_, text) in receipts.iter().filter(|(key, _)| *key == entry.key) {
            let values =
                |label| text.lines().filter_map(move |line| line.trim().strip_prefix(label));
            let person =
                values("Name: ").next().and_then(|it| it.strip_suffix(')')?.rsplit_once(" ("));
            if let Some((student, user)) = person {
                (entry.student, entry.id) = (student.to_owned(), Some(user.to_owned()));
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
    let lines = Vec::from_iter(receipt.lines().map(str::trim));
    lines.windows(2).any(|pair| {
        let is_filled = !pair[1].is_empty() && !pair[1].starts_with("There ");
        ["Submission Field:", "Comments:"].contains(&pair[0]) && is_filled
    })
}
