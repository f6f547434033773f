//! What is written for each tour. `../cxx/algorithm.cc` writes the same bytes.
//!
//! ```text
//! | start | flags | revisit | result: 2 bytes, low first | margin: 24 | the board: 64 | margin: 24 |
//! ```
//!
//! A cell is a signed byte. The margins show where a C++ knight has left its array. `revisit` is 1
//! more than the number of a square that was to be visited again, or else 0.

/// The cells before the board, and after it.
pub const MARGIN: usize = 24;
/// The bytes before the cells.
pub const HEADER: usize = 5;
/// The bytes of a record.
pub const LENGTH: usize = HEADER + 64 + 2 * MARGIN;

/// What a C++ probe leaves in every cell before a call, as another tour might have.
pub const LEFT_OVER: i8 = 77;

/// Flag: the call never returned, and this is the board as it then stood.
pub const UNFINISHED: u8 = 1;
/// Flag: `accessibility` was used without `initAccess`.
pub const STALE_TABLE: u8 = 2;
/// Flag: memory next to `accessibility` was changed.
pub const STRAY_WRITE: u8 = 4;
