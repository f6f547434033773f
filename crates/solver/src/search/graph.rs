//! The board as a graph, with what has been decided about its links, and the current cover.
//!
//! A link is *loose* until it is *fixed* (the tour uses it) or ruled out. Decisions can be undone.
//! The cover is not undone with them: with fewer decisions in force it is still a cover.
//!
//! An open tour is made into a loop by *hubs*: extra nodes, linked to every square on which the
//! tour may end. If every link joins a light node to a dark one, there is a hub for the light ends
//! and one for the dark, so that this stays true; if the ends differ in colour, both are present and
//! tied to each other. Without two such colours, one hub takes both ends.

mod decisions;
mod mates;
mod wiring;

use fastrand::Rng;
use geometry::{MOVES, Size, Square};

use super::Stop;
use crate::problem::Problem;
use decisions::Change;
use wiring::Table;

/// A square's index in reading order. The two hubs follow the squares.
pub(crate) type Id = u32;
pub(crate) type Link = [Id; 2];
pub(crate) const NOBODY: Id = Id::MAX;

#[derive(Clone, Copy)]
struct Node {
    /// A bit for each loose link, unless the graph has a table.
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
    /// What each move of a plain knight adds to an id. Other moves are listed in the table.
    steps: [i32; 8],
    table: Option<Table>,
    /// The bit of a square's link to its hub, above those of its moves.
    hub_bit: u32,
    /// Whether every link joins a light node to a dark one.
    pub has_two_colours: bool,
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
            let far_end = size.index(square) as Id;
            nodes[far_end as usize] =
                Node { need: 2, light: Some(square.is_light()), far_end, ..absent };
        }
        let mut graph = Self {
            size,
            nodes,
            steps: MOVES.map(|(down, right)| down * size.cols() as i32 + right),
            table: None,
            hub_bit: 8,
            has_two_colours: true,
            spokes: Default::default(),
            loose_spokes: [0; 2],
            unfixed: shape.len(),
            trail: Vec::new(),
            unsettled: Vec::new(),
            last_settled: 0,
            lacking: Vec::new(),
            random: Rng::with_seed(problem.seed.unwrap_or_default()),
        };
        let (light, dark) = graph.wire(problem)?;
        if graph.has_two_colours && light.abs_diff(dark) > u64::from(!problem.closed) {
            return Err(Stop::Conflict);
        }
        let moves = problem.required.iter().copied().chain(problem.closing_move());
        let mut required: Vec<Link> = moves.map(|ends| ends.map(|end| graph.id(end))).collect();
        if !problem.closed {
            let ends =
                if graph.has_two_colours { [1 + light - dark, 1 + dark - light] } else { [2, 0] };
            graph.add_hubs(problem, ends);
            required.extend(
                problem.ends().map(|end| graph.id(end)).map(|end| [end, graph.hub_of(end)]),
            );
        }
        required.into_iter().try_for_each(|link| graph.fix(link))?;
        Ok(graph)
    }

    /// `ends` has the number of ends that the hub of the light squares takes, and the other hub.
    fn add_hubs(&mut self, problem: Problem<'_>, ends: [u64; 2]) {
        for (for_light, ends) in [true, false].into_iter().zip(ends).filter(|&(_, ends)| ends > 0) {
            let (hub, twin) = (self.hub_for(for_light), self.hub_for(!for_light));
            let (far_end, mates) =
                if ends == 1 { (twin, [twin, NOBODY]) } else { (hub, [NOBODY; 2]) };
            self.nodes[hub as usize] =
                Node { loose: 0, need: ends as u8, light: Some(!for_light), mates, far_end };
            let may_end = |&id: &Id| {
                self.hub_of(id) == hub
                    && problem
                        .folded
                        .is_none_or(|folded| !folded.between(id, folded.hub(0)).is_empty())
            };
            let named = problem.ends().map(|square| self.id(square)).filter(may_end);
            let spokes: Vec<Id> = if named.clone().count() as u64 == ends {
                named.collect()
            } else {
                problem.shape.squares().map(|square| self.id(square)).filter(may_end).collect()
            };
            spokes.iter().for_each(|&spoke| self.flip([spoke, hub], self.hub_bit));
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

    pub(crate) fn id(&self, square: Square) -> Id {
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

    fn hub_of(&self, id: Id) -> Id {
        self.hub_for(self.is_light(id) || !self.has_two_colours)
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
        Neighbours { graph: self, id, bits: self.loose(id), spokes }
    }

    /// Those of them that are squares of the other colour.
    #[inline(always)]
    pub(crate) fn opposites(&self, id: Id) -> impl Iterator<Item = Id> {
        let mut bits = self.loose(id) & !(1 << self.hub_bit);
        if !self.has_two_colours {
            let is_alike = |&bit: &u32| self.is_light(self.across(id, bit)) == self.is_light(id);
            let loose = (0..self.hub_bit).filter(|bit| self.loose(id) >> bit & 1 == 1);
            loose.filter(is_alike).for_each(|bit| bits ^= 1 << bit);
        }
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(self.square_across(id, bit))
        })
    }

    /// The ends of the tour that have yet to be placed on light squares.
    pub(crate) fn free_light_ends(&self) -> usize {
        self.need(self.hub_for(true)).into()
    }

    pub(crate) fn is_loose(&self, link: Link) -> bool {
        self.bit(link).is_some()
    }

    pub(crate) fn random_link(&mut self) -> Option<Link> {
        let (id, bit) = (self.random.u32(..self.len() as Id), self.random.u32(..=self.hub_bit));
        (self.loose(id) >> bit & 1 == 1).then(|| [id, self.across(id, bit)])
    }
}

/// See [`Graph::neighbours`].
#[derive(Clone)]
pub(crate) struct Neighbours<'a> {
    graph: &'a Graph,
    id: Id,
    bits: u64,
    spokes: &'a [Id],
}

impl Iterator for Neighbours<'_> {
    type Item = Id;

    #[inline(always)]
    fn next(&mut self) -> Option<Id> {
        if self.bits != 0 {
            let bit = self.bits.trailing_zeros();
            self.bits &= self.bits - 1;
            return Some(self.graph.across(self.id, bit));
        }
        if self.spokes.is_empty() { None } else { self.next_spoke() }
    }
}

impl Neighbours<'_> {
    #[cold]
    fn next_spoke(&mut self) -> Option<Id> {
        std::iter::from_fn(|| self.spokes.split_off_first().copied())
            .find(|&spoke| self.graph.loose(spoke) >> self.graph.hub_bit & 1 == 1)
    }
}
