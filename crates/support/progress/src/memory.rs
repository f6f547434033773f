//! Allocations whose refusal the caller can survive.
//!
//! The command's allocator ends the process when the system refuses memory. An allocator is not told
//! whether a request came from `try_reserve`, so such a request is marked here.

use std::cell::Cell;
use std::collections::TryReserveError;

thread_local! {
    static IS_FALLIBLE: Cell<bool> = const { Cell::new(false) };
}

/// An empty vector with room for so many items, if the system grants it.
pub fn try_with_capacity<T>(items: usize) -> Result<Vec<T>, TryReserveError> {
    let mut list = Vec::new();
    IS_FALLIBLE.set(true);
    let reserved = list.try_reserve_exact(items);
    IS_FALLIBLE.set(false);
    reserved.map(|()| list)
}

/// Whether this thread's present allocation may be refused. It allocates nothing itself.
pub fn is_fallible() -> bool {
    IS_FALLIBLE.get()
}
