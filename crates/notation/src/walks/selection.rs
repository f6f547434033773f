//! Which of the candidates are reported.
//!
//! The plainer notations go first, and the lines that they read beyond doubt are not offered to the
//! others. Of two candidates that overlap, that with more moves is taken.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::candidate::{Candidate, Search};
use super::listed::Entries;
use super::{directions, entries, layers, listed, tables};
use crate::page::Page;
use crate::tokens::Token;

/// The walks of a page, in its order. `has_json_walks` says that the file has others besides.
pub(super) fn find<'a>(page: &'a Page<'a>, has_json_walks: bool) -> Vec<Candidate<'a>> {
    let mut selection = Selection {
        search: Search {
            page,
            free: page.lines.iter().collect(),
        },
        taken: Taken::default(),
        undecided: Vec::new(),
    };
    selection.offer(&layers::find);
    if page.hints.board.is_none_or(|board| board.flat().is_some()) {
        selection.offer(&tables::by_lines);
        selection.offer(&directions::find);
        selection.offer(&tables::by_row_ends);
        for source in entries::SOURCES {
            selection.offer(&|search| listed::find(search, source, Entries::Steps));
            selection.offer(&|search| listed::find(search, source, Entries::Moves));
        }
    }
    selection.take(|candidate| candidate.evidence.is_walk());
    selection.take_damaged_walks(has_json_walks);
    selection.taken.0.into_values().collect()
}

struct Selection<'a> {
    search: Search<'a>,
    taken: Taken<'a>,
    undecided: Vec<Candidate<'a>>,
}

/// Candidates that do not overlap, by their first byte.
#[derive(Default)]
struct Taken<'a>(BTreeMap<usize, Candidate<'a>>);

impl Taken<'_> {
    fn overlaps(&self, first_byte: usize, last_byte: usize) -> bool {
        let before = self.0.range(..=last_byte).next_back();
        before.is_some_and(|(_, walk)| walk.span[1].start() >= first_byte)
    }
}

impl<'a> Selection<'a> {
    /// Takes what a notation finds beyond doubt. That may have hidden another walk, so it goes on
    /// until it takes none.
    fn offer(&mut self, find: &dyn Fn(&Search<'a>) -> Vec<Candidate<'a>>) {
        let only = self.search.page.hints.notation;
        loop {
            let found = find(&self.search).into_iter();
            self.undecided.extend(
                found.filter(|candidate| only.is_none_or(|only| only == candidate.notation)),
            );
            if !self.take(|candidate| candidate.evidence.is_beyond_doubt()) {
                return;
            }
            let is_taken =
                |first: u32, last: u32| self.taken.overlaps(first as usize, last as usize);
            self.search
                .free
                .retain(|line| !is_taken(line.bytes.start, line.bytes.end));
        }
    }

    /// Takes the candidates that pass a test, those with most moves first, and says whether there were
    /// any. One that reaches over a taken walk is dropped: it is made of the captions around that.
    fn take(&mut self, passes: impl Fn(&Candidate<'a>) -> bool) -> bool {
        let before = self.taken.0.len();
        let mut candidates = std::mem::take(&mut self.undecided);
        candidates
            .sort_by_key(|candidate| (!passes(candidate), Reverse(candidate.evidence.weight())));
        for candidate in candidates {
            let [first, last] = candidate.span.map(Token::start);
            if self.taken.overlaps(first, last) {
                continue;
            }
            if passes(&candidate) {
                self.taken.0.insert(first, candidate);
            } else {
                self.undecided.push(candidate);
            }
        }
        self.taken.0.len() > before
    }

    /// See the flags of [`Candidate`].
    fn take_damaged_walks(&mut self, has_json_walks: bool) {
        // A puzzle with a run of givens does not put the next puzzle out of account.
        let has_walks = has_json_walks
            || self
                .taken
                .0
                .values()
                .any(|walk| walk.evidence.has_few_gaps());
        let mut highest_by_style = HashMap::new();
        for walk in self.taken.0.values() {
            let highest = highest_by_style.entry(walk.style).or_insert(0);
            *highest = walk.highest.max(*highest);
        }
        self.take(|candidate| {
            let has_model = highest_by_style
                .get(&candidate.style)
                .is_some_and(|&highest| candidate.highest <= highest);
            candidate.counts_alone && !has_walks || candidate.counts_beside && has_model
        });
    }
}
