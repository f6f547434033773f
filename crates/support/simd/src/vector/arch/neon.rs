//! Vectors of 16 lanes.

use std::arch::aarch64::*;

use super::{VectorTask, intrinsics};
use crate::vector::register::{Vector, halves};

#[target_feature(enable = "neon")]
pub(super) fn run(task: impl VectorTask) {
    task.run::<Neon>();
}

#[derive(Clone, Copy)]
struct Neon(uint8x16_t);

impl Vector for Neon {
    const LANES: usize = 16;
    const REGISTERS: usize = 32;

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        // SAFETY: the slice has the 16 bytes that are read.
        Self(unsafe { vld1q_u8(bytes[..16].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        // SAFETY: the slice has the 16 bytes that are written.
        unsafe { vst1q_u8(bytes[..16].as_mut_ptr(), self.0) }
    }

    intrinsics! {
            fn splat(byte: u8) -> Self { Self(vdupq_n_u8(byte)) }
            fn and(self, other: Self) -> Self { Self(vandq_u8(self.0, other.0)) }
            fn or(self, other: Self) -> Self { Self(vorrq_u8(self.0, other.0)) }
            fn xor(self, other: Self) -> Self { Self(veorq_u8(self.0, other.0)) }
            fn add(self, other: Self) -> Self { Self(vaddq_u8(self.0, other.0)) }
            fn sub(self, other: Self) -> Self { Self(vsubq_u8(self.0, other.0)) }
            fn max(self, other: Self) -> Self { Self(vmaxq_u8(self.0, other.0)) }
            fn equals(self, other: Self) -> Self { Self(vceqq_u8(self.0, other.0)) }
            fn is_below(self, other: Self) -> Self { Self(vcltq_u8(self.0, other.0)) }
            fn select(self, yes: Self, no: Self) -> Self { Self(vbslq_u8(self.0, yes.0, no.0)) }
            fn shift_nibble_down(self) -> Self { Self(vshrq_n_u8::<4>(self.0)) }
            fn widening_mul(self, small: Self) -> (Self, Self) {
                let first = vreinterpretq_u8_u16(vmull_u8(vget_low_u8(self.0), vget_low_u8(small.0)));
                let second = vreinterpretq_u8_u16(vmull_high_u8(self.0, small.0));
                (Self(vuzp1q_u8(first, second)), Self(vuzp2q_u8(first, second)))
            }
            fn lookup(self, table: &[u8; 16]) -> Self { Self(vqtbl1q_u8(Self::load(table).0, self.0)) }
            fn lookup_first_half(self, table: &[u8; 32]) -> Self {
                // The instruction gives 0 for every index past its table.
                Self(vqtbl1q_u8(Self::load(table).0, self.0))
            }
            fn lookup_32(self, table: &[u8; 32]) -> Self {
                let table = uint8x16x2_t(Self::load(table).0, Self::load(&halves(table)[1]).0);
                Self(vqtbl2q_u8(table, self.0))
            }
            fn mask_bits(self) -> u64 {
                let bits = vandq_u8(self.0, vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201)));
                u64::from(vaddv_u8(vget_low_u8(bits))) | u64::from(vaddv_u8(vget_high_u8(bits))) << 8
            }
            fn zip(self, other: Self) -> (Self, Self) {
                (Self(vzip1q_u8(self.0, other.0)), Self(vzip2q_u8(self.0, other.0)))
            }
            fn splat_word(word: u32) -> Self { Self(vreinterpretq_u8_u32(vdupq_n_u32(word))) }
            fn mul_words(self, factor: u32) -> (Self, Self) {
                let words = vreinterpretq_u32_u8(self.0);
                let first = vreinterpretq_u32_u64(vmull_n_u32(vget_low_u32(words), factor));
                let second = vreinterpretq_u32_u64(vmull_high_n_u32(words, factor));
    let low = vuzp1q_u32(first, second);
    let high = vuzp2q_u32(first, second);
                (Self(vreinterpretq_u8_u32(low)), Self(vreinterpretq_u8_u32(high)))
            }
        }
}
