//! Text broken into lines.

use crate::figure::{BLACK, Figure, Point, Weight};
use crate::fonts;

/// From one line to the next, as a multiple of the size of the type.
const LEADING: f32 = 1.3;

pub(super) struct Paragraph {
    lines: Vec<String>,
    size: f32,
    weight: Weight,
}

impl Paragraph {
    /// Breaks a text at its own line ends, and at blanks. If one word is wider than `width`, all the
    /// type is set smaller.
    pub(super) fn new(text: &str, size: f32, weight: Weight, width: f32) -> Self {
        let font = weight.font();
        let length = |word: &str| fonts::length(&font, word);
        let longest_word = text.split_whitespace().map(length).fold(0.0, f32::max);
        let size = size.min(width / longest_word);

        let mut lines = Vec::new();
        for typed_line in text.lines() {
            let mut line = String::new();
            let mut used = 0.0;
            for word in typed_line.split_whitespace() {
                if !line.is_empty() && size * (used + length(word)) > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                if !line.is_empty() {
                    line.push(' ');
                }
                line.push_str(word);
                used += length(word) + length(" ");
            }
            lines.push(line);
        }
        Self {
            lines,
            size,
            weight,
        }
    }

    pub(super) fn height(&self) -> f32 {
        self.lines.len() as f32 * LEADING * self.size
    }

    /// Its lines, from a point in the middle of its upper edge.
    pub(super) fn centred_below(&self, (middle, top): Point) -> impl Iterator<Item = Figure> {
        self.lines
            .iter()
            .enumerate()
            .map(move |(index, line)| Figure::Text {
                at: (middle, top + (1.0 + LEADING * index as f32) * self.size),
                size: self.size,
                weight: self.weight,
                colour: BLACK,
                text: line.clone(),
            })
    }
}
