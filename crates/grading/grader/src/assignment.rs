//! An assignment file: what is asked, and what each part is worth.

mod case;
mod rule;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytes;
use serde::Deserialize;

pub use case::{Case, Expect};
pub(crate) use case::{has_tour, in_good_time};
pub use rule::{rule_in_words, rule_name};

use crate::Slot;

/// The name and the text of the assignment that is graded if none is named.
pub const MODULES: (&str, &str) = ("modules", include_str!("../assignments/modules.toml"));

/// The assignments that come with the program, by name.
pub const SHIPPED: [(&str, &str); 3] = [
    MODULES,
    ("stack", include_str!("../assignments/stack.toml")),
    ("recursive", include_str!("../assignments/recursive.toml")),
];

/// It has either modules or cases.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    pub title: Option<String>,
    /// The student's page, in Markdown.
    pub description: Option<String>,
    /// Words, each of which must be in the name of some file that is handed in.
    #[serde(default)]
    pub hand_in: Vec<String>,
    /// A line for the shell. Without it, the build follows from the files.
    pub build: Option<String>,
    /// A line for the shell. Without it, what was built is run.
    pub run: Option<String>,
    /// Whether the search must be seen to recurse, or must not. Without it, either will do.
    pub recursion: Option<bool>,
    #[serde(default)]
    pub modules: BTreeMap<Slot, ModuleTerms>,
    #[serde(default, rename = "case")]
    pub cases: Vec<Case>,
    #[serde(default)]
    pub rubric: Vec<RubricItem>,
}

impl Assignment {
    /// The modules or cases, and then the rubric's items, each with its points.
    pub fn items(&self) -> Vec<(&str, f64)> {
        let rubric = self
            .rubric
            .iter()
            .map(|item| (item.name.as_str(), item.points.0));
        self.judged_items().chain(rubric).collect()
    }

    pub(crate) fn judged_items(&self) -> impl Iterator<Item = (&str, f64)> {
        let modules = self
            .modules
            .iter()
            .map(|(slot, terms)| (slot.name(), terms.points.0));
        modules.chain(
            self.cases
                .iter()
                .map(|case| (case.name.as_str(), case.points.0)),
        )
    }
}

/// Something that only a person can judge.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RubricItem {
    pub name: String,
    #[serde(default)]
    pub points: Points,
}

/// What is asked of a module.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ModuleTerms {
    pub points: Points,
    /// Whether a random walk must take each open move equally often.
    pub even_odds: bool,
}

impl Default for ModuleTerms {
    fn default() -> Self {
        Self {
            points: Points::default(),
            even_odds: true,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Points(pub f64);

impl Default for Points {
    fn default() -> Self {
        Self(1.0)
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(points: f64) -> Result<Self, Self::Error> {
        let is_in_range = (0.0..=1e6).contains(&points);
        is_in_range
            .then_some(Self(points.abs()))
            .ok_or("points run from 0 to a million")
    }
}

impl FromStr for Assignment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let assignment: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        let Self {
            modules,
            cases,
            build,
            run,
            recursion,
            rubric,
            ..
        } = &assignment;
        if modules.is_empty() == cases.is_empty() {
            return Err("an assignment has either [modules.NAME] or [[case]]".to_owned());
        }
        if cases.is_empty() && (build.is_some() || run.is_some() || recursion.is_some()) {
            return Err(
                "`build`, `run` and `recursion` are for [[case]], and not for modules".to_owned(),
            );
        }
        for (index, case) in cases.iter().enumerate() {
            let about = |cause| format!("case {:?}: {cause}", case.name);
            if cases[..index]
                .iter()
                .any(|earlier| earlier.name == case.name)
            {
                return Err(about("another case has that name".to_owned()));
            }
            case.check().map_err(about)?;
        }
        let mut names: Vec<_> = cases.iter().map(|case| case.name.as_str()).collect();
        names.extend(modules.keys().map(|slot| slot.name()));
        for RubricItem { name, .. } in rubric {
            if names.contains(&name.as_str()) {
                return Err(format!(
                    "rubric item {name:?}: a case, module or item has that name"
                ));
            }
            names.push(name);
        }
        Ok(assignment)
    }
}

/// The text of a file, or else of the one of `shipped` that has that name.
pub fn read_assignment(name: &Path, shipped: &[(&str, &str)]) -> io::Result<String> {
    const MOST_BYTES: u64 = 16 << 20;
    match shipped
        .iter()
        .find(|shipped| name.as_os_str() == shipped.0 && !name.is_file())
    {
        Some((_, text)) => Ok((*text).to_owned()),
        None if !name.exists() => {
            let names = shipped.iter().map(|&(name, _)| name.to_owned());
            Err(io::Error::other(format!(
                "there is no such file, and it is not {}",
                geometry::listed(names, "or")
            )))
        }
        None => io::read_to_string(DecodeReaderBytes::new(File::open(name)?.take(MOST_BYTES))),
    }
}
