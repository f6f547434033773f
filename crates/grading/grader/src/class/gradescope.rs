//! Gradescope's "Export Submissions": a folder `submission_NUMBER` for each, and a file that says whose.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use yaml_rust2::{Yaml, YamlLoader};

use super::entry::{Attempt, Entry, Role};
use super::folders;
use crate::files;

pub(super) const METADATA: &str = "submission_metadata.yml";

/// Each member of a group gets an entry. Work that is not listed is named after its folder.
pub(super) fn entries(folder: &Path, paths: &[PathBuf]) -> io::Result<Vec<Entry>> {
    let unreadable = |cause: &dyn Display| io::Error::other(format!("{METADATA}: {cause}"));
    let text = files::text(&folder.join(METADATA));
    let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'));
    let documents = documents.map_err(|cause| unreadable(&cause))?;
    let mut entries = Vec::new();
    for (name, record) in documents.iter().filter_map(Yaml::as_hash).flatten() {
        let name = files::name(Path::new(name.as_str().unwrap_or_default()));
        let people = field(record, "submitters").as_vec().into_iter().flatten();
        entries.extend(people.map(|person| entry(folder, &name, record, person)));
    }
    if entries.is_empty() {
        return Err(unreadable(&"it lists no submissions"));
    }
    for path in paths
        .iter()
        .filter(|path| folders::is_work(path, &Path::is_dir))
    {
        if !entries.iter().any(|entry| entry.path == *path) {
            let name = files::name(path);
            entries.push(Entry::new(path, &name, None, Role::Work(name.clone())));
        }
    }
    Ok(entries)
}

/// `name` is that of the submission's folder.
fn entry(folder: &Path, name: &str, record: &Yaml, person: &Yaml) -> Entry {
    let path = folder.join(name);
    let is_there = !name.is_empty() && path.exists();
    let role = if is_there {
        Role::Work(name.to_owned())
    } else {
        Role::Absent
    };
    let text = |key| text_of(field(person, key));
    let student = text("name").unwrap_or(name.to_owned());
    let entry = Entry::new(
        &path,
        &student,
        text("sid").or(text("email")).as_deref(),
        role,
    );
    let time = text_of(field(record, "created_at")).unwrap_or_default();
    Entry {
        // Only the address is sure to be one person's.
        key: text("email").unwrap_or(entry.key.clone()),
        late: field(record, "late").as_bool(),
        attempt: Attempt::At(format!("{time} {name}")),
        ..entry
    }
}

/// Ruby writes its symbols with a colon in front.
fn field<'a>(record: &'a Yaml, key: &str) -> &'a Yaml {
    let value = record
        .as_hash()
        .and_then(|record| record.get(&Yaml::String(format!(":{key}"))));
    value.unwrap_or(&Yaml::BadValue)
}

fn text_of(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        // Rails may write a time as an object.
        Yaml::Hash(_) => text_of(&value["utc"]),
        _ => None,
    }
}
