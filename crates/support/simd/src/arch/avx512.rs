//! Vectors of 64 lanes.
//!
//! Masks are spelt as vectors, as on the other back ends. The compiler keeps them in mask
//! registers.

use std::arch::x86_64::*;

use super::{VectorTask, intrinsics, run_with};
use crate::{Twin, Vector};

#[target_feature(enable = "avx512f,avx512bw")]
pub(super) fn run(task: impl VectorTask) {
    run_with::<Avx512>(task);
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Vector for Avx512 {
    const LANES: usize = 64;
    type Wide = Twin<Self>;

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
        fn min(self, other: Self) -> Self { Self(_mm512_min_epu8(self.0, other.0)) }
        fn equals(self, other: Self) -> Self {
            Self(_mm512_movm_epi8(_mm512_cmpeq_epi8_mask(self.0, other.0)))
        }
        fn at_least(self, other: Self) -> Self {
            Self(_mm512_movm_epi8(_mm512_cmpge_epu8_mask(self.0, other.0)))
        }
        fn select(self, yes: Self, no: Self) -> Self {
            Self(_mm512_mask_blend_epi8(_mm512_movepi8_mask(self.0), no.0, yes.0))
        }
        fn high_nibble(self) -> Self { Self(_mm512_srli_epi16::<4>(self.0)).and(Self::splat(15)) }
        fn widening_mul(self, small: Self) -> (Self, Self) {
            const ODD_LANES: u64 = 0xAAAA_AAAA_AAAA_AAAA;
            let even = _mm512_maddubs_epi16(self.0, _mm512_maskz_mov_epi8(!ODD_LANES, small.0));
            let odd = _mm512_maddubs_epi16(self.0, _mm512_maskz_mov_epi8(ODD_LANES, small.0));
            let low = _mm512_mask_blend_epi8(ODD_LANES, even, _mm512_slli_epi16::<8>(odd));
            let high = _mm512_mask_blend_epi8(ODD_LANES, _mm512_srli_epi16::<8>(even), odd);
            (Self(low), Self(high))
        }
        fn lookup(self, table: &[u8; 16]) -> Self {
            let table = std::mem::transmute::<[[u8; 16]; 4], __m512i>([*table; 4]);
            Self(_mm512_shuffle_epi8(table, self.0))
        }
        fn mask_bits(self) -> u128 { _mm512_movepi8_mask(self.0).into() }
        fn zip(self, other: Self) -> (Self, Self) {
            let low = _mm512_unpacklo_epi8(self.0, other.0);
            (Self(low), Self(_mm512_unpackhi_epi8(self.0, other.0)))
        }
        fn splat_word(word: u32) -> Self { Self(_mm512_set1_epi32(word as i32)) }
        fn mul_words(self, factor: u32) -> (Self, Self) {
            // x86 multiplies only every other word, so the words are spread over two vectors.
            let factor = Self::splat_word(factor).0;
            let first = _mm512_mul_epu32(_mm512_unpacklo_epi32(self.0, self.0), factor);
            let second = _mm512_mul_epu32(_mm512_unpackhi_epi32(self.0, self.0), factor);
            let (first, second) = (_mm512_castsi512_ps(first), _mm512_castsi512_ps(second));
            let low = _mm512_shuffle_ps::<0b10_00_10_00>(first, second);
            let high = _mm512_shuffle_ps::<0b11_01_11_01>(first, second);
            (Self(_mm512_castps_si512(low)), Self(_mm512_castps_si512(high)))
        }
    }
}
