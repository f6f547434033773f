//! One step of the frontier dynamic programming: from a layer of states to the next.
//!
//! Each new class gathers its states from the few classes that lead to it. So it is made in one go,
//! in the cache, and threads have nothing to share but what they read.

use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use crate::budget::Budget;
use crate::class::{Class, Ends};
use crate::classes::Classes;
use crate::cost::Cost;
use crate::layer::{Block, Layer};
use crate::merger::{Merger, Source};
use crate::pairing::MOST_ENDS;
use crate::step::{Choice, Step, find_each};
use crate::{Error, Result};

/// About so many states make a block.
const BLOCK: f32 = 60_000.0;

/// A class itself takes as much room as so many states.
const STATES_PER_CLASS: f32 = 4.0;

/// The making of one block.
struct Task<'a> {
    classes: &'a [Class],
    work: f64,
    /// For each choice, the blocks that it draws on.
    sources: Vec<Vec<Arc<Block>>>,
}

/// Makes layers. It keeps each thread's room to work in from step to step.
#[derive(Default)]
pub(crate) struct LayerBuilder(Mutex<Vec<Scratch>>);

#[derive(Default)]
struct Scratch {
    merger: Merger,
    block: Block,
    sources: Vec<(Class, u32)>,
}

impl LayerBuilder {
    /// The states of these classes after the step with this index.
    pub(crate) fn advance(
        &self,
        layer: Layer,
        (index, step): (usize, &Step),
        classes: &Classes,
        budget: Budget<'_>,
    ) -> Result<Layer> {
        let choices = step.choices();
        let task = |span: std::ops::Range<usize>| {
            let (classes, sizes) = (&classes.list[span.clone()], &classes.sizes[span]);
            let sources = choices
                .iter()
                .map(|choice| blocks_for(choice, classes, &layer));
            Task {
                classes,
                work: Cost::of(sizes, index).work,
                sources: sources.collect(),
            }
        };
        let tasks: Vec<Task> = blocks(&classes.sizes).into_par_iter().map(task).collect();
        drop(layer);

        let is_alone = tasks.len() <= 1;
        let work = |(order, task): (usize, Task)| {
            let mut scratch = self
                .0
                .lock()
                .ok()
                .and_then(|mut idle| idle.pop())
                .unwrap_or_default();
            scratch.fill(&task, step, &choices)?;
            let block = scratch.block.take(is_alone, budget.memory)?;
            if let Ok(mut idle) = self.0.lock() {
                idle.push(scratch);
            }
            (budget.report)(task.work).map(|()| (order, block))
        };
        // They are taken in order, so that the old blocks are freed as the new ones are made.
        let mut blocks: Vec<_> = match is_alone {
            true => tasks
                .into_iter()
                .enumerate()
                .map(work)
                .collect::<Result<_, _>>()?,
            false => tasks
                .into_iter()
                .enumerate()
                .par_bridge()
                .map(work)
                .collect::<Result<_, _>>()?,
        };
        blocks.retain(|(_, block)| !block.classes.is_empty());
        blocks.sort_unstable_by_key(|&(order, _)| order);
        Ok(Layer(blocks.into_iter().map(|(_, block)| block).collect()))
    }
}

/// Cuts a list of classes into blocks.
fn blocks(sizes: &[f32]) -> Vec<std::ops::Range<usize>> {
    let mut blocks = Vec::new();
    let mut start = 0;
    let mut states = 0.0;
    for (end, size) in (1..).zip(sizes) {
        states += size + STATES_PER_CLASS;
        if states >= BLOCK || end == sizes.len() {
            blocks.push(start..end);
            start = end;
            states = 0.0;
        }
    }
    blocks
}

fn blocks_for(choice: &Choice, classes: &[Class], layer: &Layer) -> Vec<Arc<Block>> {
    let mut sources = classes
        .iter()
        .map(|&class| choice.before(class))
        .filter(|source| source.0);
    let Some((_, first)) = sources.next() else {
        return Vec::new();
    };
    layer.0[layer.span(first, sources.next_back().map_or(first, |(_, last)| last))].to_vec()
}

impl Scratch {
    fn fill(&mut self, task: &Task, step: &Step, choices: &[Choice]) -> Result<()> {
        // Each class has a chain of the ways into it.
        let mut latest = vec![u32::MAX; task.classes.len()];
        let mut ways = Vec::with_capacity(4 * task.classes.len());
        for (choice, blocks) in choices.iter().zip(&task.sources) {
            if blocks.is_empty() {
                continue;
            }
            choice.sources(task.classes, &mut self.sources);
            for block in blocks {
                find_each(&self.sources, &block.classes, |target, at| {
                    let earlier =
                        std::mem::replace(&mut latest[target as usize], ways.len() as u32);
                    ways.push((choice, block.classes[at], block.states(at), earlier));
                });
            }
        }

        let mut sources = Vec::new();
        for (&class, &(mut way)) in task.classes.iter().zip(&latest) {
            sources.clear();
            while let Some(&(choice, source, states, earlier)) = ways.get(way as usize) {
                let ends = Ends::of(source).len();
                let change = step.change(choice, source, class);
                sources.push(Source {
                    states,
                    ends,
                    change,
                });
                way = earlier;
            }
            let ends = Ends::of(class).len();
            if sources.is_empty() {
                continue;
            } else if ends > MOST_ENDS {
                return Err(Error::OutOfReach);
            }
            let format = self.merger.merge(&sources, ends, &mut self.block.words);
            self.block.end_class(class, format)?;
        }
        Ok(())
    }
}
