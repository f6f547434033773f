//! Puzzles in any format, as they are made.

use std::io::{self, Write};
use std::path::Path;

use super::{Blank, PageOptions, Puzzle, SetPuzzles, text};
use crate::names::PUZZLE_FORMATS;
use crate::{Format, Frontend, Result};

/// Text is written puzzle by puzzle, so the work can stop when the reader leaves. Pages need them all.
pub struct PuzzleWriter {
    pub format: Format,
    options: PageOptions,
    has_written: bool,
    for_pages: Vec<Puzzle>,
    /// The first squares of word puzzles, which a board file cannot mark.
    starts: Vec<String>,
}

impl SetPuzzles {
    /// Checks that a format, or without one the file's, can hold the puzzles of these blanks.
    pub fn writer(
        &self,
        blanks: &[Blank],
        format: Option<Format>,
        file: Option<&Path>,
        options: PageOptions,
        front: &dyn Frontend,
    ) -> Result<PuzzleWriter> {
        let has_added_walls = self.added_walls() > 0;
        let has_walls = has_added_walls || !blanks[0].board.shape().walls().is_empty();
        let format = match format {
            Some(named) => named,
            None => match Format::of_file(file, PUZZLE_FORMATS, front)? {
                Format::Grid if has_walls => Format::Json,
                usual => usual,
            },
        };
        if has_added_walls && matches!(format, Format::Grid | Format::Csv) {
            return Err(front.refusal(
                "walls",
                "a board file cannot hold walls; use json or a picture",
            ));
        }
        let phrases = self.words.option();
        if matches!(format, Format::Svg | Format::Png) && (self.count.get() > 1 || blanks.len() > 1)
        {
            let option = if blanks.len() > 1 { phrases } else { "count" };
            return Err(front.refusal(option, "a picture holds one puzzle; use pdf for several"));
        }
        if let Some(option) = options.first_for_pages().filter(|_| format != Format::Pdf) {
            return Err(front.refusal(option, "it is for pages, so write a pdf"));
        }
        if options.coordinates && !format.is_picture() {
            return Err(front.refusal("coordinates", "it is for a picture: svg, png or pdf"));
        }
        options.check_texts(front)?;
        if format.is_binary() {
            for words in blanks.iter().filter_map(|blank| blank.words.as_ref()) {
                picture::check_text(&words.cells.concat())
                    .map_err(|cause| front.refusal(phrases, format!("{cause}; use svg")))?;
            }
        }
        Ok(PuzzleWriter {
            format,
            options,
            has_written: false,
            for_pages: Vec::new(),
            starts: Vec::new(),
        })
    }
}

impl Puzzle {
    /// Writes it by itself: as JSON, as a picture without its solution, or as a board file.
    pub fn write(
        &self,
        format: Format,
        has_coordinates: bool,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match format {
            Format::Json => text::write_json(self, out),
            _ if format.is_picture() => {
                let title = match self.rating() {
                    Some(rating) => format!("No. 1 · {}", rating.grade),
                    None => "No. 1".to_owned(),
                };
                format.draw(&self.picture(title, has_coordinates), out)
            }
            _ => text::write_board(self, format == Format::Csv, out),
        }
    }
}

impl PuzzleWriter {
    /// Writes the next puzzle, or keeps it for the pages.
    pub fn write(&mut self, puzzle: Puzzle, out: &mut dyn Write) -> io::Result<()> {
        if self.format == Format::Pdf {
            self.for_pages.push(puzzle);
            return Ok(());
        }
        if matches!(self.format, Format::Grid | Format::Csv) {
            if std::mem::replace(&mut self.has_written, true) {
                writeln!(out)?;
            }
            if puzzle.words().is_some_and(|words| !words.hides_start) {
                self.starts
                    .push(puzzle.question.shape().size().describe(puzzle.path[0]));
            }
        }
        puzzle.write(self.format, self.options.coordinates, out)?;
        out.flush()
    }

    /// Writes what had to wait for the last puzzle.
    pub fn finish(self, front: &dyn Frontend, out: &mut dyn Write) -> Result<()> {
        if !self.starts.is_empty() {
            front.note(&format!("The phrase starts on {}.", self.starts.join("; ")));
        }
        if self.for_pages.is_empty() {
            Ok(())
        } else {
            self.options.write_pages(&self.for_pages, front, out)
        }
    }
}
