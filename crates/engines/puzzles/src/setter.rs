//! Making a puzzle: draw a tour, and take givens away while deductions of the grade still solve it.

mod waypoints;

use std::collections::HashSet;
use std::ops::ControlFlow;

use bits::BitSet;
use fastrand::Rng;
use geometry::{Given, Question, Square, Walk};
use progress::{Meter, MeterOf, SendWatch, Stopped};
use solver::Answer;

use crate::cell_set::MOST_SQUARES;
use crate::error::Error;
use crate::explanation::has_several_solutions;
use crate::grade::Grade;
use crate::rating::{Rating, rating_of};
use crate::sampler::Sampler;
use crate::strategy;
use crate::worksheet::{Board, Worksheet};

/// The tours that are tried for one puzzle. A board that suits the grade needs only a few.
const TRIES: u64 = 300;

/// An easy puzzle keeps this share of its numbers, so that a next step is soon found.
const EASY_PERCENT: usize = 45;

/// A hard puzzle lacks up to so many givens that a medium one would need.
const HARD_OMISSIONS: usize = 3;

/// Up to so many choices of a tour and its givens are all tried, which can prove that none will do.
const FEW_CHOICES: u64 = 1 << 19;

/// A board with givens that have just one solution, and that solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub question: Question,
    pub path: Vec<Square>,
    pub rating: Rating,
}

/// Makes puzzles for a board. Any givens that the board has are kept.
pub struct Setter<'q> {
    question: &'q Question,
    /// The question with the walls of the puzzle in hand, and its cells.
    walled: Question,
    board: Board,
    /// The walls that each puzzle gets, besides those of the board.
    walls: usize,
    is_ordered: bool,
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
        let sampler = if question.is_puzzle() || question.has_order() {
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
            walled: question.clone(),
            board: Board::new(question),
            walls: 0,
            is_ordered: question.is_ordered(),
            random,
            sampler,
        })
    }

    /// Whether its puzzles have waypoints instead of givens. They always do if the board has some.
    #[must_use]
    pub fn ordered(mut self, is_ordered: bool) -> Self {
        self.is_ordered |= is_ordered;
        self
    }

    /// Each puzzle gets so many more walls.
    #[must_use]
    pub fn with_walls(self, walls: usize) -> Self {
        Self { walls, ..self }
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
            self.choose_walls(&path)?;
            let puzzle = if self.is_ordered {
                let spare = self.shuffled_spare_givens(&Vec::from_iter(all_steps(&path)));
                let spare: Vec<_> = spare.iter().map(|given| given.square).collect();
                waypoints::puzzle_of(&self.walled, &path, &spare, grade, meter)?
            } else {
                let givens = self.thinned(&path, grade, meter)?;
                self.puzzle_of_grade(givens, &path, grade, meter)?
            };
            if let Some(puzzle) = puzzle {
                return Ok(puzzle);
            }
        }
        if self.is_ordered || self.walls > 0 {
            return Err(Error::NotFound(grade, TRIES));
        }
        self.any_puzzle(grade, &mut Meter::new(&mut all.watch()))
    }

    /// Puts walls across moves that the tour does not make.
    fn choose_walls(&mut self, path: &[Square]) -> Result<(), Error> {
        if self.walls == 0 {
            return Ok(());
        }
        let shape = self.question.shape();
        let closing = path.first().filter(|_| self.question.is_closed());
        let made: HashSet<_> = path
            .iter()
            .zip(path[1..].iter().chain(closing))
            .map(|(&a, &b)| [a.min(b), a.max(b)])
            .collect();
        let mut unused = Vec::new();
        for from in shape.squares() {
            unused.extend(
                shape
                    .reach(from)
                    .map(|to| [from, to])
                    .filter(|ends| from < ends[1] && !made.contains(ends)),
            );
        }
        if unused.len() < self.walls {
            return Err(Error::TooManyWalls(unused.len()));
        }
        unused.sort_by_cached_key(|_| self.random.u64(..));
        unused.truncate(self.walls);
        self.walled = self
            .question
            .clone()
            .forbidding(unused)
            .expect("they are moves");
        self.board = Board::new(&self.walled);
        Ok(())
    }

    /// The givens that are left of a tour when those that the grade can do without are taken away.
    fn thinned(
        &mut self,
        path: &[Square],
        grade: Grade,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Given>, Stopped> {
        let mut givens: Vec<_> = all_steps(path).collect();
        let spare = self.shuffled_spare_givens(&givens);
        // A harder puzzle is a sparse medium one, less a few givens more.
        let (first_grade, most_removed) = match grade {
            Grade::Easy => (Grade::Easy, path.len() - path.len() * EASY_PERCENT / 100),
            _ => (Grade::Medium, path.len()),
        };
        self.remove_givens(&mut givens, &spare, first_grade, most_removed, meter)?;
        match grade {
            Grade::Easy | Grade::Medium => {}
            Grade::Hard => self.remove_givens(&mut givens, &spare, grade, HARD_OMISSIONS, meter)?,
            Grade::Expert => self.remove_givens(&mut givens, &spare, grade, path.len(), meter)?,
        }
        Ok(givens)
    }

    /// All but the ends, and those that the board has of its own.
    fn shuffled_spare_givens(&mut self, all: &[Given]) -> Vec<Given> {
        let is_end = |step| step == 1 || (step == all.len() as u64 && !self.board.closed);
        let is_on_the_board = |given: &Given| {
            self.question
                .numbers()
                .iter()
                .any(|own| own.square == given.square)
        };
        let is_spare = |given: &&Given| !is_end(given.step) && !is_on_the_board(given);
        // Unlike `shuffle`, this draws numbers of the same width on every machine.
        let mut spare: Vec<_> = all
            .iter()
            .filter(is_spare)
            .map(|&given| (self.random.u64(..), given))
            .collect();
        spare.sort_unstable();
        spare.into_iter().map(|(_, given)| given).collect()
    }

    /// Removes each spare given that the deductions of a grade can bring back: the rest is then known to follow. For an
    /// expert's puzzle, it stops at the first that takes a long trial.
    fn remove_givens(
        &self,
        givens: &mut Vec<Given>,
        spare: &[Given],
        grade: Grade,
        most_removed: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let fewest = givens.len().saturating_sub(most_removed);
        for removed in spare {
            if givens.len() == fewest || !givens.contains(removed) {
                continue;
            }
            let fewer: Vec<_> = givens
                .iter()
                .copied()
                .filter(|given| given != removed)
                .collect();
            let mut sheet = self.sheet(&fewer);
            let is_back =
                |sheet: &Worksheet<'_>| sheet.cell_of[removed.step as usize - 1].is_some();
            if strategy::deduce_until(&mut sheet, is_back, grade.min(Grade::Hard), meter)? {
                *givens = fewer;
            } else if grade == Grade::Expert
                && !has_several_solutions(&self.with(fewer.clone()), meter)?
                && strategy::deduce_until(&mut sheet, is_back, grade, meter)?
            {
                *givens = fewer;
                break;
            }
        }
        Ok(())
    }

    /// The puzzle with these givens of a tour, if it has just this grade.
    fn puzzle_of_grade(
        &self,
        givens: Vec<Given>,
        path: &[Square],
        grade: Grade,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Puzzle>, Stopped> {
        let rating = rating_of(self.sheet(&givens), grade, meter)?;
        Ok(rating
            .filter(|rating| rating.grade == grade)
            .map(|rating| Puzzle {
                question: self.with(givens),
                path: path.to_vec(),
                rating,
            }))
    }

    fn sheet(&self, givens: &[Given]) -> Worksheet<'_> {
        Worksheet::new(&self.board, givens).expect("they are those of a tour")
    }

    /// Tries every choice of givens, if there are few.
    fn any_puzzle(&mut self, grade: Grade, meter: &mut Meter<'_>) -> Result<Puzzle, Error> {
        let length = self.board.len();
        let paths = self.all_numberings(FEW_CHOICES >> length.min(63), meter)?;
        let paths = paths.ok_or(Error::NotFound(grade, TRIES))?;
        // The choices are passed in an order that depends on the seed.
        let first_choice = self.random.u32(..1 << length);
        for choice in (0..1 << length).map(|index| BitSet::<u32>(index ^ first_choice)) {
            let is_given = |given: &Given| {
                choice.contains(given.step as usize - 1) || self.question.givens().contains(given)
            };
            for path in &paths {
                let givens: Vec<_> = all_steps(path).filter(is_given).collect();
                if !givens.is_empty()
                    && let Some(puzzle) = self.puzzle_of_grade(givens, path, grade, meter)?
                {
                    return Ok(puzzle);
                }
            }
        }
        Err(Error::NoneOfGrade(grade))
    }

    /// Every tour, and a loop from each start in both directions. `None` if they are more than `most`.
    fn all_numberings(
        &self,
        most: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Vec<Square>>>, Error> {
        let mut paths = Vec::new();
        let _ = solver::list(self.question, None, &mut meter.watch(), &mut |tour| {
            let path: Vec<_> = tour.squares().collect();
            if self.is_about_loops() {
                let from_each_start =
                    (0..path.len()).map(|start| [&path[start..], &path[..start]].concat());
                paths.extend(from_each_start.clone());
                paths.extend(from_each_start.map(|path| path.into_iter().rev().collect()));
            } else {
                paths.push(path);
            }
            if paths.len() as u64 > most {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Ok((paths.len() as u64 <= most).then_some(paths))
    }

    fn with(&self, givens: Vec<Given>) -> Question {
        self.walled
            .clone()
            .with_givens(givens)
            .expect("a tour is on open squares")
    }

    fn is_about_loops(&self) -> bool {
        self.question.is_closed() && self.question.givens().is_empty()
    }
}

fn all_steps(path: &[Square]) -> impl Iterator<Item = Given> {
    (1..)
        .zip(path)
        .map(|(step, &square)| Given { step, square })
}
