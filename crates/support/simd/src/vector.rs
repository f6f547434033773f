//! The vector operations that the kernels are written in.

/// The most lanes that any [`Vector`] has.
pub const MOST_LANES: usize = 128;

/// A register of bytes, called lanes. A *mask* holds `0xFF` in the lanes where something is true
/// and 0 in the others.
pub trait Vector: Copy {
    /// The number of bytes, a multiple of 16.
    const LANES: usize;
    /// As many of these side by side as keep the processor busy.
    type Wide: Vector;

    /// The same byte in every lane.
    fn splat(byte: u8) -> Self;
    /// The first [`LANES`](Self::LANES) bytes.
    fn load(bytes: &[u8]) -> Self;
    /// Overwrites the first [`LANES`](Self::LANES) bytes.
    fn store(self, bytes: &mut [u8]);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Wrapping sum.
    fn add(self, other: Self) -> Self;
    /// Wrapping difference.
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// The mask of the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// The mask of the lanes where `self >= other`.
    fn at_least(self, other: Self) -> Self;
    /// `yes` where this mask is set, `no` elsewhere.
    fn select(self, yes: Self, no: Self) -> Self;
    /// Each lane divided by 16.
    fn high_nibble(self) -> Self;
    /// The low and high bytes of each product. `small` must be below 128.
    fn widening_mul(self, small: Self) -> (Self, Self);
    /// `table[lane]` for lanes below 16, and 0 for lanes from 128 up. No others may occur.
    fn lookup(self, table: &[u8; 16]) -> Self;
    /// One bit per lane of this mask, lane 0 lowest.
    fn mask_bits(self) -> u128;

    /// Within each 16 lanes, interleaves the low halves of the two vectors, then the high halves.
    fn zip(self, other: Self) -> (Self, Self);
    /// The same value in every *word*: four lanes taken as a little-endian number.
    fn splat_word(word: u32) -> Self;
    /// The low and the high half of each word's product with a factor.
    fn mul_words(self, factor: u32) -> (Self, Self);

    /// `table[lane]` for lanes below 32.
    #[inline(always)]
    fn lookup_32(self, table: &[[u8; 16]; 2]) -> Self {
        let entry = self.and(Self::splat(15));
        self.lacks(16).select(entry.lookup(&table[0]), entry.lookup(&table[1]))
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
        (self.and(Self::splat(15)), self.high_nibble())
    }

    /// The lanes as an array, padded with zeros.
    #[inline(always)]
    fn to_array(self) -> [u8; MOST_LANES] {
        let mut bytes = [0; MOST_LANES];
        self.store(&mut bytes);
        bytes
    }
}
