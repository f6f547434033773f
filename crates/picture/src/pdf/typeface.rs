//! A font in a PDF: only the letters that are used, with what they mean, so that text can be copied.

use std::collections::BTreeMap;
use std::io;

use ab_glyph::{Font, FontRef};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use crate::figure::Weight;
use crate::fonts;

const CODES_ARE_GLYPHS: SystemInfo<'_> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

pub(super) struct Typeface {
    weight: Weight,
    font: FontRef<'static>,
    id: Ref,
    glyphs: GlyphRemapper,
    /// By their codes in the file.
    letters: BTreeMap<u16, char>,
}

impl Typeface {
    pub(super) fn new(weight: Weight, id: Ref) -> Self {
        Self {
            weight,
            font: weight.font(),
            id,
            glyphs: GlyphRemapper::new(),
            letters: BTreeMap::new(),
        }
    }

    /// Six capitals and a plus mark a subset.
    pub(super) fn name(&self) -> Name<'static> {
        Name(match self.weight {
            Weight::Regular => b"KNIGHT+DejaVuSans",
            Weight::Bold => b"KNIGHT+DejaVuSans-Bold",
        })
    }

    /// `None` while it is unused.
    pub(super) fn resource(&self) -> Option<(Name<'static>, Ref)> {
        (!self.letters.is_empty()).then(|| (self.name(), self.id))
    }

    /// The codes of a text, and its length as a multiple of its size.
    pub(super) fn set(&mut self, text: &str) -> (Vec<u8>, f32) {
        let codes = text.chars().flat_map(|letter| {
            let code = self.glyphs.remap(self.font.glyph_id(letter).0);
            self.letters.insert(code, letter);
            code.to_be_bytes()
        });
        (codes.collect(), fonts::length(&self.font, text))
    }

    pub(super) fn embed(&self, pdf: &mut Pdf, ids: &mut Ref) -> io::Result<()> {
        let Some((name, id)) = self.resource() else {
            return Ok(());
        };
        let [glyphs, description, meanings, file] = [(); 4].map(|()| ids.bump());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);

        let mut font = pdf.cid_font(glyphs);
        font.subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(CODES_ARE_GLYPHS);
        font.font_descriptor(description)
            .cid_to_gid_map_predefined(Name(b"Identity"));
        let mut widths = font.widths();
        let mut map = UnicodeCmap::new(Name(b"Letters"), CODES_ARE_GLYPHS);
        for (&code, &letter) in &self.letters {
            widths.consecutive(
                code,
                [1000.0 * fonts::length(&self.font, &letter.to_string())],
            );
            map.pair(code, letter);
        }
        widths.finish();
        font.finish();
        pdf.cmap(meanings, &map.finish());

        let scale = 1000.0 / self.font.units_per_em().unwrap_or(1.0);
        let ascent = scale * self.font.ascent_unscaled();
        let descent = scale * self.font.descent_unscaled();
        let mut about = pdf.font_descriptor(description);
        about
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(0.0, descent, 1000.0, ascent));
        about
            .italic_angle(0.0)
            .ascent(ascent)
            .descent(descent)
            .cap_height(ascent)
            .stem_v(80.0);
        about.font_file2(file);
        about.finish();
        let subset =
            subsetter::subset(self.weight.bytes(), 0, &self.glyphs).map_err(io::Error::other)?;
        pdf.stream(file, &super::deflated(&subset)?)
            .filter(Filter::FlateDecode);
        Ok(())
    }
}
