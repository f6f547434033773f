//! Every kernel that this machine runs walks the tours of the reference.

use tour_api::{Batch, Kernel, Outcome, Seed, Streams};

#[test]
fn every_kernel_matches_the_reference() {
    let cases =
        [(7, 0, 0, 1), (u64::MAX, 3, 64, 3), (1 << 40, 1, (1 << 32) - 640, 500), (0, 0, 0, 0)];
    for (seed, family, first, rounds) in cases {
        let streams = Streams { seed: Seed(seed), family };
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
            assert!(walk(brute::brute(), kernel) == expected, "{kernel:?}, seed {seed}");
        }
    }
}
