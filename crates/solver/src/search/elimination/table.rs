//! The partial tours of one part of the graph, and the joining of two parts.

use graph::Node;
use progress::{Meter, Stopped};
use rustc_hash::FxHashSet;

use super::partial_tour::{Basis, Degrees, PartialTour, Positions};
use crate::search::contracted::Contracted;
use crate::search::task::Edge;

/// What the work of a join costs on the meter, in proportion to the time that it takes.
const STEPS_PER_SORTED_ROW: usize = 4;
const STEPS_PER_PAIR_OF_ROWS: usize = 3;
const PAIRS_OF_GROUPS_PER_STEP: usize = 8;

/// The meter is told after so many steps, which take well under a millisecond.
const STEPS_PER_REPORT: usize = 10_000;

/// The indices of the two rows that make a row of their joined table.
pub(super) type Sources = [u32; 2];

pub(super) struct Table {
    /// By position.
    boundary: Vec<BoundaryNode>,
    /// How many nodes have all their edges in this part.
    inner_nodes: usize,
    rows: Vec<PartialTour>,
}

#[derive(Clone, Copy)]
struct BoundaryNode {
    node: Node,
    edges_in_part: usize,
    /// Whether the part has the chain of fixed edges that ends on this node.
    has_chain: bool,
}

/// A row of a table that is being joined, with its index in that table.
type IndexedRow = (PartialTour, u32);

/// What the degrees of a joined table must be, if the rest of the graph is to complete a tour.
struct Demands {
    all: Positions,
    /// These nodes have no edge outside the part, and so become inner nodes.
    two_edges: Positions,
    /// These have at most one edge outside.
    at_least_one_edge: Positions,
    /// These have a chain outside.
    at_most_one_edge: Positions,
}

impl Table {
    /// In the table of one edge, the index of the row that has the edge.
    pub(super) const ROW_WITH_EDGE: u32 = 1;

    pub(super) fn of_edge(ends: Edge) -> Self {
        let boundary = ends.map(|node| BoundaryNode {
            node,
            edges_in_part: 1,
            has_chain: false,
        });
        Self {
            boundary: boundary.into(),
            inner_nodes: 0,
            rows: vec![PartialTour::EMPTY, one_path()],
        }
    }

    pub(super) fn of_chain(ends: Edge) -> Self {
        let boundary = ends.map(|node| BoundaryNode {
            node,
            edges_in_part: 0,
            has_chain: true,
        });
        Self {
            boundary: boundary.into(),
            inner_nodes: 0,
            rows: vec![one_path()],
        }
    }

    pub(super) fn boundary(&self) -> impl Iterator<Item = Node> {
        self.boundary.iter().map(|on_boundary| on_boundary.node)
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    /// The table of both parts, and the sources of each of its rows.
    pub(super) fn join(
        &self,
        other: &Self,
        graph: &Contracted,
        meter: &mut Meter<'_>,
    ) -> Result<(Self, Vec<Sources>), Stopped> {
        let mut boundary = self.boundary_with(other, graph);
        let demands = Demands::of(&boundary, graph);
        let inner_nodes = self.inner_nodes + other.inner_nodes;
        let has_all_nodes = inner_nodes + boundary.len() == graph.len();

        // Rows with the same degrees fit the same others, so that is tested for a whole group at once.
        let own_rows = self.rows_on(&boundary);
        let other_rows = other.rows_on(&boundary);
        let other_groups: Vec<_> = groups(&other_rows).collect();

        let mut rows = Vec::new();
        let mut sources = Vec::new();
        let mut seen = FxHashSet::default();
        let mut steps = STEPS_PER_SORTED_ROW * (self.len() + other.len());
        for (own_degrees, own_group) in groups(&own_rows) {
            steps += other_groups.len() / PAIRS_OF_GROUPS_PER_STEP;
            for &(other_degrees, other_group) in &other_groups {
                let degrees = own_degrees.plus(other_degrees);
                if !(own_degrees.overfull_with(other_degrees) | demands.unmet_by(degrees))
                    .is_empty()
                {
                    continue;
                }
                let would_be_tour = has_all_nodes && degrees.passed == demands.all;
                for (own_row, own_index) in own_group {
                    for (other_row, other_index) in other_group {
                        let Some(mut row) = own_row.with(other_row, would_be_tour) else {
                            continue;
                        };
                        row.degrees.passed -= demands.two_edges;
                        if seen.insert(row) {
                            rows.push(row);
                            sources.push([*own_index, *other_index]);
                        }
                    }
                    steps += STEPS_PER_PAIR_OF_ROWS * other_group.len();
                }
                if steps > STEPS_PER_REPORT {
                    meter.spend(std::mem::take(&mut steps))?;
                }
            }
        }
        meter.spend(steps)?;

        let new_inner_nodes = demands.two_edges.len();
        boundary.truncate(boundary.len() - new_inner_nodes);
        Ok((
            Self {
                boundary,
                inner_nodes: inner_nodes + new_inner_nodes,
                rows,
            },
            sources,
        ))
    }

    /// The nodes of both boundaries. Those that become inner nodes come last, so that the others keep their
    /// positions when those are dropped.
    fn boundary_with(&self, other: &Self, graph: &Contracted) -> Vec<BoundaryNode> {
        let mut boundary = self.boundary.clone();
        for added in &other.boundary {
            match boundary.iter_mut().find(|known| known.node == added.node) {
                Some(known) => {
                    known.edges_in_part += added.edges_in_part;
                    known.has_chain |= added.has_chain;
                }
                None => boundary.push(*added),
            }
        }
        boundary.sort_by_key(|node| node.edges_outside(graph) == 0);
        boundary
    }

    /// The rows that are needed, moved to the positions of a joined boundary, and sorted by their degrees.
    fn rows_on(&self, boundary: &[BoundaryNode]) -> Vec<IndexedRow> {
        let new_position = |node| boundary.iter().position(|other| other.node == node);
        let new_positions: Vec<_> = self.boundary().map(new_position).collect();
        let mut rows: Vec<IndexedRow> = self
            .rows
            .iter()
            .map(|row| row.moved(&new_positions))
            .zip(0..)
            .collect();
        rows.sort_unstable_by_key(|&(row, index)| (row.degrees, index));

        let mut needed = Vec::new();
        for (_, group) in groups(&rows) {
            let is_small = group.len() <= group[0].0.rank();
            let mut basis = Basis::default();
            for indexed @ (row, _) in group {
                if is_small || basis.insert(row) {
                    needed.push(*indexed);
                }
            }
        }
        needed
    }
}

fn one_path() -> PartialTour {
    let mut path = PartialTour::EMPTY;
    path.add_path(0, 1);
    path
}

/// The runs of rows that have the same degrees.
fn groups(rows: &[IndexedRow]) -> impl Iterator<Item = (Degrees, &[IndexedRow])> {
    rows.chunk_by(|(a, _), (b, _)| a.degrees == b.degrees)
        .map(|group| (group[0].0.degrees, group))
}

impl Demands {
    fn of(boundary: &[BoundaryNode], graph: &Contracted) -> Self {
        let positions_where = |test: &dyn Fn(&BoundaryNode) -> bool| {
            (0..boundary.len())
                .filter(|&position| test(&boundary[position]))
                .collect()
        };
        Self {
            all: Positions::below(boundary.len()),
            two_edges: positions_where(&|node| node.edges_outside(graph) == 0),
            at_least_one_edge: positions_where(&|node| node.edges_outside(graph) < 2),
            at_most_one_edge: positions_where(&|node| node.has_chain_outside(graph)),
        }
    }

    /// The nodes that have too few edges, or too many.
    #[inline]
    fn unmet_by(&self, Degrees { passed, ends }: Degrees) -> Positions {
        (self.two_edges - passed)
            | (self.at_least_one_edge - (passed | ends))
            | (self.at_most_one_edge & passed)
    }
}

impl BoundaryNode {
    fn has_chain_outside(&self, graph: &Contracted) -> bool {
        graph.edges_needed(self.node) == 1 && !self.has_chain
    }

    /// How many of its edges are outside the part, with its chain as one.
    fn edges_outside(&self, graph: &Contracted) -> usize {
        let undecided_outside = graph.edges_at[self.node as usize].len() - self.edges_in_part;
        undecided_outside + usize::from(self.has_chain_outside(graph))
    }
}
