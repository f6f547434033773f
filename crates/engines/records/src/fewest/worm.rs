//! Simulated annealing of a 2-factor, by the *worm* algorithm.
//!
//! An edge is cut, which leaves two loose ends. One draws another edge, and cuts one of the two that the
//! node at its end had. So it wanders until it meets the other. Nothing is reversed, so a step takes the
//! same time on any board.

use std::collections::BTreeMap;

use fastrand::Rng;
use graph::{Exit, Node, Reduction};
use progress::{Meter, Stopped};

use super::annealing::{Noise, UNDOING};
use super::cost::Cost;
use super::pieces::Pieces;

/// The steps for each node in the shortest round.
const STEPS_PER_NODE: usize = 25;

/// A worm is undone if its ends have not met after so many steps for each node. With fewer, the flaws that
/// it should carry round the border stay where they are.
const LIFE_PER_NODE: usize = 6;

/// In temperatures: the price of each square between the ends. It keeps a worm short.
const PULL: f32 = 0.3;

/// So many nodes of a cycle are traced in the time of one step.
const NODES_TRACED_PER_STEP: usize = 32;

/// A temperature at which a worm changes a cycle that is as cheap as can be.
const STIRRING: f32 = 1.5;

/// The most that the joining of two cycles may cost.
const DEAREST_JOIN: i32 = 16;

pub(super) struct Worm<'a, C> {
    graph: &'a Reduction,
    model: C,
    /// Each node's edges that are drawn.
    held: Vec<[Option<Exit>; 2]>,
    /// Pairs of nodes that are joined in some other way, and for each node the XOR of those joined to it.
    links: Vec<[Node; 2]>,
    linked: Vec<Node>,
    places: Vec<[f32; 2]>,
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
        let places = graph
            .base
            .nodes()
            .map(|node| graph.base.square(node))
            .map(|at| [at.row as f32, at.col as f32])
            .collect();
        let held = vec![[None; 2]; graph.node_count()];
        let random = Rng::with_seed(seed.unwrap_or(0));
        let mut worm = Self {
            graph,
            model,
            held,
            links,
            linked,
            places,
            noise: Noise::new(),
            random,
        };
        for edge in (0..graph.edges.len()).filter(|&edge| is_drawn(graph.edges[edge].ends)) {
            worm.draw(edge);
        }
        worm
    }

    pub(super) fn mates(&self, node: Node) -> impl Iterator<Item = Node> + use<C> {
        self.held[node as usize]
            .into_iter()
            .flatten()
            .map(|exit| exit.to)
    }

    /// Cools it once, in so many times the steps of the shortest round. If it is to `stay_whole`, what a
    /// worm has done is undone unless it leaves a single cycle.
    pub(super) fn anneal(
        &mut self,
        length: usize,
        stay_whole: bool,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let [hot, cold] = C::TEMPERATURES;
        let all = (length * STEPS_PER_NODE * self.held.len()) as u64;
        let start = meter.spent();
        let mut trail = Vec::new();
        while meter.spent() - start < all {
            let temperature = hot * (cold / hot).powf((meter.spent() - start) as f32 / all as f32);
            let node = self.random.u32(..self.held.len() as Node);
            let which = self.random.usize(..2);
            let Some(first) = self.held[node as usize][which] else {
                continue;
            };
            self.wander(node, first, temperature, &mut trail, meter)?;
            if stay_whole && trail.len() > 2 {
                let length = self.cycle_length(node);
                meter.spend(length / NODES_TRACED_PER_STEP)?;
                if length < self.held.len() {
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
        for _ in 0..LIFE_PER_NODE * self.held.len() {
            meter.tick()?;
            let end = usize::from(self.random.bool());
            let Some((exit, cut)) =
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
        let onward = |&(before, at): &(Node, Node)| {
            let both = self
                .mates(at)
                .fold(self.linked[at as usize], |both, mate| both ^ mate);
            (at != first).then_some((at, both ^ before))
        };
        std::iter::successors(
            self.mates(first).next().map(|second| (first, second)),
            onward,
        )
        .count()
    }

    /// The edge that an end draws, and the one that it cuts, unless it meets the other end. The cheaper a
    /// choice is, the likelier.
    #[inline]
    fn choose(
        &mut self,
        end: Node,
        other_end: Node,
        last_cut: usize,
        temperature: f32,
    ) -> Option<(Exit, Option<Exit>)> {
        let goal = self.places[other_end as usize];
        let mut best = (f32::MAX, None);
        for &exit in self.graph.exits(end) {
            if self.mates(end).any(|mate| mate == exit.to) {
                continue;
            }
            let undoing = if exit.edge as usize == last_cut {
                UNDOING
            } else {
                0.0
            };
            if exit.to == other_end {
                let change = self.model.draw(exit.edge as usize);
                self.model.erase(exit.edge as usize);
                let price =
                    change as f32 + temperature * (undoing - self.noise.sample(&mut self.random));
                best = if price < best.0 {
                    (price, Some((exit, None)))
                } else {
                    best
                };
                continue;
            }
            for cut in self.held[exit.to as usize].into_iter().flatten() {
                let place = self.places[cut.to as usize];
                let pull = PULL * (place[0] - goal[0]).abs().max((place[1] - goal[1]).abs());
                let price = self.model.change(exit.edge as usize, cut.edge as usize) as f32
                    + temperature * (undoing + pull - self.noise.sample(&mut self.random));
                best = if price < best.0 {
                    (price, Some((exit, Some(cut))))
                } else {
                    best
                };
            }
        }
        best.1
    }

    /// Makes one cycle of many. Those that no diamond joins are stirred by a hot worm each, and tried again.
    pub(super) fn join_cycles(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        loop {
            let mut pieces = self.join_across_diamonds(meter)?;
            if pieces.count == 1 {
                return Ok(());
            }
            let mut nodes: Vec<_> = self.graph.base.nodes().collect();
            self.random.shuffle(&mut nodes);
            let samples =
                BTreeMap::from_iter(nodes.into_iter().map(|node| (pieces.of(node), node)));
            for node in samples.into_values() {
                if let Some(first) = self.held[node as usize][self.random.usize(..2)] {
                    self.wander(node, first, STIRRING, &mut Vec::new(), meter)?;
                }
            }
        }
    }

    /// Joins cycles across diamonds of moves, the cheapest first. Returns those that are left.
    fn join_across_diamonds(&mut self, meter: &mut Meter<'_>) -> Result<Pieces, Stopped> {
        let graph = self.graph;
        let mut pieces = Pieces::new(self.held.len());
        let edges = graph
            .base
            .nodes()
            .flat_map(|node| self.mates(node).map(move |mate| [node, mate]));
        for ends in edges.chain(self.links.iter().copied()) {
            pieces.unite(ends);
        }
        for most in -1..=DEAREST_JOIN {
            meter.spend(graph.edges.len() / NODES_TRACED_PER_STEP)?;
            for [a, c] in graph.edges.iter().map(|edge| edge.ends) {
                if pieces.of(a) == pieces.of(c) {
                    continue;
                }
                for (b, d) in Vec::from_iter(
                    self.mates(a)
                        .flat_map(|b| self.mates(c).map(move |d| (b, d))),
                ) {
                    if pieces.of(a) != pieces.of(c) && graph.base.joins(b, d) {
                        let edges = [[[a, b], [c, d]], [[a, c], [b, d]]];
                        let [old, new] = edges
                            .map(|pair| pair.map(|[one, other]| graph.between(one, other).start));
                        if self.exchange(old, new) <= most {
                            pieces.unite([a, c]);
                        } else {
                            self.exchange(new, old);
                        }
                    }
                }
            }
            if pieces.count == 1 {
                break;
            }
        }
        Ok(pieces)
    }

    /// Returns what it adds to the cost.
    fn exchange(&mut self, old: [usize; 2], new: [usize; 2]) -> i32 {
        self.erase(old[0]) + self.erase(old[1]) + self.draw(new[0]) + self.draw(new[1])
    }

    #[inline]
    fn draw(&mut self, edge: usize) -> i32 {
        let [a, b] = self.graph.edges[edge].ends;
        for (at, to) in [(a, b), (b, a)] {
            let held = &mut self.held[at as usize];
            held[usize::from(held[0].is_some())] = Some(Exit {
                edge: edge as u32,
                to,
            });
        }
        self.model.draw(edge)
    }

    #[inline]
    fn erase(&mut self, edge: usize) -> i32 {
        for end in self.graph.edges[edge].ends {
            let held = &mut self.held[end as usize];
            held[usize::from(held[0].is_none_or(|exit| exit.edge as usize != edge))] = None;
        }
        self.model.erase(edge)
    }
}
