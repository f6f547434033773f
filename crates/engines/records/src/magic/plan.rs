//! The regions of a board, the runs that they could have, and the order in which those are chosen.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use geometry::{Size, Square};

/// The squares of each quarte, in the order of its moves.
const QUARTES: [[(u32, u32); 4]; 4] = [
    [(0, 0), (1, 2), (3, 3), (2, 1)],
    [(0, 3), (1, 1), (3, 0), (2, 2)],
    [(0, 1), (1, 3), (3, 2), (2, 0)],
    [(0, 2), (2, 3), (3, 1), (1, 0)],
];

/// In a row or column, a region may take so many halves of runs beyond its share. With none, few regions
/// have solutions.
const MOST_OWED: i32 = 1;

/// A row and a column of blocks.
type Block = [u32; 2];

#[derive(Default)]
pub(super) struct Plan {
    pub runs: Vec<Run>,
    /// One for each run of the tour, region by region.
    pub slots: Vec<Slot>,
    /// For each row and column: the first halves of runs that it needs, and the second.
    pub halves: Vec<[i32; 2]>,
    /// For each band: its runs, and what their numbers must add up to.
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
    /// For its rows and for its columns: how many of either half must be left for later regions.
    pub reserved: [i32; 2],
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
    /// The bands that pass through its region, each with the runs and the sum that are left to later ones.
    pub handed_on: Vec<(usize, [i32; 2])>,
    /// What so many of the region's later numbers can add up to.
    pub sums: Vec<RangeInclusive<i32>>,
}

impl Plan {
    /// Where both would do, the regions follow each other `downward` or else across.
    pub(super) fn new(size: Size, downward: bool) -> Self {
        let mut plan = Self::default();
        let total = size.area() as usize / 4;
        for (lines, length) in [(size.rows(), size.cols()), (size.cols(), size.rows())] {
            let lines = lines as usize;
            let length = length as i32;
            plan.halves.extend(vec![[length / 2; 2]; lines]);
            plan.bands
                .extend(vec![[length, length * (total as i32 - 1) / 2]; lines / 4]);
        }
        let bands = |&[top, left]: &Block| [top as usize, (size.rows() / 4 + left) as usize];
        let regions = regions(size, downward);
        let mut left = plan.bands.clone();
        let mut handed_on = Vec::new();
        for (region, blocks) in regions.iter().enumerate() {
            for band in blocks.iter().flat_map(bands) {
                left[band] = [left[band][0] - 4, left[band][1] - 2 * (total as i32 - 1)];
            }
            for block in blocks {
                let reserved = bands(block).map(|band| 0.max(left[band][0] / 2 - MOST_OWED));
                plan.add_block(region, *block, bands(block), reserved);
            }
            let own = BTreeSet::from_iter(blocks.iter().flat_map(bands));
            handed_on.push(Vec::from_iter(
                own.into_iter().map(|band| (band, left[band])),
            ));
        }
        plan.link_runs();
        for (region, blocks) in regions.iter().enumerate() {
            plan.add_slots(region, 2 * blocks.len(), &handed_on[region]);
        }
        plan
    }

    /// Adds the slots of a region: so many on the way out, and as many on the way back.
    fn add_slots(&mut self, region: usize, count: usize, handed_on: &[(usize, [i32; 2])]) {
        let total = self.runs.len() / 4;
        let done = self.slots.len() / 2;
        // The way back is filled backwards, from where the last region left it.
        let outward = done..done + count;
        let numbers: Vec<_> = outward
            .clone()
            .chain(outward.map(|number| total - 1 - number))
            .collect();
        for (index, &number) in numbers.iter().enumerate() {
            let leaves = (index + 1) % count == 0 && done + count < total / 2;
            let fits = |run: &Run| {
                let onward = if index < count {
                    &run.next
                } else {
                    &run.previous
                };
                run.region == region
                    && (!leaves
                        || onward
                            .iter()
                            .any(|&other| self.runs[other].region == region + 1))
            };
            let may_take: Vec<_> = self.runs.iter().map(fits).collect();
            let candidates = (0..may_take.len()).filter(|&run| may_take[run]).collect();
            let sums = sums(
                numbers[index + 1..]
                    .iter()
                    .map(|&later| later as i32)
                    .collect(),
            );
            self.slots.push(Slot {
                number,
                candidates,
                may_take,
                handed_on: handed_on.to_vec(),
                sums,
            });
        }
    }

    fn add_block(
        &mut self,
        region: usize,
        [top, left]: Block,
        bands: [usize; 2],
        reserved: [i32; 2],
    ) {
        for quarte in QUARTES {
            let number = self.runs.len() / 4;
            let starts = (0..4).filter(|&start| (quarte[start].0 + quarte[start].1) % 2 == 0);
            for (start, direction) in starts.flat_map(|start| [(start, 1), (start, 3)]) {
                let places = [0, 1, 2, 3].map(|step| quarte[(start + direction * step) % 4]);
                let line = |index: usize| {
                    let (row, col) = places[index / 2];
                    (
                        4 * bands[index % 2] + [row, col][index % 2] as usize,
                        index / 4,
                    )
                };
                self.runs.push(Run {
                    squares: places.map(|(row, col)| Square::new(4 * top + row, 4 * left + col)),
                    quarte: number,
                    region,
                    lines: std::array::from_fn(line),
                    bands,
                    reserved,
                    next: Vec::new(),
                    previous: Vec::new(),
                });
            }
        }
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

/// Tiles of 2x2 blocks, as a snake would pass them. An odd row or column of blocks is a region of its own,
/// and comes first, since it has the fewest solutions.
fn regions(size: Size, downward: bool) -> Vec<Vec<Block>> {
    let [rows, cols] = [size.rows() / 4, size.cols() / 4];
    let [rows, cols] = if downward { [cols, rows] } else { [rows, cols] };
    let tile = |rows: Range<u32>, cols: Range<u32>| {
        let blocks = rows.flat_map(|row| cols.clone().map(move |col| [row, col]));
        Vec::from_iter(blocks.map(|[row, col]| if downward { [col, row] } else { [row, col] }))
    };
    let mut regions = vec![
        tile(0..rows % 2, 0..cols),
        tile(rows % 2..rows, 0..cols % 2),
    ];
    let mut lefts: Vec<_> = (cols % 2..cols).step_by(2).collect();
    for top in (rows % 2..rows).step_by(2) {
        regions.extend(lefts.iter().map(|&left| tile(top..top + 2, left..left + 2)));
        lefts.reverse();
    }
    regions.retain(|blocks| !blocks.is_empty());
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
