//! Making a puzzle: draw a tour, and take givens away while deductions of the grade still solve it.

use std::ops::ControlFlow;

use fastrand::Rng;
use geometry::{Given, Question, Square, Walk};
use progress::{Meter, MeterOf, SendWatch, Stopped};
use solver::Answer;

use crate::deduction::has_several_solutions;
use crate::sampler::Sampler;
use crate::worksheet::{Board, Worksheet};
use crate::{Error, Grade};

/// The time grows about as the cube of this.
pub const MOST_SQUARES: u64 = 900;

/// The tours that are tried for one puzzle.
const TRIES: u64 = 300;

/// An easy puzzle keeps this share of its numbers, so that a next step is soon found.
const EASY_PERCENT: usize = 45;

/// A hard puzzle lacks up to so many givens that a medium one would need.
const HARD_OMISSIONS: usize = 3;

/// Up to so many choices of a tour and its givens are all tried, which can prove that none will do.
const FEW_CHOICES: u64 = 1 << 19;

/// A board with givens that have just one solution, and that solution.
type Puzzle = (Question, Vec<Square>);

/// Makes puzzles for a board. Any givens that the board has are kept.
pub struct Setter<'q> {
    question: &'q Question,
    board: Board,
    random: Rng,
    /// `None` where no even draw is to be had; the solver's seeds serve then.
    sampler: Option<Sampler<'q>>,
}

impl<'q> Setter<'q> {
    /// The same seed gives the same puzzles.
    pub fn new(question: &'q Question, seed: u64, mut watch: SendWatch<'_>) -> Result<Self, Error> {
        if question.shape().len() > MOST_SQUARES {
            return Err(Error::TooLarge(MOST_SQUARES));
        }
        let mut random = Rng::with_seed(seed);
        let sampler = if question.is_puzzle() {
            if let Answer::No(reason) = solver::solve(question, None, &mut watch)? {
                return Err(Error::NoTour(reason));
            }
            None
        } else {
            match Sampler::new(question, random.u64(..), watch) {
                Err(error @ (Error::NoTour(_) | Error::Search(_))) => return Err(error),
                other => other.ok(),
            }
        };
        Ok(Self {
            question,
            board: Board::new(question),
            random,
            sampler,
        })
    }

    pub fn tour(&mut self, watch: SendWatch<'_>) -> Result<Vec<Square>, Error> {
        let mut tour = match &mut self.sampler {
            Some(sampler) => sampler.draw(watch)?,
            None => match solver::solve(self.question, Some(self.random.u64(..)), watch)? {
                Answer::Yes(tour) => tour.squares().collect(),
                Answer::No(reason) => return Err(Error::NoTour(reason)),
            },
        };
        if self.is_about_loops() {
            tour.rotate_left(self.random.u32(..self.board.len() as u32) as usize);
            if self.random.bool() {
                tour.reverse();
            }
        }
        Ok(tour)
    }

    /// The next puzzle, with its solution. It needs the reasoning of its grade, and no more.
    pub fn puzzle(&mut self, grade: Grade, watch: SendWatch<'_>) -> Result<Puzzle, Error> {
        let all = &mut MeterOf::new(watch);
        for _ in 0..TRIES {
            let path = self.tour(&mut all.watch())?;
            let watch = &mut all.watch();
            let meter = &mut Meter::new(watch);
            let givens = self.thinned(&path, grade, meter)?;
            if self.has_grade(&givens, grade, meter)? {
                return Ok((self.with(givens), path));
            }
        }
        self.any_puzzle(grade, &mut Meter::new(&mut all.watch()))
    }

    fn thinned(
        &mut self,
        path: &[Square],
        grade: Grade,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Given>, Stopped> {
        let mut givens: Vec<_> = (1..)
            .zip(path)
            .map(|(step, &square)| Given { step, square })
            .collect();
        let is_end = |step| step == 1 || (step == path.len() as u64 && !self.board.closed);
        let is_spare =
            |given: &&Given| !is_end(given.step) && !self.question.givens().contains(given);
        let mut order: Vec<_> = givens
            .iter()
            .filter(is_spare)
            .map(|&given| (self.random.u64(..), given))
            .collect();
        order.sort_unstable();
        // A harder puzzle is a sparse medium one, less a few givens more.
        let rounds = match grade {
            Grade::Easy => vec![(grade, path.len() - path.len() * EASY_PERCENT / 100)],
            Grade::Medium => vec![(grade, path.len())],
            Grade::Hard => vec![(Grade::Medium, path.len()), (grade, HARD_OMISSIONS)],
            Grade::Expert => vec![(Grade::Medium, path.len()), (grade, path.len())],
        };
        for (grade, most) in rounds {
            let fewest = givens.len().saturating_sub(most);
            for &(_, spare) in &order {
                let fewer: Vec<_> = givens
                    .iter()
                    .copied()
                    .filter(|&given| given != spare)
                    .collect();
                if !(fewest..givens.len()).contains(&fewer.len()) {
                    continue;
                }
                // Once the number is back, the rest is known to follow.
                let mut sheet = self.sheet(&fewer);
                let number = spare.step as usize - 1;
                if sheet.reaches(number, grade.min(Grade::Hard), meter)? {
                    givens = fewer;
                } else if grade == Grade::Expert
                    && !has_several_solutions(&self.with(fewer.clone()), meter)?
                    && sheet.reaches(number, grade, meter)?
                {
                    return Ok(fewer);
                }
            }
        }
        Ok(givens)
    }

    fn has_grade(
        &self,
        givens: &[Given],
        grade: Grade,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let mut sheet = self.sheet(givens);
        let mut hardest = None;
        while !sheet.empty.is_empty() {
            let (made, _) = sheet.next_number(grade, meter)?;
            if made.is_empty() {
                return Ok(false);
            }
            hardest = made.iter().map(|made| made.1).chain(hardest).max();
        }
        Ok(hardest == Some(grade))
    }

    fn sheet(&self, givens: &[Given]) -> Worksheet<'_> {
        Worksheet::new(&self.board, givens).expect("they are those of a tour")
    }

    /// Tries every choice of givens, if there are few.
    fn any_puzzle(&mut self, grade: Grade, meter: &mut Meter<'_>) -> Result<Puzzle, Error> {
        let length = self.board.len();
        let most = FEW_CHOICES >> length.min(63);
        let mut paths = Vec::new();
        let turns = if self.is_about_loops() { length } else { 1 };
        let _ = solver::list(self.question, None, &mut meter.watch(), &mut |tour| {
            let path: Vec<_> = tour.squares().collect();
            let turned = (0..turns).map(|by| [&path[by..], &path[..by]].concat());
            paths.extend(turned.clone());
            paths.extend(
                turned
                    .filter(|_| turns > 1)
                    .map(|path| path.into_iter().rev().collect()),
            );
            if paths.len() as u64 > most {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        if paths.len() as u64 > most {
            return Err(Error::NotFound(grade, TRIES));
        }
        let chance = self.random.u32(..1 << length);
        for (path, choice) in
            (0..1 << length).flat_map(|at| paths.iter().map(move |path| (path, at ^ chance)))
        {
            let all = (1..)
                .zip(path)
                .map(|(step, &square)| Given { step, square });
            let is_given = |given: &Given| {
                choice >> (given.step - 1) & 1 == 1 || self.question.givens().contains(given)
            };
            let givens: Vec<_> = all.filter(is_given).collect();
            if !givens.is_empty() && self.has_grade(&givens, grade, meter)? {
                return Ok((self.with(givens), path.clone()));
            }
        }
        Err(Error::NoneOfGrade(grade))
    }

    fn with(&self, givens: Vec<Given>) -> Question {
        self.question
            .clone()
            .with_givens(givens)
            .expect("a tour is on open squares")
    }

    fn is_about_loops(&self) -> bool {
        self.question.is_closed() && self.question.givens().is_empty()
    }
}
