//! The bytes of [`tour_api::Stream`], made for every lane at once.
//!
//! Philox works on words of four bytes, so one vector of words serves a quarter of the lanes. The
//! lanes' counters are transposed into four such *groups*, scrambled, and transposed back.

use tour_api::Streams;

use super::register::Vector;

/// The constants of Philox4x32-10, from its paper.
const MULTIPLIERS: [u32; 2] = [0xD251_1F53, 0xCD9E_8D57];
const KEY_STEPS: [u32; 2] = [0x9E37_79B9, 0xBB67_AE85];
const ROUNDS: usize = 10;

/// The streams of tours whose numbers differ only in their two lowest bytes.
pub(super) struct Philox {
    keys: [[u32; 2]; ROUNDS],
    family: u32,
    /// The number of one of those tours.
    tour: u64,
}

impl Philox {
    pub(super) fn new(streams: Streams, tour: u64) -> Self {
        let mut keys = [[streams.seed.0 as u32, (streams.seed.0 >> 32) as u32]; ROUNDS];
        for round in 1..ROUNDS {
            keys[round] = [0, 1].map(|half| keys[round - 1][half].wrapping_add(KEY_STEPS[half]));
        }
        Self {
            keys,
            family: streams.family,
            tour,
        }
    }

    /// Writes the 16 bytes of one block of each lane's stream. `tours` has the two lowest bytes of each
    /// tour's number. A byte is enough for `blocks`: to pass block 255, a tour would have to reject
    /// 2,000 bytes.
    #[inline(always)]
    pub(super) fn block<V: Vector>(&self, blocks: V, tours: [V; 2], bytes: &mut [V]) {
        let zero = V::splat(0);
        let [_, _, third, fourth, ..] = self.tour.to_le_bytes();
        let blocks = to_words([blocks, zero, zero, zero]);
        let tours = to_words([tours[0], tours[1], V::splat(third), V::splat(fourth)]);
        let family = V::splat_word(self.family);
        let tour_high = V::splat_word((self.tour >> 32) as u32);
        let mut a = [blocks[0], family, tours[0], tour_high];
        let mut b = [blocks[1], family, tours[1], tour_high];
        let mut c = [blocks[2], family, tours[2], tour_high];
        let mut d = [blocks[3], family, tours[3], tour_high];

        // As many groups as fit in the registers go side by side, to hide each other's latency.
        if V::REGISTERS >= 32 {
            for &key in &self.keys {
                [a, b, c, d] = [round(a, key), round(b, key), round(c, key), round(d, key)];
            }
        } else {
            for &key in &self.keys {
                [a, b] = [round(a, key), round(b, key)];
            }
            for &key in &self.keys {
                [c, d] = [round(c, key), round(d, key)];
            }
        }

        let by_word = bytes.as_chunks_mut().0;
        by_word[0] = to_bytes([a[0], b[0], c[0], d[0]]);
        by_word[1] = to_bytes([a[1], b[1], c[1], d[1]]);
        by_word[2] = to_bytes([a[2], b[2], c[2], d[2]]);
        by_word[3] = to_bytes([a[3], b[3], c[3], d[3]]);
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

/// Takes four vectors of which the `n`th has byte `n` of each lane's word, and returns the groups.
#[inline(always)]
fn to_words<V: Vector>(bytes: [V; 4]) -> [V; 4] {
    shuffle(shuffle(bytes))
}

/// Undoes [`to_words`].
#[inline(always)]
fn to_bytes<V: Vector>(groups: [V; 4]) -> [V; 4] {
    shuffle(shuffle(shuffle(shuffle(groups))))
}

/// A perfect shuffle of 64 bytes, 16 from each vector. It rotates the six bits of each byte's
/// address by one, so six shuffles restore the order.
#[inline(always)]
fn shuffle<V: Vector>([a, b, c, d]: [V; 4]) -> [V; 4] {
    let (first, second) = a.zip(c);
    let (third, fourth) = b.zip(d);
    [first, second, third, fourth]
}
