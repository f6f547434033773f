//! How many edges each node on the frontier has so far.
//!
//! Each such node has a *position* of two bits in one word:
//!
//! ```text
//!  00   no edge yet
//!  01   one edge: the node is the end of a path
//!  11   both its edges
//! ```
//!
//! A new edge shifts a 1 in. So any range of degrees is one test under a mask, and drawing the same edges in two
//! classes keeps their order. This file is the only one that knows the bits.

pub(crate) type Position = u8;

/// The positions leave one bit of the word for [`ODD`].
pub(crate) const MOST_POSITIONS: usize = 31;

/// Above the positions: whether an odd number of [odd edges](graph::Reduction::must_be_odd) has been drawn.
const ODD: u64 = 1 << (2 * MOST_POSITIONS);

/// The lower bit of every position.
const LOW_BITS: u64 = (ODD - 1) / 0b11;

/// The bits of a position whose node has so many edges.
fn bits(position: Position, degree: u8) -> u64 {
    [0b00, 0b01, 0b11][usize::from(degree)] << (2 * position)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Class(pub u64);

impl Class {
    /// No node has an edge.
    pub(crate) const EMPTY: Self = Self(0);

    /// Greater than any real class.
    pub(crate) const BEYOND_ALL: Self = Self(u64::MAX);

    /// The class in which these positions have both their edges.
    pub(crate) fn with_full(positions: impl Iterator<Item = Position>) -> Self {
        Self(positions.map(|position| bits(position, 2)).sum())
    }

    #[inline]
    pub(crate) fn without_parity(self) -> Self {
        Self(self.0 & !ODD)
    }

    #[inline]
    pub(crate) fn ends(self) -> Ends {
        Ends((self.0 ^ self.0 >> 1) & LOW_BITS)
    }
}

/// The positions that are ends of paths. The ends are numbered from the lowest position.
#[derive(Clone, Copy)]
pub(crate) struct Ends(u64);

impl Ends {
    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn contains(self, position: Position) -> bool {
        self.0 & bits(position, 1) != 0
    }

    /// The number of the end at a position.
    #[inline]
    pub(crate) fn number(self, position: Position) -> usize {
        let lower_positions = bits(position, 1) - 1;
        (self.0 & lower_positions).count_ones() as usize
    }
}

/// A node, and the degrees after a step that leave it a chance of two edges in the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Degrees {
    pub position: Position,
    pub least: u8,
    pub most: u8,
}

/// What drawing some edges does to a class. It keeps the order of the classes to which it applies.
#[derive(Clone, Copy, Default)]
pub(crate) struct Transition {
    /// It applies where the bits under the mask have the value.
    mask: u64,
    value: u64,
    /// The lower bit of each position that gets one edge.
    gets_one: u64,
    /// Both bits of a position that gets two.
    gets_two: u64,
    /// Both bits of a position whose node leaves the frontier.
    freed: u64,
    /// [`ODD`], if the parity changes.
    flipped: u64,
}

/// The result of a [`Transition`]. It is no `Option`, so that loops over classes need not branch.
#[derive(Clone, Copy)]
pub(crate) struct Image {
    pub is_valid: bool,
    /// It means nothing unless it is valid.
    pub class: Class,
}

impl Image {
    pub(crate) fn valid(self) -> Option<Class> {
        self.is_valid.then_some(self.class)
    }
}

impl Transition {
    /// Gives a node so many more edges. `None` if no degree that it has now would then be allowed.
    pub(crate) fn give(&mut self, node: Degrees, edges: u8) -> Option<()> {
        let least_before = node.least.saturating_sub(edges);
        let most_before = node.most.checked_sub(edges)?;
        let must_be_set = bits(node.position, least_before);
        let must_be_clear = bits(node.position, 2) & !bits(node.position, most_before);
        self.mask |= must_be_set | must_be_clear;
        self.value |= must_be_set;
        match edges {
            2 => self.gets_two |= bits(node.position, 2),
            _ => self.gets_one |= bits(node.position, edges),
        }
        (least_before <= most_before).then_some(())
    }

    /// Clears the position of a node that has its two edges, so that another node can take it.
    pub(crate) fn free(&mut self, position: Position) {
        self.freed |= bits(position, 2);
    }

    pub(crate) fn flip_parity(&mut self) {
        self.flipped ^= ODD;
    }

    /// This transition, for the classes of one parity alone. To flip the parity would not keep the order of both.
    pub(crate) fn for_parity(self, is_odd: bool) -> Self {
        Self {
            mask: self.mask | ODD,
            value: self.value | if is_odd { ODD } else { 0 },
            ..self
        }
    }

    /// The class to which it leads from this one.
    #[inline]
    pub(crate) fn after(&self, Class(before): Class) -> Image {
        let drawn = before | (before & self.gets_one) << 1 | self.gets_one | self.gets_two;
        Image {
            is_valid: before & self.mask == self.value,
            class: Class(drawn & !self.freed ^ self.flipped),
        }
    }

    /// The class from which it leads to this one.
    #[inline]
    pub(crate) fn before(&self, after: Class) -> Image {
        let drawn = (after.0 | self.freed) ^ self.flipped;
        let changed = (0b11 * self.gets_one) | self.gets_two;
        let class = Class(drawn & !changed | drawn >> 1 & self.gets_one);
        let check = self.after(class);
        Image {
            is_valid: check.is_valid & (check.class == after),
            class,
        }
    }
}

/// The same nodes at other positions.
#[derive(Clone, Debug)]
pub(crate) struct Renaming {
    /// The old and the new position of each node.
    pub positions: Vec<[Position; 2]>,
    /// Whether each node gets the edges that it lacked, as the other half must give them.
    pub completes: bool,
    pub flips_parity: bool,
}

impl Renaming {
    pub(crate) fn of(&self, Class(class): Class) -> Class {
        // 00 and 11 change places, and 01 stays.
        let lacked = !class >> 1 & LOW_BITS | (!class & LOW_BITS) << 1;
        let degrees = if self.completes { lacked } else { class };
        let moved: u64 = self
            .positions
            .iter()
            .map(|[old, new]| (degrees >> (2 * old) & 0b11) << (2 * new))
            .sum();
        let parity = (class & ODD) ^ if self.flips_parity { ODD } else { 0 };
        Class(moved | parity)
    }
}
