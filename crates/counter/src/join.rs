//! Joining the halves.
//!
//! Two states fit only if their degrees add up to two on every middle node, so each class has one
//! partner and is joined on its own (McKay, 1997). The two classes then have the same ends, paired in
//! different ways, and two pairings count if they form one cycle. `(0 1)(2 3)` does so with `(0 2)(1 3)`, and not with itself.
//!
//! To try all pairs would be slow. Instead the paths of the side with fewer states are drawn into the states of the
//! other, one path at a time. States that share their first paths share that work, and with every path
//! drawn, more states of the other side become equal.

use std::sync::LazyLock;

use num_bigint::BigUint;

use crate::change::Change;
use crate::class::{Class, Renaming};
use crate::pairing::{MOST_ENDS, Rank, pairings, split};
use crate::states::States;
use crate::tally::{Counts, Tally};

/// With so few ends, it is quickest to look up which pairings fit. Their ranks fit a byte.
const FEW_ENDS: usize = 8;
const FEW_PAIRINGS: usize = 105;

/// By number of paths and by rank: the ranks with which a pairing makes one cycle.
static FITTING_RANKS: LazyLock<Vec<Vec<Vec<u8>>>> = LazyLock::new(|| {
    let fitting = |ends, rank| {
        (0..pairings(ends))
            .filter(|&other| make_one_cycle(ends, rank, other))
            .map(|other| other as u8)
            .collect()
    };
    (0..=FEW_ENDS)
        .step_by(2)
        .map(|ends| {
            (0..pairings(ends))
                .map(|rank| fitting(ends, rank))
                .collect()
        })
        .collect()
});

fn make_one_cycle(ends: usize, one: Rank, mut other: Rank) -> bool {
    if ends <= 2 {
        return true;
    }
    let (partner, rest) = split(ends, one);
    Change::Join(0, partner).apply(ends, [(other, ())].into_iter(), |rank, ()| other = rank);
    let closes_too_soon = other == pairings(ends - 2);
    !closes_too_soon && make_one_cycle(ends - 2, rest, other)
}

/// A state of the smaller side, whose paths are drawn.
#[derive(Clone, Copy)]
struct Drawn {
    rank: Rank,
    /// Within its class.
    index: u32,
    /// The sum of the other side's counts that fit it.
    fitting: u64,
}

/// A state of the larger side, with one limb of its count.
type Other = (Rank, u64);

/// Adds up the cycles of many classes.
#[derive(Default)]
pub(crate) struct Joiner {
    tally: Tally,
    drawn: Vec<Drawn>,
    /// The larger side's states, before and after each path that is drawn into them.
    levels: [Vec<Other>; MOST_ENDS / 2],
    /// A sum for each limb, without carries.
    total: Vec<u128>,
}

impl Joiner {
    /// Adds the cycles that a class makes with its partner, so many times. `sides` has the states of the two.
    pub(crate) fn add(
        &mut self,
        class: Class,
        sides: [States<'_>; 2],
        to_partner: &Renaming,
        times: u8,
    ) {
        let smaller = usize::from(sides[1].len() < sides[0].len());
        let (few, many) = (sides[smaller], sides[1 - smaller]);
        let ends = class.ends().len();

        self.drawn.clear();
        self.drawn
            .extend((0..).zip(few.iter()).map(|(index, (rank, _))| Drawn {
                rank,
                index,
                fitting: 0,
            }));
        renumber(
            &mut self.drawn,
            &mut numbers_on_other_side(class, to_partner, smaller)[..ends],
        );
        if ends > FEW_ENDS {
            self.drawn.sort_unstable_by_key(|state| state.rank);
        }

        // Long multiplication: one limb of the larger side's counts at a time.
        self.total
            .resize(self.total.len().max(few.limbs() + many.limbs()), 0);
        let [others, deeper @ ..] = &mut self.levels;
        for limb in 0..many.limbs() {
            let counts = many
                .iter()
                .map(|(rank, count)| (rank, count.limb(limb).into()));
            others.clear();
            others.extend(counts.filter(|&(_, count)| count != 0));
            if ends <= FEW_ENDS {
                look_up(
                    &mut self.drawn,
                    Changed {
                        states: others,
                        ends,
                        change: Change::Nothing,
                    },
                    ends,
                );
            } else {
                draw_paths(&mut self.drawn, others, ends, &mut self.tally, deeper);
            }
            for state in &self.drawn {
                for (sum, own_limb) in self.total[limb..]
                    .iter_mut()
                    .zip(few.count(state.index as usize).limbs())
                {
                    *sum += u128::from(u64::from(own_limb) * u64::from(times))
                        * u128::from(state.fitting);
                }
            }
        }
    }

    /// The sum since it was last taken.
    pub(crate) fn take(&mut self) -> BigUint {
        self.total
            .drain(..)
            .rev()
            .fold(BigUint::ZERO, |higher, sum| (higher << u32::BITS) + sum)
    }
}

/// For each end of one side, its number on the other. Side 0 has this class, and side 1 its partner.
#[inline]
fn numbers_on_other_side(class: Class, to_partner: &Renaming, side: usize) -> [usize; MOST_ENDS] {
    let ends = [class.ends(), to_partner.of(class).ends()];
    let mut numbers = [0; MOST_ENDS];
    for positions in to_partner
        .positions
        .iter()
        .filter(|positions| ends[0].contains(positions[0]))
    {
        let number_on = |side: usize| ends[side].number(positions[side]);
        numbers[number_on(side)] = number_on(1 - side);
    }
    numbers
}

/// Gives each end its new number. This is an insertion sort, in which each move of an end changes all the ranks.
fn renumber(states: &mut [Drawn], numbers: &mut [usize]) {
    for from in 1..numbers.len() {
        let to = numbers[..from].partition_point(|&number| number < numbers[from]);
        if to < from {
            numbers[to..=from].rotate_right(1);
            let ranks = states.iter_mut().map(|state| (state.rank, state));
            Change::Grow(from, to).apply(numbers.len(), ranks, |rank, state| state.rank = rank);
        }
    }
}

/// Finds what fits each drawn state. Those are sorted, and agree on all but their last `ends`. The paths on which they
/// agree have been drawn into `others`.
fn draw_paths(
    mut drawn: &mut [Drawn],
    others: &[Other],
    ends: usize,
    tally: &mut Tally,
    levels: &mut [Vec<Other>],
) {
    let [next_level, deeper @ ..] = levels else {
        unreachable!("there is a level for each path")
    };
    let ends_left = ends - 2;
    while let Some(first) = drawn.first() {
        // The states whose next path is the same as the first one's.
        let (partner, rest) = split(ends, first.rank % pairings(ends));
        let beyond = first.rank - rest + pairings(ends_left);
        let (group, later) = drawn.split_at_mut(drawn.partition_point(|state| state.rank < beyond));
        drawn = later;

        let changed = Changed {
            states: others,
            ends,
            change: Change::Join(0, partner),
        };
        if ends_left == FEW_ENDS {
            look_up(group, changed, FEW_ENDS);
        } else if ends_left <= Tally::MOST_ENDS {
            draw_paths(
                group,
                tally.add_up(changed, ends_left, next_level),
                ends_left,
                tally,
                deeper,
            );
        } else {
            // Among so many pairings, few would become equal.
            next_level.clear();
            changed.each(|rank, count| next_level.push((rank, count)));
            next_level.retain(|&(rank, _)| rank < pairings(ends_left));
            draw_paths(group, next_level, ends_left, tally, deeper);
        }
    }
}

/// Some states, as they are after a change.
struct Changed<'a> {
    states: &'a [Other],
    /// Before the change.
    ends: usize,
    change: Change,
}

impl Counts for Changed<'_> {
    fn len(&self) -> usize {
        self.states.len()
    }

    #[inline(always)]
    fn each(&self, take: impl FnMut(Rank, u64)) {
        self.change
            .apply(self.ends, self.states.iter().copied(), take);
    }
}

/// Reads from a table how many of the `others`, which are left with few ends, fit each drawn state.
fn look_up(drawn: &mut [Drawn], others: Changed<'_>, ends: usize) {
    // With a byte as the index, no bound need be checked.
    let mut sums = [0; 256];
    others.each(|rank, count| sums[usize::from(rank as u8)] += count);
    let fitting_ranks = &FITTING_RANKS[ends / 2];
    for state in drawn {
        let ranks = &fitting_ranks[state.rank as usize % FEW_PAIRINGS];
        state.fitting = ranks.iter().map(|&rank| sums[usize::from(rank)]).sum();
    }
}
