//! A tour of a rectangle of any size, from the tours of a few small blocks.
//!
//! The *core* is a block around the squares that were named, and the search solves the real problem
//! on it. The other blocks hang on the core as a tree: a spine runs up and down from it, and arms
//! run left and right from the core and from every block of the spine.
//!
//! ```text
//!  □ ← □ ←  ▯  → □ → □
//!           ↑
//!  ▭ ← ▭ ← core → ▭ → ▭
//!           ↓
//!  □ ← □ ←  ▯  → □ → □
//! ```
//!
//! Each arrow is a [`joint`]: in place of one move, the knight makes a detour through everything
//! that lies beyond. Blocks that are placed alike share one [`pattern`], so at most a few dozen are
//! ever solved. The length of a detour is just an area, so any square's number is a block's offset
//! plus a number from its pattern, and the tour can be written row by row without being held.
//!
//! A board with holes or other moves is a core and nothing else.

mod joint;
mod pattern;
mod tour;

pub use tour::Tour;
