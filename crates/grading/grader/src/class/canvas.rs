//! Canvas's "Download Submissions" (`lib/content_zipper.rb` in canvas-lms). All files lie side by side:
//!
//! ```text
//! NAME_[LATE_]USER_UPLOAD_FILE        NAME_[LATE_]USER_text.html
//! [LATE_]anon_ALIAS_UPLOAD_FILE       for anonymous grading
//! ```

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::entry::{Entry, Role, pattern};

pub(super) fn entry(path: &Path) -> Option<Entry> {
    const WHAT: &str = r"_(?:(\d+)_(.+)|(?:text|link)\.html)";
    static FORMS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [r"(?:LATE_)?(anon)_([A-Za-z0-9]+)", r"(.*?)(?:_LATE|_late)?_(\d+)"]
            .map(|who| pattern(&format!("{who}{WHAT}")))
    });
    let name = crate::files::name(path);
    let parts = FORMS.iter().find_map(|form| form.captures(&name))?;
    let (student, id) = (&parts[1], parts.get(2)?);
    let role = parts.get(4).map_or(Role::Typed, |file| Role::Renumbered(file.as_str().to_owned()));
    let before_id = &name[..id.start()];
    Some(Entry {
        late: Some(before_id.contains("LATE_") || before_id.ends_with("_late_")),
        upload: parts.get(3).and_then(|number| number.as_str().parse().ok()).unwrap_or(0),
        ..Entry::new(path, student, Some(id.as_str()), role)
    })
}
