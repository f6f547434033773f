//! Board files. A board cannot prove itself, so every cell must be understood, and whatever is
//! assumed is said.

mod cells;

use std::io::Read;

use geometry::{Given, Question, Shape, Size, Square};

use crate::page::{Line, Page, note_on_lines};
use crate::sheet::Sheet;
use crate::tokens::{Kind, Token};
use crate::{Error, Hints, text, tidy};
use cells::Cell;

/// What a board file says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardFile {
    /// The open squares.
    pub shape: Shape,
    /// The squares that hold a number, with that number: the step, from 1, at which the piece must
    /// stand there.
    pub givens: Vec<(Square, u32)>,
    /// What was assumed in reading it, which the user should be told.
    pub notes: Vec<String>,
    /// Whether some marks may have been meant otherwise, so that the user might name the holes.
    pub holes_are_assumed: bool,
}

impl BoardFile {
    /// The question that the file asks.
    pub fn question(self) -> Result<Question, geometry::Error> {
        let given = |(square, step): (Square, u32)| Given { step: step.into(), square };
        Question::new(self.shape).with_givens(self.givens.into_iter().map(given))
    }
}

impl From<Size> for BoardFile {
    fn from(size: Size) -> Self {
        Self { shape: size.into(), givens: Vec::new(), notes: Vec::new(), holes_are_assumed: false }
    }
}

/// Reads a line per row: `.`, `..`, `_` or `0` is open, `#` or `X` a hole, and a number a given. An
/// empty cell or `-` is open where nothing else is, and otherwise a hole.
///
/// The first reading that gives rows of one length holds: cells apart; a cell per character; cells
/// by their column on the line, with blanks as holes.
pub fn read_board(source: impl Read) -> Result<BoardFile, Error> {
    read_board_with(source, Hints::default())
}

/// The same, with the holes, the piece and the wrap of the hints.
pub fn read_board_with(source: impl Read, hints: Hints<'_>) -> Result<BoardFile, Error> {
    text::read(source, |text| {
        let text = tidy::tidy(text, hints.holes);
        let page = Page::new(&text)?;
        let (sheet, caption) = sheet(&page, hints)?;
        let (size, cells) = cells::of(&sheet)?;
        let mut board = interpret(size, &cells, hints.holes.is_some())?;
        board.shape = hints.with_moves(board.shape);
        board.notes.splice(..0, caption);
        Ok(board)
    })
}

/// The rows, and a note on the lines of words around them.
fn sheet<'a>(page: &'a Page<'a>, hints: Hints<'_>) -> Result<(Sheet<'a>, Option<String>), Error> {
    let (mut rows, mut captions) = (Vec::new(), Vec::new());
    for line in &page.lines {
        // In `board = [[0, 0], ...` the cells follow a label.
        let tokens = page.of(line);
        let is_label = |pair: &[Token]| page.between(pair[0], pair[1]).contains([':', '=']);
        let cut = tokens.windows(2).rposition(is_label).map_or(0, |last| last + 1);
        let has_data = |rest: &[Token]| {
            rest.len() >= 5 && !is_caption(page, rest)
                || page.between(tokens[cut - 1], rest[0]).contains("[[")
        };
        match is_caption(page, &tokens[..cut]) && has_data(&tokens[cut..]) {
            true => {
                rows.push(Line { tokens: line.tokens.start + cut as u32..line.tokens.end, ..*line })
            }
            false if is_caption(page, tokens) => captions.push(line),
            false => rows.push(line.clone()),
        }
    }
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Sheet::delimited(page, 0..page.text.len(), |row| !is_caption(page, row))
            .map(|sheet| (sheet, None))
            .ok_or_else(|| page.nothing());
    };
    if let Some(among) =
        captions.iter().find(|line| (first.number..last.number).contains(&line.number))
    {
        return Err(page.unexpected(page.of(among)[0]));
    }
    let mut sheet = Sheet::by_lines(page, &rows, |_| true);
    if page.text[page.bytes_of(&rows)].contains([']', '}']) {
        sheet = sheet.cut_at(&[']', '}']);
    } else if let Some(fields) =
        Sheet::delimited(page, 0..page.text.len(), |row| !is_caption(page, row))
    {
        let mut inner = fields.clone();
        inner.drop_empty_margins();
        let has_open_mark = inner.cells().any(|token| cells::is_open_mark(page.text, token));
        let highest = inner.cells().filter_map(Token::number).max().unwrap_or(0);
        let is_filled_in = highest > 2
            && inner.cells().all(|token| token.kind() != Kind::Empty)
            && inner.cells().filter_map(Token::number).count() == highest as usize;
        // Tabs that make uneven rows only line the cells up.
        if !(has_open_mark && page.text.contains('\t') && inner.size(<[Token]>::len).is_err()) {
            sheet = if has_open_mark || is_filled_in { inner } else { fields };
        }
    }
    sheet.drop_labels(hints);
    let titles = captions
        .iter()
        .filter(|line| page.of(line).iter().any(|word| word.text(page.text).len() > 1));
    Ok((sheet, note_on_lines("Skipped as a title or caption", titles.map(|line| line.number))))
}

/// Whether words make a third of these tokens. `c1,c2,c3` counts as words, but `X1..` is a row.
fn is_caption(page: &Page<'_>, tokens: &[Token]) -> bool {
    let text = |token: &Token| token.text(page.text);
    let is_word = |token: &&Token| match token.kind() {
        Kind::Word => {
            !text(token).contains(['#', '\u{fffd}']) || !text(token).starts_with(['.', '#', '0'])
        }
        Kind::Names => !text(token).starts_with(['X', 'x']),
        _ => false,
    };
    let letters = tokens
        .iter()
        .filter(is_word)
        .flat_map(|word| text(word).chars())
        .filter(|mark| mark.is_alphabetic());
    let letters = letters.count();
    letters > 0 && 3 * letters >= tokens.iter().map(|token| text(token).chars().count()).sum()
}

/// Settles what the marks mean.
fn interpret(size: Size, cells: &[Cell], are_holes_named: bool) -> Result<BoardFile, Error> {
    let count = |kind: Cell| cells.iter().filter(|&&cell| cell == kind).count();
    let [zeros, dots, empty, blanks] = [Cell::Zero, Cell::Dot, Cell::Empty, Cell::Blank].map(count);
    // A lone 0 among empty cells is a puzzle's first step, and no mark for open squares.
    let empty_is_open = are_holes_named || dots == 0 && (zeros == 0 || zeros == 1 && empty > 1);
    let is_hole =
        |cell| matches!(cell, Cell::Hole | Cell::Blank) || cell == Cell::Empty && !empty_is_open;
    let shape = Shape::with_holes(size, |square| is_hole(cells[size.index(square)]))?;
    if shape.is_empty() {
        return Err(Error::malformed("it has no open square"));
    }
    let given =
        |(square, &cell)| if let Cell::Given(step) = cell { Some((square, step)) } else { None };
    let mut givens: Vec<_> = size.squares().zip(cells).filter_map(given).collect();
    // Beside named holes, one digit on every other square is only a mark.
    if are_holes_named
        && givens.len() > 1
        && givens.len() as u64 == shape.len()
        && givens.iter().all(|given| given.1 == givens[0].1)
    {
        givens.clear();
    }

    let assumed_holes = (blanks + if empty_is_open { 0 } else { empty }) as u64;
    let highest = givens.iter().map(|given| u64::from(given.1)).max().unwrap_or(0);
    // Where no mark shows the open squares, whole rows or columns of them may have been lost.
    if highest > shape.len() && (zeros + dots == 0 || highest <= shape.len() + assumed_holes) {
        return Err(Error::malformed(format!(
            "it reads as {size} with {} open squares, too few for the given {highest}, so some \
             may have been lost or taken for holes; write `.` on every open square",
            shape.len()
        )));
    }
    let seems_from_zero =
        zeros == 1 && dots + empty > 1 && !givens.is_empty() && highest < shape.len();
    let notes = [
        (blanks > 0, format!("Blanks are read as holes, and the board as {size}.")),
        (empty > 0, format!("Empty cells and dashes are read as {}.", if empty_is_open { "open squares" } else { "holes" })),
        (zeros > 0 && dots > 0 && !are_holes_named, "Both 0 and . are read as open squares.".to_owned()),
        (seems_from_zero, "The one 0 is read as an open square. If the puzzle counts from 0, add 1 to every given.".to_owned()),
    ];
    let holes_are_assumed = !are_holes_named && (notes[2].0 || empty > 0 && !empty_is_open);
    let notes = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
    Ok(BoardFile { shape, givens, notes, holes_are_assumed })
}
