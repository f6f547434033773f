//! Moodle's "Download all submissions" (`mod/assign/classes/downloader.php`), with folders or without:
//!
//! ```text
//! NAME_ID_assignsubmission_file/FILE      NAME_ID_assignsubmission_file_FILE
//! ```
//!
//! Older versions end the folder's name with `_`. In place of `file` there may be `onlinetext`.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::entry::{Entry, Role, pattern};

pub(super) fn entry(path: &Path) -> Option<Entry> {
    static FORM: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(.*?)_(?:(\d+)_)?assignsubmission_([a-z]+)_?(.*)"));
    let name = crate::files::name(path);
    let parts = FORM.captures(&name)?;
    let role = if &parts[3] == "file" {
        Role::Work(parts[4].to_owned())
    } else {
        Role::Typed
    };
    let id = parts.get(2).map(|id| id.as_str());
    // Moodle takes the part after the first underscore for the number.
    let feedback_name = |id| {
        format!(
            "{}_{id}_assignsubmission_file_/feedback.txt",
            parts[1].replace('_', " ")
        )
    };
    Some(Entry {
        feedback_name: id.map(feedback_name),
        ..Entry::new(path, &parts[1], id, role)
    })
}
