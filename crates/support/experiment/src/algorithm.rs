//! What the experiment compares: the four named algorithms, and rules.

use std::fmt;
use std::str::FromStr;

use crate::rules::Rule;

/// An algorithm that the modules offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Brute,
    /// The lowest accessibility, ties in move order.
    Heuristic,
    /// Ties settled by the move after.
    LookAhead,
    /// Ties settled at random.
    RandomTies,
}

impl Name {
    pub const ALL: [Self; 4] = [Self::Brute, Self::Heuristic, Self::LookAhead, Self::RandomTies];

    /// The name that users know.
    pub fn as_str(self) -> &'static str {
        ["brute", "heuristic", "look-ahead", "random-ties"][self as usize]
    }

    /// The algorithm with this name, in any case.
    pub fn typed_as(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|name| name.as_str().eq_ignore_ascii_case(text))
    }
}

/// A rule under the name that the user gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Algorithm {
    name: String,
    /// How it chooses. A swapped module may choose otherwise.
    pub rule: Rule,
    /// Set if the modules offer it.
    pub named: Option<Name>,
}

impl From<Name> for Algorithm {
    fn from(name: Name) -> Self {
        let rule = Rule::NAMED[name as usize].parse().expect("the named rules are well spelt");
        Self { name: name.as_str().to_owned(), rule, named: Some(name) }
    }
}

impl FromStr for Algorithm {
    type Err = crate::rules::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name: String = text.split_whitespace().collect();
        match Name::typed_as(&name) {
            Some(named) => Ok(named.into()),
            None => Ok(Self { name, rule: text.parse()?, named: None }),
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}
