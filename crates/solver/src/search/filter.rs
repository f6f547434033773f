//! Two tests that look at the whole graph.

use super::Stop;
use super::graph::{Graph, Id, Link, NOBODY};

/// Decides every link that is in all covers or in none, and returns whether there was one. If there
/// is none, checks that the graph holds together well enough for a loop.
pub(crate) fn apply(graph: &mut Graph) -> Result<bool, Stop> {
    let rigid = rigid_links(graph);
    let (used, unused): (Vec<Link>, Vec<Link>) =
        rigid.iter().partition(|&&link| graph.are_mates(link));
    unused.into_iter().for_each(|link| graph.rule_out(link));
    used.into_iter().try_for_each(|link| graph.fix(link))?;
    if rigid.is_empty() && bottleneck(graph).is_some() {
        return Err(Stop::Conflict);
    }
    Ok(!rigid.is_empty())
}

/// The loose links on which all covers agree.
///
/// Point the links of the cover from dark to light, and the others from light to dark. Any two
/// covers differ by directed cycles, so a link can change only within a strongly connected
/// component. This is Tarjan's algorithm for those, on an explicit stack. In a graph without two
/// colours, each node is taken twice, as a light and as a dark one.
fn rigid_links(graph: &Graph) -> Vec<Link> {
    let copies = if graph.has_two_colours { 1 } else { 2 };
    let vertex = |id: Id, light: bool| id * copies + Id::from(light) * (copies - 1);
    let mut visits = Visits::new(graph.len() * copies as usize);
    let mut component = vec![NOBODY; graph.len() * copies as usize];
    let (mut stack, mut unassigned) = (Vec::new(), Vec::new());
    for root in graph.ids().flat_map(|id| [(id, graph.is_light(id)), (id, !graph.is_light(id))]) {
        let mut entering = visits.is_new(vertex(root.0, root.1)).then_some(root);
        loop {
            if let Some((id, light)) = entering.take() {
                visits.enter(vertex(id, light));
                unassigned.push(vertex(id, light));
                stack.push((id, light, graph.neighbours(id)));
            }
            let Some(&mut (id, light, ref mut neighbours)) = stack.last_mut() else { break };
            let here = vertex(id, light);
            let other = neighbours.find(|&other| graph.are_mates([id, other]) != light);
            match other.map(|other| (other, vertex(other, !light))) {
                Some((other, there)) if visits.is_new(there) => entering = Some((other, !light)),
                Some((_, there)) if component[there as usize] == NOBODY => {
                    visits.lower(here, visits.time(there))
                }
                Some(_) => {}
                None => {
                    stack.pop();
                    if visits.low(here) == visits.time(here) {
                        let first =
                            unassigned.iter().rposition(|&member| member == here).unwrap_or(0);
                        unassigned
                            .drain(first..)
                            .for_each(|member| component[member as usize] = here);
                    } else if let Some(&(parent, light, _)) = stack.last() {
                        visits.lower(vertex(parent, light), visits.low(here));
                    }
                }
            }
        }
    }
    let of = |id, light| component[vertex(id, light) as usize];
    let links = graph.ids().flat_map(|id| graph.neighbours(id).map(move |other| [id, other]));
    links.filter(|&[a, b]| a < b && of(a, true) != of(b, false)).collect()
}

/// A node without which the graph is in pieces. A loop would have to pass it twice.
pub(crate) fn bottleneck(graph: &Graph) -> Option<Id> {
    let links =
        |id| graph.neighbours(id).chain(graph.mates(id).into_iter().filter(|&mate| mate != NOBODY));
    let root = graph.ids().next()?;
    let mut visits = Visits::new(graph.len());
    visits.enter(root);
    let mut stack = vec![(root, links(root))];
    loop {
        let (id, neighbours) = stack.last_mut()?;
        let id = *id;
        match neighbours.next() {
            Some(other) if visits.is_new(other) => {
                visits.enter(other);
                stack.push((other, links(other)));
            }
            Some(other) => visits.lower(id, visits.time(other)),
            None => {
                stack.pop();
                // Back at the root, its first branch must have reached everything.
                let Some(&(parent, _)) = stack.last().filter(|&&(parent, _)| parent != root) else {
                    return graph.ids().any(|id| visits.is_new(id)).then_some(root);
                };
                if visits.low(id) >= visits.time(parent) {
                    return Some(parent);
                }
                visits.lower(parent, visits.low(id));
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
        Self { times: vec![[0; 2]; nodes], clock: 0 }
    }

    fn is_new(&self, id: Id) -> bool {
        self.time(id) == 0
    }

    fn enter(&mut self, id: Id) {
        self.clock += 1;
        self.times[id as usize] = [self.clock; 2];
    }

    fn time(&self, id: Id) -> u32 {
        self.times[id as usize][0]
    }

    fn low(&self, id: Id) -> u32 {
        self.times[id as usize][1]
    }

    fn lower(&mut self, id: Id, time: u32) {
        self.times[id as usize][1] = self.low(id).min(time);
    }
}
