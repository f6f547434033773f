//! A network with its nodes numbered without gaps, and the links of each at hand.

use std::ops::Range;

use geometry::Square;
use graph::Network;

/// An index into the network's nodes.
pub(crate) type Node = usize;

pub(crate) struct Graph<'a> {
    pub network: &'a Network<'a>,
    /// The two nodes of each link.
    pub ends: Vec<[Node; 2]>,
    /// The links of each node in turn, and where those of each begin.
    links: Vec<u32>,
    starts: Vec<usize>,
}

impl<'a> Graph<'a> {
    pub(crate) fn new(network: &'a Network<'a>) -> Self {
        let node = |id| network.nodes.partition_point(|&other| other < id);
        let ends = Vec::from_iter(network.links.iter().map(|link| link.ends.map(node)));
        let mut starts = vec![0; network.nodes.len() + 1];
        ends.iter().flatten().for_each(|&node| starts[node] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        let mut links = vec![0; 2 * ends.len()];
        for (link, ends) in ends.iter().enumerate().rev() {
            for &node in ends {
                starts[node] -= 1;
                links[starts[node]] = link as u32;
            }
        }
        Self { network, ends, links, starts }
    }

    pub(crate) fn len(&self) -> usize {
        self.network.nodes.len()
    }

    /// The nodes that are no squares. They come last.
    pub(crate) fn hubs(&self) -> Range<Node> {
        self.network.nodes.partition_point(|&id| id < self.network.hub(0))..self.len()
    }

    pub(crate) fn square(&self, node: Node) -> Option<Square> {
        self.network.square(self.network.nodes[node])
    }

    /// The other node of each link, with the link's index.
    pub(crate) fn neighbours(&self, node: Node) -> impl ExactSizeIterator<Item = (Node, usize)> {
        self.links[self.starts[node]..self.starts[node + 1]].iter().map(move |&link| {
            let [a, b] = self.ends[link as usize];
            (a + b - node, link as usize)
        })
    }
}
