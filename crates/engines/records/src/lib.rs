//! The classic problems, for which people keep records.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use geometry::{Partial, Question, Size};
//!
//! let board = Question::new(Size::new(5, 5)?);
//! let walk = records::longest(&board, Partial::Uncrossed, None, &mut |_| ControlFlow::Continue(()))?;
//! assert!(walk.is_some_and(|walk| walk.moves == 10 && walk.is_proved()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | Finds |
//! |---|---|
//! | `magic` | A tour whose rows and columns add up alike. |
//! | `longest` | The longest walk or loop, also where no two moves may cross. |
//! | `fewest` | The tour with the fewest turns or crossings. |
//!
//! The three are independent of each other, but that `fewest` begins with a tour, which may be magic. All are
//! built on the crate `solver`, and nothing but the commands needs them.

#![warn(missing_docs)]

mod error;
mod fewest;
mod longest;
mod magic;

pub use error::Error;
pub use fewest::{Fewest, Objective, fewest};
pub use longest::{Longest, list_longest, longest};
pub use magic::solve_magic;
