//! Lists of classes that wait for their turn. Where memory is short, they are packed.

use std::sync::Arc;

use crate::Result;
use crate::budget::{Claim, Memory, copy_of, with_gaps};
use crate::classes::{BYTES_PER_CLASS, Classes};
use crate::cost::Cost;

/// A list stays unpacked only if so many times its size is free.
const FREE_MEMORY_PER_PLAIN_BYTE: usize = 50;

#[derive(Clone)]
pub(crate) struct PackedClasses {
    form: Form,
    pub len: usize,
    /// Of making the states of these classes.
    pub cost: Cost,
}

#[derive(Clone)]
enum Form {
    Plain(Arc<Classes>),
    /// For each class: the top 16 bits of its size; then its distance from the one before, in groups
    /// of 7 bits, of which all but the last have the high bit set.
    Packed(Arc<(Vec<u8>, Claim)>),
}

impl PackedClasses {
    /// The classes come after so many steps.
    pub(crate) fn new(classes: &Arc<Classes>, steps: usize, memory: &Memory) -> Result<Self> {
        let len = classes.list.len();
        let cost = Cost::of(&classes.sizes, steps);
        if FREE_MEMORY_PER_PLAIN_BYTE * BYTES_PER_CLASS * len < memory.free() {
            return Ok(Self {
                form: Form::Plain(Arc::clone(classes)),
                len,
                cost,
            });
        }
        let mut bytes = Vec::with_capacity(4 * len);
        let mut before = 0;
        for (&class, size) in classes.list.iter().zip(&classes.sizes) {
            bytes.extend(&size.to_be_bytes()[..2]);
            let mut distance = class - std::mem::replace(&mut before, class);
            while distance >= 128 {
                bytes.push(distance as u8 | 128);
                distance >>= 7;
            }
            bytes.push(distance as u8);
        }
        let packed = (copy_of(&bytes)?, memory.claim(bytes.len())?);
        Ok(Self {
            form: Form::Packed(Arc::new(packed)),
            len,
            cost,
        })
    }

    pub(crate) fn open(&self, memory: &Memory) -> Result<Arc<Classes>> {
        let mut bytes = match &self.form {
            Form::Plain(classes) => return Ok(Arc::clone(classes)),
            Form::Packed(packed) => packed.0.iter().copied(),
        };
        let mut classes = Classes::with_room(self.len, memory)?;
        let mut class = 0;
        while let (Some(high), Some(low)) = (bytes.next(), bytes.next()) {
            classes.sizes.push(f32::from_be_bytes([high, low, 0, 0]));
            for (shift, byte) in (0..).step_by(7).zip(&mut bytes) {
                class += u64::from(byte & 127) << shift;
                if byte < 128 {
                    break;
                }
            }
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
