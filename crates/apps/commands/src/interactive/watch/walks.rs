//! A rule's walk as an animation. A rule with chance starts again when it is stuck, until it has a
//! tour.

use geometry::{Shape, Square};
use rules::{Choice, Measure, Rule, Settled, Step, Steps};
use tour_api::Streams;

use super::frame::{Chip, Frame, Standing, Table};
use super::timeline::Animation;
use crate::wording::{self, chess_names};

#[derive(Clone)]
pub(super) struct Walks {
    rule: Rule,
    streams: Streams,
    steps: Steps,
    earlier_walks: u64,
    /// The squares of the longest of the earlier walks.
    best: usize,
}

impl Walks {
    pub(super) fn new(rule: &Rule, board: &Shape, start: Square, streams: Streams) -> Self {
        let steps = Steps::new(rule, board.clone(), start, streams.of_tour(0));
        Self {
            rule: rule.clone(),
            streams,
            steps,
            earlier_walks: 0,
            best: 0,
        }
    }

    /// The piece where it stands, and the choice that it is about to make.
    pub(super) fn frame(&self) -> Frame {
        let path = self.steps.trail().path();
        let mut counts = vec![("Squares", path.len() as u64)];
        if self.rule.has_chance() {
            counts.push(("Attempt", self.earlier_walks + 1));
            counts.push(("Best", self.best.max(path.len()) as u64));
        }
        let next = self.steps.clone().next();
        let next = next.as_ref();
        let squares = next
            .iter()
            .flat_map(|step| &step.choices)
            .map(|choice| choice.square);
        Frame {
            path: path.to_vec(),
            candidates: squares
                .zip(chips(next, |choice| self.measure(choice, 0)))
                .collect(),
            retreat: None,
            sentence: self.sentence(next),
            table: self.table(next),
            key: vec![Standing::Chosen, Standing::Tied],
            counts,
        }
    }

    fn may_start_again(&self) -> bool {
        let trail = self.steps.trail();
        self.rule.has_chance() && trail.path().len() > 1 && !trail.is_full()
    }

    fn sentence(&self, next: Option<&Step>) -> String {
        let trail = self.steps.trail();
        let board = trail.shape();
        let here = chess_names(board, trail.path().last().copied());
        if let Some(step) = next {
            let to = chess_names(board, [step.to]);
            return format!(
                "From {here} to {to}: {}.",
                wording::choice(step, board.size())
            );
        }
        if trail.is_full() {
            return format!("A full tour, which ends on {here}.");
        }
        let all = board.len();
        let left = all - trail.path().len() as u64;
        let again = if self.may_start_again() {
            " It will start again."
        } else {
            ""
        };
        format!("Stuck on {here}, with {left} of {all} squares left.{again}")
    }

    fn table(&self, next: Option<&Step>) -> Table {
        let board = self.steps.trail().shape();
        let mut rows = vec![(
            "square".to_owned(),
            chips(next, |choice| chess_names(board, [choice.square])),
        )];
        for (index, criterion) in self.rule.criteria.iter().enumerate() {
            rows.push((
                criterion.to_string(),
                chips(next, |choice| self.measure(choice, index)),
            ));
        }
        Table {
            caption: "The candidates",
            rows,
            has_columns: true,
        }
    }

    /// By the criterion with this index, if the rule has one.
    fn measure(&self, choice: &Choice, index: usize) -> String {
        let Some(criterion) = self.rule.criteria.get(index) else {
            return String::new();
        };
        let decimals = usize::from(criterion.measure == Measure::Centre);
        format!("{:.decimals$}", choice.measures[index])
    }
}

/// A chip with this text for each of a step's choices.
fn chips(step: Option<&Step>, text: impl Fn(&Choice) -> String) -> Vec<Chip> {
    let Some(step) = step else { return Vec::new() };
    let chip = |choice: &Choice| Chip {
        text: text(choice),
        standing: match step.settled {
            _ if choice.square == step.to => Standing::Chosen,
            Settled::Tie(_) if choice.is_finalist => Standing::Tied,
            _ => Standing::Waiting,
        },
    };
    step.choices.iter().map(chip).collect()
}

impl Animation for Walks {
    fn advance(&mut self, steps: u64) -> u64 {
        for taken in 0..steps {
            if self.steps.advance().is_some() {
                continue;
            }
            if !self.may_start_again() {
                return taken;
            }
            self.earlier_walks += 1;
            self.best = self.best.max(self.steps.trail().path().len());
            self.steps.restart(self.streams.of_tour(self.earlier_walks));
        }
        steps
    }

    fn is_over(&self) -> bool {
        !self.may_start_again() && self.steps.trail().choices().is_empty()
    }
}
