//! Every kernel that this machine runs walks the tours of the reference, and those are the known
//! ones.

use tour_api::{Algorithm, Batch, Kernel, Moves, Outcome, Seed, Streams, TieBreak};

fn walk(algorithm: Option<Box<dyn Algorithm>>, kernel: Kernel, rounds: usize) -> Vec<Outcome> {
    walk_batch(
        algorithm,
        Batch::new(
            128,
            Streams {
                seed: Seed(7),
                family: 1,
            },
            kernel,
        ),
        rounds,
    )
}

fn walk_batch(algorithm: Option<Box<dyn Algorithm>>, batch: Batch, rounds: usize) -> Vec<Outcome> {
    let mut outcomes = vec![[Outcome::default(); 64]; rounds];
    algorithm
        .unwrap()
        .batch(batch, &mut *reference::board(), &mut outcomes);
    outcomes.into_flattened()
}

fn full_and_closed(outcomes: &[Outcome]) -> (usize, usize) {
    let full = outcomes.iter().filter(|tour| tour.moves() == Moves::FULL);
    (
        full.clone().count(),
        full.filter(|tour| tour.is_closed()).count(),
    )
}

#[test]
fn every_kernel_matches_the_reference() {
    let mut random = fastrand::Rng::with_seed(1);
    for case in 0..150 {
        let ties = [TieBreak::MoveOrder, TieBreak::LookAhead, TieBreak::Random][case % 3];
        let streams = Streams {
            seed: Seed(random.u64(..)),
            family: random.u32(..),
        };
        let first = (random.u64(..1 << 50) >> random.u32(..50)) * 64;
        let rounds = random.usize(..22);
        let batch = |kernel| Batch::new(first, streams, kernel);
        let expected = walk_batch(reference::heuristic(ties), batch(Kernel::Scalar), rounds);
        for kernel in Kernel::available() {
            let walked = walk_batch(heuristic::heuristic(ties), batch(kernel), rounds);
            assert!(walked == expected, "{kernel:?}, case {case}");
        }
    }
}

#[test]
fn move_order_fails_only_from_square_26() {
    let outcomes = walk(
        heuristic::heuristic(TieBreak::MoveOrder),
        Kernel::widest(),
        1,
    );
    assert_eq!(full_and_closed(&outcomes), (63, 4));
    assert_eq!(outcomes[26].moves(), Moves(59));
}

#[test]
fn look_ahead_completes_every_tour() {
    let outcomes = walk(
        heuristic::heuristic(TieBreak::LookAhead),
        Kernel::widest(),
        1,
    );
    assert_eq!(full_and_closed(&outcomes), (64, 13));
}

#[test]
fn random_ties_complete_97_9_percent() {
    let outcomes = walk(
        heuristic::heuristic(TieBreak::Random),
        Kernel::widest(),
        3000,
    );
    let share = full_and_closed(&outcomes).0 as f64 / outcomes.len() as f64;
    assert!((share - 0.979).abs() < 0.0015, "{share}");
}
