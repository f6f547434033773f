//! The runs of missing numbers, and where each number can be.
//!
//! If 4 and 8 are written, then 5 to 7 are a *gap*. The cells that they take are its *chain*. The 6 must be two moves
//! from the 4 and two from the 8, and the cells that are so are its *places*.

use std::cell::OnceCell;

use crate::cell_set::{Cell, CellSet};
use crate::ordered::{self, Lines};
use crate::worksheet::{Number, Worksheet};

/// A run of missing numbers. In a closed tour it may go on from the last to the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gap {
    pub first: Number,
    pub last: Number,
    pub length: usize,
    /// The written numbers before and after it.
    pub bounds: [Option<Number>; 2],
}

/// The gaps of a sheet as it stands. What is known of each is worked out when it is first wanted.
pub(crate) struct Gaps<'s> {
    pub sheet: &'s Worksheet<'s>,
    all: Vec<Facts>,
    /// For each missing number, its gap.
    index_of: Vec<Option<u16>>,
    contested: OnceCell<CellSet>,
    /// What takes the place of gaps in a puzzle of waypoints.
    lines: OnceCell<Lines>,
    regions: OnceCell<Vec<(CellSet, CellSet)>>,
}

struct Facts {
    gap: Gap,
    places: OnceCell<Vec<CellSet>>,
    covering: OnceCell<Vec<CellSet>>,
    passages: OnceCell<CellSet>,
}

impl<'s> Gaps<'s> {
    pub(crate) fn of(sheet: &'s Worksheet<'s>) -> Self {
        let board = sheet.board;
        let mut all = Vec::new();
        let mut index_of = vec![None; board.len()];
        let is_missing = |number: &Number| sheet.cell_of[*number].is_none();
        let begins_gap = |number: &Number| {
            !board.is_ordered()
                && is_missing(number)
                && !board
                    .before(*number)
                    .is_some_and(|before| is_missing(&before))
        };
        for first in (0..board.len()).filter(begins_gap) {
            let mut last = first;
            let mut length = 0;
            for number in std::iter::successors(Some(first), |&number| {
                board.after(number).filter(is_missing)
            }) {
                index_of[number] = Some(all.len() as u16);
                last = number;
                length += 1;
            }
            all.push(Facts {
                gap: Gap {
                    first,
                    last,
                    length,
                    bounds: [board.before(first), board.after(last)],
                },
                places: OnceCell::new(),
                covering: OnceCell::new(),
                passages: OnceCell::new(),
            });
        }
        Self {
            sheet,
            all,
            index_of,
            contested: OnceCell::new(),
            lines: OnceCell::new(),
            regions: OnceCell::new(),
        }
    }

    pub(crate) fn lines(&self) -> &Lines {
        self.lines.get_or_init(|| Lines::of(self.sheet))
    }

    pub(crate) fn regions(&self) -> &[(CellSet, CellSet)] {
        self.regions
            .get_or_init(|| ordered::regions(self.sheet, self.lines()))
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Gap> {
        self.all.iter().map(|facts| facts.gap)
    }

    /// `None` if the number is written, or a closed tour has none that is.
    pub(crate) fn around(&self, number: Number) -> Option<Gap> {
        Some(self.all[self.index_of[number]? as usize].gap)
    }

    pub(crate) fn numbers(&self, gap: Gap) -> impl Iterator<Item = Number> + use<> {
        let count = self.sheet.board.len();
        (gap.first..gap.first + gap.length).map(move |number| number % count)
    }

    /// A number's place in its gap, from 0.
    pub(crate) fn offset(&self, gap: Gap, number: Number) -> usize {
        if number >= gap.first {
            number - gap.first
        } else {
            number + self.sheet.board.len() - gap.first
        }
    }

    fn facts(&self, gap: Gap) -> &Facts {
        &self.all[self.index_of[gap.first].expect("it is a gap of this sheet") as usize]
    }

    /// For each number of a gap, the cells that chains of moves from both its sides can get to in time.
    /// A chain may pass a cell twice here, as it does when a person only counts moves.
    pub(crate) fn places(&self, gap: Gap) -> &[CellSet] {
        self.facts(gap).places.get_or_init(|| {
            self.chained(
                gap,
                self.numbers(gap)
                    .map(|number| self.sheet.open_to(number))
                    .collect(),
            )
        })
    }

    /// The places of one number of a gap.
    pub(crate) fn places_of(&self, gap: Gap, number: Number) -> CellSet {
        self.places(gap)[self.offset(gap, number)]
    }

    /// What is left of some places for each number, if each must be a move from one of the next.
    fn chained(&self, gap: Gap, mut places: Vec<CellSet>) -> Vec<CellSet> {
        let [after_start, before_end] = gap
            .bounds
            .map(|bound| Some(self.sheet.ways(self.sheet.cell_of[bound?]?)));
        // From a written side first, since that leaves few cells.
        if after_start.is_some() {
            self.keep_in_reach(after_start, places.iter_mut());
        }
        self.keep_in_reach(before_end, places.iter_mut().rev());
        if after_start.is_none() {
            self.keep_in_reach(None, places.iter_mut());
        }
        places
    }

    /// Keeps of each set the cells that are a move from the set before. The first set keeps those that are `allowed`.
    fn keep_in_reach<'p>(
        &self,
        mut allowed: Option<CellSet>,
        sets: impl Iterator<Item = &'p mut CellSet>,
    ) {
        for cells in sets {
            if let Some(allowed) = allowed {
                *cells = *cells & allowed;
            }
            allowed = Some(self.sheet.ways_from(cells.iter()));
        }
    }

    fn reach(&self, gap: Gap) -> CellSet {
        self.places(gap)
            .iter()
            .fold(CellSet::default(), |all, &own| all | own)
    }

    /// The cells that several gaps can get to.
    pub(crate) fn contested(&self) -> CellSet {
        *self.contested.get_or_init(|| {
            let mut reached = CellSet::default();
            let mut contested = CellSet::default();
            for own in self.all().map(|gap| self.reach(gap)) {
                contested |= reached & own;
                reached |= own;
            }
            contested
        })
    }

    /// The numbers that can be on a cell.
    pub(crate) fn fitting(&self, cell: Cell) -> impl Iterator<Item = Number> {
        let all = self
            .all()
            .flat_map(|gap| self.numbers(gap).zip(self.places(gap)));
        all.filter(move |(_, places)| places.contains(cell))
            .map(|(number, _)| number)
    }

    /// A gap's pocket: the cells that no other gap can get to.
    pub(crate) fn pocket(&self, gap: Gap) -> CellSet {
        self.reach(gap) - self.contested()
    }

    /// The places that are left if a gap's chain covers its pocket.
    pub(crate) fn places_covering_pocket(&self, gap: Gap) -> &[CellSet] {
        self.facts(gap)
            .covering
            .get_or_init(|| self.places_covering(gap, self.pocket(gap)))
    }

    /// The places from which a gap's chain can also get to each of these cells, earlier or later.
    pub(crate) fn places_covering(&self, gap: Gap, cells: CellSet) -> Vec<CellSet> {
        let mut places = self.places(gap).to_vec();
        if cells.len() >= gap.length {
            let room = if cells.len() == gap.length {
                cells
            } else {
                CellSet::default()
            };
            places = self.chained(gap, places.iter().map(|&own| own & room).collect());
        }
        for cell in cells.iter() {
            let past = self.places_after_passing(cell, places.iter());
            let ahead = self.places_after_passing(cell, places.iter().rev());
            places = past
                .iter()
                .zip(ahead.iter().rev())
                .map(|(&past, &ahead)| past | ahead)
                .collect();
        }
        places
    }

    /// Of the places of each number in turn: those on which a chain can be that has passed a cell by then.
    fn places_after_passing<'p>(
        &self,
        cell: Cell,
        places: impl Iterator<Item = &'p CellSet>,
    ) -> Vec<CellSet> {
        let mut kept = Vec::new();
        let mut latest = CellSet::default();
        for &own in places {
            latest = self.sheet.ways_from(latest.iter());
            latest.insert(cell);
            latest = latest & own;
            kept.push(latest);
        }
        kept
    }

    /// The cells of one chain through some places.
    fn any_chain(&self, places: &[CellSet]) -> CellSet {
        let mut chain = CellSet::default();
        let mut latest = None;
        for &own in places {
            let in_reach = latest.map_or(own, |cell| own & self.sheet.ways(cell));
            let Some(cell) = in_reach.iter().next() else {
                break;
            };
            chain.insert(cell);
            latest = Some(cell);
        }
        chain
    }

    /// The cells, in reach of other gaps too, without which a gap cannot be crossed.
    pub(crate) fn passages(&self, gap: Gap) -> CellSet {
        *self.facts(gap).passages.get_or_init(|| {
            let places = self.places(gap);
            let is_needed = |&cell: &Cell| {
                let mut others = places.to_vec();
                for own in others.iter_mut() {
                    own.remove(cell);
                }
                self.chained(gap, others)[0].is_empty()
            };
            // A passage is on every chain, so any one chain has all the cells to try.
            (self.any_chain(places) & self.contested())
                .iter()
                .filter(is_needed)
                .collect()
        })
    }
}
