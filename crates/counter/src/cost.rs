//! What a count is expected to cost.

use crate::budget::with_gaps;
use crate::layer::Block;

/// What a stretch of the sweep is expected to cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    /// In the time that it takes to make one state.
    pub work: f64,
    /// The most at any time.
    pub bytes: f64,
}

impl Cost {
    /// The cost of making classes of these sizes, when so many steps have made the counts long. The formula is
    /// fitted to the times and memory of the knight's counts.
    pub(crate) fn of(sizes: &[f32], steps: usize) -> Self {
        const WORK_PER_CLASS: f64 = 30.0;
        const BYTES_PER_WORD: f64 = size_of::<u32>() as f64;
        // A step adds about a bit to the counts. Until they fill a limb, most share a word with their rank.
        let limbs = if steps < 32 {
            0.1
        } else {
            ((steps - 16) as f64 / 32.0).ceil()
        };
        let work_per_state = if limbs > 1.0 { 2.0 + limbs / 4.0 } else { 1.0 };
        let states: f64 = sizes.iter().map(|&size| f64::from(size)).sum();
        let classes = sizes.len() as f64;
        Self {
            work: work_per_state * states + WORK_PER_CLASS * classes,
            bytes: with_gaps(
                BYTES_PER_WORD * (1.0 + limbs) * states + Block::BYTES_PER_CLASS as f64 * classes,
            ),
        }
    }

    /// This work and another, whose memory is held at the same time.
    pub(crate) fn beside(self, other: Self) -> Self {
        Self {
            work: self.work + other.work,
            bytes: self.bytes + other.bytes,
        }
    }

    /// This work and then another, which can use its memory again.
    pub(crate) fn then(self, next: Self) -> Self {
        Self {
            work: self.work + next.work,
            bytes: self.bytes.max(next.bytes),
        }
    }
}
