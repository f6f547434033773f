//! How a partial drawing of a tour meets the squares that are still open to moves.
//!
//! Each such square has a *slot* of five bits:
//!
//! ```text
//!  0        no move touches it yet
//!  1 + s    it is the end of a path whose other end has slot s
//!  31       it has both its moves
//! ```

pub(crate) type Slot = u8;

pub(crate) const MOST_SLOTS: usize = 25;

const FULL: u8 = 31;

/// The lowest bit of every slot.
const LOW_BITS: u128 = ((1 << (5 * MOST_SLOTS)) - 1) / 31;

/// Packed, so that with a 64-bit count it takes 24 bytes and not 32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(Rust, packed(8))]
pub(crate) struct State(u128);

/// How many moves each slot has: two bits per slot, in place. The pairing is left out.
pub(crate) type Degrees = u128;

impl State {
    #[inline]
    fn code(self, slot: Slot) -> u8 {
        (self.0 >> (5 * slot)) as u8 & 31
    }

    #[inline]
    fn with(self, slot: Slot, code: u8) -> Self {
        Self(self.0 & !(31 << (5 * slot)) | u128::from(code) << (5 * slot))
    }

    #[inline]
    pub(crate) fn degree(self, slot: Slot) -> u8 {
        let code = self.code(slot);
        u8::from(code != 0) + u8::from(code == FULL)
    }

    /// The other end of the path that ends at `slot`. An untouched square is both ends of its path.
    #[inline]
    pub(crate) fn far_end(self, slot: Slot) -> Slot {
        self.code(slot).checked_sub(1).unwrap_or(slot)
    }

    /// Draws a move, unless it would be a square's third or would close a loop.
    #[inline]
    pub(crate) fn link(self, a: Slot, b: Slot) -> Option<Self> {
        let (far_a, far_b) = (self.far_end(a), self.far_end(b));
        if far_a == FULL - 1 || far_b == FULL - 1 || far_a == b {
            return None;
        }
        Some(self.with(a, FULL).with(b, FULL).with(far_a, far_b + 1).with(far_b, far_a + 1))
    }

    /// Empties the slots of a mask, so that other squares can take them.
    #[inline]
    pub(crate) fn without(self, mask: u128) -> Self {
        Self(self.0 & !mask)
    }

    /// The mask of all the bits of some slots.
    pub(crate) fn mask(slots: impl IntoIterator<Item = Slot>) -> u128 {
        slots.into_iter().fold(0, |mask, slot| mask | 31 << (5 * slot))
    }

    /// The low bit says "at least one move", the next "two".
    #[inline]
    pub(crate) fn degrees(self) -> Degrees {
        let bits = self.0;
        let (any, all) = (bits | bits >> 1, bits & bits >> 1);
        let (any, all) = (any | any >> 2 | bits >> 4, all & all >> 2 & bits >> 4);
        any & LOW_BITS | (all & LOW_BITS) << 1
    }

    /// The degrees that the other half must have for every slot of the mask to get two moves.
    #[inline]
    pub(crate) fn missing_degrees(self, mask: u128) -> Degrees {
        let lacks = !self.degrees();
        (lacks >> 1 & LOW_BITS | (lacks & LOW_BITS) << 1) & mask
    }

    /// The highest slot that is the end of a path, leaving out those of a mask.
    #[inline]
    pub(crate) fn last_end(self, except: u128) -> Option<Slot> {
        Some(((self.ends() & !except).checked_ilog2()? / 5) as Slot)
    }

    pub(crate) fn paths(self) -> u32 {
        self.ends().count_ones() / 2
    }

    #[inline]
    fn ends(self) -> u128 {
        let degrees = self.degrees();
        degrees & !(degrees >> 1) & LOW_BITS
    }

    /// The same state with slot `s` called `names[s]`. A slot without a name is empty.
    pub(crate) fn renamed(self, names: &[Option<Slot>]) -> Self {
        let named = (0..).zip(names).filter_map(|(slot, name)| Some((self.code(slot), (*name)?)));
        Self(named.fold(0, |bits, (code, name)| {
            let far_end = names.get(usize::from(code.wrapping_sub(1))).copied().flatten();
            bits | u128::from(far_end.map_or(code, |end| end + 1)) << (5 * name)
        }))
    }

    #[inline]
    pub(crate) fn hash(self) -> u64 {
        scramble(self.0)
    }
}

/// A hash whose high bits depend on every bit.
#[inline]
pub(crate) fn scramble(bits: u128) -> u64 {
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
    let folded = ((bits >> 64) as u64).wrapping_mul(GOLDEN).rotate_left(29) ^ bits as u64;
    (folded ^ folded >> 31).wrapping_mul(GOLDEN)
}
