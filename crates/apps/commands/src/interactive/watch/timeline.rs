//! Taking a search to any step, in bounded memory.
//!
//! A search only runs forward. So copies of it are kept along the way, and going back is running on
//! from the last copy before the wanted step. There are never more than a fixed number of copies,
//! and they lie closest together around the step that is being looked at.

use std::time::Duration;

use web_time::Instant;

const MOST_COPIES: usize = 64;

pub(super) trait Animation: Clone {
    /// Takes so many steps, or as many as are left, and says how many that was.
    fn advance(&mut self, steps: u64) -> u64;

    fn is_over(&self) -> bool;
}

pub(super) struct Timeline<F> {
    /// By rising step, from step 0 to the furthest yet.
    copies: Vec<(u64, F)>,
    /// As many steps as take a small part of the time allowed.
    stride: u64,
}

impl<F: Animation> Timeline<F> {
    pub(super) fn new(animation: F) -> Self {
        Self {
            copies: vec![(0, animation)],
            stride: 1,
        }
    }

    pub(super) fn end(&self) -> Option<u64> {
        self.copies
            .last()
            .filter(|(_, animation)| animation.is_over())
            .map(|&(step, _)| step)
    }

    /// The animation at a step, or at an earlier one if it ends or the time runs out.
    pub(super) fn seek(&mut self, wanted: u64, allowed: Duration) -> (u64, &F) {
        let began = Instant::now();
        loop {
            let index = self.copies.partition_point(|&(step, _)| step <= wanted) - 1;
            let (step, animation) = &self.copies[index];
            if *step == wanted || animation.is_over() || began.elapsed() > allowed {
                return (*step, &self.copies[index].1);
            }
            // Half the way at most, which leaves copies close behind for the steps back.
            let steps = self.stride.min((wanted - step).div_ceil(2));
            let mut animation = animation.clone();
            let set_out = Instant::now();
            let reached = step + animation.advance(steps);
            if set_out.elapsed() > allowed / 4 {
                self.stride = steps.div_ceil(2);
            } else if steps == self.stride {
                self.stride *= 2;
            }
            self.copies.insert(index + 1, (reached, animation));
            self.thin_out(reached);
        }
    }

    /// Drops the copy that is least missed: one between near neighbours, and far from `here`.
    fn thin_out(&mut self, here: u64) {
        if self.copies.len() > MOST_COPIES {
            let step = |index: usize| self.copies[index].0;
            let loss = |&index: &usize| {
                (step(index + 1) - step(index - 1)) as f64
                    / (step(index).abs_diff(here) as f64).sqrt()
            };
            let least = (1..self.copies.len() - 1).min_by(|a, b| loss(a).total_cmp(&loss(b)));
            self.copies.remove(least.expect("there are more than two"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LENGTH: u64 = 1_000_000_000_000;

    /// It stands at the number of its step.
    impl Animation for u64 {
        fn advance(&mut self, steps: u64) -> u64 {
            let taken = steps.min(LENGTH - *self);
            *self += taken;
            taken
        }

        fn is_over(&self) -> bool {
            *self == LENGTH
        }
    }

    #[test]
    fn finds_any_step_with_few_copies() {
        let mut timeline = Timeline::new(0);
        let mut random = fastrand::Rng::with_seed(1);
        assert_eq!(timeline.end(), None);
        for _ in 0..500 {
            let wanted = random.u64(..) >> random.u32(..64);
            let expected = wanted.min(LENGTH);
            assert_eq!(timeline.seek(wanted, Duration::MAX), (expected, &expected));
            assert!(timeline.copies.len() <= MOST_COPIES);
        }
        assert_eq!(timeline.end(), Some(LENGTH));
    }
}
