//! The bytes of [`tour_api::Stream`], made for every lane at once.

use tour_api::Streams;

use crate::{MOST_LANES, Vector, table};

/// The constants of Philox4x32-10, from its paper.
const MULTIPLIERS: [u64; 2] = [0xD251_1F53, 0xCD9E_8D57];
const KEY_STEPS: [u32; 2] = [0x9E37_79B9, 0xBB67_AE85];
const ROUNDS: usize = 10;

/// A random stream for each lane.
///
/// Philox multiplies 32-bit numbers into 64 bits, so a vector of words serves an eighth of the
/// lanes. Eight such *groups* are scrambled, then transposed into one byte per lane.
pub struct LaneStreams<V> {
    keys: [[u32; 2]; ROUNDS],
    family: u32,
    /// The low and the high word of each stream's counter, in the order of [`Self::SLOTS`].
    blocks: [[u8; 8]; MOST_LANES],
    tours: [[u8; 8]; MOST_LANES],
    /// The latest block, in two halves.
    bytes: [[V; 8]; 2],
}

impl<V: Vector> LaneStreams<V> {
    /// Where each lane's counter must lie for [`zip_all`] to bring its bytes to that lane.
    const SLOTS: [u8; MOST_LANES] = table!(0; MOST_LANES, |lane| {
        let (sixteen, group, word) = (lane / 16, lane % 16 / 2, lane % 2);
        (group * (V::LANES / 8) + sixteen * 2 + word) as u8
    });

    /// Streams that have yet to be given their tours.
    #[inline(always)]
    pub fn new(streams: Streams) -> Self {
        let mut keys = [[streams.seed.0 as u32, (streams.seed.0 >> 32) as u32]; ROUNDS];
        for round in 1..ROUNDS {
            keys[round] = [0, 1].map(|half| keys[round - 1][half].wrapping_add(KEY_STEPS[half]));
        }
        let words = [[0; 8]; MOST_LANES];
        let bytes = [[V::splat(0); 8]; 2];
        Self { keys, family: streams.family, blocks: words, tours: words, bytes }
    }

    /// Puts a lane at the beginning of a tour's stream.
    #[inline(always)]
    pub fn restart(&mut self, lane: usize, tour: u64) {
        let slot = usize::from(Self::SLOTS[lane]) % MOST_LANES;
        self.blocks[slot] = [0; 8];
        self.tours[slot] = tour.to_le_bytes();
    }

    /// The next 16 bytes of every stream.
    #[inline(always)]
    pub fn next_block(&mut self) -> &[V] {
        for first in (0..8).step_by(TOGETHER) {
            let mut counters = [[V::splat(0); 4]; TOGETHER];
            for (group, counter) in (first..).zip(&mut counters) {
                let block = V::load(&self.blocks.as_flattened()[group * V::LANES..]);
                let tour = V::load(&self.tours.as_flattened()[group * V::LANES..]);
                *counter = [block, V::splat_word(self.family.into()), tour, tour.high_halves()];
            }
            for key in self.keys {
                for counter in &mut counters {
                    *counter = round(*counter, key);
                }
            }
            for (group, words) in (first..).zip(counters) {
                self.bytes[0][group] = words[0].join_halves(words[1]);
                self.bytes[1][group] = words[2].join_halves(words[3]);
            }
        }
        for block in &mut self.blocks[..V::LANES] {
            *block = (u64::from_le_bytes(*block) + 1).to_le_bytes();
        }
        for half in &mut self.bytes {
            *half = zip_all(zip_all(zip_all(zip_all(*half))));
        }
        self.bytes.as_flattened()
    }
}

/// Groups that are scrambled side by side, to hide the latency of the multiplications.
const TOGETHER: usize = 2;

/// One round of Philox. Only the low half of each word counts.
#[inline(always)]
fn round<V: Vector>(counter: [V; 4], key: [u32; 2]) -> [V; 4] {
    let first = counter[0].mul_words(V::splat_word(MULTIPLIERS[0]));
    let second = counter[2].mul_words(V::splat_word(MULTIPLIERS[1]));
    [
        second.high_halves().xor(counter[1].xor(V::splat_word(key[0].into()))),
        second,
        first.high_halves().xor(counter[3].xor(V::splat_word(key[1].into()))),
        first,
    ]
}

/// Rotates the seven bits (vector, word, byte) of each byte's address by one. Four such turns make
/// eight vectors of words into eight of which the `n`th holds every word's byte `n`.
#[inline(always)]
fn zip_all<V: Vector>(vectors: [V; 8]) -> [V; 8] {
    let [a, b, c, d, e, f, g, h] = vectors;
    let ((a, e), (b, f), (c, g), (d, h)) = (a.zip(e), b.zip(f), c.zip(g), d.zip(h));
    [a, e, b, f, c, g, d, h]
}
