//! Augmenting paths in a graph without two colours, by Edmonds's blossom algorithm.
//!
//! Tutte showed how a 2-factor becomes a matching in a larger graph. In that graph each node has two *seats*, and
//! each edge a *port* at either end. The ports of an edge in the 2-factor are matched to seats; those of
//! any other edge are matched to each other.
//!
//! ```text
//!  seat ╲                 ╱ seat
//!         port ─── port
//!  seat ╱                 ╲ seat
//! ```
//!
//! The search grows a tree from an empty seat, along which unmatched and matched edges alternate. A vertex at an
//! even depth is *outer*. An edge between two outer vertices closes an odd cycle, a *blossom*, which is
//! shrunk into its *base*: the vertex nearest to the root. Seats and ports are made only as the tree reaches them.

use std::collections::VecDeque;

use graph::{Node, UnionFind};
use rustc_hash::FxHashMap;

use super::state::{NO_NODE, State};
use super::task::Edge;

/// How a search for an augmenting path ended.
#[derive(PartialEq)]
pub(super) enum PathSearch {
    /// It found one, and the 2-factor has one more edge.
    Augmented,
    OutOfSteps,
    /// There is none.
    Exhausted,
}

/// A vertex of Tutte's graph.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Vertex {
    /// The seat of a node's first or second mate.
    Seat { node: Node, is_second: bool },
    /// At one node, of its edge to another.
    Port { at: Node, to: Node },
}

/// An index into [`Tree::entries`].
type Index = usize;

const ROOT: Index = 0;

struct Entry {
    vertex: Vertex,
    /// For a path that came here by a matched edge: the next vertex on its way to the root.
    toward_root: Index,
    is_outer: bool,
    /// The last search for a common base that came by.
    last_visit: usize,
}

#[derive(Default)]
struct Tree {
    /// The root comes first, and the others follow in matched pairs.
    entries: Vec<Entry>,
    indices: FxHashMap<Vertex, Index>,
    /// The leader of a blossom is its base.
    blossoms: UnionFind,
    /// The outer vertices whose neighbours have yet to be seen.
    queue: VecDeque<Index>,
    visits: usize,
}

/// Seeks an augmenting path from `root`, and uses it. Also returns the steps taken.
pub(super) fn augment_from(
    state: &mut State<'_>,
    root: Node,
    most_steps: usize,
) -> (PathSearch, usize) {
    let mut tree = Tree::default();
    tree.add_outer(Vertex::Seat {
        node: root,
        is_second: state.mates(root)[1] == NO_NODE,
    });
    let mut neighbours = Vec::new();
    for steps in 0..most_steps {
        let Some(outer) = tree.queue.pop_front() else {
            return (PathSearch::Exhausted, steps);
        };
        add_neighbours(state, tree.entries[outer].vertex, &mut neighbours);
        for vertex in neighbours.drain(..) {
            if let Some(&known) = tree.indices.get(&vertex) {
                if tree.entries[known].is_outer {
                    tree.shrink_blossom(outer, known);
                }
            } else if let Some(partner) = partner(state, vertex) {
                tree.add_inner(vertex, outer);
                tree.add_outer(partner);
            } else {
                tree.augment(state, outer);
                return (PathSearch::Augmented, steps);
            }
        }
    }
    (PathSearch::OutOfSteps, most_steps)
}

fn add_neighbours(state: &State<'_>, vertex: Vertex, neighbours: &mut Vec<Vertex>) {
    match vertex {
        Vertex::Seat { node, .. } => {
            neighbours.extend(
                state
                    .neighbours(node)
                    .map(|to| Vertex::Port { at: node, to }),
            );
        }
        Vertex::Port { at, to } => {
            neighbours.push(Vertex::Port { at: to, to: at });
            // The seat of a fixed edge cannot be taken.
            for (mate, is_second) in state.mates(at).into_iter().zip([false, true]) {
                if mate == NO_NODE || state.is_undecided([at, mate]) {
                    neighbours.push(Vertex::Seat {
                        node: at,
                        is_second,
                    });
                }
            }
        }
    }
}

/// What a vertex is matched to; `None` for an empty seat.
fn partner(state: &State<'_>, vertex: Vertex) -> Option<Vertex> {
    match vertex {
        Vertex::Seat { node, is_second } => {
            let mate = state.mates(node)[usize::from(is_second)];
            (mate != NO_NODE).then_some(Vertex::Port { at: node, to: mate })
        }
        Vertex::Port { at, to } if state.are_mates([at, to]) => Some(Vertex::Seat {
            node: at,
            is_second: state.mates(at)[1] == to,
        }),
        Vertex::Port { at, to } => Some(Vertex::Port { at: to, to: at }),
    }
}

/// The other vertex of a matched pair in the tree.
fn matched_to(index: Index) -> Index {
    if index % 2 == 1 { index + 1 } else { index - 1 }
}

impl Tree {
    fn add_inner(&mut self, vertex: Vertex, parent: Index) {
        self.indices.insert(vertex, self.entries.len());
        self.entries.push(Entry {
            vertex,
            toward_root: parent,
            is_outer: false,
            last_visit: 0,
        });
        self.blossoms.push();
    }

    fn add_outer(&mut self, vertex: Vertex) {
        self.add_inner(vertex, ROOT);
        self.make_outer(self.entries.len() - 1);
    }

    fn make_outer(&mut self, index: Index) {
        if !self.entries[index].is_outer {
            self.entries[index].is_outer = true;
            self.queue.push_back(index);
        }
    }

    fn base(&mut self, index: Index) -> Index {
        self.blossoms.leader(index as u32) as Index
    }

    /// Two outer vertices are neighbours. Every vertex of the cycle that they close can be reached at an
    /// even depth too, by going round the other way.
    fn shrink_blossom(&mut self, a: Index, b: Index) {
        let base = self.common_base(a, b);
        let mut members = Vec::new();
        for (mut outer, mut previous) in [(a, b), (b, a)] {
            while self.base(outer) != base {
                let inner = matched_to(outer);
                self.entries[outer].toward_root = previous;
                self.make_outer(inner);
                members.extend([outer, inner]);
                previous = inner;
                outer = self.entries[inner].toward_root;
            }
        }
        for member in members {
            self.blossoms.merge_into(member as u32, base as u32);
        }
    }

    /// The first base that is on the ways of both vertices to the root. They climb by turns.
    fn common_base(&mut self, a: Index, b: Index) -> Index {
        self.visits += 1;
        let mut climbing = Some(a);
        let mut waiting = Some(b);
        loop {
            if let Some(index) = climbing {
                let base = self.base(index);
                if self.entries[base].last_visit == self.visits {
                    return base;
                }
                self.entries[base].last_visit = self.visits;
                climbing = (base != ROOT).then(|| self.entries[matched_to(base)].toward_root);
            }
            std::mem::swap(&mut climbing, &mut waiting);
        }
    }

    /// The edge of the real graph whose two ports these are, if they are ports.
    fn edge_between(&self, a: Index, b: Index) -> Option<Edge> {
        match (self.entries[a].vertex, self.entries[b].vertex) {
            (Vertex::Port { at, to }, Vertex::Port { .. }) => Some([at, to]),
            _ => None,
        }
    }

    /// Exchanges matched and unmatched edges on the way to the root, from a vertex beside an empty seat. An edge
    /// whose ports are parted enters the 2-factor, and one whose ports are matched leaves it.
    fn augment(&self, state: &mut State<'_>, mut outer: Index) {
        let mut gained = Vec::new();
        while outer != ROOT {
            let inner = matched_to(outer);
            gained.extend(self.edge_between(outer, inner));
            outer = self.entries[inner].toward_root;
            if let Some(lost) = self.edge_between(inner, outer) {
                state.unpair(lost);
            }
        }
        for edge in gained {
            state.pair(edge);
        }
    }
}
