//! What a probe wrote down in one run.

use std::collections::HashMap;

use super::record::Record;
use crate::child::Ran;

/// What came of one run.
pub(crate) struct Observation {
    pub ran: Ran,
    pub notes: HashMap<String, String>,
    pub tours: Vec<u8>,
}

impl Observation {
    /// The first note with this key.
    pub(crate) fn note(&self, key: &str) -> Option<&str> {
        self.notes.get(key).map(String::as_str)
    }

    pub(crate) fn numbers(&self, key: &str) -> Vec<i64> {
        self.note(key)
            .unwrap_or_default()
            .split(' ')
            .filter_map(|word| word.parse().ok())
            .collect()
    }

    /// The tours that came to an end.
    pub(crate) fn tours(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        Record::all(&self.tours).filter(Record::is_finished)
    }

    /// The tour in the middle of which the run ended.
    pub(crate) fn unfinished(&self) -> Option<Record<'_>> {
        Record::all(&self.tours)
            .last()
            .filter(|tour| !tour.is_finished())
    }
}
