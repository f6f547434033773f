//! A board for a phrase: one with just so many squares that has a tour.
//!
//! Rectangles are tried from the squarest and fullest on. The squares that one has too many are cut from
//! its corners or its middle, symmetrically if that leaves a tour. Eight letters thus get the ring of 3x3.

use std::ops::ControlFlow;

use geometry::{Question, Shape, Size, Square};
use solver::Answer;

/// More holes would spoil the look of a board.
const MOST_HOLES: usize = 7;

/// A board that takes the solver more steps than this is passed over, as it has few tours or none.
const MOST_STEPS: u64 = 100_000;

/// The choices of holes that are tried in one rectangle.
const MOST_CHOICES: usize = 60;

/// A board of so many squares that has a tour, if one is found. `ask` adds the piece and the like.
pub fn fitting_board(squares: usize, ask: impl Fn(Shape) -> Question) -> Option<Question> {
    rectangles(squares)
        .into_iter()
        .flat_map(|size| {
            let choices = choices_of_holes(size, size.area() as usize - squares);
            choices.into_iter().filter_map(move |holes| {
                Shape::with_holes(size, |square| holes.contains(&square)).ok()
            })
        })
        .map(ask)
        .find(has_tour)
}

/// The rectangles with a few squares to spare at most, the handsomest first.
fn rectangles(squares: usize) -> Vec<Size> {
    let mut sizes = Vec::new();
    for rows in 1..=squares.isqrt() + 2 {
        for cols in rows..=3 * rows {
            if (squares..=squares + MOST_HOLES).contains(&(rows * cols)) {
                sizes.extend(Size::new(rows as u32, cols as u32));
            }
        }
    }
    // A hole looks about as bad as two more columns than rows.
    sizes.sort_by_key(|size| {
        2 * (size.area() - squares as u64) + u64::from(size.cols() - size.rows())
    });
    sizes
}

/// Ways to cut so many squares from a rectangle, the symmetric ones first.
fn choices_of_holes(size: Size, count: usize) -> Vec<Vec<Square>> {
    let bottom = size.rows() - 1;
    let right = size.cols() - 1;
    let mirrored = |square: Square| Square::new(square.row, right - square.col);
    let turned = |square: Square| Square::new(bottom - square.row, right - square.col);

    let mut candidates = Vec::new();
    let corner = Square::new(0, 0);
    let middle = Square::new(bottom / 2, right / 2);
    let beside_corner = Square::new(0, right.min(1));
    for square in [corner, middle, beside_corner] {
        for image in [
            square,
            mirrored(square),
            turned(square),
            turned(mirrored(square)),
        ] {
            if !candidates.contains(&image) {
                candidates.push(image);
            }
        }
    }

    let mut choices = subsets(&candidates, count);
    choices.sort_by_key(|holes| {
        let is_mirrored = holes.iter().all(|&hole| holes.contains(&mirrored(hole)));
        let is_turned = holes.iter().all(|&hole| holes.contains(&turned(hole)));
        (!(is_mirrored && is_turned), !(is_mirrored || is_turned))
    });
    choices.truncate(MOST_CHOICES);
    choices
}

/// All ways to choose so many squares, those with the earlier squares first.
fn subsets(squares: &[Square], count: usize) -> Vec<Vec<Square>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (index, &last) in squares.iter().enumerate() {
        for mut subset in subsets(&squares[..index], count - 1) {
            subset.push(last);
            all.push(subset);
        }
    }
    all
}

fn has_tour(board: &Question) -> bool {
    let watch = &mut |steps| {
        if steps < MOST_STEPS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    matches!(solver::solve(board, None, watch), Ok(Answer::Yes(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_of_ten_letters_or_more_gets_a_board() {
        for squares in (10..=150).chain([499, 899, 900]) {
            let board = fitting_board(squares, Question::new);
            assert_eq!(board.map(|board| board.shape().len()), Some(squares as u64));
        }
    }

    #[test]
    fn eight_letters_get_the_ring_and_64_the_chessboard() {
        let ring = fitting_board(8, Question::new).unwrap();
        assert_eq!(ring.shape().size(), Size::new(3, 3).unwrap());
        assert!(!ring.shape().is_open(Square::new(1, 1)));
        assert_eq!(
            fitting_board(64, Question::new).unwrap().shape().size(),
            Size::CHESS
        );
    }
}
