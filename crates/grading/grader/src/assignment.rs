//! An assignment file: what is asked, and what each part is worth.

mod case;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytes;
use serde::Deserialize;

pub(crate) use case::has_tour;
pub use case::{Case, Expect};

use crate::Slot;

/// The assignments that come with the program, by name.
pub const SHIPPED: [(&str, &str); 3] = [
    ("modules", include_str!("../assignments/modules.toml")),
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
    #[serde(default)]
    pub modules: BTreeMap<Slot, ModuleTerms>,
    #[serde(default, rename = "case")]
    pub cases: Vec<Case>,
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
        Self { points: Points::default(), even_odds: true }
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
        is_in_range.then_some(Self(points.abs())).ok_or("points run from 0 to a million")
    }
}

impl FromStr for Assignment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let assignment: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        let Self { modules, cases, build, run, .. } = &assignment;
        if modules.is_empty() == cases.is_empty() {
            return Err("an assignment has either [modules.NAME] or [[case]]".to_owned());
        }
        if cases.is_empty() && (build.is_some() || run.is_some()) {
            return Err("`build` and `run` are for [[case]], and not for modules".to_owned());
        }
        for (index, case) in cases.iter().enumerate() {
            let about = |cause| format!("case {:?}: {cause}", case.name);
            if cases[..index].iter().any(|earlier| earlier.name == case.name) {
                return Err(about("another case has that name".to_owned()));
            }
            case.check().map_err(about)?;
        }
        Ok(assignment)
    }
}

/// The text of a file, or else of the shipped assignment with that name.
pub fn read_assignment(name: &Path) -> io::Result<String> {
    const MOST_BYTES: u64 = 16 << 20;
    match SHIPPED.iter().find(|shipped| name.as_os_str() == shipped.0 && !name.is_file()) {
        Some((_, text)) => Ok((*text).to_owned()),
        None if !name.exists() => {
            let names = SHIPPED.map(|(name, _)| name.to_owned());
            Err(io::Error::other(format!(
                "there is no such file, and it is not {}",
                geometry::listed(names, "or")
            )))
        }
        None => io::read_to_string(DecodeReaderBytes::new(File::open(name)?.take(MOST_BYTES))),
    }
}
