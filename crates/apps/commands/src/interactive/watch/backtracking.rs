//! The textbook's search as an animation. A step is a move, or a retreat.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use anyhow::Result;
use backtrack::{Action, Event, Hopeless, Level, Method, Search, Stepper};
use commands::wording;
use geometry::{Shape, Square};

use super::frame::{Chip, Frame, Retreat, Standing, Table};
use super::leaper::{LeaperSearch, is_textbook_board};
use super::timeline::Animation;
use crate::board::{View, names};

/// So many entries of the stack are shown.
const LEVELS: usize = 5;

#[derive(Clone)]
pub(super) struct Backtracking {
    stepper: Engine,
    last: Option<Event>,
    /// `None` if the search does not prune.
    pruned: Option<u64>,
    sorts_by_exits: bool,
}

type Watcher = fn(u64) -> ControlFlow<()>;

#[derive(Clone)]
enum Engine {
    Knight(Box<Stepper<Watcher>>),
    Leaper(Box<LeaperSearch>),
}

impl Engine {
    /// The stack from the top, and the moves that have been made.
    fn state(&self) -> (Vec<Level>, u64) {
        match self {
            Self::Knight(stepper) => (stepper.levels().collect(), stepper.moves()),
            Self::Leaper(search) => (search.levels.iter().rev().cloned().collect(), search.moves),
        }
    }

    fn verdict(&self) -> Option<bool> {
        match self {
            Self::Knight(stepper) => stepper.verdict(),
            Self::Leaper(search) => search.verdict(),
        }
    }

    fn moves_next(&self) -> bool {
        match self {
            Self::Knight(stepper) => stepper.moves_next(),
            Self::Leaper(search) => search.moves_next(),
        }
    }

    fn next(&mut self) -> Option<Event> {
        match self {
            Self::Knight(stepper) => stepper.next(),
            Self::Leaper(search) => search.next(),
        }
    }

    /// Says whether the step pruned a branch.
    #[inline]
    fn skip_step(&mut self) -> Option<bool> {
        match self {
            Self::Knight(stepper) => stepper.skip_step(),
            Self::Leaper(search) => search
                .next()
                .map(|event| matches!(event.action, Action::Retreat(why, _) if why.is_pruning())),
        }
    }
}

impl Backtracking {
    pub(super) fn new(search: &Search, shape: &Shape) -> Result<Self> {
        let mut stepper = if is_textbook_board(shape) {
            Engine::Knight(Stepper::new(search, (|_| ControlFlow::Continue(())) as Watcher)?.into())
        } else {
            Engine::Leaper(LeaperSearch::new(search, shape).into())
        };
        let last = stepper.next();
        let pruned = (search.method == Method::Pruned).then_some(0);
        Ok(Self {
            stepper,
            last,
            pruned,
            sorts_by_exits: search.warnsdorff > 0,
        })
    }

    /// The board after the last step, and the moves that wait.
    pub(super) fn frame(&self, shape: &Shape) -> Frame {
        let view = View::whole(shape);
        let (levels, moves) = self.stepper.state();
        let path: Vec<_> = levels.iter().rev().map(|level| level.square).collect();
        let top = &levels[0];
        let visited = path.len() as u64;
        let mut counts = vec![
            ("Squares", visited),
            ("Moves", moves),
            ("Taken back", moves + 1 - visited),
        ];
        if let Some(pruned) = self.pruned {
            counts.push(("Pruned", pruned));
        }

        let verdict = self.stepper.verdict();
        let row = |depth: usize| {
            let head = format!(
                "{} · {}",
                path.len() - depth,
                names(shape, [levels[depth].square])
            );
            (
                head,
                self.chips(&levels[depth], depth, |_, (square, _)| {
                    names(shape, [square])
                }),
            )
        };
        let badge = |index: usize, (_, exits): (_, u8)| match ["st", "nd", "rd"].get(index) {
            _ if self.sorts_by_exits => exits.to_string(),
            suffix => format!("{}{}", index + 1, suffix.unwrap_or(&"th")),
        };
        let places = top
            .choices
            .iter()
            .map(|&(square, _)| shape.size().index(square));
        Frame {
            sentence: self.sentence(shape, top, verdict),
            candidates: places.zip(self.chips(top, 0, badge)).collect(),
            table: Table {
                caption: "The top of the stack",
                has_columns: false,
                rows: (0..levels.len().min(LEVELS)).map(row).collect(),
            },
            retreat: self
                .retreat(shape, top.square)
                .filter(|_| verdict.is_none()),
            key: vec![Standing::Failed, Standing::Chosen, Standing::Waiting],
            ..Frame::new(&view, &path, &counts)
        }
    }

    /// The moves from one entry of the stack, counted from the top, each with this text.
    fn chips(
        &self,
        level: &Level,
        depth: usize,
        text: impl Fn(usize, (Square, u8)) -> String,
    ) -> Vec<Chip> {
        // Below the top, the move that is being tried has been begun; on top, it is still to come.
        let present = level.tried - usize::from(depth > 0);
        let chip = |(index, &choice): (usize, _)| {
            let standing = match index.cmp(&present) {
                Ordering::Less => Standing::Failed,
                Ordering::Equal if depth > 0 || self.stepper.moves_next() => Standing::Chosen,
                _ => Standing::Waiting,
            };
            Chip {
                text: text(index, choice),
                standing,
            }
        };
        level.choices.iter().enumerate().map(chip).collect()
    }

    /// The move that has just been taken back to `here`, if there is one.
    fn retreat(&self, shape: &Shape, here: Square) -> Option<Retreat> {
        let Some(Event {
            square,
            action: Action::Retreat(why, witnesses),
            ..
        }) = &self.last
        else {
            return None;
        };
        let view = View::whole(shape);
        let is_pruned = why.is_pruning();
        let line = view.strokes(&[here, *square]);
        let witnesses = view.places(witnesses.clone());
        Some(Retreat {
            from: shape.size().index(*square),
            line,
            is_pruned,
            witnesses,
        })
    }

    fn sentence(&self, shape: &Shape, top: &Level, verdict: Option<bool>) -> String {
        let here = names(shape, [top.square]);
        let event = match (verdict, &self.last) {
            (None, Some(event)) => event,
            (Some(true), _) => return format!("A full tour, which ends on {here}."),
            _ if top.tried == 0 && !top.choices.is_empty() => {
                let why = if is_textbook_board(shape) {
                    wording::ODD_BOARD
                } else {
                    "The solver proves it."
                };
                return format!("No tour starts on {here}. {why}");
            }
            _ => return format!("No tour starts on {here}: every branch has been ruled out."),
        };
        let Action::Retreat(why, witnesses) = &event.action else {
            let verb = if event.step == 0 { "Start on" } else { "On to" };
            return match top.choices.first() {
                None => format!("{verb} {here}. No free square is in reach."),
                Some(_) if !self.stepper.moves_next() => {
                    format!("{verb} {here}. Pruning finds no hope here.")
                }
                Some(&(first, _)) if top.choices.len() == 1 => {
                    format!(
                        "{verb} {here}. The only move to try is {}.",
                        names(shape, [first])
                    )
                }
                Some(&(first, _)) => format!(
                    "{verb} {here}. Of its {} moves, {} is tried first.",
                    top.choices.len(),
                    names(shape, [first])
                ),
            };
        };
        let left = names(shape, [event.square]);
        let witnesses = names(shape, witnesses.iter().copied());
        let subject = if *why == Hopeless::Exhausted {
            String::new()
        } else {
            format!("{left} is ")
        };
        format!(
            "Back to {here}: {subject}{}.",
            wording::retreat(*why, &left, &witnesses)
        )
    }
}

impl Animation for Backtracking {
    /// Only the last step is looked at.
    fn advance(&mut self, steps: u64) -> u64 {
        let mut taken = 0;
        let mut pruned = 0;
        while taken + 1 < steps
            && let Some(is_pruned) = self.stepper.skip_step()
        {
            taken += 1;
            pruned += u64::from(is_pruned);
        }
        self.last = self.stepper.next();
        if let Some(Event {
            action: Action::Retreat(why, _),
            ..
        }) = self.last
        {
            pruned += u64::from(why.is_pruning());
        }
        self.pruned = self.pruned.map(|before| before + pruned);
        taken + u64::from(self.last.is_some())
    }

    fn is_over(&self) -> bool {
        self.stepper.verdict().is_some()
    }
}
