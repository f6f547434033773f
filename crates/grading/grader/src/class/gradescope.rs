//! Gradescope's "Export Submissions": a folder `submission_NUMBER` for each, and a file that says whose.

use std::io;
use std::path::Path;

use yaml_rust2::{Yaml, YamlLoader};

use super::entry::{Entry, Role};
use crate::files;

pub(super) const METADATA: &str = "submission_metadata.yml";

/// Each member of a group gets an entry.
pub(super) fn entries(folder: &Path) -> io::Result<Vec<Entry>> {
    let unreadable =
        |cause: &dyn std::fmt::Display| io::Error::other(format!("{METADATA}: {cause}"));
    let text = files::text(&folder.join(METADATA));
    let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'));
    let documents = documents.map_err(|cause| unreadable(&cause))?;
    let listed = documents.first().and_then(Yaml::as_hash);
    let mut entries = Vec::new();
    for (name, record) in listed.ok_or_else(|| unreadable(&"it lists no submissions"))? {
        let name = files::name(Path::new(name.as_str().unwrap_or_default()));
        let path = folder.join(&name);
        for person in field(record, "submitters").as_vec().into_iter().flatten() {
            let text = |key| text_of(field(person, key));
            let is_there = !name.is_empty() && path.exists();
            let role = if is_there { Role::Work(name.clone()) } else { Role::Absent };
            let (student, id) =
                (text("name").unwrap_or(name.clone()), text("sid").or(text("email")));
            let entry = Entry::new(&path, &student, id.as_deref(), role);
            entries.push(Entry {
                // Only the address is sure to be one person's.
                key: text("email").unwrap_or(entry.key.clone()),
                late: field(record, "late").as_bool(),
                attempt: format!(
                    "{} {name}",
                    text_of(field(record, "created_at")).unwrap_or_default()
                ),
                ..entry
            });
        }
    }
    Ok(entries)
}

/// Ruby writes its symbols with a colon in front.
fn field<'a>(record: &'a Yaml, key: &str) -> &'a Yaml {
    let value = record.as_hash().and_then(|record| record.get(&Yaml::String(format!(":{key}"))));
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
