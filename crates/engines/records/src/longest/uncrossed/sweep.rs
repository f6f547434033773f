//! One pass over the board, which keeps a limited number of states at each square.
//!
//! If a half-turn keeps the question, it is enough to find the walks that have at least half their squares
//! in the first half of the board. Most states cannot get there and beat the best too, and are dropped.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bits::BitSet;
use geometry::Square;
use graph::Node;
use progress::{Meter, Stopped};
use rustc_hash::FxHashMap;

use super::labels::{TAIL, WANTED};
use super::state::{Outcome, State};
use super::window::{Steps, Window};
use crate::longest::best::Best;

/// In the choice of promising states, a move that is drawn is worth so many that are only allowed. With this
/// weight, the sweeps reach the longest walks known up to 12x12.
const WORTH_OF_A_MOVE: usize = 8;

/// New states are filed for so many old ones at a time, so that the waits for memory overlap.
const BATCH: usize = 256;

/// What is kept of the drawings that have one state.
#[derive(Clone, Copy, Default)]
struct Drawing {
    /// The most moves of any.
    moves: u16,
    /// The most squares of any in the first half of the board.
    in_first_half: u16,
    /// That of one with the most moves.
    origin: Origin,
}

/// How a drawing came from one at the square before. One is kept for every state at every square, so it is packed:
///
/// ```text
/// | index of the earlier state: 24 bits | steps drawn from that square: 8 bits |
/// ```
#[derive(Clone, Copy, Default)]
struct Origin(u32);

impl Origin {
    fn of_state(index: usize) -> Self {
        Self((index as u32) << u8::BITS)
    }

    fn with_step(self, step: usize) -> Self {
        Self(self.0 | 1 << step)
    }

    fn earlier_state(self) -> usize {
        (self.0 >> u8::BITS) as usize
    }

    fn steps(self) -> Steps {
        BitSet(self.0 as u8)
    }
}

impl Drawing {
    fn merge(&mut self, other: Self) {
        let in_first_half = self.in_first_half.max(other.in_first_half);
        if other.moves > self.moves {
            *self = other;
        }
        self.in_first_half = in_first_half;
    }
}

/// Offers the longest walk that it finds. Returns whether it kept every state that could beat the best.
pub(super) fn run(
    best: &mut Best<'_>,
    window: &Window<'_>,
    beam: usize,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    let wanted = best.wanted;
    let named: Vec<_> = wanted
        .ends()
        .map(|node| wanted.graph.square(node))
        .collect();
    let mut expansion = Expansion {
        window,
        closed: wanted.closed,
        number: 0,
        named_to_come: named.len(),
        least_in_first_half: 0,
        made: Vec::new(),
        finished: None,
    };
    let mut layer = vec![(State::default(), Drawing::default())];
    let mut next_layer = FxHashMap::default();
    let mut origins: Vec<Vec<Origin>> = Vec::new();
    let mut has_kept_all = true;

    for number in 0..window.squares() {
        expansion.number = number;
        if window.has_half_turn && named.is_empty() {
            expansion.least_in_first_half = (best.path.len() + 1).div_ceil(2);
        }
        let entering = expansion.admit_squares(&named);
        expansion.expand(&layer, entering, &mut next_layer, meter)?;
        if let Some(drawing) = expansion.finished.take() {
            let nodes = usize::from(drawing.moves) + usize::from(!wanted.closed);
            if nodes > best.path.len() {
                best.path = trace_back(best, window, &origins, drawing.origin);
            }
        }

        let state_count = next_layer.len();
        layer.clear();
        layer.extend(next_layer.drain().filter(|(state, _)| !state.is_overfull()));
        keep_promising(&mut layer, beam);
        has_kept_all &= layer.len() == state_count;
        origins.push(layer.iter().map(|(_, drawing)| drawing.origin).collect());
    }
    Ok(has_kept_all)
}

/// Makes all the ways to go on from one square.
struct Expansion<'a> {
    window: &'a Window<'a>,
    closed: bool,
    /// The number of the present square.
    number: usize,
    /// How many named squares have yet to enter the window.
    named_to_come: usize,
    /// A state is dropped unless it can get so many squares of the board's first half.
    least_in_first_half: usize,
    made: Vec<(State, Drawing)>,
    /// The longest drawing that is finished at this square.
    finished: Option<Drawing>,
}

impl Expansion<'_> {
    /// The moves and labels of the squares that enter the window. At first those are all its squares, and
    /// afterwards just the one at its far end.
    fn admit_squares(&mut self, named: &[Square]) -> State {
        let window = self.window;
        let first_new_place = if self.number == 0 {
            0
        } else {
            window.places - 1
        };
        let mut entering = State::default();
        for place in first_new_place..window.places {
            entering.allowed |= window.moves_from(self.number + place, place);
            if named.contains(&window.square(self.number + place)) {
                entering
                    .labels
                    .set(place, if self.closed { WANTED } else { TAIL });
                self.named_to_come -= 1;
            }
        }
        entering
    }

    fn expand(
        &mut self,
        layer: &[(State, Drawing)],
        entering: State,
        next_layer: &mut FxHashMap<State, Drawing>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        for (first_index, batch) in (0..).step_by(BATCH).zip(layer.chunks(BATCH)) {
            meter.spend(batch.len())?;
            for (index, &(state, drawing)) in (first_index..).zip(batch) {
                self.decide(
                    state.with(entering),
                    Drawing {
                        origin: Origin::of_state(index),
                        ..drawing
                    },
                    0,
                );
            }
            for (state, drawing) in self.made.drain(..) {
                next_layer
                    .entry(state)
                    .and_modify(|known| known.merge(drawing))
                    .or_insert(drawing);
            }
        }
        Ok(())
    }

    /// Tries each way to draw further moves from the present square, by `first_step` and later steps.
    fn decide(&mut self, state: State, drawing: Drawing, first_step: usize) {
        self.leave_square(state, drawing);
        let window = self.window;
        let places_in_first_half = self.squares_left_in_first_half();
        for step in
            (first_step..window.step_lengths.len()).filter(|&step| state.allowed.contains(step))
        {
            let to = window.step_lengths[step];
            let gain = |place| u16::from(place < places_in_first_half && state.is_unvisited(place));
            let longer = Drawing {
                moves: drawing.moves + 1,
                in_first_half: drawing.in_first_half + gain(0) + gain(to),
                origin: drawing.origin.with_step(step),
            };
            let outcome = state.draw(to, window.clashes(self.number, step), window);
            if let Some(state) = self.unless_over(outcome, longer) {
                self.decide(state, longer, step + 1);
            }
        }
    }

    #[inline(always)]
    fn leave_square(&mut self, state: State, drawing: Drawing) {
        let free_ends = if self.closed {
            0
        } else {
            2 - self.named_to_come
        };
        let outcome = state.leave(state.tails() < free_ends, self.window);
        if let Some(state) = self.unless_over(outcome, drawing)
            && let Some(state) = state.normalised(free_ends - state.tails(), self.window)
            && self.most_in_first_half(state, drawing) >= self.least_in_first_half
        {
            self.made.push((state, drawing));
        }
    }

    /// With the present square.
    fn squares_left_in_first_half(&self) -> usize {
        self.window
            .squares()
            .div_ceil(2)
            .saturating_sub(self.number)
    }

    /// For a state that has left the present square.
    #[inline(always)]
    fn most_in_first_half(&self, state: State, drawing: Drawing) -> usize {
        let later_squares = self.squares_left_in_first_half().saturating_sub(1);
        // The window's last place has yet to get its own moves.
        let in_view = later_squares.min(self.window.places - 1);
        usize::from(drawing.in_first_half)
            + state.in_reach(in_view, self.window)
            + (later_squares - in_view)
    }

    /// Notes a drawing that is finished, and returns the state of one that goes on.
    fn unless_over(&mut self, outcome: Outcome, drawing: Drawing) -> Option<State> {
        match outcome {
            Outcome::GoesOn(state) => Some(state),
            Outcome::Finished { is_loop } if is_loop == self.closed && self.named_to_come == 0 => {
                self.finished.get_or_insert(drawing).merge(drawing);
                None
            }
            Outcome::Finished { .. } | Outcome::Fails => None,
        }
    }
}

/// Cuts the states down to the width of the beam. More ends make for more moves so far and fewer later, so only
/// states with as many ends are compared, and each such kind gets an equal share.
fn keep_promising(states: &mut Vec<(State, Drawing)>, beam: usize) {
    if states.len() <= beam {
        return;
    }
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for entry @ (state, _) in states.drain(..) {
        kinds
            .entry((state.labels.count_labelled(), state.tails()))
            .or_default()
            .push(entry);
    }
    // What a small kind leaves of its share goes to the larger ones.
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.sort_by_key(Vec::len);
    let promise = |(state, drawing): &(State, Drawing)| {
        WORTH_OF_A_MOVE * usize::from(drawing.moves) + state.allowed.len()
    };
    for (kinds_left, mut kind) in (1..=kinds.len()).rev().zip(kinds) {
        let share = (beam - states.len()) / kinds_left;
        if kind.len() > share {
            kind.select_nth_unstable_by_key(share, |entry| Reverse(promise(entry)));
            kind.truncate(share);
        }
        states.append(&mut kind);
    }
}

/// The walk of a drawing that is finished at the square after those of the `origins`.
fn trace_back(
    best: &Best<'_>,
    window: &Window<'_>,
    origins: &[Vec<Origin>],
    mut origin: Origin,
) -> Vec<Node> {
    let node = |number| best.wanted.graph.node(window.square(number));
    let mut mates = BTreeMap::<Node, Vec<Node>>::new();
    for number in (0..=origins.len()).rev() {
        for step in origin.steps() {
            let (from, to) = (node(number), node(number + window.step_lengths[step]));
            mates.entry(from).or_default().push(to);
            mates.entry(to).or_default().push(from);
        }
        if number > 0 {
            origin = origins[number - 1][origin.earlier_state()];
        }
    }
    let an_end = mates
        .iter()
        .min_by_key(|(_, mates)| mates.len())
        .map(|(&node, _)| node);
    let Some(first) = best.wanted.from.or(an_end) else {
        return Vec::new();
    };
    graph::follow(first, |node| {
        mates.get(&node).into_iter().flatten().copied()
    })
    .collect()
}
