//! The two fonts that the program carries.

use ab_glyph::{Font, FontRef};

use crate::figure::Weight;

impl Weight {
    pub(crate) fn bytes(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    pub(crate) fn font(self) -> FontRef<'static> {
        FontRef::try_from_slice(self.bytes()).expect("the fonts are sound")
    }
}

/// The length of a text, as a multiple of its size.
pub(crate) fn length(font: &FontRef<'_>, text: &str) -> f32 {
    let units: f32 = text
        .chars()
        .map(|letter| font.h_advance_unscaled(font.glyph_id(letter)))
        .sum();
    units / font.units_per_em().unwrap_or(1.0)
}

/// A character that PNG and PDF cannot show.
#[derive(Debug, thiserror::Error)]
pub enum Unprintable {
    /// The fonts lack it.
    #[error("the built-in font has no {0}")]
    NoGlyph(char),
    /// Text is set from left to right, a letter at a time, which would garble such a script.
    #[error("{0} is of a script that runs from right to left, which cannot be typeset")]
    RightToLeft(char),
}

/// Whether PNG and PDF can show a text. An SVG leaves that to its viewer.
pub fn check_text(text: &str) -> Result<(), Unprintable> {
    let fonts = [Weight::Regular, Weight::Bold].map(Weight::font);
    for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
        // Unicode's blocks for Hebrew, Arabic and their neighbours.
        if matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        {
            return Err(Unprintable::RightToLeft(letter));
        } else if fonts.iter().any(|font| font.glyph_id(letter).0 == 0) {
            return Err(Unprintable::NoGlyph(letter));
        }
    }
    Ok(())
}
