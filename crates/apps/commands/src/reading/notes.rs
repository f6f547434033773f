//! What a verdict rests on, where the user may know better.

use geometry::{Attempt, FaultKind, Piece, Shape, Size, Square, Walk, Wrap};
use notation::{Caveat, Notation, Reading};

use crate::Frontend;

/// A file of many small walks could otherwise have a note for each.
const MOST_NOTES: usize = 10;

/// The notes on some walks, each once, with the options that act on them.
pub(super) fn on(
    readings: &[Reading],
    are_holes_settled: bool,
    front: &dyn Frontend,
) -> Vec<String> {
    let mut notes = Vec::new();
    for Reading {
        attempt,
        notation,
        caveat,
        ..
    } in readings
    {
        let order = "The numbers are read as squares, in visiting order.";
        let on_board = match caveat {
            Some(Caveat::AssumedBoard) => Some(format!(
                "The board is taken to be {}, the smallest that holds the squares. If it is \
                 another, name it with {}.",
                attempt.shape().size(),
                front.option("board")
            )),
            Some(Caveat::PossibleHoles(mark)) if !are_holes_settled => {
                Some(possible_holes(mark, front))
            }
            _ => None,
        };
        let own = [
            (*notation == Notation::Order).then(|| order.to_owned()),
            on_board,
            exchange(attempt).or_else(|| other_moves(attempt, front)),
        ];
        for note in own.into_iter().flatten() {
            if notes.len() < MOST_NOTES && !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    notes
}

fn possible_holes(mark: &str, front: &dyn Frontend) -> String {
    let (cells, mark) = match mark {
        "" | " " => ("Blanks and empty cells".to_owned(), " "),
        _ => (format!("The cells with {mark}"), mark),
    };
    format!(
        "{cells} are unvisited squares. If they are holes, add {}.",
        front.setting("holes", mark)
    )
}

/// For a walk with a wrong move: two numbers whose exchange would make every move right.
fn exchange(attempt: &Attempt) -> Option<String> {
    // An exchange spoils the moves to and from each of its two squares.
    const MOST_SPOILT: usize = 4;
    attempt
        .fault()
        .filter(|fault| fault.kind == FaultKind::NoMove)?;
    let shape = attempt.shape();
    let mut path = attempt.path().to_vec();
    let is_wrong = |path: &[Square], step: usize| {
        (1..path.len()).contains(&step) && !shape.joins(path[step - 1], path[step])
    };
    let wrong = (1..path.len())
        .filter(|&step| is_wrong(&path, step))
        .take(MOST_SPOILT + 1);
    let wrong =
        Some(Vec::from_iter(wrong)).filter(|steps| (2..=MOST_SPOILT).contains(&steps.len()))?;
    let suspects: Vec<_> = wrong.iter().flat_map(|&step| [step - 1, step]).collect();
    for &one in &suspects {
        for &other in suspects.iter().filter(|&&other| other > one) {
            path.swap(one, other);
            let mut changed = wrong
                .iter()
                .copied()
                .chain([one, one + 1, other, other + 1]);
            let is_mended = !changed.any(|step| is_wrong(&path, step));
            path.swap(one, other);
            if is_mended {
                let one = attempt.label(path[one])?;
                let other = attempt.label(path[other])?;
                return Some(format!(
                    "Every move would be right with {one} and {other} exchanged."
                ));
            }
        }
    }
    None
}

/// For a walk with a wrong move: a piece and a surface, or a box, with which every move would be right.
fn other_moves(attempt: &Attempt, front: &dyn Frontend) -> Option<String> {
    // So many moves fit no piece by chance.
    const CONVINCING: usize = 9;
    let shape = attempt.shape();
    let path = attempt.path();
    attempt
        .fault()
        .filter(|fault| fault.kind == FaultKind::NoMove && path.len() >= CONVINCING)?;
    let is_wrong = |pair: &&[Square]| !shape.joins(pair[0], pair[1]);
    // One wrong move is a slip, though it may happen to cross an edge.
    path.windows(2).filter(is_wrong).nth(1)?;
    let suits = |size, piece: &Piece, wrap| {
        let board = Shape::from(size).with_moves(piece.clone(), wrap);
        path.windows(2).all(|pair| board.joins(pair[0], pair[1]))
    };
    let (rows, cols) = (shape.size().rows(), shape.size().cols());
    let layers = (2..rows).filter(|&layers| rows.is_multiple_of(layers));
    let mut boxes =
        layers.filter_map(|layers| Size::new(rows / layers, cols).ok()?.in_layers(layers).ok());
    if let Some(size) = boxes.find(|&size| suits(size, shape.piece(), Wrap::None)) {
        return Some(format!(
            "Every move would be right with {}.",
            front.setting("board", &size.to_string())
        ));
    }
    let fits = |(piece, wrap): &(Piece, Wrap)| suits(shape.size(), piece, *wrap);
    let pieces = || std::iter::once(shape.piece().clone()).chain(Piece::named());
    let wraps = std::iter::once(shape.wrap()).chain(Wrap::ALL.into_iter().skip(1));
    let (piece, wrap) = wraps
        .flat_map(|wrap| pieces().map(move |piece| (piece, wrap)))
        .find(fits)?;
    let piece = (piece != *shape.piece()).then(|| front.setting("piece", &piece.to_string()));
    let wrap = (wrap != shape.wrap()).then(|| front.setting("wrap", &wrap.to_string()));
    Some(format!(
        "Every move would be right with {}.",
        geometry::listed(piece.into_iter().chain(wrap), "and")
    ))
}
