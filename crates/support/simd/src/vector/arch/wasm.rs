//! Vectors of 16 lanes, in WebAssembly. Its intrinsics are safe, as a module that has them loads only where
//! they run.

use std::arch::wasm32::*;

use super::VectorTask;
use crate::vector::register::{Vector, halves};

pub(super) fn run(task: impl VectorTask) {
    task.run::<Wasm>();
}

#[derive(Clone, Copy)]
struct Wasm(v128);

/// Defines methods that are one intrinsic.
macro_rules! binary {
    ($($name:ident = $intrinsic:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self($intrinsic(self.0, other.0))
        }
    )*};
}

impl Vector for Wasm {
    const LANES: usize = 16;
    const REGISTERS: usize = 16;

    binary! {
        and = v128_and; or = v128_or; xor = v128_xor; add = u8x16_add; sub = u8x16_sub;
        max = u8x16_max; equals = u8x16_eq; is_below = i8x16_lt;
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self(u8x16_splat(byte))
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        // SAFETY: the slice has the 16 bytes that are read, and no alignment is needed.
        Self(unsafe { v128_load(bytes[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        // SAFETY: the slice has the 16 bytes that are written, and no alignment is needed.
        unsafe { v128_store(bytes[..16].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        Self(v128_bitselect(yes.0, no.0, self.0))
    }

    #[inline(always)]
    fn shift_nibble_down(self) -> Self {
        Self(u8x16_shr(self.0, 4))
    }

    #[inline(always)]
    fn widening_mul(self, small: Self) -> (Self, Self) {
        let evens = Self(u16x8_splat(0x00FF));
        let even = Self(u16x8_mul(self.and(evens).0, small.and(evens).0));
        let odd = Self(u16x8_mul(u16x8_shr(self.0, 8), u16x8_shr(small.0, 8)));
        let low = even.and(evens).or(Self(u16x8_shl(odd.0, 8)));
        (low, odd.without(evens).or(Self(u16x8_shr(even.0, 8))))
    }

    #[inline(always)]
    fn lookup(self, table: &[u8; 16]) -> Self {
        Self(u8x16_swizzle(Self::load(table).0, self.0))
    }

    /// Here a lookup gives 0 for every index from 16 up.
    #[inline(always)]
    fn lookup_first_half(self, table: &[u8; 32]) -> Self {
        self.lookup(&halves(table)[0])
    }

    #[inline(always)]
    fn mask_bits(self) -> u64 {
        u8x16_bitmask(self.0).into()
    }

    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        let a = self.0;
        let b = other.0;
        let low = u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b);
        let high =
            u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b);
        (Self(low), Self(high))
    }

    #[inline(always)]
    fn splat_word(word: u32) -> Self {
        Self(u32x4_splat(word))
    }

    #[inline(always)]
    fn mul_words(self, factor: u32) -> (Self, Self) {
        let factor = u32x4_splat(factor);
        let first = u64x2_extmul_low_u32x4(self.0, factor);
        let second = u64x2_extmul_high_u32x4(self.0, factor);
        let low = u32x4_shuffle::<0, 2, 4, 6>(first, second);
        (Self(low), Self(u32x4_shuffle::<1, 3, 5, 7>(first, second)))
    }
}
