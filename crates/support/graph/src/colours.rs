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
        let (light, dark) = board.light_and_dark();
        Self {
            is_light: Vec::new(),
            light: light as usize,
            dark: dark as usize,
            is_bipartite: true,
            falls_apart: false,
        }
    }

    /// Gives each node the other colour than its neighbours have, beginning with the first. If that
    /// meets an odd cycle or does not reach every node, the nodes keep the `fallback` colours.
    pub(crate) fn find(
        neighbours: &Lists<Node>,
        fallback: Vec<bool>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        let mut colours = vec![None; fallback.len()];
        let mut pending = Vec::new();
        if let Some(&is_light) = fallback.first() {
            colours[0] = Some(is_light);
            pending.push((0, is_light));
        }
        let mut has_odd_cycle = false;
        while let Some((node, is_light)) = pending.pop() {
            meter.pass(node as usize)?;
            for &other in neighbours.of(node) {
                match colours[other as usize] {
                    Some(colour) => has_odd_cycle |= colour == is_light,
                    None => {
                        colours[other as usize] = Some(!is_light);
                        pending.push((other, !is_light));
                    }
                }
            }
        }

        let falls_apart = colours.contains(&None);
        let is_bipartite = !has_odd_cycle && !falls_apart;
        let is_light = if is_bipartite {
            colours.into_iter().flatten().collect()
        } else {
            fallback
        };
        let light = is_light.iter().filter(|&&is_light| is_light).count();
        let dark = is_light.len() - light;
        Ok(Self {
            is_light,
            light,
            dark,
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
