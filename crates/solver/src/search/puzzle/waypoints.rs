//! Keeps waypoints in their order, by ruling out edges.
//!
//! The fixed edges form *chains*. Along a chain, the waypoints must count up or down by one. So each
//! end of a chain that has a waypoint knows which must be met next:
//!
//! ```text
//! a ── 2 ──── 3 ── b      From a, the next is 1. From b, it is 4.
//! c ── 5 ── d             From either end, it is 4 or 6.
//! ```
//!
//! Two ends are *partners* if each leads to a waypoint that the other needs. The nodes of chains without
//! waypoints fall into connected *regions*. An end can only take an edge to a partner, or into a region
//! that a partner can enter too.

use graph::{Node, UnionFind};

use crate::search::state::State;
use crate::search::stop::Stop;
use crate::search::task::Task;

/// A waypoint's place in the order, from 0.
type Rank = usize;

/// An end of a chain that has waypoints.
#[derive(Clone, Copy)]
struct End {
    node: Node,
    /// The waypoint nearest to it, and the one behind that, if the chain has another.
    nearest: Rank,
    behind: Option<Rank>,
}

impl End {
    fn is_partner_of(self, other: Self) -> bool {
        self.nearest.abs_diff(other.nearest) == 1
            && self.behind != Some(other.nearest)
            && other.behind != Some(self.nearest)
    }
}

/// Rules out edges that would break the order. It is a conflict if the fixed edges break it.
pub(super) fn propagate(state: &mut State<'_>, task: &Task<'_>) -> Result<(), Stop> {
    if task.waypoints.is_empty() {
        return Ok(());
    }
    let (ends, is_blank) = chain_ends(state, task)?;
    let is_blank = |node: Node| !state.is_hub(node) && is_blank[node as usize];

    let mut regions = UnionFind::new(state.len());
    for node in task.graph.nodes().filter(|&node| is_blank(node)) {
        for other in state.neighbours(node).chain(state.fixed_mates(node)) {
            if is_blank(other) {
                regions.merge_into(node, other);
            }
        }
    }

    let mut useless = Vec::new();
    let mut places_of_partners = Vec::new();
    for &end in &ends {
        // A place is a partner's own node, or the leader of a region.
        places_of_partners.clear();
        for partner in ends.iter().filter(|other| other.is_partner_of(end)) {
            places_of_partners.push(partner.node);
            let entries = state
                .neighbours(partner.node)
                .filter(|&node| is_blank(node));
            places_of_partners.extend(entries.map(|node| regions.leader(node)));
        }
        for other in state
            .neighbours(end.node)
            .filter(|&other| !state.is_hub(other))
        {
            if !places_of_partners.contains(&regions.leader(other)) {
                useless.push([end.node, other]);
            }
        }
    }
    for edge in useless {
        state.rule_out(edge);
    }
    Ok(())
}

/// The ends of the chains that have waypoints, and for each node whether its chain has none.
fn chain_ends(state: &State<'_>, task: &Task<'_>) -> Result<(Vec<End>, Vec<bool>), Stop> {
    let mut rank_of = vec![None; state.len()];
    for (rank, &node) in task.waypoints.iter().enumerate() {
        rank_of[node as usize] = Some(rank);
    }
    // The edges that only close the tour are no part of a chain.
    let is_tour_end = |node| task.ends().any(|end| end == node);
    let links = |node: Node| {
        let is_link =
            move |&mate: &Node| !(state.is_hub(mate) || is_tour_end(node) && is_tour_end(mate));
        state.fixed_mates(node).filter(is_link)
    };

    let mut ends = Vec::new();
    let mut is_blank = vec![true; state.len()];
    let mut chain = Vec::new();
    let mut ranks: Vec<Rank> = Vec::new();
    for &waypoint in &task.waypoints {
        if !is_blank[waypoint as usize] {
            continue;
        }
        // The chain is followed to one end, and then from the waypoint to the other.
        chain.clear();
        chain.push(waypoint);
        is_blank[waypoint as usize] = false;
        for _ in 0..2 {
            chain.reverse();
            while let Some(next) =
                links(chain[chain.len() - 1]).find(|&next| is_blank[next as usize])
            {
                is_blank[next as usize] = false;
                chain.push(next);
            }
        }

        ranks.clear();
        ranks.extend(chain.iter().filter_map(|&node| rank_of[node as usize]));
        if ranks.windows(2).any(|pair| pair[0].abs_diff(pair[1]) != 1) {
            return Err(Stop::Conflict);
        }
        for _ in 0..chain.len().min(2) {
            ends.push(End {
                node: chain[0],
                nearest: ranks[0],
                behind: ranks.get(1).copied(),
            });
            chain.reverse();
            ranks.reverse();
        }
    }
    Ok((ends, is_blank))
}
