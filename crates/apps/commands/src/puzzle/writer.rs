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
            && let Some(letter) = letters.iter().find(|one| !one.chars().all(picture::has_glyph))
        {
            return Err(
                front.refusal("text", format!("the built-in font has no {letter}; use svg"))
            );
        }
        Ok(PuzzleWriter { format, has_written: false, for_pages: Vec::new(), starts: Vec::new() })
    }
}

impl PuzzleWriter {
    /// Writes the next puzzle, or keeps it for the pages.
    pub fn write(&mut self, puzzle: Puzzle, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Pdf => self.for_pages.push(puzzle),
            Format::Svg | Format::Png => self.format.draw(&print::blank(&puzzle, 1), out)?,
            Format::Json => text::write_json(&puzzle, out)?,
            board_file => {
                if std::mem::replace(&mut self.has_written, true) {
                    writeln!(out)?;
                }
                if let Kind::Words(..) = puzzle.kind {
                    self.starts.push(puzzle.question.shape().size().describe(puzzle.path[0]));
                }
                text::write_board(&puzzle, board_file == Format::Csv, out)?;
            }
        }
        out.flush()
    }

    /// Writes what had to wait for the last puzzle.
    pub fn finish(self, front: &dyn Frontend, out: &mut dyn Write) -> io::Result<()> {
        if !self.starts.is_empty() {
            front.note(&format!("The phrase starts on {}.", self.starts.join("; ")));
        }
        if self.for_pages.is_empty() { Ok(()) } else { print::write_pages(&self.for_pages, out) }
    }
}
