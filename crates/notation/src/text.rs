//! Bytes to text, within a limit.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use geometry::{Grouped, Size};

use crate::{Error, ErrorKind};

/// Room for the largest board in every format that is written.
const MOST_BYTES: u64 = 16 * Size::MOST_HELD;

/// UTF-8, or what a byte-order mark says.
pub(crate) fn read(source: impl Read) -> Result<String, Error> {
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(source);
    let mut text = String::new();
    decoder
        .take(MOST_BYTES + 1)
        .read_to_string(&mut text)
        .map_err(|cause| Error::new(ErrorKind::Io, cause))?;
    if text.len() as u64 > MOST_BYTES {
        let (bytes, squares) = (Grouped(MOST_BYTES), Grouped(Size::MOST_HELD));
        return Err(Error::new(
            ErrorKind::TooLarge,
            format!("it is past the limit of {bytes} bytes, or {squares} squares"),
        ));
    }
    Ok(text)
}
