//! The solving of a puzzle as a person would, and hints.

use geometry::{Given, Question, Square};
use progress::{Meter, Stopped, Watch};

use crate::cell_set::MOST_SQUARES;
use crate::deduction::Deduction;
use crate::error::Error;
use crate::grade::Grade;
use crate::narration::Narrator;
use crate::ordered::Lines;
use crate::strategy;
use crate::wording::Wording;
use crate::worksheet::{Board, Worksheet};

/// The deductions for a puzzle, as far as they go.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub deductions: Vec<Deduction>,
    /// The squares that they leave unsolved.
    pub missing: usize,
    /// What shows that there is no solution, if they come upon it.
    pub clash: Option<String>,
    /// Whether they stop because there is more than one solution.
    pub is_ambiguous: bool,
}

impl Explanation {
    /// `None` unless the deductions solve the puzzle.
    pub fn grade(&self) -> Option<Grade> {
        let hardest = self
            .deductions
            .iter()
            .map(|deduction| deduction.grade)
            .max();
        (self.missing == 0 && self.clash.is_none()).then(|| hardest.unwrap_or(Grade::Easy))
    }
}

/// Solves a puzzle as a person would. Symmetry and magic sums are not used.
pub fn explain(question: &Question, watch: Watch<'_>) -> Result<Explanation, Error> {
    explain_until(question, |_| false, watch)
}

/// The deductions that lead to the next number, which the last of them places, for someone who has
/// rightly filled in these entries. It is empty if no number is left to deduce.
pub fn hint(
    puzzle: &Question,
    entries: &[Given],
    watch: Watch<'_>,
) -> Result<Vec<Deduction>, Error> {
    let filled = puzzle
        .clone()
        .with_givens(entries.iter().copied())
        .map_err(solver::Error::from)?;
    let is_known = |one: &Deduction| one.places().is_some_and(|given| entries.contains(&given));
    let is_new = |one: &Deduction| one.places().is_some() && !is_known(one);
    // The entries mostly make for a simpler step. If they hide it, the givens alone have one.
    for question in [&filled, puzzle] {
        let mut deductions = explain_until(question, is_new, watch)?.deductions;
        if deductions.last().is_some_and(is_new) {
            deductions.retain(|one| !is_known(one));
            return Ok(deductions);
        }
    }
    Ok(Vec::new())
}

/// For a puzzle of waypoints, and someone who has rightly drawn a line from its start: the deductions
/// that lead to the line's next move. It is empty if they do not.
pub fn hint_for_line(
    puzzle: &Question,
    line: &[Square],
    watch: Watch<'_>,
) -> Result<Vec<Deduction>, Error> {
    if puzzle.shape().len() > MOST_SQUARES {
        return Err(Error::TooLarge(MOST_SQUARES));
    }
    let board = Board::new(puzzle);
    let cells: Vec<_> = line.iter().map(|&square| board.cell(square)).collect();
    let (Some(mut sheet), Some(&head)) = (Worksheet::new(&board, puzzle.givens()), cells.last())
    else {
        return Ok(Vec::new());
    };
    for pair in cells.windows(2) {
        sheet.join(pair[0], pair[1]);
    }
    let inferences = strategy::to_next_move_of(head, &sheet, &mut Meter::new(watch))?;
    let mut deductions = Vec::new();
    Narrator::new(
        Wording {
            board: &board,
            question: puzzle,
        },
        sheet,
    )
    .tell(&inferences, &mut deductions);
    Ok(deductions)
}

fn explain_until(
    question: &Question,
    is_last: impl Fn(&Deduction) -> bool,
    watch: Watch<'_>,
) -> Result<Explanation, Error> {
    if question.shape().len() > MOST_SQUARES {
        return Err(Error::TooLarge(MOST_SQUARES));
    }
    let board = Board::new(question);
    let meter = &mut Meter::new(watch);
    let wording = Wording {
        board: &board,
        question,
    };
    let mut deductions = Vec::new();
    let Some(sheet) = Worksheet::new(&board, question.givens()) else {
        return Ok(Explanation {
            deductions,
            missing: board.len(),
            clash: None,
            is_ambiguous: false,
        });
    };
    let mut clash = sheet.wrong_move().map(|clash| wording.clash(&clash));
    let mut narrator = Narrator::new(wording, sheet);
    let mut most = Grade::Hard;
    let mut is_ambiguous = false;
    while clash.is_none() && !narrator.sheet.is_full() && !deductions.last().is_some_and(&is_last) {
        let inferences = strategy::to_next_number(&narrator.sheet, most, meter)?;
        // Long trials take far longer, so they are tried only once the puzzle is seen to need them.
        if inferences.is_empty() {
            is_ambiguous = most < Grade::Expert && has_several_solutions(question, meter)?;
            if is_ambiguous || most == Grade::Expert {
                break;
            }
            most = Grade::Expert;
        }
        clash = narrator.tell(&inferences, &mut deductions);
    }
    // The last move that was drawn may have finished a wrong line.
    if clash.is_none() && board.is_ordered() {
        clash = Lines::of(&narrator.sheet)
            .clash
            .map(|(_, clash)| wording.clash(&clash));
    }
    Ok(Explanation {
        deductions,
        missing: narrator.sheet.unsolved().len(),
        clash,
        is_ambiguous,
    })
}

/// Whether a brief search finds two solutions. No trial can then finish the puzzle, and to find that
/// out by trials takes far longer.
pub(crate) fn has_several_solutions(
    question: &Question,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    // A second or two.
    const BRIEF: u64 = 2_000_000;
    let mut found = Vec::new();
    meter.within(BRIEF, |meter| {
        let listed = solver::list_two(question, None, &mut meter.watch(), &mut found);
        if matches!(listed, Err(solver::Error::GaveUp)) {
            Err(Stopped)
        } else {
            Ok(())
        }
    })?;
    Ok(found.len() == 2)
}
