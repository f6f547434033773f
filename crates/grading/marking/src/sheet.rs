//! A table as spreadsheets and course sites save it. It can be written again with a few cells changed,
//! and all else as it was: the encoding, the delimiter, the quotes and the ends of the lines.

use std::collections::BTreeMap;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// A gradebook of 10,000 students and 200 columns is smaller.
pub const MOST_BYTES: u64 = 32 << 20;

const DELIMITERS: [u8; 3] = *b"\t;,";

pub(crate) struct Sheet {
    /// With any byte-order mark.
    text: String,
    encoding: &'static Encoding,
    delimiter: u8,
    /// At least one: the headings. Rows without any text are left out.
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    /// As a spreadsheet numbers it, from 1.
    pub number: usize,
    pub cells: Vec<Cell>,
}

pub(crate) struct Cell {
    value: String,
    /// In the text, with any quotes.
    bytes: Range<usize>,
}

/// New values for cells, by the indices of their row and column.
pub(crate) type Changes = BTreeMap<(usize, usize), String>;

impl Row {
    /// Without blanks around it. A row may end early.
    pub(crate) fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.value.trim())
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.value.trim())
    }
}

impl Sheet {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err("it is a workbook or a zip file. Save the sheet as CSV".to_owned());
        }
        let encoding = encoding_of(bytes);
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        let text = text
            .filter(|text| !text.contains('\0'))
            .ok_or("it is not text. Save it as CSV in UTF-8")?
            .into_owned();
        let start = start_of_table(&text);
        let first_line = text[start..]
            .lines()
            .find(|line| !line.trim().is_empty())
            .unwrap_or("");
        let columns = |&delimiter: &u8| {
            parse(first_line, 0, delimiter)
                .first()
                .map_or(0, |row| row.cells.len())
        };
        let delimiter = DELIMITERS.into_iter().max_by_key(columns).unwrap_or(b',');
        let mut rows = parse(&text, start, delimiter);
        let cells = rows
            .iter()
            .flat_map(|row| row.cells.iter().map(move |cell| (row.number, cell)));
        for (row, cell) in cells {
            let written = &text[cell.bytes.clone()];
            if written.starts_with('"') && written.matches('"').count() % 2 == 1 {
                return Err(format!("row {row}: a quotation mark is never closed"));
            }
        }
        rows.retain(|row| row.values().any(|value| !value.is_empty()));
        if rows.is_empty() {
            return Err("it is empty".to_owned());
        }
        Ok(Self {
            text,
            encoding,
            delimiter,
            rows,
        })
    }

    /// The column with this heading, in any letter case.
    pub(crate) fn column(&self, heading: &str) -> Option<usize> {
        self.rows[0]
            .values()
            .position(|own| own.eq_ignore_ascii_case(heading))
    }

    pub(crate) fn delimiter(&self) -> char {
        self.delimiter.into()
    }

    /// The file with some cells changed.
    pub(crate) fn with_changes(&self, changes: &Changes) -> Vec<u8> {
        let mut text = String::new();
        let mut copied = 0;
        let mut filled_up = (0, 0);
        for (&(row_index, column), value) in changes {
            let cells = &self.rows[row_index].cells;
            let last = cells.len() - 1;
            let old = cells[column.min(last)].bytes.clone();
            if column <= last {
                text += &self.text[copied..old.start];
            } else {
                // A spreadsheet may have left off the empty cells at the end of a row.
                let reached = if filled_up.0 == row_index {
                    filled_up.1
                } else {
                    last
                };
                text += &self.text[copied..old.end];
                text.extend(std::iter::repeat_n(self.delimiter(), column - reached));
                filled_up = (row_index, column);
            }
            text += &self.spelt(value, self.text[old.clone()].starts_with('"'));
            copied = old.end;
        }
        text += &self.text[copied..];
        self.encoded(&text)
    }

    fn spelt(&self, value: &str, was_quoted: bool) -> String {
        if was_quoted || value.contains([self.delimiter(), '"', '\n', '\r']) {
            format!("\"{}\"", value.replace('"', "\"\""))
        } else {
            value.to_owned()
        }
    }

    /// `encoding_rs` reads UTF-16, but does not write it.
    fn encoded(&self, text: &str) -> Vec<u8> {
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }
}

/// Excel's plain CSV is in the code page of its system, which the file does not name.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// The text of a file in any encoding, unless it is no text.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').to_owned(),
        Err(_) => encoding_of(bytes).decode(bytes).0.into_owned(),
    };
    (!text.contains('\0')).then_some(text)
}

/// The byte after any byte-order mark, and after Excel's line `sep=;`.
fn start_of_table(text: &str) -> usize {
    let mut rest = text.trim_start_matches('\u{feff}');
    if rest.trim_start_matches('"').starts_with("sep=") {
        rest = rest.split_once('\n').map_or("", |(_, rest)| rest);
    }
    text.len() - rest.len()
}

fn parse(text: &str, start: usize, delimiter: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut rows = Vec::new();
    let mut cells = Vec::new();
    let mut value = vec![0; text.len() + 1];
    let mut position = start;
    let mut skipped_lines = 0;
    loop {
        let rest = &text[position..];
        let (mut result, read, length) = reader.read_field(rest.as_bytes(), &mut value);
        // The reader has taken the line ends before a row, and the one mark after a cell.
        let line_ends = if cells.is_empty() {
            rest.len() - rest.trim_start_matches(['\r', '\n']).len()
        } else {
            0
        };
        let mut bytes = position + line_ends..position + read;
        if result == ReadFieldResult::InputEmpty {
            (result, ..) = reader.read_field(&[], &mut []);
        } else if read > 0 {
            bytes.end -= 1;
        }
        let ReadFieldResult::Field { record_end } = result else {
            return rows;
        };
        let is_end_of_crlf = text[..position].ends_with('\r') && rest.starts_with('\n');
        skipped_lines += rest[..line_ends]
            .matches('\n')
            .count()
            .saturating_sub(usize::from(is_end_of_crlf));
        cells.push(Cell {
            value: String::from_utf8_lossy(&value[..length]).into_owned(),
            bytes,
        });
        position += read;
        if record_end {
            rows.push(Row {
                number: rows.len() + skipped_lines + 1,
                cells: std::mem::take(&mut cells),
            });
        }
    }
}

/// A number with a decimal point or a decimal comma.
pub(crate) fn number(text: &str) -> Option<f64> {
    let number: f64 = text
        .replace(',', ".")
        .replace('\u{2212}', "-")
        .parse()
        .ok()?;
    number.is_finite().then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(text: &str, changes: &[((usize, usize), &str)]) -> String {
        let changes = changes
            .iter()
            .map(|&(cell, value)| (cell, value.to_owned()))
            .collect();
        String::from_utf8(Sheet::read(text.as_bytes()).unwrap().with_changes(&changes)).unwrap()
    }

    #[test]
    fn a_change_keeps_every_other_byte() {
        let text = "\u{feff}a;\"b;\";c\r\n\r\n1;\"x\ny\";\r\n\"2\";\"\";3";
        assert_eq!(changed(text, &[]), text);
        assert_eq!(
            changed(
                text,
                &[((1, 0), "é"), ((1, 2), "4;5"), ((2, 1), "6"), ((2, 2), "7")]
            ),
            "\u{feff}a;\"b;\";c\r\n\r\né;\"x\ny\";\"4;5\"\r\n\"2\";\"6\";7"
        );
        assert_eq!(changed("a,b\n1,", &[((1, 1), "2")]), "a,b\n1,2");
        assert_eq!(
            changed("a,b,c,d\n1\n", &[((1, 2), "3"), ((1, 3), "4")]),
            "a,b,c,d\n1,,3,4\n"
        );
    }

    #[test]
    fn rows_are_numbered_as_a_spreadsheet_shows_them() {
        for end in ["\n", "\r\n"] {
            let sheet =
                Sheet::read("a,b\n\n1,\"x\ny\"\n,\n2,z\n".replace('\n', end).as_bytes()).unwrap();
            assert_eq!(
                Vec::from_iter(sheet.rows.iter().map(|row| row.number)),
                [1, 3, 5]
            );
        }
    }
}
