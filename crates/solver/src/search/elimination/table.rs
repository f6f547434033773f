//! The ways in which a tour can cross one part of the graph. Of those that the rest cannot tell apart,
//! one is kept.

use progress::{Meter, Stopped};
use rustc_hash::FxHashSet;

use super::way::{Basis, Places, Way};
use super::{Node, Remainder};
use crate::search::state::Edge;

/// The indices of the two ways that make a way of their joined table.
pub(super) type Sources = [u32; 2];

pub(super) struct Table {
    /// By place.
    members: Vec<Member>,
    /// How many nodes have all their edges in this part.
    inner_nodes: usize,
    ways: Vec<Way>,
}

/// A node that the part shares with the rest.
#[derive(Clone, Copy)]
struct Member {
    node: Node,
    /// How many of its edges are in the part, and whether its chain is.
    edges: usize,
    has_chain: bool,
}

impl Table {
    /// The ways without the edge, and with it.
    pub(super) fn of_edge(ends: Edge) -> Self {
        let members = ends
            .map(|node| Member {
                node,
                edges: 1,
                has_chain: false,
            })
            .into();
        Self {
            members,
            inner_nodes: 0,
            ways: vec![Way::EMPTY, Self::of_chain(ends).ways[0]],
        }
    }

    pub(super) fn of_chain(ends: Edge) -> Self {
        let mut way = Way::EMPTY;
        way.add_path(0, 1);
        let members = ends
            .map(|node| Member {
                node,
                edges: 0,
                has_chain: true,
            })
            .into();
        Self {
            members,
            inner_nodes: 0,
            ways: vec![way],
        }
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.members.iter().map(|member| member.node)
    }

    pub(super) fn len(&self) -> usize {
        self.ways.len()
    }

    /// The table of both parts, and the sources of each of its ways.
    pub(super) fn join(
        &self,
        other: &Self,
        graph: &Remainder,
        meter: &mut Meter<'_>,
    ) -> Result<(Self, Vec<Sources>), Stopped> {
        let mut members = self.members.clone();
        for added in &other.members {
            match members.iter_mut().find(|member| member.node == added.node) {
                Some(member) => {
                    (member.edges, member.has_chain) = (
                        member.edges + added.edges,
                        member.has_chain || added.has_chain,
                    )
                }
                None => members.push(*added),
            }
        }
        // The inner nodes come last, so that the others keep their places when those are dropped.
        members.sort_by_key(|member| member.outside(graph) == 0);
        let which = |test: &dyn Fn(&Member) -> bool| -> Places {
            (0..)
                .zip(&members)
                .filter(|(_, member)| test(member))
                .map(|(place, _)| 1 << place)
                .sum()
        };
        let inner = which(&|it| it.outside(graph) == 0);
        let must_be_met = which(&|it| it.outside(graph) < 2);
        let all = which(&|_| true);
        let must_have_room = which(&|it| it.lacks_its_chain(graph));
        let has_all_nodes = self.inner_nodes + other.inner_nodes + members.len() == graph.len();

        let [left, right] = [self, other].map(|table| table.ways_among(&members));
        let right: Vec<_> = right
            .chunk_by(is_alike)
            .map(|class| (class[0].0.passed, class[0].0.ends, class))
            .collect();
        let mut ways = Vec::new();
        let mut sources = Vec::new();
        let mut known = FxHashSet::default();
        let mut work = 4 * (self.len() + other.len());
        for class in left.chunk_by(is_alike) {
            let own = class[0].0;
            work += right.len() / 8;
            for &(passed, ends, others) in &right {
                let clashes = own.passed & (passed | ends) | own.ends & passed;
                let passed = own.passed | passed | own.ends & ends;
                let ends = own.ends ^ ends;
                if clashes
                    | inner & !passed
                    | must_be_met & !(passed | ends)
                    | must_have_room & passed
                    != 0
                {
                    continue;
                }
                for (way, index) in class {
                    for (other, other_index) in others {
                        let Some(mut both) = way.with(other, has_all_nodes && passed == all) else {
                            continue;
                        };
                        both.passed &= !inner;
                        if known.insert(both) {
                            ways.push(both);
                            sources.push([*index, *other_index]);
                        }
                    }
                    work += 3 * others.len();
                }
                if work > 10_000 {
                    meter.spend(std::mem::take(&mut work))?;
                }
            }
        }
        meter.spend(work)?;
        members.truncate((all & !inner).count_ones() as usize);
        let inner_nodes = self.inner_nodes + other.inner_nodes + inner.count_ones() as usize;
        Ok((
            Self {
                members,
                inner_nodes,
                ways,
            },
            sources,
        ))
    }

    /// The ways with their indices, on the places of a joined table. Those with like degrees are together.
    fn ways_among(&self, members: &[Member]) -> Vec<(Way, u32)> {
        let place = |node| {
            members
                .iter()
                .position(|member| member.node == node)
                .map(|at| at as u8)
        };
        let places: Vec<_> = self.nodes().map(place).collect();
        let mut ways: Vec<_> = self
            .ways
            .iter()
            .map(|way| way.moved(&places))
            .zip(0..)
            .collect();
        ways.sort_unstable_by_key(|&(way, index)| (way.passed, way.ends, index));
        let representatives = ways.chunk_by(is_alike).flat_map(|class| {
            let mut basis = Basis::default();
            let is_small = class.len() <= class[0].0.rank();
            class
                .iter()
                .filter(move |(way, _)| is_small || basis.insert(way))
        });
        representatives.copied().collect()
    }
}

/// Whether each node has as many edges in both ways.
fn is_alike((a, _): &(Way, u32), (b, _): &(Way, u32)) -> bool {
    (a.passed, a.ends) == (b.passed, b.ends)
}

impl Member {
    fn lacks_its_chain(&self, graph: &Remainder) -> bool {
        graph.need(self.node) == 1 && !self.has_chain
    }

    /// How many of its edges are outside the part, with its chain as one.
    fn outside(&self, graph: &Remainder) -> usize {
        graph.edges_at[self.node as usize].len() - self.edges
            + usize::from(self.lacks_its_chain(graph))
    }
}
