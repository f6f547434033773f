//! Where the states between two steps are kept.

use std::sync::Arc;

use num_bigint::BigUint;

use crate::budget::{Claim, Memory, copy_of, room_for};
use crate::class::Class;
use crate::states::{Format, States};
use crate::{Error, Result};

/// Some classes in rising order, with their states.
#[derive(Default)]
pub(crate) struct Block {
    pub classes: Vec<Class>,
    /// For each class, where its words end, and their format.
    spans: Vec<(u32, Format)>,
    pub words: Vec<u32>,
    _claim: Option<Claim>,
}

impl Block {
    pub(crate) const BYTES_PER_CLASS: usize = size_of::<Class>() + size_of::<(u32, Format)>();

    #[inline]
    pub(crate) fn states(&self, index: usize) -> States<'_> {
        let (end, format) = self.spans[index];
        States {
            words: &self.words[self.start(index)..end as usize],
            format,
        }
    }

    #[inline]
    fn start(&self, index: usize) -> usize {
        index
            .checked_sub(1)
            .map_or(0, |before| self.spans[before].0 as usize)
    }

    /// Makes a class of the words that were added since the last one, if there are any.
    pub(crate) fn end_class(&mut self, class: Class, format: Format) -> Result<()> {
        if self.words.len() > self.start(self.spans.len()) {
            let end = self
                .words
                .len()
                .try_into()
                .map_err(|_| Error::OutOfMemory)?;
            self.classes.push(class);
            self.spans.push((end, format));
        }
        Ok(())
    }

    /// Moves the contents to a new block, and keeps room for the next. The only block of a layer is
    /// not worth copying to just its size.
    pub(crate) fn take(&mut self, is_only_block: bool, memory: &Memory) -> Result<Arc<Self>> {
        let len = self.words.len();
        let words = if is_only_block {
            std::mem::replace(&mut self.words, room_for(2 * len)?)
        } else {
            copy_of(&self.words)?
        };
        let bytes =
            Self::BYTES_PER_CLASS * self.classes.len() + size_of::<u32>() * words.capacity();
        let block = Self {
            _claim: Some(memory.claim(bytes)?),
            classes: copy_of(&self.classes)?,
            spans: copy_of(&self.spans)?,
            words,
        };
        self.classes.clear();
        self.spans.clear();
        self.words.clear();
        Ok(Arc::new(block))
    }
}

/// Blocks in rising order, none of them empty. They are shared, so that each is freed as soon as the
/// next layer has no more use for it.
#[derive(Clone)]
pub(crate) struct Layer(pub Vec<Arc<Block>>);

impl Layer {
    /// Before the first step there is one drawing, the empty one.
    pub(crate) fn first() -> Self {
        let rank = 0;
        let count = 1;
        Self(vec![Arc::new(Block {
            classes: vec![Class::EMPTY],
            spans: vec![(2, Format::with_limbs(1))],
            words: vec![rank, count],
            _claim: None,
        })])
    }

    pub(crate) fn states(&self) -> usize {
        let in_block = |block: &Arc<Block>| {
            (0..block.classes.len())
                .map(|index| block.states(index).len())
                .sum::<usize>()
        };
        self.0.iter().map(in_block).sum()
    }

    /// The length of the longest among a few counts.
    pub(crate) fn bits_of_a_large_count(&self) -> u64 {
        let first_counts = self
            .0
            .iter()
            .map(|block| BigUint::from(block.states(0).count(0)));
        first_counts.map(|count| count.bits()).max().unwrap_or(0)
    }

    /// The blocks that may have classes from one to another.
    pub(crate) fn blocks_between(&self, first: Class, last: Class) -> &[Arc<Block>] {
        let start = self
            .0
            .partition_point(|block| block.classes.last() < Some(&first));
        let end = self.0.partition_point(|block| block.classes[0] <= last);
        &self.0[start..end]
    }

    pub(crate) fn get(&self, class: Class) -> Option<States<'_>> {
        let block = self.blocks_between(class, class).first()?;
        Some(block.states(block.classes.binary_search(&class).ok()?))
    }
}
