//! The classes between two steps, and how one such list leads to the next.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use crate::budget::{Budget, Claim, Memory, room_for};
use crate::class::{Class, Transition};
use crate::error::Result;
use crate::pairing::{MOST_ENDS, pairings};
use crate::sorted::find_each;
use crate::step::Step;

/// A thread takes about so many classes at a time. They fit its cache, and fewer would not be worth handing over.
const CHUNK: usize = 4096;

/// To cut a list into chunks, it is enough to look at one class in so many.
const SAMPLE: usize = 64;

pub(crate) const BYTES_PER_CLASS: usize = size_of::<Class>() + size_of::<f32>();

/// The classes between two steps, in rising order.
pub(crate) struct Classes {
    pub list: Vec<Class>,
    /// A guess at the number of states in each.
    pub sizes: Vec<f32>,
    _claim: Claim,
}

/// A class, with the guess at its number of states.
type SizedClass = (Class, f32);

impl Classes {
    /// Those before the first step.
    pub(crate) fn first(memory: &Memory) -> Result<Self> {
        Ok(Self {
            list: vec![Class::EMPTY],
            sizes: vec![1.0],
            _claim: memory.claim(1)?,
        })
    }

    pub(crate) fn with_room(classes: usize, memory: &Memory) -> Result<Self> {
        let _claim = memory.claim(classes * BYTES_PER_CLASS)?;
        Ok(Self {
            list: room_for(classes)?,
            sizes: room_for(classes)?,
            _claim,
        })
    }

    /// The classes after a step. Each of its choices keeps the order, so their lists need only be merged.
    /// That is done for one chunk of the result at a time, in the cache.
    pub(crate) fn after(&self, step: &Step, budget: Budget<'_>) -> Result<Self> {
        let transitions: Vec<_> = step
            .choices()
            .iter()
            .map(|choice| choice.transition)
            .collect();
        let bounds = self.chunk_bounds(&transitions);
        let per_thread = if self.list.len() < CHUNK {
            transitions.len()
        } else {
            1
        };
        let cuts: Vec<_> = transitions
            .par_iter()
            .with_min_len(per_thread)
            .map(|transition| self.cuts(transition, &bounds))
            .collect();

        let make_chunk = |index: usize| {
            (budget.report)(0.0)?;
            let images = |(transition, cuts): (_, &Vec<usize>)| {
                self.images(transition, cuts[index], cuts[index + 1])
            };
            let merged = merge_all(transitions.iter().zip(&cuts).map(images).collect());
            let mut chunk = Self::with_room(merged.len(), budget.memory)?;
            chunk.list.extend(merged.iter().map(|&(class, _)| class));
            chunk.sizes.extend(
                merged
                    .iter()
                    .map(|&(class, size)| size.min(most_states(class))),
            );
            Ok(chunk)
        };
        let chunks = (0..bounds.len())
            .into_par_iter()
            .map(make_chunk)
            .collect::<Result<_>>()?;
        Self::concatenated(chunks, budget.memory)
    }

    /// For each chunk of the result, a class above all of its own.
    fn chunk_bounds(&self, transitions: &[Transition]) -> Vec<Class> {
        let mut samples = Vec::new();
        for transition in transitions {
            let sources = self.list.iter().skip(CHUNK).step_by(SAMPLE);
            samples.extend(sources.filter_map(|&class| transition.after(class).valid()));
        }
        samples.sort_unstable();
        samples
            .into_iter()
            .step_by(CHUNK / SAMPLE)
            .chain([Class::BEYOND_ALL])
            .collect()
    }

    /// Where this list must be cut, so that a transition takes each piece into one chunk of the result.
    fn cuts(&self, transition: &Transition, bounds: &[Class]) -> Vec<usize> {
        let mut cuts = vec![0];
        let mut cut = 0;
        for &bound in bounds {
            let lands_beyond = |&class: &Class| {
                let image = transition.after(class);
                image.is_valid & (image.class >= bound)
            };
            // Samples bring it most of the way.
            for sample in (cut..self.list.len()).step_by(SAMPLE) {
                match transition.after(self.list[sample]).valid() {
                    Some(image) if image >= bound => break,
                    Some(_) => cut = sample,
                    None => {}
                }
            }
            cut += self.list[cut..]
                .iter()
                .position(lands_beyond)
                .unwrap_or(self.list.len() - cut);
            cuts.push(cut);
        }
        cuts
    }

    /// The classes to which a transition leads from those between two indices.
    fn images(&self, transition: &Transition, start: usize, end: usize) -> Vec<SizedClass> {
        // Every image is written, and an invalid one is then written over. That takes no branch.
        let mut images = vec![(Class::EMPTY, 0.0); end - start];
        let mut kept = 0;
        for (&class, &size) in self.list[start..end].iter().zip(&self.sizes[start..end]) {
            let image = transition.after(class);
            images[kept] = (image.class, size);
            kept += usize::from(image.is_valid);
        }
        images.truncate(kept);
        images
    }

    fn concatenated(chunks: Vec<Self>, memory: &Memory) -> Result<Self> {
        let mut all = Self::with_room(chunks.iter().map(|chunk| chunk.list.len()).sum(), memory)?;
        for chunk in chunks {
            all.list.extend(chunk.list);
            all.sizes.extend(chunk.sizes);
        }
        Ok(all)
    }

    /// The classes from which a step leads to one of the targets.
    pub(crate) fn leading_to(
        &self,
        targets: &[Class],
        step: &Step,
        memory: &Memory,
    ) -> Result<Self> {
        let is_wanted: Vec<_> = self.list.iter().map(|_| AtomicBool::new(false)).collect();
        let choices = step.choices();
        targets
            .par_chunks(CHUNK)
            .for_each_init(Vec::new, |sources, targets| {
                for choice in &choices {
                    choice.sources(targets, sources);
                    find_each(sources, &self.list, |_, index| {
                        is_wanted[index].store(true, Ordering::Relaxed)
                    });
                }
            });
        self.only(|index| is_wanted[index].load(Ordering::Relaxed), memory)
    }

    /// The classes that are among the wanted, which may be in any order and repeat.
    pub(crate) fn among(
        &self,
        wanted: impl Iterator<Item = Class>,
        memory: &Memory,
    ) -> Result<Self> {
        let mut wanted: Vec<_> = wanted.map(|class| (class, 0)).collect();
        wanted.par_sort_unstable();
        let mut is_wanted = vec![false; self.list.len()];
        find_each(&wanted, &self.list, |_, index| is_wanted[index] = true);
        self.only(|index| is_wanted[index], memory)
    }

    fn only(&self, is_wanted: impl Fn(usize) -> bool + Sync, memory: &Memory) -> Result<Self> {
        let len = (0..self.list.len())
            .filter(|&index| is_wanted(index))
            .count();
        let mut kept = Self::with_room(len + 1, memory)?;
        rayon::join(
            || copy_wanted(&self.list, &is_wanted, &mut kept.list),
            || copy_wanted(&self.sizes, &is_wanted, &mut kept.sizes),
        );
        Ok(kept)
    }
}

/// Every item is pushed, and taken off again unless it is wanted. That takes no branch, but room for one more.
fn copy_wanted<T: Copy>(items: &[T], is_wanted: impl Fn(usize) -> bool, kept: &mut Vec<T>) {
    for (index, &item) in items.iter().enumerate() {
        kept.push(item);
        kept.truncate(kept.len() - usize::from(!is_wanted(index)));
    }
}

fn merge_all(mut lists: Vec<Vec<SizedClass>>) -> Vec<SizedClass> {
    loop {
        // The shortest first, so that the long ones are passed over least often.
        lists.sort_by_key(|list| std::cmp::Reverse(list.len()));
        match (lists.pop(), lists.pop()) {
            (Some(one), Some(other)) => lists.push(merge_two(&one, &other)),
            (only, _) => return only.unwrap_or_default(),
        }
    }
}

fn merge_two(left: &[SizedClass], right: &[SizedClass]) -> Vec<SizedClass> {
    // A choice between two floats would be compiled to a branch, which cannot be predicted here.
    let or_zero = |size: f32, is_due: bool| f32::from_bits(size.to_bits() * u32::from(is_due));
    let mut merged = Vec::with_capacity(left.len() + right.len());
    let (mut left_index, mut right_index) = (0, 0);
    while let (Some(&(left_class, left_size)), Some(&(right_class, right_size))) =
        (left.get(left_index), right.get(right_index))
    {
        let class = left_class.min(right_class);
        let is_left_due = left_class <= right_class;
        let is_right_due = right_class <= left_class;
        let sizes = [
            or_zero(left_size, is_left_due),
            or_zero(right_size, is_right_due),
        ];
        merged.push((class, merged_size(sizes, class)));
        left_index += usize::from(is_left_due);
        right_index += usize::from(is_right_due);
    }
    merged.extend(left[left_index..].iter().chain(&right[right_index..]));
    merged
}

/// A class has at most one state for each pairing of its ends.
#[inline]
fn most_states(class: Class) -> f32 {
    pairings(class.ends().len().min(MOST_ENDS)) as f32
}

/// Two sets of pairings overlap far more than by chance, as the moves favour the same ones. The
/// formula is fitted to the open and closed counts of 8x8.
#[inline]
fn merged_size([a, b]: [f32; 2], class: Class) -> f32 {
    let (larger, smaller) = (a.max(b), a.min(b));
    let share_overlapping = (larger / most_states(class)).sqrt().sqrt();
    larger + smaller * (1.0 - share_overlapping).max(0.0)
}
