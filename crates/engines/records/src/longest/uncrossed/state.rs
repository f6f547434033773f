//! All that matters of the moves drawn so far: which moves are still allowed, and which squares of the
//! window are the ends of paths.

use super::window::{Moves, Window};

/// Each place of the window has a label of four bits.
pub(super) const MOST_PLACES: usize = 32;
const LOW_BITS: u128 = u128::MAX / 15;

/// A square that is no end of a path. If it has both its moves, it has none that is allowed.
const NO_END: u8 = 0;
/// The end of a path whose other end is one of the whole walk.
pub(super) const TAIL: u8 = 1;
/// The labels from this on are each for the two ends of one path. They come in the order of the places.
const FIRST_PAIR: u8 = 2;
/// For new paths, until the labels are put in order.
const NEW_PAIR: u8 = 14;
/// A square that the loop has yet to pass.
pub(super) const WANTED: u8 = 15;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub allowed: Moves,
    labels: u128,
}

/// What a decision leads to.
pub(super) enum Outcome {
    GoesOn(State),
    /// A whole walk, or a loop, with no other path beside it.
    Finished {
        is_loop: bool,
    },
    Fails,
}

impl State {
    /// The lowest bit of each place that has a label.
    fn marked(labels: u128) -> u128 {
        (labels | labels >> 1 | labels >> 2 | labels >> 3) & LOW_BITS
    }

    fn places_with(self, label: u8) -> u128 {
        !Self::marked(self.labels ^ (LOW_BITS * u128::from(label))) & LOW_BITS
    }

    fn label(self, place: usize) -> u8 {
        (self.labels >> (4 * place)) as u8 & 15
    }

    pub(super) fn set_label(&mut self, place: usize, label: u8) {
        self.labels ^= u128::from(self.label(place) ^ label) << (4 * place);
    }

    fn rename(&mut self, old: u8, new: u8) {
        self.labels ^= self.places_with(old) * u128::from(old ^ new);
    }

    /// This state, with the moves and labels of the squares that enter the window.
    pub(super) fn with(self, entering: Self) -> Self {
        Self {
            allowed: self.allowed | entering.allowed,
            labels: self.labels | entering.labels,
        }
    }

    pub(super) fn ends(self) -> usize {
        Self::marked(self.labels).count_ones() as usize
    }

    pub(super) fn tails(self) -> usize {
        self.places_with(TAIL).count_ones() as usize
    }

    /// For a place that still has a move allowed: whether none has been drawn to it.
    pub(super) fn is_fresh(self, place: usize) -> bool {
        self.label(place) == NO_END
    }

    /// How many of the first so many places are not visited yet, and still could be.
    pub(super) fn in_reach(self, places: usize, window: &Window<'_>) -> usize {
        let is_in_reach =
            |&place: &usize| self.is_fresh(place) & (self.allowed & window.at_place[place] != 0);
        (0..places).filter(is_in_reach).count()
    }

    /// Draws a move from the present square to another place. It must be allowed, and `clashes` with these.
    pub(super) fn draw(mut self, to: usize, clashes: Moves, window: &Window<'_>) -> Outcome {
        self.allowed &= !clashes;
        let labels = [0, to]
            .map(|place| Some(self.label(place)).filter(|label| ![NO_END, WANTED].contains(label)));
        let joined = labels.into_iter().flatten().min().unwrap_or(NEW_PAIR);
        for (place, label) in [0, to].into_iter().zip(labels) {
            self.set_label(place, if label.is_some() { NO_END } else { joined });
            self.allowed &= !if label.is_some() {
                window.at_place[place]
            } else {
                0
            };
        }
        match labels {
            [Some(one), Some(other)] if one == other => return self.finish(one != TAIL),
            [Some(one), Some(other)] => self.rename(one.max(other), joined),
            _ => {}
        }
        Outcome::GoesOn(self)
    }

    /// Leaves the present square. If a path ends there, so does the walk, provided that it `may_end`.
    pub(super) fn leave(mut self, may_end: bool, window: &Window<'_>) -> Outcome {
        let label = self.label(0);
        self.labels >>= 4;
        self.allowed >>= window.lengths.len();
        match label {
            NO_END => {}
            TAIL if may_end => return self.finish(false),
            FIRST_PAIR..WANTED if may_end => self.rename(label, TAIL),
            _ => return Outcome::Fails,
        }
        Outcome::GoesOn(self)
    }

    fn finish(self, is_loop: bool) -> Outcome {
        if self.labels == 0 {
            Outcome::Finished { is_loop }
        } else {
            Outcome::Fails
        }
    }

    /// The one form of all states that leave the same choices. `None` if more than `free_ends` paths can
    /// go no further.
    pub(super) fn normalised(mut self, free_ends: usize, window: &Window<'_>) -> Option<Self> {
        let mut new_labels = [NO_END; 16];
        let mut next_pair = FIRST_PAIR;
        let mut stuck = 0;
        let mut marked = Self::marked(self.labels);
        while marked != 0 {
            let place = marked.trailing_zeros() as usize / 4;
            marked &= marked - 1;
            stuck += usize::from(self.allowed & window.at_place[place] == 0);
            let label = usize::from(self.label(place));
            if (FIRST_PAIR..WANTED).contains(&(label as u8)) {
                if new_labels[label] == NO_END {
                    new_labels[label] = next_pair;
                    next_pair += 1;
                }
                self.set_label(place, new_labels[label]);
            }
        }
        (stuck <= free_ends).then_some(self)
    }

    /// Whether it has so many paths that there is no label for another.
    pub(super) fn is_overfull(self) -> bool {
        self.places_with(NEW_PAIR) != 0
    }
}
