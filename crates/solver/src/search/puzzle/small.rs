//! For a hard puzzle on a small board: a plain search whose every step is cheap.
//!
//! It draws the inferences of [`steps`](super::steps), but keeps no 2-factor, and a node's steps are one
//! number. A dead end then costs a few microseconds, far less than a SAT solver pays to learn from it.

mod layout;
mod sheet;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use fastrand::Rng;
use graph::Node;
use progress::{Meter, Stopped};

use super::listing::Visit;
use super::steps::Domains;
use layout::Layout;
use sheet::{Conflict, Sheet};

/// The dead ends before the first restart. Each later run allows twice as many, but the last has no limit.
const FIRST_RUN: u64 = 50;
const SHORT_RUNS: u32 = 5;

/// Each dead end adds so many times the blame of the one before.
const BLAME_GROWTH: f32 = 1.001;

/// What a decision costs on the meter.
const STEPS_PER_DECISION: usize = 5;

pub(super) struct SmallSearch {
    layout: Layout,
    /// How often each node has shown a conflict, recent ones counting most.
    blame: Vec<f32>,
    next_blame: f32,
}

/// Why a run ended before it had seen everything.
enum Halt {
    Restart,
    Visitor,
    Stopped,
}

impl SmallSearch {
    /// `None` if the board is too large.
    pub(super) fn new(domains: &Domains, seed: Option<u64>) -> Option<Self> {
        let layout = Layout::new(domains)?;
        let mut random = seed.map(Rng::with_seed);
        let blame = domains
            .nodes
            .keys()
            .map(|_| 1.0 + random.as_mut().map_or(0.0, Rng::f32));
        Some(Self {
            layout,
            blame: blame.collect(),
            next_blame: 1.0,
        })
    }

    /// Hands over every solution as a path or a cycle, some more than once, until `visit` breaks.
    pub(super) fn list(
        &mut self,
        meter: &mut Meter<'_>,
        visit: Visit<'_, Node>,
    ) -> Result<ControlFlow<()>, Stopped> {
        for mut allowed in (0..SHORT_RUNS)
            .map(|run| FIRST_RUN << run)
            .chain([u64::MAX])
        {
            match self.run(Sheet::new(&self.layout), &mut allowed, meter, visit) {
                Ok(()) => break,
                Err(Halt::Restart) => {}
                Err(Halt::Visitor) => return Ok(ControlFlow::Break(())),
                Err(Halt::Stopped) => return Err(Stopped),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Tries an edge, and then goes on without it. `allowed` counts the dead ends down.
    fn run(
        &mut self,
        mut sheet: Sheet,
        allowed: &mut u64,
        meter: &mut Meter<'_>,
        visit: Visit<'_, Node>,
    ) -> Result<(), Halt> {
        loop {
            meter
                .spend(STEPS_PER_DECISION)
                .map_err(|Stopped| Halt::Stopped)?;
            if let Err(culprit) = sheet.propagate(&self.layout) {
                self.note_conflict(culprit, &sheet);
                *allowed = allowed.checked_sub(1).ok_or(Halt::Restart)?;
                return Ok(());
            }
            let Some((node, slot)) = self.best_edge(&sheet) else {
                let flow = sheet
                    .path(&self.layout)
                    .into_iter()
                    .try_for_each(&mut *visit);
                return flow.continue_value().ok_or(Halt::Visitor);
            };
            let mut with_it = sheet.clone();
            with_it.fix(&self.layout, node, slot);
            self.run(with_it, allowed, meter, visit)?;
            sheet.rule_out(&self.layout, node, slot);
        }
    }

    /// The edge to branch on: between nodes that have few choices and much blame. `None` if all are decided.
    fn best_edge(&self, sheet: &Sheet) -> Option<(usize, usize)> {
        let nodes = 0..self.blame.len();
        let mut urgency = [0.0; 256];
        for node in nodes.clone().filter(|&node| sheet.undecided(node) != 0) {
            let choices = sheet.undecided(node).count_ones().pow(2) * (sheet.step_count(node) + 3);
            urgency[node] = self.blame[node] / choices as f32;
        }
        // Both ends count, but only the edges of the most urgent nodes can win.
        let mut best = None;
        let mut highest = -1.0;
        let top = urgency.into_iter().fold(0.0, f32::max);
        for node in nodes {
            if urgency[node] * top > highest {
                for (slot, other) in self.layout.edges(node, sheet.undecided(node)) {
                    if urgency[node] * urgency[other] > highest {
                        best = Some((node, slot));
                        highest = urgency[node] * urgency[other];
                    }
                }
            }
        }
        best
    }

    /// The node's neighbours get half as much blame as it does.
    fn note_conflict(&mut self, culprit: Conflict, sheet: &Sheet) {
        if let Some(node) = culprit {
            self.blame[node] += self.next_blame;
            for (_, other) in self.layout.edges(node, sheet.open(node)) {
                for blame in self.blame.get_mut(other) {
                    *blame += self.next_blame / 2.0;
                }
            }
        }
        self.next_blame *= BLAME_GROWTH;
        if self.next_blame > 1e6 {
            for blame in self.blame.iter_mut() {
                *blame = (*blame / self.next_blame).max(1e-3);
            }
            self.next_blame = 1.0;
        }
    }
}
