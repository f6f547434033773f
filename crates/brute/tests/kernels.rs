//! Every kernel that this machine runs walks the tours of the reference.

use tour_api::{Batch, Kernel, Outcome, Seed, Streams};

#[test]
fn every_kernel_matches_the_reference() {
    let edges = [
        (7, 0, 0, 1),
        (u64::MAX, 3, 64, 3),
        (1 << 40, 1, (1 << 32) - 640, 500),
        (0, 0, 0, 0),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let drawn = (0..200).map(|_| {
        let first = (random.u64(..1 << 50) >> random.u32(..50)) * 64;
        (random.u64(..), random.u32(..), first, random.usize(..12))
    });
    for (seed, family, first, rounds) in edges.into_iter().chain(drawn) {
        let streams = Streams {
            seed: Seed(seed),
            family,
        };
        let walk = |algorithm: Box<dyn tour_api::Algorithm>, kernel| {
            let mut outcomes = vec![[Outcome::default(); 64]; rounds];
            algorithm.batch(
                Batch::new(first, streams, kernel),
                &mut *reference::board(),
                &mut outcomes,
            );
            outcomes
        };
        let expected = walk(reference::brute(), Kernel::Scalar);
        for kernel in Kernel::available() {
            assert!(
                walk(brute::brute(), kernel) == expected,
                "{kernel:?}, seed {seed}"
            );
        }
    }
}
