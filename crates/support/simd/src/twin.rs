//! Two vectors that work as one.
//!
//! Each operation of a step waits for the one before. A second, independent vector gives the
//! processor something to do in the meantime.

use crate::Vector;

/// A vector of twice the lanes.
#[derive(Clone, Copy)]
pub struct Twin<V>(V, V);

/// Defines methods that apply to each half.
macro_rules! on_each_half {
    ($($name:ident($($other:ident),*);)*) => {$(
        #[inline(always)]
        fn $name(self $(, $other: Self)*) -> Self {
            Self(self.0.$name($($other.0),*), self.1.$name($($other.1),*))
        }
    )*};
}

impl<V: Vector> Vector for Twin<V> {
    const LANES: usize = 2 * V::LANES;
    type Wide = Self;

    on_each_half! {
        and(other); or(other); xor(other); add(other); sub(other); min(other);
        equals(other); at_least(other); select(yes, no); high_nibble();
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self(V::splat(byte), V::splat(byte))
    }

    #[inline(always)]
    fn splat_word(word: u32) -> Self {
        Self(V::splat_word(word), V::splat_word(word))
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        Self(V::load(bytes), V::load(&bytes[V::LANES..]))
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        self.0.store(bytes);
        self.1.store(&mut bytes[V::LANES..]);
    }

    #[inline(always)]
    fn widening_mul(self, small: Self) -> (Self, Self) {
        let (first, second) = (self.0.widening_mul(small.0), self.1.widening_mul(small.1));
        (Self(first.0, second.0), Self(first.1, second.1))
    }

    #[inline(always)]
    fn mul_words(self, factor: u32) -> (Self, Self) {
        let (first, second) = (self.0.mul_words(factor), self.1.mul_words(factor));
        (Self(first.0, second.0), Self(first.1, second.1))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        let (first, second) = (self.0.zip(other.0), self.1.zip(other.1));
        (Self(first.0, second.0), Self(first.1, second.1))
    }

    #[inline(always)]
    fn lookup(self, table: &[u8; 16]) -> Self {
        Self(self.0.lookup(table), self.1.lookup(table))
    }

    #[inline(always)]
    fn lookup_32(self, table: &[[u8; 16]; 2]) -> Self {
        Self(self.0.lookup_32(table), self.1.lookup_32(table))
    }

    #[inline(always)]
    fn mask_bits(self) -> u128 {
        self.0.mask_bits() | self.1.mask_bits() << V::LANES
    }
}
