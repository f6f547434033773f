//! Light and dark nodes. They need not be those of the chessboard.

use geometry::Shape;
use progress::{Meter, Stopped};

use crate::lists::Lists;
use crate::{Graph, Node};

#[derive(Clone, Debug)]
pub(crate) struct Colours {
    /// Empty if the nodes have their squares' colours.
    is_light: Vec<bool>,
    pub light: usize,
    pub dark: usize,
    is_bipartite: bool,
    falls_apart: bool,
}

impl Colours {
    pub(crate) fn of_chessboard(board: &Shape) -> Self {
        let [light, dark] = <[u64; 2]>::from(board.light_and_dark()).map(|count| count as usize);
        Self {
            is_light: Vec::new(),
            light,
            dark,
            is_bipartite: true,
            falls_apart: false,
        }
    }

    /// Colours the nodes by a flood from the first. If that fails, they keep `fallback`.
    pub(crate) fn find(
        neighbours: &Lists<Node>,
        fallback: Vec<bool>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        let mut flooded = vec![None; fallback.len()];
        let mut pending = Vec::from_iter(fallback.first().map(|&is_light| (0, is_light)));
        let mut has_odd_cycle = false;
        while let Some((node, is_light)) = pending.pop() {
            meter.pass(node as usize)?;
            flooded[node as usize] = Some(is_light);
            for &other in neighbours.of(node) {
                match flooded[other as usize].replace(!is_light) {
                    None => pending.push((other, !is_light)),
                    Some(known) => has_odd_cycle |= known == is_light,
                }
            }
        }
        let falls_apart = flooded.contains(&None);
        let is_bipartite = !has_odd_cycle && !falls_apart;
        let is_light = if is_bipartite {
            flooded.into_iter().flatten().collect()
        } else {
            fallback
        };
        let light = is_light.iter().filter(|&&is_light| is_light).count();
        Ok(Self {
            light,
            dark: is_light.len() - light,
            is_light,
            is_bipartite,
            falls_apart,
        })
    }
}

impl Graph {
    /// Whether a node is light. Without [`colour_counts`](Self::colour_counts), some edges may join
    /// two nodes of one colour.
    #[inline]
    pub fn is_light(&self, node: Node) -> bool {
        match self.colours.is_light.get(node as usize) {
            Some(&is_light) => is_light,
            None => self.square(node).is_light(),
        }
    }

    /// The numbers of light and of dark nodes, if every edge changes colour.
    pub fn colour_counts(&self) -> Option<(usize, usize)> {
        self.colours
            .is_bipartite
            .then_some((self.colours.light, self.colours.dark))
    }

    /// Whether the colouring found the graph to be in pieces. A compact knight's graph is not searched.
    pub fn is_known_to_fall_apart(&self) -> bool {
        self.colours.falls_apart
    }
}
