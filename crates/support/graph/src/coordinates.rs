//! Where a graph's nodes lie on a board, and the symmetries that follow from that.

use geometry::{MOVES, Motion, Shape, Square, Symmetry};

use crate::{Graph, Node};

#[derive(Clone, Debug)]
pub(crate) struct Coordinates {
    board: Shape,
    /// Each square's node, in reading order, and each node's square. Both are empty if a node is
    /// simply its square's place in reading order.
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
        self.coordinates
            .as_ref()
            .is_some_and(|own| own.board.vertices().is_none())
    }

    /// The nodes in the orders in which a straight line passes them: along the board's length, across
    /// it, and on both slants. Through a box a plane passes likewise.
    pub fn straight_orders(&self) -> impl Iterator<Item = Vec<Node>> {
        let own = self.coordinates.as_ref().filter(|_| self.has_coordinates());
        own.map(|own| own.board.size())
            .into_iter()
            .flat_map(move |size| {
                let down = [1, 0, 0];
                let right = [0, 1, 0];
                let deep = [0, 0, 1];
                let mut axes = [
                    (size.cols(), right),
                    (size.layer().rows(), down),
                    (size.layers().unwrap_or(0), deep),
                ];
                axes.sort_by_key(|&(side, _)| std::cmp::Reverse(side));
                let [long, short, third] = axes.map(|(_, axis)| axis);
                let all = [
                    [long, short, third],
                    [short, long, third],
                    [[1, 1, 0], down, deep],
                    [[1, -1, 0], down, deep],
                ];
                all.into_iter().map(move |directions: [[i64; 3]; 3]| {
                    let mut order: Vec<_> = self.nodes().collect();
                    order.sort_by_cached_key(|&node| {
                        let place = size.in_box(self.square(node)).map(i64::from);
                        directions.map(|direction| {
                            (0..3)
                                .map(|axis| direction[axis] * place[axis])
                                .sum::<i64>()
                        })
                    });
                    order
                })
            })
    }

    /// Whether a number is a node, and no gap.
    #[inline]
    pub(crate) fn has(&self, number: Node) -> bool {
        !self.coordinates().board.is_hole_at(number as usize)
    }

    /// A bit for each of the knight's moves that leads to an open square.
    #[inline]
    pub(crate) fn knight_moves(&self, node: Node) -> u64 {
        let board = &self.coordinates().board;
        let from = self.square(node);
        let is_open = |step| {
            board
                .size()
                .step(from, step)
                .is_some_and(|to| board.is_open(to))
        };
        (0..)
            .zip(MOVES)
            .map(|(number, step)| u64::from(is_open(step)) << number)
            .sum()
    }
}
