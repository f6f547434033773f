//! A sum for every rank, in a plain array.

use crate::pairing::{Rank, pairings};

#[derive(Default)]
pub(crate) struct Tally {
    /// All 0 between uses. Closed cycles are added up just past the last rank, and thrown away.
    sums: Vec<u64>,
    /// The ranks that were added to, if they are few.
    seen: Vec<Rank>,
}

/// Something that hands over ranks with counts.
pub(crate) trait Counts {
    fn len(&self) -> usize;
    fn each(&self, take: impl FnMut(Rank, u64));
}

impl Tally {
    /// For more, the array would not stay in the cache.
    pub(crate) const MOST_ENDS: usize = 14;

    /// Adds up the counts for pairings of so many ends. Returns those that are not 0, at the start
    /// of `room`.
    #[inline(always)]
    pub(crate) fn add_up<'r>(
        &mut self,
        counts: impl Counts,
        ends: usize,
        room: &'r mut Vec<(Rank, u64)>,
    ) -> &'r [(Rank, u64)] {
        let ranks = pairings(ends) as usize;
        let len = counts.len();
        lengthen(&mut self.sums, ranks + 1);
        lengthen(room, ranks.min(len) + 1);
        let sums = &mut self.sums[..=ranks];
        let room = &mut room[..];
        let mut kept = 0;
        // A sum of 0 is written too, and then written over. That takes no branch.
        let mut keep = |rank: Rank, sum: u64| {
            room[kept] = (rank, sum);
            kept += usize::from(sum != 0);
        };
        // If most ranks occur, to pass over all of them is quicker than to note which do.
        if 2 * len >= ranks {
            counts.each(|rank, count| sums[rank as usize] += count);
            for (rank, &sum) in (0..).zip(&sums[..ranks]) {
                keep(rank, sum);
            }
            sums.fill(0);
        } else {
            lengthen(&mut self.seen, len);
            let mut seen = self.seen.iter_mut();
            counts.each(|rank, count| {
                sums[rank as usize] += count;
                if let Some(seen) = seen.next() {
                    *seen = rank;
                }
            });
            sums[ranks] = 0;
            for &rank in &self.seen[..len] {
                keep(rank, std::mem::take(&mut sums[rank as usize]));
            }
        }
        &room[..kept]
    }
}

fn lengthen<T: Clone + Default>(list: &mut Vec<T>, len: usize) {
    list.resize(len.max(list.len()), T::default());
}
