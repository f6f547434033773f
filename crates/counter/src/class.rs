//! How many moves each node on the frontier has so far.
//!
//! Each such node has a *slot* of two bits. A new move shifts a 1 in, so any range of degrees is one
//! test under a mask, and drawing the same moves in two classes keeps their order.
//!
//! ```text
//!  00   no move yet
//!  01   one move: it is the end of a path
//!  11   both its moves
//! ```

pub(crate) type Class = u64;

pub(crate) type Slot = u8;

pub(crate) const MOST_SLOTS: usize = 31;

/// Above the slots: whether an odd number of odd edges has been drawn.
pub(crate) const ODD: Class = 1 << (2 * MOST_SLOTS);

const LOW_BITS: Class = (ODD - 1) / 3;

/// The bit that says "at least one move".
pub(crate) fn one(slot: Slot) -> Class {
    1 << (2 * slot)
}

/// Both bits of a slot.
pub(crate) fn full(slot: Slot) -> Class {
    3 << (2 * slot)
}

/// The slots that are ends of paths. They are numbered from the lowest.
#[derive(Clone, Copy)]
pub(crate) struct Ends(Class);

impl Ends {
    pub(crate) fn of(class: Class) -> Self {
        Self((class ^ class >> 1) & LOW_BITS)
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn has(self, slot: Slot) -> bool {
        self.0 & one(slot) != 0
    }

    /// The number of the end in a slot.
    pub(crate) fn number(self, slot: Slot) -> usize {
        (self.0 & (one(slot) - 1)).count_ones() as usize
    }
}

/// Another order of the slots: the new slot for each old one that is in use.
#[derive(Clone, Debug)]
pub(crate) struct Renaming {
    pub slots: Vec<[Slot; 2]>,
    /// Whether each node gets the moves that it lacked, as the other half must give them.
    pub completes: bool,
    /// [`ODD`] if that bit is to be turned over.
    pub flip: Class,
}

impl Renaming {
    pub(crate) fn of(&self, class: Class) -> Class {
        let lacked = !class >> 1 & LOW_BITS | (!class & LOW_BITS) << 1;
        let degrees = if self.completes { lacked } else { class };
        let moved = self
            .slots
            .iter()
            .map(|[old, new]| (degrees >> (2 * old) & 3) << (2 * new));
        moved.sum::<Class>() | (class & ODD) ^ self.flip
    }
}
