//! The picture of one search at one step.

use geometry::{Grouped, Square};
use serde::Serialize;
use tsify::Tsify;

use crate::board::{Stroke, View};

#[derive(Default, Serialize, Tsify)]
pub struct Frame {
    pub path: Vec<usize>,
    pub trail: Vec<Stroke>,
    /// The squares in the knight's reach, each with what is written on it.
    pub candidates: Vec<(usize, Chip)>,
    pub retreat: Option<Retreat>,
    pub sentence: String,
    /// The candidates with their measures, or the top of the stack.
    pub table: Table,
    /// The standings that this search can show.
    pub key: Vec<Standing>,
    /// Each has its name.
    pub counts: Vec<(&'static str, String)>,
}

#[derive(Serialize, Tsify)]
pub struct Chip {
    pub text: String,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    /// The knight goes there.
    Chosen,
    /// It was as good as the chosen square.
    Tied,
    Waiting,
    /// It has been tried in vain.
    Failed,
}

/// A move that has just been taken back.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Retreat {
    pub from: usize,
    pub line: Vec<Stroke>,
    pub is_pruned: bool,
    /// The squares that show why.
    pub witnesses: Vec<usize>,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// Whether the chips of each row belong to the same squares.
    pub has_columns: bool,
    pub caption: &'static str,
    pub rows: Vec<(String, Vec<Chip>)>,
}

impl Frame {
    pub(super) fn new(view: &View<'_>, path: &[Square], counts: &[(&'static str, u64)]) -> Self {
        Self {
            path: view.places(path.iter().copied()),
            trail: view.strokes(path),
            counts: counts
                .iter()
                .map(|&(name, count)| (name, Grouped(count).to_string()))
                .collect(),
            ..Self::default()
        }
    }
}
