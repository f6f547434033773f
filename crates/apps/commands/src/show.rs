//! `show`: walks that have been read, in another notation or as a picture.

use std::collections::HashMap;
use std::io::Write;

use geometry::{Attempt, FaultKind, Given, Question, SquareSet, Walk};
use notation::{Caveat, Reading, Words};
use picture::Style;

use crate::{Format, Frontend, Puzzle, Result, TourWriter};

impl TourWriter {
    /// Writes walks, with a note on each fault. A format that would hide one is refused, but where
    /// none was asked for, a list of moves takes the place of the grid.
    pub fn show(
        &mut self,
        walks: &[Reading],
        front: &dyn Frontend,
        out: &mut dyn Write,
    ) -> Result<()> {
        let hold_all = |format| {
            walks
                .iter()
                .try_for_each(|walk| can_hold(format, &walk.attempt))
        };
        if self.asked.format.is_none()
            && self.format == Format::Grid
            && hold_all(Format::Grid).is_err()
        {
            front.note("A grid would hide a fault, so the squares are listed.");
            self.format = Format::Moves;
        }
        hold_all(self.format).map_err(|cause| front.refusal("format", cause))?;
        let count = walks.len();
        let shown = if self.format.is_picture() {
            &walks[..1]
        } else {
            walks
        };
        if shown.len() < count {
            let index = front.option("index");
            front.note(&format!(
                "A picture holds one walk: this is the first of {count}. {index} picks another."
            ));
        }
        for (
            number,
            Reading {
                attempt, caveat, ..
            },
        ) in (1..).zip(shown)
        {
            if let Some(Caveat::Solution {
                givens,
                is_ordered,
                words,
            }) = caveat
                && self.can_hide_solution()
            {
                self.show_puzzle(attempt, givens, *is_ordered, words.as_ref(), front, out)?;
                continue;
            }
            let is_puzzle = attempt.is_puzzle();
            if let Some(fault) = attempt.fault()
                && !is_puzzle
                && *caveat != Some(Caveat::NoWalk)
            {
                let which = if count > 1 {
                    format!("Walk {number}: ")
                } else {
                    String::new()
                };
                let numbering = if attempt.base() == 0 {
                    " (The file counts from 0.)"
                } else {
                    ""
                };
                front.note(&format!("{which}Not a tour. {fault}{numbering}"));
            }
            let style = if is_puzzle {
                Style::Numbers
            } else {
                Style::Colour
            };
            self.write_walk(attempt, attempt.fault(), style, out)?;
        }
        Ok(())
    }

    /// Whether the format can hold a puzzle, and no path was asked for.
    fn can_hide_solution(&self) -> bool {
        let has_path = self.asked.animate
            || self
                .asked
                .style
                .is_some_and(|style| style != Style::Numbers);
        matches!(self.format, Format::Grid | Format::Csv) || self.format.is_picture() && !has_path
    }

    fn show_puzzle(
        &mut self,
        solution: &Attempt,
        givens: &[Given],
        is_ordered: bool,
        words: Option<&Words>,
        front: &dyn Frontend,
        out: &mut dyn Write,
    ) -> Result<()> {
        let board = solution.shape();
        let list = front.setting("format", "moves");
        front.note(&format!(
            "This is a puzzle, without its solution. {list} gives that."
        ));
        if let Some(words) = words {
            if self.format.is_binary() {
                picture::check_text(&words.cells.concat())
                    .map_err(|cause| front.refusal("format", format!("{cause}; use svg")))?;
            }
            self.begin_next(out)?;
            let puzzle = Puzzle::of_words(
                Question::new(board.clone()),
                solution.path().to_vec(),
                words.clone(),
            );
            return Ok(puzzle.write(self.format, self.asked.coordinates, out)?);
        }
        if is_ordered {
            let question = Question::new(board.clone()).with_givens(givens.iter().copied());
            let question = question
                .map_err(|cause| front.refusal("file", cause))?
                .ordered();
            self.begin_next(out)?;
            let puzzle = Puzzle::unrated(question, solution.path().to_vec());
            return Ok(puzzle.write(self.format, self.asked.coordinates, out)?);
        }
        let steps = HashMap::<_, _>::from_iter(
            givens.iter().map(|given| (given.square, given.step as u32)),
        );
        let numbers = board
            .size()
            .squares()
            .map(|square| steps.get(&square).copied());
        let puzzle = Attempt::from_numbers(board.clone(), numbers, 1);
        let puzzle = puzzle.expect("the board holds the solution");
        Ok(self.write_walk(&puzzle, None, Style::Numbers, out)?)
    }
}

/// Refuses a format in which a faulty walk would read back as another. A grid cannot show a second
/// visit, nor a list a missing number, nor directions any wrong step.
fn can_hold(format: Format, attempt: &Attempt) -> Result<(), String> {
    let Some(fault) = attempt.fault().filter(|_| !attempt.is_legal()) else {
        return Ok(());
    };
    let steps = || {
        attempt
            .path()
            .iter()
            .map(|&square| attempt.step(square).unwrap_or(0) as usize)
    };
    let is_numbered = matches!(
        fault.kind,
        FaultKind::MissingNumber | FaultKind::RepeatedNumber
    );
    let mut visited = SquareSet::default();
    let has_revisit = attempt.path().iter().any(|&square| !visited.insert(square));
    let is_on_hole = attempt
        .path()
        .iter()
        .any(|&square| !attempt.shape().is_open(square));
    let others = match format {
        Format::Directions => "grid or json",
        Format::Grid | Format::Csv if has_revisit || is_on_hole => "moves or json",
        Format::Moves | Format::Json
            if is_numbered || !has_revisit && !steps().eq(0..attempt.path().len()) =>
        {
            "grid or csv"
        }
        _ => return Ok(()),
    };
    Err(format!(
        "this format would hide a fault; use {others}, or a picture. {fault}"
    ))
}
