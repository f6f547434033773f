//! Which file or crate of a submission is meant for which slot.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::judge::Slot;

use crate::files::{self, has_extension, is_archive, is_cxx, text};

pub(crate) enum Source {
    Cxx(PathBuf),
    /// A crate's folder, or a file that is to be made one.
    Rust(PathBuf),
}

/// Each slot's source, or why it is in doubt.
pub(crate) type Found = BTreeMap<Slot, Result<Source, String>>;

/// Of several sources for a slot, that with the likeliest name is taken, and then that nearest the
/// top. `is_single` says that the submission is one file, whose name may say nothing.
pub(crate) fn find(root: &Path, is_single: bool, findings: &mut Vec<String>) -> Found {
    let (files, mut found) = (files::within(root), Found::new());
    let name = |path: &Path| path.strip_prefix(root).unwrap_or(path).display().to_string();
    let mut candidates: Vec<_> =
        files.iter().flat_map(|file| offers(file, root, is_single)).collect();
    candidates
        .sort_by_key(|(slot, doubt, place)| (*slot, *doubt, place.iter().count(), place.clone()));
    candidates.dedup();
    for all in candidates.chunk_by(|one, other| one.0 == other.0) {
        let (slot, doubt, place) = all[0].clone();
        let is_rival = |other: &&(_, u8, PathBuf)| {
            (other.1, other.2.iter().count()) == (doubt, place.iter().count())
        };
        let rivals: Vec<_> =
            all.iter().filter(is_rival).take(3).map(|rival| name(&rival.2)).collect();
        let source = if rivals.len() > 1 {
            Err(format!(
                "More than one source could be meant: {}. If these are several submissions, name \
                 each, as in FOLDER/*.",
                rivals.join(", ")
            ))
        } else if is_cxx(&place) {
            if doubt > 0 && !is_single {
                findings.push(format!("{} is taken for {}.cc.", name(&place), slot.stem()));
            }
            Ok(Source::Cxx(place))
        } else {
            Ok(Source::Rust(place))
        };
        found.insert(slot, source);
    }
    if found.is_empty() {
        let mut finding = "It holds no module: no brute.cc, heuristic.cc or tour.cc, and no Rust crate that fills a slot.".to_owned();
        if files.iter().filter(|file| is_archive(file)).count() > 1 {
            finding += " If its archives are the submissions, name each, as in FOLDER/*.";
        }
        findings.push(finding);
    }
    found
}

/// The slots that a file may fill, each with how doubtful that is and what would be built.
fn offers(file: &Path, root: &Path, is_single: bool) -> Vec<(Slot, u8, PathBuf)> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named = |slot: &Slot| stem.contains(slot.stem()) || stem.contains(slot.name());
    if has_extension(file, &["rs"]) {
        let mut folders = file.ancestors().skip(1).take_while(|folder| folder.starts_with(root));
        let place = folders.find(|folder| folder.join("Cargo.toml").is_file()).unwrap_or(file);
        let text = text(file);
        // With its function private or misspelt, it is still meant for its slot, and fails to build.
        let doubt = |slot: Slot| {
            let is_named = place.file_stem().is_some_and(|stem| stem == slot.name());
            let is_private =
                Slot::ASSIGNED.contains(&slot) && text.contains(&format!("\nfn {slot}("));
            let is_public = text.contains(&format!("pub fn {slot}("));
            (is_public || is_named || is_private).then_some(u8::from(!is_public))
        };
        return Slot::ALL
            .into_iter()
            .filter_map(|slot| Some((slot, doubt(slot)?, place.to_owned())))
            .collect();
    }
    if !is_cxx(file) {
        return Vec::new();
    }
    let by_name =
        Slot::ASSIGNED.into_iter().find(is_named).or((stem == "main").then_some(Slot::Driver));
    let is_exact = by_name.is_some_and(|slot| stem == slot.stem());
    let slot = if is_single && !is_exact { by_content(&text(file)).or(by_name) } else { by_name };
    let doubt = |slot: Slot| {
        if file.ends_with(format!("{}.cc", slot.stem())) {
            0
        } else {
            1 + u8::from(stem != slot.stem())
        }
    };
    Vec::from_iter(slot.map(|slot| (slot, doubt(slot), file.to_owned())))
}

fn by_content(text: &str) -> Option<Slot> {
    let packed: String = text.split_whitespace().collect();
    let functions = [
        ("intmain(", Slot::Driver),
        ("intbrute(", Slot::Brute),
        ("intheuristic(", Slot::Heuristic),
    ];
    functions.into_iter().find(|(function, _)| packed.contains(function)).map(|(_, slot)| slot)
}
