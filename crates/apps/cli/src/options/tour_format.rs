//! The options that say how and where a tour is written.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use geometry::{Fault, Piece, Shape, Walk};
use notation::Reading;
use picture::Picture;

use crate::plumbing::failure::{Failure, note};
use crate::plumbing::target_file::TargetFile;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// How to write the tour. Without it, the extension of -o FILE chooses, or else it is grid.
    #[arg(long)]
    format: Option<Format>,

    /// Write to this file, which is replaced only when the whole result has been written.
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The number of the first square: 0 or 1.
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = clap::value_parser!(u8).range(0..=1))]
    base: u8,

    /// Make the piece walk the tour, in an SVG picture.
    #[arg(long)]
    animate: bool,

    /// How a picture is drawn. Without it, in colour, but a puzzle as numbers.
    #[arg(long)]
    style: Option<Look>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Look {
    /// The path from dark to light, with numbers and coordinates.
    #[value(alias = "color")]
    Colour,
    /// A plain black figure, for a paper.
    Line,
    /// A grid of numbers without the path.
    Numbers,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A line per row, the numbers right-aligned, # for a hole.
    Grid,
    /// Chess names in visiting order, one a line.
    Moves,
    /// The grid with commas.
    Csv,
    /// The size, the path as pairs of row and column, and any holes, piece and wrap.
    Json,
    /// A line per row, a digit per square: the number of the knight's move out of it, or * for the last
    /// square.
    Directions,
    /// A picture, of up to a million squares.
    Svg,
    /// A picture in pixels.
    Png,
    /// A picture for print.
    Pdf,
}

/// How a tour is written.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    format: Format,
    /// Whether the user has asked for this format, by name or by a file's extension.
    is_chosen: bool,
    base: u8,
    animate: bool,
    look: Option<Look>,
}

/// A file, or else standard output.
pub(crate) struct Destination(Option<TargetFile>);

impl Options {
    /// Checks the options for this board.
    pub(crate) fn open(&self, board: &Shape) -> Result<(Style, Destination), Failure> {
        let path = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let format = self.format.map_or_else(|| by_extension(path, Format::Grid), Ok)?;
        if format == Format::Directions {
            has_directions("--format directions", board.piece())?;
        }
        if self.animate && format != Format::Svg {
            return Err(Failure::about("--animate", "it needs --format svg, or -o FILE.svg"));
        }
        let is_picture = matches!(format, Format::Svg | Format::Png | Format::Pdf);
        if self.style.is_some() && !is_picture {
            return Err(Failure::about("--style", "it is for a picture: svg, png or pdf"));
        }
        if self.animate && self.style == Some(Look::Numbers) {
            return Err(Failure::about("--animate", "--style numbers has no path to walk"));
        }
        if is_picture {
            picture::check_size(board.size())
                .map_err(|cause| Failure::Refused(cause.to_string()))?;
        }
        let is_chosen = self.format.is_some() || format != Format::Grid;
        let style =
            Style { format, is_chosen, base: self.base, animate: self.animate, look: self.style };
        Ok((style, Destination::open(path, matches!(format, Format::Png | Format::Pdf))?))
    }
}

/// Refuses the option for a piece whose moves have no numbers.
pub(crate) fn has_directions(option: &str, piece: &Piece) -> Result<(), Failure> {
    let cause =
        format!("its digits are a knight's moves, and no {}'s; use grid or json", piece.noun());
    if *piece == Piece::KNIGHT { Ok(()) } else { Err(Failure::about(option, cause)) }
}

/// A file that would be taken for a picture must not be given text.
pub(crate) fn by_extension<F: ValueEnum>(path: Option<&Path>, otherwise: F) -> Result<F, Failure> {
    const OTHER_PICTURES: &str = "ai apng avif bmp emf eps gif heic ico jpeg jpg jxl pbm pgm \
                                  ppm ps psd svgz tga tif tiff webp wmf";
    let extension = path.and_then(Path::extension).unwrap_or_default().to_string_lossy();
    if OTHER_PICTURES.split(' ').any(|other| other.eq_ignore_ascii_case(&extension)) {
        let cause = format!("a picture cannot be written as .{extension}; use .svg, .png or .pdf");
        return Err(Failure::about("-o", cause));
    }
    Ok(F::from_str(&extension, true).unwrap_or(otherwise))
}

impl Style {
    /// A picture marks the fault, if there is one.
    pub(crate) fn write(
        self,
        walk: &dyn Walk,
        fault: Option<&Fault>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let base = self.base;
        let style = match self.look {
            Some(Look::Line) => picture::Style::Line,
            Some(Look::Numbers) => picture::Style::Numbers,
            _ => picture::Style::Colour,
        };
        let picture = || Picture::in_style(walk, fault, base, style).map_err(io::Error::other);
        match (self.notation(), self.format) {
            (Some(notation), _) => notation::write(walk, notation, out),
            (_, Format::Png) => picture()?.write_png(out),
            (_, Format::Pdf) => picture()?.write_pdf(out),
            _ if self.animate => picture()?.write_animated_svg(out),
            _ => picture()?.write_svg(out),
        }
    }

    /// `None` for a picture.
    fn notation(self) -> Option<notation::Format> {
        match self.format {
            Format::Grid => Some(notation::Format::Grid { base: self.base }),
            Format::Csv => Some(notation::Format::Csv { base: self.base }),
            Format::Moves => Some(notation::Format::Moves),
            Format::Json => Some(notation::Format::Json),
            Format::Directions => Some(notation::Format::Directions),
            Format::Svg | Format::Png | Format::Pdf => None,
        }
    }

    /// A style that hides no fault of these walks. If no format was chosen and a grid would, they
    /// are written as moves.
    pub(crate) fn holding(self, walks: &[Reading]) -> Result<Self, Failure> {
        let Some(format) = self.notation() else { return Ok(self) };
        match walks.iter().try_for_each(|walk| commands::can_hold(format, &walk.attempt)) {
            Ok(()) => Ok(self),
            Err(_) if !self.is_chosen => {
                note("A grid would hide a fault, so the squares are listed.");
                Self { format: Format::Moves, is_chosen: true, ..self }.holding(walks)
            }
            Err(cause) => Err(Failure::about("--format", cause)),
        }
    }

    /// The style for a puzzle: a picture shows numbers unless another look was asked for.
    pub(crate) fn for_a_puzzle(self) -> Self {
        Self { look: self.look.or(Some(Look::Numbers)), ..self }
    }

    /// What parts the tours of a list; `None` if the format holds only one.
    pub(crate) fn between_tours(self) -> Option<&'static str> {
        match self.format {
            Format::Svg | Format::Png | Format::Pdf => None,
            Format::Json => Some(""),
            _ => Some("\n"),
        }
    }
}

impl Destination {
    pub(crate) fn open(path: Option<&Path>, is_binary: bool) -> Result<Self, Failure> {
        if is_binary && path.is_none() && io::stdout().is_terminal() {
            return Err(Failure::about("--format", "a terminal cannot show it; add -o FILE"));
        }
        Ok(Self(path.map(TargetFile::open).transpose()?))
    }

    pub(crate) fn fill(
        self,
        standard_output: &mut dyn Write,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        match self.0 {
            Some(file) => file.fill(write),
            None => write(standard_output),
        }
    }
}
