//! How much a list looks like a walk.

use std::hash::BuildHasher;
use std::ops::Range;

use geometry::{Shape, SquareSet, Wrap};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::entries::{self, Entry, Layout, Sequence, Source, relative};
use super::lists::{self, is_regular};
use super::{Candidate, Evidence, Search, place};
use crate::tokens::{HUGE, Kind, Token};
use crate::{Error, Notation};

/// The lists whose entries are those of a source, or those two by two.
pub(super) fn find<'a>(search: &Search<'a>, source: Source, as_moves: bool) -> Vec<Candidate<'a>> {
    let page = search.page;
    let mut found = Vec::new();
    let mut search_in = |layout, mut entries: Vec<Entry>| {
        // Only an object, with its keys, spreads an entry over several lines.
        for entry in &mut entries {
            let inner = page.between(entry.first, entry.last);
            if inner.contains('\n') && !inner.contains([',', ':']) {
                entry.square.row = HUGE;
            }
        }
        let mut all = Sequence {
            page,
            layout,
            entries,
            forms: Vec::new(),
        };
        // This spares a long text the layouts in which it has nothing like a walk.
        let count = all.entries.len();
        let has_run = |start: usize| (start..start + 8).all(|index| all.is_move(index));
        if count < 10_000 || (0..count).step_by(4).any(has_run) {
            all.forms = (0..count).map(|index| lists::form(&all, index)).collect();
            let lists = lists::find(&all)
                .into_iter()
                .filter(|list| list.len() > 1 || count == 1);
            found.extend(lists.filter_map(|list| candidate(search, &all, list)));
        }
    };
    source(search, &mut |layout, steps| {
        if !as_moves {
            return search_in(layout, steps);
        }
        for skipped in 0..steps.len().min(2) {
            search_in(layout, entries::as_moves(page, &steps[skipped..]));
        }
    });
    found
}

fn candidate<'a>(search: &Search<'a>, all: &Sequence, list: Range<usize>) -> Option<Candidate<'a>> {
    let page = search.page;
    let layout = all.layout;
    let entries = &all.entries[list.clone()];
    let evidence = weigh(all, list.clone());
    let span = [entries[0].first, entries.last()?.last];
    let is_plain = evidence.is_plain;
    let is_mostly_moves = evidence.is_mostly_moves();
    let is_bare = list
        .clone()
        .skip(1)
        .all(|index| !all.gap(index).contains(char::is_alphanumeric));
    let distinct = || FxHashSet::from_iter(entries.iter().map(|entry| entry.square)).len();
    let are_squares = is_bare && (is_plain || layout == Layout::Pairs(2) && is_mostly_moves);
    let is_asked_for = page.hints.notation.is_some() || is_plain && page.hints.board.is_some();
    let counts_alone = match search.is_everything(span) {
        _ if evidence.are_moves => false,
        true => is_asked_for || are_squares && list.len() > 1 && 2 * distinct() > list.len(),
        false => are_squares && is_plain && (is_mostly_moves || distinct() > list.len() / 2 + 4),
    };
    let counts_beside = evidence.moves > 1 && is_mostly_moves;
    if !(evidence.is_walk() || counts_alone || counts_beside) {
        return None;
    }
    let form = FxBuildHasher.hash_one((layout, all.forms[(list.start + 1).min(list.end - 1)]));
    let highest = entries
        .iter()
        .map(|it| u64::from(it.square.row.max(it.square.col)))
        .max()?;
    let entries = entries.to_vec();
    let doubt = doubt(all, list, highest);
    let read = Box::new(move || match (place::read(page, &entries, layout), doubt) {
        (Ok((walk, _)), Some(doubt)) if walk.fault().is_some() => vec![Err(doubt)],
        (walked, _) => vec![walked],
    });
    let is_order = matches!(layout, Layout::Order { .. });
    let notation = if is_order {
        Notation::Order
    } else {
        Notation::Squares
    };
    Some(Candidate {
        span,
        notation,
        evidence,
        counts_alone,
        counts_beside,
        form,
        highest,
        read,
    })
}

fn weigh(all: &Sequence, list: Range<usize>) -> Evidence {
    let hints = all.page.hints;
    let entries = &all.entries[list.clone()];
    let is_plain = matches!(all.layout, Layout::Names(..=2) | Layout::Brackets);
    // Any few numbers fit some small torus, so they need a board to cross its edges.
    let may_wrap = hints.wrap() != Wrap::None && (is_plain || hints.board.is_some());
    let bounds = may_wrap.then(|| all.bounds(list.clone())).flatten();
    let surface = bounds.map(|(_, size)| hints.with_moves(hints.board.map_or(size, Shape::size)));
    // A step is to a new square. A move leads to another or is set off, or it is only two steps.
    let are_moves = entries[0].to.is_some();
    let known = if are_moves { entries } else { &entries[..1] };
    let mut seen = SquareSet::from_iter(known.iter().map(|entry| entry.square));
    let indices = list.start + usize::from(!are_moves)..list.end;
    let wanted = indices.len();
    let links = indices.filter_map(|index| {
        let link @ [_, to] = all.link(index)?;
        let is_set_off = || index == 0 || !lists::are_alike(all.gap(index), all.inner(index));
        let counts = if are_moves {
            seen.contains(to) || is_set_off()
        } else {
            seen.insert(to)
        };
        let [a, b] = link.map(|square| relative(square, bounds.map_or(square, |it| it.0)));
        let is_move = all.is_move(index) || surface.as_ref().is_some_and(|it| it.joins(a, b));
        Some((link, counts && is_move))
    });
    // The numbers of a grid count along or have dots between them, and those of squares do not.
    let number = |index: usize| all.entries[index].first.number().unwrap_or(0);
    let is_cell = |&at: &usize| number(at - 1) + 1 == number(at) || all.gap(at).contains('.');
    let is_order = matches!(all.layout, Layout::Order { .. });
    let is_grid = is_order && 3 * list.skip(1).filter(is_cell).count() > 2 * wanted;
    let evidence = Evidence {
        wanted,
        is_plain,
        are_moves,
        ..Evidence::default()
    };
    if is_grid {
        evidence
    } else {
        evidence.weigh(links, hints.piece())
    }
}

/// Why a list that is no tour may not be all of its walk: something else stands in the place of a
/// step, within it or on a line beside it that is written like its own.
fn doubt(all: &Sequence, list: Range<usize>, highest: u64) -> Option<Error> {
    let page = all.page;
    let ends = [
        all.entries[list.start].first,
        all.entries[list.end - 1].last,
    ];
    let letters = |index: usize| all.gap(index).matches(char::is_alphabetic).count();
    let fewest = list.clone().skip(1).map(letters).min().unwrap_or(0);
    let is_odd = |at: usize| !all.is_move(at) && !is_regular(all, at) && letters(at) > fewest;
    let skips = |at: usize| all.entries[at].to.is_none() && all.gap(at).matches('(').count() > 1;
    let within = list.skip(1).find(|&at| is_odd(at) || skips(at));

    let words = |tokens: &[Token]| {
        let words = tokens
            .iter()
            .filter(|it| it.kind() != Kind::Name)
            .map(|&it| page.spelling(it));
        FxHashSet::from_iter(words.filter(|word| word.starts_with(char::is_alphabetic)))
    };
    let is_value = |token: &Token| {
        token.kind() == Kind::Name || token.number().is_some_and(|it| u64::from(it) <= highest)
    };
    let [top, bottom] = ends.map(|token| page.line_index(token));
    let beside = [(top, top.wrapping_sub(1)), (bottom, bottom + 1)].map(|(own, other)| {
        let own = &page.lines[own];
        let other = page.lines.get(other).filter(|_| top < bottom)?;
        let steps = page.tokens_of(own);
        let tokens = page.tokens_of(other);
        let is_bare = tokens.len() <= steps.len() + 1
            && tokens
                .iter()
                .all(|it| is_value(it) && it.is_cell() == ends[0].is_cell());
        let shares_words = || !words(steps).is_disjoint(&words(tokens));
        let is_alike = is_bare || shares_words() && 2 * tokens.len() >= steps.len();
        (is_alike && own.number.abs_diff(other.number) == 1).then(|| tokens[0])
    });
    // A remark may begin with a number, as `3 tries` does, and a label may end in one.
    let is_word = |token: &&Token| token.kind() == Kind::Word;
    let after = page
        .beside(ends[1])
        .iter()
        .find(|it| it.start() > ends[1].start());
    let before = page
        .beside(ends[0])
        .iter()
        .rfind(|it| it.start() < ends[0].start());
    let are_bare_numbers =
        fewest == 0 && matches!(all.layout, Layout::Order { .. } | Layout::Pairs(_));
    let in_prose = [after, before].into_iter().flatten().find(is_word);
    let in_prose = in_prose.filter(|_| are_bare_numbers).copied();
    let token = within
        .map(|at| all.entries[at - 1].last)
        .or(beside[0])
        .or(beside[1])
        .or(in_prose)?;
    Some(page.error(
        token,
        "the list of squares is garbled here, or is the log of a search",
    ))
}
