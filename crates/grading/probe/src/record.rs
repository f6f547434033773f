//! What is written for each tour. `../cxx/algorithm.cc` writes the same bytes.
//!
//! ```text
//! | start | flags | revisit | result: 2 | steps: 2 | changes: 2 | place | value | place | value | ...
//! ```
//!
//! Numbers are signed, with the low byte first. `revisit` is 1 more than the number of a square that
//! was to be visited again, or else 0. `steps` measures a C++ module's work. Then come the changes
//! to the board, in their order. A place below 0 or above 63 is where a C++ knight has left its array.

/// The bytes before the changes.
pub const HEADER: usize = 9;

/// What a C++ probe leaves in every cell before a call, as another tour might have.
pub const LEFT_OVER: i8 = 77;

/// Flag: the call never returned.
pub const UNFINISHED: u8 = 1;
/// Flag: `accessibility` was used without `initAccess`.
pub const STALE_TABLE: u8 = 2;
/// Flag: memory next to `accessibility` was changed.
pub const STRAY_WRITE: u8 = 4;
/// Flag: the changes were made to a board of zeros.
pub const CLEARED: u8 = 8;
/// Flag: the changes show only how the board ended, and not in what order.
pub const UNORDERED: u8 = 16;
