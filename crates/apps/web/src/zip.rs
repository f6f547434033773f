//! The Puzzles screen for a Zip: waypoints, walls, and a line that is being drawn.

use anyhow::{Result, ensure};
use commands::interactive::zip;
use geometry::{Given, Question, Size, Square, Wrap};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Board, Stroke, View};
use crate::fields;
use crate::page::Page;
use crate::sheet::{self, Hint, HintLine};

#[derive(Deserialize, Tsify)]
pub struct Zip {
    board: String,
    grade: String,
    /// The waypoints with their numbers: `a1.1-b3.2`. Empty until a puzzle has been set.
    givens: String,
    /// The moves that are forbidden: `a1.a2-b3.c3`.
    walls: String,
    /// The squares of the line after the first waypoint: `a2-a3`.
    path: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    board: Board,
    instructions: String,
    /// For each square.
    waypoints: Vec<Option<u64>>,
    /// The moves that they forbid.
    walls: Vec<Stroke>,
    /// From the first waypoint on.
    path: Vec<usize>,
    trail: Vec<Stroke>,
    /// The squares to which the line may go on.
    onward: Vec<usize>,
    is_solved: bool,
}

/// The fields of a fresh puzzle.
#[derive(Serialize, Tsify)]
pub struct FreshZip {
    givens: String,
    walls: String,
}

#[derive(Serialize, Tsify)]
pub struct ZipSolution {
    /// `None` if the deductions do not finish it.
    grade: Option<String>,
    path: Vec<usize>,
}

impl Zip {
    fn read(&self) -> Result<zip::Drawing> {
        let size = sheet::puzzle_size(&self.board)?;
        sheet::grade(&self.grade)?;
        let board = Question::new(size).with_moves("wazir".parse()?, Wrap::None);
        let walls =
            fields::items(&self.walls).map(|item| sheet::named_move("Walls", item, board.shape()));
        let walls = walls.collect::<Result<Vec<_>>>()?;
        let waypoints = sheet::numbers("Givens", &self.givens, size)?;
        for (index, one) in waypoints.iter().enumerate() {
            let is_twin = |other: &Given| other.step == one.step || other.square == one.square;
            ensure!(
                !waypoints[..index].iter().any(is_twin),
                "Givens: a number or a square is there twice"
            );
        }
        ensure!(waypoints.len() != 1, "Givens: a Zip has at least two");

        let mut drawing =
            zip::Drawing::new(board.forbidding(walls)?.with_givens(waypoints)?.ordered());
        for square in fields::squares("Path", &self.path, size)? {
            ensure!(
                drawing.extend(square),
                "Path: the line cannot go on to {}",
                size.chess_name(square)
            );
        }
        Ok(drawing)
    }

    pub(crate) fn drawing(&self) -> Result<Drawing> {
        let drawing = self.read()?;
        let puzzle = drawing.puzzle();
        let view = View::whole(puzzle.shape());
        Ok(Drawing {
            board: view.board(),
            instructions: puzzles::number_instructions(puzzle),
            waypoints: sheet::by_square(puzzle.shape().size(), puzzle.waypoints()),
            walls: sheet::strokes(puzzle.shape().walls(), &view),
            path: view.places(drawing.path().iter().copied()),
            trail: view.strokes(drawing.path()),
            onward: view.places(drawing.onward()),
            is_solved: drawing.is_solved(),
        })
    }

    pub(crate) fn fresh(&self, seed: u64) -> Result<FreshZip> {
        let drawing = self.read()?;
        let size = drawing.puzzle().shape().size();
        let puzzle = sheet::fresh(drawing.puzzle(), &self.grade, Some(usual_walls(size)), seed)?;
        let name = |square: Square| size.chess_name(square);
        let wall = |&[from, to]: &[Square; 2]| format!("{}.{}", name(from), name(to));
        Ok(FreshZip {
            givens: sheet::numbers_field(&puzzle),
            walls: Vec::from_iter(puzzle.shape().walls().iter().map(wall)).join("-"),
        })
    }

    pub(crate) fn solution(&self) -> Result<ZipSolution> {
        let drawing = self.read()?;
        let (path, grade) =
            commands::interactive::sheet::solution(drawing.puzzle(), &Page::default())?;
        Ok(ZipSolution {
            grade: grade.map(|grade| grade.to_string()),
            path: View::whole(drawing.puzzle().shape()).places(path),
        })
    }

    pub(crate) fn hint(&self) -> Result<Hint> {
        let drawing = self.read()?;
        let hint = drawing.hint(&Page::default())?;
        let view = View::whole(drawing.puzzle().shape());
        Ok(Hint {
            square: view.index(hint.square),
            number: drawing.path().len() as u64 + 1,
            lines: hint
                .lines
                .into_iter()
                .map(|line| HintLine::of(line, &view))
                .collect(),
            pencilled: sheet::strokes(&hint.moves, &view),
        })
    }
}

/// A sixth of the moves that a tour leaves unused: four on 6x6, and eight on 8x8.
fn usual_walls(size: Size) -> u64 {
    u64::from((size.rows() - 1) * (size.cols() - 1)) / 6
}
