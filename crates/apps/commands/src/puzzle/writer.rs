//! Puzzles in any format, as they are made.

use std::io::{self, Write};
use std::path::Path;

use geometry::Question;

use super::{Kind, Puzzle, SetPuzzles, print, text};
use crate::names::PUZZLE_FORMATS;
use crate::{Format, Frontend, Result};

/// Text is written puzzle by puzzle, so the work can stop when the reader leaves. Pages need them all.
pub struct PuzzleWriter {
    pub format: Format,
    has_written: bool,
    for_pages: Vec<Puzzle>,
    /// The first squares of word puzzles, which a board file cannot mark.
    starts: Vec<String>,
}

impl SetPuzzles {
    /// Checks that a format, or without one the file's, can hold the puzzles of a board.
    pub fn writer(
        &self,
        board: &Question,
        format: Option<Format>,
        file: Option<&Path>,
        front: &dyn Frontend,
    ) -> Result<PuzzleWriter> {
        let format = format.map_or_else(|| Format::of_file(file, PUZZLE_FORMATS, front), Ok)?;
        if matches!(format, Format::Svg | Format::Png) && self.count.get() > 1 {
            return Err(front.refusal("count", "a picture holds one puzzle; use pdf for several"));
        }
        if let Kind::Words(_, letters) = self.kind(board, front)?
            && format.is_binary()
            && let Some(letter) = letters
                .iter()
                .find(|one| !one.chars().all(picture::has_glyph))
        {
            return Err(front.refusal(
                "text",
                format!("the built-in font has no {letter}; use svg"),
            ));
        }
        Ok(PuzzleWriter {
            format,
            has_written: false,
            for_pages: Vec::new(),
            starts: Vec::new(),
        })
    }
}

impl Puzzle {
    /// Writes it by itself: as JSON, as a picture without its solution, or as a board file.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Json => text::write_json(self, out),
            _ if format.is_picture() => format.draw(&print::blank(self, 1), out),
            _ => text::write_board(self, format == Format::Csv, out),
        }
    }
}

impl PuzzleWriter {
    /// Writes the next puzzle, or keeps it for the pages.
    pub fn write(&mut self, puzzle: Puzzle, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Pdf => self.for_pages.push(puzzle),
            Format::Svg | Format::Png | Format::Json => puzzle.write(self.format, out)?,
            board_file => {
                if std::mem::replace(&mut self.has_written, true) {
                    writeln!(out)?;
                }
                if let Kind::Words(..) = puzzle.kind {
                    self.starts
                        .push(puzzle.question.shape().size().describe(puzzle.path[0]));
                }
                puzzle.write(board_file, out)?;
            }
        }
        out.flush()
    }

    /// Writes what had to wait for the last puzzle.
    pub fn finish(self, front: &dyn Frontend, out: &mut dyn Write) -> io::Result<()> {
        if !self.starts.is_empty() {
            front.note(&format!("The phrase starts on {}.", self.starts.join("; ")));
        }
        if self.for_pages.is_empty() {
            Ok(())
        } else {
            print::write_pages(&self.for_pages, out)
        }
    }
}
