//! Adding up the counts of equal pairings, as the states of several classes arrive in one.
//!
//! Nearly all counts fit one limb, and nearly all classes have few ends. Those go through a [`Tally`], and the rest
//! through a hash table.

use crate::change::Change;
use crate::pairing::{Rank, pairings};
use crate::states::{Count, Format, States};
use crate::tally::{Counts, Tally};

/// The states of a class, on their way into another.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub states: States<'a>,
    pub ends: usize,
    pub change: Change,
}

/// This is only for counts of one limb.
impl Counts for &[Source<'_>] {
    fn len(&self) -> usize {
        self.iter().map(|source| source.states.len()).sum()
    }

    #[inline(always)]
    fn each(&self, mut take: impl FnMut(Rank, u64)) {
        for &Source {
            states,
            ends,
            change,
        } in *self
        {
            states.change_narrow(change, ends, |rank, count| take(rank, count.into()));
        }
    }
}

#[derive(Default)]
pub(crate) struct Merger {
    tally: Tally,
    /// Ranks with counts of one limb.
    narrow: Vec<(Rank, u64)>,
    /// A hash table of ranks, with linear probing. A bucket has the offset of its rank's count among the
    /// class's words, or 0 if it is empty.
    buckets: Vec<u32>,
}

impl Merger {
    /// Appends the states of a class with so many ends to `words`.
    pub(crate) fn merge(
        &mut self,
        sources: &[Source],
        ends: usize,
        words: &mut Vec<u32>,
    ) -> Format {
        if let [
            Source {
                states,
                change: Change::Nothing,
                ..
            },
        ] = sources
        {
            words.extend_from_slice(states.words);
            return states.format;
        }
        let limbs = sources
            .iter()
            .map(|source| source.states.limbs())
            .max()
            .unwrap_or(1);
        if limbs == 1
            && ends <= Tally::MOST_ENDS
            && let Some(format) = Format::write(
                self.tally.add_up(sources, ends, &mut self.narrow),
                ends,
                words,
            )
        {
            return format;
        }
        let limbs = limbs + usize::from(may_outgrow(sources, limbs));
        self.merge_by_hash(sources, ends, limbs, words);
        Format::with_limbs(limbs)
    }

    fn merge_by_hash(
        &mut self,
        sources: &[Source],
        ends: usize,
        limbs: usize,
        words: &mut Vec<u32>,
    ) {
        let closed_cycle = pairings(ends);
        let most_ranks = Counts::len(&sources).min(pairings(ends) as usize);
        let bucket_count = (BUCKETS_PER_RANK * most_ranks).next_power_of_two();
        self.buckets.clear();
        self.buckets.resize(bucket_count, 0);

        let start = words.len();
        for source in sources {
            source
                .change
                .apply(source.ends, source.states.iter(), |rank, count| {
                    if rank == closed_cycle {
                        return;
                    }
                    let mut bucket = first_bucket(rank, bucket_count);
                    while self.buckets[bucket] != 0 {
                        let first_limb = start + self.buckets[bucket] as usize;
                        if words[first_limb - 1] == rank {
                            return count.add_to(&mut words[first_limb..first_limb + limbs]);
                        }
                        bucket = (bucket + 1) & (bucket_count - 1);
                    }
                    let first_limb = words.len() + 1;
                    self.buckets[bucket] = (first_limb - start) as u32;
                    words.extend([rank, count.low]);
                    words.extend_from_slice(count.high);
                    words.resize(first_limb + limbs, 0);
                });
        }
    }
}

/// The hash table is at most a third full, so a probe seldom goes on.
const BUCKETS_PER_RANK: usize = 3;

/// Fibonacci hashing, into a power of two of buckets.
#[inline]
fn first_bucket(rank: Rank, bucket_count: usize) -> usize {
    const GOLDEN_RATIO: u32 = 0x9E37_79B9;
    (rank.wrapping_mul(GOLDEN_RATIO) >> (u32::BITS - bucket_count.ilog2())) as usize
}

/// Whether a sum might need more limbs than the longest counts have.
fn may_outgrow(sources: &[Source], limbs: usize) -> bool {
    let bound = |source: &Source| {
        let top = |(_, count): (Rank, Count)| u64::from(count.limb(limbs - 1));
        let is_longest = source.states.limbs() == limbs;
        let highest = if is_longest {
            source.states.iter().map(top).max()
        } else {
            None
        };
        // A change makes at most as many pairings equal as there are ends.
        (highest.unwrap_or(0) + 1) * source.ends.max(1) as u64
    };
    sources.iter().map(bound).sum::<u64>() > u32::MAX.into()
}
