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

/// An account of the bytes that are taken.
#[derive(Clone)]
pub(crate) struct Memory(Arc<Account>);

struct Account {
    /// What a count may take. Its plans go by this.
    limit: usize,
    /// Where a claim fails. Only a forecast may go beyond the limit, to find out by how much that is too low.
    hard_limit: usize,
    in_use: AtomicUsize,
    peak: AtomicUsize,
}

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
        Self::with_hard_limit(bytes, bytes)
    }

    pub(crate) fn with_hard_limit(bytes: usize, hard_limit: usize) -> Self {
        let usable = |bytes: usize| bytes - BYTES_SET_ASIDE.min(bytes / 4);
        Self(Arc::new(Account {
            limit: usable(bytes),
            hard_limit: usable(hard_limit),
            in_use: 0.into(),
            peak: 0.into(),
        }))
    }

    pub(crate) fn limit(&self) -> usize {
        self.0.limit
    }

    pub(crate) fn hard_limit(&self) -> usize {
        self.0.hard_limit
    }

    pub(crate) fn in_use(&self) -> usize {
        self.0.in_use.load(Ordering::Relaxed)
    }

    /// The most that was in use since this was last asked.
    pub(crate) fn take_peak(&self) -> usize {
        self.0.peak.swap(self.in_use(), Ordering::Relaxed)
    }

    pub(crate) fn free(&self) -> usize {
        self.limit()
            .min(self.hard_limit())
            .saturating_sub(self.in_use())
    }

    pub(crate) fn claim(&self, bytes: usize) -> Result<Claim> {
        let bytes = with_gaps(bytes as f64) as usize;
        let take = |in_use: usize| {
            in_use
                .checked_add(bytes)
                .filter(|&all| all <= self.hard_limit())
        };
        let taken = self
            .0
            .in_use
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, take);
        let before = taken.map_err(|_| Error::OutOfMemory)?;
        self.0.peak.fetch_max(before + bytes, Ordering::Relaxed);
        Ok(Claim {
            bytes,
            memory: self.clone(),
        })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.memory
            .0
            .in_use
            .fetch_sub(self.bytes, Ordering::Relaxed);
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
