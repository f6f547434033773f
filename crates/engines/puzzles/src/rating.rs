//! How hard a puzzle is: its grade, and within the grade, the work that it takes.

use geometry::Question;
use progress::{Meter, Stopped, Watch};

use crate::cell_set::MOST_SQUARES;
use crate::error::Error;
use crate::grade::Grade;
use crate::inference::{Inference, apply_all};
use crate::strategy::to_next_number;
use crate::worksheet::{Board, Worksheet};

/// Each grade has a range of efforts of its own, which is so wide.
const EFFORTS_PER_GRADE: u64 = 1000;

/// The work that puts a puzzle in the middle of its range. It is about that of a hard 8x8.
const MIDDLING_WORK: u64 = 300;

/// How hard a puzzle is. Ratings are ordered by their effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub grade: Grade,
    /// From 1000 for easy puzzles, 2000 for medium, 3000 for hard and 4000 for expert ones.
    pub effort: u64,
}

/// Rates a puzzle that has just one solution. `None` if the deductions do not reach it, or it is full
/// already.
pub fn rate(puzzle: &Question, watch: Watch<'_>) -> Result<Option<Rating>, Error> {
    if puzzle.shape().len() > MOST_SQUARES {
        return Err(Error::TooLarge(MOST_SQUARES));
    }
    let board = Board::new(puzzle);
    let Some(sheet) = Worksheet::new(&board, puzzle.givens()) else {
        return Ok(None);
    };
    Ok(rating_of(sheet, Grade::Expert, &mut Meter::new(watch))?)
}

/// `None` if grades up to `most` cannot fill the sheet in, or it is full already.
pub(crate) fn rating_of(
    mut sheet: Worksheet<'_>,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<Option<Rating>, Stopped> {
    let mut hardest = None;
    let mut work = 0;
    while !sheet.is_full() {
        let inferences = to_next_number(&sheet, most, meter)?;
        let Some(grade) = apply_all(&mut sheet, &inferences).hardest else {
            return Ok(None);
        };
        hardest = hardest.max(Some(grade));
        work += inferences.iter().map(work_of).sum::<u64>();
    }
    Ok(hardest.map(|grade| {
        let within_grade = EFFORTS_PER_GRADE * work / (work + MIDDLING_WORK);
        Rating {
            grade,
            effort: EFFORTS_PER_GRADE * (grade as u64 + 1) + within_grade,
        }
    }))
}

/// The weights are a judgement of how long each takes to find. They were not measured on people.
fn work_of(inference: &Inference) -> u64 {
    match inference {
        Inference::Trial { consequences, .. } => 10 + consequences.iter().map(work_of).sum::<u64>(),
        Inference::Look(_) => match inference.grade() {
            Grade::Easy => 1,
            Grade::Medium => 3,
            Grade::Hard | Grade::Expert => 10,
        },
    }
}
