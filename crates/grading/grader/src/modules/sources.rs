//! Which file or crate of a submission is meant for which slot.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::Slot;
use crate::cargo;
use crate::files::{self, has_extension, is_cxx, text};
use crate::intake::Work;
use crate::wording::few;

pub(crate) enum Source {
    Cxx(PathBuf),
    /// A crate's folder, or a file that is to be made one.
    Rust(PathBuf),
    /// Why it is in doubt.
    Unclear(String),
}

/// Of several sources for a slot, that with the likeliest name is taken, and then that nearest the
/// top. The others are named.
pub(crate) fn find(work: &mut Work) -> BTreeMap<Slot, Source> {
    let Work {
        root,
        findings,
        is_single,
        ..
    } = work;
    let files = files::within(root);
    let mut found = BTreeMap::new();
    let name = |path: &PathBuf| files::name_within(root, path);
    let mut candidates: Vec<_> = files
        .iter()
        .flat_map(|file| offers(file, root, *is_single))
        .collect();
    candidates
        .sort_by_key(|(slot, doubt, place)| (*slot, *doubt, files::depth(place), place.clone()));
    candidates.dedup_by(|one, other| (one.0, &one.2) == (other.0, &other.2));
    for all in candidates.chunk_by(|one, other| one.0 == other.0) {
        let (slot, doubt, place) = all[0].clone();
        let others = || {
            all[1..]
                .iter()
                .filter(|other| !files::are_same(&other.2, &place))
        };
        let rivals = others()
            .filter(|other| (other.1, files::depth(&other.2)) == (doubt, files::depth(&place)));
        let rivals: Vec<_> = rivals.map(|rival| name(&rival.2)).collect();
        if !rivals.is_empty() {
            let names = few([name(&place)].into_iter().chain(rivals));
            let doubt = format!(
                "More than one source could be meant: {names}. If these are several students' work, \
                 use --class."
            );
            found.insert(slot, Source::Unclear(doubt));
            continue;
        }
        if others().next().is_some() {
            let others = few(others().map(|other| name(&other.2)));
            findings.push(format!(
                "For {slot}, {} is graded, and not {others}.",
                name(&place)
            ));
        } else if is_cxx(&place) && doubt > 0 && !*is_single {
            findings.push(format!("{} is taken for {}.cc.", name(&place), slot.stem()));
        }
        found.insert(
            slot,
            if is_cxx(&place) {
                Source::Cxx(place)
            } else {
                Source::Rust(place)
            },
        );
    }
    if found.is_empty() {
        let mut finding = "It holds no module: no brute.cc, heuristic.cc or tour.cc, and no Rust \
                           crate that fills a slot."
            .to_owned();
        if files.iter().any(|file| files::is_source(file)) {
            finding += " A whole program is graded with --assignment.";
        }
        findings.push(finding);
    }
    found
}

/// The slots that a file may fill, each with how doubtful that is and what would be built.
fn offers(file: &Path, root: &Path, is_single: bool) -> Vec<(Slot, u8, PathBuf)> {
    let stem = file
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let is_named = |slot: &Slot| stem.contains(slot.stem()) || stem.contains(slot.name());
    if has_extension(file, &["rs"]) {
        let place = cargo::crate_of(file, root).unwrap_or(file);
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
    let by_name = Slot::ASSIGNED
        .into_iter()
        .find(is_named)
        .or((stem == "main").then_some(Slot::Driver));
    let is_exact = by_name.is_some_and(|slot| stem == slot.stem());
    let slot = if is_single && !is_exact {
        by_content(&text(file)).or(by_name)
    } else {
        by_name
    };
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
    functions
        .into_iter()
        .find(|(function, _)| packed.contains(function))
        .map(|(_, slot)| slot)
}
