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
    /// Each in turn.
    All,
}

impl FromStr for Index {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("last") {
            return Ok(Self::Last);
        } else if text.eq_ignore_ascii_case("all") {
            return Ok(Self::All);
        }
        let number = geometry::parse_count(text)
            .ok()
            .and_then(|number| number.try_into().ok());
        number
            .and_then(NonZeroUsize::new)
            .map(Self::Number)
            .ok_or("expected a number from 1, last or all")
    }
}

impl Input<'_> {
    /// The item with this index, or without one, all. What is not picked need not be readable.
    pub(crate) fn pick<T>(
        self,
        mut all: Vec<Result<T, notation::Error>>,
        index: Option<Index>,
    ) -> Result<Vec<T>> {
        if let Some(position) = self.position(index, all.len())? {
            all = vec![all.swap_remove(position)];
        }
        all.into_iter()
            .collect::<Result<_, _>>()
            .map_err(|error| self.unreadable(error))
    }

    /// The position from 0 among so many items, if the index picks one.
    pub(crate) fn position(self, index: Option<Index>, count: usize) -> Result<Option<usize>> {
        match index {
            Some(Index::Number(number)) if number.get() > count => {
                Err(self.needs_index(&format!("the last that it holds is number {count}")))
            }
            Some(Index::Number(number)) => Ok(Some(number.get() - 1)),
            Some(Index::Last) => Ok(Some(count - 1)),
            Some(Index::All) | None => Ok(None),
        }
    }

    pub(crate) fn needs_index(self, cause: &str) -> Error {
        let [number, last, all] =
            ["N", "last", "all"].map(|value| self.front.setting("index", value));
        match self.source {
            crate::Source::Path(_) if self.option == "graph" => self.refusal(format!(
                "{cause}.\nPick one with {number} or {last}, or solve or count each with {all}."
            )),
            crate::Source::Path(_) => {
                self.refusal(format!("{cause}.\nPick one with {number} or {last}."))
            }
            crate::Source::Text(_) => self.refusal(format!("{cause}.\nGive one at a time.")),
        }
    }
}
