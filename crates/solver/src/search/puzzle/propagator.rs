//! Constraint propagation on the steps of a puzzle.
//!
//! Each node has a *domain*: the steps at which the piece could still stand there. Two rules shrink the
//! domains, and neither ever removes a step or an edge that a solution has.
//!
//! - **Support.** A node keeps step 7 only if it has one edge to a node that could be 6, and another to one
//!   that could be 8. An edge that serves no step in this way is ruled out. To apply this rule to a node is to
//!   *revise* the node, as in Mackworth's arc consistency.
//! - **All different.** A step that one node must have is taken from all the others. A step that only one node
//!   can have becomes that node's only step.
//!
//! If `a` is given as 5 and `c` as 7, and only `b` is a neighbour of both, then only `b` has support for 6. The
//! second rule makes `b` 6, and the first then rules out its other edges.
//!
//! In an open tour a hub stands for the steps just outside the tour, so that the ends have support too.

mod edges;
mod layout;

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;
use std::rc::Rc;

use bits::BitSet;
use graph::Node;

use super::step_set::StepSet;
use crate::search::state::State;
use crate::search::task::{Edge, Task};
use edges::Edges;
pub(super) use layout::words_needed;
use layout::{Adjacent, Colour, Layout};

/// A contradiction, which shows that no solution agrees with the decisions made.
pub(super) enum Conflict {
    /// This node is left without a step, or without two edges.
    AtNode(Node),
    StepWithoutNode,
}

/// What is possible for one node, in plain numbers.
pub(super) struct Possibilities {
    pub node: Node,
    pub steps: Vec<usize>,
    /// The nodes to which it has an edge, hubs apart.
    pub neighbours: Vec<Node>,
}

#[derive(Clone)]
pub(super) struct Propagator<const WORDS: usize> {
    layout: Rc<Layout<WORDS>>,
    /// For each node, and each hub.
    domains: Vec<Domain<WORDS>>,
    edges: Edges,
    /// The nodes that must be revised, since a neighbour or an edge has changed.
    pending: NodeSet,
    /// The nodes that a revision could still change. A node with one step and both its edges is *settled*.
    unsettled: NodeSet,
    /// Whether a domain has shrunk since the rule "all different" was last applied.
    has_shrunk: bool,
}

#[derive(Clone, Copy)]
struct Domain<const WORDS: usize> {
    steps: StepSet<WORDS>,
    /// Kept with the steps, since every neighbour's revision reads it.
    adjacent: Adjacent<WORDS>,
}

#[derive(Clone)]
struct NodeSet(Vec<BitSet<u64>>);

impl NodeSet {
    fn new(bound: usize, nodes: impl Iterator<Item = Node>) -> Self {
        let mut set = Self(vec![BitSet::EMPTY; bound.div_ceil(64)]);
        for node in nodes {
            set.insert(node);
        }
        set
    }

    #[inline(always)]
    fn insert(&mut self, node: Node) {
        self.0[node as usize / 64].insert(node as usize % 64);
    }

    #[inline(always)]
    fn remove(&mut self, node: Node) {
        self.0[node as usize / 64].remove(node as usize % 64);
    }

    fn meets(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .any(|(own, &other)| own.meets(other))
    }
}

impl<const WORDS: usize> Propagator<WORDS> {
    /// The domains that the givens leave, with the edges that the state has.
    pub(super) fn new(state: &State<'_>, task: &Task<'_>) -> Self {
        let layout = Layout::new(state, task);
        let initial_domain = |node| {
            if state.is_hub(node) || !state.is_present(node) {
                return Domain {
                    steps: StepSet::EMPTY,
                    adjacent: layout.adjacent_to_outside(node),
                };
            }
            let steps = match task.givens.iter().find(|given| given.0 == node) {
                Some(&(_, step)) => layout.steps_within(node, step..=step),
                None => layout.colour_of(node).steps,
            };
            Domain {
                steps,
                adjacent: layout.adjacent(node, steps),
            }
        };
        let all_nodes = NodeSet::new(state.len(), task.graph.nodes());
        Self {
            domains: (0..state.len() as Node).map(initial_domain).collect(),
            edges: Edges::of(state),
            pending: all_nodes.clone(),
            unsettled: all_nodes,
            has_shrunk: true,
            layout: Rc::new(layout),
        }
    }

    /// Draws every inference.
    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        while self.has_work() {
            self.run_one_round()?;
        }
        Ok(())
    }

    pub(super) fn has_work(&self) -> bool {
        self.has_shrunk || self.pending.meets(&self.unsettled)
    }

    /// Revises the pending nodes or, if there are none, applies "all different". Returns how many nodes it looked at.
    pub(super) fn run_one_round(&mut self) -> Result<usize, Conflict> {
        let mut revisions = 0;
        for word in 0..self.pending.0.len() {
            for bit in self.pending.0[word] & self.unsettled.0[word] {
                self.revise((64 * word + bit) as Node)?;
                revisions += 1;
            }
        }
        if revisions > 0 {
            return Ok(revisions);
        }
        self.has_shrunk = false;
        for colour in Rc::clone(&self.layout).colours() {
            self.propagate_all_different(colour)?;
        }
        Ok(self.domains.len())
    }

    /// Keeps the steps of a node that have support, and the edges that give it.
    #[inline]
    fn revise(&mut self, node: Node) -> Result<(), Conflict> {
        let steps = self.domains[node as usize].steps;
        let adjacent = |other: &Node| &self.domains[*other as usize].adjacent;
        let undecided = self.edges.undecided(node);

        // `reachable` has the steps at which the piece can come or leave by one edge. Each candidate is then
        // tried as the other edge.
        let mut supported = StepSet::EMPTY;
        let mut useful_edges = 0;
        let reachable = match self.edges.fixed(node) {
            [] => {
                let mut by_earlier_edges = Adjacent::NONE;
                for candidate in undecided.iter().map(adjacent) {
                    supported = supported | by_earlier_edges.completed_by(candidate);
                    by_earlier_edges = by_earlier_edges.or(candidate);
                    useful_edges += usize::from((candidate.after | candidate.before).meets(&steps));
                }
                supported = supported & steps;
                Adjacent {
                    after: steps,
                    before: steps,
                }
            }
            [mate] => {
                let by_mate = adjacent(mate).within(steps);
                for candidate in undecided.iter().map(adjacent) {
                    let served = by_mate.completed_by(candidate);
                    supported = supported | served;
                    useful_edges += usize::from(!served.is_empty());
                }
                by_mate
            }
            [mate, other_mate] => {
                supported = adjacent(mate).completed_by(adjacent(other_mate)) & steps;
                Adjacent::NONE
            }
            _ => return Err(Conflict::AtNode(node)),
        };
        if supported.is_empty() {
            return Err(Conflict::AtNode(node));
        }

        let is_settled = self.edges.fixed(node).len() == 2 && !supported.has_several();
        if useful_edges < undecided.len() {
            self.rule_out_useless_edges(node, &reachable);
        }
        self.fix_forced_edges(node);
        self.restrict(node, supported);
        self.pending.remove(node);
        // From here on its mates are held to it, and "all different" keeps them on either side.
        if is_settled {
            self.unsettled.remove(node);
        }
        Ok(())
    }

    fn rule_out_useless_edges(&mut self, node: Node, reachable: &Adjacent<WORDS>) {
        // Ruling an edge out moves only those after it, so they are taken from the last.
        for index in (0..self.edges.undecided(node).len()).rev() {
            let other = self.edges.undecided(node)[index];
            if reachable
                .completed_by(&self.domains[other as usize].adjacent)
                .is_empty()
            {
                self.rule_out([node, other]);
            }
        }
    }

    /// A node that has only two edges left needs both.
    #[inline]
    fn fix_forced_edges(&mut self, node: Node) {
        if self.edges.all(node).len() == 2 {
            while let Some(&other) = self.edges.undecided(node).first() {
                self.fix([node, other]);
            }
        }
    }

    /// The nodes of one colour share its steps, one each.
    fn propagate_all_different(&mut self, colour: &Colour<WORDS>) -> Result<(), Conflict> {
        let mut possible_once = StepSet::EMPTY;
        let mut possible_twice = StepSet::EMPTY;
        let mut taken = StepSet::EMPTY;
        for &node in &colour.nodes {
            let steps = self.domains[node as usize].steps;
            let only_step = select_unpredictable(steps.has_several(), StepSet::EMPTY, steps);
            if taken.meets(&only_step) {
                return Err(Conflict::AtNode(node));
            }
            taken = taken | only_step;
            possible_twice = possible_twice | possible_once & steps;
            possible_once = possible_once | steps;
        }
        if possible_once != colour.steps {
            return Err(Conflict::StepWithoutNode);
        }

        let with_one_node = possible_once - possible_twice - taken;
        let to_act_on = with_one_node | possible_twice & taken;
        if to_act_on.is_empty() {
            return Ok(());
        }
        for &node in &colour.nodes {
            let steps = self.domains[node as usize].steps;
            if steps.meets(&to_act_on) & steps.has_several() {
                let only_here = steps & with_one_node;
                let kept = if only_here.is_empty() {
                    steps - taken
                } else {
                    only_here
                };
                if kept.is_empty() || only_here.has_several() {
                    return Err(Conflict::AtNode(node));
                }
                self.restrict(node, kept);
                self.pending.insert(node);
            }
        }
        Ok(())
    }

    #[inline]
    fn restrict(&mut self, node: Node, steps: StepSet<WORDS>) {
        let domain = &mut self.domains[node as usize];
        if domain.steps == steps {
            return;
        }
        *domain = Domain {
            steps,
            adjacent: self.layout.adjacent(node, steps),
        };
        self.has_shrunk = true;
        for &other in self.edges.all(node) {
            self.pending.insert(other);
        }
    }

    /// Keeps only those steps of a node that are within a range.
    pub(super) fn restrict_to(&mut self, node: Node, range: RangeInclusive<usize>) {
        let steps = self.domains[node as usize].steps;
        let kept = steps & self.layout.steps_within(node, range);
        if kept != steps {
            self.restrict(node, kept);
            self.pending.insert(node);
        }
    }

    pub(super) fn fix(&mut self, edge @ [a, b]: Edge) {
        self.edges.fix(edge);
        self.pending.insert(a);
        self.pending.insert(b);
    }

    pub(super) fn rule_out(&mut self, edge @ [a, b]: Edge) {
        self.edges.rule_out(edge);
        self.pending.insert(a);
        self.pending.insert(b);
    }

    /// Decides the edges that the search has decided.
    pub(super) fn copy_edges_from(&mut self, state: &State<'_>) {
        for node in state.graph.nodes() {
            // The search has all the decisions made here, so it has news just if it has fewer edges.
            while self.edges.undecided(node).len() > state.undecided_count(node)
                && let Some(&other) = self
                    .edges
                    .undecided(node)
                    .iter()
                    .find(|&&other| !state.is_undecided([node, other]))
            {
                let edge = [node, other];
                if state.are_mates(edge) {
                    self.fix(edge)
                } else {
                    self.rule_out(edge)
                }
            }
        }
    }

    /// Rules out in the search the edges that are ruled out here. The search then finds the forced ones itself.
    pub(super) fn copy_edges_to(&self, state: &mut State<'_>) {
        for node in state.graph.nodes() {
            if self.edges.undecided(node).len() < state.undecided_count(node) {
                let is_ruled_out = |other: &Node| !self.edges.all(node).contains(other);
                for other in Vec::from_iter(state.neighbours(node).filter(is_ruled_out)) {
                    state.rule_out([node, other]);
                }
            }
        }
    }

    /// Every node and hub is below this.
    pub(super) fn bound(&self) -> usize {
        self.domains.len()
    }

    /// The nodes, without the hubs.
    pub(super) fn nodes(&self) -> &[Node] {
        self.layout.nodes()
    }

    pub(super) fn edges(&self) -> &Edges {
        &self.edges
    }

    pub(super) fn step_count(&self, node: Node) -> usize {
        self.domains[node as usize].steps.len()
    }

    pub(super) fn has_one_step(&self, node: Node) -> bool {
        !self.domains[node as usize].steps.has_several()
    }

    /// From a node's lowest step to its highest. `None` if it has no step.
    pub(super) fn step_range(&self, node: Node) -> Option<RangeInclusive<usize>> {
        let steps = &self.domains[node as usize].steps;
        Some(
            self.layout.step_of(node, steps.iter().next()?)
                ..=self.layout.step_of(node, steps.last()?),
        )
    }

    pub(super) fn possibilities(&self) -> Vec<Possibilities> {
        let of_node = |&node: &Node| {
            let mut neighbours = self.edges.all(node).to_vec();
            neighbours.retain(|&other| !self.edges.is_hub(other));
            neighbours.sort_unstable();
            let bits = self.domains[node as usize].steps.iter();
            Possibilities {
                node,
                steps: bits.map(|bit| self.layout.step_of(node, bit)).collect(),
                neighbours,
            }
        };
        self.nodes().iter().map(of_node).collect()
    }
}
