//! The vector operations that the kernels are written in.

use crate::table;

/// The number of ones in each nibble.
pub(super) const BITS_SET: [u8; 16] = table!(0; 16, |nibble| nibble.count_ones() as u8);

/// The most lanes that any [`Vector`] has.
pub(super) const MOST_LANES: usize = 64;

/// A row of bytes, called lanes, with operations that treat each lane alike. A *mask* holds `0xFF`
/// in the lanes where something is true, and 0 in the others.
pub(super) trait Vector: Copy {
    /// The number of bytes, a multiple of 16.
    const LANES: usize;
    /// How many such vectors the processor holds at once.
    const REGISTERS: usize;
    /// Whether there are [`long_lookup`](Self::long_lookup) and
    /// [`shift_nibble_up`](Self::shift_nibble_up).
    const HAS_LONG_LOOKUP: bool = false;

    /// The same byte in every lane.
    fn splat(byte: u8) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Wrapping sum.
    fn add(self, other: Self) -> Self;
    /// Wrapping difference.
    fn sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The mask of the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// The mask of the lanes where `self < other`. Both must be below 128.
    fn is_below(self, other: Self) -> Self;
    /// `yes` where this mask is set, `no` elsewhere.
    fn select(self, yes: Self, no: Self) -> Self;
    /// The high nibble of each lane in the place of the low one. Any bits may be above it.
    fn shift_nibble_down(self) -> Self;
    /// The low and high bytes of each product. `small` must be below 128.
    fn widening_mul(self, small: Self) -> (Self, Self);
    /// `table[lane]` for lanes below 16, and 0 for lanes from 128 up. No others may occur.
    fn lookup(self, table: &[u8; 16]) -> Self;

    /// The first [`LANES`](Self::LANES) bytes.
    fn load(bytes: &[u8]) -> Self;
    /// Overwrites the first [`LANES`](Self::LANES) bytes.
    fn store(self, bytes: &mut [u8]);
    /// One bit per lane of this mask, lane 0 lowest.
    fn mask_bits(self) -> u64;
    /// Within each 16 lanes, interleaves the low halves of the two vectors, then the high halves.
    fn zip(self, other: Self) -> (Self, Self);
    /// The same value in every *word*: four lanes taken as a little-endian number.
    fn splat_word(word: u32) -> Self;
    /// The low and the high half of each word's product with a factor.
    fn mul_words(self, factor: u32) -> (Self, Self);

    /// As [`lookup_32`](Self::lookup_32), for a table whose second half is all zeros.
    fn lookup_first_half(self, table: &[u8; 32]) -> Self;

    /// As [`lookup_32`](Self::lookup_32), for a table whose first half is all zeros.
    #[inline(always)]
    fn lookup_second_half(self, table: &[u8; 32]) -> Self {
        self.sub(Self::splat(16)).lookup(&halves(table)[1])
    }

    /// `table[lane]` for lanes below 32, and 0 for lanes with all bits set.
    #[inline(always)]
    fn lookup_32(self, table: &[u8; 32]) -> Self {
        self.lookup_first_half(table)
            .or(self.lookup_second_half(table))
    }

    /// `table[lane % 16]` for lanes below 128, and 0 for the others.
    #[inline(always)]
    fn lookup_modulo_16(self, table: &[u8; 16]) -> Self {
        self.and(Self::splat(128 + 15)).lookup(table)
    }

    /// `table[lane % 128]`.
    #[inline(always)]
    fn long_lookup(self, _table: &[u8; 128]) -> Self {
        unreachable!("this vector has no long lookup")
    }

    /// The low nibble of each lane in the place of the high one. Any bits may be below it.
    #[inline(always)]
    fn shift_nibble_up(self) -> Self {
        unreachable!("this vector has no long lookup")
    }

    /// These bits from `self`, and the rest from `other`.
    #[inline(always)]
    fn merge_bits(self, bits: u8, other: Self) -> Self {
        self.and(Self::splat(bits))
            .or(other.and(Self::splat(!bits)))
    }

    /// Flips the bits that are in `these` but not in `except`.
    #[inline(always)]
    fn flip(self, these: Self, except: Self) -> Self {
        self.xor(these.without(except))
    }

    /// The number of ones in each lane.
    #[inline(always)]
    fn count_ones(self) -> Self {
        let (low, high) = self.nibbles();
        low.lookup(&BITS_SET).add(high.lookup(&BITS_SET))
    }

    /// The bits of `self` that are not in `other`.
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.and(other.not())
    }

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(Self::splat(0xFF))
    }

    /// The mask of the lanes that are 0.
    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }

    /// The mask of the lanes that have none of these bits.
    #[inline(always)]
    fn lacks(self, bits: u8) -> Self {
        self.and(Self::splat(bits)).is_zero()
    }

    /// The low and the high four bits of each lane.
    #[inline(always)]
    fn nibbles(self) -> (Self, Self) {
        (
            self.and(Self::splat(15)),
            self.shift_nibble_down().and(Self::splat(15)),
        )
    }

    /// The lanes as an array, padded with zeros.
    #[inline(always)]
    fn to_array(self) -> [u8; MOST_LANES] {
        let mut bytes = [0; MOST_LANES];
        self.store(&mut bytes);
        bytes
    }
}

/// The first and the last 16 entries of a table.
#[inline(always)]
pub(super) fn halves(table: &[u8; 32]) -> &[[u8; 16]] {
    table.as_chunks().0
}
