//! Graded puzzles, the deductions that solve them, and the random tours that they are made from.
//!
//! ```
//! use std::ops::ControlFlow;
//! use geometry::{Question, Size};
//! use puzzles::{Grade, Setter};
//!
//! let (board, watch) = (Question::new(Size::new(6, 6)?), &mut |_| ControlFlow::Continue(()));
//! let puzzle = Setter::new(&board, 1, watch)?.puzzle(Grade::Medium, watch)?;
//! assert_eq!(puzzles::explain(&puzzle.question, watch)?.grade(), Some(Grade::Medium));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A grade is the reasoning that a person needs. Every deduction is sound, so a puzzle that the deductions
//! solve has no other solution.
//!
//! | Files, in the order of reading | Job |
//! |---|---|
//! | `worksheet.rs`, `gaps.rs` | What a person has written down, and what counting moves shows. |
//! | `rules.rs`, `trials.rs` | The deductions without a supposition, and those with one. |
//! | `ordered.rs` | The deductions for waypoints, as in Zip. |
//! | `inference.rs`, `strategy.rs` | Which deductions a conclusion needs, and in which order they are made. |
//! | `explanation.rs`, `narration.rs`, `wording.rs` | The deductions in words. |
//! | `rating.rs` | The grade and the effort. |
//! | `setter.rs`, `sampler.rs` | Making a puzzle from a random tour. |
//! | `words.rs`, `fitting.rs` | A phrase divided into squares, and a board for it. |

mod cell_set;
mod deduction;
mod error;
mod explanation;
mod fitting;
mod gaps;
mod grade;
mod inference;
mod instructions;
mod narration;
mod ordered;
mod rating;
mod rules;
mod sampler;
mod setter;
mod strategy;
mod trials;
mod wording;
mod words;
mod worksheet;

pub use cell_set::MOST_SQUARES;
pub use deduction::{Conclusion, Deduction, Trial};
pub use error::Error;
pub use explanation::{Explanation, explain, hint, hint_for_line};
pub use fitting::fitting_board;
pub use grade::Grade;
pub use instructions::{number_instructions, word_instructions};
pub use rating::{Rating, rate};
pub use sampler::Sampler;
pub use setter::{Puzzle, Setter};
pub use words::{letters, pieces};
