//! The phrases of word puzzles, and the boards that they go on.

use geometry::{Grouped, Question};
use notation::Words;

use super::{Blank, SetPuzzles};
use crate::source::Input;
use crate::{Frontend, Result, Source, wording};

/// A longer piece of a phrase would be too small to read on its square.
const MOST_LETTERS_ON_A_SQUARE: usize = 20;

const MOST_PHRASES: usize = 10_000;

/// The options of word puzzles.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct WordOptions {
    /// Make a word puzzle instead: the letters of this phrase along a tour, one for each square.
    #[arg(long, allow_hyphen_values = true)]
    pub text: Option<String>,

    /// Make a word puzzle of each line of this file.
    #[arg(long, value_name = "FILE")]
    pub texts: Option<Source>,

    /// Put a syllable or a word on each square, instead of a letter.
    ///
    /// The phrase is cut at its blanks, and at this separator.
    #[arg(long, value_name = "SEP", allow_hyphen_values = true)]
    pub cells: Option<String>,

    /// Do not mark the square on which the phrase starts.
    #[arg(long)]
    pub hide_start: bool,
}

impl SetPuzzles {
    /// A blank for each phrase, or `None` if no word puzzle was asked for.
    pub(super) fn word_blanks(
        &self,
        board: Option<&Question>,
        front: &dyn Frontend,
    ) -> Result<Option<Vec<Blank>>> {
        if let Some(text) = &self.words.text {
            let blank = self
                .word_blank(text, board)
                .map_err(|cause| front.refusal("text", cause))?;
            return Ok(Some(vec![blank]));
        }
        if let Some(source) = &self.words.texts {
            return self
                .blanks_of_file(
                    Input {
                        source,
                        option: "texts",
                        front,
                    },
                    board,
                )
                .map(Some);
        }
        for (option, is_given) in [
            ("cells", self.words.cells.is_some()),
            ("hide-start", self.words.hide_start),
        ] {
            if is_given {
                let cause = format!(
                    "it needs {} or {}",
                    front.option("text"),
                    front.option("texts")
                );
                return Err(front.refusal(option, cause));
            }
        }
        Ok(None)
    }

    fn blanks_of_file(&self, input: Input<'_>, board: Option<&Question>) -> Result<Vec<Blank>> {
        let phrases = input.read(|bytes| notation::read_phrases(bytes))?;
        if phrases.len() > MOST_PHRASES {
            let most = Grouped(MOST_PHRASES as u64);
            return Err(input.refusal(format!("it is past the limit of {most} phrases")));
        }
        let blank = |(line, phrase): &(usize, String)| {
            self.word_blank(phrase, board)
                .map_err(|cause| input.refusal(format!("line {line}: {cause}")))
        };
        phrases.iter().map(blank).collect()
    }

    fn word_blank(&self, phrase: &str, board: Option<&Question>) -> Result<Blank, String> {
        let squares = board.map(|board| board.shape().len() as usize);
        let words = self.words.divide(phrase, squares)?;
        let count = words.cells.len();
        let length = self.words.describe_length(count);
        let board = match board {
            Some(board) if squares == Some(count) => board.clone(),
            Some(board) => {
                let squares = board.shape().len();
                return Err(format!(
                    "it has {length}, and the board takes {squares}. Leave the board out to get one that fits."
                ));
            }
            None if count as u64 > puzzles::MOST_SQUARES => {
                return Err(format!(
                    "it has {length}, and the limit is {}",
                    puzzles::MOST_SQUARES
                ));
            }
            None => {
                let hints = self.board_options.hints();
                let ask = |shape| Question::new(hints.with_moves(shape)).closed(self.closed);
                let kind = if self.closed {
                    "a closed tour"
                } else {
                    "a tour"
                };
                puzzles::fitting_board(count, ask).ok_or_else(|| {
                    format!("it has {length}, and no board of so many squares with {kind} was found. Change the phrase, or give a board.")
                })?
            }
        };
        Ok(Blank {
            board,
            words: Some(words),
        })
    }
}

impl WordOptions {
    /// The option that gives the phrases.
    pub(super) fn option(&self) -> &'static str {
        if self.texts.is_some() {
            "texts"
        } else {
            "text"
        }
    }

    /// Divides a phrase into what stands on each square.
    fn divide(&self, phrase: &str, squares: Option<usize>) -> Result<Words, String> {
        let mut text = phrase.to_owned();
        let cells = match &self.cells {
            None => puzzles::letters(phrase, squares),
            Some(separator) => {
                if !separator.trim().is_empty() {
                    text = phrase.replace(separator, "");
                }
                puzzles::pieces(phrase, separator)
            }
        };
        if cells.is_empty() {
            return Err("it has no letters".to_owned());
        }
        if let Some(cell) = cells
            .iter()
            .find(|cell| cell.chars().count() > MOST_LETTERS_ON_A_SQUARE)
        {
            return Err(format!(
                "{cell:?} is past the limit of {MOST_LETTERS_ON_A_SQUARE} letters on a square"
            ));
        }
        Ok(Words {
            text,
            cells,
            hides_start: self.hide_start,
        })
    }

    fn describe_length(&self, cells: usize) -> String {
        if self.cells.is_some() {
            wording::some(cells as u64, "piece")
        } else {
            format!(
                "{} (spaces and punctuation are not counted)",
                wording::some(cells as u64, "letter")
            )
        }
    }
}
