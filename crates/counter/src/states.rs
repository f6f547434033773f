//! The pairings of one class, with their counts.

use num_bigint::BigUint;

use crate::change::Change;
use crate::pairing::{Rank, pairings};

/// How the states of a class are written. Counts are in 32-bit *limbs*, the lowest first. Most are so
/// small that they share a word with the rank.
///
/// ```text
///  limbs = 0:   | count, then `shift` bits of rank |
///  otherwise:   | rank | limb | limb | ...
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Format {
    limbs: u32,
    shift: u8,
}

impl Format {
    pub(crate) fn with_limbs(limbs: usize) -> Self {
        Self {
            limbs: limbs as u32,
            shift: 0,
        }
    }

    /// Appends states, unless a count needs more than one limb.
    #[inline]
    pub(crate) fn write(states: &[(Rank, u64)], ends: usize, to: &mut Vec<u32>) -> Option<Self> {
        // This has as many bits as the highest count.
        let all_bits =
            u32::try_from(states.iter().fold(0, |bits, &(_, count)| bits | count)).ok()?;
        let shift = Rank::BITS - pairings(ends).leading_zeros();
        if shift > all_bits.leading_zeros() {
            to.extend(
                states
                    .iter()
                    .flat_map(|&(rank, count)| [rank, count as u32]),
            );
            return Some(Self::with_limbs(1));
        }
        to.extend(
            states
                .iter()
                .map(|&(rank, count)| (count as u32) << shift | rank),
        );
        Some(Self {
            limbs: 0,
            shift: shift as u8,
        })
    }
}

/// The states of one class.
#[derive(Clone, Copy)]
pub(crate) struct States<'a> {
    pub words: &'a [u32],
    pub format: Format,
}

impl<'a> States<'a> {
    pub(crate) fn len(self) -> usize {
        if self.format.limbs == 0 {
            self.words.len()
        } else {
            self.words.len() / self.stride()
        }
    }

    pub(crate) fn limbs(self) -> usize {
        self.format.limbs.max(1) as usize
    }

    fn stride(self) -> usize {
        1 + self.format.limbs as usize
    }

    /// The rank of each, and its count.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = (Rank, Count<'a>)> {
        self.words
            .chunks_exact(self.stride())
            .map(move |state| self.read(state))
    }

    #[inline]
    pub(crate) fn count(self, index: usize) -> Count<'a> {
        self.read(&self.words[index * self.stride()..][..self.stride()])
            .1
    }

    #[inline]
    fn read(self, state: &'a [u32]) -> (Rank, Count<'a>) {
        match *state {
            [rank, low, ref high @ ..] => (rank, Count { low, high }),
            _ => {
                let (rank, low) = self.unpack(state[0]);
                (rank, Count { low, high: &[] })
            }
        }
    }

    #[inline]
    fn unpack(self, word: u32) -> (Rank, u32) {
        (
            word & ((1 << self.format.shift) - 1),
            word >> self.format.shift,
        )
    }

    /// Hands over the states of one limb after a change, in a tight loop for each format.
    #[inline(always)]
    pub(crate) fn change_narrow(self, change: Change, ends: usize, take: impl FnMut(Rank, u32)) {
        let pairs = self
            .words
            .as_chunks()
            .0
            .iter()
            .map(|&[rank, count]| (rank, count));
        match self.format.limbs {
            0 => change.apply(ends, self.words.iter().map(|&word| self.unpack(word)), take),
            _ => change.apply(ends, pairs, take),
        }
    }
}

/// The lowest limb, and the others.
#[derive(Clone, Copy)]
pub(crate) struct Count<'a> {
    pub low: u32,
    pub high: &'a [u32],
}

impl From<Count<'_>> for BigUint {
    fn from(count: Count<'_>) -> Self {
        Self::new([&[count.low], count.high].concat())
    }
}

impl Count<'_> {
    #[inline]
    pub(crate) fn limbs(self) -> impl Iterator<Item = u32> {
        [self.low].into_iter().chain(self.high.iter().copied())
    }
    #[inline]
    pub(crate) fn limb(self, index: usize) -> u32 {
        index
            .checked_sub(1)
            .map_or(self.low, |index| self.high[index])
    }

    /// Adds it to a number that has limbs enough for the sum.
    #[inline]
    pub(crate) fn add_to(self, sum: &mut [u32]) {
        let (lowest, mut carry) = sum[0].overflowing_add(self.low);
        sum[0] = lowest;

        // The carry is what takes the time. Within a group of fixed length, the processor keeps it in a flag.
        let (groups, other_limbs) = self.high.as_chunks::<GROUP>();
        let (sum_groups, rest_of_sum) = sum[1..].split_at_mut(GROUP * groups.len());
        for (sum_group, group) in sum_groups.as_chunks_mut().0.iter_mut().zip(groups) {
            carry = add_group(sum_group, group, carry);
        }

        let mut carry = u64::from(carry);
        let mut other_limbs = other_limbs.iter();
        for limb in rest_of_sum {
            carry += u64::from(*limb) + other_limbs.next().map_or(0, |&limb| u64::from(limb));
            *limb = carry as u32;
            carry >>= u32::BITS;
        }
    }
}

const GROUP: usize = 8;

/// Adds two limbs at a time, and returns the carry.
#[inline(always)]
fn add_group(sum: &mut [u32; GROUP], added: &[u32; GROUP], mut carry: bool) -> bool {
    let wide = |[low, high]: [u32; 2]| u64::from(low) | u64::from(high) << u32::BITS;
    for (sum, &pair) in sum.as_chunks_mut().0.iter_mut().zip(added.as_chunks().0) {
        let (both, first_carry) = wide(*sum).overflowing_add(wide(pair));
        let (all, second_carry) = both.overflowing_add(carry.into());
        *sum = [all as u32, (all >> u32::BITS) as u32];
        carry = first_carry | second_carry;
    }
    carry
}
