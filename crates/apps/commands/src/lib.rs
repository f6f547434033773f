//! The one layer under every front end: a typed request goes in, and a structured result comes out.
//!
//! ```
//! use commands::{Count, Frontend, Source};
//!
//! struct Plain;
//! impl Frontend for Plain {}
//!
//! let mut request = Count::default();
//! request.question.board = Some(Source::Text("5".into()));
//! let mut text = Vec::new();
//! request.run(&Plain, &mut |counted| Ok(counted.write_text(&mut text)?))?;
//! assert_eq!(text, b"1728\n");
//! # Ok::<(), commands::Error>(())
//! ```
//!
//! Each command has a file, with its request and its result. A request's fields are its options. Each
//! has a type that cannot hold a bad value, and a doc comment that is also its `--help`. Whatever
//! depends on several fields is checked against the table in [`combinations`].
//!
//! Nothing here prints. Results are written to whatever the caller passes, and notes and progress go to
//! the caller's [`Frontend`], which also says what its users call each option.

mod backtrack;
mod board;
mod check;
pub mod combinations;
mod conditions;
mod count;
pub mod diagram;
mod each;
mod error;
pub mod experiment;
mod format;
mod frontend;
#[cfg(feature = "grading")]
pub mod grade;
mod index;
#[cfg(feature = "interactive")]
pub mod interactive;
pub mod names;

mod puzzle;
mod question;
mod reading;
mod replay;
pub mod session;
mod show;
mod sizes;
mod solution;
mod solve;
mod source;
mod time_limit;
pub mod values;
pub mod wording;

pub use self::backtrack::{Backtrack, Searched};
pub use self::experiment::{Experiment, Findings, Plan};
pub use board::BoardOptions;
pub use check::Check;
pub use conditions::{Ends, MoveRules};
pub use count::{Count, Counted, Estimated, Figure};
pub use error::{Error, Result};
pub use format::{Format, TourFormat, TourWriter};
pub use frontend::Frontend;
pub use index::Index;
pub use puzzle::{Blank, Book, PageOptions, Puzzle, PuzzleWriter, SetPuzzles, WordOptions};
pub use question::QuestionOptions;
pub use reading::{WalkSource, Walks};
pub use replay::Replay;
pub use sizes::Sizes;
pub use solution::Solution;
pub use solve::{Solve, SolveTask};
pub use source::Source;
pub use time_limit::TimeLimit;
