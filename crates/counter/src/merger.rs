//! Adding up the counts of equal pairings.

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

/// For counts of one limb.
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
    /// Open addressing: where the count of a rank begins among the class's words, or 0.
    places: Vec<u32>,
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
        const GOLDEN: u32 = 0x9E37_79B9;
        let of_loops = pairings(ends);
        let start = words.len();
        let size = (3 * Counts::len(&sources).min(of_loops as usize)).next_power_of_two();
        self.places.clear();
        self.places.resize(size, 0);
        for source in sources {
            source
                .change
                .apply(source.ends, source.states.iter(), |rank, count| {
                    if rank == of_loops {
                        return;
                    }
                    let mut place = (rank.wrapping_mul(GOLDEN) >> (32 - size.ilog2())) as usize;
                    while self.places[place] != 0 {
                        let at = start + self.places[place] as usize;
                        if words[at - 1] == rank {
                            return count.add_to(&mut words[at..at + limbs]);
                        }
                        place = (place + 1) & (size - 1);
                    }
                    let at = words.len() + 1;
                    self.places[place] = (at - start) as u32;
                    words.extend([rank, count.low]);
                    words.extend_from_slice(count.high);
                    words.resize(at + limbs, 0);
                });
        }
    }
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
        // Fewer pairings than there are ends become one.
        (highest.unwrap_or(0) + 1) * source.ends.max(1) as u64
    };
    sources.iter().map(bound).sum::<u64>() > u32::MAX.into()
}
