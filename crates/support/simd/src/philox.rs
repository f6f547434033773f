//! The bytes of [`tour_api::Stream`], made for every lane at once.

use tour_api::Streams;

use crate::{MOST_LANES, Vector, table};

/// The constants of Philox4x32-10, from its paper.
const MULTIPLIERS: [u32; 2] = [0xD251_1F53, 0xCD9E_8D57];
const KEY_STEPS: [u32; 2] = [0x9E37_79B9, 0xBB67_AE85];
const ROUNDS: usize = 10;

/// A random stream for each lane.
///
/// Philox works on 32-bit words, so a vector of words serves a quarter of the lanes. Four such
/// *groups* are scrambled, then transposed into one byte per lane.
pub struct LaneStreams<V> {
    keys: [[u32; 2]; ROUNDS],
    family: u32,
    /// Each stream's block, and the low and high word of its tour, in the order of [`Self::SLOTS`].
    counters: [[[u8; 4]; MOST_LANES]; 3],
    /// The latest block, by word.
    bytes: [[V; 4]; 4],
}

impl<V: Vector> LaneStreams<V> {
    /// Where each lane's counter must lie for [`zip_all`] to bring its bytes to that lane.
    const SLOTS: [u8; MOST_LANES] = table!(0; MOST_LANES, |lane| {
        let (sixteen, group, word) = (lane / 16, lane % 16 / 4, lane % 4);
        (group * (V::LANES / 4) + sixteen * 4 + word) as u8
    });

    /// Streams that have yet to be given their tours.
    #[inline(always)]
    pub fn new(streams: Streams) -> Self {
        let mut keys = [[streams.seed.0 as u32, (streams.seed.0 >> 32) as u32]; ROUNDS];
        for round in 1..ROUNDS {
            keys[round] = [0, 1].map(|half| keys[round - 1][half].wrapping_add(KEY_STEPS[half]));
        }
        let (counters, bytes) = ([[[0; 4]; MOST_LANES]; 3], [[V::splat(0); 4]; 4]);
        Self { keys, family: streams.family, counters, bytes }
    }

    /// Puts a lane at the beginning of a tour's stream.
    #[inline(always)]
    pub fn restart(&mut self, lane: usize, tour: u64) {
        let slot = usize::from(Self::SLOTS[lane]) % MOST_LANES;
        for (words, word) in self.counters.iter_mut().zip([0, tour as u32, (tour >> 32) as u32]) {
            words[slot] = word.to_le_bytes();
        }
    }

    /// The next 16 bytes of every stream.
    #[inline(always)]
    pub fn next_block(&mut self) -> &[V] {
        // Two groups are scrambled side by side, to hide the latency of the multiplications.
        for group in [0, 2] {
            let mut pair = [self.counter(group), self.counter(group + 1)];
            for key in self.keys {
                pair = [round(pair[0], key), round(pair[1], key)];
            }
            for (word, groups) in self.bytes.iter_mut().enumerate() {
                (groups[group], groups[group + 1]) = (pair[0][word], pair[1][word]);
            }
        }
        for block in &mut self.counters[0][..V::LANES] {
            *block = u32::from_le_bytes(*block).wrapping_add(1).to_le_bytes();
        }
        for word in &mut self.bytes {
            *word = zip_all(zip_all(zip_all(zip_all(*word))));
        }
        self.bytes.as_flattened()
    }

    #[inline(always)]
    fn counter(&self, group: usize) -> [V; 4] {
        let ([blocks, low, high], first) = (&self.counters, group * V::LANES);
        [
            V::load(&blocks.as_flattened()[first..]),
            V::splat_word(self.family),
            V::load(&low.as_flattened()[first..]),
            V::load(&high.as_flattened()[first..]),
        ]
    }
}

/// One round of Philox.
#[inline(always)]
fn round<V: Vector>(counter: [V; 4], key: [u32; 2]) -> [V; 4] {
    let (first_low, first_high) = counter[0].mul_words(MULTIPLIERS[0]);
    let (second_low, second_high) = counter[2].mul_words(MULTIPLIERS[1]);
    [
        second_high.xor(counter[1].xor(V::splat_word(key[0]))),
        second_low,
        first_high.xor(counter[3].xor(V::splat_word(key[1]))),
        first_low,
    ]
}

/// Rotates the six bits (vector, word, byte) of each byte's address by one. Four such turns make
/// four vectors of words into four of which the `n`th holds every word's byte `n`.
#[inline(always)]
fn zip_all<V: Vector>([a, b, c, d]: [V; 4]) -> [V; 4] {
    let ((a, c), (b, d)) = (a.zip(c), b.zip(d));
    [a, c, b, d]
}
