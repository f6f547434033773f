//! A pasted text, judged.

use anyhow::{Context, Result, anyhow, bail, ensure};
use commands::{Note, Refusal};
use geometry::{Grouped, Piece, Question, Size, Square, Walk};
use notation::{Caveat, ErrorKind, Format, Hints, Notation, Reading};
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
    /// Every walk, the index of the one that is meant, and the notes on the reading.
    fn read(&self) -> Result<(Vec<Reading>, usize, Vec<String>)> {
        let piece: Option<Piece> =
            fields::optional(&self.piece, |text| fields::parsed("Piece", text))?;
        let notations = [
            ("grid", Notation::Grid),
            ("squares", Notation::Squares),
            ("order", Notation::Order),
            ("directions", Notation::Directions),
        ];
        let mut hints = Hints::default();
        hints.piece = piece.as_ref();
        hints.wrap = fields::optional(&self.edges, |text| fields::parsed("Edges", text))?;
        hints.holes = Some(self.holes.as_str()).filter(|marks| !marks.is_empty());
        let mut notes = Vec::new();
        let board = fields::optional(&self.board, |text| match text.parse::<Size>() {
            Err(geometry::Error::NotASize) => {
                let boards = notation::read_boards(text.as_bytes(), hints).map_err(with_remedy)?;
                let file = commands::choose_board(boards, None).map_err(with_remedy)?;
                notes.push(commands::how_it_was_read(&file));
                Ok((file.question, true))
            }
            size => Ok((Question::new(size?.holdable()?), false)),
        });
        let board = board.context("Board")?;
        hints.board = board.as_ref().map(|(question, _)| question.shape());
        hints.notation =
            fields::optional(&self.notation, |text| fields::one_of("Notation", text, &notations))?;

        let walks = notation::read_walks(self.text.as_bytes(), hints).map_err(Refusal::from);
        let walks =
            walks.and_then(|walks| commands::choose_walks(commands::each_once(walks), None));
        let mut readings = walks.map_err(with_remedy).context("No walk can be read")?;
        if let Some((question, true)) = &board {
            let answer = |reading| {
                let question = commands::question_for(&reading, Some(question));
                commands::answering(reading, &question)
            };
            readings =
                readings.into_iter().map(answer).collect::<Result<_, _>>().context("Board")?;
        }
        let are_holes_settled = hints.holes.is_some() || matches!(board, Some((_, true)));
        notes.extend(commands::notes(&readings, are_holes_settled).iter().map(wording));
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
        Ok((readings, index, notes))
    }

    pub(crate) fn verdict(&self) -> Result<Verdict> {
        let (readings, index, notes) = self.read()?;
        let Reading { attempt, caveat, .. } = &readings[index];
        // A puzzle is shown with its numbers alone.
        let is_walk = *caveat != Some(Caveat::NoWalk);
        let (path, fault) =
            if is_walk { (attempt.path(), attempt.fault()) } else { (&[][..], None) };
        let (right, rest) =
            path.split_at(fault.map_or(path.len(), |fault| fault.reached.min(path.len())));
        let focus = fault.and_then(|fault| fault.squares.last()).or(path.first());
        let view = View::around(attempt.shape(), focus.copied().unwrap_or(Square::new(0, 0)));
        let between = |from: Option<&Square>, to: Option<&Square>| {
            view.strokes(&Vec::from_iter(from.into_iter().chain(to).copied()))
        };

        Ok(Verdict {
            walks: readings.iter().map(|one| (one.line, one.attempt.fault().is_none())).collect(),
            is_tour: is_walk && fault.is_none(),
            lines: match fault {
                _ if !is_walk => vec![commands::NO_WALK.to_owned()],
                Some(fault) => vec![format!("Not a tour. {fault}")],
                None => commands::description(attempt),
            },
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
        let ((readings, index, _), mut file) = (self.read()?, Vec::new());
        let walk = &readings[index].attempt;
        let style = if commands::is_puzzle(walk) { Style::Numbers } else { Style::Colour };
        let picture = || Picture::in_style(walk, walk.fault(), 1, style);
        let text = |format, file: &mut Vec<u8>| {
            commands::can_hold(format, walk).map_err(|cause| anyhow!("Not saved: {cause}"))?;
            anyhow::Ok(notation::write(walk, format, file)?)
        };
        match format {
            "svg" => picture()?.write_svg(&mut file)?,
            "png" => picture()?.write_png(&mut file)?,
            "pdf" => picture()?.write_pdf(&mut file)?,
            "grid" => text(Format::Grid { base: 1 }, &mut file)?,
            "csv" => text(Format::Csv { base: 1 }, &mut file)?,
            "moves" => text(Format::Moves, &mut file)?,
            "json" => text(Format::Json, &mut file)?,
            "directions" => text(Format::Directions, &mut file)?,
            _ => bail!("{format} is no format"),
        }
        Ok(file)
    }
}

/// A refusal, with the field that would settle it.
fn with_remedy(refusal: impl Into<Refusal>) -> anyhow::Error {
    let error = match refusal.into() {
        Refusal::Unread(error) => error,
        other => return anyhow!("{other}"),
    };
    let field = match error.kind {
        ErrorKind::Holes => "the marks that are holes",
        ErrorKind::Board => "the right board",
        ErrorKind::NoWalk => "the piece, the board or the notation",
        _ => return anyhow!("{error}"),
    };
    anyhow!("{error}.\nName {field} under “How to read it”")
}

/// A note, with the place where the user can act on it.
fn wording(note: &Note) -> String {
    let remedy = match note {
        Note::AssumedBoard(_) => "If it is another, name it",
        Note::PossibleHoles(_) => "If they are holes, say so",
        Note::OtherMoves(..) => "Say so",
        Note::Order => return note.to_string(),
    };
    format!("{note} {remedy} under “How to read it”.")
}
