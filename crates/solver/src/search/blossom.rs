//! Augmenting paths in a graph without two colours.
//!
//! Tutte showed how a cover becomes a matching. Each node has two *seats*, and each link a *port* at
//! either end. The ports of a link in the cover sit on seats; those of any other are matched to each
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

use super::cover::Sweep;
use super::graph::{Graph, Id, Link, NOBODY};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    /// The seat of a node's first or second mate.
    Seat(Id, bool),
    /// At the first node, of its link to the second.
    Port(Id, Id),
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
pub(super) fn sweep(graph: &mut Graph, root: Id, most_steps: usize) -> (Sweep, usize) {
    let (mut tree, mut around) = (Tree::default(), Vec::new());
    tree.add(Place::Seat(root, graph.mates(root)[1] == NOBODY), 0, true);
    for steps in 0..most_steps {
        let Some(outer) = tree.queue.pop_front() else {
            return (Sweep::Exhausted, steps);
        };
        neighbours(graph, tree.vertices[outer].place, &mut around);
        for place in around.drain(..) {
            match (tree.index.get(&place), partner(graph, place)) {
                (Some(&other), _) if tree.vertices[other].is_outer => tree.shrink(outer, other),
                (Some(_), _) => {}
                (None, Some(partner)) => {
                    tree.add(place, outer, false);
                    tree.add(partner, 0, true);
                }
                (None, None) => {
                    tree.augment(graph, outer);
                    return (Sweep::Augmented, steps);
                }
            }
        }
    }
    (Sweep::TooLong, most_steps)
}

fn neighbours(graph: &Graph, place: Place, found: &mut Vec<Place>) {
    match place {
        Place::Seat(id, _) => {
            found.extend(graph.neighbours(id).map(|other| Place::Port(id, other)))
        }
        Place::Port(id, other) => {
            found.push(Place::Port(other, id));
            for (mate, second) in graph.mates(id).into_iter().zip([false, true]) {
                let is_free = mate == NOBODY || graph.is_loose([id, mate]);
                found.extend(is_free.then_some(Place::Seat(id, second)));
            }
        }
    }
}

/// What a place is matched to; `None` for an empty seat.
fn partner(graph: &Graph, place: Place) -> Option<Place> {
    match place {
        Place::Seat(id, second) => {
            let mate = graph.mates(id)[usize::from(second)];
            (mate != NOBODY).then_some(Place::Port(id, mate))
        }
        Place::Port(id, other) if graph.are_mates([id, other]) => {
            Some(Place::Seat(id, graph.mates(id)[1] == other))
        }
        Place::Port(id, other) => Some(Place::Port(other, id)),
    }
}

fn matched_to(vertex: usize) -> usize {
    if vertex % 2 == 1 { vertex + 1 } else { vertex - 1 }
}

impl Tree {
    fn add(&mut self, place: Place, onward: usize, is_outer: bool) {
        let base = self.vertices.len();
        self.index.insert(place, base);
        self.vertices.push(Vertex { place, onward, base, is_outer, visit: 0 });
        self.queue.extend(is_outer.then_some(base));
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
        members.into_iter().for_each(|member| self.vertices[member].base = base);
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

    /// Changes the cover along the way to the root, from a vertex that is next to an empty seat.
    fn augment(&self, graph: &mut Graph, mut outer: usize) {
        let link = |a: usize, b: usize| match (self.vertices[a].place, self.vertices[b].place) {
            (Place::Port(one, other), Place::Port(..)) => Some([one, other]),
            _ => None,
        };
        let mut gained: Vec<Link> = Vec::new();
        while outer > 0 {
            let inner = matched_to(outer);
            gained.extend(link(outer, inner));
            outer = self.vertices[inner].onward;
            link(inner, outer).into_iter().for_each(|lost| graph.part(lost));
        }
        gained.into_iter().for_each(|link| graph.pair(link));
    }
}
