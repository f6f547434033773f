//! Every kernel that this machine runs agrees with one knight on the reference board, whichever
//! operations a rule combines.

use tour_api::{Batch, Kernel, Outcome, Seed, Square, Streams};

use crate::vector::InstructionSet;
use crate::{Lanes, MoveOrder, Ranking, Rule, single, vector};

#[derive(Debug)]
enum Narrowing {
    LeastAccessible,
    MostAccessible,
    LowestRanked(Box<Ranking>),
    DeadEnds,
    LeadingOn,
    LeadingToLeastAccessible,
}

#[derive(Debug)]
struct AnyRule {
    narrowings: Vec<Narrowing>,
    /// Without one, the move is drawn.
    order: Option<MoveOrder>,
}

impl AnyRule {
    fn new(random: &mut fastrand::Rng) -> Self {
        let count = random.usize(..4);
        let narrowings = (0..count).map(|_| match random.u8(..6) {
            0 => Narrowing::LeastAccessible,
            1 => Narrowing::MostAccessible,
            2 => {
                let ranks: [u8; 64] = std::array::from_fn(|_| random.u8(..16));
                Narrowing::LowestRanked(Ranking::by(|square| ranks[square.number()]).into())
            }
            3 => Narrowing::DeadEnds,
            4 => Narrowing::LeadingOn,
            _ => Narrowing::LeadingToLeastAccessible,
        });
        let narrowings = narrowings.collect();
        let mut numbers = [0, 1, 2, 3, 4, 5, 6, 7];
        random.shuffle(&mut numbers);
        Self {
            narrowings,
            order: random.bool().then(|| MoveOrder::new(numbers)),
        }
    }
}

impl Rule for AnyRule {
    #[inline(always)]
    fn choose<K: Lanes>(&self, knight: K) -> K::Move {
        let mut squares = knight.free_in_reach();
        for narrowing in &self.narrowings {
            squares = match narrowing {
                Narrowing::LeastAccessible => knight.least_accessible(squares),
                Narrowing::MostAccessible => knight.most_accessible(squares),
                Narrowing::LowestRanked(ranking) => knight.lowest_ranked(squares, ranking),
                Narrowing::DeadEnds => knight.prefer_dead_ends(squares),
                Narrowing::LeadingOn => {
                    knight.prefer_leading_to(squares, knight.free_beyond(squares))
                }
                Narrowing::LeadingToLeastAccessible => {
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

fn on_the_reference_board(rule: &AnyRule, batch: Batch, start: Square, index: u64) -> Outcome {
    let mut board = reference::board();
    board.begin(start);
    let mut stream = batch.streams.of_tour(batch.first + index);
    let moves = single::walk_on_board(rule, start, &mut *board, &mut stream);
    let end = Square::all()
        .max_by_key(|&square| board.step(square))
        .unwrap();
    Outcome::new(start, end, moves)
}

#[test]
fn every_kernel_agrees_with_one_knight_on_the_board() {
    let mut random = fastrand::Rng::with_seed(1);
    for case in 0..300 {
        let rule = AnyRule::new(&mut random);
        // Most batches cross a power of two, where more bytes of the tours' numbers change.
        let first = (1 << random.u32(9..50)) - 64 * random.u64(..8);
        let streams = Streams {
            seed: Seed(random.u64(..)),
            family: random.u32(..),
        };
        let batch = Batch::new(first, streams, Kernel::Scalar);
        let from = (random.u8(..4) == 0).then(|| Square::new(random.usize(..64)));
        let starts = std::array::from_fn(|number| from.unwrap_or(Square::new(number)));
        let tours = random.usize(..700);
        let expected: Vec<_> = (0..tours)
            .map(|tour| on_the_reference_board(&rule, batch, starts[tour % 64], tour as u64))
            .collect();

        let mut outcomes = vec![Outcome::default(); tours];
        single::walk_batch(&rule, batch, &starts, &mut outcomes);
        assert!(outcomes == expected, "case {case}, scalar");
        for widest in Kernel::available().filter_map(InstructionSet::of) {
            for instructions in [widest, widest.without_vbmi()] {
                outcomes.fill(Outcome::default());
                vector::walk_batch(&rule, instructions, batch, &starts, &mut outcomes);
                assert!(outcomes == expected, "case {case}, {instructions:?}");
            }
        }
    }
}
