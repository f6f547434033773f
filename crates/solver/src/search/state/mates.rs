//! The 2-factor, as each node's two mates.

use super::{Edge, NO_NODE, Node, State, Task};

impl State<'_> {
    /// [`NO_NODE`] stands in for a missing mate.
    pub(crate) fn mates(&self, node: Node) -> [Node; 2] {
        self.entry(node).mates
    }

    /// The mates to which the edge is not fixed.
    pub(crate) fn unfixed_mates(&self, node: Node) -> impl Iterator<Item = Node> {
        let is_undecided =
            move |mate| self.edges_needed(node) == 2 || self.is_undecided([node, mate]);
        self.mates(node)
            .into_iter()
            .filter(move |&mate| mate != NO_NODE && is_undecided(mate))
    }

    pub(crate) fn fixed_mates(&self, node: Node) -> impl Iterator<Item = Node> {
        let is_fixed = move |mate| {
            self.edges_needed(node) == 0
                || (self.edges_needed(node) == 1 && !self.is_undecided([node, mate]))
        };
        self.mates(node)
            .into_iter()
            .filter(move |&mate| mate != NO_NODE && is_fixed(mate))
    }

    pub(crate) fn are_mates(&self, [a, b]: Edge) -> bool {
        self.mates(a).contains(&b)
    }

    pub(crate) fn lacks_a_mate(&self, node: Node) -> bool {
        self.mates(node).contains(&NO_NODE)
    }

    pub(crate) fn missing_mates(&self, node: Node) -> usize {
        self.mates(node)
            .into_iter()
            .filter(|&mate| mate == NO_NODE)
            .count()
    }

    /// Puts an edge into the 2-factor. Both ends must lack a mate.
    pub(crate) fn pair(&mut self, [a, b]: Edge) {
        self.replace_mate(a, NO_NODE, b);
        self.replace_mate(b, NO_NODE, a);
    }

    /// Takes an edge out of the 2-factor.
    pub(crate) fn unpair(&mut self, [a, b]: Edge) {
        self.replace_mate(a, b, NO_NODE);
        self.replace_mate(b, a, NO_NODE);
    }

    fn replace_mate(&mut self, node: Node, old: Node, new: Node) {
        let mates = &mut self.entries[node as usize].mates;
        debug_assert!(mates.contains(&old));
        mates[usize::from(mates[0] != old)] = new;
    }

    /// Puts an edge that was just fixed into the 2-factor, at the cost of undecided ones.
    pub(super) fn make_mates(&mut self, edge: Edge) {
        if self.are_mates(edge) {
            return;
        }
        for node in edge {
            if !self.lacks_a_mate(node) {
                let mut mates = self.mates(node);
                self.random.shuffle(&mut mates);
                let dropped = if self.is_undecided([node, mates[0]]) {
                    mates[0]
                } else {
                    mates[1]
                };
                self.unpair([node, dropped]);
                self.unmatched.push(dropped);
            }
        }
        self.pair(edge);
    }

    /// The nodes of a whole 2-factor's cycle, from `first` and away from its mate `last`.
    pub(crate) fn cycle_from(&self, first: Node, last: Node) -> impl Iterator<Item = Node> {
        let mut previous = last;
        std::iter::successors(Some(first), move |&node| {
            // The mate that is not the previous node, without a branch that cannot be predicted.
            let [one, other] = self.mates(node);
            let next = one ^ other ^ previous;
            previous = node;
            (next != first).then_some(next)
        })
    }

    /// Reads the tour off a 2-factor of one cycle, in the direction that the task asks for.
    pub(crate) fn tour(&self, task: &Task<'_>) -> Vec<Node> {
        // An open tour begins beside a hub, and a closed one anywhere.
        let mate_before_start = |node| {
            self.mates(node)
                .into_iter()
                .find(|&mate| task.closed || self.is_hub(mate))
        };
        let any_start = || self.nodes().find(|&node| mate_before_start(node).is_some());
        let first = task
            .ends()
            .next()
            .or_else(any_start)
            .expect("a tour has an end");
        let named_last = task.ends().nth(1).filter(|_| task.closed);
        let last = named_last
            .or_else(|| mate_before_start(first))
            .expect("it is an end");

        let mut path = Vec::with_capacity(self.graph.node_count());
        path.extend(
            self.cycle_from(first, last)
                .filter(|&node| !self.is_hub(node)),
        );
        if task.from.is_none() && task.to.is_some() {
            path.reverse();
        }
        path
    }
}
