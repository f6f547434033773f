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
/// component. This is Tarjan's algorithm for those, on an explicit stack.
fn rigid_links(graph: &Graph) -> Vec<Link> {
    let mut visits = Visits::new(graph);
    let mut component = vec![NOBODY; graph.len()];
    let (mut stack, mut unassigned) = (Vec::new(), Vec::new());
    for root in graph.ids() {
        let mut entering = visits.is_new(root).then_some(root);
        loop {
            if let Some(id) = entering.take() {
                visits.enter(id);
                unassigned.push(id);
                stack.push((id, graph.neighbours(id)));
            }
            let Some((id, neighbours)) = stack.last_mut() else { break };
            let id = *id;
            match neighbours.find(|&other| graph.are_mates([id, other]) != graph.is_light(id)) {
                Some(other) if visits.is_new(other) => entering = Some(other),
                Some(other) if component[other as usize] == NOBODY => {
                    visits.lower(id, visits.time(other))
                }
                Some(_) => {}
                None => {
                    stack.pop();
                    if visits.low(id) == visits.time(id) {
                        let first =
                            unassigned.iter().rposition(|&member| member == id).unwrap_or(0);
                        unassigned
                            .drain(first..)
                            .for_each(|member| component[member as usize] = id);
                    } else if let Some(&(parent, _)) = stack.last() {
                        visits.lower(parent, visits.low(id));
                    }
                }
            }
        }
    }
    let links = graph.ids().flat_map(|id| graph.neighbours(id).map(move |other| [id, other]));
    links.filter(|&[a, b]| a < b && component[a as usize] != component[b as usize]).collect()
}

/// A node without which the graph is in pieces. A loop would have to pass it twice.
pub(crate) fn bottleneck(graph: &Graph) -> Option<Id> {
    let links =
        |id| graph.neighbours(id).chain(graph.mates(id).into_iter().filter(|&mate| mate != NOBODY));
    let root = graph.ids().next()?;
    let mut visits = Visits::new(graph);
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
    fn new(graph: &Graph) -> Self {
        Self { times: vec![[0; 2]; graph.len()], clock: 0 }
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
