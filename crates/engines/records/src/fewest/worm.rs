//! Simulated annealing of a 2-factor, by the *worm algorithm* of Prokof'ev and Svistunov.
//!
//! An edge is cut, which leaves two loose ends. One end draws another edge, and cuts one of the two that the
//! node it reaches had before. So that end wanders until it meets the other. Nothing is reversed, so a step takes the
//! same time on any board. Between two worms, every node has its two edges.
//!
//! The constants were tuned by trial on 100x100 and 500x500.

use std::collections::BTreeMap;

use fastrand::Rng;
use graph::{Exit, Node, Reduction, UnionFind};
use progress::{Meter, Stopped};

use super::cost::Cost;
use super::noise::{Noise, PRICE_OF_UNDOING, distance, temperature};

/// The steps for each node in the shortest round. That must be over soon even on the largest board, since no
/// tour is offered before it.
const STEPS_PER_NODE: usize = 25;

/// A worm is undone if its ends have not met after so many steps for each node. With fewer, the flaws that
/// it should carry round the border stay where they are.
const LIFE_PER_NODE: usize = 6;

/// In temperatures: the price of each square between the ends. A stronger pull ends a worm sooner, but
/// lets it change less.
const PULL: f32 = 0.3;

/// So many nodes of a cycle are traced in the time of one step.
const NODES_TRACED_PER_STEP: usize = 32;

/// A temperature at which a worm changes even a cycle that is as cheap as can be. A hotter one spoils more around it.
const STIRRING: f32 = 1.5;

/// The most that the joining of two cycles may cost. Two knight's moves hardly ever cross more than this.
const DEAREST_JOIN: i32 = 16;

/// What a round of annealing may leave.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cycles {
    Any,
    /// What a worm has done is undone unless it leaves a single cycle.
    One,
}

/// What one end of a worm does.
#[derive(Clone, Copy)]
struct Step {
    drawn: Exit,
    /// `None` if the drawn edge leads to the other end.
    cut: Option<Exit>,
}

pub(super) struct Worm<'a, C> {
    graph: &'a Reduction,
    model: C,
    /// Each node's edges that are drawn.
    drawn: Vec<[Option<Exit>; 2]>,
    /// Pairs of nodes that are joined outside the graph.
    links: Vec<[Node; 2]>,
    /// For each node, the XOR of those linked to it. See [`cycle_length`](Self::cycle_length).
    linked: Vec<Node>,
    /// Each node's row and column.
    coordinates: Vec<[f32; 2]>,
    noise: Noise,
    random: Rng,
}

impl<'a, C: Cost> Worm<'a, C> {
    pub(super) fn new(
        graph: &'a Reduction,
        model: C,
        is_drawn: impl Fn([Node; 2]) -> bool,
        links: Vec<[Node; 2]>,
        seed: Option<u64>,
    ) -> Self {
        let mut linked = vec![0; graph.node_count()];
        for &[a, b] in &links {
            linked[a as usize] ^= b;
            linked[b as usize] ^= a;
        }
        let coordinates = graph
            .base
            .nodes()
            .map(|node| graph.base.square(node))
            .map(|at| [at.row as f32, at.col as f32])
            .collect();
        let drawn = vec![[None; 2]; graph.node_count()];
        let random = Rng::with_seed(seed.unwrap_or(0));
        let mut worm = Self {
            graph,
            model,
            drawn,
            links,
            linked,
            coordinates,
            noise: Noise::new(),
            random,
        };
        for edge in (0..graph.edges.len()).filter(|&edge| is_drawn(graph.edges[edge].ends)) {
            worm.draw(edge);
        }
        worm
    }

    pub(super) fn mates(&self, node: Node) -> impl Iterator<Item = Node> + use<C> {
        self.drawn[node as usize]
            .into_iter()
            .flatten()
            .map(|exit| exit.to)
    }

    /// Cools the 2-factor once, in `length` times the steps of the shortest round.
    pub(super) fn anneal(
        &mut self,
        length: usize,
        cycles: Cycles,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let nodes = self.drawn.len();
        let steps = (length * STEPS_PER_NODE * nodes) as u64;
        let start = meter.spent();
        let mut trail = Vec::new();
        while meter.spent() - start < steps {
            let temperature = temperature(
                C::TEMPERATURES,
                (meter.spent() - start) as f32 / steps as f32,
            );
            let node = self.random.u32(..nodes as Node);
            let Some(first) = self.drawn[node as usize][self.random.usize(..2)] else {
                continue;
            };
            self.wander(node, first, temperature, &mut trail, meter)?;

            let has_changed = trail.len() > 2;
            if cycles == Cycles::One && has_changed {
                let cycle_length = self.cycle_length(node);
                meter.spend(cycle_length / NODES_TRACED_PER_STEP)?;
                if cycle_length < nodes {
                    self.undo(&trail);
                }
            }
        }
        Ok(())
    }

    /// Cuts an edge, and moves its ends until they meet. The `trail` gets the edges that are cut and drawn,
    /// and is empty if they never meet.
    fn wander(
        &mut self,
        node: Node,
        first: Exit,
        temperature: f32,
        trail: &mut Vec<usize>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let mut ends = [node, first.to];
        let mut last_cut = [first.edge as usize; 2];
        self.erase(last_cut[0]);
        trail.clear();
        trail.push(last_cut[0]);
        for _ in 0..LIFE_PER_NODE * self.drawn.len() {
            meter.tick()?;
            let end = usize::from(self.random.bool());
            let Some(Step { drawn: exit, cut }) =
                self.choose(ends[end], ends[1 - end], last_cut[end], temperature)
            else {
                continue;
            };
            trail.push(exit.edge as usize);
            let Some(cut) = cut else {
                self.draw(exit.edge as usize);
                return Ok(());
            };
            self.erase(cut.edge as usize);
            self.draw(exit.edge as usize);
            trail.push(cut.edge as usize);
            ends[end] = cut.to;
            last_cut[end] = cut.edge as usize;
        }
        self.undo(trail);
        trail.clear();
        Ok(())
    }

    /// Retraces a worm's trail, on which edges were cut and drawn in turn.
    fn undo(&mut self, trail: &[usize]) {
        for pair in trail[1..].chunks(2).rev() {
            self.erase(pair[0]);
            if let Some(&cut) = pair.get(1) {
                self.draw(cut);
            }
        }
        self.draw(trail[0]);
    }

    /// The nodes on the cycle through one that has an edge.
    fn cycle_length(&self, first: Node) -> usize {
        let Some(mut node) = self.mates(first).next() else {
            return 0;
        };
        let mut previous = first;
        let mut length = 1;
        while node != first {
            // A node has two neighbours, by edges or links. Their XOR with one of them is the other.
            let both = self
                .mates(node)
                .fold(self.linked[node as usize], |both, mate| both ^ mate);
            (previous, node) = (node, both ^ previous);
            length += 1;
        }
        length
    }

    /// A step for one end. The cheaper a step is, the likelier.
    #[inline]
    fn choose(
        &mut self,
        end: Node,
        other_end: Node,
        last_cut: usize,
        temperature: f32,
    ) -> Option<Step> {
        let goal = self.coordinates[other_end as usize];
        let mut lowest_price = f32::MAX;
        let mut chosen = None;
        let mut consider = |step, change: i32, price_in_temperatures: f32| {
            let luck = self.noise.sample(&mut self.random);
            let price = change as f32 + temperature * (price_in_temperatures - luck);
            chosen = if price < lowest_price {
                Some(step)
            } else {
                chosen
            };
            lowest_price = lowest_price.min(price);
        };
        for &drawn in self.graph.exits(end) {
            if self.drawn[end as usize]
                .iter()
                .flatten()
                .any(|exit| exit.to == drawn.to)
            {
                continue;
            }
            let edge = drawn.edge as usize;
            let undoing = if edge == last_cut {
                PRICE_OF_UNDOING
            } else {
                0.0
            };
            if drawn.to == other_end {
                let change = self.model.draw(edge);
                self.model.erase(edge);
                consider(Step { drawn, cut: None }, change, undoing);
                continue;
            }
            for cut in self.drawn[drawn.to as usize].into_iter().flatten() {
                let change = self.model.change(edge, cut.edge as usize);
                let pull = PULL * distance(self.coordinates[cut.to as usize], goal);
                consider(
                    Step {
                        drawn,
                        cut: Some(cut),
                    },
                    change,
                    undoing + pull,
                );
            }
        }
        chosen
    }

    /// Makes one cycle of many. Those that no diamond joins are stirred by a hot worm each, and tried again.
    pub(super) fn join_cycles(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        loop {
            let mut cycles = self.join_across_diamonds(meter)?;
            if cycles.set_count() == 1 {
                return Ok(());
            }
            let mut nodes: Vec<_> = self.graph.base.nodes().collect();
            self.random.shuffle(&mut nodes);
            let samples =
                BTreeMap::from_iter(nodes.into_iter().map(|node| (cycles.leader(node), node)));
            for node in samples.into_values() {
                if let Some(first) = self.drawn[node as usize][self.random.usize(..2)] {
                    self.wander(node, first, STIRRING, &mut Vec::new(), meter)?;
                }
            }
        }
    }

    /// Joins cycles across diamonds of moves, the cheapest first. Returns the cycles that are left.
    fn join_across_diamonds(&mut self, meter: &mut Meter<'_>) -> Result<UnionFind, Stopped> {
        let graph = self.graph;
        let mut cycles = UnionFind::new(self.drawn.len());
        let edges = graph
            .base
            .nodes()
            .flat_map(|node| self.mates(node).map(move |mate| [node, mate]));
        for [a, b] in edges.chain(self.links.iter().copied()) {
            cycles.merge_into(a, b);
        }
        for most_cost in -1..=DEAREST_JOIN {
            meter.spend(graph.edges.len() / NODES_TRACED_PER_STEP)?;
            for [a, c] in graph.edges.iter().map(|edge| edge.ends) {
                if cycles.leader(a) != cycles.leader(c) && self.join_at(a, c, most_cost) {
                    cycles.merge_into(a, c);
                }
            }
            if cycles.set_count() == 1 {
                break;
            }
        }
        Ok(cycles)
    }

    /// Replaces some edges `a b` and `c d` by `a c` and `b d`, if that costs little enough. Returns whether it did.
    fn join_at(&mut self, a: Node, c: Node, most_cost: i32) -> bool {
        let graph = self.graph;
        let edge = |one, other| graph.between(one, other).start;
        let mates_of_c: Vec<_> = self.mates(c).collect();
        for b in self.mates(a) {
            for &d in mates_of_c.iter().filter(|&&d| graph.base.joins(b, d)) {
                let old = [edge(a, b), edge(c, d)];
                let new = [edge(a, c), edge(b, d)];
                if self.exchange(old, new) <= most_cost {
                    return true;
                }
                self.exchange(new, old);
            }
        }
        false
    }

    /// Draws two edges in the place of two others, and returns what that adds to the cost.
    fn exchange(&mut self, old: [usize; 2], new: [usize; 2]) -> i32 {
        self.erase(old[0]) + self.erase(old[1]) + self.draw(new[0]) + self.draw(new[1])
    }

    #[inline]
    fn draw(&mut self, edge: usize) -> i32 {
        let [a, b] = self.graph.edges[edge].ends;
        for (at, to) in [(a, b), (b, a)] {
            let drawn = &mut self.drawn[at as usize];
            drawn[usize::from(drawn[0].is_some())] = Some(Exit {
                edge: edge as u32,
                to,
            });
        }
        self.model.draw(edge)
    }

    #[inline]
    fn erase(&mut self, edge: usize) -> i32 {
        for end in self.graph.edges[edge].ends {
            let drawn = &mut self.drawn[end as usize];
            drawn[usize::from(drawn[0].is_none_or(|exit| exit.edge as usize != edge))] = None;
        }
        self.model.erase(edge)
    }
}
