//! Bytes to text, with one spelling for each thing that has several.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use geometry::{Grouped, Size};
use memchr::memchr3;
use regex_lite::Regex;

use crate::Error;

/// Room for the largest board in every format that is written.
const MOST_BYTES: u64 = 16 * Size::MOST_HELD;

/// Decodes plain text, and refuses anything else.
pub(crate) fn decode(source: impl Read) -> Result<String, Error> {
    let text = decode_unchecked(source)?;
    check_is_plain(&text)?;
    Ok(text)
}

/// Decodes UTF-8, or what a byte-order mark says. Lines then end in `\n`.
pub(crate) fn decode_unchecked(source: impl Read) -> Result<String, Error> {
    let mut builder = DecodeReaderBytesBuilder::new();
    let decoder = builder
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(source);
    let mut text = String::new();
    decoder
        .take(MOST_BYTES + 1)
        .read_to_string(&mut text)
        .map_err(Error::unreadable)?;
    if text.len() as u64 > MOST_BYTES {
        let bytes = Grouped(MOST_BYTES);
        let squares = Grouped(Size::MOST_HELD);
        let cause = format!("it is past the limit of {bytes} bytes, or {squares} squares");
        return Err(Error::unreadable(cause));
    }
    if has_any(&text, "\r") {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

pub(crate) fn check_is_plain(text: &str) -> Result<(), Error> {
    let is_document = ["%PDF-", "{\\rtf", "<svg", "<?xml"]
        .iter()
        .any(|prefix| text.starts_with(prefix));
    if is_document || has_any(text, "\0") {
        let cause = "it is not plain text, but a picture, a document, a workbook or in another \
                     encoding; save it as UTF-8 text, or save the sheet as CSV";
        return Err(Error::unreadable(cause));
    }
    if text.trim().is_empty() {
        return Err(Error::unreadable("it is empty"));
    }
    Ok(())
}

/// Decodes a board or its walks, in which numbers and marks may be spelt in several ways.
pub(crate) fn read(source: impl Read) -> Result<String, Error> {
    let mut text = decode(source)?;
    if !text.is_ascii() {
        text = text.chars().map(in_ascii).collect();
    }
    text = without_colours(text);
    // In a sheet such as `4,00;12,00`, no comma between digits can be anything but a decimal point.
    let may_be_sheet = has_any(&text, ";\t\"") && text.contains(",0");
    if may_be_sheet && !pattern(r"\d,0*[1-9]|\d,0+,").is_match(&text) {
        text = pattern(r"(\d),0").replace_all(&text, "$1.0").into_owned();
    }
    Ok(text)
}

/// A text without a terminal's colour codes.
pub(crate) fn without_colours(text: String) -> String {
    if !has_any(&text, "\x1b") {
        return text;
    }
    pattern(r"\x1b\[[\d;?]*[A-Za-z]")
        .replace_all(&text, "")
        .into_owned()
}

/// Bars, dashes and the full-width forms of East Asian text, as they are typed elsewhere.
fn in_ascii(mark: char) -> char {
    match mark {
        '│' | '┃' | '║' => '|',
        '‐'..='—' | '−' => '-',
        '！'..='～' => char::from((mark as u32 - '！' as u32) as u8 + b'!'),
        _ => mark,
    }
}

/// Whether any of these ASCII marks occurs. On a large text this is far quicker than `contains`.
pub(crate) fn has_any(text: &str, marks: &str) -> bool {
    let find = |wanted: &[u8]| {
        memchr3(
            wanted[0],
            wanted[wanted.len() / 2],
            wanted[wanted.len() - 1],
            text.as_bytes(),
        )
    };
    marks.as_bytes().chunks(3).find_map(find).is_some()
}

pub(crate) fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed, and tested")
}
