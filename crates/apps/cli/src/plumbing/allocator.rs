//! Lack of memory as status 3, where Rust would abort.

#![allow(
    unsafe_code,
    reason = "an allocator stands at the boundary to the system"
)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

/// The system's allocator, except that a refusal ends the process with a message, unless the
/// caller can do without.
pub struct Allocator;

// SAFETY: every call is passed on to `System` unchanged, and `granted` does not unwind.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above, and the block came from `System`.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above, and the block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() && !progress::memory::is_fallible() {
        // Neither call allocates.
        let _ = io::stderr().write_all(b"Gave up: the system grants no more memory. Raise its limit, or try a smaller board.\n");
        signal_hook::low_level::exit(3);
    }
    block
}
