//! A digit per square: the number of the move out of it.

use geometry::{Attempt, MOVES, Shape, Square};

use super::{Reading, agree};
use crate::Error;
use crate::sheet::Sheet;
use crate::tokens::Token;

fn is_made_of_directions(sheet: &Sheet<'_>, token: Token) -> bool {
    token.text(sheet.text).bytes().all(|byte| matches!(byte, b'0'..=b'7' | b'*' | b'#' | b'.'))
}

/// Whether the file looks like directions, and like nothing else.
pub(super) fn fit(sheet: &Sheet<'_>) -> bool {
    let is_one_long_run = |row: &[Token]| matches!(row, [run] if run.text(sheet.text).len() >= 3);
    sheet.cells().all(|token| is_made_of_directions(sheet, token))
        && (sheet.cells().any(|token| token.text(sheet.text).contains('*'))
            || sheet.rows().all(is_one_long_run))
}

/// With a `*` for the last square, the walk begins where no move leads. Without, it is closed and
/// begins on its first square.
pub(super) fn read(sheet: &Sheet<'_>, board: Option<&Shape>) -> Result<Reading, Error> {
    if let Some(stray) = sheet.cells().find(|&token| !is_made_of_directions(sheet, token)) {
        return Err(sheet.error(stray, "expected move numbers from 0 to 7, `*` or `#`"));
    }
    let size = sheet.size(|row| row.iter().map(|token| token.text(sheet.text).len()).sum())?;
    let marks: Vec<u8> = sheet.cells().flat_map(|token| token.text(sheet.text).bytes()).collect();
    let mark = |square: Square| marks[size.index(square)];
    let step = |square| MOVES.get(usize::from(mark(square).wrapping_sub(b'0')));
    let shape = agree(Shape::with_holes(size, |square| mark(square) == b'#')?, board)?;

    let mut is_entered = vec![false; marks.len()];
    for (square, &step) in size.squares().filter_map(|square| Some((square, step(square)?))) {
        let next = size.step(square, step).ok_or_else(|| {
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
    let path = std::iter::successors(start, |&square| size.step(square, *step(square)?))
        .take(shape.len() as usize + 1);
    Ok(Reading::new(Attempt::from_path(shape, path.collect())?, None))
}
