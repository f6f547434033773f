//! The nodes, and the index of their neighbours.

use bits::BitSet;

use geometry::{MOVES, Shape};
use progress::{Meter, Stopped};

use crate::Node;
use crate::colours::Colours;
use crate::coordinates::Coordinates;
use crate::lists::Lists;

/// An undirected graph without loops or parallel edges.
///
/// Each edge has a *port* at either end: its number among that node's edges. A search can keep a bit
/// for each port.
#[derive(Clone, Debug)]
pub struct Graph {
    index: Index,
    bound: usize,
    pub(crate) colours: Colours,
    pub(crate) coordinates: Option<Coordinates>,
}

/// How the neighbours of a node are found.
#[derive(Clone, Debug)]
enum Index {
    /// A port is an index into the node's list, which is sorted.
    Listed(Lists<Node>),
    /// A port is the number of a knight's move, and this is what each move adds to a node.
    Knight([i32; 8]),
}

/// The knight's moves 4 to 7 go down the board, and are the reverses of moves 0 to 3.
const FIRST_MOVE_DOWN: u32 = 4;

impl Graph {
    /// The graph of a board's moves. Its open squares are numbered in reading order, without gaps.
    pub fn new(board: &Shape) -> Self {
        progress::unwatched(|meter| Self::listed(board, meter))
    }

    /// The same as [`new`](Self::new), for a board on which that may take seconds.
    pub fn listed(board: &Shape, meter: &mut Meter<'_>) -> Result<Self, Stopped> {
        let coordinates = Coordinates::without_gaps(board);
        let neighbours = |from| board.reach(from).map(|to| coordinates.node(to));
        let lists = Lists::from_each(board.squares().map(neighbours), meter)?;
        let graph = Self::from_lists(
            board.squares().map(|at| at.is_light()).collect(),
            lists,
            meter,
        )?;
        Ok(Self {
            coordinates: Some(coordinates),
            ..graph
        })
    }

    /// The graph of a board that may be huge. A plain knight's neighbours are then computed and not
    /// stored, for which its holes must leave gaps in the numbers.
    pub fn compact(board: &Shape, meter: &mut Meter<'_>) -> Result<Self, Stopped> {
        if !board.has_plain_moves() {
            return Self::listed(board, meter);
        }
        let size = board.size();
        Ok(Self {
            index: Index::Knight(MOVES.map(|(down, right)| down * size.cols() as i32 + right)),
            bound: size.area() as usize,
            colours: Colours::of_chessboard(board),
            coordinates: Some(Coordinates::with_gaps(board)),
        })
    }

    /// A graph without coordinates. It has a node for each entry of `is_light`, which stay its
    /// colours unless two others make every edge change colour.
    pub fn from_edges(
        is_light: Vec<bool>,
        edges: impl Iterator<Item = [Node; 2]> + Clone,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        let lists = Lists::new(
            is_light.len(),
            edges.flat_map(|[a, b]| [(a, b), (b, a)]),
            meter,
        )?;
        Self::from_lists(is_light, lists, meter)
    }

    /// The graph of some nodes, which must be sorted. Each is numbered by its index among them.
    pub fn among(&self, nodes: &[Node], meter: &mut Meter<'_>) -> Result<Self, Stopped> {
        let neighbours = |&node: &Node| {
            self.neighbours(node)
                .filter_map(|other| Some(nodes.binary_search(&other).ok()? as Node))
        };
        Self::from_lists(
            nodes.iter().map(|&node| self.is_light(node)).collect(),
            Lists::from_each(nodes.iter().map(neighbours), meter)?,
            meter,
        )
    }

    /// This graph with a *stub* at each of some nodes: an edge to a new node. Returns the stubs too.
    pub fn with_stubs(
        &self,
        nodes: &[Node],
        meter: &mut Meter<'_>,
    ) -> Result<(Self, Vec<[Node; 2]>), Stopped> {
        let new_nodes = self.bound as Node..;
        let stubs: Vec<_> = nodes
            .iter()
            .zip(new_nodes)
            .map(|(&node, new)| [node, new])
            .collect();
        let old_colours = self.nodes().map(|node| self.is_light(node));
        let new_colours = nodes.iter().map(|&node| !self.is_light(node));
        let edges = self.edges().chain(stubs.iter().copied());
        let graph = Self::from_edges(old_colours.chain(new_colours).collect(), edges, meter)?;
        Ok((graph, stubs))
    }

    /// Each edge once, from its lower node.
    pub fn edges(&self) -> impl Iterator<Item = [Node; 2]> + Clone {
        self.nodes().flat_map(|low| {
            self.neighbours(low)
                .filter(move |&high| low < high)
                .map(move |high| [low, high])
        })
    }

    fn from_lists(
        is_light: Vec<bool>,
        mut lists: Lists<Node>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        lists.sort_each(meter)?;
        let bound = is_light.len();
        let colours = Colours::find(&lists, is_light, meter)?;
        Ok(Self {
            index: Index::Listed(lists),
            bound,
            colours,
            coordinates: None,
        })
    }

    pub fn node_count(&self) -> usize {
        self.colours.light + self.colours.dark
    }

    /// The mean number of edges at a node, in units of a knight's eight, and at least 1. A search counts
    /// so many steps for each node that it passes.
    pub fn density(&self) -> usize {
        match &self.index {
            Index::Listed(lists) => (lists.len() / MOVES.len() / self.bound.max(1)).max(1),
            Index::Knight(_) => 1,
        }
    }

    /// Every node is below this.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// The nodes, in rising order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> + Clone {
        let has_gaps = self.node_count() < self.bound;
        (0..self.bound as Node).filter(move |&node| !has_gaps || self.has(node))
    }

    /// The nodes that an edge joins to this one.
    #[inline]
    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> + Clone {
        // One of the two is empty. That gives both kinds of index the same type of iterator.
        let (listed, mut moves) = match &self.index {
            Index::Listed(lists) => (lists.of(node), BitSet::EMPTY),
            Index::Knight(_) => (&[][..], self.knight_moves(node)),
        };
        let mut listed = listed.iter().copied();
        std::iter::from_fn(move || {
            listed
                .next()
                .or_else(|| Some(self.neighbour(node, moves.pop_first()? as u32)))
        })
    }

    /// Whether two nodes are neighbours.
    #[inline]
    pub fn joins(&self, a: Node, b: Node) -> bool {
        match &self.index {
            Index::Listed(lists) => lists.of(a).binary_search(&b).is_ok(),
            Index::Knight(_) => self.square(a).reaches(self.square(b)),
        }
    }

    /// Every port of a node is below this.
    #[inline]
    pub fn port_bound(&self, node: Node) -> u32 {
        match &self.index {
            Index::Listed(lists) => lists.of(node).len() as u32,
            Index::Knight(moves) => moves.len() as u32,
        }
    }

    /// Those of a node's first 16 ports that have an edge. Every later port has one.
    #[inline]
    pub fn first_ports(&self, node: Node) -> BitSet<u16> {
        match &self.index {
            Index::Listed(lists) => BitSet::below(lists.of(node).len().min(16)),
            Index::Knight(_) => self.knight_moves(node),
        }
    }

    /// Where the edge at a port leads.
    #[inline(always)]
    pub fn neighbour(&self, node: Node, port: u32) -> Node {
        match &self.index {
            Index::Listed(lists) => lists.item(node, port),
            Index::Knight(moves) => node.wrapping_add_signed(moves[port as usize % moves.len()]),
        }
    }

    /// The ports that an edge to a higher node could have. At most one of them has an edge.
    #[inline]
    pub fn ports_toward(&self, low: Node, high: Node) -> impl Iterator<Item = u32> {
        let ports = match &self.index {
            Index::Listed(lists) => match lists.of(low).binary_search(&high) {
                Ok(port) => port as u32..port as u32 + 1,
                Err(_) => 0..0,
            },
            Index::Knight(moves) => FIRST_MOVE_DOWN..moves.len() as u32,
        };
        ports.filter(move |&port| self.neighbour(low, port) == high)
    }

    /// The port that an edge has at its other end.
    #[inline]
    pub fn port_back(&self, node: Node, port: u32) -> u32 {
        match &self.index {
            Index::Listed(lists) => {
                let back = lists.of(lists.item(node, port)).binary_search(&node);
                back.expect("an edge is listed at both ends") as u32
            }
            Index::Knight(_) => (port + FIRST_MOVE_DOWN) % MOVES.len() as u32,
        }
    }
}
