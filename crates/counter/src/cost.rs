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
    /// The cost of making these classes, when so many steps have made the counts long.
    pub(crate) fn of(sizes: &[f32], steps: usize) -> Self {
        const WORK_PER_CLASS: f64 = 30.0;
        // A step adds about a bit to the counts. Until then, most share a word with their rank.
        let limbs = if steps < 32 {
            0.1
        } else {
            ((steps - 16) as f64 / 32.0).ceil()
        };
        let states: f64 = sizes.iter().map(|&size| f64::from(size)).sum();
        let classes = sizes.len();
        let work_per_state: f64 = if limbs > 1.0 { 2.0 + limbs / 4.0 } else { 1.0 };
        let overhead = (Block::BYTES_PER_CLASS * classes) as f64;
        Self {
            work: work_per_state * states + WORK_PER_CLASS * classes as f64,
            bytes: with_gaps(4.0 * (1.0 + limbs) * states + overhead),
        }
    }

    pub(crate) fn then(self, next: Self) -> Self {
        Self {
            work: self.work + next.work,
            bytes: self.bytes.max(next.bytes),
        }
    }
}
