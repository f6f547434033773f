//! Augmenting paths in a graph without two colours.
//!
//! Tutte showed how a 2-factor becomes a matching. Each node has two *seats*, and each edge a *port* at
//! either end. The ports of an edge in the 2-factor sit on seats; those of any other are matched to each
//! other.
//!
//! ```text
//!  seat ╲                 ╱ seat
//!         port ─── port
//!  seat ╱                 ╲ seat
//! ```
//!
//! Edmonds's search then grows a tree from an empty seat, and shrinks each odd cycle that it meets,
//! a *blossom*, into the cycle's base. Seats and ports are made only as the tree reaches them.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::PathSearch;
use super::{
    Node,
    state::{Edge, NO_NODE, State},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    /// The seat of a node's first or second mate.
    Seat(Node, bool),
    /// At the first node, of its edge to the second.
    Port(Node, Node),
}

struct Vertex {
    place: Place,
    /// Where the way to the root goes on, for a path that came here by the matching.
    onward: usize,
    /// Leads to the base of its blossom, as in a union-find.
    base: usize,
    /// Whether a path of even length leads here from the root.
    is_outer: bool,
    /// The last search for a common base that came by.
    visit: usize,
}

/// The root is vertex 0. The others come in matched pairs.
#[derive(Default)]
struct Tree {
    vertices: Vec<Vertex>,
    index: FxHashMap<Place, usize>,
    queue: VecDeque<usize>,
    visits: usize,
}

/// Seeks a path from `root`, and uses it. Also returns the steps taken.
pub(super) fn seek_path(
    state: &mut State<'_>,
    root: Node,
    most_steps: usize,
) -> (PathSearch, usize) {
    let mut tree = Tree::default();
    let mut around = Vec::new();
    tree.add(Place::Seat(root, state.mates(root)[1] == NO_NODE), 0, true);
    for steps in 0..most_steps {
        let Some(outer) = tree.queue.pop_front() else {
            return (PathSearch::Exhausted, steps);
        };
        neighbours(state, tree.vertices[outer].place, &mut around);
        for place in around.drain(..) {
            match (tree.index.get(&place), partner(state, place)) {
                (Some(&other), _) if tree.vertices[other].is_outer => tree.shrink(outer, other),
                (Some(_), _) => {}
                (None, Some(partner)) => {
                    tree.add(place, outer, false);
                    tree.add(partner, 0, true);
                }
                (None, None) => {
                    tree.augment(state, outer);
                    return (PathSearch::Augmented, steps);
                }
            }
        }
    }
    (PathSearch::TooLong, most_steps)
}

fn neighbours(state: &State<'_>, place: Place, found: &mut Vec<Place>) {
    match place {
        Place::Seat(node, _) => {
            found.extend(state.neighbours(node).map(|other| Place::Port(node, other)))
        }
        Place::Port(node, other) => {
            found.push(Place::Port(other, node));
            for (mate, second) in state.mates(node).into_iter().zip([false, true]) {
                if mate == NO_NODE || state.is_undecided([node, mate]) {
                    found.push(Place::Seat(node, second));
                }
            }
        }
    }
}

/// What a place is matched to; `None` for an empty seat.
fn partner(state: &State<'_>, place: Place) -> Option<Place> {
    match place {
        Place::Seat(node, second) => {
            let mate = state.mates(node)[usize::from(second)];
            (mate != NO_NODE).then_some(Place::Port(node, mate))
        }
        Place::Port(node, other) if state.are_mates([node, other]) => {
            Some(Place::Seat(node, state.mates(node)[1] == other))
        }
        Place::Port(node, other) => Some(Place::Port(other, node)),
    }
}

fn matched_to(vertex: usize) -> usize {
    if vertex % 2 == 1 {
        vertex + 1
    } else {
        vertex - 1
    }
}

impl Tree {
    fn add(&mut self, place: Place, onward: usize, is_outer: bool) {
        let base = self.vertices.len();
        self.index.insert(place, base);
        self.vertices.push(Vertex {
            place,
            onward,
            base,
            is_outer,
            visit: 0,
        });
        if is_outer {
            self.queue.push_back(base);
        }
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.vertices[vertex].base != vertex {
            self.vertices[vertex].base = self.vertices[self.vertices[vertex].base].base;
            vertex = self.vertices[vertex].base;
        }
        vertex
    }

    /// Two outer vertices are neighbours, so every vertex of the cycle that they close is outer too.
    fn shrink(&mut self, a: usize, b: usize) {
        let base = self.common_base([a, b]);
        let mut members = Vec::new();
        for (mut at, mut from) in [(a, b), (b, a)] {
            while self.base(at) != base {
                self.vertices[at].onward = from;
                from = matched_to(at);
                if !std::mem::replace(&mut self.vertices[from].is_outer, true) {
                    self.queue.push_back(from);
                }
                members.extend([self.base(at), self.base(from)]);
                at = self.vertices[from].onward;
            }
        }
        for member in members {
            self.vertices[member].base = base;
        }
    }

    /// The first blossom on the ways of both to the root.
    fn common_base(&mut self, both: [usize; 2]) -> usize {
        self.visits += 1;
        let mut both = both.map(Some);
        loop {
            if let Some(at) = both[0].map(|at| self.base(at)) {
                if std::mem::replace(&mut self.vertices[at].visit, self.visits) == self.visits {
                    return at;
                }
                both[0] = (at > 0).then(|| self.vertices[matched_to(at)].onward);
            }
            both.reverse();
        }
    }

    /// Changes the 2-factor along the way to the root, from a vertex that is next to an empty seat.
    fn augment(&self, state: &mut State<'_>, mut outer: usize) {
        let edge = |a: usize, b: usize| match (self.vertices[a].place, self.vertices[b].place) {
            (Place::Port(one, other), Place::Port(..)) => Some([one, other]),
            _ => None,
        };
        let mut gained: Vec<Edge> = Vec::new();
        while outer > 0 {
            let inner = matched_to(outer);
            gained.extend(edge(outer, inner));
            outer = self.vertices[inner].onward;
            if let Some(lost) = edge(inner, outer) {
                state.unpair(lost);
            }
        }
        for edge in gained {
            state.pair(edge);
        }
    }
}
