//! The deductions that need no trial. Each is a look at one missing number, or at one empty cell.

use crate::cell_set::{Cell, CellSet};
use crate::gaps::{Gap, Gaps};
use crate::grade::Grade;
use crate::ordered::{self, Ground, Rank};
use crate::worksheet::{Board, Number, Worksheet};

/// An easy gap has at most so many numbers.
const SHORT_GAP: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    Write(Number, Cell, Because),
    /// An empty cell has only these two ways in and out.
    Pencil(Cell, [Cell; 2]),
    /// Every chain across the gap takes this passage, so no other number is there.
    Reserve(Cell, Gap),
    /// A trial of the number on the cell fails.
    RuleOut(Number, Cell),
    /// With waypoints: a move is made, or it is not.
    Draw([Cell; 2], Ground),
    CrossOut([Cell; 2], Ground),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Because {
    /// It is the only empty cell in reach of the number beside it.
    OnlyExit(Number),
    /// The cell has only two ways, one of them to the number beside it.
    TwoWays([Cell; 2]),
    /// It is the only cell from which both sides of the gap are reached in time.
    OnlyPlace(Gap),
    /// No other number can get to the cell.
    OnlyNumber,
    /// The cell has one way, so it is an end of the tour, and it cannot be the other end.
    DeadEnd,
    /// Only this gap can get to these cells, and it cannot cover them otherwise.
    Pocket(Gap, Vec<Cell>),
    /// The number has two places, and this other one fails.
    Trial(Cell),
}

/// What shows that there is no solution.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Clash {
    NoPlace(Number),
    /// No chain of the right length crosses a gap between two written numbers.
    NoChain(Gap),
    Unreached(Cell),
    DeadEnd(Cell),
    /// Only this gap can get to these cells, and it cannot cover them all.
    Pocket(Gap, Vec<Cell>),
    /// Two numbers in a row, whose cells are not a move apart.
    NoMove([(Number, Cell); 2]),
    /// With waypoints: a cell has too few ways left.
    Stranded(Cell),
    /// The line through a cell is a loop.
    Loop(Cell),
    /// A line leads from one of these waypoints straight to the other.
    Order([Rank; 2]),
    /// A line joins the start to the end, and leaves cells out.
    EndsEarly,
    /// The tour cannot both enter and leave the region of a cell.
    CutOff(Cell),
}

/// What a rule makes of a number or a cell: nothing, something new, or a contradiction.
pub(crate) type Found = Result<Option<Finding>, Clash>;

#[derive(Clone, Copy)]
pub(crate) struct Rule {
    pub grade: Grade,
    subjects: Subjects,
    look_at: fn(&Gaps<'_>, usize) -> Found,
}

/// What a rule is put to.
#[derive(Clone, Copy)]
enum Subjects {
    MissingNumbers,
    EmptyCells,
    AllCells,
}

/// The simplest come first.
const RULES: [Rule; 9] = {
    const fn on_number(grade: Grade, look_at: fn(&Gaps<'_>, Number) -> Found) -> Rule {
        Rule {
            grade,
            subjects: Subjects::MissingNumbers,
            look_at,
        }
    }
    const fn on_cell(grade: Grade, look_at: fn(&Gaps<'_>, Cell) -> Found) -> Rule {
        Rule {
            grade,
            subjects: Subjects::EmptyCells,
            look_at,
        }
    }
    [
        on_number(Grade::Easy, only_exit),
        on_number(Grade::Easy, short_gap),
        on_cell(Grade::Easy, two_ways),
        on_number(Grade::Medium, only_place),
        on_cell(Grade::Medium, dead_end),
        on_cell(Grade::Medium, only_number),
        on_cell(Grade::Medium, pencil),
        on_number(Grade::Hard, pocket),
        on_cell(Grade::Hard, passage),
    ]
};

/// The rules of a grade and of those below it.
pub(crate) fn rules_up_to(most: Grade, board: &Board) -> impl Iterator<Item = Rule> + use<> {
    let rules: &[Rule] = if board.is_ordered() {
        &ordered::RULES
    } else {
        &RULES
    };
    rules.iter().copied().filter(move |rule| rule.grade <= most)
}

/// A rule, with the number or the cell to which it is put. It can be put again to another sheet.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub rule: Rule,
    subject: usize,
}

impl Rule {
    pub(crate) const fn on_any_cell(grade: Grade, look_at: fn(&Gaps<'_>, Cell) -> Found) -> Self {
        Self {
            grade,
            subjects: Subjects::AllCells,
            look_at,
        }
    }

    pub(crate) fn looks(self, board_size: usize) -> impl Iterator<Item = Look> {
        (0..board_size).map(move |subject| Look {
            rule: self,
            subject,
        })
    }
}

impl Look {
    pub(crate) fn at(self, gaps: &Gaps<'_>) -> Found {
        let Self { rule, subject } = self;
        let is_written = match rule.subjects {
            Subjects::MissingNumbers => gaps.sheet.cell_of[subject].is_some(),
            Subjects::EmptyCells => gaps.sheet.number_on[subject].is_some(),
            Subjects::AllCells => false,
        };
        if is_written {
            Ok(None)
        } else {
            (rule.look_at)(gaps, subject)
        }
    }
}

impl Worksheet<'_> {
    /// The deductions trust the numbers that are written, so these are checked on their own.
    pub(crate) fn wrong_move(&self) -> Option<Clash> {
        (0..self.board.len()).find_map(|number| {
            let next = self.board.after(number)?;
            let from = self.cell_of[number]?;
            let to = self.cell_of[next]?;
            let is_move = self.board.reach[from].contains(to);
            (!is_move).then_some(Clash::NoMove([(number, from), (next, to)]))
        })
    }

    pub(crate) fn apply(&mut self, finding: &Finding) {
        match *finding {
            Finding::Write(number, cell, _) => self.write(number, cell),
            Finding::Pencil(cell, ways) => ways.into_iter().for_each(|to| self.join(cell, to)),
            Finding::Reserve(cell, gap) => {
                let count = self.board.len();
                let others =
                    (gap.first + gap.length..gap.first + count).map(|number| number % count);
                for number in others {
                    self.rule_out(number, cell);
                }
            }
            Finding::RuleOut(number, cell) => self.rule_out(number, cell),
            Finding::Draw([a, b], _) => self.join(a, b),
            Finding::CrossOut([a, b], _) => self.cross_out(a, b),
        }
    }

    /// Whether a finding is a part of the solution, and no mere note on the way there.
    pub(crate) fn is_progress(&self, finding: &Finding) -> bool {
        match finding {
            Finding::Write(..) | Finding::Draw(..) => true,
            Finding::Pencil(..) => self.board.is_ordered(),
            _ => false,
        }
    }
}

/// A number that has no other place must also be able to stand on this one.
fn forced(sheet: &Worksheet<'_>, number: Number, cell: Cell, because: Because) -> Found {
    let mut sides = sheet
        .board
        .both_beside(number)
        .filter_map(|side| sheet.cell_of[side]);
    if sheet.open_to(number).contains(cell) && sides.all(|side| sheet.ways(side).contains(cell)) {
        Ok(Some(Finding::Write(number, cell, because)))
    } else {
        Err(Clash::NoPlace(number))
    }
}

/// The one cell of a set, or `None` if it has several.
fn single(cells: CellSet, none: impl FnOnce() -> Clash) -> Result<Option<Cell>, Clash> {
    let mut cells = cells.iter();
    let first = cells.next().ok_or_else(none)?;
    Ok(cells.next().is_none().then_some(first))
}

/// A written number has only one empty cell in its reach, for this number beside it.
fn only_exit(Gaps { sheet, .. }: &Gaps<'_>, number: Number) -> Found {
    for beside in sheet.board.both_beside(number) {
        if let Some(cell) = sheet.cell_of[beside]
            && let Some(exit) = single(sheet.ways(cell) & sheet.open_to(number), || {
                Clash::NoPlace(number)
            })?
        {
            return forced(sheet, number, exit, Because::OnlyExit(beside));
        }
    }
    Ok(None)
}

fn short_gap(gaps: &Gaps<'_>, number: Number) -> Found {
    let is_short = |gap: Gap| gap.length <= SHORT_GAP && !gap.bounds.contains(&None);
    if gaps.around(number).is_some_and(is_short) {
        only_place(gaps, number)
    } else {
        Ok(None)
    }
}

/// Counting moves from both sides of its gap leaves a number one cell.
fn only_place(gaps: &Gaps<'_>, number: Number) -> Found {
    let Some(gap) = gaps.around(number) else {
        return Ok(None);
    };
    let is_between = gap.length > 1 && !gap.bounds.contains(&None);
    let clash = || {
        if is_between {
            Clash::NoChain(gap)
        } else {
            Clash::NoPlace(number)
        }
    };
    let place = single(gaps.places_of(gap, number), clash)?;
    Ok(place.map(|cell| Finding::Write(number, cell, Because::OnlyPlace(gap))))
}

/// The ends of an open tour that are missing, and can be on a cell.
fn ends_on(gaps: &Gaps<'_>, cell: Cell) -> Vec<Number> {
    let board = gaps.sheet.board;
    let fits = |&end: &Number| {
        let gap = gaps.around(end).filter(|_| board.is_end(end));
        gap.is_some_and(|gap| gaps.places_of(gap, end).contains(cell))
    };
    [0, board.len() - 1].into_iter().filter(fits).collect()
}

/// The ways of a cell that is passed through, if it has just the two that it needs.
fn just_two_ways(gaps: &Gaps<'_>, cell: Cell) -> Result<Option<[Cell; 2]>, Clash> {
    let ways = gaps.sheet.ways(cell);
    let mut ways = ways.iter();
    match (ways.next(), ways.next(), ways.next()) {
        (_, _, Some(_)) => Ok(None),
        _ if !ends_on(gaps, cell).is_empty() => Ok(None),
        (Some(one), Some(other), _) => Ok(Some([one, other])),
        _ => Err(Clash::DeadEnd(cell)),
    }
}

/// A cell has two ways, so the tour uses both. One leads to a number that needs just one more beside it.
fn two_ways(gaps: &Gaps<'_>, cell: Cell) -> Found {
    let Some([a, b]) = just_two_ways(gaps, cell)? else {
        return Ok(None);
    };
    for ways @ [from, _] in [[a, b], [b, a]] {
        let mut wanted = gaps.sheet.missing_beside(from);
        if let (Some(number), None) = (wanted.next(), wanted.next()) {
            return forced(gaps.sheet, number, cell, Because::TwoWays(ways));
        }
    }
    Ok(None)
}

fn pencil(gaps: &Gaps<'_>, cell: Cell) -> Found {
    let ways = just_two_ways(gaps, cell)?.filter(|_| gaps.sheet.joined(cell).count() < 2);
    Ok(ways.map(|ways| Finding::Pencil(cell, ways)))
}

/// A cell with one way is an end of the tour, and only one of the two ends can be there.
fn dead_end(gaps: &Gaps<'_>, cell: Cell) -> Found {
    if gaps.sheet.ways(cell).len() > 1 {
        return Ok(None);
    }
    match ends_on(gaps, cell)[..] {
        [end] => Ok(Some(Finding::Write(end, cell, Because::DeadEnd))),
        _ => Ok(None),
    }
}

/// Only one missing number can get to a cell.
fn only_number(gaps: &Gaps<'_>, cell: Cell) -> Found {
    if gaps.contested().contains(cell) || gaps.all().next().is_none() {
        return Ok(None);
    }
    let mut fitting = gaps.fitting(cell);
    let number = fitting.next().ok_or(Clash::Unreached(cell))?;
    Ok(fitting
        .next()
        .is_none()
        .then_some(Finding::Write(number, cell, Because::OnlyNumber)))
}

/// A gap must cover the cells that no other can get to, and that leaves this number one cell.
fn pocket(gaps: &Gaps<'_>, number: Number) -> Found {
    let Some(gap) = gaps.around(number) else {
        return Ok(None);
    };
    let offset = gaps.offset(gap, number);
    let places = gaps.places_covering_pocket(gap)[offset];
    if places.len() > 1 {
        return Ok(None);
    }
    // A reader is shown only those cells of the pocket that the conclusion needs.
    let mut needed = gaps.pocket(gap);
    for cell in gaps.pocket(gap).iter() {
        needed.remove(cell);
        if gaps.places_covering(gap, needed)[offset] != places {
            needed.insert(cell);
        }
    }
    if needed.is_empty() {
        return only_place(gaps, number);
    }
    let needed: Vec<_> = needed.iter().collect();
    match places.iter().next() {
        Some(cell) => Ok(Some(Finding::Write(
            number,
            cell,
            Because::Pocket(gap, needed),
        ))),
        None => Err(Clash::Pocket(gap, needed)),
    }
}

/// Every chain across some gap needs this cell.
fn passage(gaps: &Gaps<'_>, cell: Cell) -> Found {
    let owner = gaps.all().find(|&gap| gaps.passages(gap).contains(cell));
    Ok(owner.map(|gap| Finding::Reserve(cell, gap)))
}
