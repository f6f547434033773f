//! The experiment's engine for a rule, on any board.

use std::fmt::{Display, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{panic, thread};

use experiment::{Chance, Counts, Engine, Error, Measured, Printed, Repeats, Settings};
use geometry::{Size, Square};
use tour_api::{Batch, Kernel, Outcome, Streams, Tally, Timer};

use crate::kernel::KernelRule;
use crate::settings::size_of;
use crate::{Algorithm, Steps, Walker};

/// A thread takes tours of about this many squares at a time.
const BATCH_SQUARES: u64 = 100_000;

/// Enough to keep every lane of a kernel busy.
const KERNEL_BATCH_TOURS: u64 = 16_384;

pub(crate) struct ByRule {
    algorithm: Algorithm,
    walker: Walker,
    /// On the chessboard, the kernels walk most rules.
    for_kernels: Option<KernelRule>,
    streams: Streams,
    timing: fn() -> Box<dyn Timer>,
    size: Size,
    settings: Settings,
}

impl ByRule {
    pub(crate) fn new(
        algorithm: &Algorithm,
        timing: fn() -> Box<dyn Timer>,
        settings: Settings,
    ) -> Self {
        let size = size_of(&settings);
        Self {
            algorithm: algorithm.clone(),
            walker: Walker::new(&algorithm.rule, size),
            for_kernels: KernelRule::of(&algorithm.rule).filter(|_| size == Size::CHESS),
            streams: algorithm.streams(settings.seed),
            timing,
            size,
            settings,
        }
    }

    fn batch_tours(&self) -> u64 {
        match self.for_kernels {
            Some(_) => KERNEL_BATCH_TOURS,
            None => BATCH_SQUARES.div_ceil(self.size.area()),
        }
    }

    fn start_of(&self, tour: u64) -> Square {
        self.size.square(self.settings.start_of(tour))
    }

    /// Walks batches until none is left. `next` is the first tour that no thread has taken.
    fn work(&self, next: &AtomicU64, end: u64, repeats: &Repeats) -> Counts {
        let length = self.batch_tours();
        let batches = std::iter::from_fn(|| {
            let first = next.fetch_add(length, Ordering::Relaxed);
            (first < end).then(|| first..end.min(first + length))
        });
        match &self.for_kernels {
            Some(rule) => self.by_kernel(rule, batches, repeats),
            None => self.by_walker(batches, repeats),
        }
    }

    fn by_kernel(
        &self,
        rule: &KernelRule,
        batches: impl Iterator<Item = Range<u64>>,
        repeats: &Repeats,
    ) -> Counts {
        let from = self.settings.from.map(tour_api::Square::new);
        let mut tally = Tally::default();
        let mut outcomes = Vec::new();
        for Range { start, end } in batches {
            // A kernel begins with a round.
            let early = start % 64;
            let batch = Batch::new(start - early, self.streams, self.settings.kernel);
            outcomes.resize((end - batch.first) as usize, Outcome::default());
            repeats.walk(end - batch.first, || {
                simd::walk_batch(rule, batch, from, &mut outcomes)
            });
            tally.record(start, &outcomes[early as usize..]);
        }
        Counts::of(&tally, &self.settings)
    }

    fn by_walker(&self, batches: impl Iterator<Item = Range<u64>>, repeats: &Repeats) -> Counts {
        let mut counts = Counts::default();
        let mut finished = Vec::new();
        for batch in batches {
            let tour = |index| (index, self.start_of(index), self.streams.of_tour(index));
            repeats.walk(batch.end - batch.start, || {
                finished.clear();
                let tours = batch.clone().map(tour);
                self.walker
                    .walk_all(tours, |index, _, walked| finished.push((index, walked)));
            });
            for &(index, walked) in &finished {
                counts.record(index, walked.moves, walked.is_closed, &self.settings);
            }
        }
        counts
    }
}

impl Engine for ByRule {
    fn name(&self) -> String {
        self.algorithm.to_string()
    }

    fn measure(&self, tours: Range<u64>, repeats: &Repeats) -> Result<Measured, Error> {
        let batches = (tours.end - tours.start).div_ceil(self.batch_tours());
        let workers = batches.min(self.settings.threads.get() as u64);
        let next = AtomicU64::new(tours.start);
        let mut timer = (self.timing)();
        timer.start();
        let shares = thread::scope(|scope| {
            let work = || self.work(&next, tours.end, repeats);
            // If the system refuses a thread, the others do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..workers).map_while(spawn).collect();
            let mut shares = vec![work()];
            for helper in helpers {
                shares.push(
                    helper
                        .join()
                        .unwrap_or_else(|cause| panic::resume_unwind(cause)),
                );
            }
            shares
        });
        let cpu = Duration::from_micros(timer.stop().0);

        let threads = shares
            .iter()
            .filter(|share| share.longest.is_some())
            .count();
        let mut counts = Counts::default();
        for share in shares {
            counts.merge(share);
        }
        let kernel = if self.for_kernels.is_some() {
            self.settings.kernel
        } else {
            Kernel::Scalar
        };
        Ok(Measured {
            counts,
            cpu,
            threads,
            kernel,
        })
    }

    fn walk(&self, index: u64) -> Result<Printed, Error> {
        let start = self.start_of(index);
        let stream = self.streams.of_tour(index);
        let mut steps = Steps::new(&self.algorithm.rule, self.size.into(), start, stream);
        while steps.advance().is_some() {}
        let path = steps.trail().path();
        Ok(Printed {
            start: self.size.index(start),
            moves: path.len() as u32 - 1,
            board: Some(board_text(self.size, path)),
        })
    }

    fn chance(&self) -> Result<Chance, Error> {
        Ok(if self.algorithm.rule.has_chance() {
            Chance::Seeded
        } else {
            Chance::None
        })
    }

    fn first_job(&self) -> u64 {
        self.batch_tours() * self.settings.threads.get().min(16) as u64
    }

    fn square_name(&self, number: usize) -> String {
        self.size.describe(self.size.square(number))
    }
}

/// A path as the board module prints one: steps from 1, and `.` where the knight never came.
pub fn board_text(size: Size, path: &[Square]) -> String {
    let width = size.area().to_string().len().max(2);
    let mut steps = vec![None; size.area() as usize];
    for (step, &square) in (1_u32..).zip(path) {
        steps[size.index(square)] = Some(step);
    }
    let mut text = String::new();
    for (square, step) in size.squares().zip(steps) {
        let cell = step.as_ref().map_or(&'.' as &dyn Display, |step| step);
        let after = if square.col + 1 == size.cols() {
            '\n'
        } else {
            ' '
        };
        write!(text, "{cell:>width$}{after}").expect("a string takes any text");
    }
    text
}
