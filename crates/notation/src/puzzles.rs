//! Saved puzzles: the JSON that `tour puzzle` writes, and board files with givens.

use std::io::Read;

use geometry::{Question, Square};

use crate::{BoardFile, Contents, Error, Hints, board, json, read_boards, text};

/// A puzzle that was saved.
#[derive(Clone, Debug)]
pub struct PuzzleFile {
    /// The board, with any givens.
    pub question: Question,
    /// For a word puzzle, its words and the tour along which they are read.
    pub words: Option<(Words, Vec<Square>)>,
    /// The line on which it begins, from 1.
    pub line: u32,
}

/// What a word puzzle says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// The phrase, as it is written.
    pub text: String,
    /// What stands on each square, in the order of the tour.
    pub cells: Vec<String>,
    /// Whether the first square is left unmarked.
    pub hides_start: bool,
}

/// Reads the puzzles of a file, whether of numbers or of words.
pub fn read_puzzles(source: impl Read, hints: Hints<'_>) -> Contents<PuzzleFile> {
    // A phrase must keep its own quotes and dashes, so the text is decoded and no more.
    let text = text::decode(source)?;
    if !text.contains(r#""path""#) {
        let boards = read_boards(text.as_bytes(), hints)?;
        return Ok(boards
            .into_iter()
            .map(|board| board.map(of_board))
            .collect());
    }
    let mut text = without_comments(&text);
    let items = json::extract(&mut text, |object| of_json(object, hints));
    if let Some(index) = text
        .lines()
        .position(|line| line.contains(|mark: char| !" \t[],".contains(mark)))
    {
        let cause = "this is not the JSON of a whole puzzle";
        return Err(Error::unreadable(cause).at((index + 1, 1)));
    }
    if items.is_empty() {
        return Err(Error::unreadable(
            "it holds no puzzle that is not commented out",
        ));
    }
    Ok(items
        .into_iter()
        .map(|(line, puzzle)| Ok(PuzzleFile { line, ..puzzle? }))
        .collect())
}

/// Reads the lines of a text that are not blank, each with its number from 1.
pub fn read_phrases(source: impl Read) -> Result<Vec<(usize, String)>, Error> {
    let text = text::decode(source)?;
    let mut phrases = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.contains(char::REPLACEMENT_CHARACTER) {
            let cause = "a letter here is not in UTF-8; save the file as UTF-8 text";
            return Err(Error::unreadable(cause).at((number, 1)));
        }
        if !line.trim().is_empty() {
            phrases.push((number, line.trim().to_owned()));
        }
    }
    Ok(phrases)
}

/// An editor may set a puzzle aside by making a comment of its line.
fn without_comments(text: &str) -> String {
    let is_comment = |line: &str| {
        ["#", "//", "```"]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark))
    };
    let lines = text
        .lines()
        .map(|line| if is_comment(line) { "" } else { line });
    Vec::from_iter(lines).join("\n")
}

fn of_board(board: BoardFile) -> PuzzleFile {
    PuzzleFile {
        question: board.question,
        words: None,
        line: board.line,
    }
}

fn of_json(object: json::Object, hints: Hints<'_>) -> Result<PuzzleFile, Error> {
    let Some(words) = object.words()? else {
        return board::of_json(object, hints).map(of_board);
    };
    let question = Question::new(object.shape(hints)?).closed(object.closed);
    let path = object.path(question.shape().size())?;
    Ok(PuzzleFile {
        question,
        words: Some((words, path)),
        line: 0,
    })
}
