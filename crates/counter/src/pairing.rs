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

/// By the number of paths: their pairings, and 2^63 divided by that, rounded up.
const BY_PATHS: [(Rank, u64); MOST_ENDS / 2 + 1] = {
    let mut all = [(1, 1 << 63); MOST_ENDS / 2 + 1];
    let mut paths = 1;
    while paths < all.len() {
        let pairings = all[paths - 1].0 * (2 * paths as Rank - 1);
        all[paths] = (pairings, (1_u64 << 63).div_ceil(pairings as u64));
        paths += 1;
    }
    all
};

/// The number of pairings of so many ends.
pub(crate) fn pairings(ends: usize) -> Rank {
    BY_PATHS[ends / 2].0
}

/// The first end's partner, and the rank of the others.
#[inline]
pub(crate) fn split(ends: usize, rank: Rank) -> (usize, Rank) {
    // To multiply is quicker than to divide, and exact while rank × others is below 2^63.
    let (others, reciprocal) = BY_PATHS[ends / 2 - 1];
    let digit = ((u128::from(rank) * u128::from(reciprocal)) >> 63) as Rank;
    (digit as usize + 1, rank - digit * others)
}

#[inline]
pub(crate) fn compose(ends: usize, partner: usize, rest: Rank) -> Rank {
    (partner as Rank - 1) * pairings(ends - 2) + rest
}

/// An end's number among the others, once the first end and one more are gone.
#[inline]
pub(crate) fn among(end: usize, gone: usize) -> usize {
    end - 1 - usize::from(end > gone)
}

#[inline]
pub(crate) fn with_first_two_swapped(ends: usize, rank: Rank) -> Rank {
    let (partner, rest) = split(ends, rank);
    if partner == 1 {
        return rank;
    }
    let (second, others) = split(ends - 2, rest);
    let second = second + 1 + usize::from(second + 1 >= partner);
    compose(
        ends,
        second,
        compose(ends - 2, among(partner, second), others),
    )
}
