//! What follows the grader's verdicts: the teacher's decisions, and the course site's gradebook.
//!
//! Both are spreadsheets, which `sheet` reads. An error is a sentence for the teacher.

mod gradebook;
mod marks;
mod names;
mod sheet;

pub use gradebook::{Entry, Filled, Gradebook};
pub use marks::{ADJUST, Marks, Row};
pub use names::{find_student, key_of};
pub use sheet::{MOST_BYTES, text_of};
