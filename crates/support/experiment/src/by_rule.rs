//! Tours by a rule, on any board.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{panic, thread};

use crate::rules::{Walked, Walker};
use geometry::{Size, Square};
use tour_api::{Batch, Kernel, Outcome, Streams, Tally, Timer};

use crate::counts::{Counts, Longest};
use crate::engine::{Chance, Engine, Measured, Printed};
use crate::{Algorithm, Error, Settings};

/// A thread takes tours of about this many squares at a time.
const BATCH_SQUARES: u64 = 100_000;

/// Enough to keep every lane of a kernel busy.
const KERNEL_BATCH_TOURS: u64 = 16_384;

pub(crate) struct ByRule {
    walker: Walker,
    /// On the chessboard, the kernels walk most rules.
    for_kernels: Option<simd::Rule>,
    has_chance: bool,
    streams: Streams,
    timing: fn() -> Box<dyn Timer>,
    settings: Settings,
}

impl ByRule {
    pub(crate) fn new(
        algorithm: &Algorithm,
        timing: fn() -> Box<dyn Timer>,
        settings: Settings,
    ) -> Self {
        let (walker, has_chance) =
            (Walker::new(&algorithm.rule, settings.size), algorithm.rule.has_chance());
        let for_kernels = algorithm.rule.for_kernels().filter(|_| settings.size == Size::CHESS);
        Self {
            walker,
            for_kernels,
            has_chance,
            streams: settings.streams(algorithm),
            timing,
            settings,
        }
    }

    fn batch_tours(&self) -> u64 {
        match self.for_kernels {
            Some(_) => KERNEL_BATCH_TOURS,
            None => BATCH_SQUARES.div_ceil(self.settings.size.area()),
        }
    }

    /// Walks batches until none is left. `next` is the first tour that no thread has taken.
    fn work(&self, next: &AtomicU64, end: u64) -> (Counts, Kernel) {
        let batch = self.batch_tours();
        let take = || Some(next.fetch_add(batch, Ordering::Relaxed)).filter(|&first| first < end);
        let batches = std::iter::from_fn(take).map(|first| first..end.min(first + batch));
        match &self.for_kernels {
            Some(rule) => (self.by_kernel(rule, batches), simd::take_last_kernel()),
            None => (self.by_walker(batches.flatten()), Kernel::Scalar),
        }
    }

    fn by_kernel(&self, rule: &simd::Rule, batches: impl Iterator<Item = Range<u64>>) -> Counts {
        let Settings { size, from, kernel, .. } = self.settings;
        let from = from.map(|square| tour_api::Square::new(size.index(square)));
        let (mut tally, mut outcomes) = (Tally::default(), Vec::new());
        for Range { start, end } in batches {
            // A kernel begins with a round.
            let early = start % 64;
            outcomes.resize((early + end - start) as usize, Outcome::default());
            rule.walk(Batch::new(start - early, self.streams, kernel), from, &mut outcomes);
            tally.record(start, &outcomes[early as usize..]);
        }
        Counts::of(&tally, self.settings)
    }

    fn by_walker(&self, numbers: impl Iterator<Item = u64>) -> Counts {
        let (mut counts, settings) = (Counts::default(), self.settings);
        let tours =
            numbers.map(|index| (index, settings.start_of(index), self.streams.of_tour(index)));
        self.walker.walk_all(tours, |index, start, Walked { moves, is_closed }| {
            *counts.lengths.entry(moves).or_default() += 1;
            counts.closed += u64::from(is_closed);
            counts.offer(Longest { index, moves });
            if settings.by_start {
                let totals = counts.starts.entry(settings.size.index(start)).or_default();
                totals.add(moves, 1, settings.full_length());
            }
        });
        counts
    }
}

impl Engine for ByRule {
    fn measure(&self, tours: Range<u64>) -> Result<Measured, Error> {
        let batches = (tours.end - tours.start).div_ceil(self.batch_tours());
        let workers = batches.min(self.settings.threads.get() as u64);
        let (next, mut timer) = (AtomicU64::new(tours.start), (self.timing)());
        timer.start();
        let shares: Vec<(Counts, Kernel)> = thread::scope(|scope| {
            let work = || self.work(&next, tours.end);
            // If the system refuses a thread, the others do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..workers).map_while(spawn).collect();
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            [work()].into_iter().chain(joined).collect()
        });
        let cpu = Duration::from_micros(timer.stop().0);
        let (mut counts, mut threads, mut kernel) = (Counts::default(), 0, Kernel::Scalar);
        for (share, used) in shares.into_iter().filter(|(share, _)| share.longest.is_some()) {
            counts.merge(share);
            (threads, kernel) = (threads + 1, used);
        }
        Ok(Measured { counts, cpu, threads, kernel })
    }

    fn walk(&self, index: u64) -> Result<Printed, Error> {
        let start = self.settings.start_of(index);
        let steps = self.walker.clone().steps(start, self.streams.of_tour(index));
        let path: Vec<Square> = [start].into_iter().chain(steps.map(|step| step.to)).collect();
        let board = Some(board_text(self.settings.size, &path));
        Ok(Printed { start, moves: path.len() as u32 - 1, board })
    }

    fn chance(&self) -> Result<Chance, Error> {
        Ok(if self.has_chance { Chance::Seeded } else { Chance::None })
    }

    fn first_job(&self) -> u64 {
        self.batch_tours() * self.settings.threads.get().min(16) as u64
    }
}

/// A path as the board module prints one: steps from 1, and `.` where the knight never came.
pub fn board_text(size: Size, path: &[Square]) -> String {
    let mut steps = vec![0; size.area() as usize];
    (1_u32..).zip(path).for_each(|(step, &square)| steps[size.index(square)] = step);
    let cell = |square| match steps[size.index(square)] {
        0 => ".".to_owned(),
        step => step.to_string(),
    };
    let rows =
        (0..size.rows()).map(|row| (0..size.cols()).map(move |col| cell(Square::new(row, col))));
    let (width, mut text) = (size.area().to_string().len().max(2), Vec::new());
    columns::write(rows, |_| width, 1, &mut text).expect("memory takes any text");
    String::from_utf8_lossy(&text).into_owned()
}
