//! Random numbers: a separate, repeatable stream for every tour.
//!
//! The generator is Philox4x32-10 (Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy
//! as 1, 2, 3", 2011). It scrambles a counter under a key, so any part of any stream can be made at
//! once, on any thread or vector lane:
//!
//! ```text
//! key      | seed, low | seed, high |
//! counter  | block     | family     | tour, low | tour, high |   →  16 bytes of the stream
//! ```

/// The number from which all of a run's randomness follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// The streams of one algorithm in one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streams {
    /// The run's seed.
    pub seed: Seed,
    /// Differs from algorithm to algorithm, so that they share no stream.
    pub family: u32,
}

impl Streams {
    /// The stream of the tour with this number.
    #[inline]
    pub fn of_tour(self, tour: u64) -> Stream {
        Stream {
            key: [self.seed.0 as u32, (self.seed.0 >> 32) as u32],
            counter: [0, self.family, tour as u32, (tour >> 32) as u32],
            block: [0; 16],
            used: 16,
        }
    }
}

/// The random numbers of one tour.
#[derive(Clone, Debug)]
pub struct Stream {
    key: [u32; 2],
    counter: [u32; 4],
    block: [u8; 16],
    used: usize,
}

impl Stream {
    /// One of the items, each equally likely; `None` if there are none.
    ///
    /// # Panics
    ///
    /// If there are more than 256.
    #[inline]
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// A number from 0 to `bound - 1`, each exactly as likely as the next.
    ///
    /// # Panics
    ///
    /// Unless `bound` is from 1 to 256.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(
            (1..=256).contains(&bound),
            "below({bound}): the bound must be from 1 to 256"
        );
        // Lemire's method: scale a byte, and reject the 256 % bound bytes that would tip the odds.
        loop {
            let scaled = usize::from(self.byte()) * bound;
            let fraction = scaled % 256;
            if fraction >= bound || fraction >= 256 % bound {
                return scaled / 256;
            }
            // Knights in a vector change colour together, so one that misses a turn misses two.
            self.byte();
        }
    }

    /// Eight random bits.
    #[inline]
    pub fn byte(&mut self) -> u8 {
        if self.used >= self.block.len() {
            self.next_block();
        }
        self.used += 1;
        self.block[self.used - 1]
    }

    fn next_block(&mut self) {
        let words = philox(self.counter, self.key);
        self.block
            .copy_from_slice(words.map(u32::to_le_bytes).as_flattened());
        self.counter[0] = self.counter[0].wrapping_add(1);
        self.used = 0;
    }
}

/// Ten rounds of scrambling, with the constants of the paper.
fn philox(mut words: [u32; 4], mut key: [u32; 2]) -> [u32; 4] {
    for _ in 0..10 {
        let a = 0xD251_1F53 * u64::from(words[0]);
        let b = 0xCD9E_8D57 * u64::from(words[2]);
        let high_a = (a >> 32) as u32;
        let high_b = (b >> 32) as u32;
        words = [
            high_b ^ words[1] ^ key[0],
            b as u32,
            high_a ^ words[3] ^ key[1],
            a as u32,
        ];
        key = [
            key[0].wrapping_add(0x9E37_79B9),
            key[1].wrapping_add(0xBB67_AE85),
        ];
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn starts_with_the_published_philox_test_vector() {
        let mut stream = Streams {
            seed: Seed(0),
            family: 0,
        }
        .of_tour(0);
        let words = [(); 4].map(|()| u32::from_le_bytes([(); 4].map(|()| stream.byte())));
        assert_eq!(words, [0x6627_e8d5, 0xe169_c58d, 0xbc57_ac4c, 0x9b00_dbd8]);
    }

    #[test]
    fn every_result_comes_from_equally_many_bytes() {
        for bound in 1..=256 {
            let mut sources = vec![0; bound];
            for byte in 0..=255 {
                let mut stream = Streams {
                    seed: Seed(0),
                    family: 0,
                }
                .of_tour(0);
                stream.block[0] = byte;
                stream.used = 0;
                let drawn = stream.below(bound);
                sources[drawn] += usize::from(stream.counter[0] == 0 && stream.used == 1);
            }
            assert_eq!(sources, vec![256 / bound; bound]);
        }
    }

    #[test]
    fn no_two_streams_share_a_block() {
        let mut seen = std::collections::HashSet::new();
        for (seed, family) in [(0, 0), (0, 1), (1, 0), (1 << 32, 0)] {
            for tour in [0, 1, 2, 1 << 32] {
                let mut stream = Streams {
                    seed: Seed(seed),
                    family,
                }
                .of_tour(tour);
                for _ in 0..8 {
                    assert!(seen.insert([(); 16].map(|()| stream.byte())));
                }
            }
        }
    }
}
