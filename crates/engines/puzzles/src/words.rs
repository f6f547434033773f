//! What stands on the squares of a word puzzle.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// A letter for each square, with its accents. Spaces are left out, and so is punctuation unless it
/// takes just that to fill a board of so many squares.
pub fn letters(phrase: &str, squares: Option<usize>) -> Vec<String> {
    let mut marks: Vec<_> = cleaned(phrase)
        .graphemes(true)
        .filter(|mark| !mark.starts_with(char::is_whitespace))
        .map(str::to_owned)
        .collect();
    if Some(marks.len()) != squares {
        marks.retain(|mark| mark.starts_with(char::is_alphanumeric));
    }
    marks
}

/// The pieces of a phrase between blanks or separators, such as its syllables.
pub fn pieces(phrase: &str, separator: &str) -> Vec<String> {
    let mut phrase = cleaned(phrase);
    if !separator.is_empty() {
        phrase = phrase.replace(separator, " ");
    }
    phrase.split_whitespace().map(str::to_owned).collect()
}

/// The phrase with its accents composed, and a blank for whatever cannot be shown.
fn cleaned(phrase: &str) -> String {
    // The two at the end of the plane are no characters, and XML forbids them.
    let is_invisible = |mark: char| mark.is_control() || ['\u{fffe}', '\u{ffff}'].contains(&mark);
    phrase.replace(is_invisible, " ").nfc().collect()
}
