//! What is asked of a walk, in terms of a graph's nodes.

use geometry::{Partial, Question, Square, moves_meet};
use graph::{Graph, Node, UnionFind};

pub(super) struct Wanted<'g> {
    pub graph: &'g Graph,
    pub from: Option<Node>,
    /// It is set only if `from` is.
    pub to: Option<Node>,
    pub closed: bool,
    /// The required moves, each in both directions. They are sorted.
    required: Vec<[Node; 2]>,
    pub kind: Partial,
    /// If only the last square is named, the walk is sought backwards from there.
    is_backwards: bool,
}

impl<'g> Wanted<'g> {
    pub(super) fn new(question: &Question, graph: &'g Graph, kind: Partial) -> Self {
        let mut ends = question.ends().map(|end| graph.node(end));
        let moves = question
            .required()
            .iter()
            .map(|ends| ends.map(|end| graph.node(end)));
        let mut required: Vec<_> = moves.flat_map(|[a, b]| [[a, b], [b, a]]).collect();
        required.sort_unstable();
        Self {
            graph,
            from: ends.next(),
            to: ends.next(),
            closed: question.is_closed(),
            required,
            kind,
            is_backwards: question.first().is_none() && question.last().is_some(),
        }
    }

    /// The squares of a path, in the direction that was asked for.
    pub(super) fn squares(&self, path: &[Node]) -> Vec<Square> {
        let mut squares = self.graph.squares(path);
        if self.is_backwards {
            squares.reverse();
        }
        squares
    }

    pub(super) fn ends(&self) -> impl Iterator<Item = Node> {
        self.from.into_iter().chain(self.to)
    }

    /// Each required move once.
    pub(super) fn required_moves(&self) -> impl Iterator<Item = [Node; 2]> {
        self.required.iter().copied().filter(|[a, b]| a < b)
    }

    /// The nodes to which a move from this one is required.
    pub(super) fn required_mates(&self, node: Node) -> impl Iterator<Item = Node> {
        let first = self.required.partition_point(|&[from, _]| from < node);
        self.required[first..]
            .iter()
            .take_while(move |&&[from, _]| from == node)
            .map(|&[_, to]| to)
    }

    pub(super) fn requires(&self, a: Node, b: Node) -> bool {
        self.required.binary_search(&[a, b]).is_ok()
    }

    /// The most nodes that a walk can have, by what is asked alone. It is 0 if that is a contradiction.
    pub(super) fn plain_bound(&self) -> usize {
        let mut chains = UnionFind::new(self.graph.bound());
        let mut has_required_cycle = false;
        for [a, b] in self.required_moves() {
            if !self.graph.joins(a, b)
                || self.has_too_many_required(a)
                || self.has_too_many_required(b)
            {
                return 0;
            }
            has_required_cycle |= chains.leader(a) == chains.leader(b);
            chains.merge_into(a, b);
        }
        match (self.from, self.to) {
            (Some(from), Some(to)) if self.closed && !self.graph.joins(from, to) => 0,
            (Some(from), Some(to)) if from == to => usize::from(self.required.is_empty()),
            _ if has_required_cycle && self.closed => self.required_moves().count(),
            _ if has_required_cycle => 0,
            _ => self.graph.node_count(),
        }
    }

    fn has_too_many_required(&self, node: Node) -> bool {
        let is_open_end = !self.closed && self.ends().any(|end| end == node);
        self.required_mates(node).count() > if is_open_end { 1 } else { 2 }
    }

    /// Whether a path from the right start ends as it should, and makes the required moves.
    pub(super) fn is_met_by(&self, path: &[Node]) -> bool {
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
            return false;
        };
        let can_close =
            || path.len() > 2 && self.graph.joins(first, last) && !self.would_cross(path, first);
        self.to.is_none_or(|to| to == last)
            && (!self.closed || can_close())
            && self.has_required_moves(path)
    }

    fn has_required_moves(&self, path: &[Node]) -> bool {
        if self.required.is_empty() {
            return true;
        }
        let on_path = path
            .windows(2)
            .filter(|pair| self.requires(pair[0], pair[1]))
            .count();
        let is_closing_required = self.closed && self.requires(path[0], path[path.len() - 1]);
        on_path + usize::from(is_closing_required) == self.required_moves().count()
    }

    /// Whether a path can go on along an edge to `next`, and still make the required moves.
    pub(super) fn allows_move(&self, path: &[Node], next: Node) -> bool {
        let end = path[path.len() - 1];
        let previous = path.len().checked_sub(2).map(|index| path[index]);
        let missed = self
            .required_mates(end)
            .filter(|&mate| mate != next && Some(mate) != previous);
        // A loop comes back to its start, and can make one more move there.
        let may_miss = usize::from(self.closed && previous.is_none());
        missed.count() <= may_miss
    }

    fn would_cross(&self, path: &[Node], next: Node) -> bool {
        let squares = |a, b| [self.graph.square(a), self.graph.square(b)];
        self.kind == Partial::Uncrossed && {
            let new_move = squares(path[path.len() - 1], next);
            path.windows(2)
                .any(|old| moves_meet(squares(old[0], old[1]), new_move))
        }
    }
}
