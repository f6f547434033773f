//! The board as a graph, with what has been decided about its links, and the current cover.
//!
//! A link is *loose* until it is *fixed* (the tour uses it) or ruled out. Decisions can be undone.
//! The cover is not undone with them: with fewer decisions in force it is still a cover.
//!
//! An open tour is made into a loop by *hubs*: extra nodes, linked to every square on which the
//! tour may end. There is one for the light ends and one for the dark, so the graph keeps its two
//! colours. If the ends differ in colour, both hubs are present and tied to each other.

mod decisions;
mod mates;

use fastrand::Rng;
use geometry::{MOVES, Size, Square};

use super::Stop;
use crate::problem::Problem;
use decisions::Change;

/// A square's index in reading order. The two hubs follow the squares.
pub(crate) type Id = u32;
pub(crate) type Link = [Id; 2];
pub(crate) const NOBODY: Id = Id::MAX;

/// Bits 0 to 7 of [`Node::loose`] are the moves; this one is the link to the hub.
const HUB_BIT: u32 = 8;

#[derive(Clone, Copy)]
struct Node {
    loose: u16,
    /// The links that have yet to be fixed here.
    need: u8,
    /// Whether the node is light; `None` for a hole or an unused hub.
    light: Option<bool>,
    /// Its neighbours in the cover, which holds every fixed link.
    mates: [Id; 2],
    /// For the end of a chain of fixed links, the other end.
    far_end: Id,
}

pub(crate) struct Graph {
    size: Size,
    nodes: Vec<Node>,
    /// What each move adds to an id.
    steps: [i32; 8],
    /// For each hub, the squares that it began with, and how many of their links are still loose.
    spokes: [Vec<Id>; 2],
    loose_spokes: [usize; 2],
    /// The links that a whole loop still lacks.
    unfixed: u64,
    trail: Vec<Change>,
    /// Nodes whose links changed, and whose consequences have yet to be drawn.
    unsettled: Vec<Id>,
    /// Where that was last done, which is where a conflict showed.
    last_settled: Id,
    /// Includes every node that has fewer than two mates.
    pub lacking: Vec<Id>,
    pub random: Rng,
}

impl Graph {
    pub(crate) fn new(problem: Problem<'_>) -> Result<Self, Stop> {
        let (shape, size) = (problem.shape, problem.shape.size());
        let absent = Node { loose: 0, need: 0, light: None, mates: [NOBODY; 2], far_end: NOBODY };
        let mut nodes = vec![absent; size.area() as usize + 2];
        for square in shape.squares() {
            let is_open = |&number: &usize| {
                size.step(square, MOVES[number]).is_some_and(|to| shape.is_open(to))
            };
            let loose = (0..8).filter(is_open).map(|number| 1 << number).sum();
            let far_end = size.index(square) as Id;
            nodes[far_end as usize] =
                Node { loose, need: 2, light: Some(square.is_light()), far_end, ..absent };
        }
        let mut graph = Self {
            size,
            nodes,
            steps: MOVES.map(|(down, right)| down * size.cols() as i32 + right),
            spokes: Default::default(),
            loose_spokes: [0; 2],
            unfixed: shape.len(),
            trail: Vec::new(),
            unsettled: Vec::new(),
            last_settled: 0,
            lacking: Vec::new(),
            random: Rng::with_seed(problem.seed.unwrap_or_default()),
        };
        let mut required: Vec<Link> =
            problem.required.iter().map(|ends| ends.map(|end| graph.id(end))).collect();
        if !problem.closed {
            graph.add_hubs(problem);
            required
                .extend(problem.ends().map(|end| [graph.id(end), graph.hub_for(end.is_light())]));
        } else if let (Some(from), Some(to)) = (problem.from, problem.to) {
            required.push([graph.id(from), graph.id(to)]);
        }
        required.into_iter().try_for_each(|link| graph.fix(link))?;
        Ok(graph)
    }

    fn add_hubs(&mut self, problem: Problem<'_>) {
        let (light, dark) = problem.shape.light_and_dark();
        for (for_light, ends) in [(true, 1 + light - dark), (false, 1 + dark - light)] {
            if ends == 0 {
                continue;
            }
            let (hub, twin) = (self.hub_for(for_light), self.hub_for(!for_light));
            let (far_end, mates) =
                if ends == 1 { (twin, [twin, NOBODY]) } else { (hub, [NOBODY; 2]) };
            self.nodes[hub as usize] =
                Node { loose: 0, need: ends as u8, light: Some(!for_light), mates, far_end };
            let has_colour = |square: &Square| square.is_light() == for_light;
            let named = problem.ends().filter(has_colour);
            let spokes: Vec<Id> = if named.clone().count() as u64 == ends {
                named.map(|square| self.id(square)).collect()
            } else {
                problem.shape.squares().filter(has_colour).map(|square| self.id(square)).collect()
            };
            spokes.iter().for_each(|&spoke| self.flip([spoke, hub], HUB_BIT));
            self.spokes[usize::from(for_light)] = spokes;
        }
        self.unfixed += 1;
    }

    /// The number of ids.
    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> {
        (0..self.len() as Id).filter(|&id| self.is_present(id))
    }

    fn id(&self, square: Square) -> Id {
        self.size.index(square) as Id
    }

    /// `None` for a hub.
    pub(crate) fn square(&self, id: Id) -> Option<Square> {
        (!self.is_hub(id)).then(|| self.size.square(id as usize))
    }

    pub(crate) fn is_hub(&self, id: Id) -> bool {
        self.hub_number(id).is_some()
    }

    fn hub_for(&self, light: bool) -> Id {
        self.len() as Id - 2 + Id::from(light)
    }

    fn hub_number(&self, id: Id) -> Option<usize> {
        (id as usize + 2).checked_sub(self.len())
    }

    fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    pub(crate) fn is_present(&self, id: Id) -> bool {
        self.node(id).light.is_some()
    }

    pub(crate) fn is_light(&self, id: Id) -> bool {
        self.node(id).light == Some(true)
    }

    pub(crate) fn need(&self, id: Id) -> u8 {
        self.node(id).need
    }

    /// The nodes to which `id` has a loose link.
    pub(crate) fn neighbours(&self, id: Id) -> Neighbours<'_> {
        let spokes = self.hub_number(id).map_or(&[][..], |hub| &self.spokes[hub]);
        Neighbours { graph: self, id, bits: self.node(id).loose, spokes }
    }

    /// The same without the links of hubs.
    pub(crate) fn moves(&self, id: Id) -> Neighbours<'_> {
        Neighbours { graph: self, id, bits: self.node(id).loose & !(1 << HUB_BIT), spokes: &[] }
    }

    /// The ends of the tour that have yet to be placed on light squares.
    pub(crate) fn free_light_ends(&self) -> usize {
        self.need(self.hub_for(true)).into()
    }

    pub(crate) fn is_loose(&self, link: Link) -> bool {
        self.bit(link, self.node(link[0].min(link[1])).loose).is_some()
    }

    /// Which of the given bits stands for the link at its lower id, which is never a hub's.
    fn bit(&self, [a, b]: Link, among: u16) -> Option<u32> {
        let (low, high) = (a.min(b), a.max(b));
        // Moves 4 to 7 go down the board.
        (4..=HUB_BIT).find(|&bit| among >> bit & 1 == 1 && self.across(low, bit) == high)
    }

    fn across(&self, id: Id, bit: u32) -> Id {
        match self.steps.get(bit as usize) {
            Some(&step) => id.wrapping_add_signed(step),
            None => self.hub_for(self.is_light(id)),
        }
    }

    /// Makes a loose link not loose, or the other way round.
    fn flip(&mut self, [a, b]: Link, bit: u32) {
        let (low, high) = (a.min(b) as usize, a.max(b));
        self.nodes[low].loose ^= 1 << bit;
        match self.hub_number(high) {
            Some(hub) if self.nodes[low].loose >> bit & 1 == 1 => self.loose_spokes[hub] += 1,
            Some(hub) => self.loose_spokes[hub] -= 1,
            None => self.nodes[high as usize].loose ^= 1 << (bit - 4),
        }
    }

    pub(crate) fn random_link(&mut self) -> Option<Link> {
        let (id, bit) = (self.random.u32(..self.len() as Id), self.random.u32(..=HUB_BIT));
        (self.node(id).loose >> bit & 1 == 1).then(|| [id, self.across(id, bit)])
    }
}

/// See [`Graph::neighbours`].
#[derive(Clone)]
pub(crate) struct Neighbours<'a> {
    graph: &'a Graph,
    id: Id,
    bits: u16,
    spokes: &'a [Id],
}

impl Iterator for Neighbours<'_> {
    type Item = Id;

    #[inline]
    fn next(&mut self) -> Option<Id> {
        if self.bits != 0 {
            let bit = self.bits.trailing_zeros();
            self.bits &= self.bits - 1;
            return Some(self.graph.across(self.id, bit));
        }
        std::iter::from_fn(|| self.spokes.split_off_first().copied())
            .find(|&spoke| self.graph.node(spoke).loose >> HUB_BIT & 1 == 1)
    }
}
