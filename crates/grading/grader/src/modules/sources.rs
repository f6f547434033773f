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

/// A file or crate that may be meant for a slot.
#[derive(PartialEq)]
struct Offer {
    slot: Slot,
    /// How unlike the expected name it is, from 0.
    doubt: u8,
    /// What would be built.
    place: PathBuf,
}

impl Offer {
    /// The lowest is taken: the likeliest name, and then the nearest to the top.
    fn rank(&self) -> (u8, usize) {
        (self.doubt, files::depth(&self.place))
    }
}

/// The source for each slot that has one. Any others for it are named in the findings.
pub(crate) fn find(work: &mut Work) -> BTreeMap<Slot, Source> {
    let files = files::within(&work.root);
    let mut all: Vec<_> = files
        .iter()
        .flat_map(|file| offers(file, &work.root, work.is_single))
        .collect();
    all.sort_by_key(|offer| (offer.slot, offer.rank(), offer.place.clone()));
    all.dedup_by(|one, other| one.slot == other.slot && one.place == other.place);

    let mut found = BTreeMap::new();
    for offers in all.chunk_by(|one, other| one.slot == other.slot) {
        found.insert(offers[0].slot, choose(&offers[0], &offers[1..], work));
    }
    if found.is_empty() {
        let mut finding = "It holds no module: no brute.cc, heuristic.cc or tour.cc, and no Rust \
                           crate that fills a slot."
            .to_owned();
        if files.iter().any(|file| files::is_source(file)) {
            finding += " A whole program is graded with --assignment.";
        }
        work.findings.push(finding);
    }
    found
}

fn choose(best: &Offer, others: &[Offer], work: &mut Work) -> Source {
    let name = |offer: &Offer| files::name_within(&work.root, &offer.place);
    let others: Vec<_> = others
        .iter()
        .filter(|other| !files::are_same(&other.place, &best.place))
        .collect();
    let rivals: Vec<_> = others
        .iter()
        .copied()
        .filter(|other| other.rank() == best.rank())
        .collect();
    if !rivals.is_empty() {
        let names = few([best].into_iter().chain(rivals).map(name));
        return Source::Unclear(format!(
            "More than one source could be meant: {names}. If these are several students' work, \
             use --class."
        ));
    }
    if !others.is_empty() {
        let others = few(others.into_iter().map(name));
        work.findings.push(format!(
            "For {}, {} is graded, and not {others}.",
            best.slot,
            name(best)
        ));
    } else if is_cxx(&best.place) && best.doubt > 0 && !work.is_single {
        work.findings.push(format!(
            "{} is taken for {}.cc.",
            name(best),
            best.slot.stem()
        ));
    }
    if is_cxx(&best.place) {
        Source::Cxx(best.place.clone())
    } else {
        Source::Rust(best.place.clone())
    }
}

fn offers(file: &Path, root: &Path, is_single: bool) -> Vec<Offer> {
    if has_extension(file, &["rs"]) {
        rust_offers(file, root)
    } else if is_cxx(file) {
        Vec::from_iter(cxx_offer(file, is_single))
    } else {
        Vec::new()
    }
}

/// With its function private or misspelt, a file is still meant for its slot, and fails to build.
fn rust_offers(file: &Path, root: &Path) -> Vec<Offer> {
    let place = cargo::crate_of(file, root).unwrap_or(file);
    let text = text(file);
    let offer = |slot: Slot| {
        let is_named = place.file_stem().is_some_and(|stem| stem == slot.name());
        let is_private = Slot::ASSIGNED.contains(&slot) && text.contains(&format!("\nfn {slot}("));
        let is_public = text.contains(&format!("pub fn {slot}("));
        (is_public || is_named || is_private).then(|| Offer {
            slot,
            doubt: u8::from(!is_public),
            place: place.to_owned(),
        })
    };
    Slot::ALL.into_iter().filter_map(offer).collect()
}

/// A file that is all of the submission is told by its functions, unless its name is just a slot's.
fn cxx_offer(file: &Path, is_single: bool) -> Option<Offer> {
    let stem = file
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let is_named = |slot: &Slot| stem.contains(slot.stem()) || stem.contains(slot.name());
    let by_name = Slot::ASSIGNED
        .into_iter()
        .find(is_named)
        .or((stem == "main").then_some(Slot::Driver));
    let is_exact = by_name.is_some_and(|slot| stem == slot.stem());
    let slot = if is_single && !is_exact {
        by_content(&text(file)).or(by_name)
    } else {
        by_name
    }?;
    let doubt = if file.ends_with(format!("{}.cc", slot.stem())) {
        0
    } else if stem == slot.stem() {
        1
    } else {
        2
    };
    Some(Offer {
        slot,
        doubt,
        place: file.to_owned(),
    })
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
