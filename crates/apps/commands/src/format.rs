//! The formats of tours and puzzles, and the writing of a tour in any of them.

use std::io::{self, Write};
use std::path::Path;

use clap::Args;
use geometry::{Fault, Given, Piece, Shape, Walk};
use picture::{Picture, Style};

use crate::names::{FORMATS, Names, STYLES};
use crate::values::Within;
use crate::{Error, Frontend, Result, Solution};

/// A way of writing a tour or a puzzle. [`FORMATS`] names and describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Grid,
    Moves,
    Csv,
    Json,
    Directions,
    Svg,
    Png,
    Pdf,
}

impl Format {
    /// Whether a terminal cannot show it.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf)
    }

    pub(crate) fn is_picture(self) -> bool {
        self == Self::Svg || self.is_binary()
    }

    /// The one of these formats that a file's extension names, or else the grid. A file that would
    /// be taken for some other picture must not be given text.
    pub(crate) fn of_file(
        file: Option<&Path>,
        among: Names<Self>,
        front: &dyn Frontend,
    ) -> Result<Self> {
        const OTHER_PICTURES: &str = "ai apng avif bmp emf eps gif heic ico jpeg jpg jxl pbm pgm \
            ppm ps psd svgz tga tif tiff webp wmf";
        let extension = file
            .and_then(Path::extension)
            .unwrap_or_default()
            .to_string_lossy();
        if OTHER_PICTURES
            .split(' ')
            .any(|other| other.eq_ignore_ascii_case(&extension))
        {
            let cause =
                format!("a picture cannot be written as .{extension}; use .svg, .png or .pdf");
            return Err(front.refusal("output", cause));
        }
        Ok(among.get(&extension).unwrap_or(Self::Grid))
    }

    /// Writes a picture in this format, or as SVG if it is none of a picture's.
    pub(crate) fn draw(self, picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Png => picture.write_png(out),
            Self::Pdf => picture.write_pdf(out),
            _ => picture.write_svg(out),
        }
    }
}

/// How a tour is to be written.
#[derive(Args, Clone, Copy, Default)]
#[group(skip)]
pub struct TourFormat {
    /// How to write the tour.
    ///
    /// The default follows the extension of -o FILE, or else is grid.
    #[arg(long, value_parser = FORMATS.parser())]
    pub format: Option<Format>,

    /// Number the steps from 0 or from 1. The default is 1.
    #[arg(long, value_name = "0|1")]
    pub base: Option<Within<0, 1>>,

    /// Make the piece walk the tour, in an SVG picture.
    #[arg(long)]
    pub animate: bool,

    /// How to draw a picture.
    ///
    /// The default is colour for a tour, and numbers for a puzzle.
    #[arg(long, value_parser = STYLES.parser())]
    pub style: Option<Style>,

    /// Name the ranks and files in a picture of any style.
    #[arg(long)]
    pub coordinates: bool,
}

impl TourFormat {
    pub const JSON: Self = Self {
        format: Some(Format::Json),
        base: None,
        animate: false,
        style: None,
        coordinates: false,
    };

    /// The format that was asked for, by name or by the file's extension.
    pub fn chosen(&self, file: Option<&Path>, front: &dyn Frontend) -> Result<Option<Format>> {
        match self.format {
            Some(named) => Ok(Some(named)),
            None => Ok(Some(Format::of_file(file, FORMATS, front)?)
                .filter(|&format| format != Format::Grid)),
        }
    }

    /// Checks the options for a board, and for the file that is to be written.
    pub fn writer(
        &self,
        board: &Shape,
        file: Option<&Path>,
        front: &dyn Frontend,
    ) -> Result<TourWriter> {
        let is_graph = board.vertices().is_some();
        let usual = if is_graph {
            Format::Moves
        } else {
            Format::Grid
        };
        let format = self.chosen(file, front)?.unwrap_or(usual);
        if is_graph && !matches!(format, Format::Moves | Format::Json) {
            let option = if self.format.is_some() {
                "format"
            } else {
                "output"
            };
            return Err(front.refusal(
                option,
                "a graph has no rows and no picture; its tour is written as moves or json",
            ));
        }
        if format == Format::Directions && board.size().layers().is_some() {
            let cause = "directions are for a board in two dimensions; for a box, use grid or json";
            return Err(Error::about(front.setting("format", "directions"), cause));
        } else if format == Format::Directions {
            has_directions("format", board.piece(), front)?;
        }
        if self.animate && format != Format::Svg {
            let cause = format!(
                "it needs {}, or a file named .svg",
                front.setting("format", "svg")
            );
            return Err(front.refusal("animate", cause));
        }
        for (option, is_given) in [
            ("style", self.style.is_some()),
            ("coordinates", self.coordinates),
        ] {
            if is_given && !format.is_picture() {
                return Err(front.refusal(option, "it is for a picture: svg, png or pdf"));
            }
        }
        if self.animate && self.style == Some(Style::Numbers) {
            let cause = format!("{} has no path to walk", front.setting("style", "numbers"));
            return Err(front.refusal("animate", cause));
        }
        if format.is_picture() {
            picture::check_size(board.size()).map_err(|cause| Error::Refused(cause.to_string()))?;
        }
        Ok(TourWriter {
            format,
            asked: *self,
            waypoints: Vec::new(),
            written: 0,
        })
    }
}

/// Refuses directions, as this option's value, for a piece whose moves have no numbers.
pub(crate) fn has_directions(option: &str, piece: &Piece, front: &dyn Frontend) -> Result<()> {
    if *piece == Piece::KNIGHT {
        return Ok(());
    }
    let cause = format!(
        "directions are for a knight, and not for a {}; use grid or json",
        piece.noun()
    );
    Err(Error::about(front.setting(option, "directions"), cause))
}

/// Writes tours, one after another.
pub struct TourWriter {
    pub format: Format,
    pub(crate) asked: TourFormat,
    /// Those of the question that the tours answer, for a picture to show.
    pub(crate) waypoints: Vec<Given>,
    written: u64,
}

impl TourWriter {
    pub fn write(&mut self, solution: &Solution<'_>, out: &mut dyn Write) -> io::Result<()> {
        if self.format != Format::Json {
            return self.write_walk(solution.walk, None, Style::Colour, out);
        }
        let field = |(name, value): &(_, _)| format!(r#", "{name}": {value}"#);
        let more_fields: String = solution.facts.iter().map(field).collect();
        notation::write_json(solution.walk, &more_fields, out)
    }

    /// Writes the empty line that parts the next walk from the one before.
    pub(crate) fn begin_next(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.written += 1;
        if self.written > 1 && self.format != Format::Json {
            writeln!(out)
        } else {
            Ok(())
        }
    }

    /// A picture marks the fault, and has the `usual` style unless another was asked for.
    pub(crate) fn write_walk(
        &mut self,
        walk: &dyn Walk,
        fault: Option<&Fault>,
        usual: Style,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        self.begin_next(out)?;
        let base = self.asked.base.map_or(1, |base| base.get() as u8);
        let notation = match self.format {
            Format::Grid => notation::Format::Grid { base },
            Format::Csv => notation::Format::Csv { base },
            Format::Moves => notation::Format::Moves,
            Format::Json => return notation::write_json(walk, "", out),
            Format::Directions => notation::Format::Directions,
            Format::Svg | Format::Png | Format::Pdf => {
                let style = self.asked.style.unwrap_or(usual);
                let has_usual_style = self.asked.style.is_none() && !self.asked.animate;
                let picture = if has_usual_style && !self.waypoints.is_empty() {
                    let path: Vec<_> = walk.squares().collect();
                    Picture::of_waypoints(
                        walk.shape(),
                        &self.waypoints,
                        &path,
                        "Solution".to_owned(),
                    )
                } else {
                    Picture::in_style(walk, fault, base, style)
                };
                let mut picture = picture.map_err(io::Error::other)?;
                if self.asked.coordinates {
                    picture = picture.with_coordinates();
                }
                return if self.asked.animate {
                    picture.write_animated_svg(out)
                } else {
                    self.format.draw(&picture, out)
                };
            }
        };
        notation::write(walk, notation, out)
    }
}

pub(crate) fn write_json_line(
    value: &impl serde::Serialize,
    out: &mut dyn Write,
) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A cell of a CSV file that a spreadsheet will not take for a formula.
pub(crate) fn as_text(cell: String) -> String {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    if is_formula { format!("'{cell}") } else { cell }
}
