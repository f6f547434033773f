//! What a move does to the pairings of a class.
//!
//! It changes them all in the same way, so the new rank can be looked up. The table for so many ends is
//! made from those for two fewer, by the partner of the first end.

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use crate::pairing::{MOST_ENDS, Rank, among, compose, pairings, split, with_first_two_swapped};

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
        let table = self.table(ends);
        if let Form::Listed(ranks) = &table.form {
            for (rank, item) in items {
                take(ranks[rank as usize].into(), item);
            }
        } else {
            for (rank, item) in items {
                take(table.new_rank(rank), item);
            }
        }
    }

    #[inline]
    fn table(self, ends: usize) -> &'static Table {
        static BY_PATHS: [OnceLock<Vec<OnceLock<Table>>>; MOST_ENDS / 2 + 1] =
            [const { OnceLock::new() }; MOST_ENDS / 2 + 1];
        let (kind, a, b) = match self {
            Self::Nothing => (0, 0, 0),
            Self::Grow(a, b) => (0, a, b),
            Self::Join(a, b) => (1, a, b),
            Self::Begin(a, b) => (2, a, b),
        };
        let side = ends + 2;
        let blank = || (0..3 * side * side).map(|_| OnceLock::new()).collect();
        let tables = BY_PATHS[ends / 2].get_or_init(blank);
        tables[(kind * side + a) * side + b].get_or_init(|| Table::new(self, ends))
    }

    /// Where the first end has this partner: a change to the other ends, and what to add to their new
    /// rank. It is not for a path that grows to the first place.
    fn of_the_rest(self, ends: usize, partner: usize) -> (Self, Rank) {
        let past = |end: usize, new: usize| end + usize::from(end >= new);
        let unchanged = compose(ends, partner, 0);
        match self {
            Self::Nothing | Self::Grow(0, 0) => (Self::Nothing, unchanged),
            Self::Begin(0, b) => (Self::Nothing, compose(ends + 2, b, unchanged)),
            Self::Begin(a, b) => {
                let partner = past(past(partner, a), b);
                (
                    Self::Begin(among(a, partner), among(b, partner)),
                    compose(ends + 2, partner, 0),
                )
            }
            Self::Grow(0, to) => {
                let partner = past(partner - 1, to);
                (Self::Begin(to.min(partner), to.max(partner)), 0)
            }
            Self::Grow(from, to) if from == partner => (Self::Nothing, compose(ends, to, 0)),
            Self::Grow(from, to) => {
                let moved = past(partner - usize::from(partner > from), to);
                (
                    Self::Grow(among(from, partner), among(to, moved)),
                    compose(ends, moved, 0),
                )
            }
            Self::Join(0, b) if b == partner => (Self::Nothing, pairings(ends - 2)),
            // The other path now ends where the first did.
            Self::Join(0, b) => (Self::Grow(among(b, partner), among(partner, b)), 0),
            Self::Join(a, b) if a == partner || b == partner => {
                (Self::Grow(among(a + b - partner, partner), 0), 0)
            }
            Self::Join(a, b) => {
                let moved = partner - usize::from(a < partner) - usize::from(b < partner);
                (
                    Self::Join(among(a, partner), among(b, partner)),
                    compose(ends - 2, moved, 0),
                )
            }
        }
    }
}

/// What one change does to the ranks of so many ends.
struct Table {
    ends: usize,
    /// The new rank that stands for a closed loop.
    closed: Rank,
    form: Form,
}

enum Form {
    /// For ranks of 16 bits. Longer lists would not stay in the cache.
    Listed(Vec<u16>),
    /// For each partner of the first end: the table of the rest, and what to add.
    ByPartner(Vec<(&'static Table, Rank)>),
    /// An end comes to the second place, and then trades it for the first.
    ThenSwapped(&'static Table),
}

impl Table {
    fn new(change: Change, ends: usize) -> Self {
        let closed = pairings(match change {
            Change::Begin(..) => ends + 2,
            Change::Join(..) => ends - 2,
            _ => ends,
        });
        let branch = |partner| {
            let (change, base) = change.of_the_rest(ends, partner);
            (change.table(ends - 2), base)
        };
        let form = match change {
            _ if ends == 0 => Form::Listed(vec![0]),
            Change::Grow(from @ 1.., 0) => Form::ThenSwapped(Change::Grow(from, 1).table(ends)),
            _ => Form::ByPartner((1..ends).map(branch).collect()),
        };
        let mut table = Self { ends, closed, form };
        if closed.max(pairings(ends)) <= u16::MAX.into() {
            table.form = Form::Listed(
                (0..pairings(ends))
                    .map(|rank| table.by_call(rank) as u16)
                    .collect(),
            );
        }
        table
    }

    #[inline(always)]
    fn new_rank(&self, rank: Rank) -> Rank {
        match &self.form {
            Form::Listed(ranks) => ranks[rank as usize].into(),
            Form::ThenSwapped(table) => with_first_two_swapped(self.ends, table.by_call(rank)),
            Form::ByPartner(branches) => {
                let (partner, rest) = split(self.ends, rank);
                let (table, base) = branches[partner - 1];
                let rest = match &table.form {
                    Form::Listed(ranks) => ranks[rest as usize].into(),
                    _ => table.by_call(rest),
                };
                select_unpredictable(rest == table.closed, Rank::MAX, base + rest).min(self.closed)
            }
        }
    }

    /// The same, where it cannot be inlined.
    #[inline(never)]
    fn by_call(&self, rank: Rank) -> Rank {
        self.new_rank(rank)
    }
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
        let Some(first) = labels.first() else {
            return 0;
        };
        let others: Vec<_> = labels
            .iter()
            .copied()
            .filter(|label| label != first)
            .collect();
        let partner = labels.iter().rposition(|label| label == first).unwrap();
        compose(labels.len(), partner, rank_of(&others))
    }

    #[test]
    fn ranks_change_as_the_paths_do() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let ends = 2 * random.usize(1..=MOST_ENDS / 2);
            let rank = random.u32(..pairings(ends));
            let a = random.usize(..ends);
            let b = random.usize(..ends);
            let mut after = labels(ends, rank);
            let change = if a < b && random.bool() {
                let gone = after.remove(b);
                let kept = after.remove(a);
                for label in after.iter_mut().filter(|label| **label == gone) {
                    *label = kept;
                }
                if gone == kept {
                    assert_eq!(
                        Change::Join(a, b).table(ends).new_rank(rank),
                        pairings(ends - 2)
                    );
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
                assert_eq!(
                    new,
                    rank_of(&after),
                    "{change:?} of {rank} with {ends} ends"
                );
            });
        }
    }
}
