//! Making a puzzle of waypoints, such as a Zip, from a tour.
//!
//! Every square begins as a waypoint. They are taken away one at a time, while the deductions of the
//! grade still find the whole tour.

use geometry::{Given, Question, Square};
use progress::{Meter, Stopped};

use super::Puzzle;
use crate::explanation::has_several_solutions;
use crate::grade::Grade;
use crate::rating::rating_of;
use crate::strategy;
use crate::worksheet::{Board, Worksheet};

/// A medium or hard puzzle lacks up to so many waypoints that the grade below would need. Each one more
/// makes it longer to solve, and slower to set.
const OMISSIONS: usize = 3;

/// The puzzle of this grade that the tour gives, if it gives one. Waypoints are taken away in the order
/// of `spare`.
pub(super) fn puzzle_of(
    board: &Question,
    path: &[Square],
    spare: &[Square],
    grade: Grade,
    meter: &mut Meter<'_>,
) -> Result<Option<Puzzle>, Stopped> {
    let mut waypoints = path.to_vec();
    let mut spare = spare.to_vec();
    for stage in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
        let mut removals_left = match stage {
            _ if stage > grade => break,
            Grade::Easy => usize::MAX,
            Grade::Expert => 1,
            _ if stage < grade => usize::MAX,
            _ => OMISSIONS,
        };
        for square in std::mem::take(&mut spare) {
            let fewer: Vec<_> = waypoints
                .iter()
                .copied()
                .filter(|&other| other != square)
                .collect();
            let puzzle = with_waypoints(board, &fewer);
            // A second solution is found far sooner than trials fail, and it rules out every later stage.
            if removals_left == 0 || stage > Grade::Easy && has_several_solutions(&puzzle, meter)? {
                continue;
            }
            if is_solved_by(&puzzle, stage, meter)? {
                waypoints = fewer;
                removals_left -= 1;
            } else {
                spare.push(square);
            }
        }
    }

    let question = with_waypoints(board, &waypoints);
    let cells = Board::new(&question);
    let rating = rating_of(sheet(&cells, &question), grade, meter)?;
    Ok(rating
        .filter(|rating| rating.grade == grade)
        .map(|rating| Puzzle {
            question,
            path: path.to_vec(),
            rating,
        }))
}

fn with_waypoints(board: &Question, squares: &[Square]) -> Question {
    let numbers = (1..)
        .zip(squares)
        .map(|(step, &square)| Given { step, square });
    let puzzle = Question::new(board.shape().clone()).with_givens(numbers);
    puzzle.expect("a tour is on open squares").ordered()
}

fn is_solved_by(puzzle: &Question, grade: Grade, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
    let board = Board::new(puzzle);
    strategy::deduce_until(&mut sheet(&board, puzzle), Worksheet::is_full, grade, meter)
}

fn sheet<'a>(board: &'a Board, puzzle: &Question) -> Worksheet<'a> {
    Worksheet::new(board, puzzle.givens()).expect("they are the ends of a tour")
}
