//! Contracting what lies behind small cuts: dynamic programming over a tree decomposition.
//!
//! Take any *part* of the graph: a set of its edges. Its *boundary* is the nodes that also have edges
//! outside it. Within the part, a tour is some paths, and the rest of the graph can tell only how those meet the
//! boundary. So the part has a [`Table`] with one [partial tour](partial_tour) for each way in which they can.
//!
//! At first each edge is a part. Nodes are then *eliminated* one by one: the tables that have the node on their
//! boundary are joined into one. The work is linear in the size of the graph, and exponential in the size of
//! the largest boundary.
//!
//! The invariant is that any tour can be changed, within each part, to one of the partial tours in its table. So
//! the edges that none of those use are not needed. A part stops growing when a join would cost too much. If
//! one part is the whole graph, what is left is a tour.

mod order;
mod partial_tour;
mod table;

use fastrand::Rng;
use graph::Node;
use progress::{Meter, Stopped};

use super::contracted::Contracted;
use order::Order;
use table::{Sources, Table};

/// When parts stop growing.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The steps of one join.
    pub most_per_join: u64,
    /// The meter's count at which all joins stop.
    pub end: u64,
}

/// How a table was made. That is all that is kept of a table once it has been joined to another.
enum Origin {
    /// From the edge with this index.
    Edge(u32),
    /// From a chain of fixed edges.
    Chain,
    /// From the tables of two earlier parts. For each of its own rows, `sources` has a row of either.
    Join {
        parts: [usize; 2],
        sources: Vec<Sources>,
    },
}

struct Part {
    table: Table,
    /// The index of its origin.
    number: usize,
}

struct Elimination<'a> {
    graph: &'a Contracted,
    order: &'a Order,
    limits: Limits,
    /// Each part waits at the first node of its boundary that is to be eliminated.
    waiting: Vec<Vec<Part>>,
    origins: Vec<Origin>,
    /// The nodes on the boundary of a part that has stopped growing. They cannot be eliminated.
    is_stuck: Vec<bool>,
}

/// The indices of edges without which there is still a tour, if there is one at all.
pub(super) fn needless_edges(
    graph: &Contracted,
    limits: Limits,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<u32>, Stopped> {
    let order = Order::new(graph, random, meter)?;
    let mut elimination = Elimination::new(graph, &order, limits);
    for &node in &order.nodes {
        let may_have_tour = elimination.eliminate(node, meter)?;
        if !may_have_tour {
            return Ok((0..graph.edges.len() as u32).collect());
        }
    }
    Ok(unused_edges(&elimination.origins))
}

impl<'a> Elimination<'a> {
    fn new(graph: &'a Contracted, order: &'a Order, limits: Limits) -> Self {
        let mut elimination = Self {
            graph,
            order,
            limits,
            waiting: graph.nodes().map(|_| Vec::new()).collect(),
            origins: Vec::new(),
            is_stuck: vec![false; graph.len()],
        };
        for (index, &ends) in (0..).zip(&graph.edges) {
            let part = elimination.new_part(Table::of_edge(ends), Origin::Edge(index));
            elimination.enqueue(part);
        }
        for ends in graph.chains() {
            let part = elimination.new_part(Table::of_chain(ends), Origin::Chain);
            elimination.enqueue(part);
        }
        elimination
    }

    fn new_part(&mut self, table: Table, origin: Origin) -> Part {
        self.origins.push(origin);
        Part {
            table,
            number: self.origins.len() - 1,
        }
    }

    fn enqueue(&mut self, part: Part) {
        if let Some(first) = part
            .table
            .boundary()
            .min_by_key(|&node| self.order.position(node))
        {
            self.waiting[first as usize].push(part);
        }
    }

    /// Joins the parts that wait at a node, the largest first. Returns `false` if no tour can cross them.
    fn eliminate(&mut self, node: Node, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        let mut parts = std::mem::take(&mut self.waiting[node as usize]);
        parts.sort_by_key(|part| part.table.len());
        while !self.is_stuck[node as usize]
            && let [.., next, last] = &parts[..]
        {
            let budget = self
                .limits
                .most_per_join
                .min(self.limits.end.saturating_sub(meter.spent()));
            let join = |meter: &mut Meter<'_>| last.table.join(&next.table, self.graph, meter);
            let Some((table, sources)) = meter.within(budget, join)? else {
                break;
            };
            if table.len() == 0 {
                return Ok(false);
            }
            let origin = Origin::Join {
                parts: [last.number, next.number],
                sources,
            };
            parts.truncate(parts.len() - 2);
            parts.push(self.new_part(table, origin));
        }

        if parts.len() > 1 || self.is_stuck[node as usize] {
            for node in parts.iter().flat_map(|part| part.table.boundary()) {
                self.is_stuck[node as usize] = true;
            }
        } else if let Some(part) = parts.pop() {
            self.enqueue(part);
        }
        Ok(true)
    }
}

/// Traces the rows of the final tables back to the edges that they use, and returns the other edges.
fn unused_edges(origins: &[Origin]) -> Vec<u32> {
    // For each table, the rows that later ones need. A final table has `None`, and needs all its rows.
    let mut needed_rows: Vec<Option<Vec<u32>>> = vec![None; origins.len()];
    let mut unused = Vec::new();
    for (number, origin) in origins.iter().enumerate().rev() {
        match (origin, needed_rows[number].take()) {
            (&Origin::Edge(edge), Some(rows)) if !rows.contains(&Table::ROW_WITH_EDGE) => {
                unused.push(edge)
            }
            (Origin::Join { parts, sources }, rows) => {
                let rows = rows.unwrap_or_else(|| (0..sources.len() as u32).collect());
                for (side, &part) in parts.iter().enumerate() {
                    let mut source_rows: Vec<_> = rows
                        .iter()
                        .map(|&row| sources[row as usize][side])
                        .collect();
                    source_rows.sort_unstable();
                    source_rows.dedup();
                    needed_rows[part] = Some(source_rows);
                }
            }
            _ => {}
        }
    }
    unused
}
