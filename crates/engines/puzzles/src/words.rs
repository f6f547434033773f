//! The letters of a word puzzle.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "it has {letters} letters, and the board takes {squares} (spaces and punctuation are not counted)"
)]
pub struct WrongLength {
    letters: usize,
    squares: usize,
}

/// A letter for each square, with its accents. Spaces are left out, and so is punctuation unless it
/// takes just that to fill the board.
pub fn letters(phrase: &str, squares: usize) -> Result<Vec<String>, WrongLength> {
    // These two are no characters, and XML forbids them.
    let phrase = String::from_iter(phrase.replace(['\u{fffe}', '\u{ffff}'], " ").nfc());
    let is_visible =
        |mark: &&str| !mark.starts_with(|first: char| first.is_whitespace() || first.is_control());
    let mut marks: Vec<_> = phrase
        .graphemes(true)
        .filter(is_visible)
        .map(str::to_owned)
        .collect();
    if marks.len() != squares {
        marks.retain(|mark| mark.starts_with(char::is_alphanumeric));
    }
    if marks.len() == squares {
        Ok(marks)
    } else {
        Err(WrongLength {
            letters: marks.len(),
            squares,
        })
    }
}
