//! Contracting what lies behind small cuts: dynamic programming over a tree decomposition.
//!
//! Nodes are *eliminated* one by one. The edges that have been passed fall into parts, and each part
//! has a [`Table`] of the ways in which a tour could cross it. To eliminate a node, the tables that have
//! it are joined into one. The work is linear in the size of the graph, and exponential in the
//! *width*: the most nodes that a part shares with the rest.
//!
//! A part stops growing when a join would cost too much. Any tour can be changed, within each part, to
//! one of the ways in its table. So the edges that none of those ways use are not needed. If one part
//! is the whole graph, what is left is a tour.

mod order;
mod table;
mod way;

use fastrand::Rng;
use progress::{Meter, Stopped};

use super::Node;
use super::remainder::Remainder;
use order::Order;
use table::{Sources, Table};

/// How a table was made, which is all that is kept of it.
enum Origin {
    /// From the edge with this index, which its second way uses.
    Edge(u32),
    Chain,
    /// From two earlier tables, with the ways of those that make each of its own.
    Join([usize; 2], Vec<Sources>),
}

/// When parts stop growing.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The steps of one join.
    pub most_per_join: u64,
    /// The meter's count at which all stop.
    pub end: u64,
}

/// Edges without which there is still a tour, if there is one at all.
pub(super) fn needless_edges(
    graph: &Remainder,
    Limits { most_per_join, end }: Limits,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<u32>, Stopped> {
    let order = Order::new(graph, random, meter)?;
    let mut parts = Parts {
        order: &order,
        waiting: Vec::from_iter(graph.nodes().map(|_| Vec::new())),
        origins: Vec::new(),
    };
    for (index, &ends) in (0..).zip(&graph.edges) {
        parts.add(Table::of_edge(ends), Origin::Edge(index));
    }
    for ends in graph.chains() {
        parts.add(Table::of_chain(ends), Origin::Chain);
    }
    let mut is_stuck = vec![false; graph.len()];
    for &node in &order.nodes {
        let mut tables = std::mem::take(&mut parts.waiting[node as usize]);
        tables.sort_by_key(|(table, _)| table.len());
        while !is_stuck[node as usize]
            && let [.., (next, next_number), (last, number)] = &tables[..]
        {
            let steps = most_per_join.min(end.saturating_sub(meter.spent()));
            let Some((joined, sources)) =
                meter.within(steps, |meter| last.join(next, graph, meter))?
            else {
                break;
            };
            if joined.len() == 0 {
                return Ok((0..graph.edges.len() as u32).collect());
            }
            parts
                .origins
                .push(Origin::Join([*number, *next_number], sources));
            tables.truncate(tables.len() - 2);
            tables.push((joined, parts.origins.len() - 1));
        }
        if tables.len() > 1 || is_stuck[node as usize] {
            for node in tables.iter().flat_map(|(table, _)| table.nodes()) {
                is_stuck[node as usize] = true;
            }
        } else if let Some((table, number)) = tables.pop() {
            parts.queue(table, number);
        }
    }
    Ok(unused_edges(&parts.origins))
}

struct Parts<'a> {
    order: &'a Order,
    /// Each table waits, with its number, at the first of its nodes to be eliminated.
    waiting: Vec<Vec<(Table, usize)>>,
    /// By number.
    origins: Vec<Origin>,
}

impl Parts<'_> {
    fn add(&mut self, table: Table, origin: Origin) {
        self.queue(table, self.origins.len());
        self.origins.push(origin);
    }

    fn queue(&mut self, table: Table, number: usize) {
        if let Some(first) = table.nodes().min_by_key(|&node| self.order.turn(node)) {
            self.waiting[first as usize].push((table, number));
        }
    }
}

/// Goes back from all the ways of the tables that were not joined further.
fn unused_edges(origins: &[Origin]) -> Vec<u32> {
    let (mut wanted, mut unused): (Vec<Option<Vec<u32>>>, _) =
        (vec![None; origins.len()], Vec::new());
    for (number, origin) in origins.iter().enumerate().rev() {
        match (origin, wanted[number].take()) {
            (&Origin::Edge(edge), Some(ways)) if !ways.contains(&1) => unused.push(edge),
            (Origin::Join(tables, sources), ways) => {
                let ways = ways.unwrap_or_else(|| (0..sources.len() as u32).collect());
                for (side, &table) in tables.iter().enumerate() {
                    let mut own: Vec<_> = ways
                        .iter()
                        .map(|&way| sources[way as usize][side])
                        .collect();
                    own.sort_unstable();
                    own.dedup();
                    wanted[table] = Some(own);
                }
            }
            _ => {}
        }
    }
    unused
}
