//! What a solver is told to do.

use geometry::{Piece, Question, Wrap};
use unicode_segmentation::UnicodeSegmentation;

/// The rules of a puzzle of numbers.
pub fn number_instructions(question: &Question) -> String {
    let piece = question.shape().piece().with_article();
    let (moves, notes) = how_it_moves(question);
    let walls = match &*question.shape().piece().noun() {
        _ if question.shape().walls().is_empty() => "",
        "wazir" => " Do not cross a thick wall.",
        _ => " A move with a thick bar across it is forbidden.",
    };
    let notes = walls.to_owned() + &notes;
    if question.waypoints().len() > 1 {
        let line = "Draw one line through every square. It passes the numbers in order, from the lowest to the highest.";
        return match &*question.shape().piece().noun() {
            "wazir" => format!("{line} It goes up, down, left or right.{notes}"),
            _ => format!("{line} Each step is {piece}'s move{moves}.{notes}"),
        };
    }
    format!(
        "Fill in the numbers from 1 to {}, so that each is {piece}'s move from the one before{moves}.{notes}",
        question.shape().len()
    )
}

/// The rules of a word puzzle that has these cells.
pub fn word_instructions(question: &Question, cells: &[String], hides_start: bool) -> String {
    let piece = question.shape().piece().noun();
    let (moves, notes) = how_it_moves(question);
    let has_letters = cells.iter().all(|cell| cell.graphemes(true).count() == 1);
    let cell = if has_letters { "letter" } else { "square" };
    let start = if hides_start {
        format!("Find the first {cell}")
    } else {
        format!("Start on the ringed {cell}")
    };
    format!(
        "{start}, and read a word or phrase by {piece}'s moves{moves}. Use every {cell} once.{notes}"
    )
}

/// A clause on the piece, and sentences on the board.
fn how_it_moves(question: &Question) -> (String, String) {
    let piece = question.shape().piece();
    let moves = match &*piece.noun() {
        _ if *piece == Piece::KNIGHT => ": two squares one way and one the other".to_owned(),
        "king" => ": to any neighbour, straight or slanting".to_owned(),
        "wazir" => ": one square up, down, left or right".to_owned(),
        _ => {
            let describe = |(short, long): &_| format!("{long} one way and {short} the other");
            let leaps = piece.leap_lengths().iter().map(describe);
            format!(": {}", Vec::from_iter(leaps).join(", or "))
        }
    };
    let wrap = match question.shape().wrap() {
        Wrap::Cylinder => " The left and right edges meet.",
        Wrap::Torus => " Opposite edges meet.",
        Wrap::Moebius => " The left and right edges meet, upside down.",
        Wrap::Klein => " Opposite edges meet, the left and right upside down.",
        Wrap::None => "",
    };
    let closed = if question.is_closed() {
        " The last square is a move from the first."
    } else {
        ""
    };
    (moves, format!("{wrap}{closed}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leap_that_is_longer_than_the_board_is_described() {
        let question = Question::new(geometry::Size::new(5, 5).unwrap());
        let question = question.with_moves("1,7".parse().unwrap(), Wrap::Torus);
        assert!(number_instructions(&question).contains(": 7 one way and 1 the other. Opposite"));
    }
}
