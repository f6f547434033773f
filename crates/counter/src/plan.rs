//! The order in which the moves of each half are decided.
//!
//! An open tour is counted as a loop through one more node, the *hub*, which is linked to every
//! square on which the tour may end.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use geometry::{Shape, Square};

use crate::state::{MOST_SLOTS, Slot, State};
use crate::sweep::Pulse;
use crate::table::Halt;

/// What is to be counted: loops, or paths without their direction.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub shape: &'a Shape,
    /// For paths, the squares that must be ends.
    pub ends: Option<&'a [Square]>,
}

/// The decision of one square's moves to squares that come later.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub square: Party,
    pub others: Vec<Party>,
    /// The slots that are free again afterwards.
    pub freed: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Party {
    pub slot: Slot,
    /// The moves that it must have after the step, because there are too few chances left.
    pub least_degree: u8,
    /// Whether its link to the step's square must be drawn.
    pub is_forced: bool,
}

impl Step {
    /// The slots whose degrees the step may change.
    pub(crate) fn touched(&self) -> u128 {
        State::mask(self.others.iter().chain([&self.square]).map(|party| party.slot))
    }
}

pub(crate) struct Half {
    /// A long board repeats a few steps, so equal ones are shared.
    pub steps: Vec<Arc<Step>>,
    /// For each slot in use at the end, its node's place among the middle ones.
    pub names: Vec<Option<Slot>>,
}

pub(crate) struct Plan {
    pub halves: [Half; 2],
    /// The number of nodes that the halves share.
    pub middle: u8,
}

/// A square, or `None` for the hub.
type Node = Option<Square>;

/// The open squares' bounding box, seen with its longer side as the direction of the sweep.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    corner: Square,
    is_tall: bool,
    pub length: u32,
    pub width: u32,
}

impl Frame {
    pub(crate) fn around(shape: &Shape) -> Self {
        let size = shape.size();
        let (mut corner, mut far) =
            (Square::new(0, 0), Square::new(size.rows() - 1, size.cols() - 1));
        if !shape.is_rectangle() {
            (corner, far) =
                shape.squares().fold((far, corner), |(low, high), Square { row, col }| {
                    (
                        Square::new(low.row.min(row), low.col.min(col)),
                        Square::new(high.row.max(row), high.col.max(col)),
                    )
                });
        }
        let (rows, cols) = (far.row.abs_diff(corner.row) + 1, far.col.abs_diff(corner.col) + 1);
        Self { corner, is_tall: rows > cols, length: rows.max(cols), width: rows.min(cols) }
    }

    fn square(self, line: u32, across: u32) -> Square {
        let (row, col) = if self.is_tall { (line, across) } else { (across, line) };
        Square::new(self.corner.row + row, self.corner.col + col)
    }

    fn line_and_across(self, square: Square) -> (u32, u32) {
        let (row, col) = (square.row - self.corner.row, square.col - self.corner.col);
        if self.is_tall { (row, col) } else { (col, row) }
    }
}

impl Plan {
    /// The frame must be at least four lines long. Then each half has a square of its own, so
    /// neither can hold a whole loop.
    pub(crate) fn new(task: Task<'_>, frame: Frame, pulse: Pulse<'_>) -> Result<Self, Halt> {
        let first = frame.length / 2 - 1;
        let squares = (first..=first + 1)
            .flat_map(|line| (0..frame.width).map(move |across| frame.square(line, across)));
        let hub = task.ends.map(|_| None);
        let middle: Vec<Node> =
            squares.filter(|&square| task.shape.is_open(square)).map(Some).chain(hub).collect();
        if middle.len() > MOST_SLOTS {
            return Err(Halt::TooWide);
        }
        let half = |from_far_side, own_lines| {
            Planner { task, frame, from_far_side, own_lines }.half(&middle, pulse)
        };
        Ok(Self {
            halves: [half(false, first)?, half(true, frame.length - first - 2)?],
            middle: middle.len() as u8,
        })
    }
}

/// One half, seen from its own edge. On a symmetric board the two then get equal steps.
struct Planner<'a> {
    task: Task<'a>,
    frame: Frame,
    from_far_side: bool,
    /// The lines before the middle.
    own_lines: u32,
}

impl Planner<'_> {
    fn half(&self, middle: &[Node], pulse: Pulse<'_>) -> Result<Half, Halt> {
        // Each node in play has a slot, and a number of links that are still undecided.
        let mut in_play: HashMap<Node, (Slot, usize)> = HashMap::new();
        let mut free: Vec<Slot> = (0..MOST_SLOTS as Slot).rev().collect();
        let (mut steps, mut distinct) = (Vec::new(), HashSet::new());
        for square in self.squares() {
            pulse(1)?;
            let others = self.decided_at(square);
            let mut party = |node: Node, links: usize| {
                let (slot, undecided) = match in_play.entry(node) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => {
                        new.insert((free.pop().ok_or(Halt::TooWide)?, self.links(node)))
                    }
                };
                *undecided -= links;
                let is_forced =
                    node.is_none() && self.task.ends.is_some_and(|ends| ends.contains(&square));
                Ok::<_, Halt>(Party {
                    slot: *slot,
                    least_degree: 2_usize.saturating_sub(*undecided) as u8,
                    is_forced,
                })
            };
            let mut step =
                Step { square: party(Some(square), others.len())?, others: Vec::new(), freed: 0 };
            step.others = others.iter().map(|&other| party(other, 1)).collect::<Result<_, _>>()?;
            if !middle.contains(&Some(square))
                && let Some((slot, _)) = in_play.remove(&Some(square))
            {
                step.freed = State::mask([slot]);
                free.push(slot);
            }
            let step = distinct.get(&step).cloned().unwrap_or_else(|| Arc::new(step));
            distinct.insert(Arc::clone(&step));
            steps.push(step);
        }
        let mut names = vec![None; MOST_SLOTS];
        for (name, node) in (0..).zip(middle) {
            if let Some(&(slot, _)) = in_play.get(node) {
                names[usize::from(slot)] = Some(name);
            }
        }
        Ok(Half { steps, names })
    }

    /// The half's own squares, then those of the nearer middle line.
    fn squares(&self) -> impl Iterator<Item = Square> {
        let all = (0..=self.own_lines)
            .flat_map(|line| (0..self.frame.width).map(move |across| (line, across)));
        all.map(|(line, across)| self.frame.square(self.turned(line), across))
            .filter(|&square| self.task.shape.is_open(square))
    }

    fn turned(&self, line: u32) -> u32 {
        if self.from_far_side { self.frame.length - 1 - line } else { line }
    }

    /// The links that are decided at a square's step. Of the moves between the two middle lines,
    /// each half takes those that slant one way, which is the other half's other way.
    fn decided_at(&self, square: Square) -> Vec<Node> {
        let place = |square| {
            let (line, across) = self.frame.line_and_across(square);
            (self.turned(line), across)
        };
        let (line, across) = place(square);
        let is_mine = |&other: &Square| {
            let (other_line, other_across) = place(other);
            if line < self.own_lines {
                other_line > line
            } else {
                other_line == line + 1 && other_across > across
            }
        };
        let mut others: Vec<Square> = self.task.shape.reach(square).filter(is_mine).collect();
        others.sort_by_key(|&other| place(other));
        self.may_end_on(square)
            .then_some(None)
            .into_iter()
            .chain(others.into_iter().map(Some))
            .collect()
    }

    fn links(&self, node: Node) -> usize {
        node.map_or(usize::MAX, |square| {
            self.task.shape.reach(square).count() + usize::from(self.may_end_on(square))
        })
    }

    fn may_end_on(&self, square: Square) -> bool {
        let (light, dark) = self.task.shape.light_and_dark();
        self.task.ends.is_some_and(|ends| match *ends {
            _ if ends.contains(&square) => true,
            [_, _] => false,
            _ if light != dark => square.is_light() == (light > dark),
            [end] => square.is_light() != end.is_light(),
            _ => true,
        })
    }
}
