//! Lists of classes that wait for their turn. Where memory is short, they are packed.

use std::sync::Arc;

use crate::Result;
use crate::budget::{Claim, Memory, copy_of, with_gaps};
use crate::class::Class;
use crate::classes::{BYTES_PER_CLASS, Classes};
use crate::cost::Census;

/// A list stays unpacked only if so many times its size is free.
const FREE_MEMORY_PER_PLAIN_BYTE: usize = 50;

#[derive(Clone)]
pub(crate) struct PackedClasses {
    form: Form,
    pub len: usize,
    pub census: Census,
}

#[derive(Clone)]
enum Form {
    Plain(Arc<Classes>),
    /// For each class: the top 16 bits of its size, and then its distance from the class before, in LEB128.
    Packed(Arc<(Vec<u8>, Claim)>),
}

impl PackedClasses {
    pub(crate) fn new(classes: &Arc<Classes>, memory: &Memory) -> Result<Self> {
        let len = classes.list.len();
        let census = Census::of(&classes.sizes);
        if FREE_MEMORY_PER_PLAIN_BYTE * BYTES_PER_CLASS * len < memory.free() {
            return Ok(Self {
                form: Form::Plain(Arc::clone(classes)),
                len,
                census,
            });
        }
        let mut bytes = Vec::with_capacity(4 * len);
        let mut before = Class::EMPTY;
        for (&class, size) in classes.list.iter().zip(&classes.sizes) {
            bytes.extend(&size.to_be_bytes()[..2]);
            write_leb128(class.0 - before.0, &mut bytes);
            before = class;
        }
        let packed = (copy_of(&bytes)?, memory.claim(bytes.len())?);
        Ok(Self {
            form: Form::Packed(Arc::new(packed)),
            len,
            census,
        })
    }

    pub(crate) fn open(&self, memory: &Memory) -> Result<Arc<Classes>> {
        let mut bytes = match &self.form {
            Form::Plain(classes) => return Ok(Arc::clone(classes)),
            Form::Packed(packed) => packed.0.iter().copied(),
        };
        let mut classes = Classes::with_room(self.len, memory)?;
        let mut class = Class::EMPTY;
        while let (Some(high), Some(low)) = (bytes.next(), bytes.next()) {
            classes.sizes.push(f32::from_be_bytes([high, low, 0, 0]));
            class.0 += read_leb128(&mut bytes);
            classes.list.push(class);
        }
        Ok(Arc::new(classes))
    }

    pub(crate) fn bytes(&self) -> f64 {
        with_gaps(match &self.form {
            Form::Plain(_) => BYTES_PER_CLASS * self.len,
            Form::Packed(packed) => packed.0.len(),
        } as f64)
    }
}

/// In LEB128 a number is groups of 7 bits, the lowest first. Each but the last has this bit set.
const GOES_ON: u8 = 0x80;

fn write_leb128(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= GOES_ON.into() {
        bytes.push(number as u8 | GOES_ON);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline]
fn read_leb128(bytes: &mut impl Iterator<Item = u8>) -> u64 {
    let mut number = 0;
    for (shift, byte) in (0..).step_by(7).zip(bytes) {
        number += u64::from(byte & !GOES_ON) << shift;
        if byte < GOES_ON {
            break;
        }
    }
    number
}
