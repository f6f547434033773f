//! Which nodes hang together.

use graph::Node;

/// A union-find.
pub(super) struct Pieces {
    leaders: Vec<Node>,
    pub count: usize,
}

impl Pieces {
    pub(super) fn new(count: usize) -> Self {
        Self {
            leaders: (0..count as Node).collect(),
            count,
        }
    }

    pub(super) fn of(&mut self, mut node: Node) -> Node {
        while self.leaders[node as usize] != node {
            self.leaders[node as usize] = self.leaders[self.leaders[node as usize] as usize];
            node = self.leaders[node as usize];
        }
        node
    }

    pub(super) fn unite(&mut self, ends: [Node; 2]) {
        let [a, b] = ends.map(|end| self.of(end));
        self.leaders[a as usize] = b;
        self.count -= usize::from(a != b);
    }
}
