//! A puzzle that is being filled in.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use commands::names::GRADES;
use commands::{Error, Frontend, SetPuzzles};
use geometry::{Attempt, Given, Naming, Question, Size, Square, Wrap};
use puzzles::{Conclusion, Deduction, Grade};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Board, Stroke, View, names};
use crate::fields;
use crate::page::Page;

#[derive(Deserialize, Tsify)]
pub struct Paper {
    board: String,
    piece: String,
    grade: String,
    /// Squares with their numbers: `a1.7-b3.8`.
    entries: String,
    /// The givens, written as the entries are. Empty until a puzzle has been set.
    givens: String,
    /// Numbers in pencil, written as the entries are. A square may have several.
    notes: String,
    /// Moves in pencil: `a1.b3-b3.c5`.
    lines: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    board: Board,
    instructions: String,
    /// For each square.
    givens: Vec<Option<u64>>,
    entries: Vec<Option<u64>>,
    /// The moves between numbers in turn.
    trail: Vec<Stroke>,
    /// For each square, its numbers in pencil.
    notes: Vec<Vec<u64>>,
    lines: Vec<Stroke>,
    /// The entries that are out of range, or are there twice.
    clashes: Vec<usize>,
    is_solved: bool,
}

#[derive(Serialize, Tsify)]
pub struct Solution {
    /// `None` if the deductions do not finish it.
    grade: Option<String>,
    /// For each square.
    numbers: Vec<Option<u64>>,
}

#[derive(Serialize, Tsify)]
pub struct Hint {
    square: usize,
    number: u64,
    /// Any moves to pencil in first, and then the deduction itself.
    lines: Vec<HintLine>,
    pencilled: Vec<Stroke>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HintLine {
    text: String,
    /// Whether it holds only under a trial's supposition.
    is_supposed: bool,
    /// The trial that the line is a part of, as far as that line.
    trial: Option<TrialSoFar>,
}

#[derive(Clone, Serialize, Tsify)]
pub struct TrialSoFar {
    /// Squares with their numbers: the one that is supposed, and then those that would follow.
    placed: Vec<(usize, u64)>,
    pencilled: Vec<Stroke>,
}

impl Paper {
    /// The puzzle, the grade that is asked for, and the entries.
    fn read(&self) -> Result<(Question, Grade, Vec<Given>)> {
        let size = fields::drawn_size(&self.board)?;
        let most = puzzles::MOST_SQUARES;
        ensure!(
            size.area() <= most,
            "Board: {size} is past the limit of {most} squares for a puzzle"
        );
        let givens = numbers("Givens", &self.givens, size)?;
        let entries = numbers("Entries", &self.entries, size)?;
        let mut squares: Vec<_> = givens
            .iter()
            .chain(&entries)
            .map(|given| given.square)
            .collect();
        squares.sort_unstable();
        if let Some(pair) = squares.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!("{} has two numbers", size.chess_name(pair[0]));
        }
        let question =
            Question::new(size).with_moves(fields::parsed("Piece", &self.piece)?, Wrap::None);
        Ok((
            question.with_givens(givens)?,
            fields::named("Grade", GRADES.get(&self.grade))?,
            entries,
        ))
    }

    pub(crate) fn sheet(&self) -> Result<Sheet> {
        let (question, _, entries) = self.read()?;
        let shape = question.shape();
        let all = [question.givens(), &entries].concat();
        let view = View::whole(shape);
        let range = 1..=shape.len();
        let mut homes = BTreeMap::<u64, Vec<Square>>::new();
        for given in all.iter() {
            homes.entry(given.step).or_default().push(given.square);
        }
        let home = |step| {
            homes
                .get(&step)
                .filter(|homes| homes.len() == 1 && range.contains(&step))
                .map(|homes| homes[0])
        };
        let pairs = range
            .clone()
            .filter_map(|step| Some([home(step)?, home(step + 1)?]));
        let path = range.clone().map_while(home).collect();
        let mut notes = vec![Vec::new(); shape.len() as usize];
        for Given { step, square } in numbers("Notes", &self.notes, shape.size())? {
            notes[shape.size().index(square)].push(step);
        }
        let line = |item: &str| {
            let ends = fields::squares("Lines", &item.replace('.', "-"), shape.size())?;
            let is_move = matches!(ends[..], [from, to] if shape.joins(from, to));
            ensure!(
                is_move,
                "{} are not {}'s move apart",
                names(shape, ends),
                shape.piece().with_article()
            );
            Ok(view.strokes(&ends))
        };
        let lines = fields::items(&self.lines)
            .map(line)
            .collect::<Result<Vec<_>>>()?;
        Ok(Sheet {
            board: view.board(),
            notes,
            lines: lines.into_iter().flatten().collect(),
            instructions: puzzles::number_instructions(&question),
            givens: by_square(shape.size(), question.givens()),
            entries: by_square(shape.size(), &entries),
            trail: pairs
                .filter(|pair| shape.joins(pair[0], pair[1]))
                .flat_map(|pair| view.strokes(&pair))
                .collect(),
            clashes: view.places(
                entries
                    .iter()
                    .filter(|entry| home(entry.step).is_none())
                    .map(|entry| entry.square),
            ),
            is_solved: Attempt::from_path(shape.clone(), path)?.fault().is_none(),
        })
    }

    pub(crate) fn fresh_givens(&self, seed: u64) -> Result<String> {
        let (board, grade, _) = self.read()?;
        let mut items = Vec::new();
        let request = SetPuzzles {
            difficulty: Some(grade),
            seed: Some(seed),
            ..Default::default()
        };
        let set = request.run(&board, &Page::default(), &mut |puzzle| {
            for &Given { step, square } in puzzle.question.givens() {
                items.push(format!(
                    "{}.{step}",
                    board.shape().size().chess_name(square)
                ));
            }
            Ok(())
        });
        if let Err(Error::NoTour(reason)) = &set {
            bail!("This board has no tour. {}", reason.text(Naming::Chess));
        }
        Ok(set.map(|()| items.join("-"))?)
    }

    pub(crate) fn solution(&self) -> Result<Solution> {
        let (question, ..) = self.read()?;
        let page = Page::default();
        let explanation = puzzles::explain(&question, &mut |steps| page.progress(steps))?;
        let placed = explanation.deductions.iter().filter_map(Deduction::places);
        let known = question.clone().with_givens(placed)?;
        let found = commands::only_solution(&known, &page);
        if let Err(Error::No(_) | Error::NoTour(_)) = found {
            bail!("This puzzle is damaged: its givens do not lead to one solution");
        }
        let all = Vec::from_iter(
            (1..)
                .zip(found?)
                .map(|(step, square)| Given { step, square }),
        );
        let grade = explanation.grade().map(|grade| grade.to_string());
        Ok(Solution {
            grade,
            numbers: by_square(question.shape().size(), &all),
        })
    }

    pub(crate) fn hint(&self) -> Result<Hint> {
        let (puzzle, _, entries) = self.read()?;
        let page = Page::default();
        let deductions = puzzles::hint(&puzzle, &entries, &mut |steps| page.progress(steps))?;
        let placed = deductions.last().and_then(Deduction::places);
        let Given { step, square } =
            placed.context("No deduction or trial leads to another number.")?;
        let view = View::whole(puzzle.shape());
        let size = puzzle.shape().size();
        Ok(Hint {
            square: size.index(square),
            number: step,
            lines: deductions
                .iter()
                .flat_map(|one| hint_lines(one, &view, size))
                .collect(),
            pencilled: deductions
                .iter()
                .flat_map(|one| pencilled(one.conclusion, &view))
                .collect(),
        })
    }
}

fn hint_lines(deduction: &Deduction, view: &View<'_>, size: Size) -> Vec<HintLine> {
    let place = |given: Given| (size.index(given.square), given.step);
    let trial = deduction.trial.as_ref();
    let mut so_far = trial.map(|it| TrialSoFar {
        placed: vec![place(it.supposed)],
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
        // The next line tells of this.
        if let (Some(so_far), Some(&next)) = (&mut so_far, consequences.next()) {
            so_far.pencilled.extend(pencilled(next, view));
            if let Conclusion::Place(given) = next {
                so_far.placed.push(place(given));
            }
        }
    }
    lines
}

fn pencilled(conclusion: Conclusion, view: &View<'_>) -> Vec<Stroke> {
    match conclusion {
        Conclusion::Pencil(squares) => view.strokes(&squares),
        _ => Vec::new(),
    }
}

fn numbers(field: &'static str, text: &str, size: Size) -> Result<Vec<Given>> {
    let given = |item: &str| {
        let (name, number) = item
            .split_once('.')
            .with_context(|| format!("{field}: a square has no number"))?;
        Ok(Given {
            step: fields::parsed::<u16>(field, number)?.into(),
            square: fields::square(field, name, size)?,
        })
    };
    fields::items(text).map(given).collect()
}

fn by_square(size: Size, numbers: &[Given]) -> Vec<Option<u64>> {
    let mut squares = vec![None; size.area() as usize];
    for given in numbers.iter() {
        squares[size.index(given.square)] = Some(given.step);
    }
    squares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hints_solve_a_puzzle_whatever_is_already_filled_in() {
        let mut random = fastrand::Rng::with_seed(1);
        for (seed, grade) in (0..12).zip(["easy", "medium", "hard", "expert"].into_iter().cycle()) {
            let [board, piece, grade, entries, givens, notes, lines] =
                ["6", "knight", grade, "", "", "", ""].map(str::to_owned);
            let mut paper = Paper {
                board,
                piece,
                grade,
                entries,
                givens,
                notes,
                lines,
            };
            paper.givens = paper.fresh_givens(seed).unwrap();
            let solution = paper.solution().unwrap();
            let size = Size::new(6, 6).unwrap();
            assert_eq!(solution.grade.as_ref(), Some(&paper.grade));
            let mut entries = Vec::new();
            while let sheet @ Sheet {
                is_solved: false, ..
            } = paper.sheet().unwrap()
            {
                let is_empty =
                    |&square: &usize| sheet.givens[square].or(sheet.entries[square]).is_none();
                let hint = paper.hint().unwrap();
                assert!(
                    is_empty(&hint.square) && solution.numbers[hint.square] == Some(hint.number)
                );
                let guess = random
                    .choice(Vec::from_iter((0..36).filter(is_empty)))
                    .unwrap();
                let square = if random.u8(..4) == 0 {
                    guess
                } else {
                    hint.square
                };
                let number = solution.numbers[square].unwrap();
                entries.push(format!("{}.{number}", size.chess_name(size.square(square))));
                paper.entries = entries.join("-");
            }
        }
    }
}
