//! A board as a graph, in which each wanted tour is one loop through every node.
//!
//! ```
//! use geometry::{Shape, Size, Symmetry};
//!
//! let board = Shape::from(Size::new(6, 6)?);
//! let turn = graph::motions(&board, Symmetry::QuarterTurn);
//! let folded = graph::Network::folded(&board, &turn, &[]);
//! assert_eq!(folded[0].nodes.len(), 9);
//! # Ok::<(), geometry::Error>(())
//! ```
//!
//! A path becomes a loop through a *hub*: one more node, linked to every place where the path may
//! end. A symmetric tour is found on a board that is folded, so that a square and its images are one
//! node; see `fold.rs`.

mod chain;
mod fold;
mod unfold;

use geometry::{Motion, Shape, Square};

pub use chain::{Chain, Reversal};
pub use fold::{FEWEST_TO_FOLD, holds_anyway, motions, terms};

/// A square's index in reading order. The hubs follow the squares.
pub type Id = u32;

/// A move, with its images if the board is folded; or a way to end a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    /// The lower first.
    pub ends: [Id; 2],
    /// One of the moves that it stands for. At a hub there may be none, and both squares are then
    /// the same.
    drawn: [Id; 2],
    /// See [`Network::must_be_odd`].
    pub is_odd: bool,
    /// Whether the loop must use it.
    pub is_required: bool,
}

/// Nodes and links. Two nodes may have several links.
#[derive(Clone, Debug)]
pub struct Network<'a> {
    /// The board.
    pub board: &'a Shape,
    /// In rising order.
    pub nodes: Vec<Id>,
    /// In the order of their ends.
    pub links: Vec<Link>,
    /// Whether a loop is a tour only if it has an odd number of odd links.
    pub must_be_odd: bool,
    /// The motions that keep the tours.
    group: Vec<Motion>,
}

impl<'a> Network<'a> {
    /// The board as it is. With `ends`, which are the squares that must be ends, its loops are the
    /// open tours, without their direction. `required` are moves that they must make.
    pub fn whole(board: &'a Shape, ends: Option<&[Square]>, required: &[[Square; 2]]) -> Self {
        let mut network = Self::empty(board, vec![Motion::REST]);
        let hub = network.hub(0);
        for square in board.squares() {
            let id = network.id(square);
            network.nodes.push(id);
            for other in board.reach(square).filter(|&other| other > square) {
                network.link([id, network.id(other)], [square, other]);
            }
            if let Some(ends) = ends.filter(|ends| may_end_on(board, square, ends)) {
                network.link([id, hub], [square; 2]).is_required = ends.contains(&square);
            }
        }
        network.nodes.extend(ends.map(|_| hub));
        network.links.sort_unstable();
        required.iter().for_each(|&squares| _ = network.require(squares));
        network
    }

    fn empty(board: &'a Shape, group: Vec<Motion>) -> Self {
        Self { board, nodes: Vec::new(), links: Vec::new(), must_be_odd: false, group }
    }

    fn link(&mut self, ends: [Id; 2], drawn: [Square; 2]) -> &mut Link {
        let drawn = drawn.map(|square| self.id(square));
        self.links.push(Link { ends, drawn, is_odd: false, is_required: false });
        self.links.last_mut().expect("one was just added")
    }

    /// Marks the link of a move. Returns `false` if it has none.
    fn require(&mut self, squares: [Square; 2]) -> bool {
        self.link_of(squares).map(|link| self.links[link].is_required = true).is_some()
    }

    /// The index of the link that stands for a move, or for an end on a square that is named twice.
    fn link_of(&self, squares: [Square; 2]) -> Option<usize> {
        let drawn = self.least_image(squares).map(|square| self.id(square));
        let first = self.links.partition_point(|link| link.ends[0] < drawn[0]);
        let mut own = self.links[first..].iter().take_while(|link| link.ends[0] == drawn[0]);
        Some(first + own.position(|link| link.drawn == drawn)?)
    }

    /// The links of a tour, each once; `None` if one of its moves has none.
    fn links_of(&self, tour: &[Square]) -> Option<Vec<usize>> {
        let ends = [*tour.first()?, *tour.last()?];
        let moves = tour.windows(2).map(|pair| self.link_of([pair[0], pair[1]]));
        let mut links: Vec<usize> = moves.collect::<Option<_>>()?;
        match self.has_hub() && self.group.len() == 1 {
            true => links.extend(ends.iter().filter_map(|&end| self.link_of([end; 2]))),
            false => links.extend(self.link_of(ends)),
        }
        links.extend((0..self.links.len()).filter(|&link| self.links[link].is_required));
        links.sort_unstable();
        links.dedup();
        Some(links)
    }

    /// The id of a square.
    pub fn id(&self, square: Square) -> Id {
        self.board.size().index(square) as Id
    }

    /// The square of an id; `None` for a hub.
    pub fn square(&self, id: Id) -> Option<Square> {
        (id < self.hub(0)).then(|| self.board.size().square(id as usize))
    }

    /// The id of the first or the second hub.
    pub fn hub(&self, number: Id) -> Id {
        self.board.size().area() as Id + number
    }

    /// Whether the loops stand for paths.
    pub fn has_hub(&self) -> bool {
        self.nodes.last() >= Some(&self.hub(0))
    }

    /// The links between two nodes.
    pub fn between(&self, a: Id, b: Id) -> &[Link] {
        let ends = [a.min(b), a.max(b)];
        let rest = &self.links[self.links.partition_point(|link| link.ends < ends)..];
        &rest[..rest.iter().take_while(|link| link.ends == ends).count()]
    }

    /// The moves that a link stands for, each once.
    pub fn moves(&self, link: &Link) -> Vec<[Square; 2]> {
        let squares = link.drawn.map(|id| self.board.size().square(id as usize));
        let mut moves = Vec::from_iter(self.images(squares).filter(|[a, b]| a != b));
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    /// The squares that are one node with this one, itself included.
    pub fn twins(&self, square: Square) -> impl Iterator<Item = Square> {
        self.group.iter().map(move |motion| motion.of(square, self.board.size()))
    }

    /// A move under each motion, the lower square first.
    fn images(&self, squares: [Square; 2]) -> impl Iterator<Item = [Square; 2]> {
        self.group.iter().map(move |motion| {
            let [a, b] = squares.map(|square| motion.of(square, self.board.size()));
            [a.min(b), a.max(b)]
        })
    }

    fn least_image(&self, squares: [Square; 2]) -> [Square; 2] {
        self.images(squares).min().expect("a group is never empty")
    }
}

/// Whether the colours, if they alternate, let an open tour with these ends have one on a square.
fn may_end_on(board: &Shape, square: Square, ends: &[Square]) -> bool {
    let (light, dark) = board.light_and_dark();
    match *ends {
        _ if ends.contains(&square) => true,
        [_, _] => false,
        _ if !board.alternates_colours() => true,
        _ if light != dark => square.is_light() == (light > dark),
        [end] => square.is_light() != end.is_light(),
        _ => true,
    }
}
