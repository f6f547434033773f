//! Joining the halves.
//!
//! Two states fit only if their degrees add up to two on every middle square. That sorts the states
//! into *classes*, each of which is joined on its own (McKay, 1997). Within a class all states have
//! the same ends, paired in different ways, and a left and a right pairing count if they form one
//! loop.
//!
//! To try all pairs would be slow. Instead the left paths are drawn into the right states one at a
//! time. Left states that share their first paths share that work, and with every path drawn, more
//! of the right states become equal.

use num_bigint::BigUint;
use rayon::prelude::*;

use crate::number::{Number, Total};
use crate::state::{Degrees, Slot, State};
use crate::sweep::Pulse;
use crate::table::{Entry, Halt, Memory, Merger, Shard, Table};

/// Which half a table belongs to, and how its slots are named at the middle.
pub(crate) struct Side<'a> {
    pub names: &'a [Option<Slot>],
    /// For the right half, the mask of all the middle slots.
    pub completes: Option<u128>,
}

impl Side<'_> {
    /// A class is known by the degrees of its left states.
    fn class(&self, state: State) -> Degrees {
        self.completes.map_or_else(|| state.degrees(), |middle| state.missing_degrees(middle))
    }

    /// Renames a half's states, and shards them by class. Both sides must give the same `states`.
    pub(crate) fn sort<'m, N: Number, S: std::borrow::Borrow<Shard<'m, N>> + Send>(
        &self,
        shards: impl Iterator<Item = S> + Send,
        states: usize,
        memory: &'m Memory,
    ) -> Result<Table<'m, N>, Halt> {
        Table::gather(shards, states, memory, |shard, (): &mut (), table| {
            shard.borrow().iter().flat_map(|piece| &piece.entries).try_for_each(|(state, count)| {
                let state = state.renamed(self.names);
                table.push(self.class(state), (state, count.clone()))
            })
        })
    }

    fn by_class<N: Number>(&self, shard: Shard<'_, N>) -> Vec<(Degrees, Entry<N>)> {
        let entries = shard.into_iter().flat_map(|mut piece| std::mem::take(&mut piece.entries));
        let mut entries: Vec<_> = entries.map(|entry| (self.class(entry.0), entry)).collect();
        entries.sort_unstable_by_key(|&(class, (state, _))| (class, state));
        entries
    }
}

/// The number of loops that the two halves make.
pub(crate) fn join<N: Number>(
    sides: &[Side<'_>; 2],
    [left, right]: [Table<'_, N>; 2],
    pulse: Pulse<'_>,
) -> Result<BigUint, Halt> {
    let totals = left.shards.into_par_iter().zip(right.shards).map(|(left, right)| {
        let (left, right) = (sides[0].by_class(left), sides[1].by_class(right));
        pulse(left.len())?;
        let mut mergers: [Merger<N>; crate::state::MOST_SLOTS / 2 + 1] = Default::default();
        let mut total = Total::default();
        for left in left.chunk_by(|a, b| a.0 == b.0) {
            let class = left[0].0;
            let partners = right[right.partition_point(|entry| entry.0 < class)..].iter();
            let partners: Vec<Entry<N>> = partners
                .take_while(|entry| entry.0 == class)
                .map(|entry| entry.1.clone())
                .collect();
            join_class(left, &partners, (left[0].1.0.paths(), 0), &mut mergers, &mut total)?;
        }
        Ok(total.into_number())
    });
    totals.sum()
}

/// `left` is sorted, and its states agree on the paths already drawn into `right`, whose ends are
/// the mask `drawn`. So many `paths` remain.
fn join_class<N: Number>(
    left: &[(Degrees, Entry<N>)],
    right: &[Entry<N>],
    (paths, drawn): (u32, u128),
    mergers: &mut [Merger<N>],
    total: &mut Total,
) -> Result<(), Halt> {
    let (Some(end), Some((merger, deeper))) =
        (left[0].1.0.last_end(drawn), mergers.split_first_mut())
    else {
        return Ok(());
    };
    for group in left.chunk_by(|a, b| a.1.0.far_end(end) == b.1.0.far_end(end)) {
        let (state, ways) = &group[0].1;
        let far_end = state.far_end(end);
        if paths <= 2 {
            // The last path closes the loop, unless the last but one has closed it too soon.
            let fits = |entry: &&Entry<N>| paths == 1 || entry.0.far_end(end) != far_end;
            right.iter().filter(fits).for_each(|entry| total.add_product(ways, &entry.1));
            continue;
        }
        merger.reset(right.len());
        for (state, count) in right {
            state.link(end, far_end).map_or(Ok(()), |linked| merger.add(linked, count))?;
        }
        if !merger.entries.is_empty() {
            join_class(
                group,
                &merger.entries,
                (paths - 1, drawn | State::mask([end, far_end])),
                deeper,
                total,
            )?;
        }
    }
    Ok(())
}
