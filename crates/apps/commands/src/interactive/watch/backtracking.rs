//! The textbook's search as an animation. A step is a move, or a retreat.

use std::cmp::Ordering;

use backtrack::{Action, Event, Hopeless, Inspector, Level, Method, Search};
use geometry::{Shape, Square};

use super::frame::{Chip, Frame, Retreat, Standing, Table};
use super::timeline::Animation;
use crate::wording::{self, chess_names};

/// So many entries of the stack are shown.
const LEVELS_SHOWN: usize = 5;

#[derive(Clone)]
pub(super) struct Backtracking {
    search: Inspector,
    last_event: Option<Event>,
    /// The branches that were left out. `None` if the search does not prune.
    pruned: Option<u64>,
    sorts_by_exits: bool,
}

impl Backtracking {
    pub(super) fn new(search: &Search, board: &Shape) -> Result<Self, backtrack::Error> {
        let mut inspector = Inspector::new(search, board)?;
        Ok(Self {
            last_event: inspector.next(),
            search: inspector,
            pruned: (search.method == Method::Pruned).then_some(0),
            sorts_by_exits: search.warnsdorff > 0,
        })
    }

    /// The board after the last step, and the moves that wait.
    pub(super) fn frame(&self, board: &Shape) -> Frame {
        let levels = self.search.levels();
        let top = &levels[0];
        let visited = levels.len() as u64;
        let moves = self.search.moves();
        let mut counts = vec![
            ("Squares", visited),
            ("Moves", moves),
            ("Taken back", moves + 1 - visited),
        ];
        counts.extend(self.pruned.map(|pruned| ("Pruned", pruned)));
        Frame {
            path: levels.iter().rev().map(|level| level.square).collect(),
            candidates: self.candidates(top),
            retreat: self.retreat(top.square),
            sentence: self.sentence(board, top),
            table: self.table(board, &levels),
            key: vec![Standing::Failed, Standing::Chosen, Standing::Waiting],
            counts,
        }
    }

    /// Each shows its exits if the search sorts by them, and else its place in the order.
    fn candidates(&self, top: &Level) -> Vec<(Square, Chip)> {
        let candidate = |(index, &(square, exits)): (usize, &(Square, u8))| {
            let suffix = ["st", "nd", "rd"].get(index).unwrap_or(&"th");
            let text = if self.sorts_by_exits {
                exits.to_string()
            } else {
                format!("{}{suffix}", index + 1)
            };
            (
                square,
                Chip {
                    text,
                    standing: self.standing(top, 0, index),
                },
            )
        };
        top.choices.iter().enumerate().map(candidate).collect()
    }

    fn table(&self, board: &Shape, levels: &[Level]) -> Table {
        let mut rows = Vec::new();
        for (depth, level) in levels.iter().enumerate().take(LEVELS_SHOWN) {
            let heading = format!(
                "{} · {}",
                levels.len() - depth,
                chess_names(board, [level.square])
            );
            let chip = |(index, &(square, _)): (usize, &(Square, u8))| Chip {
                text: chess_names(board, [square]),
                standing: self.standing(level, depth, index),
            };
            rows.push((
                heading,
                level.choices.iter().enumerate().map(chip).collect(),
            ));
        }
        Table {
            caption: "The top of the stack",
            has_columns: false,
            rows,
        }
    }

    /// Of the move with this index, in the entry that lies so deep under the top of the stack.
    fn standing(&self, level: &Level, depth: usize, index: usize) -> Standing {
        // Below the top, the move that is being tried has been begun; on top, it is still to come.
        let present = level.tried - usize::from(depth > 0);
        match index.cmp(&present) {
            Ordering::Less => Standing::Failed,
            Ordering::Equal if depth > 0 || self.search.moves_next() => Standing::Chosen,
            _ => Standing::Waiting,
        }
    }

    /// The move that has just been taken back to `here`, if there is one and the search goes on.
    fn retreat(&self, here: Square) -> Option<Retreat> {
        let event = self.last_event.as_ref().filter(|_| !self.is_over())?;
        let Action::Retreat(why, witnesses) = &event.action else {
            return None;
        };
        Some(Retreat {
            from: event.square,
            to: here,
            is_pruned: why.is_pruning(),
            witnesses: witnesses.clone(),
        })
    }

    fn sentence(&self, board: &Shape, top: &Level) -> String {
        let here = chess_names(board, [top.square]);
        let event = match (self.search.verdict(), &self.last_event) {
            (None, Some(event)) => event,
            (Some(true), _) => return format!("A full tour, which ends on {here}."),
            _ => return no_tour(board, top),
        };
        let Action::Retreat(why, witnesses) = &event.action else {
            let verb = if event.step == 0 { "Start on" } else { "On to" };
            return format!("{verb} {here}. {}", self.outlook(board, top));
        };
        let left = chess_names(board, [event.square]);
        let witnesses = chess_names(board, witnesses.iter().copied());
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

    /// What the search will do from a square that it has just reached.
    fn outlook(&self, board: &Shape, top: &Level) -> String {
        let Some(&(first, _)) = top.choices.first() else {
            return "No free square is in reach.".to_owned();
        };
        let first = chess_names(board, [first]);
        match top.choices.len() {
            _ if !self.search.moves_next() => "Pruning finds no hope here.".to_owned(),
            1 => format!("The only move to try is {first}."),
            moves => format!("Of its {moves} moves, {first} is tried first."),
        }
    }
}

fn no_tour(board: &Shape, start: &Level) -> String {
    let here = chess_names(board, [start.square]);
    let was_searched = start.tried > 0 || start.choices.is_empty();
    if was_searched {
        format!("No tour starts on {here}: every branch has been ruled out.")
    } else if backtrack::is_textbook_board(board) {
        format!("No tour starts on {here}. {}", wording::ODD_BOARD)
    } else {
        format!("No tour starts on {here}. The solver proves it.")
    }
}

impl Animation for Backtracking {
    /// Only the last step is looked at.
    fn advance(&mut self, steps: u64) -> u64 {
        let mut taken = 0;
        let mut pruned = 0;
        while taken + 1 < steps
            && let Some(is_pruned) = self.search.skip_step()
        {
            taken += 1;
            pruned += u64::from(is_pruned);
        }
        self.last_event = self.search.next();
        if let Some(event) = &self.last_event {
            taken += 1;
            pruned += u64::from(event.is_pruning());
        }
        self.pruned = self.pruned.map(|before| before + pruned);
        taken
    }

    fn is_over(&self) -> bool {
        self.search.verdict().is_some()
    }
}
