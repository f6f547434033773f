//! Two tests that look at the whole graph: for edges on which all 2-factors agree, and for a cut vertex.
//!
//! The first is Régin's filter for matchings. Point the edges of the 2-factor from dark to light, and all
//! other edges from light to dark. Any two 2-factors then differ by directed cycles. So an edge can change only if its
//! ends are in one *strongly connected component*: if each can be reached from the other.
//!
//! In a graph without two colours, each node is taken twice, as a light and as a dark one.

use graph::{Biconnected, Node};

use super::state::{NO_NODE, Neighbours, State};
use super::stop::Stop;
use super::task::Edge;

/// Decides every edge that is in all 2-factors or in none, and returns whether there was one. If there
/// is none, checks that the graph holds together well enough for a cycle.
pub(super) fn apply(state: &mut State<'_>) -> Result<bool, Stop> {
    let unchangeable = unchangeable_edges(state);
    if unchangeable.is_empty() {
        return if cut_vertex(state).is_some() {
            Err(Stop::Conflict)
        } else {
            Ok(false)
        };
    }
    let (used, unused): (Vec<Edge>, Vec<Edge>) = unchangeable
        .iter()
        .partition(|&&edge| state.are_mates(edge));
    for edge in unused {
        state.rule_out(edge);
    }
    for edge in used {
        state.fix(edge)?;
    }
    Ok(true)
}

/// A node without which the graph is in pieces. A cycle would have to pass it twice.
pub(crate) fn cut_vertex(state: &State<'_>) -> Option<Node> {
    let neighbours = |node| {
        let mates = state
            .mates(node)
            .into_iter()
            .filter(|&mate| mate != NO_NODE);
        state.neighbours(node).chain(mates)
    };
    let root = state.nodes().next()?;
    let first = Biconnected::new(state.len())
        .components_from(root, neighbours)
        .next()?;
    let is_whole_graph = first.other_nodes.len() + 1 == state.nodes().count();
    (!is_whole_graph).then_some(first.entrance)
}

/// The undecided edges on which all 2-factors agree.
fn unchangeable_edges(state: &State<'_>) -> Vec<Edge> {
    let mut search = StrongComponents::new(state);
    for node in state.nodes() {
        search.explore(Vertex {
            node,
            is_light: state.is_light(node),
        });
        search.explore(Vertex {
            node,
            is_light: !state.is_light(node),
        });
    }
    let component = |node, is_light| search.component[search.index(Vertex { node, is_light })];
    let edges = state
        .nodes()
        .flat_map(|node| state.neighbours(node).map(move |other| [node, other]));
    edges
        .filter(|&[a, b]| a < b && component(a, true) != component(b, false))
        .collect()
}

/// A node in one of its colours.
#[derive(Clone, Copy)]
struct Vertex {
    node: Node,
    is_light: bool,
}

/// A vertex on the way from the root of the search to the present one.
struct Frame<'a> {
    vertex: Vertex,
    /// The lowest number that can be reached from here, among the vertices without a component.
    lowpoint: u32,
    unseen_neighbours: Neighbours<'a>,
}

/// Tarjan's depth-first search. A vertex from which no earlier one can be reached is the first of a component.
struct StrongComponents<'a> {
    state: &'a State<'a>,
    /// Each vertex's number from 1, in the order of entry; 0 before that.
    numbers: Vec<u32>,
    entered: u32,
    /// For each vertex, the number of the first of its component; 0 while that is unknown.
    component: Vec<u32>,
    /// The indices of the vertices that have been entered, but are in no component yet.
    unassigned: Vec<u32>,
    stack: Vec<Frame<'a>>,
}

impl<'a> StrongComponents<'a> {
    fn new(state: &'a State<'a>) -> Self {
        let count = if state.is_bipartite {
            state.len()
        } else {
            2 * state.len()
        };
        Self {
            state,
            numbers: vec![0; count],
            entered: 0,
            component: vec![0; count],
            unassigned: Vec::new(),
            stack: Vec::new(),
        }
    }

    fn index(&self, Vertex { node, is_light }: Vertex) -> usize {
        if self.state.is_bipartite {
            node as usize
        } else {
            2 * node as usize + usize::from(is_light)
        }
    }

    fn explore(&mut self, root: Vertex) {
        if self.numbers[self.index(root)] == 0 {
            self.enter(root);
        }
        let state = self.state;
        while let Some(top) = self.stack.last_mut() {
            let Vertex { node, is_light } = top.vertex;
            let points_away = |&other: &Node| state.are_mates([node, other]) != is_light;
            match top.unseen_neighbours.find(points_away) {
                Some(other) => self.follow_edge_to(Vertex {
                    node: other,
                    is_light: !is_light,
                }),
                None => self.leave(),
            }
        }
    }

    fn follow_edge_to(&mut self, vertex: Vertex) {
        let index = self.index(vertex);
        if self.numbers[index] == 0 {
            self.enter(vertex);
        } else if self.component[index] == 0 {
            self.lower_lowpoint(self.numbers[index]);
        }
    }

    fn enter(&mut self, vertex: Vertex) {
        let index = self.index(vertex);
        self.entered += 1;
        self.numbers[index] = self.entered;
        self.unassigned.push(index as u32);
        let unseen_neighbours = self.state.neighbours(vertex.node);
        self.stack.push(Frame {
            vertex,
            lowpoint: self.entered,
            unseen_neighbours,
        });
    }

    fn leave(&mut self) {
        let Some(Frame {
            vertex, lowpoint, ..
        }) = self.stack.pop()
        else {
            return;
        };
        let index = self.index(vertex);
        if lowpoint < self.numbers[index] {
            return self.lower_lowpoint(lowpoint);
        }
        while let Some(member) = self.unassigned.pop() {
            self.component[member as usize] = lowpoint;
            if member as usize == index {
                break;
            }
        }
    }

    fn lower_lowpoint(&mut self, number: u32) {
        if let Some(top) = self.stack.last_mut() {
            top.lowpoint = top.lowpoint.min(number);
        }
    }
}
