//! Vectors of 64 lanes.
//!
//! Masks are spelt as vectors, as on the other back ends. The compiler keeps them in mask
//! registers.

use std::arch::x86_64::*;

use super::{VectorTask, intrinsics};
use crate::vector::register::{BITS_SET, Vector, halves};

#[target_feature(enable = "avx512f,avx512bw")]
pub(super) fn run(task: impl VectorTask) {
    task.run::<Avx512<false>>();
}

/// From Intel's Ice Lake and AMD's Zen 4 on, one instruction looks up as many as 128 entries.
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512bitalg")]
pub(super) fn run_with_vbmi(task: impl VectorTask) {
    task.run::<Avx512<true>>();
}

/// Whether this processor has what [`run_with_vbmi`] needs besides AVX-512 F and BW.
pub(super) fn has_vbmi() -> bool {
    is_x86_feature_detected!("avx512vbmi") && is_x86_feature_detected!("avx512bitalg")
}

/// Truth tables for the instruction that computes any function of three bits.
const FIRST_SELECTS: i32 = 0xCA;
const FLIP_UNLESS_THIRD: i32 = 0xB4;

#[derive(Clone, Copy)]
struct Avx512<const HAS_VBMI: bool>(__m512i);

impl<const HAS_VBMI: bool> Vector for Avx512<HAS_VBMI> {
    const LANES: usize = 64;
    const REGISTERS: usize = 32;
    const HAS_LONG_LOOKUP: bool = HAS_VBMI;

    /// The instruction ignores bits 4 to 6 of an index.
    #[inline(always)]
    fn lookup_modulo_16(self, table: &[u8; 16]) -> Self {
        self.lookup(table)
    }

    #[inline(always)]
    fn lookup_first_half(self, table: &[u8; 32]) -> Self {
        if HAS_VBMI {
            return self.lookup_32(table);
        }
        self.lacks(16)
            .select(self.lookup_modulo_16(&halves(table)[0]), Self::splat(0))
    }

    #[inline(always)]
    fn lookup_second_half(self, table: &[u8; 32]) -> Self {
        if HAS_VBMI {
            return self.lookup_32(table);
        }
        self.lacks(16)
            .select(Self::splat(0), self.lookup_modulo_16(&halves(table)[1]))
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        // SAFETY: the slice has the 64 bytes that are read, and no alignment is needed.
        Self(unsafe { _mm512_loadu_si512(bytes[..64].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        // SAFETY: the slice has the 64 bytes that are written, and no alignment is needed.
        unsafe { _mm512_storeu_si512(bytes[..64].as_mut_ptr().cast(), self.0) }
    }

    intrinsics! {
        fn splat(byte: u8) -> Self { Self(_mm512_set1_epi8(byte as i8)) }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi8(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm512_sub_epi8(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm512_max_epu8(self.0, other.0)) }
        fn equals(self, other: Self) -> Self {
            Self(_mm512_movm_epi8(_mm512_cmpeq_epi8_mask(self.0, other.0)))
        }
        fn is_below(self, other: Self) -> Self {
            Self(_mm512_movm_epi8(_mm512_cmplt_epi8_mask(self.0, other.0)))
        }
        fn select(self, yes: Self, no: Self) -> Self {
            Self(_mm512_mask_blend_epi8(_mm512_movepi8_mask(self.0), no.0, yes.0))
        }
        fn shift_nibble_down(self) -> Self { Self(_mm512_srli_epi16::<4>(self.0)) }
        fn widening_mul(self, small: Self) -> (Self, Self) {
            // x86 multiplies bytes only in pairs, so the even and the odd lanes go separately.
            let evens = Self(_mm512_set1_epi16(0x00FF));
            let even = _mm512_maddubs_epi16(self.and(evens).0, small.0);
            let odd = _mm512_maddubs_epi16(self.without(evens).0, small.0);
            // Spelt as a selection, this would be compiled to a permutation that takes longer.
            let odd_low = _mm512_slli_epi16::<8>(odd);
            let even_high = _mm512_srli_epi16::<8>(even);
            let low = _mm512_ternarylogic_epi32::<FIRST_SELECTS>(evens.0, even, odd_low);
            let high = _mm512_ternarylogic_epi32::<FIRST_SELECTS>(evens.0, even_high, odd);
            (Self(low), Self(high))
        }
        fn lookup(self, table: &[u8; 16]) -> Self {
            let table = std::mem::transmute::<[u8; 16], __m128i>(*table);
            Self(_mm512_shuffle_epi8(_mm512_broadcast_i32x4(table), self.0))
        }
        fn shift_nibble_up(self) -> Self { Self(_mm512_slli_epi16::<4>(self.0)) }
        fn flip(self, these: Self, except: Self) -> Self {
            // The compiler does not find this one instruction by itself.
            Self(_mm512_ternarylogic_epi32::<FLIP_UNLESS_THIRD>(self.0, these.0, except.0))
        }
        fn long_lookup(self, table: &[u8; 128]) -> Self {
            assert!(HAS_VBMI);
            Self(_mm512_permutex2var_epi8(Self::load(table).0, self.0, Self::load(&table[64..]).0))
        }
        fn lookup_32(self, table: &[u8; 32]) -> Self {
            if HAS_VBMI {
                let table = _mm512_zextsi256_si512(std::mem::transmute::<[u8; 32], __m256i>(*table));
                return Self(_mm512_permutexvar_epi8(self.0, table));
            }
            let first = self.lookup_modulo_16(&halves(table)[0]);
            let second = self.lookup_modulo_16(&halves(table)[1]);
            self.lacks(16).select(first, second)
        }
        fn count_ones(self) -> Self {
            if HAS_VBMI {
                return Self(_mm512_popcnt_epi8(self.0));
            }
            let (low, high) = self.nibbles();
            low.lookup(&BITS_SET).add(high.lookup(&BITS_SET))
        }
        fn mask_bits(self) -> u64 { _mm512_movepi8_mask(self.0) }
        fn zip(self, other: Self) -> (Self, Self) {
            let low = _mm512_unpacklo_epi8(self.0, other.0);
            let high = _mm512_unpackhi_epi8(self.0, other.0);
            (Self(low), Self(high))
        }
        fn splat_word(word: u32) -> Self { Self(_mm512_set1_epi32(word as i32)) }
        fn mul_words(self, factor: u32) -> (Self, Self) {
            // x86 multiplies only every other word, so the even and the odd ones go separately.
            const EVEN_WORDS: u16 = 0x5555;
            const SWAP_PAIRS: i32 = 0b10_11_00_01;
            let factor = Self::splat_word(factor).0;
            let even = _mm512_mul_epu32(self.0, factor);
            let odd = _mm512_mul_epu32(_mm512_srli_epi64::<32>(self.0), factor);
            let low = _mm512_mask_shuffle_epi32::<SWAP_PAIRS>(even, !EVEN_WORDS, odd);
            let high = _mm512_mask_shuffle_epi32::<SWAP_PAIRS>(odd, EVEN_WORDS, even);
            (Self(low), Self(high))
        }
    }
}
