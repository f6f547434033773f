//! A complete search for long walks, by *branch and bound*.
//!
//! Every path is extended in every way. A path is given up when too few nodes are left in its reach to make it
//! long enough. An uncrossed path soon blocks itself in, so for those the bound would cost more than it saves.

use std::ops::ControlFlow;

use geometry::Partial;
use graph::Node;
use progress::{Meter, Stopped};

use super::best::Best;
use super::crossings::Crossings;
use super::wanted::Wanted;

/// Takes a wanted walk. To go on, it answers with the fewest nodes that the next one must have.
type Visit<'a> = &'a mut dyn FnMut(&[Node]) -> ControlFlow<(), usize>;

/// Returns once the best walk is proved to be the longest.
pub(super) fn search(best: &mut Best<'_>, meter: &mut Meter<'_>) -> Result<(), Stopped> {
    if best.is_proved() {
        return Ok(());
    }
    Backtracking::new(best.wanted, best.path.len() + 1).run(meter, &mut |path| {
        best.offer(path);
        if best.is_proved() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(path.len() + 1)
        }
    })
}

/// Hands over every wanted walk with so many nodes, which must be the most that any has.
pub(super) fn list(
    wanted: &Wanted<'_>,
    nodes: usize,
    meter: &mut Meter<'_>,
    visit: &mut dyn FnMut(&[Node]) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let has_no_direction = wanted.closed && wanted.from.is_none();
    Backtracking::new(wanted, nodes).run(meter, &mut |path| {
        let is_second_direction = has_no_direction && path[1] > path[nodes - 1];
        if !is_second_direction {
            visit(path)?;
        }
        ControlFlow::Continue(nodes)
    })
}

struct Backtracking<'w> {
    wanted: &'w Wanted<'w>,
    /// A walk with fewer nodes is of no interest.
    fewest_nodes: usize,
    path: Vec<Node>,
    /// The nodes of the path, and those through which every loop has been seen.
    is_taken: Vec<bool>,
    /// For an uncrossed walk.
    crossings: Option<Crossings>,
}

impl<'w> Backtracking<'w> {
    fn new(wanted: &'w Wanted<'w>, fewest_nodes: usize) -> Self {
        Self {
            wanted,
            fewest_nodes,
            path: Vec::new(),
            is_taken: vec![false; wanted.graph.bound()],
            crossings: (wanted.kind == Partial::Uncrossed).then(|| Crossings::new(wanted.graph)),
        }
    }

    fn run(&mut self, meter: &mut Meter<'_>, visit: Visit<'_>) -> Result<(), Stopped> {
        let wanted = self.wanted;
        // A loop can be begun on any node that it must pass.
        let on_every_loop = wanted
            .required_moves()
            .next()
            .filter(|_| wanted.closed)
            .map(|[node, _]| node);
        let only_start = wanted.from.or(on_every_loop);
        for start in wanted
            .graph
            .nodes()
            .filter(|&node| only_start.is_none_or(|only| only == node))
        {
            if self.explore_from(start, meter, visit)?.is_break() {
                break;
            }
            // Every loop through this node has now been seen.
            self.is_taken[start as usize] = wanted.closed;
        }
        Ok(())
    }

    fn explore_from(
        &mut self,
        start: Node,
        meter: &mut Meter<'_>,
        visit: Visit<'_>,
    ) -> Result<ControlFlow<()>, Stopped> {
        // A stack of the moves that have yet to be tried: the length of the path to go back to, and the next node.
        let mut untried = vec![(0, start)];
        while let Some((len, node)) = untried.pop() {
            self.go_back_to(len);
            self.extend(node);
            if self.path.len() >= self.fewest_nodes && self.wanted.is_met_by(&self.path) {
                let ControlFlow::Continue(fewest_nodes) = visit(&self.path) else {
                    return Ok(ControlFlow::Break(()));
                };
                self.fewest_nodes = fewest_nodes;
            }
            if self.is_worth_extending(meter)? && self.wanted.to != Some(node) {
                let first_new = untried.len();
                self.for_each_next(|next| untried.push((len + 1, next)));
                untried[first_new..].reverse();
            }
        }
        self.go_back_to(0);
        Ok(ControlFlow::Continue(()))
    }

    fn extend(&mut self, node: Node) {
        if let (Some(crossings), Some(&end)) = (&mut self.crossings, self.path.last()) {
            crossings.draw(end, node);
        }
        self.is_taken[node as usize] = true;
        self.path.push(node);
    }

    fn go_back_to(&mut self, len: usize) {
        for node in self.path.drain(len..) {
            self.is_taken[node as usize] = false;
            if let Some(crossings) = &mut self.crossings {
                crossings.undo();
            }
        }
    }

    /// Hands over each node to which the path may go on.
    fn for_each_next(&self, take: impl FnMut(Node)) {
        let end = self.path[self.path.len() - 1];
        let is_allowed = |&next: &Node| self.can_move_to(next);
        match &self.crossings {
            Some(crossings) => crossings.in_reach(end).filter(is_allowed).for_each(take),
            None => self
                .wanted
                .graph
                .neighbours(end)
                .filter(is_allowed)
                .for_each(take),
        }
    }

    fn is_worth_extending(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        let Some(crossings) = &self.crossings else {
            return Ok(self.path.len() + self.room_ahead(meter)? >= self.fewest_nodes);
        };
        meter.tick()?;
        // There must be a way left into the node at which the walk is to end.
        let last = if self.wanted.closed {
            self.wanted.to.or(Some(self.path[0]))
        } else {
            self.wanted.to
        };
        let end = self.path[self.path.len() - 1];
        let is_way_in = |node: Node| node == end || !self.is_taken[node as usize];
        Ok(last.is_none_or(|last| crossings.in_reach(last).any(is_way_in)))
    }

    fn can_move_to(&self, node: Node) -> bool {
        !self.is_taken[node as usize] && self.wanted.allows_move(&self.path, node)
    }

    /// The most nodes that the path could still gain.
    fn room_ahead(&mut self, meter: &mut Meter<'_>) -> Result<usize, Stopped> {
        let Wanted {
            graph, closed, to, ..
        } = *self.wanted;
        let (start, end) = (self.path[0], self.path[self.path.len() - 1]);
        let reachable = self.reachable_from(end);
        meter.spend(1 + reachable.len() * graph.density() / 2)?;

        let is_in_reach = |node: Node| self.is_taken[node as usize] || reachable.contains(&node);
        let can_finish = to.is_none_or(|to| reachable.contains(&to))
            && (!closed || reachable.iter().any(|&node| graph.joins(node, start)))
            && self.wanted.required_moves().flatten().all(is_in_reach);
        if !can_finish {
            return Ok(0);
        }

        // A node with one way in can only be the last.
        let is_way_in = |&other: &Node| {
            !self.is_taken[other as usize] || other == end || closed && other == start
        };
        let mut has_dead_end = false;
        let (mut of_ends_colour, mut of_other_colour) = (0, 0);
        for &node in &reachable {
            if graph.neighbours(node).filter(is_way_in).nth(1).is_none() {
                has_dead_end = true;
            } else if graph.is_light(node) == graph.is_light(end) {
                of_ends_colour += 1;
            } else {
                of_other_colour += 1;
            }
        }
        let passable = match graph.colour_counts() {
            Some(_) => (2 * of_other_colour).min(2 * of_ends_colour + 1),
            None => of_other_colour + of_ends_colour,
        };
        Ok(passable + usize::from(has_dead_end && !closed))
    }

    /// The free nodes that the path's end can reach. They are marked as taken while they are gathered, which
    /// saves clearing an array for each path.
    fn reachable_from(&mut self, end: Node) -> Vec<Node> {
        let graph = self.wanted.graph;
        let mut reached: Vec<_> = graph
            .neighbours(end)
            .filter(|&other| self.can_move_to(other))
            .collect();
        for &node in &reached {
            self.is_taken[node as usize] = true;
        }
        let mut done = 0;
        while let Some(&node) = reached.get(done) {
            for other in graph.neighbours(node) {
                if !self.is_taken[other as usize] {
                    self.is_taken[other as usize] = true;
                    reached.push(other);
                }
            }
            done += 1;
        }
        for &node in &reached {
            self.is_taken[node as usize] = false;
        }
        reached
    }
}
