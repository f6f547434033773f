//! A puzzle that is being filled in.

use std::collections::BTreeMap;

use geometry::{Attempt, Given, Question, Square};
use puzzles::{Conclusion, Deduction, Grade, Setter};

use crate::{Error, Frontend, Result, TimeLimit, solve};

/// A puzzle, and the numbers that a player has entered. They may be wrong.
pub struct Sheet {
    pub puzzle: Question,
    pub entries: Vec<Given>,
}

/// What can be seen of a sheet without its solution.
pub struct Review {
    /// The moves between numbers in turn.
    pub moves: Vec<[Square; 2]>,
    /// The entries that are out of range, or are there twice.
    pub clashes: Vec<Square>,
    pub is_solved: bool,
}

/// The next number that can be deduced.
pub struct Hint {
    pub placed: Given,
    /// Any moves to pencil in first, and then the deduction itself.
    pub lines: Vec<HintLine>,
    pub pencilled: Vec<[Square; 3]>,
}

pub struct HintLine {
    pub text: String,
    /// Whether it holds only under a trial's supposition.
    pub is_supposed: bool,
    /// The trial that the line is a part of, as far as that line.
    pub trial: Option<TrialSoFar>,
}

#[derive(Clone)]
pub struct TrialSoFar {
    /// The number that is supposed, and then those that would follow.
    pub placed: Vec<Given>,
    pub pencilled: Vec<[Square; 3]>,
}

/// A fresh puzzle for a board. With `zip_walls`, it has waypoints and so many walls.
pub fn fresh_puzzle(
    board: &Question,
    grade: Grade,
    zip_walls: Option<u64>,
    seed: u64,
    front: &dyn Frontend,
) -> Result<Question> {
    let watch = &mut |steps| front.progress(steps);
    let made = Setter::new(board, seed, watch).and_then(|setter| {
        let walls = zip_walls.unwrap_or(0) as usize;
        setter
            .ordered(zip_walls.is_some())
            .with_walls(walls)
            .puzzle(grade, watch)
    });
    match made {
        Ok(puzzle) => Ok(puzzle.question),
        Err(error) => Err(crate::puzzle::failure(error, TimeLimit::NONE, front)),
    }
}

/// A puzzle's one solution, and its grade if the deductions finish it.
pub fn solution(puzzle: &Question, front: &dyn Frontend) -> Result<(Vec<Square>, Option<Grade>)> {
    let explanation =
        puzzles::explain(puzzle, &mut |steps| front.progress(steps)).map_err(failure)?;
    // What is deduced leaves the search less to do.
    let deduced = explanation.deductions.iter().filter_map(Deduction::places);
    let known = puzzle
        .clone()
        .with_givens(deduced)
        .expect("a deduction names an open square");
    match solve::only_solution(&known, front) {
        Ok(path) => Ok((path, explanation.grade())),
        Err(Error::No(_) | Error::NoTour(_)) => Err(Error::Refused(
            "This puzzle is damaged: its givens do not lead to one solution".to_owned(),
        )),
        Err(other) => Err(other),
    }
}

impl Sheet {
    pub fn review(&self) -> Review {
        let board = self.puzzle.shape();
        let steps = 1..=board.len();
        let mut squares_with = BTreeMap::<u64, Vec<Square>>::new();
        for number in self.puzzle.givens().iter().chain(&self.entries) {
            squares_with
                .entry(number.step)
                .or_default()
                .push(number.square);
        }
        let square_of = |step| match squares_with.get(&step)?[..] {
            [square] if steps.contains(&step) => Some(square),
            _ => None,
        };
        let pairs = steps
            .clone()
            .filter_map(|step| Some([square_of(step)?, square_of(step + 1)?]));
        let clashing = self
            .entries
            .iter()
            .filter(|entry| square_of(entry.step).is_none());
        let walk = Attempt::from_path(board.clone(), steps.clone().map_while(square_of).collect());
        Review {
            moves: pairs.filter(|&[from, to]| board.joins(from, to)).collect(),
            clashes: clashing.map(|entry| entry.square).collect(),
            is_solved: walk.is_ok_and(|walk| walk.fault().is_none()),
        }
    }

    /// The entries must be right.
    pub fn hint(&self, front: &dyn Frontend) -> Result<Hint> {
        let watch = &mut |steps| front.progress(steps);
        let deductions = puzzles::hint(&self.puzzle, &self.entries, watch).map_err(failure)?;
        let Some(placed) = deductions.last().and_then(Deduction::places) else {
            return Err(Error::No(
                "No deduction or trial leads to another number.".to_owned(),
            ));
        };
        let pencilled = deductions
            .iter()
            .filter_map(|deduction| match deduction.conclusion {
                Conclusion::Pencil(squares) => Some(squares),
                _ => None,
            });
        Ok(Hint {
            placed,
            lines: deductions.iter().flat_map(hint_lines).collect(),
            pencilled: pencilled.collect(),
        })
    }
}

pub(super) fn failure(error: puzzles::Error) -> Error {
    Error::Refused(error.to_string())
}

pub(super) fn hint_lines(deduction: &Deduction) -> Vec<HintLine> {
    let trial = deduction.trial.as_ref();
    let mut so_far = trial.map(|trial| TrialSoFar {
        placed: match trial.supposed {
            Conclusion::Place(number) => vec![number],
            _ => Vec::new(),
        },
        pencilled: Vec::new(),
    });
    let mut consequences = trial.into_iter().flat_map(|trial| &trial.consequences);
    let mut lines = Vec::new();
    for text in deduction.text.lines() {
        lines.push(HintLine {
            text: text.trim().to_owned(),
            is_supposed: !lines.is_empty(),
            trial: so_far.clone(),
        });
        // The next line tells of the next consequence.
        match (&mut so_far, consequences.next()) {
            (Some(so_far), Some(&Conclusion::Pencil(squares))) => so_far.pencilled.push(squares),
            (Some(so_far), Some(&Conclusion::Place(number))) => so_far.placed.push(number),
            _ => {}
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use geometry::Size;

    use super::*;

    struct Plain;
    impl Frontend for Plain {}

    #[test]
    fn hints_solve_a_puzzle_whatever_is_already_filled_in() {
        let mut random = fastrand::Rng::with_seed(1);
        let board = Question::new(Size::new(6, 6).unwrap());
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];
        for (seed, grade) in (0..12).zip(grades.into_iter().cycle()) {
            let mut sheet = Sheet {
                puzzle: fresh_puzzle(&board, grade, None, seed, &Plain).unwrap(),
                entries: Vec::new(),
            };
            let (path, found_grade) = solution(&sheet.puzzle, &Plain).unwrap();
            assert_eq!(found_grade, Some(grade));
            let mut missing: Vec<_> = (1..)
                .zip(path)
                .map(|(step, square)| Given { step, square })
                .collect();
            missing.retain(|number| !sheet.puzzle.givens().contains(number));
            while !sheet.review().is_solved {
                let hinted = sheet.hint(&Plain).unwrap().placed;
                assert!(missing.contains(&hinted));
                let entry = if random.u8(..4) == 0 {
                    missing[random.usize(..missing.len())]
                } else {
                    hinted
                };
                missing.retain(|&number| number != entry);
                sheet.entries.push(entry);
            }
            assert_eq!(missing, []);
        }
    }
}
