//! A random choice that favours the cheap, by the *Gumbel-max trick*.
//!
//! Annealing wants each option with a chance in proportion to `exp(-cost / temperature)`. Subtracting Gumbel noise from each
//! cost, and then taking the least, gives just that without any exponential.

use fastrand::Rng;

/// The noise is read from a table of so many quantiles, which fits the fastest cache.
const SAMPLES: usize = 1024;

/// In temperatures: the price of undoing the last change. Without one, most steps would do just that.
pub(super) const PRICE_OF_UNDOING: f32 = 3.0;

pub(super) struct Noise([f32; SAMPLES]);

impl Noise {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|index| {
            let quantile = (index as f32 + 0.5) / SAMPLES as f32;
            -(-quantile.ln()).ln()
        }))
    }

    #[inline]
    pub(super) fn sample(&self, random: &mut Rng) -> f32 {
        self.0[random.u64(..) as usize % SAMPLES]
    }
}

/// The temperature when a share of a round is done. It falls by the same factor in equal times.
pub(super) fn temperature([hot, cold]: [f32; 2], share_done: f32) -> f32 {
    hot * (cold / hot).powf(share_done)
}

/// How many rows or columns apart two squares are, whichever is more.
#[inline]
pub(super) fn distance([row, col]: [f32; 2], [other_row, other_col]: [f32; 2]) -> f32 {
    (row - other_row).abs().max((col - other_col).abs())
}
