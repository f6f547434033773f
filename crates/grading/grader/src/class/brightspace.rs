//! Brightspace's "Download" of an assignment's submissions, with folders or without:
//!
//! ```text
//! USER-ASSIGNMENT - NAME - Oct 10, 2026 105 PM/FILE
//! USER-ASSIGNMENT - NAME - Oct 10, 2026 105 PM - FILE
//! ```

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::entry::{Attempt, Entry, Role, pattern};
use crate::files;

/// The site's own list of the submissions.
pub(super) const INDEX: &str = "index.html";

pub(super) fn entry(path: &Path) -> Option<Entry> {
    const TIME: &str = r"[^-]*?(?:\d{4}[^-]*?|\d{4}-\d\d-\d\d )\d\d?[:_]?\d\d[^-]*?";
    static FORM: LazyLock<Regex> =
        LazyLock::new(|| pattern(&format!(r"(\d+)-\d+ - (.+?) ?- ({TIME})(?: ?- ?(.+))?")));
    let name = files::name(path);
    let parts = FORM.captures(&name)?;
    let file = parts.get(4).map_or(name.as_str(), |file| file.as_str());
    let attempt = sortable(&parts[3]).map_or(Attempt::Unreadable(parts[3].to_owned()), Attempt::At);
    let role = Role::Work(file.to_owned());
    // Without folders, the file's own name gives way to the feedback's.
    let feedback_name = match parts.get(4) {
        Some(file) => format!("{}feedback.txt", &name[..file.start()]),
        None => format!("{name}/feedback.txt"),
    };
    Some(Entry {
        attempt,
        feedback_name: Some(feedback_name),
        ..Entry::new(path, &parts[2], Some(&parts[1]), role)
    })
}

/// `Oct 10, 2026 105 PM` and `10 October 2026 1305` both become `2026-10-10 13:05`.
fn sortable(time: &str) -> Option<String> {
    const MONTHS: [&str; 12] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ];
    static FORM: LazyLock<Regex> = LazyLock::new(|| {
        let date = r"(?:(\d\d?) )?([a-z]{3})[a-z]*\.?(?: (\d\d?))?,? (\d{4}),?";
        pattern(&format!(r"{date} (\d\d?)[:_]?(\d\d)\W*(am|pm)?"))
    });
    let time = time.to_lowercase();
    let parts = FORM.captures(&time)?;
    let day: u8 = parts.get(1).or(parts.get(3))?.as_str().parse().ok()?;
    let month = MONTHS.iter().position(|&month| month == &parts[2])? + 1;
    let hour: u8 = parts[5].parse().ok()?;
    let hour = match parts.get(7).map(|half| half.as_str()) {
        Some("am") => hour % 12,
        Some(_) => hour % 12 + 12,
        None => hour,
    };
    Some(format!(
        "{}-{month:02}-{day:02} {hour:02}:{}",
        &parts[4], &parts[6]
    ))
}
