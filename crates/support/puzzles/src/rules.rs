//! The deductions. The simplest that applies is always made first.

use crate::Grade;
use crate::worksheet::{Cell, Gap, Number, Worksheet};

/// An easy gap has at most so many numbers.
const SHORT_GAP: usize = 2;

/// A trial may take so many deductions until it fails.
const SHORT_TRIAL: usize = 6;

#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Write(Number, Cell, Because),
    /// An empty cell has only these two ways in and out.
    Pencil(Cell, [Cell; 2]),
}

#[derive(Clone, Debug)]
pub(crate) enum Because {
    /// It is the only empty cell in reach of the number beside it.
    OnlyExit(Number),
    /// The cell has only two ways, one of them to the number beside it.
    TwoWays([Cell; 2]),
    /// It is the only cell from which both sides of the gap are reached in time.
    OnlyPlace(Gap),
    /// No other number can get to the cell.
    OnlyNumber,
    /// The number has two places, and on the other these findings end in a clash.
    Trial(Cell, Vec<Finding>, Clash),
}

/// What shows that there is no solution.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Clash {
    NoPlace(Number),
    Unreached(Cell),
    DeadEnd(Cell),
    /// Two numbers in a row, whose cells are not a move apart.
    NoMove([(Number, Cell); 2]),
}

type Found = Result<Option<Finding>, Clash>;

impl Worksheet<'_> {
    /// The deductions trust the numbers that are written, so these are checked on their own.
    pub(crate) fn wrong_move(&self) -> Option<Clash> {
        (0..self.board.len()).find_map(|number| {
            let next = self.board.beside(number, true)?;
            let (from, to) = (self.cell_of[number]?, self.cell_of[next]?);
            let is_move = self.board.joins(from, to);
            (!is_move).then_some(Clash::NoMove([(number, from), (next, to)]))
        })
    }

    pub(crate) fn apply(&mut self, finding: &Finding) {
        match *finding {
            Finding::Write(number, cell, _) => self.write(number, cell),
            Finding::Pencil(cell, ways) => ways.into_iter().for_each(|to| self.pencil(cell, to)),
        }
    }

    /// The next deduction of a grade or below, with its grade.
    pub(crate) fn next(&self, most: Grade) -> Result<Option<(Finding, Grade)>, Clash> {
        type Rule<'a> = fn(&Worksheet<'a>) -> Found;
        let rules: [(Rule<'_>, Grade); 6] = [
            (Self::only_exit, Grade::Easy),
            (Self::short_gap, Grade::Easy),
            (|sheet| sheet.two_ways(false), Grade::Easy),
            (Self::long_gap, Grade::Medium),
            (|sheet| sheet.two_ways(true), Grade::Medium),
            (Self::trial, Grade::Hard),
        ];
        for (rule, grade) in rules.into_iter().filter(|rule| rule.1 <= most) {
            if let Some(finding) = rule(self)? {
                return Ok(Some((finding, grade)));
            }
        }
        Ok(None)
    }

    fn only_exit(&self) -> Found {
        for (beside, cell) in
            self.cell_of.iter().enumerate().filter_map(|(number, cell)| Some((number, (*cell)?)))
        {
            let Some(number) = self.wants(cell).next() else { continue };
            let mut exits = self.onward(cell);
            let exit = exits.next().ok_or(Clash::NoPlace(number))?;
            if exits.next().is_none() {
                return self.checked(number, exit, Because::OnlyExit(beside));
            }
        }
        Ok(None)
    }

    fn short_gap(&self) -> Found {
        for gap in self.gaps().filter(|gap| gap.length <= SHORT_GAP && !gap.bounds.contains(&None))
        {
            if let found @ Some(_) = self.only_place(gap, &self.places(gap))? {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn only_place(&self, gap: Gap, places: &[Vec<Cell>]) -> Found {
        let Some((at, cells)) = places.iter().enumerate().find(|(_, cells)| cells.len() < 2) else {
            return Ok(None);
        };
        let number = (gap.first + at) % self.board.len();
        let cell = cells.first().ok_or(Clash::NoPlace(number))?;
        Ok(Some(Finding::Write(number, *cell, Because::OnlyPlace(gap))))
    }

    /// A cell that is no end of the tour needs a way in and a way out.
    fn two_ways(&self, may_pencil: bool) -> Found {
        let ends = [0, self.board.len() - 1];
        if !self.board.closed && ends.iter().any(|&end| self.cell_of[end].is_none()) {
            return Ok(None);
        }
        for cell in self.empty_cells() {
            let mut all = self.ways(cell);
            let ways = all.next().zip(all.next()).ok_or(Clash::DeadEnd(cell))?;
            if all.next().is_some() {
                continue;
            }
            for ways @ [from, _] in [[ways.0, ways.1], [ways.1, ways.0]] {
                let mut wanted = self.wants(from);
                if let (Some(number), None) = (wanted.next(), wanted.next()) {
                    return self.checked(number, cell, Because::TwoWays(ways));
                }
            }
            if may_pencil && self.pencilled[cell][1].is_none() {
                return Ok(Some(Finding::Pencil(cell, ways.into())));
            }
        }
        Ok(None)
    }

    /// Gaps of any length, and then the cells that only one number can get to.
    fn long_gap(&self) -> Found {
        let mut gaps = Vec::from_iter(self.gaps());
        gaps.sort_by_key(|gap| gap.length);
        let mut fitting = vec![(0, 0); self.board.len()];
        for &gap in &gaps {
            let places = self.places(gap);
            if let found @ Some(_) = self.only_place(gap, &places)? {
                return Ok(found);
            }
            for (number, cells) in (gap.first..).zip(places) {
                cells.into_iter().for_each(|cell| fitting[cell] = (fitting[cell].0 + 1, number));
            }
        }
        match self.empty_cells().find(|&cell| fitting[cell].0 < 2 && !gaps.is_empty()) {
            Some(cell) if fitting[cell].0 == 0 => Err(Clash::Unreached(cell)),
            cell => Ok(cell.map(|cell| {
                Finding::Write(fitting[cell].1 % self.board.len(), cell, Because::OnlyNumber)
            })),
        }
    }

    /// Of the numbers with two places, the one that soonest fails on one of them.
    fn trial(&self) -> Found {
        let mut trials = Vec::new();
        for gap in self.gaps() {
            for (number, cells) in (gap.first..).zip(self.places(gap)) {
                let (number, &[a, b]) = (number % self.board.len(), &cells[..]) else { continue };
                for (tried, other) in [(a, b), (b, a)] {
                    let mut sheet = self.clone();
                    sheet.write(number, tried);
                    trials.push((sheet, Vec::new(), number, [tried, other]));
                }
            }
        }
        for length in 0..=SHORT_TRIAL {
            trials.retain(|trial| trial.1.len() == length);
            for (sheet, findings, number, [tried, other]) in &mut trials {
                match sheet.next(Grade::Medium) {
                    Ok(Some((finding, _))) => {
                        sheet.apply(&finding);
                        findings.push(finding);
                    }
                    Ok(None) => {}
                    Err(clash) => {
                        let because = Because::Trial(*tried, std::mem::take(findings), clash);
                        return Ok(Some(Finding::Write(*number, *other, because)));
                    }
                }
            }
        }
        Ok(None)
    }

    /// A number that is forced from one side must also be a move from the other, if that is written.
    fn checked(&self, number: Number, cell: Cell, because: Because) -> Found {
        let sides =
            [false, true].map(|is_after| self.cell_of[self.board.beside(number, is_after)?]);
        if sides.iter().flatten().all(|&side| self.board.joins(cell, side)) {
            Ok(Some(Finding::Write(number, cell, because)))
        } else {
            Err(Clash::NoPlace(number))
        }
    }
}
