//! Portable Game Notation, in which the first square is hidden in a position.

/// Blanks out the comments, and the tags from each `FEN` on, but for the name of its knight's square.
/// Returns whether there was one.
pub(super) fn unfold(text: &mut String) -> bool {
    if !text.contains("[FEN \"") {
        return false;
    }
    let (mut is_after_position, mut is_comment) = (false, false);
    let unfolded = text.split_inclusive(['\n', '\r']).map(|line| {
        let start = line.trim_start().strip_prefix("[FEN \"").and_then(knight);
        let is_tag = line.trim_start().starts_with('[');
        is_after_position =
            start.is_some() || is_after_position && (is_tag || line.trim().is_empty());
        let kept = line.chars().map(|mark| {
            let is_blanked = is_after_position || is_comment || mark == '{';
            is_comment = mark == '{' || is_comment && mark != '}';
            if is_blanked && !mark.is_whitespace() { ' ' } else { mark }
        });
        start.unwrap_or_default() + &String::from_iter(kept)
    });
    *text = unfolded.collect();
    true
}

/// The square of the first white knight, or else of a black one.
fn knight(position: &str) -> Option<String> {
    let ranks = (1..=8).rev().zip(position.split([' ', '"']).next()?.split('/'));
    let pieces = ranks.flat_map(|(rank, row)| {
        let squares = row
            .chars()
            .flat_map(|mark| std::iter::repeat_n(mark, mark.to_digit(10).unwrap_or(1) as usize));
        squares.zip('a'..='h').map(move |(piece, file)| (piece, format!("{file}{rank}")))
    });
    pieces
        .filter(|(piece, _)| piece.eq_ignore_ascii_case(&'n'))
        .min_by_key(|&(piece, _)| piece)
        .map(|(_, name)| name)
}
