//! What is said of how a file was read, and whether a walk can be written again.

use std::fmt;

use geometry::{
    Attempt, FaultKind, Grouped, Piece, Question, Shape, Size, Square, SquareSet, Walk, Wrap,
};
use notation::{BoardFile, Caveat, Format, Notation, Reading};

/// What stands in place of a verdict on a reading with `Caveat::NoWalk`.
pub const NO_WALK: &str = "This is a board or a puzzle, and no walk.";

/// Something on which a verdict rests, and which the user may know better.
#[derive(PartialEq)]
pub enum Note {
    /// Nothing gave the board.
    AssumedBoard(Size),
    /// The squares with this mark are unvisited. A space stands for blanks and empty cells.
    PossibleHoles(String),
    /// Every move would be right for another piece, on another surface, or both.
    OtherMoves(Option<Piece>, Option<Wrap>),
    /// The numbers are squares, and not steps.
    Order,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AssumedBoard(size) => {
                write!(f, "The board is taken to be {size}, the smallest that holds the squares.")
            }
            Self::PossibleHoles(mark) if mark == " " => {
                write!(f, "Blanks and empty cells are unvisited squares.")
            }
            Self::PossibleHoles(mark) => write!(f, "The cells with {mark} are unvisited squares."),
            Self::OtherMoves(piece, wrap) => {
                let piece = piece.as_ref().map(|piece| format!(" for the {}", piece.noun()));
                let wrap = wrap.map(|wrap| format!(" on a {wrap}"));
                let [piece, wrap] = [piece, wrap].map(Option::unwrap_or_default);
                write!(f, "Every move would be right{piece}{wrap}.")
            }
            Self::Order => write!(f, "The numbers are read as squares, in visiting order."),
        }
    }
}

/// The notes on some walks, each once.
pub fn notes(readings: &[Reading], are_holes_settled: bool) -> Vec<Note> {
    /// A file of many small walks could otherwise have one for each.
    const MOST: usize = 10;
    let mut notes = Vec::new();
    for Reading { attempt, notation, caveat, .. } in readings {
        let own = [
            (*notation == Notation::Order).then_some(Note::Order),
            match caveat {
                Some(Caveat::AssumedBoard) => Some(Note::AssumedBoard(attempt.shape().size())),
                Some(Caveat::PossibleHoles(mark)) if !are_holes_settled => {
                    Some(Note::PossibleHoles(if mark.is_empty() { " " } else { mark }.to_owned()))
                }
                _ => None,
            },
            other_moves(attempt),
        ];
        for note in own.into_iter().flatten() {
            if notes.len() < MOST && !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    notes
}

/// For a walk with a wrong move: a piece and a surface with which every move would be right.
fn other_moves(attempt: &Attempt) -> Option<Note> {
    // So many moves fit no piece by chance.
    const CONVINCING: usize = 9;
    let (shape, path) = (attempt.shape(), attempt.path());
    attempt.fault().filter(|fault| fault.kind == FaultKind::NoMove && path.len() >= CONVINCING)?;
    let fits = |(piece, wrap): &(Piece, Wrap)| {
        let board = Shape::from(shape.size()).with_moves(piece.clone(), *wrap);
        let is_wrong = |pair: &&[Square]| !shape.joins(pair[0], pair[1]);
        // One wrong move is a slip, though it may happen to cross an edge.
        path.windows(2).all(|pair| board.joins(pair[0], pair[1]))
            && path.windows(2).filter(is_wrong).nth(1).is_some()
    };
    let pieces = || std::iter::once(shape.piece().clone()).chain(Piece::named());
    let wraps = [shape.wrap(), Wrap::Cylinder, Wrap::Torus].into_iter();
    let (piece, wrap) =
        wraps.flat_map(|wrap| pieces().map(move |piece| (piece, wrap))).find(fits)?;
    let piece = (piece != *shape.piece()).then_some(piece);
    Some(Note::OtherMoves(piece, (wrap != shape.wrap()).then_some(wrap)))
}

/// The sentence that goes with every answer about a board from a file.
pub fn how_it_was_read(board: &BoardFile) -> String {
    let (shape, givens) = (board.question.shape(), board.question.givens().len() as u64);
    let some =
        |count, thing| format!("{} {thing}{}", Grouped(count), if count == 1 { "" } else { "s" });
    let (size, holes) = (shape.size(), some(shape.size().area() - shape.len(), "hole"));
    let (open, givens) = (some(shape.len(), "open square"), some(givens, "given"));
    let base = if board.counts_from_zero { " Its 0 is step 1, and so on." } else { "" };
    format!("The board was read as {size}: {open}, {holes} and {givens}.{base}")
}

/// What a walk must answer: the question of the board file, or else any tour of its own board. It
/// keeps its own piece and surface, which its file may have named.
pub fn question_for(reading: &Reading, board_file: Option<&Question>) -> Question {
    let own = reading.attempt.shape();
    let question = board_file.cloned().unwrap_or_else(|| Question::new(own.clone()));
    question.with_moves(own.piece().clone(), own.wrap())
}

/// A reading whose walk is judged as the answer to a question.
pub fn answering(mut reading: Reading, question: &Question) -> Result<Reading, geometry::Error> {
    reading.attempt = reading.attempt.answering(question)?;
    Ok(reading)
}

/// Refuses a format in which a faulty walk would read back as another. A grid cannot show a second
/// visit, nor a list a missing number, nor directions any wrong step.
pub fn can_hold(format: Format, attempt: &Attempt) -> Result<(), String> {
    let Some(fault) = attempt.fault().filter(|_| !attempt.is_legal()) else { return Ok(()) };
    let steps = || attempt.path().iter().map(|&square| attempt.step(square).unwrap_or(0) as usize);
    let is_numbered = matches!(fault.kind, FaultKind::MissingNumber | FaultKind::RepeatedNumber);
    let mut visited = SquareSet::default();
    let has_revisit = attempt.path().iter().any(|&square| !visited.insert(square));
    let is_on_hole = attempt.path().iter().any(|&square| !attempt.shape().is_open(square));
    let others = match format {
        Format::Directions => "grid or json",
        Format::Grid { .. } | Format::Csv { .. } if has_revisit || is_on_hole => "moves or json",
        Format::Moves | Format::Json
            if is_numbered || !has_revisit && !steps().eq(0..attempt.path().len()) =>
        {
            "grid or csv"
        }
        _ => return Ok(()),
    };
    Err(format!("this format would hide a fault; use {others}, or a picture. {fault}"))
}
