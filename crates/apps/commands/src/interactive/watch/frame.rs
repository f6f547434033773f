//! What is shown of one search at one step.

use geometry::Square;

pub struct Frame {
    pub path: Vec<Square>,
    /// The squares in the piece's reach, each with what is written on it.
    pub candidates: Vec<(Square, Chip)>,
    pub retreat: Option<Retreat>,
    pub sentence: String,
    /// The candidates with their measures, or the top of the stack.
    pub table: Table,
    /// The standings that this search can show.
    pub key: Vec<Standing>,
    /// Each has its name.
    pub counts: Vec<(&'static str, u64)>,
}

/// A short label, whose look tells how a move stands.
pub struct Chip {
    pub text: String,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The piece goes there.
    Chosen,
    /// It was as good as the chosen square.
    Tied,
    Waiting,
    /// It has been tried in vain.
    Failed,
}

/// A move that has just been taken back, from a square to the end of the path.
pub struct Retreat {
    pub from: Square,
    pub to: Square,
    pub is_pruned: bool,
    /// The squares that show why.
    pub witnesses: Vec<Square>,
}

pub struct Table {
    /// Whether the chips of each row belong to the same squares.
    pub has_columns: bool,
    pub caption: &'static str,
    /// Each has its heading.
    pub rows: Vec<(String, Vec<Chip>)>,
}
