//! The nodes, and the index of their neighbours.

use geometry::{MOVES, Shape};

use crate::Node;
use crate::colours::Colours;
use crate::coordinates::Coordinates;
use crate::lists::Lists;

/// An undirected graph without loops or parallel edges.
///
/// Each edge has a *slot* at either end: a small number, by which a search can keep a bit for it.
#[derive(Clone, Debug)]
pub struct Graph {
    index: Index,
    bound: usize,
    pub(crate) colours: Colours,
    pub(crate) coordinates: Option<Coordinates>,
}

#[derive(Clone, Debug)]
enum Index {
    /// A slot is a place in the node's list.
    Listed(Lists<Node>),
    /// A slot is the number of a knight's move, and this is what each adds to a node.
    Knight([i32; 8]),
}

/// The knight's moves 4 to 7 go down the board, and are the reverses of moves 0 to 3.
const FIRST_MOVE_DOWN: u32 = 4;

impl Graph {
    /// The graph of a board's moves. Its open squares are numbered in reading order, without gaps.
    pub fn new(board: &Shape) -> Self {
        let coordinates = Coordinates::without_gaps(board);
        let moves = board.squares().flat_map(|from| {
            board.reach(from).filter(move |&to| to > from).map(move |to| [from, to])
        });
        let edges = moves.map(|ends| ends.map(|end| coordinates.node(end)));
        let graph = Self::from_edges(board.squares().map(|at| at.is_light()).collect(), edges);
        Self { coordinates: Some(coordinates), ..graph }
    }

    /// The graph of a board that may be huge. A plain knight's neighbours are then computed and not
    /// stored, for which its holes must leave gaps in the numbers.
    pub fn compact(board: &Shape) -> Self {
        if !board.has_plain_moves() {
            return Self::new(board);
        }
        let size = board.size();
        Self {
            index: Index::Knight(MOVES.map(|(down, right)| down * size.cols() as i32 + right)),
            bound: size.area() as usize,
            colours: Colours::of_chessboard(board),
            coordinates: Some(Coordinates::with_gaps(board)),
        }
    }

    /// A graph without coordinates. It has a node for each entry of `is_light`, which stay its
    /// colours unless two others make every edge change colour.
    pub fn from_edges(is_light: Vec<bool>, edges: impl Iterator<Item = [Node; 2]> + Clone) -> Self {
        let bound = is_light.len();
        let lists = Lists::new(bound, edges.flat_map(|[a, b]| [(a, b), (b, a)]));
        let colours = Colours::find(&lists, is_light);
        Self { index: Index::Listed(lists), bound, colours, coordinates: None }
    }

    pub fn node_count(&self) -> usize {
        self.colours.light + self.colours.dark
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
        let (listed, mut moves) = match &self.index {
            Index::Listed(lists) => (lists.of(node), 0),
            Index::Knight(_) => (&[][..], self.slots(node)),
        };
        let mut listed = listed.iter().copied();
        std::iter::from_fn(move || {
            listed.next().or_else(|| {
                let slot = (moves != 0).then(|| moves.trailing_zeros())?;
                moves &= moves - 1;
                Some(self.neighbour(node, slot))
            })
        })
    }

    /// Whether two nodes are neighbours.
    #[inline]
    pub fn joins(&self, a: Node, b: Node) -> bool {
        match &self.index {
            Index::Listed(lists) => lists.of(a).contains(&b),
            Index::Knight(_) => self.square(a).reaches(self.square(b)),
        }
    }

    /// Every slot is below this.
    pub fn slot_bound(&self) -> u32 {
        match &self.index {
            Index::Listed(lists) => {
                self.nodes().map(|node| lists.of(node).len()).fold(0, usize::max) as u32
            }
            Index::Knight(moves) => moves.len() as u32,
        }
    }

    /// A bit for each slot of a node that has an edge. No piece has 64 moves.
    #[inline]
    pub fn slots(&self, node: Node) -> u64 {
        match &self.index {
            Index::Listed(lists) => (1 << lists.of(node).len()) - 1,
            Index::Knight(_) => self.knight_moves(node),
        }
    }

    /// Where the edge in a slot leads.
    #[inline(always)]
    pub fn neighbour(&self, node: Node, slot: u32) -> Node {
        match &self.index {
            Index::Listed(lists) => lists.item(node, slot),
            Index::Knight(moves) => node.wrapping_add_signed(moves[slot as usize % moves.len()]),
        }
    }

    /// The slots below this lead to lower nodes.
    #[inline]
    pub fn first_rising_slot(&self) -> u32 {
        if matches!(self.index, Index::Knight(_)) { FIRST_MOVE_DOWN } else { 0 }
    }

    /// The slot that an edge has at its other end.
    #[inline]
    pub fn slot_back(&self, node: Node, slot: u32) -> u32 {
        match &self.index {
            Index::Listed(lists) => {
                let back = lists.of(lists.item(node, slot)).iter().position(|&to| to == node);
                back.expect("an edge is listed at both ends") as u32
            }
            Index::Knight(_) => slot ^ FIRST_MOVE_DOWN,
        }
    }
}
