//! Some lines of a page as rows of cells. There are several ways to cut them.

mod align;
mod labels;

use std::borrow::Cow;
use std::ops::Range;

use geometry::Size;

use crate::error::Error;
use crate::page::{Line, Page};
use crate::tokens::{self, Kind, Token};
pub(crate) use align::{Aligned, Piece};

#[derive(Clone)]
pub(crate) struct Sheet<'a> {
    pub page: &'a Page<'a>,
    tokens: Cow<'a, [Token]>,
    /// None is empty.
    rows: Vec<Range<u32>>,
}

impl<'a> Sheet<'a> {
    /// A row for each line, of the tokens that are cells.
    pub(crate) fn by_lines(
        page: &'a Page<'a>,
        lines: &[Line],
        is_cell: impl Fn(Kind) -> bool,
    ) -> Self {
        if lines.iter().flat_map(|line| page.of(line)).all(|token| is_cell(token.kind())) {
            let rows = lines.iter().map(|line| line.tokens.clone()).collect();
            return Self { page, tokens: Cow::Borrowed(&page.tokens), rows };
        }
        let cells = |line| page.of(line).iter().copied().filter(|token| is_cell(token.kind()));
        Self::of_rows(page, lines.iter().map(cells))
    }

    /// The same cells, with a row ending at each of these marks and nowhere else.
    pub(crate) fn cut_at(&self, marks: &[char]) -> Self {
        let cells: Vec<Token> = self.cells().collect();
        Self::of_rows(
            self.page,
            cells
                .chunk_by(|&one, &other| !self.page.between(one, other).contains(marks))
                .map(|row| row.iter().copied()),
        )
    }

    /// The fields of these lines, if most have the same delimiter. An empty field is a cell, and a
    /// line of them a row. So are only the lines that pass `is_row`.
    pub(crate) fn delimited(
        page: &'a Page<'a>,
        bytes: Range<usize>,
        is_row: impl Fn(&[Token]) -> bool,
    ) -> Option<Self> {
        let text = &page.text[bytes.clone()];
        let lines = || {
            text.split(['\n', '\r']).filter(|line| {
                !line.trim_matches([' ', '-', '+', '=']).is_empty() && !line.contains('─')
            })
        };
        let is_usual = |&mark: &char| {
            2 * lines().take(99).filter(|line| line.contains(mark)).count()
                > lines().take(99).count()
        };
        let delimiter = ['|', '│', '║', ';', ',', '\t'].into_iter().find(is_usual)?;
        // The reader takes a delimiter of one byte, so a wider one is padded.
        let is_bar = tokens::is_bar(delimiter);
        let text = if is_bar {
            text.replace(['│', '║', '┃'], "|  ").into()
        } else {
            Cow::Borrowed(text)
        };
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(if is_bar {
            b'|'
        } else {
            delimiter as u8
        });
        let mut rows = Vec::new();
        for record in reader.from_reader(text.as_bytes()).records() {
            let record = record.ok()?;
            let (mut at, mut row) = (record.position()?.byte() as usize, Vec::new());
            let is_framed =
                is_bar && record[0].trim().is_empty() && record[record.len() - 1].trim().is_empty();
            for (index, field) in record.iter().map(str::trim).enumerate() {
                // An empty field is placed at the start of its line, or the end of the cell before.
                at += text[at..].find(field)?;
                tokens::scan(field, bytes.start + at, &mut row);
                if field.is_empty()
                    && !(is_bar && (index + 1 == record.len() || index == 0 && is_framed))
                {
                    row.push(Token::new(bytes.start + at, Kind::Empty));
                }
                at += field.len();
            }
            rows.extend(Some(row).filter(|row| record.len() > 1 && is_row(row)));
        }
        Some(Self::of_rows(page, rows))
            .filter(|sheet| sheet.cells().any(|token| token.kind() == Kind::Empty))
    }

    fn of_rows(
        page: &'a Page<'a>,
        all: impl IntoIterator<Item = impl IntoIterator<Item = Token>>,
    ) -> Self {
        let (mut tokens, mut rows) = (Vec::new(), Vec::new());
        for row in all {
            let first = tokens.len() as u32;
            tokens.extend(row);
            rows.extend(Some(first..tokens.len() as u32).filter(|row| !row.is_empty()));
        }
        Self { page, tokens: tokens.into(), rows }
    }

    pub(crate) fn rows(
        &self,
    ) -> impl DoubleEndedIterator<Item = &[Token]> + ExactSizeIterator + Clone {
        self.rows.iter().map(|row| &self.tokens[row.start as usize..row.end as usize])
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Token> + Clone {
        self.rows().flatten().copied()
    }

    /// Keeps only these rows.
    pub(crate) fn keep(&mut self, rows: Range<usize>) {
        self.rows = self.rows[rows].into();
    }

    /// The size of rows of these lengths, or which row breaks it.
    pub(crate) fn size(&self, length: impl Fn(&[Token]) -> usize) -> Result<Size, Ragged> {
        let width = self.rows().next().map_or(0, &length);
        match self.rows().find(|row| length(row) != width) {
            Some(row) => Err(Ragged::Row { first: row[0], cells: length(row), width }),
            None => Size::new(self.rows.len() as u32, width as u32)
                .and_then(Size::holdable)
                .map_err(Ragged::Size),
        }
    }
}

/// Why rows make no board. Most such readings are dropped, so the line is found only for a message.
#[derive(Clone)]
pub(crate) enum Ragged {
    Row { first: Token, cells: usize, width: usize },
    Size(geometry::Error),
}

impl Ragged {
    pub(crate) fn error(self, page: &Page<'_>) -> Error {
        match self {
            Self::Row { first, cells, width } => {
                page.error(first, format!("this row has {cells} cells, but the first has {width}"))
            }
            Self::Size(cause) => cause.into(),
        }
    }
}
