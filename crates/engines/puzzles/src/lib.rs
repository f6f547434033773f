//! Graded puzzles, the deductions that solve them, and the random tours that they are made from.
//!
//! ```
//! use std::ops::ControlFlow;
//! use geometry::{Question, Size};
//! use puzzles::{Grade, Setter};
//!
//! let (board, watch) = (Question::new(Size::new(6, 6)?), &mut |_| ControlFlow::Continue(()));
//! let (puzzle, _) = Setter::new(&board, 1, watch)?.puzzle(Grade::Medium, watch)?;
//! assert_eq!(puzzles::explain(&puzzle, watch)?.grade(), Some(Grade::Medium));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A grade is the reasoning that a person needs. `worksheet.rs` is what the solver has written down, and
//! `gaps.rs` what counting moves shows. `rules.rs` has the deductions, `steps.rs` their order,
//! `trials.rs` the trials, and `narration.rs` and `wording.rs` their words. Every deduction is sound, so a puzzle that
//! they solve has no other solution.

mod cell_set;
mod deduction;
mod error;
mod gaps;
mod instructions;
mod narration;
mod rules;
mod sampler;
mod setter;
mod steps;
mod trials;
mod wording;
mod words;
mod worksheet;

pub use deduction::{Conclusion, Deduction, Explanation, Trial, explain, hint};
pub use error::Error;
pub use instructions::{number_instructions, word_instructions};
pub use sampler::Sampler;
pub use setter::{MOST_SQUARES, Setter};
pub use words::{WrongLength, letters};

/// The hardest kind of reasoning that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// A look at the squares nearby.
    Easy,
    /// Counting moves over long gaps, and pencilling in moves.
    Medium,
    /// A pocket, a passage, or a short trial.
    Hard,
    /// A long trial.
    Expert,
}

impl std::fmt::Display for Grade {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}
