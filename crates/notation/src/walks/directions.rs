//! A digit per square: the number of the move out of it.

use geometry::{Attempt, MOVES, Piece, Shape, Size, Square};

use super::candidate::{Candidate, Search, Walked};
use super::evidence::Evidence;
use crate::page::Line;
use crate::tokens::parts_cells;
use crate::{Error, Hints, Notation};

pub(super) fn find<'a>(search: &Search<'a>) -> Vec<Candidate<'a>> {
    let row = |&line: &&'a Line| {
        let text = search.page.text_of(line);
        let are_marks = text
            .chars()
            .all(|mark| "01234567*#.".contains(mark) || parts_cells(mark));
        let marks = are_marks.then(|| text.replace(parts_cells, ""))?;
        let is_row = [1, marks.len()].contains(&search.page.tokens_of(line).len());
        (is_row && *search.page.hints.piece() == Piece::KNIGHT).then_some((line, marks))
    };
    let rows: Vec<_> = search.free.iter().filter_map(row).collect();
    let is_next = |(above, marks): &(&Line, String), (line, others): &(&Line, String)| {
        line.level == above.level + 1 && marks.len() == others.len()
    };
    rows.chunk_by(is_next)
        .filter_map(|block| candidate(search, block))
        .collect()
}

/// Any digit makes a knight's move, so what counts is that it leads to a square of its own.
fn candidate<'a>(search: &Search<'a>, block: &[(&Line, String)]) -> Option<Candidate<'a>> {
    let page = search.page;
    let hints = search.page.hints;
    let size = Size::new(block.len() as u32, block[0].1.len() as u32)
        .ok()?
        .holdable()
        .ok()?;
    let marks: Vec<_> = block.iter().flat_map(|row| row.1.bytes()).collect();
    let board = hints.with_moves(size);
    let mut is_free: Vec<_> = marks.iter().map(is_step).collect();
    let links = size.squares().zip(&marks).filter_map(|(square, &mark)| {
        let next = board.flat()?.land(square, step(mark)?);
        let is_move = next.is_some_and(|next| std::mem::take(&mut is_free[size.index(next)]));
        Some(([square, next.unwrap_or(square)], is_move))
    });
    let wanted = marks.iter().filter(|mark| mark.is_ascii_digit()).count();
    let has_end = marks.iter().filter(|&&mark| mark == b'*').count() == 1;
    let evidence = Evidence {
        wanted,
        is_plain: has_end,
        ..Evidence::default()
    };
    let evidence = evidence.weigh(links, hints.piece());
    // By chance, half of all digits lead to such a square.
    let is_sound = 10 * evidence.moves >= wanted * if has_end { 7 } else { 9 };
    let span = [
        page.tokens_of(block[0].0)[0],
        *page.tokens_of(block.last()?.0).last()?,
    ];
    let is_meant = has_end && wanted > 0;
    let is_asked_for = search.is_everything(span) && (is_meant || hints.notation.is_some());
    Some(Candidate {
        span,
        notation: Notation::Directions,
        evidence: if is_sound {
            evidence
        } else {
            Evidence::default()
        },
        counts_alone: is_meant && block.len() > 1 || is_asked_for,
        counts_beside: page.tokens_of(block[0].0).len() == 1 && (has_end || block.len() > 1),
        style: u64::from(size.cols()) << 32,
        highest: 0,
        read: Box::new(move || vec![follow(size, &marks, hints)]),
    })
}

fn is_step(mark: &u8) -> bool {
    !b"#.".contains(mark)
}

fn step(mark: u8) -> Option<(i32, i32)> {
    MOVES.get(usize::from(mark.wrapping_sub(b'0'))).copied()
}

/// With a `*` for the last square, the walk begins where no move leads. Without, it is closed and
/// begins on its first square.
fn follow(size: Size, marks: &[u8], hints: Hints<'_>) -> Result<Walked, Error> {
    let mark = |square: Square| marks[size.index(square)];
    let holes = Vec::from_iter(["#", "."].into_iter().filter(|mark| hints.is_hole(mark))).concat();
    let shape = hints.board_for(Shape::with_holes(size, |at| {
        holes.contains(mark(at) as char)
    })?)?;
    let refusal = |at, why| Error::unreadable(format!("the move from {} {why}", size.describe(at)));
    let mut is_entered = vec![false; marks.len()];
    for (square, step) in size
        .squares()
        .filter_map(|square| Some((square, step(mark(square))?)))
    {
        let next = shape
            .flat()
            .and_then(|board| board.land(square, step))
            .ok_or_else(|| refusal(square, "leaves the board"))?;
        is_entered[size.index(next)] = true;
    }
    let mut steps = size.squares().filter(|&square| is_step(&mark(square)));
    let has_end = marks.contains(&b'*');
    let start = steps
        .clone()
        .min_by_key(|&square| has_end && is_entered[size.index(square)]);
    let path = std::iter::successors(start, |&square| {
        shape.flat()?.land(square, step(mark(square))?)
    });
    // One square more than the board has is enough to show a loop.
    let attempt = Attempt::from_path(shape.clone(), path.take(shape.len() as usize + 1).collect())?;
    match steps.find(|&square| attempt.step(square).is_none()) {
        Some(apart) if attempt.is_legal() => Err(refusal(apart, "is never reached")),
        _ => Ok((attempt, None)),
    }
}
