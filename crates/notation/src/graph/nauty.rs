//! graph6 and sparse6, McKay's codes for a graph on one line. nauty's `formats.txt` defines them.
//!
//! Each character from `?` to `~` holds six bits. The number of vertices comes first, and they
//! count from 0. The crates for graph6 panic on bad input or stop at 62 vertices, and none has
//! sparse6.

use std::ops::RangeInclusive;

use super::builder::Builder;
use super::lines::{Line, lines};
use super::{Content, Entry, GraphFile, GraphFormat};
use crate::Error;

const DIGITS: RangeInclusive<u8> = b'?'..=b'~';

/// The codes of a file, if its first line is one. A later line that is none is refused alone.
pub(super) fn find(text: &str) -> Option<Vec<Entry>> {
    // nauty's programs report on lines such as `>A geng` and `>Z 21 graphs`.
    let is_report = |line: &Line<'_>| line.text.starts_with(">A ") || line.text.starts_with(">Z ");
    let codes = lines(text)
        .filter(|line| !line.is_comment() && !is_report(line))
        .map(without_header)
        .filter(|line| !line.text.is_empty());
    let first = codes.clone().next()?.text;
    let is_spelt_right = |line: Line<'_>| {
        let digits = line.text.strip_prefix([':', ';', '&']).unwrap_or(line.text);
        digits.bytes().all(|byte| DIGITS.contains(&byte))
    };
    let is_code = !matches!(first, "{" | "[" | "[]" | "{}") && decode(first).is_ok();
    if !is_code && !codes.clone().all(is_spelt_right) {
        return None;
    }
    let entry = |line: Line<'_>| {
        let start = (line.text.as_ptr().addr() - text.as_ptr().addr()) as u32;
        let bytes = start..start + line.text.len() as u32;
        Entry {
            line: line.number,
            content: Content::Code(bytes),
        }
    };
    Some(codes.map(entry).collect())
}

fn without_header(line: Line<'_>) -> Line<'_> {
    let headers = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
    let code = headers
        .iter()
        .find_map(|header| line.text.strip_prefix(header));
    Line {
        text: code.unwrap_or(line.text),
        ..line
    }
}

pub(super) fn decode(code: &str) -> Result<GraphFile, Error> {
    match code.as_bytes() {
        [b'&', ..] => Err(Error::unreadable(
            "digraph6 is a directed graph, and the graph must be undirected",
        )),
        [b';', ..] => Err(Error::unreadable(
            "incremental sparse6 is not read; nauty's copyg -s turns it into sparse6",
        )),
        [b':', digits @ ..] => sparse6(Bits::new(digits)?),
        digits => graph6(Bits::new(digits)?),
    }
}

/// A bit for each pair of vertices, in the order (0,1), (0,2), (1,2), (0,3) and so on.
fn graph6(mut bits: Bits<'_>) -> Result<GraphFile, Error> {
    let vertices = bits.vertex_count()?;
    let pairs = u128::from(vertices) * u128::from(vertices.saturating_sub(1)) / 2;
    let needed = pairs.div_ceil(6);
    let found = bits.left() / 6;
    if needed != found as u128 {
        return Err(Error::unreadable(format!(
            "this is not graph6, or it is cut short: {vertices} vertices need {needed} \
             characters for their edges, and it has {found}"
        )));
    }
    let mut builder = Builder::numbered(vertices, 0)?;
    for later in 1..vertices as u32 {
        for earlier in 0..later {
            if bits.take(1) == Some(1) {
                builder.join([earlier, later])?;
            }
        }
    }
    if bits.take(bits.left()) != Some(0) {
        return Err(Error::unreadable(
            "this is not graph6: the unused bits of its last character must be 0",
        ));
    }
    builder.finish(GraphFormat::Graph6)
}

/// Records of a bit and a vertex. The bit moves on to the next vertex. A higher vertex is then
/// moved to, and any other is joined to the current one.
fn sparse6(mut bits: Bits<'_>) -> Result<GraphFile, Error> {
    let vertices = bits.vertex_count()?;
    let mut builder = Builder::numbered(vertices, 0)?;
    let width = vertices.next_power_of_two().ilog2() as usize;
    let mut current = 0;
    // What is left after the last edge must be the padding of the last character.
    let mut spare = bits.left();
    while let (Some(moves_on), Some(other)) = (bits.take(1), bits.take(width)) {
        current += moves_on;
        if current >= vertices || other >= vertices {
            break;
        } else if other > current {
            current = other;
        } else {
            builder.join([other as u32, current as u32])?;
            spare = bits.left();
        }
    }
    if spare >= 6 {
        return Err(Error::unreadable("this is not sparse6, or it is cut short"));
    }
    builder.finish(GraphFormat::Sparse6)
}

/// The bits of a code, from the first.
struct Bits<'a> {
    digits: &'a [u8],
    taken: usize,
}

impl<'a> Bits<'a> {
    fn new(digits: &'a [u8]) -> Result<Self, Error> {
        if digits.iter().all(|digit| DIGITS.contains(digit)) {
            return Ok(Self { digits, taken: 0 });
        }
        Err(Error::unreadable(
            "this is not graph6 or sparse6, which use only the characters from ? to ~",
        ))
    }

    fn left(&self) -> usize {
        6 * self.digits.len() - self.taken
    }

    /// The next bits as a number, if so many are left.
    fn take(&mut self, count: usize) -> Option<u64> {
        if count > self.left() {
            return None;
        }
        let mut number = 0;
        for index in self.taken..self.taken + count {
            let digit = self.digits[index / 6] - DIGITS.start();
            number = 2 * number + u64::from(digit >> (5 - index % 6) & 1);
        }
        self.taken += count;
        Some(number)
    }

    /// One digit; or `~` and three digits; or `~~` and six.
    fn vertex_count(&mut self) -> Result<u64, Error> {
        let (escapes, digits) = match self.digits {
            [b'~', b'~', ..] => (2, 6),
            [b'~', ..] => (1, 3),
            _ => (0, 1),
        };
        self.taken = 6 * escapes;
        self.take(6 * digits)
            .ok_or_else(|| Error::unreadable("this code is cut short"))
    }
}
