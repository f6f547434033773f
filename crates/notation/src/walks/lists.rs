//! Where one list of squares ends and the next begins.
//!
//! A text may hold several lists, with captions that also name squares:
//!
//! ```text
//! Searching from h8 ...
//! Start: a1
//! b3 -> c5 -> d7 -> f8
//! g6 -> h4 -> g2 -> e1
//! ```
//!
//! 1. Entries that are parted in the same way, again and again, make a *segment*, whatever their
//!    squares are. So a wrong step stays in its list. Here the segments are `h8`, `a1`, `b3`…`f8` and
//!    `g6`…`e1`.
//! 2. A segment is joined to the list before it where that leads on to it, as at the end of a line or
//!    after `Start: a1`, but not where a caption only mentions a square. That leaves `h8` by itself.
//! 3. [`whole_tours`] then cuts apart tours that follow each other without any sign.

mod whole_tours;

use std::ops::Range;

use geometry::Square;
use rustc_hash::FxHashSet;

use super::sequence::{Sequence, WIDEST_GAP, are_alike};
use crate::tokens::{LAST_STEP, is_among};

/// The lists of a sequence, in order, each as a range of its entries.
pub(super) fn find(sequence: &Sequence) -> Vec<Range<usize>> {
    let mut lists = Vec::new();
    let mut growing: Option<GrowingList> = None;
    for segment in segments(sequence) {
        match &mut growing {
            Some(list) if list.goes_on_with(&segment) => list.append(segment),
            _ => {
                let finished = growing.replace(GrowingList::new(sequence, segment));
                lists.extend(finished.map(|list| list.entries));
            }
        }
    }
    lists.extend(growing.map(|list| list.entries));
    lists
        .into_iter()
        .flat_map(|list| whole_tours::cut_out(sequence, list))
        .collect()
}

fn segments<'a>(sequence: &'a Sequence) -> impl Iterator<Item = Range<usize>> + 'a {
    let ends = (1..=sequence.entries.len()).filter(|&end| !sequence.is_regular(end));
    let mut start = 0;
    ends.map(move |end| std::mem::replace(&mut start, end)..end)
}

/// The last list, to which more segments may be joined.
struct GrowingList<'a> {
    sequence: &'a Sequence<'a>,
    entries: Range<usize>,
    visited: FxHashSet<Square>,
    /// The styles of the places at which segments were joined.
    joint_styles: FxHashSet<u64>,
}

impl<'a> GrowingList<'a> {
    fn new(sequence: &'a Sequence<'a>, segment: Range<usize>) -> Self {
        let mut list = Self {
            sequence,
            entries: segment.start..segment.start,
            visited: FxHashSet::default(),
            joint_styles: FxHashSet::default(),
        };
        list.append(segment);
        list
    }

    fn append(&mut self, segment: Range<usize>) {
        // What follows a lone square, such as the start, says nothing of how lines are joined.
        if self.entries.len() > 1 {
            self.joint_styles
                .insert(self.sequence.styles[segment.start]);
        }
        self.entries.end = segment.end;
        // A long list is mostly one segment, whose squares nothing would look up.
        if segment.end < self.sequence.entries.len() {
            self.visited.extend(self.sequence.squares(segment));
        }
    }

    fn goes_on_with(&self, segment: &Range<usize>) -> bool {
        let squares = self.sequence.squares(segment.clone());
        let repeats = squares
            .filter(|square| self.visited.contains(square))
            .count();
        let is_joined_as_before = self
            .joint_styles
            .contains(&self.sequence.styles[segment.start]);
        // About a third of the squares may be slips.
        is_joined_as_before && 3 * repeats <= segment.len() + 4
            || self.leads_on_to(segment, repeats)
    }

    /// Whether a segment goes on with the list at a new kind of joint. It `repeats` so many squares.
    fn leads_on_to(&self, segment: &Range<usize>, repeats: usize) -> bool {
        let sequence = self.sequence;
        let joint = segment.start;
        let is_written_alike = sequence.styles.get(joint + 1) == Some(&sequence.styles[joint - 1]);
        // Of a segment that is written alike, a few squares may be slips, or close the tour.
        let most_repeats = if is_written_alike {
            (segment.len() + 1) / 3
        } else {
            0
        };
        if repeats > most_repeats
            || self.is_caption()
            || !are_alike(sequence.inner(joint - 1), sequence.inner(joint))
        {
            return false;
        }

        let gap = sequence.gap(joint);
        let is_near =
            gap.len() <= WIDEST_GAP && gap.matches('\n').count() < 3 && !gap.contains("\n\n");
        let are_steps = sequence.entries[joint].to.is_none();
        let has_move = |part: &Range<usize>, entries: [usize; 2]| {
            entries
                .iter()
                .any(|entry| part.contains(entry) && sequence.is_move(*entry))
        };
        let list_walks = are_steps && self.entries.len() == 1
            || has_move(&self.entries, [joint - 1, joint.saturating_sub(2)]);
        let segment_walks =
            are_steps && segment.len() == 1 && is_near || has_move(segment, [joint + 1, joint + 2]);

        // Any two of these signs will do, since a wrong step spoils one.
        let signs = [
            sequence.is_move(joint),
            is_written_alike && is_near,
            list_walks && segment_walks,
        ];
        signs.into_iter().filter(|&sign| sign).count() >= 2
    }

    /// After `The tour ends on`, a square is no first step, though it may be a move from one.
    fn is_caption(&self) -> bool {
        if self.entries.len() > 1 {
            return false;
        }
        let before = self
            .sequence
            .page
            .before(self.sequence.entries[self.entries.start].first);
        let mut words = before
            .split(|mark: char| !mark.is_alphabetic())
            .filter(|word| word.len() > 1);
        words.any(|word| is_among(LAST_STEP, word.trim_end_matches('s')))
    }
}
