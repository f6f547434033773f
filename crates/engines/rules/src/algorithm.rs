//! What the experiment compares: the four named algorithms, and rules.

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use experiment::Name;
use tour_api::{Seed, Streams};

use crate::Rule;

/// A rule under the name that the user gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Algorithm {
    name: String,
    /// How it chooses. A swapped module may choose otherwise.
    pub rule: Rule,
    /// Set if the modules offer it.
    pub named: Option<Name>,
}

impl Algorithm {
    /// The random streams of its tours.
    pub fn streams(&self, seed: Seed) -> Streams {
        Streams {
            seed,
            family: self.rule.family(),
        }
    }
}

impl From<Name> for Algorithm {
    fn from(name: Name) -> Self {
        let rule = Rule::NAMED[name as usize]
            .parse()
            .expect("the named rules are well spelt");
        Self {
            name: name.to_string(),
            rule,
            named: Some(name),
        }
    }
}

impl FromStr for Algorithm {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name: String = text.split_whitespace().collect();
        let ignore_case = true;
        match Name::from_str(&name, ignore_case) {
            Ok(named) => Ok(named.into()),
            Err(_) => Ok(Self {
                name,
                rule: text.parse()?,
                named: None,
            }),
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}
