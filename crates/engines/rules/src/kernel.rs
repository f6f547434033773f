//! A rule as the chessboard's kernels take it.

use std::cmp::Reverse;

use geometry::{Size, Square};
use simd::{Lanes, MoveOrder, Ranking};

use crate::rule::off_centre;
use crate::{Criterion, Ending, Measure, Rule};

pub(crate) struct KernelRule {
    narrowings: Vec<Narrowing>,
    /// Without one, the move is drawn.
    order: Option<MoveOrder>,
}

/// A criterion, by the operations that it takes.
enum Narrowing {
    LeastAccessible,
    MostAccessible,
    LeastAccessibleNext,
    LowestRanked(Box<Ranking>),
}

impl KernelRule {
    /// `None` if the kernels lack one of the rule's measures.
    pub(crate) fn of(rule: &Rule) -> Option<Self> {
        let narrowings = rule
            .criteria
            .iter()
            .copied()
            .map(Narrowing::of)
            .collect::<Option<_>>()?;
        let order = match rule.ending {
            Ending::Order(order) => Some(MoveOrder::new(order.numbers())),
            Ending::Random => None,
        };
        Some(Self { narrowings, order })
    }
}

impl Narrowing {
    fn of(Criterion { measure, is_high }: Criterion) -> Option<Self> {
        let ranked = |value: fn(Square) -> u64| {
            let value = |square: tour_api::Square| value(Size::CHESS.square(square.number()));
            let ranking = if is_high {
                Ranking::by(|square| Reverse(value(square)))
            } else {
                Ranking::by(value)
            };
            Self::LowestRanked(Box::new(ranking))
        };
        match measure {
            Measure::Access if is_high => Some(Self::MostAccessible),
            Measure::Access => Some(Self::LeastAccessible),
            Measure::Next if !is_high => Some(Self::LeastAccessibleNext),
            Measure::Next | Measure::Sum => None,
            Measure::Static => Some(ranked(|square| Size::CHESS.reach(square).count() as u64)),
            Measure::Centre => Some(ranked(|square| off_centre(Size::CHESS, square))),
        }
    }
}

impl simd::Rule for KernelRule {
    #[inline(always)]
    fn choose<K: Lanes>(&self, knight: K) -> K::Move {
        let mut squares = knight.free_in_reach();
        for narrowing in &self.narrowings {
            squares = match narrowing {
                Narrowing::LeastAccessible => knight.least_accessible(squares),
                Narrowing::MostAccessible => knight.most_accessible(squares),
                Narrowing::LowestRanked(ranking) => knight.lowest_ranked(squares, ranking),
                Narrowing::LeastAccessibleNext => {
                    // A dead end has the measure 0, which is the least.
                    let squares = knight.prefer_dead_ends(squares);
                    let targets = knight.least_accessible_beyond(knight.free_beyond(squares));
                    knight.prefer_leading_to(squares, targets)
                }
            };
        }
        match &self.order {
            Some(order) => knight.go_to_first(squares, order),
            None => knight.go_to_random(squares),
        }
    }
}

#[cfg(test)]
mod tests {
    use tour_api::{Batch, Kernel, Outcome, Seed, Square, Streams};

    use super::*;
    use crate::Walker;

    #[test]
    fn every_kernel_walks_any_rule_as_the_walker_does() {
        const PARTS: [&str; 7] = [
            "access",
            "high-access",
            "next",
            "static",
            "high-static",
            "centre",
            "high-centre",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..400 {
            let mut order = Vec::from_iter('0'..'8');
            random.shuffle(&mut order);
            let mut parts: Vec<_> = (0..random.usize(..4))
                .map(|_| PARTS[random.usize(..7)])
                .collect();
            let order = format!("order-{}", String::from_iter(order));
            parts.push(if random.bool() { "random" } else { &order });
            let rule: Rule = parts.join(",").parse().unwrap();
            let streams = Streams {
                seed: Seed(random.u64(..)),
                family: rule.family(),
            };
            let first = 64 * random.u64(..1 << 40);
            let tours = random.usize(..600);
            let from = (random.u8(..4) == 0).then(|| random.usize(..64));

            let mut expected = vec![(0, false); tours];
            let tour = |index: usize| {
                (
                    index,
                    Size::CHESS.square(from.unwrap_or(index % 64)),
                    streams.of_tour(first + index as u64),
                )
            };
            Walker::new(&rule, Size::CHESS).walk_all((0..tours).map(tour), |index, _, walked| {
                expected[index] = (walked.moves, walked.is_closed);
            });
            for kernel in Kernel::available() {
                let batch = Batch::new(first, streams, kernel);
                let mut outcomes = vec![Outcome::default(); tours];
                let for_kernels = KernelRule::of(&rule).unwrap();
                simd::walk_batch(&for_kernels, batch, from.map(Square::new), &mut outcomes);
                let walked = outcomes
                    .iter()
                    .map(|tour| (u32::from(tour.moves().0), tour.is_closed()));
                assert!(
                    walked.eq(expected.iter().copied()),
                    "{rule} from {from:?} on {kernel:?}"
                );
            }
        }
    }
}
