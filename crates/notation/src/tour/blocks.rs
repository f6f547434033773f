//! Which rows belong together.
//!
//! The layout offers the places where a walk may end, and the knight's moves decide: rows are read as
//! one walk or as several, whichever shows more of them.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use super::offer::{self, Offer};
use super::rows::{self, Gap};
use super::{Hints, Notation};
use crate::Error;
use crate::page::{Line, Page};

/// A block, and its best reading.
pub(super) struct Found<'a> {
    pub lines: RangeInclusive<u32>,
    pub offer: Offer<'a>,
    rows: Range<usize>,
}

/// The walks on a page. If nothing proves itself, the likeliest block is taken, to show its fault.
pub(super) fn find<'a>(page: &'a Page<'a>, hints: Hints<'a>) -> Result<Vec<Found<'a>>, Error> {
    let (rows, gaps) = rows::find(page);
    let finder = Finder { page, hints, rows, gaps };
    let mut groups: Vec<(Range<usize>, Vec<Found<'a>>)> = Vec::new();
    for rows in finder.cut(0..finder.rows.len(), |at| finder.gaps[at] >= Gap::Label) {
        let mut group = (rows.clone(), finder.read(rows));
        // A row with words of its own joins its neighbours only if it adds to their walk.
        while let Some(before) = groups.last()
            && finder.gaps[group.0.start] == Gap::Label
            && !before.1.iter().chain(&group.1).any(is_large_and_whole)
        {
            let (both, apart) = (before.0.start..group.0.end, worth(&before.1) + worth(&group.1));
            let together = finder.read(both.clone());
            if worth(&together) <= apart {
                break;
            }
            group = (both, together);
            groups.pop();
        }
        groups.push(group);
    }
    let all = groups.into_iter().flat_map(|(_, found)| found);
    // In prose, a few squares may well be a move apart.
    let is_prose = |found: &Found<'_>| {
        finder.is_labelled(&found.rows)
            && found.offer.score.moves < 3
            && found.offer.score.squares < 9
    };
    let (walks, rest): (Vec<_>, Vec<_>) =
        all.partition(|found| found.offer.is_walk() && !is_prose(found));
    let is_plausible = |found: &Found<'_>| {
        !finder.is_labelled(&found.rows)
            || found.offer.score.is_sound()
            || found.offer.score.squares > 4
    };
    let tokens = |found: &Found<'_>| {
        finder.rows[found.rows.clone()].iter().map(|row| row.tokens.len()).sum::<usize>()
    };
    match rest.into_iter().filter(is_plausible).max_by_key(tokens) {
        _ if !walks.is_empty() => Ok(walks),
        likeliest => likeliest.map(|found| vec![found]).ok_or_else(|| page.nothing()),
    }
}

/// Such a walk needs no more rows, and would be dear to read again.
fn is_large_and_whole(found: &Found<'_>) -> bool {
    let score = found.offer.score;
    found.offer.notation == Notation::Grid
        && score.squares > 10_000
        && score.moves + 1 == score.squares
}

/// Each walk pays for its first moves, so that one walk with a bad step beats its two halves.
fn worth(all: &[Found<'_>]) -> usize {
    let worth = |offer: &Offer<'_>| match offer.score.is_sound() {
        true => 10 * offer.score.moves - 9 * offer.score.moves.min(3),
        false => 4 * usize::from(offer.is_walk()),
    };
    all.iter().map(|found| worth(&found.offer)).sum()
}

struct Finder<'a> {
    page: &'a Page<'a>,
    hints: Hints<'a>,
    rows: Vec<Line>,
    /// The one before each row.
    gaps: Vec<Gap>,
}

impl<'a> Finder<'a> {
    /// Reads some rows whole, or in the parts between their widest gaps.
    fn read(&self, rows: Range<usize>) -> Vec<Found<'a>> {
        let offer = offer::best(self.page, &self.rows[rows.clone()], self.hints);
        let lines = self.rows[rows.start].number..=self.rows[rows.end - 1].number;
        let mut best =
            Vec::from_iter(offer.map(|offer| Found { lines, offer, rows: rows.clone() }));
        let whole = best.first().map(|found| (found.offer.notation, found.offer.score));
        let (is_grid, score) = whole.map_or((false, Default::default()), |(notation, score)| {
            (notation == Notation::Grid, score)
        });

        let gap = |at: usize| if self.gaps[at] == Gap::Label { Gap::Line } else { self.gaps[at] };
        let widest = (rows.start + 1..rows.end).map(gap).max().unwrap_or(Gap::Line);
        let mut ways = Vec::new();
        if widest > Gap::Line || !score.is_complete() {
            ways.push(self.cut(rows.clone(), |at| gap(at) == widest));
        }
        if !score.is_complete()
            && let Some(height) = self.stacked_height(&rows)
        {
            ways.push(self.cut(rows.clone(), |at| (at - rows.start).is_multiple_of(height)));
        }
        for way in ways.into_iter().filter(|way| way.len() > 1) {
            let parts = way.into_iter().flat_map(|part| self.read(part));
            let parts: Vec<_> = parts.filter(|found| found.offer.is_walk()).collect();
            // The lines of one long list are no walks of their own.
            let is_apart = widest > Gap::Line
                || parts.iter().any(|found| 5 * found.offer.score.moves >= 4 * score.moves);
            // An empty board adds no moves to the grid under it, whereas a bad step belongs to its list.
            if is_apart && !parts.is_empty() && worth(&parts) + usize::from(is_grid) > worth(&best)
            {
                best = parts;
            }
        }
        best
    }

    /// The rows of each grid, if the numbers repeat as in several that follow without a gap.
    fn stacked_height(&self, rows: &Range<usize>) -> Option<usize> {
        let numbers = || {
            self.rows[rows.clone()]
                .iter()
                .flat_map(|row| self.page.of(row))
                .filter_map(|token| token.number())
        };
        let distinct = numbers().collect::<HashSet<_>>().len();
        let grids =
            (numbers().count() + distinct / 2).checked_div(distinct).filter(|_| distinct >= 8)?;
        (grids > 1 && rows.len().is_multiple_of(grids)).then(|| rows.len() / grids)
    }

    fn is_labelled(&self, rows: &Range<usize>) -> bool {
        let row = &self.rows[rows.start];
        let line = self.page.lines.partition_point(|line| line.number < row.number);
        rows.len() == 1
            && self
                .page
                .of(&self.page.lines[line])
                .iter()
                .any(|token| token.kind() == crate::tokens::Kind::Word)
    }

    /// The ranges that begin with the first row, and with each other for which `begins` holds.
    fn cut(&self, rows: Range<usize>, begins: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let starts = rows.clone().filter(|&at| at == rows.start || begins(at));
        let bounds: Vec<usize> = starts.chain([rows.end]).collect();
        bounds.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }
}
