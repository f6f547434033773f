//! The limits within which a count runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::{Error, Result};

/// What every part of a count answers to.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub memory: &'a Memory,
    /// Told of the work done; an error stops the count.
    pub report: &'a (dyn Fn(f64) -> Result<()> + Sync),
}

/// The bytes that may still be taken.
#[derive(Clone)]
pub(crate) struct Memory(Arc<AtomicUsize>);

/// Some bytes of a [`Memory`], which are given back when this is dropped.
pub(crate) struct Claim {
    bytes: usize,
    memory: Memory,
}

/// For the program itself, its tables and the room in which it works. Of little memory, a quarter is set aside instead.
const BYTES_SET_ASIDE: usize = 48 << 20;

/// What so many bytes come to, with the gaps that the allocator leaves.
pub(crate) fn with_gaps(bytes: f64) -> f64 {
    const WITH_GAPS: f64 = 1.2;
    bytes * WITH_GAPS
}

impl Memory {
    pub(crate) fn new(bytes: usize) -> Self {
        let set_aside = BYTES_SET_ASIDE.min(bytes / 4);
        Self(Arc::new((bytes - set_aside).into()))
    }

    pub(crate) fn free(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn claim(&self, bytes: usize) -> Result<Claim> {
        let bytes = with_gaps(bytes as f64) as usize;
        let take = |free: usize| free.checked_sub(bytes);
        let taken = self
            .0
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, take);
        taken
            .map(|_| Claim {
                bytes,
                memory: self.clone(),
            })
            .map_err(|_| Error::OutOfMemory)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.memory.0.fetch_add(self.bytes, Ordering::Relaxed);
    }
}

/// An empty list with room for so many, if the system grants it.
pub(crate) fn room_for<T>(items: usize) -> Result<Vec<T>> {
    progress::memory::try_with_capacity(items).map_err(|_| Error::OutOfMemory)
}

/// A copy that takes no more room than it needs.
pub(crate) fn copy_of<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = room_for(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}
