//! The regions of a board, the runs that they could have, and the order in which those are chosen.
//!
//! *Lines* are numbered with the rows first and then the columns, and so are bands. The runs of a tour are numbered
//! from 0.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use geometry::{Size, Square};

/// The squares of each quarte of a block, in the order of its moves.
const QUARTES: [[(u32, u32); 4]; 4] = [
    [(0, 0), (1, 2), (3, 3), (2, 1)],
    [(0, 3), (1, 1), (3, 0), (2, 2)],
    [(0, 1), (1, 3), (3, 2), (2, 0)],
    [(0, 2), (2, 3), (3, 1), (1, 0)],
];

/// In a line, a region may take so many halves of runs beyond its share. With none, few regions have
/// solutions; with more, the last regions are left with debts that they cannot pay.
const MOST_OWED: i32 = 1;

/// A row and a column of blocks.
type Block = [u32; 2];

#[derive(Default)]
pub(super) struct Plan {
    /// Every way to walk every quarte.
    pub runs: Vec<Run>,
    /// One for each run of the tour, in the order in which they are filled: region by region.
    pub positions: Vec<Position>,
    /// For each line: the first halves of runs that it needs, and the second halves.
    pub halves: Vec<[i32; 2]>,
    /// What each band needs.
    pub bands: Vec<BandShare>,
}

/// Some of a band's runs.
#[derive(Clone, Copy)]
pub(super) struct BandShare {
    pub runs: i32,
    /// Of their numbers.
    pub sum: i32,
}

/// A quarte, walked from one of its light squares.
pub(super) struct Run {
    pub squares: [Square; 4],
    pub quarte: usize,
    region: usize,
    /// One for each square's row, and one for its column.
    pub crossings: [Crossing; 8],
    pub bands: [usize; 2],
    /// The indices of the runs that could follow it, and of those that it could follow.
    pub next: Vec<usize>,
    pub previous: Vec<usize>,
}

/// A run has a square in a line.
pub(super) struct Crossing {
    pub line: usize,
    /// 0 if the square is in the run's first half, and 1 if in its second.
    pub half: usize,
    /// How many of either half the line must keep for later regions.
    pub reserved: i32,
}

/// The place of a run in the tour.
pub(super) struct Position {
    pub number: usize,
    /// The indices of the runs that it may take.
    pub candidates: Vec<usize>,
    /// The same, as a flag for each run.
    pub may_take: Vec<bool>,
    /// The bands that pass through its region, each with the share of the later regions.
    pub left_to_later_regions: Vec<(usize, BandShare)>,
    /// For each count: what so many of the region's later numbers can add up to.
    pub possible_sums: Vec<RangeInclusive<i32>>,
}

impl Run {
    pub(super) fn leads_to(&self, other: &Self) -> bool {
        self.squares[3].reaches(other.squares[0])
    }
}

impl Plan {
    /// Where both would do, the regions follow each other `downward` or else across.
    pub(super) fn new(size: Size, downward: bool) -> Self {
        let last_number = size.area() as i32 / 4 - 1;
        let mut plan = Self::default();
        for (lines, length) in [
            (size.rows(), size.cols() as i32),
            (size.cols(), size.rows() as i32),
        ] {
            let band = BandShare {
                runs: length,
                sum: length * last_number / 2,
            };
            plan.halves.extend(vec![[length / 2; 2]; lines as usize]);
            plan.bands.extend(vec![band; lines as usize / 4]);
        }

        let bands_of = |&[top, left]: &Block| [top as usize, (size.rows() / 4 + left) as usize];
        let regions = regions(size, downward);
        let mut left = plan.bands.clone();
        let mut left_after_region = Vec::new();
        for (region, blocks) in regions.iter().enumerate() {
            // A block's due is four runs, whose numbers are average.
            for band in blocks.iter().flat_map(bands_of) {
                left[band].runs -= 4;
                left[band].sum -= 2 * last_number;
            }
            for block in blocks {
                let reserved = bands_of(block).map(|band| (left[band].runs / 2 - MOST_OWED).max(0));
                plan.add_runs(region, *block, bands_of(block), reserved);
            }
            let own_bands: BTreeSet<_> = blocks.iter().flat_map(bands_of).collect();
            left_after_region.push(Vec::from_iter(
                own_bands.into_iter().map(|band| (band, left[band])),
            ));
        }
        plan.link_runs();
        for (region, blocks) in regions.iter().enumerate() {
            plan.add_positions(region, 2 * blocks.len(), &left_after_region[region]);
        }
        plan
    }

    /// Adds the four ways to walk each quarte of a block. `bands` and `reserved` are for its rows and for its columns.
    fn add_runs(
        &mut self,
        region: usize,
        [top, left]: Block,
        bands: [usize; 2],
        reserved: [i32; 2],
    ) {
        const FORWARD: usize = 1;
        const BACKWARD: usize = 3;
        for corners in QUARTES {
            let quarte = self.runs.len() / 4;
            let light_corners =
                (0..4).filter(|&corner| (corners[corner].0 + corners[corner].1) % 2 == 0);
            for (start, direction) in
                light_corners.flat_map(|start| [(start, FORWARD), (start, BACKWARD)])
            {
                let in_block = [0, 1, 2, 3].map(|step| corners[(start + direction * step) % 4]);
                let crossing = |index: usize| {
                    let (step, axis) = (index / 2, index % 2);
                    let (row, col) = in_block[step];
                    let line = 4 * bands[axis] + [row, col][axis] as usize;
                    Crossing {
                        line,
                        half: step / 2,
                        reserved: reserved[axis],
                    }
                };
                self.runs.push(Run {
                    squares: in_block.map(|(row, col)| Square::new(4 * top + row, 4 * left + col)),
                    quarte,
                    region,
                    crossings: std::array::from_fn(crossing),
                    bands,
                    next: Vec::new(),
                    previous: Vec::new(),
                });
            }
        }
    }

    fn link_runs(&mut self) {
        for one in 0..self.runs.len() {
            for other in 0..self.runs.len() {
                if self.runs[one].leads_to(&self.runs[other]) {
                    self.runs[one].next.push(other);
                    self.runs[other].previous.push(one);
                }
            }
        }
    }

    /// Adds the positions of a region: `each_way` on the way out, and as many on the way back.
    fn add_positions(
        &mut self,
        region: usize,
        each_way: usize,
        left_to_later_regions: &[(usize, BandShare)],
    ) {
        let run_count = self.runs.len() / 4;
        let first = self.positions.len() / 2;
        let is_last_region = first + each_way == run_count / 2;
        // The way back is filled backwards, from where the region before left it.
        let outward = first..first + each_way;
        let numbers: Vec<_> = outward
            .clone()
            .chain(outward.map(|number| run_count - 1 - number))
            .collect();

        for (index, &number) in numbers.iter().enumerate() {
            let must_leave_region = (index + 1) % each_way == 0 && !is_last_region;
            let fits = |run: &Run| {
                let onward = if index < each_way {
                    &run.next
                } else {
                    &run.previous
                };
                let can_leave = || {
                    onward
                        .iter()
                        .any(|&other| self.runs[other].region == region + 1)
                };
                run.region == region && (!must_leave_region || can_leave())
            };
            let may_take: Vec<_> = self.runs.iter().map(fits).collect();
            self.positions.push(Position {
                number,
                candidates: (0..may_take.len()).filter(|&run| may_take[run]).collect(),
                may_take,
                left_to_later_regions: left_to_later_regions.to_vec(),
                possible_sums: possible_sums(&numbers[index + 1..]),
            });
        }
    }
}

/// Tiles of 2x2 blocks, as a snake would pass them. An odd row or column of blocks is a region of its own,
/// and comes first, since it has the fewest solutions.
fn regions(size: Size, downward: bool) -> Vec<Vec<Block>> {
    let oriented = |[row, col]: Block| if downward { [col, row] } else { [row, col] };
    let [rows, cols] = oriented([size.rows() / 4, size.cols() / 4]);
    let tile = |rows: Range<u32>, cols: Range<u32>| -> Vec<Block> {
        rows.flat_map(|row| cols.clone().map(move |col| oriented([row, col])))
            .collect()
    };

    let (odd_rows, odd_cols) = (rows % 2, cols % 2);
    let mut regions = vec![
        tile(0..odd_rows, 0..cols),
        tile(odd_rows..rows, 0..odd_cols),
    ];
    let mut lefts: Vec<_> = (odd_cols..cols).step_by(2).collect();
    for top in (odd_rows..rows).step_by(2) {
        regions.extend(lefts.iter().map(|&left| tile(top..top + 2, left..left + 2)));
        lefts.reverse();
    }
    regions.retain(|blocks| !blocks.is_empty());
    regions
}

/// For each count, from the least to the most that so many of the numbers add up to.
fn possible_sums(numbers: &[usize]) -> Vec<RangeInclusive<i32>> {
    let mut numbers: Vec<_> = numbers.iter().map(|&number| number as i32).collect();
    numbers.sort_unstable();
    let range = |count: usize| {
        numbers[..count].iter().sum()..=numbers[numbers.len() - count..].iter().sum()
    };
    (0..=numbers.len()).map(range).collect()
}
