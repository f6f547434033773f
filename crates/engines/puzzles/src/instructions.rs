//! What a solver is told to do.

use geometry::{Piece, Question, Wrap};

/// The rules of a puzzle of numbers.
pub fn number_instructions(question: &Question) -> String {
    let piece = question.shape().piece().with_article();
    let (moves, notes) = how_it_moves(question);
    format!(
        "Fill in the numbers from 1 to {}, so that each is {piece}'s move from the one before{moves}.{notes}",
        question.shape().len()
    )
}

/// The rules of a word puzzle.
pub fn word_instructions(question: &Question) -> String {
    let piece = question.shape().piece().noun();
    let (moves, notes) = how_it_moves(question);
    format!(
        "Start on the ringed letter, and read a phrase by {piece}'s moves{moves}. Use every letter once.{notes}"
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
