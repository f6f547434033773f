//! Which ends belong to one path, as a number.
//!
//! Of `k` ends, the first has `k - 1` possible partners. That is the leading digit of the *rank*;
//! the rest is the rank of the other `k - 2` ends. So four ends have the ranks 0 to 2:
//!
//! ```text
//!  0: (0 1)(2 3)      1: (0 2)(1 3)      2: (0 3)(1 2)
//! ```
//!
//! A move changes all pairings of a class in the same way, so the new rank can be looked up.

use std::sync::OnceLock;

pub(crate) type Rank = u32;

/// More ends have more pairings than a rank can tell apart.
pub(crate) const MOST_ENDS: usize = 20;

/// Tables for more ends would not stay in the cache. Leading digits are worked out instead.
const TABLED_ENDS: usize = 12;

/// The number of pairings of so many ends.
pub(crate) fn pairings(ends: usize) -> Rank {
    const BY_PATHS: [Rank; MOST_ENDS / 2 + 1] = {
        let (mut all, mut paths) = ([1; MOST_ENDS / 2 + 1], 1);
        while paths < all.len() {
            all[paths] = all[paths - 1] * (2 * paths as Rank - 1);
            paths += 1;
        }
        all
    };
    BY_PATHS[ends / 2]
}

/// What a new piece of path does to the ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    Nothing,
    /// A path grows: its end had the first number, and gets the second.
    Grow(usize, usize),
    /// Two ends are joined, the lower first. If that closes a loop, the new rank is the first that
    /// no pairing has.
    Join(usize, usize),
    /// A new path begins, whose ends get these numbers, the lower first.
    Begin(usize, usize),
}

impl Change {
    /// Hands over each item with its new rank. There are so many `ends` before the change.
    #[inline(always)]
    pub(crate) fn apply<T>(
        self,
        ends: usize,
        items: impl Iterator<Item = (Rank, T)>,
        mut take: impl FnMut(Rank, T),
    ) {
        if ends <= TABLED_ENDS {
            let table = self.table(ends);
            for (rank, item) in items {
                take(table[rank as usize], item);
            }
        } else {
            for (rank, item) in items {
                take(self.worked_out(ends, rank), item);
            }
        }
    }

    #[inline]
    fn table(self, ends: usize) -> &'static [Rank] {
        const SIDE: usize = TABLED_ENDS + 2;
        static TABLES: [[[OnceLock<Vec<Rank>>; SIDE * SIDE]; 3]; SIDE / 2] =
            [const { [const { [const { OnceLock::new() }; SIDE * SIDE] }; 3] }; SIDE / 2];
        let (kind, a, b) = match self {
            Self::Nothing => (0, 0, 0),
            Self::Grow(a, b) => (0, a, b),
            Self::Join(a, b) => (1, a, b),
            Self::Begin(a, b) => (2, a, b),
        };
        TABLES[ends / 2][kind][a * SIDE + b]
            .get_or_init(|| (0..pairings(ends)).map(|rank| self.worked_out(ends, rank)).collect())
    }

    #[inline]
    fn worked_out(self, ends: usize, rank: Rank) -> Rank {
        match self {
            Self::Nothing => rank,
            Self::Grow(from, to) => renumbered(ends, rank, from, to),
            Self::Begin(a, b) => grown(ends + 2, compose(ends + 2, b, rank), 0, a),
            Self::Join(a, b) => match split(ends, grown(ends, rank, a, 0)) {
                (partner, _) if partner == b => pairings(ends - 2),
                // The path of `b` now ends where that of `a` did.
                (partner, rest) => grown(ends - 2, rest, among(b, partner), among(partner, b)),
            },
        }
    }
}

/// The first end's partner, and the rank of the others.
#[inline]
pub(crate) fn split(ends: usize, rank: Rank) -> (usize, Rank) {
    let others = pairings(ends - 2);
    ((rank / others) as usize + 1, rank % others)
}

#[inline]
fn compose(ends: usize, partner: usize, rest: Rank) -> Rank {
    (partner as Rank - 1) * pairings(ends - 2) + rest
}

/// An end's number among the others, once the first end and one more are gone.
#[inline]
fn among(end: usize, gone: usize) -> usize {
    end - 1 - usize::from(end > gone)
}

#[inline]
fn grown(ends: usize, rank: Rank, from: usize, to: usize) -> Rank {
    if ends <= TABLED_ENDS {
        Change::Grow(from, to).table(ends)[rank as usize]
    } else {
        renumbered(ends, rank, from, to)
    }
}

/// The rank after an end gets another number, and those in between close up.
fn renumbered(ends: usize, rank: Rank, from: usize, to: usize) -> Rank {
    if from == to {
        return rank;
    }
    let rank = if from == 0 { with_first_two_swapped(ends, rank) } else { rank };
    let (partner, rest) = split(ends, rank);
    let (old, new) = (from.max(1), to.max(1));
    let rank = if partner == old {
        compose(ends, new, rest)
    } else {
        let closed_up = partner - usize::from(partner > old);
        let shifted = closed_up + usize::from(closed_up >= new);
        compose(ends, shifted, grown(ends - 2, rest, among(old, partner), among(new, shifted)))
    };
    if to == 0 { with_first_two_swapped(ends, rank) } else { rank }
}

#[inline]
fn with_first_two_swapped(ends: usize, rank: Rank) -> Rank {
    let (partner, rest) = split(ends, rank);
    if partner == 1 {
        return rank;
    }
    let (second, others) = split(ends - 2, rest);
    let second = second + 1 + usize::from(second + 1 >= partner);
    compose(ends, second, compose(ends - 2, among(partner, second), others))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A label for each end, which the two ends of a path share.
    fn labels(ends: usize, rank: Rank) -> Vec<usize> {
        if ends == 0 {
            return Vec::new();
        }
        let (partner, rest) = split(ends, rank);
        let mut labels = [vec![ends], labels(ends - 2, rest)].concat();
        labels.insert(partner, ends);
        labels
    }

    fn rank_of(labels: &[usize]) -> Rank {
        let Some(first) = labels.first() else { return 0 };
        let others = Vec::from_iter(labels.iter().copied().filter(|label| label != first));
        let partner = labels.iter().rposition(|label| label == first).unwrap();
        compose(labels.len(), partner, rank_of(&others))
    }

    #[test]
    fn ranks_change_as_the_paths_do() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let ends = 2 * random.usize(1..=MOST_ENDS / 2);
            let rank = random.u32(..pairings(ends));
            let (a, b) = (random.usize(..ends), random.usize(..ends));
            let mut after = labels(ends, rank);
            let change = if a < b && random.bool() {
                let (gone, kept) = (after.remove(b), after.remove(a));
                after.iter_mut().filter(|label| **label == gone).for_each(|label| *label = kept);
                if gone == kept {
                    assert_eq!(Change::Join(a, b).worked_out(ends, rank), pairings(ends - 2));
                    continue;
                }
                Change::Join(a, b)
            } else if a < b && ends < MOST_ENDS && random.bool() {
                after.insert(a, 0);
                after.insert(b + 2, 0);
                Change::Begin(a, b + 2)
            } else {
                let label = after.remove(a);
                after.insert(b, label);
                Change::Grow(a, b)
            };
            change.apply(ends, [(rank, ())].into_iter(), |new, ()| {
                assert_eq!(new, rank_of(&after), "{change:?} of {rank} with {ends} ends");
            });
        }
    }
}
