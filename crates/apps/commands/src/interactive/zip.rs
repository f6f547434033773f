//! A puzzle of waypoints, such as a Zip, whose line is being drawn.

use geometry::{Question, Square};
use puzzles::Conclusion;

use super::sheet::{HintLine, failure, hint_lines};
use crate::{Error, Frontend, Result};

/// A puzzle, and a line from its first waypoint that breaks no rule. It may still lead nowhere.
pub struct Drawing {
    puzzle: Question,
    path: Vec<Square>,
}

/// The next move that can be deduced.
pub struct Hint {
    pub square: Square,
    /// The deductions that lead to it.
    pub lines: Vec<HintLine>,
    /// The moves that they draw.
    pub moves: Vec<[Square; 2]>,
}

impl Drawing {
    /// The line of no moves. It is empty if the puzzle has no waypoints yet.
    pub fn new(puzzle: Question) -> Self {
        let path = Vec::from_iter(puzzle.first());
        Self { puzzle, path }
    }

    pub fn puzzle(&self) -> &Question {
        &self.puzzle
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// The squares to which the line may go on: those in reach that are free, and hold no waypoint but
    /// the next. The last waypoint ends the line.
    pub fn onward(&self) -> Vec<Square> {
        let mut due = self
            .puzzle
            .waypoints()
            .iter()
            .map(|waypoint| waypoint.square);
        let (Some(&head), Some(_)) = (
            self.path.last(),
            due.find(|square| !self.path.contains(square)),
        ) else {
            return Vec::new();
        };
        let later: Vec<_> = due.collect();
        let is_free = |square: &Square| !self.path.contains(square) && !later.contains(square);
        self.puzzle.shape().reach(head).filter(is_free).collect()
    }

    /// Draws the line on to a square. Returns whether it may go there.
    pub fn extend(&mut self, square: Square) -> bool {
        let is_allowed = self.onward().contains(&square);
        if is_allowed {
            self.path.push(square);
        }
        is_allowed
    }

    pub fn is_solved(&self) -> bool {
        self.path.len() as u64 == self.puzzle.shape().len()
    }

    /// The line must be the beginning of the solution.
    pub fn hint(&self, front: &dyn Frontend) -> Result<Hint> {
        let watch = &mut |steps| front.progress(steps);
        let deductions =
            puzzles::hint_for_line(&self.puzzle, &self.path, watch).map_err(failure)?;
        let mut moves = Vec::new();
        for deduction in &deductions {
            match deduction.conclusion {
                Conclusion::Draw(ends) => moves.push(ends),
                Conclusion::Pencil([a, b, c]) => moves.extend([[a, b], [b, c]]),
                _ => {}
            }
        }
        let head = self.path.last();
        let from_head = moves
            .iter()
            .filter(|ends| head.is_some_and(|head| ends.contains(head)));
        let Some(&square) = from_head.flatten().find(|&square| Some(square) != head) else {
            return Err(Error::No(
                "No deduction or trial leads to the next move.".to_owned(),
            ));
        };
        Ok(Hint {
            square,
            lines: deductions.iter().flat_map(hint_lines).collect(),
            moves,
        })
    }
}

#[cfg(test)]
mod tests {
    use geometry::{Size, Wrap};
    use puzzles::Grade;

    use super::*;
    use crate::interactive::sheet::{fresh_puzzle, solution};

    struct Plain;
    impl Frontend for Plain {}

    #[test]
    fn hints_draw_the_whole_line() {
        let board = Question::new(Size::new(6, 6).unwrap())
            .with_moves("wazir".parse().unwrap(), Wrap::None);
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];
        for (seed, grade) in (0..12).zip(grades.into_iter().cycle()) {
            let mut drawing =
                Drawing::new(fresh_puzzle(&board, grade, Some(3), seed, &Plain).unwrap());
            while !drawing.is_solved() {
                let square = drawing.hint(&Plain).unwrap().square;
                assert!(drawing.extend(square));
            }
            assert_eq!(
                solution(&drawing.puzzle, &Plain).unwrap(),
                (drawing.path, Some(grade))
            );
        }
    }
}
