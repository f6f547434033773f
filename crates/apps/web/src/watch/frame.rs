//! A [`watch::Frame`] for the script: squares are places, and moves are strokes.

use commands::interactive::watch;
use geometry::Grouped;
use serde::Serialize;
use tsify::Tsify;

use crate::board::{Stroke, View};

#[derive(Serialize, Tsify)]
pub struct Frame {
    path: Vec<usize>,
    trail: Vec<Stroke>,
    candidates: Vec<(usize, Chip)>,
    retreat: Option<Retreat>,
    sentence: String,
    table: Table,
    key: Vec<Standing>,
    counts: Vec<(&'static str, String)>,
}

#[derive(Serialize, Tsify)]
pub struct Chip {
    text: String,
    standing: Standing,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Chosen,
    Tied,
    Waiting,
    Failed,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Retreat {
    from: usize,
    line: Vec<Stroke>,
    is_pruned: bool,
    witnesses: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    has_columns: bool,
    caption: &'static str,
    rows: Vec<(String, Vec<Chip>)>,
}

impl Frame {
    pub(super) fn new(frame: watch::Frame, view: &View<'_>) -> Self {
        let candidates = frame.candidates.into_iter();
        Self {
            trail: view.strokes(&frame.path),
            path: view.places(frame.path),
            candidates: candidates
                .map(|(square, chip)| (view.index(square), chip.into()))
                .collect(),
            retreat: frame.retreat.map(|retreat| Retreat {
                from: view.index(retreat.from),
                line: view.strokes(&[retreat.to, retreat.from]),
                is_pruned: retreat.is_pruned,
                witnesses: view.places(retreat.witnesses),
            }),
            sentence: frame.sentence,
            table: frame.table.into(),
            key: frame.key.into_iter().map(Standing::from).collect(),
            counts: frame
                .counts
                .into_iter()
                .map(|(name, count)| (name, Grouped(count).to_string()))
                .collect(),
        }
    }
}

impl From<watch::Table> for Table {
    fn from(table: watch::Table) -> Self {
        let row = |(heading, chips): (String, Vec<watch::Chip>)| {
            (heading, chips.into_iter().map(Chip::from).collect())
        };
        Self {
            has_columns: table.has_columns,
            caption: table.caption,
            rows: table.rows.into_iter().map(row).collect(),
        }
    }
}

impl From<watch::Chip> for Chip {
    fn from(chip: watch::Chip) -> Self {
        Self {
            text: chip.text,
            standing: chip.standing.into(),
        }
    }
}

impl From<watch::Standing> for Standing {
    fn from(standing: watch::Standing) -> Self {
        match standing {
            watch::Standing::Chosen => Self::Chosen,
            watch::Standing::Tied => Self::Tied,
            watch::Standing::Waiting => Self::Waiting,
            watch::Standing::Failed => Self::Failed,
        }
    }
}
