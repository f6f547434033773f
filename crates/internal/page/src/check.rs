//! A pasted text, judged.

use anyhow::{Context, Result, anyhow, bail, ensure};
use geometry::{Grouped, Piece, Question, Size, Square, Walk, Wrap};
use notation::{ErrorKind, Format, Hints, Notation, Reading};
use picture::{Picture, Style};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Board, Stroke, View};
use crate::fields;

/// As many as a picture can have.
pub(crate) const MOST_SQUARES: u64 = 1_000_000;

/// All but `walk` and `text` may be empty, and are then left to the text.
#[derive(Deserialize, Tsify)]
pub struct Pasted {
    /// A size, or a board file.
    board: String,
    piece: String,
    edges: String,
    notation: String,
    /// The marks that are holes.
    holes: String,
    /// Which of the text's walks is meant, from 1.
    walk: String,
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// For each walk in the text: its first line, and whether it is a tour.
    walks: Vec<(u32, bool)>,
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
    fn read(&self) -> Result<(Vec<Reading>, usize)> {
        let piece: Option<Piece> =
            fields::optional(&self.piece, |text| fields::parsed("Piece", text))?;
        let notations = [Notation::Grid, Notation::Squares, Notation::Order, Notation::Directions];
        let names = notations.map(|notation| notation.to_string());
        let notations = Vec::from_iter(names.iter().map(String::as_str).zip(notations));
        let mut hints = Hints::default();
        hints.piece = piece.as_ref();
        hints.wrap = fields::optional(&self.edges, |text| fields::parsed("Edges", text))?;
        hints.holes = Some(self.holes.as_str()).filter(|marks| !marks.is_empty());
        let mut board_notes = Vec::new();
        let board = fields::optional(&self.board, |text| match text.parse::<Size>() {
            Err(geometry::Error::NotASize) => {
                let mut file = notation::read_board_with(text.as_bytes(), hints)?;
                board_notes.append(&mut file.notes);
                Ok((file.question()?, true))
            }
            size => Ok((Question::new(size?.holdable()?), false)),
        });
        let board = board.context("Board")?;
        hints.board = board.as_ref().map(|(question, _)| question.shape());
        hints.notation =
            fields::optional(&self.notation, |text| fields::one_of("Notation", text, &notations))?;

        let mut readings = notation::read_tours(self.text.as_bytes(), hints).map_err(|error| {
            let remedy = match error.kind() {
                ErrorKind::Ambiguous(_) => "\nChoose the notation under “How to read it”.",
                ErrorKind::Board => "\nName the board under “How to read it”.",
                _ => "",
            };
            anyhow!("No walk can be read: {error}{remedy}")
        })?;
        if let Some((question, true)) = &board {
            readings = remarks::answering(readings, question).context("Board")?;
            readings[0].notes.append(&mut board_notes);
        }
        let index = fields::count("Walk", &self.walk)?
            .checked_sub(1)
            .filter(|&at| at < readings.len() as u64);
        let index =
            index.with_context(|| format!("Walk: expected from 1 to {}", readings.len()))? as usize;
        let size = readings[index].attempt.shape().size();
        ensure!(
            size.area() <= MOST_SQUARES,
            "{size} is past the limit of {} squares. The command, tour check, takes more",
            Grouped(MOST_SQUARES)
        );
        Ok((readings, index))
    }

    pub(crate) fn verdict(&self) -> Result<Verdict> {
        let (readings, index) = self.read()?;
        let Reading { attempt, board_is_assumed, .. } = &readings[index];
        let (path, fault) = (attempt.path(), attempt.fault());
        let (right, rest) =
            path.split_at(fault.map_or(path.len(), |fault| fault.reached.min(path.len())));
        let focus = fault.and_then(|fault| fault.squares.last()).or(path.first());
        let view = View::around(attempt.shape(), focus.copied().unwrap_or(Square::new(0, 0)));
        let between = |from: Option<&Square>, to: Option<&Square>| {
            view.strokes(&Vec::from_iter(from.into_iter().chain(to).copied()))
        };

        let mut notes = Vec::from_iter(remarks::notes(&readings).cloned());
        notes.extend(
            board_is_assumed
                .then(|| "If the board is another, name it under “How to read it”.".to_owned()),
        );
        notes.extend(remarks::fitting_moves(attempt).map(|(piece, wrap)| {
            let surface = if wrap == Wrap::None { "flat board".to_owned() } else { wrap.to_string() };
            format!("Every move would be right for the {} on a {surface}. Say so under “How to read it”.", piece.noun())
        }));
        Ok(Verdict {
            walks: readings.iter().map(|one| (one.line, one.attempt.fault().is_none())).collect(),
            is_tour: fault.is_none(),
            lines: fault.map_or_else(
                || remarks::description(attempt),
                |fault| vec![format!("Not a tour. {fault}")],
            ),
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
        let ((readings, index), mut file) = (self.read()?, Vec::new());
        let walk = &readings[index].attempt;
        let style = if remarks::is_puzzle(walk) { Style::Numbers } else { Style::Colour };
        let picture = || Picture::in_style(walk, walk.fault(), 1, style);
        match format {
            "svg" => picture()?.write_svg(&mut file),
            "png" => picture()?.write_png(&mut file),
            "pdf" => picture()?.write_pdf(&mut file),
            "grid" => notation::write(walk, Format::Grid { base: 1 }, &mut file),
            "csv" => notation::write(walk, Format::Csv { base: 1 }, &mut file),
            "moves" => notation::write(walk, Format::Moves, &mut file),
            "json" => notation::write(walk, Format::Json, &mut file),
            "directions" => notation::write(walk, Format::Directions, &mut file),
            _ => bail!("{format} is no format"),
        }?;
        Ok(file)
    }
}
