//! Portable Game Notation, in which not every square that is named is a step.

use geometry::Size;
use regex_lite::Captures;

use crate::text::{has_any, pattern};

/// Tags and the paragraph after them, or a paragraph that starts with a knight's first move.
const GAME: &str = r#"(?m)(?:(?:^ *\[\w+ ".*"\] *\n)+\s*|^1\. ?N)(?:\{[^}]*\}|.|\n.)*"#;

/// A tag, or a comment. A semicolon before the next move's number only parts the moves.
const REMARK: &str = r#"(?m)\[\w+ ".*"\]|\{[^}]*\}|^%.*|;(?: *[^\d ].*|.*[a-z] [a-z].*)"#;

/// Blanks out each game's tags, comments and variations, and names the knight's square in place of
/// a `FEN` position. Returns the chessboard if there was such a position.
pub(super) fn unfold(text: &mut String) -> Option<Size> {
    let signs = ["[Event \"", "[FEN \"", "1. N", "1.N"];
    if !has_any(text, "[N") || !signs.iter().any(|sign| text.contains(sign)) {
        return None;
    }
    let mut board = None;
    let remark = pattern(REMARK);
    let variation = pattern(r"\([^()]*\)");
    let blanked = |found: &Captures<'_>| found[0].replace(|mark| mark != '\n', " ");
    let mut unfold_remark = |found: &Captures<'_>| {
        let start = found[0].strip_prefix("[FEN \"").and_then(knight);
        board = board.or(start.as_ref().map(|_| Size::CHESS));
        start.unwrap_or_else(|| blanked(found))
    };
    let unfold_game = |game: &Captures<'_>| {
        let mut moves = remark
            .replace_all(&game[0], &mut unfold_remark)
            .into_owned();
        // Variations nest, so the innermost go first. No game needs more than 20 levels.
        for _ in 0..moves.matches('(').count().min(20) {
            moves = variation.replace_all(&moves, blanked).into_owned();
        }
        moves
    };
    *text = pattern(GAME).replace_all(text, unfold_game).into_owned();
    board
}

/// The square of the first white knight, or else of a black one.
fn knight(position: &str) -> Option<String> {
    let spread = |mark: char| std::iter::repeat_n(mark, mark.to_digit(10).unwrap_or(1) as usize);
    let squares = position
        .split(' ')
        .next()?
        .chars()
        .filter(|&mark| mark != '/')
        .flat_map(spread);
    let squares = String::from_iter(squares.take(64));
    let index = squares
        .find('N')
        .or(squares.find('n'))
        .filter(|&index| index < 64)?;
    Some(
        Size::CHESS
            .chess_name(Size::CHESS.square(index))
            .to_string(),
    )
}
