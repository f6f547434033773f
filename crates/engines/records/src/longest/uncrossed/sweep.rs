//! One pass over the board, which keeps a limited number of states at each square.
//!
//! If a half-turn keeps the question, it is enough to find the walks that have at least half their squares
//! in the first half of the board. Most states cannot get there and beat the best too, and are dropped.

use std::collections::BTreeMap;

use graph::Node;
use progress::{Meter, Stopped};
use rustc_hash::FxHashMap;

use super::state::{Outcome, State, TAIL, WANTED};
use super::window::Window;
use crate::longest::Best;

/// A square owns at most so many moves.
pub(super) const STEP_BITS: usize = 8;

/// In the choice of promising states, a move that is drawn is worth so many that are allowed.
const WORTH_OF_A_MOVE: u32 = 8;

/// New states are filed so many at a time, so that the waits for memory overlap.
const BATCH: usize = 256;

/// What is kept of the drawings that have one state.
#[derive(Clone, Copy, Default)]
struct Drawing {
    /// The most moves of any, and the most squares of any in the first half of the board.
    moves: u16,
    in_first_half: u16,
    /// For one with the most moves: the index of its state at the square before, above a bit for each move
    /// that it drew from that square.
    origin: u32,
}

/// Offers the longest walk that it finds. Returns whether it kept every state that could beat the best.
pub(super) fn run(
    best: &mut Best<'_>,
    window: &Window<'_>,
    width: usize,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    let named: Vec<_> = best
        .from
        .into_iter()
        .chain(best.to)
        .map(|node| best.graph.square(node))
        .collect();
    let has_half_turn = window.has_half_turn && named.is_empty();
    let mut choices = Choices {
        window,
        closed: best.closed,
        number: 0,
        to_come: named.len(),
        least_in_first_half: 0,
        made: Vec::new(),
        finished: None,
    };
    let (mut layer, mut next) = (
        vec![(State::default(), Drawing::default())],
        FxHashMap::<State, Drawing>::default(),
    );
    let (mut origins, mut is_exact) = (Vec::<Vec<u32>>::new(), true);
    for number in 0..window.squares() {
        choices.number = number;
        choices.least_in_first_half = if has_half_turn {
            (best.path.len() + 1).div_ceil(2)
        } else {
            0
        };
        // The window is full at first, and afterwards one square enters it at its far end.
        let mut entering = State::default();
        for place in if number == 0 { 0 } else { window.places - 1 }..window.places {
            entering.allowed |= window.moves_from(number + place, place);
            if named.contains(&window.square(number + place)) {
                entering.set_label(place, if best.closed { WANTED } else { TAIL });
                choices.to_come -= 1;
            }
        }
        for (first, batch) in (0..).step_by(BATCH).zip(layer.chunks(BATCH)) {
            meter.spend(batch.len())?;
            for (index, &(state, drawing)) in (first..).zip(batch) {
                choices.decide(
                    state.with(entering),
                    0,
                    Drawing {
                        origin: index << STEP_BITS,
                        ..drawing
                    },
                );
            }
            for (state, drawing) in choices.made.drain(..) {
                next.entry(state)
                    .and_modify(|known| known.merge(drawing))
                    .or_insert(drawing);
            }
        }
        let nodes = |drawing: &Drawing| usize::from(drawing.moves) + usize::from(!best.closed);
        if let Some(drawing) = choices
            .finished
            .take()
            .filter(|it| nodes(it) > best.path.len())
        {
            best.path = path(best, window, &origins, drawing.origin);
        }
        let all = next.len();
        layer.clear();
        layer.extend(next.drain().filter(|(state, _)| !state.is_overfull()));
        keep_promising(&mut layer, width);
        is_exact &= layer.len() == all;
        origins.push(layer.iter().map(|(_, drawing)| drawing.origin).collect());
    }
    Ok(is_exact)
}

impl Drawing {
    fn merge(&mut self, other: Self) {
        let in_first_half = self.in_first_half.max(other.in_first_half);
        *self = Self {
            in_first_half,
            ..if other.moves > self.moves {
                other
            } else {
                *self
            }
        };
    }
}

/// The ways to go on from one square.
struct Choices<'a> {
    window: &'a Window<'a>,
    closed: bool,
    /// The present square.
    number: usize,
    /// The named squares that have yet to enter the window.
    to_come: usize,
    least_in_first_half: usize,
    made: Vec<(State, Drawing)>,
    /// The longest drawing that is finished at this square.
    finished: Option<Drawing>,
}

impl Choices<'_> {
    /// Tries each way to draw further moves from the present square, by this step and later ones.
    fn decide(&mut self, state: State, first_step: usize, drawing: Drawing) {
        let window = self.window;
        let free_ends = if self.closed { 0 } else { 2 - self.to_come };
        let left_in_half = window.squares().div_ceil(2).saturating_sub(self.number);
        if let Some(state) = self.going_on(state.leave(state.tails() < free_ends, window), drawing)
            && let Some(state) = state.normalised(free_ends - state.tails(), window)
        {
            // The last place has yet to get its own moves.
            let left = left_in_half.saturating_sub(1);
            let seen = left_in_half.min(window.places).saturating_sub(1);
            if usize::from(drawing.in_first_half) + state.in_reach(seen, window) + left - seen
                >= self.least_in_first_half
            {
                self.made.push((state, drawing));
            }
        }
        for step in (first_step..window.lengths.len()).filter(|step| state.allowed >> step & 1 == 1)
        {
            let fresh = [0, window.lengths[step]]
                .map(|place| u16::from(place < left_in_half && state.is_fresh(place)));
            let in_first_half = drawing.in_first_half + fresh[0] + fresh[1];
            let longer = Drawing {
                moves: drawing.moves + 1,
                in_first_half,
                origin: drawing.origin | 1 << step,
            };
            let drawn = state.draw(
                window.lengths[step],
                window.clashes(self.number)[step],
                window,
            );
            if let Some(state) = self.going_on(drawn, longer) {
                self.decide(state, step + 1, longer);
            }
        }
    }

    /// Notes a drawing that is finished, and returns the state of one that goes on.
    fn going_on(&mut self, outcome: Outcome, drawing: Drawing) -> Option<State> {
        match outcome {
            Outcome::GoesOn(state) => return Some(state),
            Outcome::Finished { is_loop } if is_loop == self.closed && self.to_come == 0 => {
                self.finished.get_or_insert(drawing).merge(drawing);
            }
            _ => {}
        }
        None
    }
}

/// Cuts the states down to so many. More ends make for more moves so far and fewer later, so only
/// states with as many ends are compared.
fn keep_promising(states: &mut Vec<(State, Drawing)>, width: usize) {
    if states.len() <= width {
        return;
    }
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for entry in states.drain(..) {
        kinds
            .entry((entry.0.ends(), entry.0.tails()))
            .or_default()
            .push(entry);
    }
    let mut kinds = Vec::from_iter(kinds.into_values());
    kinds.sort_by_key(Vec::len);
    let promise = |(state, drawing): &(State, Drawing)| {
        WORTH_OF_A_MOVE * u32::from(drawing.moves) + state.allowed.count_ones()
    };
    for (left, mut kind) in (1..=kinds.len()).rev().zip(kinds) {
        let share = (width - states.len()) / left;
        if kind.len() > share {
            kind.select_nth_unstable_by_key(share, |entry| std::cmp::Reverse(promise(entry)));
            kind.truncate(share);
        }
        states.append(&mut kind);
    }
}

/// The walk of a drawing that is finished at the square after those of the `origins`.
fn path(best: &Best<'_>, window: &Window<'_>, origins: &[Vec<u32>], mut origin: u32) -> Vec<Node> {
    let mut mates = BTreeMap::<Node, Vec<Node>>::new();
    for number in (0..=origins.len()).rev() {
        for step in (0..window.lengths.len()).filter(|step| origin >> step & 1 == 1) {
            let [a, b] = [number, number + window.lengths[step]]
                .map(|end| best.graph.node(window.square(end)));
            mates.entry(a).or_default().push(b);
            mates.entry(b).or_default().push(a);
        }
        origin = number
            .checked_sub(1)
            .map_or(0, |before| origins[before][origin as usize >> STEP_BITS]);
    }
    let first = best.from.or(mates
        .iter()
        .min_by_key(|(_, mates)| mates.len())
        .map(|(&node, _)| node));
    let onward = |&(before, at): &(Node, Node)| {
        Some((at, *mates.get(&at)?.iter().find(|&&next| next != before)?))
    };
    let steps = std::iter::successors(first.map(|first| (first, first)), onward);
    steps.take(mates.len()).map(|(_, at)| at).collect()
}
