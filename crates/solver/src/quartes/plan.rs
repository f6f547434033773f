//! The regions of a board, the runs that they could have, and the order in which those are chosen.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use geometry::{Size, Square};

/// The squares of each quarte, in the order of its moves.
const QUARTES: [[(u32, u32); 4]; 4] = [
    [(0, 0), (1, 2), (3, 3), (2, 1)],
    [(0, 3), (1, 1), (3, 0), (2, 2)],
    [(0, 1), (1, 3), (3, 2), (2, 0)],
    [(0, 2), (2, 3), (3, 1), (1, 0)],
];

/// A row and a column of blocks.
type Block = [u32; 2];

#[derive(Default)]
pub(super) struct Plan {
    pub runs: Vec<Run>,
    /// One for each run of the tour, region by region.
    pub slots: Vec<Slot>,
    /// For each row and column of each region: the first halves of runs that it needs, and the second.
    pub halves: Vec<[i32; 2]>,
    /// For each band of each region: its runs, and what their numbers must add up to.
    pub bands: Vec<[i32; 2]>,
}

/// A quarte, walked from one of its light squares.
pub(super) struct Run {
    pub squares: [Square; 4],
    pub quarte: usize,
    region: usize,
    /// Each square's row and column, with the half of the run that it is in.
    pub lines: [(usize, usize); 8],
    pub bands: [usize; 2],
    /// The runs that could follow it, and those that it could follow.
    pub next: Vec<usize>,
    pub previous: Vec<usize>,
}

/// The place of a run in the tour.
pub(super) struct Slot {
    pub number: usize,
    /// The runs that it may take, as a list and by index.
    pub candidates: Vec<usize>,
    pub may_take: Vec<bool>,
    /// Those of its region.
    pub bands: Range<usize>,
    /// What so many of the region's later numbers can add up to.
    pub sums: Vec<RangeInclusive<i32>>,
}

impl Plan {
    /// Where both would do, the regions follow each other `downward` or else across.
    pub(super) fn new(size: Size, downward: bool) -> Self {
        let (mut plan, total) = (Self::default(), size.area() as usize / 4);
        let regions = regions(size, downward);
        let bands = Vec::from_iter(
            regions
                .iter()
                .enumerate()
                .map(|(region, blocks)| plan.add_region(region, blocks, total)),
        );
        plan.link_runs();
        let mut done = 0;
        for (region, (blocks, bands)) in regions.iter().zip(bands).enumerate() {
            let own = done..done + 2 * blocks.len();
            // The way back is filled backwards, from where the last region left it.
            let number = |is_outward: bool, step| if is_outward { step } else { total - 1 - step };
            let steps = Vec::from_iter(
                [true, false].into_iter().flat_map(|way| own.clone().map(move |step| (way, step))),
            );
            for (index, &(is_outward, step)) in steps.iter().enumerate() {
                let leaves = step + 1 == own.end && region + 1 < regions.len();
                let fits = |run: &Run| {
                    let onward = if is_outward { &run.next } else { &run.previous };
                    run.region == region
                        && (!leaves
                            || onward.iter().any(|&other| plan.runs[other].region == region + 1))
                };
                let may_take = Vec::from_iter(plan.runs.iter().map(fits));
                let candidates = (0..may_take.len()).filter(|&run| may_take[run]).collect();
                let sums = sums(
                    steps[index + 1..]
                        .iter()
                        .map(|&(is_outward, step)| number(is_outward, step) as i32)
                        .collect(),
                );
                plan.slots.push(Slot {
                    number: number(is_outward, step),
                    candidates,
                    may_take,
                    bands: bands.clone(),
                    sums,
                });
            }
            done = own.end;
        }
        plan
    }

    /// Adds the runs of a region. Returns its bands.
    fn add_region(&mut self, region: usize, blocks: &[Block], total: usize) -> Range<usize> {
        let (first, mut bands) = (self.bands.len(), BTreeMap::new());
        for &[top, left] in blocks {
            let [across, down] = [(0, top), (1, left)].map(|line| {
                let next = first + bands.len();
                *bands.entry(line).or_insert(next)
            });
            self.bands.resize(first + bands.len(), [0; 2]);
            self.halves.resize(4 * self.bands.len(), [0; 2]);
            for band in [across, down] {
                let [runs, sum] = self.bands[band];
                self.bands[band] = [runs + 4, sum + 2 * (total as i32 - 1)];
                self.halves[4 * band..][..4].fill([runs / 2 + 2; 2]);
            }
            for quarte in QUARTES {
                let number = self.runs.len() / 4;
                let starts = (0..4).filter(|&start| (quarte[start].0 + quarte[start].1) % 2 == 0);
                for (start, direction) in starts.flat_map(|start| [(start, 1), (start, 3)]) {
                    let places = [0, 1, 2, 3].map(|step| quarte[(start + direction * step) % 4]);
                    let line = |index: usize| {
                        let (row, col) = places[index / 2];
                        ([4 * across + row as usize, 4 * down + col as usize][index % 2], index / 4)
                    };
                    let squares =
                        places.map(|(row, col)| Square::new(4 * top + row, 4 * left + col));
                    let (lines, bands) = (std::array::from_fn(line), [across, down]);
                    self.runs.push(Run {
                        squares,
                        quarte: number,
                        region,
                        lines,
                        bands,
                        next: Vec::new(),
                        previous: Vec::new(),
                    });
                }
            }
        }
        first..self.bands.len()
    }

    fn link_runs(&mut self) {
        for one in 0..self.runs.len() {
            for other in 0..self.runs.len() {
                if self.runs[one].squares[3].reaches(self.runs[other].squares[0]) {
                    self.runs[one].next.push(other);
                    self.runs[other].previous.push(one);
                }
            }
        }
    }
}

/// Tiles of 2x2 blocks, as a snake would pass them. An odd row of blocks is a region of its own, and comes
/// first, since it has the fewest solutions. An odd column joins the tiles beside it.
fn regions(size: Size, downward: bool) -> Vec<Vec<Block>> {
    let [rows, cols] = [size.rows() / 4, size.cols() / 4];
    let is_transposed = if rows % 2 == cols % 2 { downward } else { cols % 2 == 1 };
    let [rows, cols] = if is_transposed { [cols, rows] } else { [rows, cols] };
    let tile = |rows: Range<u32>, cols: Range<u32>| {
        let blocks = rows.flat_map(|row| cols.clone().map(move |col| [row, col]));
        Vec::from_iter(blocks.map(|[row, col]| if is_transposed { [col, row] } else { [row, col] }))
    };
    let mut regions = Vec::from_iter((rows % 2 == 1).then(|| tile(0..1, 0..cols)));
    let mut spans = Vec::from_iter(
        (0..cols - 1).step_by(2).map(|left| left..if left + 3 == cols { cols } else { left + 2 }),
    );
    for top in (rows % 2..rows).step_by(2) {
        regions.extend(spans.iter().map(|cols| tile(top..top + 2, cols.clone())));
        spans.reverse();
    }
    regions
}

/// For each count, from the least to the most that so many of the numbers add up to.
fn sums(mut numbers: Vec<i32>) -> Vec<RangeInclusive<i32>> {
    numbers.sort_unstable();
    let range = |count: usize| {
        numbers[..count].iter().sum()..=numbers[numbers.len() - count..].iter().sum()
    };
    (0..=numbers.len()).map(range).collect()
}
