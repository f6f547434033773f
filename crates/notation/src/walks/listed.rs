//! Lists of squares as candidates: how much each looks like a walk.

mod doubt;

use std::hash::BuildHasher;
use std::ops::Range;

use geometry::{Shape, Square, SquareSet, Wrap};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::candidate::{Candidate, Search};
use super::entries::{self, Entry, Layout, Source};
use super::evidence::Evidence;
use super::sequence::{Sequence, are_alike, relative};
use super::{lists, place};
use crate::Notation;
use crate::tokens::HUGE;

/// A text with more entries than this is searched in a layout only if it has a run of moves there.
/// That spares it the dozens of layouts in which it is nothing like a walk.
const MANY_ENTRIES: usize = 10_000;
const TELLING_RUN: usize = 8;

/// What each entry of a list stands for.
#[derive(Clone, Copy)]
pub(super) enum Entries {
    /// A square: `a1 b3 c5`.
    Steps,
    /// A move, with both its ends: `a1-b3 b3-c5`.
    Moves,
}

/// The lists whose entries come from a source.
pub(super) fn find<'a>(search: &Search<'a>, source: Source, kind: Entries) -> Vec<Candidate<'a>> {
    let mut found = Vec::new();
    source(search, &mut |layout, steps| match kind {
        Entries::Steps => found.extend(candidates(search, layout, steps)),
        Entries::Moves => {
            // A stray square before the list would pair the wrong ends.
            for skipped in 0..steps.len().min(2) {
                let moves = entries::as_moves(search.page, &steps[skipped..]);
                found.extend(candidates(search, layout, moves));
            }
        }
    });
    found
}

fn candidates<'a>(
    search: &Search<'a>,
    layout: Layout,
    mut entries: Vec<Entry>,
) -> Vec<Candidate<'a>> {
    // Only an object, with its keys, spreads an entry over several lines. Any other is no square.
    for entry in &mut entries {
        let inner = search.page.between(entry.first, entry.last);
        if inner.contains('\n') && !inner.contains([',', ':']) {
            entry.square.row = HUGE;
        }
    }
    let count = entries.len();
    let mut sequence = Sequence::new(search.page, layout, entries);
    let begins_run =
        |start: usize| (start..start + TELLING_RUN).all(|index| sequence.is_move(index));
    if count >= MANY_ENTRIES && !(0..count).step_by(TELLING_RUN / 2).any(begins_run) {
        return Vec::new();
    }
    sequence.find_styles();
    let lists = lists::find(&sequence)
        .into_iter()
        .filter(|list| list.len() > 1 || count == 1);
    lists
        .filter_map(|list| candidate(search, &sequence, list))
        .collect()
}

fn candidate<'a>(
    search: &Search<'a>,
    sequence: &Sequence,
    list: Range<usize>,
) -> Option<Candidate<'a>> {
    let page = search.page;
    let layout = sequence.layout;
    let entries = &sequence.entries[list.clone()];
    let span = [entries[0].first, entries.last()?.last];
    let evidence = weigh(sequence, list.clone());
    let counts_alone =
        is_meant_as_walk(sequence, list.clone(), evidence, search.is_everything(span));
    let counts_beside = evidence.moves > 1 && evidence.is_mostly_moves();
    if !(evidence.is_walk() || counts_alone || counts_beside) {
        return None;
    }

    let second = (list.start + 1).min(list.end - 1);
    let highest = sequence
        .squares(list.clone())
        .map(|square| u64::from(square.row.max(square.col)))
        .max()?;
    let doubt = doubt::about(sequence, list, highest);
    let entries = entries.to_vec();
    let read = move || match (place::read(page, &entries, layout), doubt) {
        (Ok((walk, _)), Some(doubt)) if walk.fault().is_some() => vec![Err(doubt)],
        (walked, _) => vec![walked],
    };
    Some(Candidate {
        span,
        notation: match layout {
            Layout::Order { .. } => Notation::Order,
            _ => Notation::Squares,
        },
        evidence,
        counts_alone,
        counts_beside,
        style: FxBuildHasher.hash_one((layout, sequence.styles[second])),
        highest,
        read: Box::new(read),
    })
}

/// Whether a list is plainly meant as a walk, however few of its links are moves.
fn is_meant_as_walk(
    sequence: &Sequence,
    list: Range<usize>,
    evidence: Evidence,
    is_whole_text: bool,
) -> bool {
    if evidence.are_moves {
        return false;
    }
    let hints = sequence.page.hints;
    let is_mostly_moves = evidence.is_mostly_moves();
    let has_no_words = list
        .clone()
        .skip(1)
        .all(|index| !sequence.gap(index).contains(char::is_alphanumeric));
    let are_squares = has_no_words
        && (evidence.is_plain || sequence.layout == Layout::Pairs(2) && is_mostly_moves);
    let different_squares = || FxHashSet::from_iter(sequence.squares(list.clone())).len();
    if is_whole_text {
        let is_asked_for = hints.notation.is_some() || evidence.is_plain && hints.board.is_some();
        is_asked_for || are_squares && list.len() > 1 && 2 * different_squares() > list.len()
    } else {
        // Within other text, a few squares side by side are no walk yet.
        are_squares
            && evidence.is_plain
            && (is_mostly_moves || different_squares() > list.len() / 2 + 4)
    }
}

fn weigh(sequence: &Sequence, list: Range<usize>) -> Evidence {
    let entries = &sequence.entries[list.clone()];
    let are_moves = entries[0].to.is_some();
    // The first step makes no link, but the first move does.
    let linking = list.start + usize::from(!are_moves)..list.end;
    let evidence = Evidence {
        wanted: linking.len(),
        is_plain: matches!(sequence.layout, Layout::Names(..=2) | Layout::Brackets),
        are_moves,
        ..Evidence::default()
    };
    if is_a_grid(sequence, list.clone(), evidence.wanted) {
        return evidence;
    }

    let surface = wrapped_board(sequence, list, evidence.is_plain);
    let crosses_edge = |link: [Square; 2]| {
        let Some((corner, board)) = &surface else {
            return false;
        };
        board.joins(relative(link[0], *corner), relative(link[1], *corner))
    };
    let known = if are_moves { entries } else { &entries[..1] };
    let mut seen = SquareSet::from_iter(known.iter().map(|entry| entry.square));
    let links = linking.filter_map(|index| {
        let link @ [_, to] = sequence.link(index)?;
        // A step must be to a new square. A move must lead to another or be set off from the others:
        // else it is only two steps.
        let counts = if are_moves {
            seen.contains(to)
                || index == 0
                || !are_alike(sequence.gap(index), sequence.inner(index))
        } else {
            seen.insert(to)
        };
        Some((
            link,
            counts && (sequence.is_move(index) || crosses_edge(link)),
        ))
    });
    evidence.weigh(links, sequence.page.hints.piece())
}

/// The numbers of a grid count along or have dots between them, and those of squares do not.
fn is_a_grid(sequence: &Sequence, list: Range<usize>, links: usize) -> bool {
    let number = |index: usize| sequence.entries[index].first.number().unwrap_or(0);
    let is_cell = |&index: &usize| {
        number(index - 1) + 1 == number(index) || sequence.gap(index).contains('.')
    };
    matches!(sequence.layout, Layout::Order { .. })
        && 3 * list.skip(1).filter(is_cell).count() > 2 * links
}

/// If edges meet: the list's top left square, and its board.
fn wrapped_board(
    sequence: &Sequence,
    list: Range<usize>,
    is_plain: bool,
) -> Option<(Square, Shape)> {
    let hints = sequence.page.hints;
    // Any few numbers fit some small torus, so they need a board to cross its edges.
    if hints.wrap() == Wrap::None || !is_plain && hints.board.is_none() {
        return None;
    }
    let (corner, size) = sequence.bounds(list)?;
    Some((
        corner,
        hints.with_moves(hints.board.map_or(size, Shape::size)),
    ))
}
