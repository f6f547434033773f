//! A digit per square: the number of the move out of it.

use geometry::{Attempt, MOVES, Piece, Shape, Size, Square};

use super::offer::{Offer, Score};
use super::{Hints, Notation, Reading};
use crate::Error;
use crate::page::{Line, Page};
use crate::sheet::Sheet;
use crate::tokens::{Kind, Token};

/// Any digits from 0 to 7 make knight's moves, so what counts is how many of them the walk uses.
pub(super) fn offer<'a>(page: &'a Page<'a>, rows: &[Line], hints: Hints<'a>) -> Option<Offer<'a>> {
    if hints.piece() != Piece::KNIGHT {
        return None;
    }
    let (sheet, is_asked) = (
        Sheet::by_lines(page, rows, |kind| kind != Kind::Word),
        hints.notation == Some(Notation::Directions),
    );
    let text = |token: Token| token.text(page.text);
    let stray = sheet
        .cells()
        .find(|&token| !text(token).bytes().all(|byte| b"01234567*#.".contains(&byte)));
    if stray.is_some() && !is_asked {
        return None;
    }
    let is_one_long_run = |row: &[Token]| matches!(row, [run] if text(*run).len() >= 3);
    let fits = is_asked
        || sheet.cells().any(|token| text(token).contains('*'))
        || sheet.rows().all(is_one_long_run);
    let size = sheet.size(|row| row.iter().map(|&token| text(token).len()).sum());
    let attempt =
        size.clone().ok().filter(|_| stray.is_none()).map(|size| follow(&sheet, size, hints));
    let squares = sheet
        .cells()
        .flat_map(|token| text(token).bytes())
        .filter(|byte| !b"#.".contains(byte))
        .count();
    let walked = attempt.as_ref().and_then(|attempt| attempt.as_ref().ok());
    let reached = walked.map_or(0, |walk| walk.fault().map_or(squares, |fault| fault.reached));
    // Digits that do not lead through every square are shown as faulty only if they look the part.
    let links =
        if sheet.rows().len() > 2 || reached == squares { squares.saturating_sub(1) } else { 0 };
    let score = Score { moves: reached.saturating_sub(1).min(links), links, squares };
    let read = move || match (stray, attempt) {
        (Some(stray), _) => Err(page.error(stray, "expected move numbers from 0 to 7, `*` or `#`")),
        (_, Some(attempt)) => Ok(Reading::new(attempt?, None)),
        (_, None) => Err(size.err().map_or_else(|| page.nothing(), |ragged| ragged.error(page))),
    };
    (fits || reached == squares && squares > 2).then(|| Offer {
        notation: Notation::Directions,
        score,
        fits,
        read: Box::new(read),
    })
}

/// With a `*` for the last square, the walk begins where no move leads. Without, it is closed and
/// begins on its first square.
fn follow(sheet: &Sheet<'_>, size: Size, hints: Hints<'_>) -> Result<Attempt, Error> {
    let marks: Vec<u8> =
        sheet.cells().flat_map(|token| token.text(sheet.page.text).bytes()).collect();
    let mark = |square: Square| marks[size.index(square)];
    let step = |square| MOVES.get(usize::from(mark(square).wrapping_sub(b'0')));
    let shape = hints.agree(Shape::with_holes(size, |square| mark(square) == b'#')?)?;

    let mut is_entered = vec![false; marks.len()];
    for (square, &step) in size.squares().filter_map(|square| Some((square, step(square)?))) {
        let next = shape.land(square, step).ok_or_else(|| {
            Error::malformed(format!("the move from {} leaves the board", size.describe(square)))
        })?;
        is_entered[size.index(next)] = true;
    }
    let mut marked = size.squares().filter(|&square| !b"#.".contains(&mark(square)));
    let first = marked.clone().next();
    let start = if marks.contains(&b'*') {
        marked.find(|&square| !is_entered[size.index(square)]).or(first)
    } else {
        first
    };
    // One square more than the board has is enough to show a loop.
    let path = std::iter::successors(start, |&square| shape.land(square, *step(square)?))
        .take(shape.len() as usize + 1);
    let path = path.collect();
    Ok(Attempt::from_path(shape, path)?)
}
