//! All the entries of a text in one layout, and how each is written.
//!
//! An entry's *style* is the words and punctuation around it, without numbers, names and spaces. So
//! in `1. a1 -> b3 -> c5`, `b3` and `c5` have one style.

use std::hash::BuildHasher;
use std::ops::Range;

use geometry::{Size, Square};
use rustc_hash::FxBuildHasher;

use super::entries::{Entry, Layout};
use crate::page::Page;

/// The most bytes between two entries of one list: some lines of prose.
pub(super) const WIDEST_GAP: usize = 400;

/// How many entries on either side are looked at for one of the same style.
const NEIGHBOURS: usize = 4;

pub(super) struct Sequence<'a> {
    pub page: &'a Page<'a>,
    pub layout: Layout,
    pub entries: Vec<Entry>,
    /// A hash of each entry's style. It is empty until [`find_styles`](Self::find_styles).
    pub styles: Vec<u64>,
}

impl<'a> Sequence<'a> {
    pub(super) fn new(page: &'a Page<'a>, layout: Layout, entries: Vec<Entry>) -> Self {
        Self {
            page,
            layout,
            entries,
            styles: Vec::new(),
        }
    }

    pub(super) fn find_styles(&mut self) {
        self.styles = (0..self.entries.len())
            .map(|index| self.style(index))
            .collect();
    }

    pub(super) fn squares(&self, entries: Range<usize>) -> impl Iterator<Item = Square> + Clone {
        self.entries[entries].iter().map(|entry| entry.square)
    }

    /// The squares of the move that an entry makes: its own, or that from the entry before.
    pub(super) fn link(&self, index: usize) -> Option<[Square; 2]> {
        let entry = self.entries.get(index)?;
        Some(match entry.to {
            Some(to) => [entry.square, to],
            None => [self.entries[index.checked_sub(1)?].square, entry.square],
        })
    }

    /// The board is not known yet, so a move across an edge is none here.
    pub(super) fn is_move(&self, index: usize) -> bool {
        let Some([from, to]) = self.link(index) else {
            return false;
        };
        self.page
            .hints
            .piece()
            .leaps(from.row.abs_diff(to.row), from.col.abs_diff(to.col))
    }

    /// The text between an entry and the one before.
    pub(super) fn gap(&self, index: usize) -> &str {
        self.page
            .between(self.entries[index - 1].last, self.entries[index].first)
    }

    /// The text between an entry's first and last token.
    pub(super) fn inner(&self, index: usize) -> &str {
        self.page
            .between(self.entries[index].first, self.entries[index].last)
    }

    /// The top left corner and the size of the smallest rectangle around some entries.
    pub(super) fn bounds(&self, entries: Range<usize>) -> Option<(Square, Size)> {
        let rows = self.squares(entries.clone()).map(|square| square.row);
        let cols = self.squares(entries).map(|square| square.col);
        let corner = Square::new(rows.clone().min()?, cols.clone().min()?);
        let size = Size::new(rows.max()? - corner.row + 1, cols.max()? - corner.col + 1).ok()?;
        Some((corner, size))
    }

    /// Whether an entry is parted from the one before as others nearby are. The end of a line is that
    /// only where each entry has a line.
    pub(super) fn is_regular(&self, index: usize) -> bool {
        let count = self.styles.len();
        if index == 0 || index >= count {
            return false;
        }
        let reach = if self.gap(index).contains('\n') {
            1
        } else {
            NEIGHBOURS
        };
        let nearby = &self.styles[index.saturating_sub(reach)..count.min(index + reach + 1)];
        count == 2
            || nearby
                .iter()
                .filter(|&&style| style == self.styles[index])
                .count()
                > 1
    }

    fn style(&self, index: usize) -> u64 {
        if index == 0 || self.gap(index).len() > WIDEST_GAP {
            // It is like no other.
            return index as u64;
        }
        // A caption may end in a square, so a new line is also told by how the line above began.
        let begins_line = self.gap(index).contains('\n');
        let line_above = if begins_line {
            self.page.before(self.entries[index - 1].first)
        } else {
            ""
        };
        let is_capital = |index: usize| self.page.spelling(self.entries[index].first) < "a";

        let mut hash = u64::from(is_capital(index - 1) == is_capital(index));
        for text in [
            line_above,
            self.inner(index - 1),
            self.gap(index),
            self.inner(index),
        ] {
            for byte in skeleton(text).take(WIDEST_GAP).chain([0]) {
                hash = FxBuildHasher.hash_one((hash, byte));
            }
        }
        hash
    }
}

/// Whether two texts differ only in their spaces, numbers and names.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    skeleton(one).eq(skeleton(other))
}

/// A text backwards, without spaces and with a 0 for each number or name. Read backwards, a name
/// begins with a digit, and so is told from a word at once.
fn skeleton(text: &str) -> impl Iterator<Item = u8> {
    let mut is_in_value = false;
    text.bytes().rev().filter_map(move |byte| {
        let was_in_value = is_in_value;
        is_in_value = byte.is_ascii_digit() || was_in_value && byte.is_ascii_alphabetic();
        match byte {
            b' ' | b'\t' => None,
            _ if is_in_value => (!was_in_value).then_some(b'0'),
            _ => Some(byte),
        }
    })
}

/// A square as seen from a corner. One above or left of that is far off any board.
pub(super) fn relative(square: Square, corner: Square) -> Square {
    Square::new(
        square.row.wrapping_sub(corner.row),
        square.col.wrapping_sub(corner.col),
    )
}
