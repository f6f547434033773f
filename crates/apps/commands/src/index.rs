//! One of the several boards or walks of a file.

use std::num::NonZeroUsize;
use std::str::FromStr;

use crate::source::Input;
use crate::{Error, Result};

/// One of a file's boards or walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    /// Counted from 1.
    Number(NonZeroUsize),
    Last,
}

impl FromStr for Index {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("last") {
            return Ok(Self::Last);
        }
        let number = geometry::parse_count(text).ok().and_then(|number| number.try_into().ok());
        number
            .and_then(NonZeroUsize::new)
            .map(Self::Number)
            .ok_or("expected a number from 1, or last")
    }
}

impl Input<'_> {
    /// The item with this index, or without one, all. What is not picked need not be readable.
    pub(crate) fn pick<T>(
        self,
        mut all: Vec<Result<T, notation::Error>>,
        index: Option<Index>,
    ) -> Result<Vec<T>> {
        let count = all.len();
        match index {
            Some(Index::Number(number)) if number.get() > count => {
                return Err(self.needs_index(&format!("the last that it holds is number {count}")));
            }
            Some(Index::Number(number)) => all = vec![all.swap_remove(number.get() - 1)],
            Some(Index::Last) => all = all.split_off(count - 1),
            None => {}
        }
        all.into_iter().collect::<Result<_, _>>().map_err(|error| self.unreadable(error))
    }

    pub(crate) fn needs_index(self, cause: &str) -> Error {
        let [number, last] = ["N", "last"].map(|value| self.front.setting("index", value));
        match self.source {
            crate::Source::Path(_) => {
                self.refusal(format!("{cause}.\nPick one with {number} or {last}."))
            }
            crate::Source::Text(_) => self.refusal(format!("{cause}.\nGive one at a time.")),
        }
    }
}
