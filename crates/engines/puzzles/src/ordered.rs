//! The deductions for waypoints, as in Zip.
//!
//! No step is known there, so a person draws moves and crosses moves out. The drawn moves form *lines*.
//! Along a line, the waypoints must count up or down by one, and so each end of a line knows which
//! waypoints it may meet next.

use crate::cell_set::{Cell, CellSet};
use crate::gaps::Gaps;
use crate::grade::Grade;
use crate::rules::{Clash, Finding, Found, Rule};
use crate::worksheet::Worksheet;

/// A waypoint's place in the order, from 0.
pub(crate) type Rank = usize;

/// Why a move is drawn or crossed out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ground {
    /// The first of its cells has no other way left.
    OnlyWay,
    /// It would close a loop.
    Loop,
    /// It would join the start to the end, and leave cells out.
    TooEarly,
    /// It would put these two waypoints next to each other.
    Order([Rank; 2]),
    /// Beyond it, the line from this waypoint could meet no waypoint that may come next.
    ShutOff(Rank),
    /// The opposite was tried, and fails.
    Trial,
}

/// The simplest come first.
pub(crate) const RULES: [Rule; 5] = [
    Rule::on_any_cell(Grade::Easy, wrong_line),
    Rule::on_any_cell(Grade::Easy, only_ways),
    Rule::on_any_cell(Grade::Easy, wrong_join),
    Rule::on_any_cell(Grade::Medium, cut_off),
    Rule::on_any_cell(Grade::Medium, shut_off),
];

/// An end of a line. A cell without a drawn move is both ends of a line of its own.
#[derive(Clone, Copy)]
struct End {
    far_end: Cell,
    /// The cells of the line.
    length: usize,
    /// The waypoint nearest to this end, and the one behind that.
    nearest: Option<Rank>,
    behind: Option<Rank>,
}

impl End {
    /// Whether both lead to waypoints, and those may follow each other.
    fn is_partner_of(self, other: Self) -> bool {
        self.nearest
            .zip(other.nearest)
            .is_some_and(|(one, other)| one.abs_diff(other) == 1)
            && self.behind != other.nearest
            && other.behind != self.nearest
    }
}

/// The lines of a sheet as it stands.
pub(crate) struct Lines {
    /// For each cell that is an end.
    ends: Vec<Option<End>>,
    /// The cells of the lines that have no waypoint.
    blank: CellSet,
    /// What is wrong with them, and a cell at which to notice it.
    pub clash: Option<(Cell, Clash)>,
}

impl Lines {
    pub(crate) fn of(sheet: &Worksheet<'_>) -> Self {
        let count = sheet.board.len();
        let mut lines = Self {
            ends: vec![None; count],
            blank: CellSet::default(),
            clash: None,
        };
        let mut seen = CellSet::default();
        let mut line = Vec::new();
        for first in 0..count {
            if seen.contains(first) || sheet.joined(first).count() == 2 {
                continue;
            }
            line.clear();
            let mut next = Some(first);
            while let Some(cell) = next {
                seen.insert(cell);
                line.push(cell);
                next = sheet.joined(cell).find(|&other| !seen.contains(other));
            }
            lines.add(&line, sheet);
        }
        // A loop has no end from which it could have been followed.
        if let Some(cell) = (0..count).find(|&cell| !seen.contains(cell)) {
            lines.clash = Some((cell, Clash::Loop(cell)));
        }
        lines
    }

    fn add(&mut self, line: &[Cell], sheet: &Worksheet<'_>) {
        let ranks = || line.iter().filter_map(|&cell| sheet.board.rank_on[cell]);
        let first = line[0];
        let last = line[line.len() - 1];
        let end = |far_end, nearest, behind| {
            Some(End {
                far_end,
                length: line.len(),
                nearest,
                behind,
            })
        };
        self.ends[first] = end(last, ranks().next(), ranks().nth(1));
        self.ends[last] = end(first, ranks().next_back(), ranks().nth_back(1));
        if ranks().next().is_none() {
            for &cell in line {
                self.blank.insert(cell);
            }
        }

        let is_complete = !sheet.has_room(first) && !sheet.has_room(last);
        if let Some(pair) = ranks()
            .zip(ranks().skip(1))
            .find(|(one, next)| one.abs_diff(*next) != 1)
        {
            self.clash = Some((first, Clash::Order(pair.into())));
        } else if is_complete && line.len() < sheet.board.len() {
            self.clash = Some((first, Clash::EndsEarly));
        }
    }

    /// The cells of lines without waypoints that are connected to one of them, and the ends of other
    /// lines that can enter there.
    fn region(&self, sheet: &Worksheet<'_>, first: Cell) -> (CellSet, CellSet) {
        let mut inside = CellSet::from_iter([first]);
        let mut border = CellSet::default();
        let mut fresh = inside;
        while !fresh.is_empty() {
            let mut reached = CellSet::default();
            for cell in fresh.iter() {
                reached |= sheet.open_ways(cell);
                if let Some(end) = self.ends[cell] {
                    reached.insert(end.far_end);
                }
            }
            border |= reached - self.blank;
            fresh = (reached & self.blank) - inside;
            inside |= fresh;
        }
        (inside, border)
    }
}

/// Each region of a sheet, with its border. See [`Lines::region`].
pub(crate) fn regions(sheet: &Worksheet<'_>, lines: &Lines) -> Vec<(CellSet, CellSet)> {
    let mut regions = Vec::new();
    let mut seen = CellSet::default();
    for cell in lines.blank.iter() {
        if lines.ends[cell].is_some() && !seen.contains(cell) {
            let region = lines.region(sheet, cell);
            seen |= region.0;
            regions.push(region);
        }
    }
    regions
}

/// The lines that are drawn cannot be part of a solution.
fn wrong_line(gaps: &Gaps<'_>, cell: Cell) -> Found {
    match &gaps.lines().clash {
        Some((at, clash)) if *at == cell => Err(clash.clone()),
        _ => Ok(None),
    }
}

/// A cell has just as many ways left as it needs.
fn only_ways(Gaps { sheet, .. }: &Gaps<'_>, cell: Cell) -> Found {
    if !sheet.has_room(cell) {
        return Ok(None);
    }
    let needed = if sheet.number_on[cell].is_some() {
        1
    } else {
        2 - sheet.joined(cell).count()
    };
    let ways = sheet.open_ways(cell);
    let mut ways = ways.iter();
    match (needed, ways.next(), ways.next(), ways.next()) {
        (1, Some(way), None, _) => Ok(Some(Finding::Draw([cell, way], Ground::OnlyWay))),
        (2, Some(one), Some(other), None) => Ok(Some(Finding::Pencil(cell, [one, other]))),
        (_, None, ..) | (2, _, None, _) => Err(Clash::Stranded(cell)),
        _ => Ok(None),
    }
}

/// A move would join two ends that must stay apart.
fn wrong_join(gaps: &Gaps<'_>, cell: Cell) -> Found {
    let sheet = gaps.sheet;
    let ends = &gaps.lines().ends;
    let Some(own) = ends[cell].filter(|_| sheet.has_room(cell)) else {
        return Ok(None);
    };
    // The start and the end of the tour have their numbers.
    let is_anchored = |end: End| sheet.number_on[end.far_end].is_some();
    for way in sheet.open_ways(cell).iter() {
        let Some(other) = ends[way] else { continue };
        let ground = match own.nearest.zip(other.nearest) {
            _ if own.far_end == way => Ground::Loop,
            Some(ranks) if !own.is_partner_of(other) => Ground::Order(ranks.into()),
            _ if is_anchored(own)
                && is_anchored(other)
                && own.length + other.length < sheet.board.len() =>
            {
                Ground::TooEarly
            }
            _ => continue,
        };
        return Ok(Some(Finding::CrossOut([cell, way], ground)));
    }
    Ok(None)
}

/// A region can be entered from too few lines for the tour to pass through it.
fn cut_off(gaps: &Gaps<'_>, cell: Cell) -> Found {
    let is_cut_off =
        |(inside, border): &(CellSet, CellSet)| inside.contains(cell) && border.len() < 2;
    if gaps.regions().iter().any(is_cut_off) {
        Err(Clash::CutOff(cell))
    } else {
        Ok(None)
    }
}

/// A move leads from a waypoint's line into a region that none of its partners can enter.
fn shut_off(gaps: &Gaps<'_>, cell: Cell) -> Found {
    let ends = &gaps.lines().ends;
    let Some(
        own @ End {
            nearest: Some(rank),
            ..
        },
    ) = ends[cell]
    else {
        return Ok(None);
    };
    let is_partner = |other: Cell| ends[other].is_some_and(|other| own.is_partner_of(other));
    for (inside, border) in gaps.regions() {
        if border.contains(cell)
            && !border.iter().any(is_partner)
            && let Some(way) = (gaps.sheet.open_ways(cell) & *inside).iter().next()
        {
            return Ok(Some(Finding::CrossOut([cell, way], Ground::ShutOff(rank))));
        }
    }
    Ok(None)
}
