//! A label for each place of the window, which says whether a path ends there and where its other end is.

use bits::BitSet;

/// Each place has four bits of one word.
const LABEL_BITS: usize = 4;
pub(super) const MOST_PLACES: usize = u128::BITS as usize / LABEL_BITS;

/// The lowest bit of each place. Multiplying a label by this puts it in every place.
const LOW_BITS: u128 = u128::MAX / 0xf;

pub(super) type Label = u8;

/// A square that is no end of a path. If it has both its moves, it has none that is still allowed.
pub(super) const NO_END: Label = 0;

/// The end of a path whose other end is one of the whole walk.
pub(super) const TAIL: Label = 1;

/// The labels from this on are each for the two ends of one path. They come in the order of the places.
pub(super) const FIRST_PAIR: Label = 2;

/// For a new path, until the labels are put in order.
pub(super) const NEW_PAIR: Label = 14;

/// A square that the loop has yet to pass.
pub(super) const WANTED: Label = 15;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Labels(u128);

impl Labels {
    pub(super) fn get(self, place: usize) -> Label {
        (self.0 >> (LABEL_BITS * place)) as Label & 0xf
    }

    pub(super) fn set(&mut self, place: usize, label: Label) {
        self.0 ^= u128::from(self.get(place) ^ label) << (LABEL_BITS * place);
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// These labels and some others, which are at other places.
    pub(super) fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// The labels when the window has moved on by a square.
    pub(super) fn moved_on(self) -> Self {
        Self(self.0 >> LABEL_BITS)
    }

    /// The places that have a label other than [`NO_END`].
    pub(super) fn labelled(self) -> impl Iterator<Item = usize> {
        BitSet(nonzero(self.0)).iter().map(|bit| bit / LABEL_BITS)
    }

    pub(super) fn count_labelled(self) -> usize {
        BitSet(nonzero(self.0)).len()
    }

    pub(super) fn count(self, label: Label) -> usize {
        BitSet(self.places_with(label)).len()
    }

    pub(super) fn rename(&mut self, old: Label, new: Label) {
        self.0 ^= self.places_with(old) * u128::from(old ^ new);
    }

    /// The lowest bit of each place that has this label.
    fn places_with(self, label: Label) -> u128 {
        let differences = self.0 ^ (LOW_BITS * u128::from(label));
        LOW_BITS & !nonzero(differences)
    }
}

/// The lowest bit of each place that is not 0.
fn nonzero(word: u128) -> u128 {
    (word | word >> 1 | word >> 2 | word >> 3) & LOW_BITS
}
