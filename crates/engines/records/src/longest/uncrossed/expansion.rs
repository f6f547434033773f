//! All the ways to go on from one square.

use std::hash::BuildHasher;

use indexmap::IndexMap;
use indexmap::map::raw_entry_v1::{RawEntryApiV1, RawEntryMut};
use progress::{Meter, Stopped};
use rustc_hash::FxBuildHasher;

use super::drawing::{Drawing, Origin};
use super::moves::Moves;
use super::state::{Outcome, State};
use super::window::{Layout, Window};
use crate::longest::wanted::Wanted;

/// New states are filed for so many old ones at a time, so that the waits for memory overlap.
const BATCH: usize = 256;

/// The states stay in the order in which they were made. Equal states mostly come from neighbours in that order, and
/// so meet in the cache.
pub(super) type NewLayer<const SLOTS: usize, const WORDS: usize> =
    IndexMap<State<SLOTS, WORDS>, Drawing, FxBuildHasher>;

pub(super) struct Expansion<const SLOTS: usize, const WORDS: usize> {
    window: Window<WORDS>,
    is_for_loop: bool,
    /// The moves of the squares that enter the window, and the slots of those that the question names.
    entering_moves: Moves<WORDS>,
    entering_names: Vec<usize>,
    /// The ends of the walk that may lie before the window's far end.
    most_tails: u8,
    /// Whether every named square has entered the window, and every required move is decided here or earlier.
    may_finish: bool,
    first_half: FirstHalf,
    made: Vec<(State<SLOTS, WORDS>, Drawing)>,
    /// The longest drawing that is finished at this square.
    finished: Option<Drawing>,
}

/// What is left of the first half of the board.
struct FirstHalf {
    /// A state is dropped unless it can get so many of that half's squares.
    least_squares: usize,
    /// For each slot, whether its square is in that half.
    has_slot: Vec<bool>,
    squares_beyond_window: usize,
}

impl<const SLOTS: usize, const WORDS: usize> Expansion<SLOTS, WORDS> {
    /// For the square with this number.
    pub(super) fn new(
        layout: &Layout<'_>,
        wanted: &Wanted<'_>,
        number: usize,
        least_in_first_half: usize,
    ) -> Self {
        let beyond = number + layout.slots;
        // At first all the window's squares enter it, and afterwards just the one at its far end.
        let entering = if number == 0 {
            0..beyond
        } else {
            beyond - 1..beyond
        };
        let mut entering_moves = Moves::NONE;
        for number in entering.clone() {
            entering_moves |= &layout.moves_from(number);
        }
        let named = || {
            wanted
                .ends()
                .map(|node| layout.number(wanted.graph.square(node)))
        };
        let named_to_come = named().filter(|&named| named >= beyond).count() as u8;

        let half = layout.squares().div_ceil(2);
        let mut has_slot = vec![false; layout.slots];
        for number in number..beyond.min(half) {
            has_slot[number % layout.slots] = true;
        }
        Self {
            window: layout.window(number),
            is_for_loop: wanted.closed,
            entering_moves,
            entering_names: named()
                .filter(|named| entering.contains(named))
                .map(|named| named % layout.slots)
                .collect(),
            most_tails: if wanted.closed { 0 } else { 2 - named_to_come },
            may_finish: named_to_come == 0
                && layout.last_required().is_none_or(|last| last <= number),
            first_half: FirstHalf {
                least_squares: least_in_first_half,
                has_slot,
                squares_beyond_window: half.saturating_sub(beyond),
            },
            made: Vec::new(),
            finished: None,
        }
    }

    /// Fills the next layer. Returns the longest drawing that is finished at this square.
    pub(super) fn expand(
        mut self,
        layer: &[(State<SLOTS, WORDS>, Drawing)],
        next_layer: &mut NewLayer<SLOTS, WORDS>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Drawing>, Stopped> {
        let mut hashes = Vec::new();
        for (first_index, batch) in (0..).step_by(BATCH).zip(layer.chunks(BATCH)) {
            meter.spend(batch.len())?;
            for (index, &(mut state, mut drawing)) in (first_index..).zip(batch) {
                state.allowed |= &self.entering_moves;
                for &slot in &self.entering_names {
                    state.name(slot, self.is_for_loop);
                }
                drawing.origin = Origin::of_state(index);
                self.decide(state, drawing, 0);
            }
            // With the hashes ready, the processor can begin several lookups at once.
            hashes.clear();
            hashes.extend(
                self.made
                    .iter()
                    .map(|(state, _)| FxBuildHasher.hash_one(state)),
            );
            for ((state, drawing), &hash) in self.made.drain(..).zip(&hashes) {
                let entry = next_layer
                    .raw_entry_mut_v1()
                    .from_key_hashed_nocheck(hash, &state);
                match entry {
                    RawEntryMut::Occupied(known) => known.into_mut().merge(drawing),
                    RawEntryMut::Vacant(new) => {
                        new.insert_hashed_nocheck(hash, state, drawing);
                    }
                }
            }
        }
        Ok(self.finished)
    }

    /// Tries each way to draw further moves from the present square, by this exit and later ones.
    fn decide(&mut self, mut state: State<SLOTS, WORDS>, drawing: Drawing, first_exit: usize) {
        for index in first_exit..self.window.exits.len() {
            if state.allowed.contains(self.window.exits[index].bit) {
                self.draw(state, drawing, index);
            }
            if self.window.exits[index].is_required {
                return;
            }
        }
        match state.leave(self.most_tails, &self.window) {
            Outcome::GoesOn if self.can_fill_first_half(&state, drawing) => {
                self.made.push((state, drawing))
            }
            outcome => self.note_if_finished(outcome, drawing),
        }
    }

    /// Draws the move of the exit with this index, and decides the later ones.
    #[inline(always)]
    fn draw(&mut self, mut state: State<SLOTS, WORDS>, drawing: Drawing, index: usize) {
        let exit = &self.window.exits[index];
        let gain =
            |slot: usize| u16::from(self.first_half.has_slot[slot] && state.is_unvisited(slot));
        let longer = Drawing {
            moves: drawing.moves + 1,
            in_first_half: drawing.in_first_half + gain(self.window.present) + gain(exit.to),
            origin: drawing.origin.with_step(exit.step),
        };
        match state.draw(exit, &self.window) {
            Outcome::GoesOn => self.decide(state, longer, index + 1),
            _ if self.window.exits[index + 1..]
                .iter()
                .any(|exit| exit.is_required) => {}
            outcome => self.note_if_finished(outcome, longer),
        }
    }

    fn note_if_finished(&mut self, outcome: Outcome, drawing: Drawing) {
        if self.may_finish
            && outcome
                == (Outcome::Finished {
                    is_loop: self.is_for_loop,
                })
        {
            self.finished.get_or_insert(drawing).merge(drawing);
        }
    }

    /// For a state that has left the present square.
    #[inline(always)]
    fn can_fill_first_half(&self, state: &State<SLOTS, WORDS>, drawing: Drawing) -> bool {
        let half = &self.first_half;
        let without_window = usize::from(drawing.in_first_half) + half.squares_beyond_window;
        let is_in_reach = |&slot: &usize| {
            half.has_slot[slot] & state.is_unvisited(slot) & state.has_move_at(slot, &self.window)
        };
        without_window >= half.least_squares
            || without_window + (0..half.has_slot.len()).filter(is_in_reach).count()
                >= half.least_squares
    }
}
