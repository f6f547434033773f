//! The first thing wrong with an attempt.

use crate::{Attempt, Grouped, Square};

/// Why a walk is no tour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The first number that is wrong or missing, in the walk's own numbering.
    pub step: u64,
    /// How many squares the knight had rightly visited before it.
    pub reached: usize,
    /// The squares at fault.
    pub squares: Vec<Square>,
    /// A sentence or two that explain it.
    pub message: String,
}

/// Among the squares rightly visited so far.
pub(crate) fn first_missed_given(attempt: &Attempt, givens: &[(Square, u32)]) -> Option<Fault> {
    let right = &attempt.path[..attempt.fault().map_or(attempt.path.len(), |fault| fault.reached)];
    let missed = givens.iter().filter_map(|&(square, given)| {
        let index = (given as usize).checked_sub(1)?;
        Some((index, square, *right.get(index).filter(|&&actual| actual != square)?))
    });
    let (reached, square, actual) = missed.min()?;
    let (step, size) = (reached as u64 + u64::from(attempt.base()), attempt.shape.size());
    let message = format!(
        "Step {step} is on {}, but the board has it given on {}.",
        size.describe(actual),
        size.describe(square)
    );
    Some(Fault { step, reached, squares: vec![square, actual], message })
}

pub(crate) fn first(attempt: &Attempt) -> Option<Fault> {
    let Attempt { shape, path, steps, .. } = attempt;
    let size = shape.size();
    let name = |square| size.describe(square);
    let number = |index: usize| index as u64 + u64::from(attempt.base());
    let fault = |reached: usize, squares: &[Square], message| {
        Some(Fault { step: number(reached), reached, squares: squares.to_vec(), message })
    };

    let step_at = |index: usize| path.get(index).map(|&square| steps[size.index(square)] as usize);
    let mut step = step_at(0);
    for (index, &here) in path.iter().enumerate() {
        let (now, before) = (number(index), index.checked_sub(1).map(|before| path[before]));
        let written = std::mem::replace(&mut step, step_at(index + 1))?;
        if written > index {
            let (next, squares) =
                (number(written), Vec::from_iter(before.into_iter().chain([here])));
            return fault(
                index,
                &squares,
                format!("The number {now} is missing: the next is {next}, on {}.", name(here)),
            );
        }
        if written < index {
            return fault(
                index,
                &[here],
                format!("{} is visited twice, at {} and at {now}.", name(here), number(written)),
            );
        }
        if attempt.is_numbered && step == Some(index) {
            let twin = path[index + 1];
            return fault(
                index,
                &[here, twin],
                format!("The number {now} is used twice, on {} and {}.", name(here), name(twin)),
            );
        }
        if !shape.is_open(here) {
            return fault(
                index,
                &[here],
                format!("Step {now} is on {}, which is a hole.", name(here)),
            );
        }
        if let Some(before) = before.filter(|before| !before.reaches(here)) {
            let (rows, cols) = (before.row.abs_diff(here.row), before.col.abs_diff(here.col));
            let (from, to) = (name(before), name(here));
            let message = format!(
                "From {} on {from} to {now} on {to} is no knight's move: it goes {rows} up or down and {cols} across.",
                now - 1
            );
            return fault(index, &[before, here], message);
        }
    }

    if path.len() as u64 == shape.len() && !path.is_empty() {
        return None;
    }
    let Some(&end) = path.last() else {
        return fault(0, &[], "No square is visited.".to_owned());
    };
    let outlook = match shape.reach(end).find(|&next| attempt.step(next).is_none()) {
        Some(next) => format!("The knight is not stuck: it could go on to {}.", name(next)),
        None => "The knight is stuck there.".to_owned(),
    };
    let (visited, all, last) =
        (Grouped(path.len() as u64), Grouped(shape.len()), number(path.len() - 1));
    fault(
        path.len(),
        &[end],
        format!(
            "The walk is legal, but visits only {visited} of {all} squares: it ends at {last} on {}. {outlook}",
            name(end)
        ),
    )
}
