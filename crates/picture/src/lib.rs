//! Pictures of knight's walks, as SVG, PNG and PDF.
//!
//! ```
//! let tour = solver::Request::new(geometry::Size::CHESS).closed(true).solve()?;
//! let mut png = Vec::new();
//! picture::Picture::in_style(&tour, None, 1, picture::Style::Colour)?.write_png(&mut png)?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `compose` turns a walk into a list of plain figures, and each format only has to draw those.

#![warn(missing_docs)]

mod compose;
mod coordinates;
mod figure;
mod fonts;
mod frame;
mod layout;
mod outline;
mod pages;
mod paper;
mod pdf;
mod plain;
mod png;
mod route;
mod svg;
mod waypoints;

use std::io::{self, Write};

use geometry::{Fault, Grouped, Shape, Size, Walk};

use figure::Figure;
use layout::Layout;
pub use {
    fonts::{Unprintable, check_text},
    pages::{Item, MOST_PER_PAGE, NoRoom, Pages, Section},
    paper::Paper,
    plain::Entry,
};

/// The most squares of a picture.
pub const MOST_SQUARES: u64 = 1_000_000;

/// Each layer of a box has a title and margins, however small it is.
const MOST_LAYERS: u32 = 1000;

/// The board is too large to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0} is past the limit of {most} squares{layers} for a picture",
    most = Grouped(MOST_SQUARES),
    layers = .0.layers().map_or(String::new(), |_| format!(", or {} layers,", Grouped(MOST_LAYERS.into())))
)]
pub struct TooLarge(Size);

/// Whether a board of this size can be drawn.
pub fn check_size(size: Size) -> Result<(), TooLarge> {
    if size.area() <= MOST_SQUARES && size.layers().is_none_or(|layers| layers <= MOST_LAYERS) {
        Ok(())
    } else {
        Err(TooLarge(size))
    }
}

/// How a walk is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// On a board with its coordinates, from dark at the start to light at the end.
    #[default]
    Colour,
    /// A plain black figure.
    Line,
    /// A grid of its numbers, without the path.
    Numbers,
}

/// A drawing of a walk or a puzzle.
#[derive(Debug)]
pub struct Picture {
    layout: Layout,
    title: String,
    is_of_a_knight: bool,
    /// From the back to the front.
    figures: Vec<Figure>,
}

impl Picture {
    /// Draws a walk. Squares are numbered from `base`, where there is room. Only [`Style::Colour`]
    /// marks a fault.
    pub fn in_style(
        walk: &dyn Walk,
        fault: Option<&Fault>,
        base: u8,
        style: Style,
    ) -> Result<Self, TooLarge> {
        check_size(walk.shape().size())?;
        let shape = walk.shape();
        let base = u64::from(base);
        Ok(match style {
            Style::Colour => compose::picture(walk, fault, base),
            Style::Line => plain::line(walk, compose::title(walk, fault, base)),
            Style::Numbers => {
                let numbers = compose::numbers(walk, base);
                let is_puzzle = (numbers.len() as u64) < shape.len() && fault.is_some();
                let room = shape.len().max(walk.last_step() + base).to_string().len();
                let entry = |(square, number): (_, u64)| Entry {
                    square,
                    text: number.to_string(),
                    is_bold: is_puzzle,
                    is_ringed: false,
                };
                let title = if is_puzzle {
                    format!("Puzzle, {}", shape.size())
                } else {
                    compose::title(walk, fault, base)
                };
                plain::grid(
                    shape,
                    &Vec::from_iter(numbers.into_iter().map(entry)),
                    room,
                    title,
                )
            }
        })
    }

    /// A grid with entries, whose type leaves room for so many digits.
    pub fn grid(
        shape: &Shape,
        entries: &[Entry],
        room: usize,
        title: String,
    ) -> Result<Self, TooLarge> {
        check_size(shape.size()).map(|()| plain::grid(shape, entries, room, title))
    }

    /// Writes it as SVG.
    pub fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        svg::write(self, false, out)
    }

    /// Writes an SVG in which the piece walks. Where animation is off, it shows the whole walk.
    pub fn write_animated_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        svg::write(self, true, out)
    }

    /// Writes it as PNG, in a font that the program carries.
    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        png::write(self, out)
    }

    /// Writes it as a PDF of one page, which is just as large as the picture.
    pub fn write_pdf(&self, out: &mut dyn Write) -> io::Result<()> {
        // A pixel is three quarters of a point, and viewers open no page longer than 200 inches.
        let Layout { width, height, .. } = self.layout;
        let scale = (14_400.0 / width.max(height)).min(0.75);
        let parts = vec![pdf::Placed {
            figures: &self.figures,
            corner: (0.0, 0.0),
            scale,
        }];
        pdf::write(
            &[pdf::Page {
                size: (scale * width, scale * height),
                parts,
            }],
            &self.title,
            out,
        )
    }
}

/// The length of a vector. `f32::hypot` would need glibc 2.35, which RHEL 9 lacks.
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
