//! Which moves a growing path has blocked, because they would cross or touch it.

use geometry::{Square, moves_meet};
use graph::{Graph, Node};

/// The index of a move.
type Move = u32;

pub(super) struct Crossings {
    /// For each node: its neighbours, with the move to each.
    exits: Vec<Vec<(Node, Move)>>,
    squares: Vec<[Square; 2]>,
    /// For each move, those that it meets. A list is made when its move is first drawn.
    met: Vec<Option<Vec<Move>>>,
    /// For each move, how many of the path's moves meet it.
    blockers: Vec<u16>,
    drawn: Vec<Move>,
}

impl Crossings {
    pub(super) fn new(graph: &Graph) -> Self {
        let mut exits = vec![Vec::new(); graph.bound()];
        let mut squares = Vec::new();
        for (index, [a, b]) in (0..).zip(graph.edges()) {
            exits[a as usize].push((b, index));
            exits[b as usize].push((a, index));
            squares.push([graph.square(a), graph.square(b)]);
        }
        Self {
            exits,
            met: vec![None; squares.len()],
            blockers: vec![0; squares.len()],
            squares,
            drawn: Vec::new(),
        }
    }

    /// The neighbours to which the move is not blocked.
    pub(super) fn in_reach(&self, node: Node) -> impl Iterator<Item = Node> {
        let exits = self.exits[node as usize].iter();
        exits
            .filter(|&&(_, index)| self.blockers[index as usize] == 0)
            .map(|&(to, _)| to)
    }

    /// Blocks the moves that meet this one.
    pub(super) fn draw(&mut self, from: Node, to: Node) {
        let exit = self.exits[from as usize].iter().find(|exit| exit.0 == to);
        let &(_, index) = exit.expect("a path follows edges");
        let own = self.squares[index as usize];
        let met = self.met[index as usize].get_or_insert_with(|| {
            let meets =
                |&other: &Move| other != index && moves_meet(own, self.squares[other as usize]);
            (0..self.squares.len() as Move).filter(meets).collect()
        });
        for &other in met.iter() {
            self.blockers[other as usize] += 1;
        }
        self.drawn.push(index);
    }

    /// Takes the last move back, if there is one.
    pub(super) fn undo(&mut self) {
        let Some(index) = self.drawn.pop() else {
            return;
        };
        for &other in self.met[index as usize].iter().flatten() {
            self.blockers[other as usize] -= 1;
        }
    }
}
