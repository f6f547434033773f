//! The extra nodes that make a cycle of a path.
//!
//! Join both ends of a path to one more node, and it is a cycle. So a search for cycles finds paths too.

use crate::{Graph, Node};

/// An extra node, joined to every node on which a path may end.
///
/// If every edge changes colour, the light ends and the dark ends each have their own hub, so that
/// this stays true. Otherwise one hub takes both ends.
pub struct Hub {
    /// Whether it is the hub of the light ends, or the only one.
    pub is_for_light: bool,
    /// How many of the path's two ends it takes.
    pub ends: u8,
    /// The nodes that it is joined to.
    pub spokes: Vec<Node>,
}

impl Graph {
    /// The hubs for the Hamiltonian paths that have the `named` ends, and others only where `may_end`.
    pub fn hubs(&self, named: &[Node], may_end: impl Fn(Node) -> bool) -> Vec<Hub> {
        // The colours alternate, so the ends have the colour of which there is more.
        let (light_ends, dark_ends) = match self.colour_counts() {
            Some((light, dark)) if light == dark => (1, 1),
            Some((light, dark)) if light < dark => (0, 2),
            _ => (2, 0),
        };
        let mut hubs = Vec::new();
        for (is_for_light, ends) in [(true, light_ends), (false, dark_ends)] {
            if ends == 0 {
                continue;
            }
            let has_colour =
                |node| self.colour_counts().is_none() || self.is_light(node) == is_for_light;
            let fits = |&node: &Node| has_colour(node) && may_end(node);
            let mut spokes: Vec<_> = named.iter().copied().filter(fits).collect();
            if spokes.len() != usize::from(ends) {
                spokes = self.nodes().filter(fits).collect();
            }
            hubs.push(Hub {
                is_for_light,
                ends,
                spokes,
            });
        }
        hubs
    }
}
