//! What a move does to the pairings of a class.
//!
//! A move changes every pairing of a class in the same way, so the new [rank](crate::pairing) can be looked up in a table.
//! For example, joining the ends 1 and 2 turns `(0 1)(2 3)` and `(0 2)(1 3)` into `(0 1)`, and closes a cycle in `(0 3)(1 2)`.
//!
//! A table for many ends would be too large to list. But a rank's leading digit is the partner of the first end. Once that
//! is known, the change is a smaller one on the other ends. So each table is made of those for two ends fewer.

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use crate::pairing::{MOST_ENDS, Rank, among, compose, pairings, split, with_first_two_swapped};

/// What a new piece of path does to the ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    Nothing,
    /// A path grows. Its end had the first number among the old ends, and has the second among the new.
    Grow(usize, usize),
    /// Two ends are joined, the lower first. If that closes a cycle, the new rank is the first that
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

    /// Each table is made once, when it is first needed.
    #[inline]
    fn table(self, ends: usize) -> &'static Table {
        const KINDS: usize = 3;
        static BY_PATHS: [OnceLock<Vec<OnceLock<Table>>>; MOST_ENDS / 2 + 1] =
            [const { OnceLock::new() }; MOST_ENDS / 2 + 1];
        let (kind, a, b) = match self {
            Self::Nothing => (0, 0, 0),
            Self::Grow(a, b) => (0, a, b),
            Self::Join(a, b) => (1, a, b),
            Self::Begin(a, b) => (2, a, b),
        };
        let numbers = ends + 2;
        let none_yet = || {
            (0..KINDS * numbers * numbers)
                .map(|_| OnceLock::new())
                .collect()
        };
        let tables = BY_PATHS[ends / 2].get_or_init(none_yet);
        tables[(kind * numbers + a) * numbers + b].get_or_init(|| Table::new(self, ends))
    }

    /// For the pairings in which the first end has this partner: a change to the other ends, and what to add to their new
    /// rank. It is not for a path whose end becomes the first.
    fn of_other_ends(self, ends: usize, partner: usize) -> (Self, Rank) {
        // An end's number once another has been put in at a place, or taken out.
        let after_inserting = |end: usize, inserted: usize| end + usize::from(end >= inserted);
        let after_removing = |end: usize, removed: usize| end - usize::from(end > removed);
        let unchanged = compose(ends, partner, 0);
        match self {
            Self::Nothing | Self::Grow(0, 0) => (Self::Nothing, unchanged),
            // The new path is the first, and the whole old pairing follows it.
            Self::Begin(0, b) => (Self::Nothing, compose(ends + 2, b, unchanged)),
            Self::Begin(a, b) => {
                let partner = after_inserting(after_inserting(partner, a), b);
                (
                    Self::Begin(among(a, partner), among(b, partner)),
                    compose(ends + 2, partner, 0),
                )
            }
            // The first path is no longer the first, and so is new to the other ends.
            Self::Grow(0, to) => {
                let partner = after_inserting(partner - 1, to);
                (Self::Begin(to.min(partner), to.max(partner)), 0)
            }
            Self::Grow(from, to) if from == partner => (Self::Nothing, compose(ends, to, 0)),
            Self::Grow(from, to) => {
                let moved = after_inserting(after_removing(partner, from), to);
                (
                    Self::Grow(among(from, partner), among(to, moved)),
                    compose(ends, moved, 0),
                )
            }
            // The first path becomes a cycle.
            Self::Join(0, b) if b == partner => (Self::Nothing, pairings(ends - 2)),
            // The first path becomes a part of another, which now ends at the partner, or at the first end.
            Self::Join(0, b) => (Self::Grow(among(b, partner), among(partner, b)), 0),
            Self::Join(a, b) if a == partner => (Self::Grow(among(b, partner), 0), 0),
            Self::Join(a, b) if b == partner => (Self::Grow(among(a, partner), 0), 0),
            Self::Join(a, b) => {
                let moved = after_removing(after_removing(partner, b), a);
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
    /// The new rank that stands for a closed cycle.
    closed: Rank,
    form: Form,
}

enum Form {
    /// For ranks of 16 bits. Longer lists would not stay in the cache.
    Listed(Vec<u16>),
    /// For each partner of the first end: the table of the rest, and what to add.
    ByPartner(Vec<(&'static Table, Rank)>),
    /// For an end that becomes the first: it becomes the second, and the first two are then swapped.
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
            let (change, base) = change.of_other_ends(ends, partner);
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
                    .map(|rank| table.new_rank_by_call(rank) as u16)
                    .collect(),
            );
        }
        table
    }

    #[inline(always)]
    fn new_rank(&self, rank: Rank) -> Rank {
        match &self.form {
            Form::Listed(ranks) => ranks[rank as usize].into(),
            Form::ThenSwapped(table) => {
                with_first_two_swapped(self.ends, table.new_rank_by_call(rank))
            }
            Form::ByPartner(branches) => {
                let (partner, rest) = split(self.ends, rank);
                let (table, base) = branches[partner - 1];
                let rest = match &table.form {
                    Form::Listed(ranks) => ranks[rest as usize].into(),
                    _ => table.new_rank_by_call(rest),
                };
                // A cycle among the other ends is a cycle here too.
                select_unpredictable(rest == table.closed, Rank::MAX, base + rest).min(self.closed)
            }
        }
    }

    /// A function that calls itself cannot be inlined, so the recursion goes through this one.
    #[inline(never)]
    fn new_rank_by_call(&self, rank: Rank) -> Rank {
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
