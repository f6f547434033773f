//! A pasted text, judged.

use anyhow::{Context, Result, anyhow, bail};
use commands::names::{FORMATS, NOTATIONS};
use commands::{BoardOptions, MoveRules, Source, TourFormat, WalkSource, Walks, wording};
use geometry::{Square, Walk};
use notation::{Caveat, Reading};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Board, Stroke, View};
use crate::fields::{self, named, optional, parsed};
use crate::page::Page;

const WHERE_FIELDS_ARE: &str = "The fields are under “How to read it”.";

/// All but `text` may be empty, and are then left to the text.
#[derive(Deserialize, Tsify)]
pub struct Pasted {
    /// A size, or a board file.
    board: String,
    piece: String,
    edges: String,
    notation: String,
    /// The marks that are holes.
    holes: String,
    /// Which of the text's walks is meant, from 1. If it is empty, the first that is no tour.
    walk: String,
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// For each walk in the text: its first line, and whether it is a tour.
    walks: Vec<(u32, bool)>,
    /// Which of them this is, from 1: the one that was asked for, or else the last.
    walk: usize,
    is_tour: bool,
    /// What the walk is, or its fault.
    lines: Vec<String>,
    notes: Vec<String>,
    /// Of a large board, the part around the fault or the start.
    board: Board,
    is_whole: bool,
    labels: Vec<Option<String>>,
    /// The first and the last of the squares that are rightly visited, if they are in view.
    start: Option<usize>,
    end: Option<usize>,
    /// The right moves, the one that closes a tour, the first wrong one, and those after it.
    trail: Vec<Stroke>,
    closing: Vec<Stroke>,
    wrong: Vec<Stroke>,
    rest: Vec<Stroke>,
    faults: Vec<usize>,
}

impl Pasted {
    /// Every walk, and the index of the one that is meant.
    fn read(&self) -> Result<(Walks, usize)> {
        let source = WalkSource {
            file: Source::Text(self.text.clone()),
            board: optional(&self.board, |text| Ok(Source::Text(text.into())))?,
            notation: optional(&self.notation, |text| {
                named("Notation", NOTATIONS.get(text))
            })?,
            moves: MoveRules::default(),
            board_options: BoardOptions {
                ordered: false,
                piece: optional(&self.piece, |text| parsed("Piece", text))?,
                wrap: optional(&self.edges, |text| parsed("Edges", text))?,
                holes: Some(self.holes.clone()).filter(|marks| !marks.is_empty()),
                index: None,
            },
        };
        let page = Page::default();
        let mut walks = match source.read(&page) {
            Err(error) if page.has_named_a_field() => bail!("{error}\n{WHERE_FIELDS_ARE}"),
            read => read?,
        };
        let index = match optional(&self.walk, |text| fields::count("Walk", text))? {
            Some(number) => {
                let index = number.checked_sub(1).context("Walk: they count from 1")?;
                index.min(walks.readings.len() as u64 - 1) as usize
            }
            None => walks
                .readings
                .iter()
                .position(|reading| !reading.attempt.is_tour())
                .unwrap_or(0),
        };
        // The notes on the other walks may have named fields too.
        let own = Page::default();
        walks.notes = [page.take_notes(), walks.notes_on(index, &own)].concat();
        if own.has_named_a_field() {
            walks.notes.push(WHERE_FIELDS_ARE.to_owned());
        }
        let board = walks.readings[index].attempt.shape();
        if board.flat().is_none() || !board.walls().is_empty() {
            bail!(
                "This page draws neither boxes nor walls. The commands tour check and tour show do."
            );
        }
        picture::check_size(board.size())
            .map_err(|cause| anyhow!("{cause}. The command, tour check, takes more"))?;
        Ok((walks, index))
    }

    pub(crate) fn verdict(&self) -> Result<Verdict> {
        let (
            Walks {
                readings, notes, ..
            },
            index,
        ) = self.read()?;
        let Reading {
            attempt, caveat, ..
        } = &readings[index];
        // A puzzle is shown with its numbers alone.
        let is_walk = *caveat != Some(Caveat::NoWalk);
        let (path, fault) = if is_walk {
            (attempt.path(), attempt.fault())
        } else {
            (&[][..], None)
        };
        let (right, rest) =
            path.split_at(fault.map_or(path.len(), |fault| fault.reached.min(path.len())));
        let focus = fault
            .and_then(|fault| fault.squares.last())
            .or(path.first());
        let view = View::around(attempt.shape(), focus.copied().unwrap_or(Square::new(0, 0)));
        let between = |from: Option<&Square>, to: Option<&Square>| {
            view.strokes(&Vec::from_iter(from.into_iter().chain(to).copied()))
        };

        Ok(Verdict {
            walks: readings
                .iter()
                .map(|one| (one.line, one.attempt.fault().is_none()))
                .collect(),
            walk: index + 1,
            is_tour: is_walk && fault.is_none(),
            lines: wording::verdict(&readings[index]),
            notes,
            board: view.board(),
            is_whole: view.is_whole(),
            labels: view.squares().map(|square| attempt.label(square)).collect(),
            start: right.first().and_then(|&square| view.place(square)),
            end: right.last().and_then(|&square| view.place(square)),
            trail: view.strokes(right),
            closing: between(right.last(), right.first().filter(|_| attempt.is_closed())),
            wrong: between(right.last(), rest.first()),
            rest: view.strokes(rest),
            faults: view.places(fault.iter().flat_map(|fault| fault.squares.iter().copied())),
        })
    }

    /// The very bytes that `tour show` writes.
    pub(crate) fn file(&self, format: &str) -> Result<Vec<u8>> {
        let (walks, index) = self.read()?;
        let page = Page::default();
        let mut file = Vec::new();
        let format = TourFormat {
            format: Some(named("Format", FORMATS.get(format))?),
            ..Default::default()
        };
        let walk = &walks.readings[index..=index];
        format
            .writer(walk[0].attempt.shape(), None, &page)?
            .show(walk, &page, &mut file)?;
        Ok(file)
    }
}
