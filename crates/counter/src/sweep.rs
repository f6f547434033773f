//! The sweep of one half.
//!
//! A step changes the degrees of only a few slots. So if states are sharded by the degrees of all
//! the others, two that become equal are in one shard, and each shard can be worked alone, in the
//! cache.

use std::sync::Arc;

use crate::number::Number;
use crate::plan::Step;
use crate::state::State;
use crate::table::{Halt, Memory, Merger, Table};

/// Told of the work done; an error stops the count.
pub(crate) type Pulse<'a> = &'a (dyn Fn(usize) -> Result<(), Halt> + Sync);

/// The states at the middle, after all the steps.
pub(crate) fn sweep<'m, N: Number>(
    steps: &[Arc<Step>],
    memory: &'m Memory,
    pulse: Pulse<'_>,
) -> Result<Table<'m, N>, Halt> {
    let mut table = Table::new(1, memory);
    table.push(0, (State::default(), N::from(1)))?;
    for (index, step) in steps.iter().enumerate() {
        let kept_next = !steps.get(index + 1).map_or(0, |next| next.touched());
        let states = table.len();
        table = Table::gather(
            table.shards.into_iter(),
            2 * states,
            memory,
            |shard, merger: &mut Merger<N>, next| {
                let states = shard.iter().map(|piece| piece.entries.len()).sum();
                pulse(states)?;
                merger.reset(2 * states);
                for piece in shard {
                    for (state, count) in &piece.entries {
                        successors(*state, step, |state| merger.add(state, count))?;
                    }
                }
                merger
                    .entries
                    .drain(..)
                    .try_for_each(|entry| next.push(entry.0.degrees() & kept_next, entry))
            },
        )?;
    }
    Ok(table)
}

/// Hands over the state after each way of drawing the step's moves.
#[inline]
fn successors(
    state: State,
    step: &Step,
    mut emit: impl FnMut(State) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let here = step.square.slot;
    // Moves that must be drawn are drawn at once; the others are options.
    let (mut state, mut options, mut count) = (state, [0; 5], 0);
    for other in &step.others {
        let degree = state.degree(other.slot);
        if other.is_forced || degree < other.least_degree {
            match state.link(here, other.slot) {
                Some(linked) if degree + 1 >= other.least_degree => state = linked,
                _ => return Ok(()),
            }
        } else {
            options[count] = other.slot;
            count += usize::from(degree < 2);
        }
    }

    let (degree, least) = (state.degree(here), step.square.least_degree);
    let mut emit = |state: State| emit(state.without(step.freed));
    if degree >= least {
        emit(state)?;
    }
    for first in 0..if degree < 2 { count } else { 0 } {
        let Some(once) = state.link(here, options[first]) else { continue };
        if degree + 1 >= least {
            emit(once)?;
        }
        if degree == 0 {
            options[first + 1..count]
                .iter()
                .filter_map(|&second| once.link(here, second))
                .try_for_each(&mut emit)?;
        }
    }
    Ok(())
}
