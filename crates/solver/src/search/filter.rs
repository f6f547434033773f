//! Two tests that look at the whole graph.

use super::Stop;
use super::{
    Node,
    state::{Edge, NO_NODE, State},
};

/// Decides every edge that is in all 2-factors or in none, and returns whether there was one. If there
/// is none, checks that the graph holds together well enough for a cycle.
pub(crate) fn apply(state: &mut State<'_>) -> Result<bool, Stop> {
    let rigid = rigid_edges(state);
    let (used, unused): (Vec<Edge>, Vec<Edge>) =
        rigid.iter().partition(|&&edge| state.are_mates(edge));
    for edge in unused {
        state.rule_out(edge);
    }
    for edge in used {
        state.fix(edge)?;
    }
    if rigid.is_empty() && bottleneck(state).is_some() {
        return Err(Stop::Conflict);
    }
    Ok(!rigid.is_empty())
}

/// The undecided edges on which all 2-factors agree.
///
/// Point the edges of the 2-factor from dark to light, and the others from light to dark. Any two
/// 2-factors differ by directed cycles, so an edge can change only within a strongly connected
/// component. This is Tarjan's algorithm for those, on an explicit stack. In a graph without two
/// colours, each node is taken twice, as a light and as a dark one.
fn rigid_edges(state: &State<'_>) -> Vec<Edge> {
    let copies = if state.is_bipartite { 1 } else { 2 };
    let vertex = |node: Node, light: bool| node * copies + Node::from(light) * (copies - 1);
    let mut visits = Visits::new(state.len() * copies as usize);
    let mut component = vec![NO_NODE; state.len() * copies as usize];
    let mut stack = Vec::new();
    let mut unassigned = Vec::new();
    for root in state
        .nodes()
        .flat_map(|node| [(node, state.is_light(node)), (node, !state.is_light(node))])
    {
        let mut entering = visits.is_new(vertex(root.0, root.1)).then_some(root);
        loop {
            if let Some((node, light)) = entering.take() {
                visits.enter(vertex(node, light));
                unassigned.push(vertex(node, light));
                stack.push((node, light, state.neighbours(node)));
            }
            let Some(&mut (node, light, ref mut neighbours)) = stack.last_mut() else {
                break;
            };
            let here = vertex(node, light);
            let other = neighbours.find(|&other| state.are_mates([node, other]) != light);
            match other.map(|other| (other, vertex(other, !light))) {
                Some((other, there)) if visits.is_new(there) => entering = Some((other, !light)),
                Some((_, there)) if component[there as usize] == NO_NODE => {
                    visits.lower(here, visits.time(there))
                }
                Some(_) => {}
                None => {
                    stack.pop();
                    if visits.low(here) == visits.time(here) {
                        let first = unassigned
                            .iter()
                            .rposition(|&member| member == here)
                            .unwrap_or(0);
                        for member in unassigned.drain(first..) {
                            component[member as usize] = here;
                        }
                    } else if let Some(&(parent, light, _)) = stack.last() {
                        visits.lower(vertex(parent, light), visits.low(here));
                    }
                }
            }
        }
    }
    let of = |node, light| component[vertex(node, light) as usize];
    let edges = state
        .nodes()
        .flat_map(|node| state.neighbours(node).map(move |other| [node, other]));
    edges
        .filter(|&[a, b]| a < b && of(a, true) != of(b, false))
        .collect()
}

/// A node without which the graph is in pieces. A loop would have to pass it twice.
pub(crate) fn bottleneck(state: &State<'_>) -> Option<Node> {
    let edges = |node| {
        state.neighbours(node).chain(
            state
                .mates(node)
                .into_iter()
                .filter(|&mate| mate != NO_NODE),
        )
    };
    let root = state.nodes().next()?;
    let mut visits = Visits::new(state.len());
    visits.enter(root);
    let mut stack = vec![(root, edges(root))];
    loop {
        let (node, neighbours) = stack.last_mut()?;
        let node = *node;
        match neighbours.next() {
            Some(other) if visits.is_new(other) => {
                visits.enter(other);
                stack.push((other, edges(other)));
            }
            Some(other) => visits.lower(node, visits.time(other)),
            None => {
                stack.pop();
                // Back at the root, its first branch must have reached everything.
                let Some(&(parent, _)) = stack.last().filter(|&&(parent, _)| parent != root) else {
                    return state
                        .nodes()
                        .any(|node| visits.is_new(node))
                        .then_some(root);
                };
                if visits.low(node) >= visits.time(parent) {
                    return Some(parent);
                }
                visits.lower(parent, visits.low(node));
            }
        }
    }
}

/// For each node of a depth-first search: when it was entered, and the earliest time that can be
/// reached from below it.
struct Visits {
    times: Vec<[u32; 2]>,
    clock: u32,
}

impl Visits {
    fn new(nodes: usize) -> Self {
        Self {
            times: vec![[0; 2]; nodes],
            clock: 0,
        }
    }

    fn is_new(&self, node: Node) -> bool {
        self.time(node) == 0
    }

    fn enter(&mut self, node: Node) {
        self.clock += 1;
        self.times[node as usize] = [self.clock; 2];
    }

    fn time(&self, node: Node) -> u32 {
        self.times[node as usize][0]
    }

    fn low(&self, node: Node) -> u32 {
        self.times[node as usize][1]
    }

    fn lower(&mut self, node: Node, time: u32) {
        self.times[node as usize][1] = self.low(node).min(time);
    }
}
