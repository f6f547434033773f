//! Magic tours from *quartes*: runs of four steps that form a square or a diamond within a 4x4 block. Beverley built
//! the first magic tour so, in 1848.
//!
//! ```text
//!  a c d b
//!  d b a c      Each block has two diamonds, a and b, and two squares, c and d.
//!  c a b d
//!  b d c a
//! ```
//!
//! A quarte has a square in each row and each column of its block. So two conditions make a tour magic:
//!
//! - The runs' numbers add up alike in each *band*: a row or column of blocks.
//! - Each row and column has as many first halves of runs as second halves.
//!
//! A larger board is cut into regions. The tour goes through them and back, so each has low and high numbers
//! alike, and each gives its bands their due. Only tours of this kind are sought, so a failure proves nothing.

mod plan;
mod search;

use fastrand::Rng;
use geometry::{Attempt, Motion, Question, Square};
use progress::{Meter, Outcome, Schedule, Stopped, Watch};
use solver::parts::{Problem, quick_reason};
use solver::{Answer, Tour};

/// The steps of each try. A try that has gone wrong early never recovers, so many short tries beat a long
/// one. They grow for the sake of large boards, which need more steps even when all goes well.
const TRIES: Schedule = Schedule {
    first: 100_000,
    growth: 1.25,
    most: 5_000_000,
};

/// A question with further conditions may have no tour of quartes. After so many steps, which take some
/// seconds, it is left to the complete search.
const STEPS_WITH_CONDITIONS: u64 = 100_000_000;

/// Setting up each try takes time as the square of the board's area, and past this it would take the most.
const MOST_SQUARES: u64 = 2500;

/// As [`solver::solve`], but a magic tour is built of quartes if it can be, which is far quicker. Such a
/// tour starts anywhere.
pub fn solve_magic(
    question: &Question,
    seed: Option<u64>,
    watch: Watch<'_>,
) -> Result<Answer<Tour>, solver::Error> {
    let meter = &mut Meter::new(watch);
    if suits_quartes(question)
        && quick_reason(Problem::new(question, seed)?).is_none()
        && let Some(path) = build(question, seed, meter)?
    {
        return Ok(Answer::Yes(Tour::whole(question.shape().clone(), path)));
    }
    solver::solve(question, seed, &mut meter.watch())
}

fn suits_quartes(question: &Question) -> bool {
    let shape = question.shape();
    let size = shape.size();
    let has_blocks = |side: u32| side.is_multiple_of(4) && side >= 8;
    question.is_magic()
        && !question.is_puzzle()
        && shape.is_rectangle()
        && shape.has_plain_moves()
        && has_blocks(size.rows())
        && has_blocks(size.cols())
        && size.area() <= MOST_SQUARES
}

fn build(
    question: &Question,
    seed: Option<u64>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    let has_conditions = !question.givens().is_empty()
        || !question.required().is_empty()
        || question.symmetry().is_some();
    let budget = if has_conditions {
        STEPS_WITH_CONDITIONS
    } else {
        u64::MAX
    };
    let mut random = Rng::with_seed(seed.unwrap_or(0));
    let mut motions = Question::new(question.shape().size()).motions();

    let tour = meter.within(budget, |meter| {
        TRIES.repeat(|turn| {
            let tour = search::try_once(question, turn.budget, &mut random, meter)?;
            random.shuffle(&mut motions);
            Ok(Outcome::from(tour.and_then(|tour| {
                image_that_answers(question, &tour, &motions)
            })))
        })
    })?;
    Ok(tour.flatten())
}

/// A turn, mirror image or reverse of a magic tour is magic too, and may meet the other conditions.
fn image_that_answers(
    question: &Question,
    tour: &[Square],
    motions: &[Motion],
) -> Option<Vec<Square>> {
    let shape = question.shape();
    let answers = |path: &Vec<Square>| {
        Attempt::from_path(shape.clone(), path.clone())
            .and_then(|attempt| attempt.answering(question))
            .is_ok_and(|attempt| attempt.fault().is_none())
    };
    motions
        .iter()
        .map(|motion| {
            tour.iter()
                .map(|&square| motion.of(square, shape.size()))
                .collect()
        })
        .flat_map(|image| graph::numberings(image, false, &[]))
        .find(answers)
}
