//! Joining the halves.
//!
//! Two states fit only if their degrees add up to two on every middle node, so each class has one
//! partner and is joined on its own (McKay, 1997). The two then have the same ends, paired in
//! different ways, and two pairings count if they form one loop.
//!
//! To try all pairs would be slow. Instead the paths of one side are drawn into the states of the
//! other, one at a time. States that share their first paths share that work, and with every path
//! drawn, more states of the other side become equal.

use std::sync::LazyLock;

use num_bigint::BigUint;

use crate::change::Change;
use crate::class::{Class, Ends, Renaming};
use crate::pairing::{MOST_ENDS, Rank, pairings, split};
use crate::states::States;
use crate::tally::{Counts, Tally};

/// With so few ends, it is quickest to look up which pairings fit.
const FEW_ENDS: usize = 8;
const FEW_PAIRINGS: usize = 105;

/// By number of paths and by rank: the ranks with which a pairing makes one loop.
static FITS: LazyLock<Vec<Vec<Vec<u8>>>> = LazyLock::new(|| {
    let fitting = |ends, a| (0..pairings(ends)).filter(move |&b| is_one_loop(ends, a, b));
    let all = |ends| (0..pairings(ends)).map(move |a| fitting(ends, a).map(|b| b as u8).collect());
    (0..=FEW_ENDS)
        .step_by(2)
        .map(|ends| all(ends).collect())
        .collect()
});

fn is_one_loop(ends: usize, a: Rank, mut b: Rank) -> bool {
    ends <= 2 || {
        let (partner, rest) = split(ends, a);
        Change::Join(0, partner).apply(ends, [(b, ())].into_iter(), |rank, ()| b = rank);
        b < pairings(ends - 2) && is_one_loop(ends - 2, rest, b)
    }
}

/// A state whose paths are drawn: its rank, its index in its class, and the drawings that fit it.
type Drawn = (Rank, u32, u64);

/// Adds up the loops of many classes.
#[derive(Default)]
pub(crate) struct Joiner {
    tally: Tally,
    drawn: Vec<Drawn>,
    /// The other side's states, before and after each path that is drawn into them.
    levels: [Vec<(Rank, u64)>; MOST_ENDS / 2],
    /// A sum for each limb, without carries.
    total: Vec<u128>,
}

impl Joiner {
    /// Adds the loops that a class makes with its partner, so many times.
    pub(crate) fn add(
        &mut self,
        class: Class,
        mut sides: [States<'_>; 2],
        to_partner: &Renaming,
        times: u8,
    ) {
        let ends = [Ends::of(class), Ends::of(to_partner.of(class))];
        let mut numbers = [0; MOST_ENDS];
        let fewer = usize::from(sides[1].len() < sides[0].len());
        for slots in to_partner
            .slots
            .iter()
            .filter(|slots| ends[0].has(slots[0]))
        {
            numbers[ends[fewer].number(slots[fewer])] = ends[1 - fewer].number(slots[1 - fewer]);
        }
        sides.swap(0, fewer);
        let [few, many] = sides;
        let ends = ends[0].len();

        self.drawn.clear();
        self.drawn.extend(
            (0..)
                .zip(few.iter())
                .map(|(index, (rank, _))| (rank, index, 0)),
        );
        renumber(&mut self.drawn, &mut numbers[..ends]);
        if ends > FEW_ENDS {
            self.drawn.sort_unstable_by_key(|&(rank, ..)| rank);
        }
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
                look_up(&mut self.drawn, others, Change::Nothing, [ends, ends])
            } else {
                draw(&mut self.drawn, others, ends, &mut self.tally, deeper)
            }
            for &(_, index, fitting) in &self.drawn {
                let count = few.count(index as usize);
                let limbs = [&count.low].into_iter().chain(count.high);
                for (sum, &own) in self.total[limb..].iter_mut().zip(limbs) {
                    *sum += u128::from(u64::from(own) * u64::from(times)) * u128::from(fitting);
                }
            }
        }
    }

    /// The sum since it was last taken.
    pub(crate) fn take(&mut self) -> BigUint {
        self.total
            .drain(..)
            .rev()
            .fold(BigUint::ZERO, |higher, sum| (higher << 32) + sum)
    }
}

/// Gives each end the number that it has on the other side.
fn renumber(states: &mut [Drawn], numbers: &mut [usize]) {
    for from in 1..numbers.len() {
        let to = numbers[..from].partition_point(|&number| number < numbers[from]);
        if to < from {
            numbers[to..=from].rotate_right(1);
            let ranks = states.iter_mut().map(|state| (state.0, &mut state.0));
            Change::Grow(from, to).apply(numbers.len(), ranks, |rank, place| *place = rank);
        }
    }
}

/// `drawn` is sorted, and its states agree on all but their last `ends`. The paths on which they
/// agree have been drawn into `others`.
fn draw(
    mut drawn: &mut [Drawn],
    others: &[(Rank, u64)],
    ends: usize,
    tally: &mut Tally,
    levels: &mut [Vec<(Rank, u64)>],
) {
    let [next, deeper @ ..] = levels else {
        unreachable!("there is a level for each path")
    };
    while let Some(&(first, ..)) = drawn.first() {
        let (partner, rest) = split(ends, first % pairings(ends));
        let beyond = first - rest + pairings(ends - 2);
        let (group, later) = drawn.split_at_mut(drawn.partition_point(|state| state.0 < beyond));
        drawn = later;
        let change = Change::Join(0, partner);
        if ends - 2 == FEW_ENDS {
            look_up(group, others, change, [ends, FEW_ENDS]);
            continue;
        }
        let changed = Changed {
            states: others,
            ends,
            change,
        };
        if ends - 2 <= Tally::MOST_ENDS {
            draw(
                group,
                tally.add_up(changed, ends - 2, next),
                ends - 2,
                tally,
                deeper,
            );
        } else {
            // Among so many pairings, few would become equal.
            next.clear();
            changed.each(|rank, count| next.push((rank, count)));
            next.retain(|&(rank, _)| rank < pairings(ends - 2));
            draw(group, next, ends - 2, tally, deeper);
        }
    }
}

struct Changed<'a> {
    states: &'a [(Rank, u64)],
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

/// Applies a last change to the `others`, which leaves few ends, and then reads from a table how
/// many of them fit each drawn pairing.
fn look_up(drawn: &mut [Drawn], others: &[(Rank, u64)], change: Change, ends: [usize; 2]) {
    let mut sums = [0; 256];
    change.apply(ends[0], others.iter().copied(), |rank, count| {
        sums[rank as u8 as usize] += count
    });
    let fits = &FITS[ends[1] / 2];
    for (rank, _, fitting) in drawn {
        let ranks = &fits[*rank as usize % FEW_PAIRINGS];
        *fitting = ranks.iter().map(|&rank| sums[usize::from(rank)]).sum();
    }
}
