//! Vectors of 32 lanes.

use std::arch::x86_64::*;

use super::{VectorTask, intrinsics};
use crate::vector::register::{Vector, halves};

#[target_feature(enable = "avx2")]
pub(super) fn run(task: impl VectorTask) {
    task.run::<Avx2>();
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    const LANES: usize = 32;
    const REGISTERS: usize = 16;
    /// The instruction ignores bits 4 to 6 of an index.
    #[inline(always)]
    fn lookup_modulo_16(self, table: &[u8; 16]) -> Self {
        self.lookup(table)
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        // SAFETY: the slice has the 32 bytes that are read, and no alignment is needed.
        Self(unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        // SAFETY: the slice has the 32 bytes that are written, and no alignment is needed.
        unsafe { _mm256_storeu_si256(bytes[..32].as_mut_ptr().cast(), self.0) }
    }

    intrinsics! {
        fn splat(byte: u8) -> Self { Self(_mm256_set1_epi8(byte as i8)) }
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
        fn add(self, other: Self) -> Self { Self(_mm256_add_epi8(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm256_sub_epi8(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm256_max_epu8(self.0, other.0)) }
        fn equals(self, other: Self) -> Self { Self(_mm256_cmpeq_epi8(self.0, other.0)) }
        fn is_below(self, other: Self) -> Self { Self(_mm256_cmpgt_epi8(other.0, self.0)) }
        fn select(self, yes: Self, no: Self) -> Self {
            Self(_mm256_blendv_epi8(no.0, yes.0, self.0))
        }
        fn shift_nibble_down(self) -> Self { Self(_mm256_srli_epi16::<4>(self.0)) }
        fn widening_mul(self, small: Self) -> (Self, Self) {
            // x86 multiplies bytes only in pairs, so the even and the odd lanes go separately.
            let evens = Self(_mm256_set1_epi16(0x00FF));
            let even = _mm256_maddubs_epi16(self.and(evens).0, small.0);
            let odd = _mm256_maddubs_epi16(self.without(evens).0, small.0);
            let low = Self(even).and(evens).or(Self(_mm256_slli_epi16::<8>(odd)));
            let high = Self(odd).without(evens).or(Self(_mm256_srli_epi16::<8>(even)));
            (low, high)
        }
        fn lookup(self, table: &[u8; 16]) -> Self {
            let table = std::mem::transmute::<[u8; 16], __m128i>(*table);
            Self(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), self.0))
        }
        fn lookup_first_half(self, table: &[u8; 32]) -> Self {
            // The sum has its top bit set from 16 on, for which a lookup gives 0.
            let index = Self(_mm256_adds_epu8(self.0, Self::splat(128 - 16).0));
            index.lookup_modulo_16(&halves(table)[0])
        }
        fn mask_bits(self) -> u64 { u64::from(_mm256_movemask_epi8(self.0) as u32) }
        fn zip(self, other: Self) -> (Self, Self) {
            let low = _mm256_unpacklo_epi8(self.0, other.0);
            let high = _mm256_unpackhi_epi8(self.0, other.0);
            (Self(low), Self(high))
        }
        fn splat_word(word: u32) -> Self { Self(_mm256_set1_epi32(word as i32)) }
        fn mul_words(self, factor: u32) -> (Self, Self) {
            // x86 multiplies only every other word, so the words are spread over two vectors.
            let factor = Self::splat_word(factor).0;
            let first = _mm256_mul_epu32(_mm256_unpacklo_epi32(self.0, self.0), factor);
            let second = _mm256_mul_epu32(_mm256_unpackhi_epi32(self.0, self.0), factor);
            let first = _mm256_castsi256_ps(first);
            let second = _mm256_castsi256_ps(second);
            let low = _mm256_shuffle_ps::<0b10_00_10_00>(first, second);
            let high = _mm256_shuffle_ps::<0b11_01_11_01>(first, second);
            (Self(_mm256_castps_si256(low)), Self(_mm256_castps_si256(high)))
        }
    }
}
