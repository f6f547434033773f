//! Browsers and course sites number a file that comes again: `brute-1.cc`, `submission (2).tar`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, io};

use regex_lite::Regex;

use crate::files::{self, modified};
use crate::wording::few;

/// Files that are copied or unpacked together get times this close.
const SAME_MOMENT: Duration = Duration::from_secs(5);

/// The number that stands for a UUID, which comes after any count.
const UUID: u32 = u32::MAX;

/// The name without its number, and the number.
pub(crate) fn original_name(name: &str) -> Option<(String, u32)> {
    static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
        let uuid = r"-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
        let pattern = format!(r"^(.+?)(?:{uuid}|-(\d\d?)| ?\((\d\d?)\))((?:\.[\w+]+)*)$");
        Regex::new(&pattern).expect("it is a pattern")
    });
    let parts = NUMBERED.captures(name)?;
    // Canvas counts only a few copies, and then adds a UUID.
    let number = parts
        .get(2)
        .or(parts.get(3))
        .map_or(Some(UUID), |found| found.as_str().parse().ok())?;
    Some((format!("{}{}", &parts[1], &parts[4]), number))
}

/// Whether some code or Makefile among these files speaks of a name, which is then no copy's.
pub(crate) fn is_referred_to<'a>(name: &str, mut others: impl Iterator<Item = &'a Path>) -> bool {
    others.any(|file| {
        let is_code = files::is_source(file) || files::lowercase_name(file).ends_with("makefile");
        is_code && !files::name(file).ends_with(name) && files::text(file).contains(name)
    })
}

/// Of a source or an archive and its copies, leaves the newest, under the name without a number.
pub(crate) fn keep_newest(root: &Path, findings: &mut Vec<String>) -> io::Result<()> {
    let all = files::within(root);
    let mut versions = BTreeMap::<PathBuf, Vec<(u32, &Path)>>::new();
    for file in all
        .iter()
        .filter(|file| files::is_source(file) || files::is_archive(file))
    {
        let name = files::name(file);
        // Without a `part.cc`, `part-1.cc` and `part-2.cc` are likely two parts.
        let copy = original_name(&name).filter(|(original, number)| {
            (name.contains('(') || *number == UUID || file.with_file_name(original).is_file())
                && !is_referred_to(&name, all.iter().map(PathBuf::as_path))
        });
        let (original, number) = copy.unwrap_or((name, 0));
        versions
            .entry(file.with_file_name(original))
            .or_default()
            .push((number, file));
    }
    for (original, mut files) in versions {
        files.sort();
        let latest = files.iter().filter_map(|version| modified(version.1)).max();
        let is_recent =
            |version: &(u32, &Path)| modified(version.1).map(|time| time + SAME_MOMENT) >= latest;
        let (number, newest) = files.remove(files.iter().rposition(is_recent).unwrap_or_default());
        let name = |file: &Path| files::name_within(root, file);
        if !files.is_empty() {
            let older = few(files.iter().map(|version| name(version.1)));
            findings.push(format!(
                "{} is graded as the newest, and not {older}.",
                name(newest)
            ));
        }
        for version in files.iter() {
            fs::remove_file(version.1)?;
        }
        if number > 0 {
            fs::rename(newest, original)?;
        }
    }
    Ok(())
}
