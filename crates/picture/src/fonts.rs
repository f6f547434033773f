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

/// Whether PNG and PDF can show a character. An SVG leaves that to its viewer.
pub fn has_glyph(letter: char) -> bool {
    [Weight::Regular, Weight::Bold]
        .iter()
        .all(|weight| weight.font().glyph_id(letter).0 != 0)
}
