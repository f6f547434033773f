//! Where states are kept: in shards that fit the processor's cache, within a limit on memory.

use std::sync::atomic::{AtomicI64, Ordering};

use rayon::prelude::*;

use crate::number::Number;
use crate::state::{Degrees, State, scramble};

/// A state, and the number of drawings that lead to it.
pub(crate) type Entry<N> = (State, N);

/// Why a count broke off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Halt {
    Overflow,
    OutOfMemory,
    /// More squares would be open to moves at once than a state can hold.
    TooWide,
    Stopped,
}

const SHARD_STATES: usize = 8192;
const MOST_SHARDS: usize = 8192;

/// A shard is a list of pieces of this many entries at most, so nothing is ever copied to grow.
const PIECE: usize = 512;

/// The bytes that tables may still take.
pub(crate) struct Memory(AtomicI64);

impl Memory {
    pub(crate) fn new(bytes: usize) -> Self {
        Self(AtomicI64::new(bytes.try_into().unwrap_or(i64::MAX)))
    }

    fn take(&self, bytes: usize) -> Result<(), Halt> {
        if self.0.fetch_sub(bytes as i64, Ordering::Relaxed) >= bytes as i64 {
            return Ok(());
        }
        self.0.fetch_add(bytes as i64, Ordering::Relaxed);
        Err(Halt::OutOfMemory)
    }
}

/// Some entries, whose memory is accounted for while they live.
pub(crate) struct Piece<'m, N> {
    pub entries: Vec<Entry<N>>,
    bytes: usize,
    memory: &'m Memory,
}

impl<'m, N: Number> Piece<'m, N> {
    /// `like` stands for the size of the counts, which are all much alike.
    fn new(capacity: usize, like: &N, memory: &'m Memory) -> Result<Self, Halt> {
        // Half as much again is allowed for what the allocator keeps in reserve for each thread.
        let bytes = capacity * (size_of::<Entry<N>>() + like.heap_bytes()) * 3 / 2;
        memory.take(bytes)?;
        let mut piece = Self { entries: Vec::new(), bytes, memory };
        piece.entries.try_reserve_exact(capacity).map_err(|_| Halt::OutOfMemory)?;
        Ok(piece)
    }
}

impl<N> Drop for Piece<'_, N> {
    fn drop(&mut self) {
        self.memory.0.fetch_add(self.bytes as i64, Ordering::Relaxed);
    }
}

pub(crate) type Shard<'m, N> = Vec<Piece<'m, N>>;

/// Entries sorted into shards by some of their degrees.
pub(crate) struct Table<'m, N> {
    pub shards: Vec<Shard<'m, N>>,
    memory: &'m Memory,
}

impl<'m, N: Number> Table<'m, N> {
    /// An empty table, with shards for about so many states.
    pub(crate) fn new(states: usize, memory: &'m Memory) -> Self {
        let shards = (states / SHARD_STATES).clamp(1, MOST_SHARDS);
        Self { shards: std::iter::repeat_with(Vec::new).take(shards).collect(), memory }
    }

    pub(crate) fn len(&self) -> usize {
        self.shards.iter().flatten().map(|piece| piece.entries.len()).sum()
    }

    /// Adds an entry to the shard that these degrees choose.
    #[inline]
    pub(crate) fn push(&mut self, degrees: Degrees, entry: Entry<N>) -> Result<(), Halt> {
        let index = ((scramble(degrees) >> 32) * self.shards.len() as u64) >> 32;
        let shard = &mut self.shards[index as usize];
        match shard.last_mut() {
            Some(piece) if piece.entries.len() < piece.entries.capacity() => {
                piece.entries.push(entry)
            }
            _ => {
                let mut piece = Piece::new(PIECE, &entry.1, self.memory)?;
                piece.entries.push(entry);
                shard.push(piece);
            }
        }
        Ok(())
    }

    /// Makes a table for about so many states. Each thread takes items and fills a table of its
    /// own.
    pub(crate) fn gather<T: Send, S: Default>(
        items: impl Iterator<Item = T> + Send,
        states: usize,
        memory: &'m Memory,
        fill: impl Fn(T, &mut S, &mut Self) -> Result<(), Halt> + Sync,
    ) -> Result<Self, Halt> {
        let items = std::sync::Mutex::new(items);
        let work = |_| {
            let (mut table, mut scratch) = (Self::new(states, memory), S::default());
            let next = || items.lock().ok()?.next();
            std::iter::from_fn(next).try_for_each(|item| fill(item, &mut scratch, &mut table))?;
            Ok(table)
        };
        let threads = rayon::current_num_threads().min(1 + states / (4 * SHARD_STATES));
        let combine = |mut all: Self, more: Self| {
            all.shards.iter_mut().zip(more.shards).for_each(|(shard, more)| shard.extend(more));
            Ok(all)
        };
        (0..threads).into_par_iter().map(work).try_reduce(|| Self::new(states, memory), combine)
    }
}

/// Adds up the counts of equal states.
pub(crate) struct Merger<N> {
    pub entries: Vec<Entry<N>>,
    /// Open addressing: one more than an index into `entries`, or 0.
    places: Vec<u32>,
}

impl<N> Default for Merger<N> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: Vec::new() }
    }
}

impl<N: Number> Merger<N> {
    /// Empties it, for about so many states.
    pub(crate) fn reset(&mut self, states: usize) {
        self.entries.clear();
        self.places.clear();
        self.places.resize((4 * states).next_power_of_two().max(4), 0);
    }

    #[inline]
    pub(crate) fn add(&mut self, state: State, count: &N) -> Result<(), Halt> {
        let place = self.find(state);
        if let Some(index) = self.places[place].checked_sub(1) {
            return if self.entries[index as usize].1.add(count) {
                Ok(())
            } else {
                Err(Halt::Overflow)
            };
        }
        self.entries.push((state, count.clone()));
        self.places[place] = self.entries.len() as u32;
        if 2 * self.entries.len() > self.places.len() {
            self.grow();
        }
        Ok(())
    }

    /// The state's place, or the empty one where it belongs.
    #[inline]
    fn find(&self, state: State) -> usize {
        let mut place = (state.hash() >> (64 - self.places.len().trailing_zeros())) as usize;
        while self.places[place] != 0 && self.entries[self.places[place] as usize - 1].0 != state {
            place = (place + 1) & (self.places.len() - 1);
        }
        place
    }

    #[cold]
    fn grow(&mut self) {
        self.places = vec![0; 4 * self.places.len()];
        for index in 0..self.entries.len() {
            let place = self.find(self.entries[index].0);
            self.places[place] = index as u32 + 1;
        }
    }
}
