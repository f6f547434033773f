//! One step of the frontier dynamic programming: from a layer of states to the next.
//!
//! Each new class gathers its states from the few classes that lead to it. So it is made in one go,
//! in the cache, and threads have nothing to share but what they read.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use crate::budget::Budget;
use crate::class::Class;
use crate::classes::Classes;
use crate::cost::{Calibration, Census};
use crate::error::{Error, Result};
use crate::layer::{Block, Layer};
use crate::merger::{Merger, Source};
use crate::pairing::MOST_ENDS;
use crate::sorted::find_each;
use crate::states::States;
use crate::step::{Choice, Step};

/// About so many states make a block. A larger one would not fit a core's cache, and would be freed later.
const STATES_PER_BLOCK: f32 = 60_000.0;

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
pub(crate) struct LayerBuilder {
    idle: Mutex<Vec<Workspace>>,
}

#[derive(Default)]
struct Workspace {
    merger: Merger,
    block: Block,
    sources: Vec<(Class, u32)>,
}

/// One way into a new class.
struct Arrival<'a> {
    choice: &'a Choice,
    source: Class,
    states: States<'a>,
    /// The index of the one before it for the same class, or [`NO_ARRIVAL`].
    earlier: u32,
}

const NO_ARRIVAL: u32 = u32::MAX;

impl LayerBuilder {
    /// The states of these classes after the step with this index.
    pub(crate) fn advance(
        &self,
        layer: Layer,
        index: usize,
        step: &Step,
        classes: &Classes,
        budget: Budget<'_>,
    ) -> Result<Layer> {
        let choices = step.choices();
        let task = |span: Range<usize>| {
            let own = &classes.list[span.clone()];
            Task {
                classes: own,
                work: Calibration::KNIGHT
                    .cost(Census::of(&classes.sizes[span]), index)
                    .work,
                sources: choices
                    .iter()
                    .map(|choice| source_blocks(choice, own, &layer))
                    .collect(),
            }
        };
        let tasks: Vec<Task> = block_spans(&classes.sizes)
            .into_par_iter()
            .map(task)
            .collect();
        // From here on, an old block is freed when the last task that draws on it is done.
        drop(layer);

        let is_only_block = tasks.len() <= 1;
        let make_block = |(order, task): (usize, Task)| {
            let mut workspace = self
                .idle
                .lock()
                .ok()
                .and_then(|mut idle| idle.pop())
                .unwrap_or_default();
            workspace.fill(&task, step, &choices)?;
            let block = workspace.block.take(is_only_block, budget.memory)?;
            if let Ok(mut idle) = self.idle.lock() {
                idle.push(workspace);
            }
            (budget.report)(task.work)?;
            Ok((order, block))
        };
        // `par_bridge` takes the tasks in order, so that the old blocks are freed as the new ones are made.
        let tasks = tasks.into_iter().enumerate();
        let mut blocks: Vec<_> = if is_only_block {
            tasks.map(make_block).collect::<Result<_>>()?
        } else {
            tasks.par_bridge().map(make_block).collect::<Result<_>>()?
        };
        blocks.retain(|(_, block)| !block.classes.is_empty());
        blocks.sort_unstable_by_key(|&(order, _)| order);
        Ok(Layer(blocks.into_iter().map(|(_, block)| block).collect()))
    }
}

/// Cuts a list of classes with these sizes into blocks.
fn block_spans(sizes: &[f32]) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    let mut states = 0.0;
    for (end, size) in (1..).zip(sizes) {
        states += size + STATES_PER_CLASS;
        if states >= STATES_PER_BLOCK || end == sizes.len() {
            spans.push(start..end);
            start = end;
            states = 0.0;
        }
    }
    spans
}

/// The blocks of a layer from which a choice may lead to some classes.
fn source_blocks(choice: &Choice, classes: &[Class], layer: &Layer) -> Vec<Arc<Block>> {
    let mut sources = classes
        .iter()
        .filter_map(|&class| choice.transition.before(class).valid());
    let Some(first) = sources.next() else {
        return Vec::new();
    };
    let last = sources.next_back().unwrap_or(first);
    layer.blocks_between(first, last).to_vec()
}

impl Workspace {
    fn fill(&mut self, task: &Task, step: &Step, choices: &[Choice]) -> Result<()> {
        // The arrivals of each class are a linked list, which begins at its latest.
        let mut latest = vec![NO_ARRIVAL; task.classes.len()];
        let mut arrivals = Vec::with_capacity(4 * task.classes.len());
        for (choice, blocks) in choices
            .iter()
            .zip(&task.sources)
            .filter(|(_, blocks)| !blocks.is_empty())
        {
            choice.sources(task.classes, &mut self.sources);
            for block in blocks {
                find_each(&self.sources, &block.classes, |target, index| {
                    let earlier =
                        std::mem::replace(&mut latest[target as usize], arrivals.len() as u32);
                    arrivals.push(Arrival {
                        choice,
                        source: block.classes[index],
                        states: block.states(index),
                        earlier,
                    });
                });
            }
        }

        let mut sources = Vec::new();
        for (&class, mut next) in task.classes.iter().zip(latest) {
            sources.clear();
            while let Some(&Arrival {
                choice,
                source,
                states,
                earlier,
            }) = arrivals.get(next as usize)
            {
                sources.push(Source {
                    states,
                    ends: source.ends().len(),
                    change: step.change(choice, source, class),
                });
                next = earlier;
            }
            if !sources.is_empty() {
                self.add_class(class, &sources)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn add_class(&mut self, class: Class, sources: &[Source<'_>]) -> Result<()> {
        let ends = class.ends().len();
        if ends > MOST_ENDS {
            return Err(Error::OutOfReach);
        }
        let format = self.merger.merge(sources, ends, &mut self.block.words);
        self.block.end_class(class, format)
    }
}
