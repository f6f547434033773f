//! Which ends belong to one path, as a number.
//!
//! Of `k` ends, the first has `k - 1` possible partners. That is the leading digit of the *rank*;
//! the rest is the rank of the other `k - 2` ends. So four ends have the ranks 0 to 2:
//!
//! ```text
//!  0: (0 1)(2 3)      1: (0 2)(1 3)      2: (0 3)(1 2)
//! ```

pub(crate) type Rank = u32;

/// More ends have more pairings than a rank can tell apart.
pub(crate) const MOST_ENDS: usize = 20;

/// The number of pairings of some ends.
#[derive(Clone, Copy)]
struct Pairings {
    count: Rank,
    /// 2^63 divided by the count, rounded up.
    reciprocal: u64,
}

/// By the number of paths. There are 1, 1, 3, 15, 105 and so on.
const BY_PATHS: [Pairings; MOST_ENDS / 2 + 1] = {
    let mut all = [Pairings {
        count: 1,
        reciprocal: 1 << 63,
    }; MOST_ENDS / 2 + 1];
    let mut paths = 1;
    while paths < all.len() {
        let count = all[paths - 1].count * (2 * paths as Rank - 1);
        all[paths] = Pairings {
            count,
            reciprocal: (1_u64 << 63).div_ceil(count as u64),
        };
        paths += 1;
    }
    all
};

/// The number of pairings of so many ends.
pub(crate) fn pairings(ends: usize) -> Rank {
    BY_PATHS[ends / 2].count
}

/// The first end's partner, and the rank of the others.
#[inline]
pub(crate) fn split(ends: usize, rank: Rank) -> (usize, Rank) {
    // To multiply is quicker than to divide, and exact while rank × others is below 2^63.
    let Pairings {
        count: others,
        reciprocal,
    } = BY_PATHS[ends / 2 - 1];
    let digit = ((u128::from(rank) * u128::from(reciprocal)) >> 63) as Rank;
    (digit as usize + 1, rank - digit * others)
}

/// The opposite of [`split`].
#[inline]
pub(crate) fn compose(ends: usize, partner: usize, rest: Rank) -> Rank {
    (partner as Rank - 1) * pairings(ends - 2) + rest
}

/// An end's number among the others, once the first end and one more are gone.
#[inline]
pub(crate) fn among(end: usize, gone: usize) -> usize {
    end - 1 - usize::from(end > gone)
}

/// The rank when the ends 0 and 1 have exchanged their numbers.
#[inline]
pub(crate) fn with_first_two_swapped(ends: usize, rank: Rank) -> Rank {
    let (first_partner, rest) = split(ends, rank);
    if first_partner == 1 {
        return rank;
    }
    let (among_rest, others) = split(ends - 2, rest);
    let second_partner = among_rest + 1 + usize::from(among_rest + 1 >= first_partner);
    compose(
        ends,
        second_partner,
        compose(ends - 2, among(first_partner, second_partner), others),
    )
}
