//! The classes between two steps, and how one such list leads to the next.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use crate::Result;
use crate::budget::{Budget, Claim, Memory, room_for};
use crate::class::{Class, Ends};
use crate::pairing::{MOST_ENDS, pairings};
use crate::step::{Choice, Step, find_each};

/// Fewer classes are not worth a second thread.
const CHUNK: usize = 4096;

/// A list is cut into stretches by one class in so many.
const SAMPLE: usize = 64;

pub(crate) const BYTES_PER_CLASS: usize = size_of::<Class>() + size_of::<f32>();

/// The classes between two steps, in rising order.
pub(crate) struct Classes {
    pub list: Vec<Class>,
    /// A guess at the number of states in each.
    pub sizes: Vec<f32>,
    _claim: Claim,
}

impl Classes {
    pub(crate) fn first(memory: &Memory) -> Result<Self> {
        Ok(Self {
            list: vec![0],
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

    /// Each choice keeps the order, so their lists need only be merged. That is done stretch by
    /// stretch, in the cache.
    pub(crate) fn after(&self, step: &Step, budget: Budget<'_>) -> Result<Self> {
        let choices = step.choices();
        let mut bounds = Vec::new();
        for choice in &choices {
            let targets = self
                .list
                .iter()
                .skip(CHUNK)
                .step_by(SAMPLE)
                .map(|&class| choice.after(class));
            bounds.extend(targets.filter(|target| target.0).map(|target| target.1));
        }
        bounds.sort_unstable();
        let bounds: Vec<_> = bounds
            .into_iter()
            .step_by(CHUNK / SAMPLE)
            .chain([Class::MAX])
            .collect();
        let in_turn = if self.list.len() < CHUNK {
            choices.len()
        } else {
            1
        };
        let shares: Vec<_> = choices
            .par_iter()
            .with_min_len(in_turn)
            .map(|choice| self.shares(choice, &bounds))
            .collect();
        let stretch = |at: usize| {
            (budget.report)(0.0)?;
            let lists = choices
                .iter()
                .zip(&shares)
                .map(|(choice, shares)| self.after_one(choice, shares[at]..shares[at + 1]));
            let merged = merged(lists.collect());
            let mut classes = Self::with_room(merged.len(), budget.memory)?;
            classes.list.extend(merged.iter().map(|&(class, _)| class));
            classes
                .sizes
                .extend(merged.iter().map(|&(class, size)| size.min(room(class))));
            Ok(classes)
        };
        let stretches = (0..bounds.len()).into_par_iter().map(stretch);
        Self::joined(stretches.collect::<Result<_>>()?, budget.memory)
    }

    /// Where the classes begin and end that a choice takes to below each bound.
    fn shares(&self, choice: &Choice, bounds: &[Class]) -> Vec<usize> {
        let mut shares = vec![0];
        for &bound in bounds {
            let is_beyond = |&class: &Class| {
                let (is_allowed, target) = choice.after(class);
                is_allowed & (target >= bound)
            };
            // Samples bring it most of the way.
            let samples = self
                .list
                .iter()
                .enumerate()
                .skip(shares[shares.len() - 1])
                .step_by(SAMPLE);
            let below = samples.take_while(|(_, class)| !is_beyond(class));
            let last = below.filter(|&(_, &class)| choice.after(class).0).last();
            let start = last.map_or(shares[shares.len() - 1], |(at, _)| at);
            shares.push(
                self.list[start..]
                    .iter()
                    .position(is_beyond)
                    .map_or(self.list.len(), |len| start + len),
            );
        }
        shares
    }

    fn after_one(&self, choice: &Choice, Range { start, end }: Range<usize>) -> Vec<(Class, f32)> {
        let mut next = vec![(0, 0.0); end - start];
        let mut kept = 0;
        for (&class, &size) in self.list[start..end].iter().zip(&self.sizes[start..end]) {
            let (is_allowed, target) = choice.after(class);
            next[kept] = (target, size);
            kept += usize::from(is_allowed);
        }
        next.truncate(kept);
        next
    }

    fn joined(pieces: Vec<Self>, memory: &Memory) -> Result<Self> {
        let mut all = Self::with_room(pieces.iter().map(|piece| piece.list.len()).sum(), memory)?;
        for piece in pieces {
            all.list.extend(piece.list);
            all.sizes.extend(piece.sizes);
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
                    find_each(sources, &self.list, |_, at| {
                        is_wanted[at].store(true, Ordering::Relaxed)
                    });
                }
            });
        self.only(|at| is_wanted[at].load(Ordering::Relaxed), memory)
    }

    /// The classes that are among the wanted, which may be in any order and repeat.
    pub(crate) fn among(&self, mut wanted: Vec<(Class, u32)>, memory: &Memory) -> Result<Self> {
        wanted.par_sort_unstable();
        let mut is_wanted = vec![false; self.list.len()];
        find_each(&wanted, &self.list, |_, at| is_wanted[at] = true);
        self.only(|at| is_wanted[at], memory)
    }

    fn only(&self, is_wanted: impl Fn(usize) -> bool + Sync, memory: &Memory) -> Result<Self> {
        let len = (0..self.list.len()).filter(|&at| is_wanted(at)).count();
        let mut kept = Self::with_room(len + 1, memory)?;
        rayon::join(
            || sift(&self.list, &is_wanted, &mut kept.list),
            || sift(&self.sizes, &is_wanted, &mut kept.sizes),
        );
        Ok(kept)
    }
}

/// Fills a list that has room for one more than is wanted. That way it takes no branches.
fn sift<T: Copy>(items: &[T], is_wanted: impl Fn(usize) -> bool, kept: &mut Vec<T>) {
    for (at, &item) in items.iter().enumerate() {
        kept.push(item);
        kept.truncate(kept.len() - usize::from(!is_wanted(at)));
    }
}

fn merged(mut lists: Vec<Vec<(Class, f32)>>) -> Vec<(Class, f32)> {
    loop {
        // The shortest first, so that the long ones are passed over least often.
        lists.sort_by_key(|list| std::cmp::Reverse(list.len()));
        match (lists.pop(), lists.pop()) {
            (Some(a), Some(b)) => lists.push(union(&a, &b)),
            (all, _) => return all.unwrap_or_default(),
        }
    }
}

fn union(a: &[(Class, f32)], b: &[(Class, f32)]) -> Vec<(Class, f32)> {
    let mut all = Vec::with_capacity(a.len() + b.len());
    let mut in_a = 0;
    let mut in_b = 0;
    while let (Some(&(x, x_size)), Some(&(y, y_size))) = (a.get(in_a), b.get(in_b)) {
        let size = |is_due: bool, size: f32| f32::from_bits(size.to_bits() * u32::from(is_due));
        all.push((
            x.min(y),
            merged_size([size(x <= y, x_size), size(y <= x, y_size)], x.min(y)),
        ));
        in_a += usize::from(x <= y);
        in_b += usize::from(y <= x);
    }
    all.extend(a[in_a..].iter().chain(&b[in_b..]));
    all
}

/// The pairings that a class has room for.
#[inline]
fn room(class: Class) -> f32 {
    pairings(Ends::of(class).len().min(MOST_ENDS)) as f32
}

/// Two sets of pairings overlap far more than by chance, as the moves favour the same ones. The
/// formula is fitted to the open and closed counts of 8x8.
#[inline]
fn merged_size([a, b]: [f32; 2], class: Class) -> f32 {
    let larger = a.max(b);
    let smaller = a.min(b);
    larger + smaller * (1.0 - (larger / room(class)).sqrt().sqrt()).max(0.0)
}
