//! What a count is expected to cost.

use crate::budget::with_gaps;
use crate::layer::Block;

/// What a stretch of the sweep is expected to cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    /// In the time that it takes to make one state of a small class.
    pub work: f64,
    /// The most at any time.
    pub bytes: f64,
}

/// The size of a layer.
#[derive(Clone, Copy)]
pub(crate) struct Census {
    pub classes: f64,
    pub states: f64,
}

/// How a board differs from the knight's, to which the guesses are fitted. A [trial](crate::trial) measures it.
#[derive(Clone, Copy)]
pub(crate) struct Calibration {
    /// The mean size of a class is the guess at it, to this power. Where paths cannot cross, it is about a half.
    pub exponent: f64,
    /// How fast the counts grow.
    pub bits_per_step: f64,
}

impl Census {
    /// Of classes with these sizes.
    pub(crate) fn of(sizes: &[f32]) -> Self {
        Self {
            classes: sizes.len() as f64,
            states: sizes.iter().map(|&size| f64::from(size)).sum(),
        }
    }

    pub(crate) fn mean_size(self) -> f64 {
        self.states / self.classes.max(1.0)
    }
}

impl Calibration {
    pub(crate) const KNIGHT: Self = Self {
        exponent: 1.0,
        bits_per_step: 1.0,
    };

    /// The true states of a layer, for each that was guessed.
    pub(crate) fn share_of_guess(self, guess: Census) -> f64 {
        guess.mean_size().max(1.0).powf(self.exponent - 1.0)
    }

    /// The cost of making a layer after so many steps. The formula is fitted to the times and memory of the knight's counts.
    pub(crate) fn cost(self, guess: Census, steps: usize) -> Cost {
        const WORK_PER_CLASS: f64 = 30.0;
        const BYTES_PER_WORD: f64 = size_of::<u32>() as f64;
        // From this mean size on, the classes that have most of the states no longer fit the cache.
        const LARGE_MEAN_SIZE: f64 = 150.0;

        let share = self.share_of_guess(guess);
        let states = share * guess.states;
        // Until the counts fill a limb, most share a word with their rank.
        let bits = self.bits_per_step * steps as f64;
        let limbs = if bits < 32.0 {
            0.1
        } else {
            (bits - 16.0) / 32.0
        };
        let work_for_limbs = if limbs > 1.0 { 2.0 + limbs / 4.0 } else { 1.0 };
        let work_for_waits = (share * guess.mean_size() / LARGE_MEAN_SIZE).min(2.0);
        Cost {
            work: (work_for_limbs + work_for_waits) * states + WORK_PER_CLASS * guess.classes,
            bytes: with_gaps(
                BYTES_PER_WORD * (1.0 + limbs) * states
                    + Block::BYTES_PER_CLASS as f64 * guess.classes,
            ),
        }
    }

    /// The cost of making these layers one after the other, of which the first is the first of the sweep.
    pub(crate) fn cost_of_sweep(self, guesses: impl Iterator<Item = Census>) -> Cost {
        let costs = guesses
            .enumerate()
            .map(|(steps, guess)| self.cost(guess, steps));
        costs.fold(Cost::default(), Cost::then)
    }
}

impl Cost {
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
