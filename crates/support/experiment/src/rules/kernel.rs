//! A rule as the chessboard's kernels take it.

use geometry::Size;

use super::walker::off_centre;
use super::{Criterion, Ending, Measure, Rule};

impl Rule {
    /// `None` if the kernels lack one of its measures.
    pub(crate) fn for_kernels(&self) -> Option<simd::Rule> {
        let criterion = |&Criterion { measure, is_high }: &Criterion| match measure {
            Measure::Access => Some(simd::Criterion::Access { is_high }),
            Measure::Next if !is_high => Some(simd::Criterion::LookAhead),
            Measure::Next | Measure::Sum => None,
            Measure::Static | Measure::Centre => Some(simd::Criterion::lowest(|square| {
                let value = match (measure, Size::CHESS.square(square.number())) {
                    (Measure::Static, square) => Size::CHESS.reach(square).count() as u64,
                    (_, square) => off_centre(Size::CHESS, square),
                };
                if is_high { !value } else { value }
            })),
        };
        let ending = match self.ending {
            Ending::Order(order) => simd::Ending::Order(order.numbers()),
            Ending::Random => simd::Ending::Random,
        };
        Some(simd::Rule {
            criteria: self.criteria.iter().map(criterion).collect::<Option<_>>()?,
            ending,
        })
    }
}

#[cfg(test)]
mod tests {
    use tour_api::{Batch, Kernel, Outcome, Seed, Square, Streams};

    use super::*;
    use crate::rules::Walker;

    #[test]
    fn every_kernel_walks_any_rule_as_the_walker_does() {
        const PARTS: [&str; 7] =
            ["access", "high-access", "next", "static", "high-static", "centre", "high-centre"];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..400 {
            let mut order = Vec::from_iter('0'..'8');
            random.shuffle(&mut order);
            let mut parts =
                Vec::from_iter((0..random.usize(..4)).map(|_| PARTS[random.usize(..7)]));
            let order = format!("order-{}", String::from_iter(order));
            parts.push(if random.bool() { "random" } else { &order });
            let rule: Rule = parts.join(",").parse().unwrap();
            let streams = Streams { seed: Seed(random.u64(..)), family: rule.family() };
            let (first, tours) = (64 * random.u64(..1 << 40), random.usize(..600));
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
                let (batch, mut outcomes) =
                    (Batch::new(first, streams, kernel), vec![Outcome::default(); tours]);
                rule.for_kernels().unwrap().walk(batch, from.map(Square::new), &mut outcomes);
                let walked =
                    outcomes.iter().map(|tour| (u32::from(tour.moves().0), tour.is_closed()));
                assert!(walked.eq(expected.iter().copied()), "{rule} from {from:?} on {kernel:?}");
            }
        }
    }
}
