//! Pictures of knight's walks, as SVG and PNG.
//!
//! ```
//! let tour = solver::Request::new(geometry::Size::CHESS).closed(true).solve()?;
//! let mut png = Vec::new();
//! picture::Picture::new(&tour, None, 1)?.write_png(&mut png)?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `compose` turns a walk into a list of plain figures, and each format only has to draw those.

mod compose;
mod figure;
mod layout;
mod png;
mod route;
mod svg;

use std::io::{self, Write};

use geometry::{Fault, Grouped, Size, Walk};

use figure::Figure;
use layout::Layout;

const MOST_SQUARES: u64 = 1_000_000;

/// The board is too large to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is past the limit of {most} squares for a picture", most = Grouped(MOST_SQUARES))]
pub struct TooLarge(Size);

/// Whether a board of this size can be drawn.
pub fn check_size(size: Size) -> Result<(), TooLarge> {
    if size.area() <= MOST_SQUARES { Ok(()) } else { Err(TooLarge(size)) }
}

/// A board with its coordinates, and a walk coloured from dark at the start to light at the end.
#[derive(Debug)]
pub struct Picture {
    layout: Layout,
    title: String,
    is_of_a_knight: bool,
    /// From the back to the front.
    figures: Vec<Figure>,
}

impl Picture {
    /// Draws a walk and marks its fault. Squares are numbered from `base`, where there is room.
    pub fn new(walk: &dyn Walk, fault: Option<&Fault>, base: u8) -> Result<Self, TooLarge> {
        check_size(walk.shape().size())?;
        Ok(compose::picture(walk, fault, base.into()))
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
}
