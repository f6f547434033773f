//! The first thing wrong with an attempt.

use std::fmt;

use crate::{Attempt, Given, Grouped, Magic, Question, Square, Walk};

/// Why a walk is no tour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The rule that is broken.
    pub kind: FaultKind,
    /// The first number that is wrong or missing, in the walk's own numbering.
    pub step: u64,
    /// How many squares the piece had rightly visited before it.
    pub reached: usize,
    /// The squares at fault.
    pub squares: Vec<Square>,
    /// A sentence or two that explain it.
    pub message: String,
}

/// The rules that a walk can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// The numbers skip one.
    MissingNumber,
    /// Two squares have one number.
    RepeatedNumber,
    /// A square is visited again.
    Revisit,
    /// The piece stands on a hole.
    Hole,
    /// Two squares in turn are no move apart.
    NoMove,
    /// The walk ends too soon, though a move remains.
    Short,
    /// The walk ends too soon, with no move left.
    Stuck,
    /// A given's step is elsewhere, or its square has another step.
    MissedGiven,
    /// The last square is no move from the first, as it was asked to be.
    NotClosed,
    /// The figure lacks the symmetry that was asked for.
    NotSymmetric,
    /// Rows and columns do not share one sum, as they were asked to.
    NotMagic,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Attempt {
    /// The first step that breaks the rules of a tour.
    pub(crate) fn wrong_step(&self) -> Option<Fault> {
        let (path, size) = (&self.path, self.shape.size());
        let step_at =
            |index| path.get(index).map(|&square| self.steps[size.index(square)] as usize);
        let name = |square| size.describe(square);
        let mut step = step_at(0);
        for (index, &here) in path.iter().enumerate() {
            let (now, before) = (self.written(index), index.checked_sub(1).map(|at| path[at]));
            let claimed = std::mem::replace(&mut step, step_at(index + 1))?;
            let (kind, squares, message) = if claimed > index {
                let (next, on) = (self.label(here)?, name(here));
                let message = format!("The number {now} is missing: the next is {next}, on {on}.");
                (FaultKind::MissingNumber, before.into_iter().chain([here]).collect(), message)
            } else if claimed < index {
                let (square, first) = (name(here), self.written(claimed));
                let message = format!("{square} is visited twice, at {first} and at {now}.");
                (FaultKind::Revisit, vec![here], message)
            } else if self.is_numbered && step == Some(index) {
                let (one, other) = (name(here), name(path[index + 1]));
                let message = format!("The number {now} is used twice, on {one} and {other}.");
                (FaultKind::RepeatedNumber, vec![here, path[index + 1]], message)
            } else if !self.shape.is_open(here) {
                let message = format!("Step {now} is on {}, which is a hole.", name(here));
                (FaultKind::Hole, vec![here], message)
            } else if let Some(before) = before.filter(|&before| !self.shape.joins(before, here)) {
                let (rows, cols) = (before.row.abs_diff(here.row), before.col.abs_diff(here.col));
                let (then, from, to) = (now - 1, name(before), name(here));
                let message = format!(
                    "From {then} on {from} to {now} on {to} is no {}'s move: it goes {rows} up \
                     or down and {cols} across.",
                    self.shape.piece().noun()
                );
                (FaultKind::NoMove, vec![before, here], message)
            } else {
                continue;
            };
            return self.fault_at(index, kind, squares, message);
        }
        None
    }

    /// For a walk without a wrong step: how it falls short of the board.
    pub(crate) fn early_end(&self) -> Option<Fault> {
        let (visited, size) = (self.path.len(), self.shape.size());
        let Some(&end) = self.path.last() else {
            return self.fault_at(0, FaultKind::Short, Vec::new(), "No square is visited.".into());
        };
        if visited as u64 == self.shape.len() {
            return None;
        }
        let (kind, outlook) = match self.shape.reach(end).find(|&next| self.step(next).is_none()) {
            Some(next) => {
                (FaultKind::Short, format!("not stuck: it could go on to {}", size.describe(next)))
            }
            None => (FaultKind::Stuck, "stuck there".to_owned()),
        };
        let message = format!(
            "The walk is legal, but visits only {} of {} squares: it ends at {} on {}. The {} \
             is {outlook}.",
            Grouped(visited as u64),
            Grouped(self.shape.len()),
            self.written(visited - 1),
            size.describe(end),
            self.shape.piece().noun()
        );
        self.fault_at(visited, kind, vec![end], message)
    }

    /// A given that the squares rightly visited so far contradict.
    pub(crate) fn missed_given(&self, givens: &[Given]) -> Option<Fault> {
        let right = &self.path[..self.fault().map_or(self.path.len(), |fault| fault.reached)];
        let name = |square| self.shape.size().describe(square);
        let elsewhere = givens.iter().filter_map(|given| {
            let index = usize::try_from(given.step).ok()?.checked_sub(1)?;
            Some((index, given.square, *right.get(index).filter(|&&at| at != given.square)?))
        });
        if let Some((index, square, actual)) = elsewhere.min() {
            let (step, on, given) = (self.written(index), name(actual), name(square));
            let message = match index {
                0 => format!("The walk starts on {on}, but must start on {given}."),
                _ if index as u64 + 1 == self.shape.len() => {
                    format!("The walk ends on {on}, but must end on {given}.")
                }
                _ => format!("Step {step} is on {on}, but the board has it given on {given}."),
            };
            return self.fault_at(index, FaultKind::MissedGiven, vec![square, actual], message);
        }
        // The walk does not get as far as these givens, but has used up their squares.
        let trodden = givens.iter().filter_map(|given| {
            let index = self.step(given.square)? as usize;
            (index < right.len() && index as u64 + 1 != given.step).then_some((index, given))
        });
        let (index, &Given { step: given, square }) = trodden.min()?;
        let (step, on, last) = (self.written(index), name(square), self.shape.len());
        let mut message = if given == last {
            format!("Step {step} is on {on}, but the walk must end there.")
        } else {
            format!("Step {step} is on {on}, but the board has {given} given there.")
        };
        if !(1..=last).contains(&given) {
            message += &format!(" That is out of range: the steps run from 1 to {last}.");
        }
        self.fault_at(index, FaultKind::MissedGiven, vec![square], message)
    }

    /// For a full tour: that it does not close.
    pub(crate) fn open_end(&self) -> Option<Fault> {
        let ends = [*self.path.last()?, *self.path.first().filter(|_| !self.is_closed())?];
        let [last, first] = ends.map(|end| self.shape.size().describe(end));
        let message = format!("The tour does not close: {last} is no move from {first}.");
        self.fault_at(self.path.len(), FaultKind::NotClosed, ends.into(), message)
    }

    /// For a full tour: that it lacks the symmetry or the magic that is asked for.
    pub(crate) fn missing_quality(&self, question: &Question) -> Option<Fault> {
        let (kind, message) = match question.symmetry() {
            Some(wanted) if !self.symmetries().contains(&wanted) => {
                (FaultKind::NotSymmetric, format!("The figure has no {wanted} symmetry."))
            }
            _ if question.is_magic() && self.magic() == Magic::None => {
                (FaultKind::NotMagic, "Rows and columns do not share one sum.".to_owned())
            }
            _ => return None,
        };
        self.fault_at(self.path.len(), kind, Vec::new(), message)
    }

    /// The number of the square with this index in the path, in the walk's own numbering.
    fn written(&self, index: usize) -> u64 {
        index as u64 + u64::from(self.base())
    }

    #[cold]
    fn fault_at(
        &self,
        reached: usize,
        kind: FaultKind,
        squares: Vec<Square>,
        message: String,
    ) -> Option<Fault> {
        Some(Fault { kind, step: self.written(reached), reached, squares, message })
    }
}
