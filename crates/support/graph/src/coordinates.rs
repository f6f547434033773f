//! Where a graph's nodes lie on a board, and the symmetries that follow from that.

use bits::BitSet;
use geometry::{Board, MOVES, Motion, Shape, Size, Square, Symmetry};

use crate::{Graph, Node};

#[derive(Clone, Debug)]
pub(crate) struct Coordinates {
    board: Shape,
    /// Each square's node, in reading order, and each node's square. Both are empty if a node is
    /// simply its square's index in reading order.
    nodes: Vec<Node>,
    squares: Vec<Square>,
}

impl Coordinates {
    pub(crate) fn with_gaps(board: &Shape) -> Self {
        Self {
            board: board.clone(),
            nodes: Vec::new(),
            squares: Vec::new(),
        }
    }

    pub(crate) fn without_gaps(board: &Shape) -> Self {
        let mut coordinates = Self::with_gaps(board);
        if !board.is_rectangle() {
            coordinates.squares.extend(board.squares());
            coordinates.nodes = vec![0; board.size().area() as usize];
            for (node, square) in (0..).zip(board.squares()) {
                coordinates.nodes[board.size().index(square)] = node;
            }
        }
        coordinates
    }

    #[inline]
    pub(crate) fn node(&self, square: Square) -> Node {
        let index = self.board.size().index(square);
        self.nodes.get(index).copied().unwrap_or(index as Node)
    }
}

impl Graph {
    #[inline]
    fn coordinates(&self) -> &Coordinates {
        self.coordinates
            .as_ref()
            .expect("only the graph of a board has squares")
    }

    /// The node of an open square. The graph must be that of a board.
    #[inline]
    pub fn node(&self, square: Square) -> Node {
        self.coordinates().node(square)
    }

    /// The square of a node. The graph must be that of a board.
    #[inline]
    pub fn square(&self, node: Node) -> Square {
        let Coordinates { board, squares, .. } = self.coordinates();
        squares
            .get(node as usize)
            .copied()
            .unwrap_or_else(|| board.size().square(node as usize))
    }

    /// The squares of some nodes. The graph must be that of a board.
    pub fn squares(&self, nodes: &[Node]) -> Vec<Square> {
        nodes.iter().map(|&node| self.square(node)).collect()
    }

    /// The motions of a symmetry that take nodes to nodes. A graph without coordinates has none.
    pub fn motions(&self, symmetry: Symmetry) -> Vec<Motion> {
        self.coordinates
            .as_ref()
            .map_or(Vec::new(), |own| own.board.motions(symmetry))
    }

    /// Where one of the graph's [`motions`](Self::motions) takes a node.
    #[inline]
    pub fn image(&self, motion: Motion, node: Node) -> Node {
        self.node(motion.of(self.square(node), self.coordinates().board.size()))
    }

    /// How far a node is from the centre, in half squares along the rows and columns.
    pub fn distance_from_centre(&self, node: Node) -> u32 {
        let Square { row, col } = self.square(node);
        let size = self.coordinates().board.size();
        (2 * row + 1).abs_diff(size.rows()) + (2 * col + 1).abs_diff(size.cols())
    }

    /// Whether its nodes lie in rows and columns, as those of a graph from a file do not.
    pub fn has_coordinates(&self) -> bool {
        let board = self
            .coordinates
            .as_ref()
            .map(|coordinates| coordinates.board.board());
        matches!(board, Some(Board::Flat(_) | Board::Box(_)))
    }

    /// The nodes in the orders in which a straight line passes them: along the board's length, across
    /// it, and on both slants. Through a box a plane passes likewise.
    pub fn straight_orders(&self) -> impl Iterator<Item = Vec<Node>> {
        let sweeps = self
            .has_coordinates()
            .then(|| sweep_directions(self.coordinates().board.size()));
        sweeps
            .into_iter()
            .flatten()
            .map(|directions| self.sorted_along(directions))
    }

    /// The nodes by how far they lie in the first direction. The others settle ties.
    fn sorted_along(&self, directions: [Direction; 3]) -> Vec<Node> {
        let size = self.coordinates().board.size();
        let mut nodes: Vec<_> = self.nodes().collect();
        nodes.sort_by_cached_key(|&node| {
            let [row, col, layer] = size.in_box(self.square(node)).map(i64::from);
            directions.map(|[down, right, deep]| down * row + right * col + deep * layer)
        });
        nodes
    }

    /// Whether a number is a node, and no gap.
    #[inline]
    pub(crate) fn has(&self, number: Node) -> bool {
        !self.coordinates().board.is_hole_at(number as usize)
    }

    /// The numbers of the knight's moves that lead to an open square.
    #[inline]
    pub(crate) fn knight_moves(&self, node: Node) -> BitSet<u16> {
        let board = &self.coordinates().board;
        let from = self.square(node);
        let is_open = |step| {
            board
                .size()
                .step(from, step)
                .is_some_and(|to| board.is_open(to))
        };
        (0..MOVES.len())
            .filter(|&number| is_open(MOVES[number]))
            .collect()
    }
}

/// So many rows down, columns to the right and layers deep.
type Direction = [i64; 3];

fn sweep_directions(size: Size) -> [[Direction; 3]; 4] {
    const DOWN: Direction = [1, 0, 0];
    const RIGHT: Direction = [0, 1, 0];
    const DEEP: Direction = [0, 0, 1];
    let mut axes = [
        (size.cols(), RIGHT),
        (size.layer().rows(), DOWN),
        (size.layers().unwrap_or(0), DEEP),
    ];
    axes.sort_by_key(|&(side, _)| std::cmp::Reverse(side));
    let [longest, middle, shortest] = axes.map(|(_, direction)| direction);
    [
        [longest, middle, shortest],
        [middle, longest, shortest],
        [[1, 1, 0], DOWN, DEEP],
        [[1, -1, 0], DOWN, DEEP],
    ]
}
