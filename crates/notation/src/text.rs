//! Bytes to text, within a limit.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use geometry::{Grouped, Size};

use crate::{Error, ErrorKind};

/// Room for the largest board in every format that is written.
const MOST_BYTES: u64 = 16 * Size::MOST_HELD;

/// How files begin that people take for text.
const NOT_TEXT: [(&str, &str); 4] = [
    ("PK\u{3}\u{4}", "a workbook or another zip file; save the sheet as CSV"),
    ("\u{fffd}\u{fffd}\u{11}", "a workbook or another Office file; save the sheet as CSV"),
    ("%PDF-", "a PDF; copy its text into a plain file"),
    ("{\\rtf", "rich text; save it as plain text"),
];

const OTHER_ENCODING: &str =
    "it is not text in UTF-8, or in UTF-16 with a byte-order mark; save it as UTF-8";

/// Decodes UTF-8, or what a byte-order mark says, and hands the text to `parse`.
pub(crate) fn read<T>(
    source: impl Read,
    parse: impl FnOnce(String) -> Result<T, Error>,
) -> Result<T, Error> {
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(source);
    let mut text = String::new();
    let read = decoder.take(MOST_BYTES + 1).read_to_string(&mut text);
    read.map_err(|cause| Error::new(ErrorKind::Io, cause))?;
    if text.len() as u64 > MOST_BYTES {
        let (bytes, squares) = (Grouped(MOST_BYTES), Grouped(Size::MOST_HELD));
        let cause = format!("it is past the limit of {bytes} bytes, or {squares} squares");
        return Err(Error::new(ErrorKind::TooLarge, cause));
    }
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| text.starts_with(start)) {
        return Err(Error::new(ErrorKind::NotText, format!("it is {kind}")));
    }
    if text.contains('\0') {
        return Err(Error::new(ErrorKind::NotText, OTHER_ENCODING));
    }
    // A caption in another encoding does no harm. On a line that cannot be read, it is the cause.
    let garbled = text.find('\u{fffd}').map(|at| crate::error::position(&text, at).0);
    parse(text).map_err(|error| match error.position() {
        Some((line, _)) if Some(line) == garbled => {
            error.because(ErrorKind::NotText, OTHER_ENCODING)
        }
        _ => error,
    })
}
