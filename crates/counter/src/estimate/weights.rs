//! For each node in turn: the edges that are decided there, and the weight of each choice.
//!
//! A node *lacks* two edges at first, and none in the end. Its *prospects* are a guess at the ways to
//! get the edges that it lacks from those that are undecided. The guess at the ways to finish a whole
//! drawing is the product of all its nodes' prospects. A choice weighs as much as it changes that product,
//! so along any finished cycle the weights multiply to the same number.

use graph::{Node, Reduction};

use crate::bethe::Beliefs;

/// Where a drawing keeps what it knows of a node. A node has one while it is on the frontier.
pub(super) type Position = u16;

/// A number for each count of edges: none, one and two.
pub(super) type ByEdges = [f64; 3];

pub(super) struct Weights {
    pub steps: Vec<Step>,
    /// The number of positions.
    pub width: usize,
    /// The logarithm of the guess for the empty drawing.
    pub log_of_first_guess: f64,
    /// See [`Reduction::must_be_odd`].
    pub must_be_odd: bool,
}

/// The choice of the edges that one node still lacks.
pub(super) struct Step {
    pub position: Position,
    /// The weight of giving up the node's own prospects, by the edges that it lacks.
    pub weight: ByEdges,
    pub candidates: Vec<Candidate>,
}

/// A later node to which an edge may be drawn.
pub(super) struct Candidate {
    pub position: Position,
    /// The weights of the two choices, by the edges that the later node lacks.
    pub if_skipped: ByEdges,
    pub if_drawn: ByEdges,
    /// The chance that the edge is odd. On a folded board, two nodes may have an edge of each kind.
    pub chance_of_odd: f64,
}

/// All the edges from one node to another. A cycle has at most one of them.
struct Link {
    to: Node,
    /// The edges that could be that one, and how many of them are odd.
    choices: f64,
    odd_choices: f64,
    is_required: bool,
    /// The odds that an edge is drawn, as its far end sees them.
    odds: f64,
}

/// The ways to choose so many edges, when there is one more to choose from.
#[inline]
pub(super) fn with_edge(ways: ByEdges, if_skipped: f64, if_drawn: f64) -> ByEdges {
    [
        ways[0] * if_skipped,
        ways[1] * if_skipped + ways[0] * if_drawn,
        ways[2] * if_skipped + ways[1] * if_drawn,
    ]
}

/// The ways to choose so many edges from none.
pub(super) const WITHOUT_EDGES: ByEdges = [1.0, 0.0, 0.0];

impl Weights {
    pub(super) fn new(graph: &Reduction, beliefs: &Beliefs<'_>, order: Vec<Node>) -> Self {
        let mut turn = vec![0; order.len()];
        for (index, &node) in order.iter().enumerate() {
            turn[node as usize] = index;
        }
        let mut links: Vec<_> = (0..order.len() as Node)
            .map(|node| links_of(node, graph, beliefs))
            .collect();
        for of_node in &mut links {
            of_node.sort_by_key(|link| turn[link.to as usize]);
        }

        // For each node, a stack. Its present prospects are on top, and each passed neighbour takes one off.
        let mut prospects: Vec<_> = links.iter().map(|links| all_prospects(links)).collect();
        let present = |stack: &[ByEdges]| stack[stack.len() - 1];
        let log_of_first_guess = prospects.iter().map(|stack| present(stack)[2].ln()).sum();

        let mut positions = Positions::new(order.len());
        let mut steps = Vec::new();
        for node in order.into_iter().map(|node| node as usize) {
            let position = positions.of(node);
            let mut candidates = Vec::new();
            for link in links[node]
                .iter()
                .filter(|link| turn[link.to as usize] > turn[node])
            {
                let stack = &mut prospects[link.to as usize];
                let before = present(stack);
                stack.pop();
                candidates.push(Candidate::new(
                    link,
                    positions.of(link.to as usize),
                    before,
                    present(stack),
                ));
            }
            let weight = divided([1.0; 3], present(&prospects[node]));
            steps.push(Step {
                position,
                weight,
                candidates,
            });
            positions.free.push(position);
        }
        Self {
            steps,
            width: positions.width,
            log_of_first_guess,
            must_be_odd: graph.must_be_odd,
        }
    }
}

impl Candidate {
    /// `before` and `after` are the later node's prospects, with this link and without it.
    fn new(link: &Link, position: Position, before: ByEdges, after: ByEdges) -> Self {
        Self {
            position,
            if_skipped: divided(with_edge(after, link.ways_to_skip(), 0.0), before),
            if_drawn: divided(with_edge(after, 0.0, link.choices), before),
            chance_of_odd: link.odd_choices / link.choices,
        }
    }
}

impl Link {
    fn ways_to_skip(&self) -> f64 {
        if self.is_required { 0.0 } else { 1.0 }
    }
}

fn links_of(node: Node, graph: &Reduction, beliefs: &Beliefs<'_>) -> Vec<Link> {
    let link = |parallel: &[graph::Exit]| {
        let edges = || parallel.iter().map(|exit| &graph.edges[exit.edge as usize]);
        let required = edges().filter(|edge| edge.is_required).count();
        // An edge is a choice if no other one is required.
        let choices = || edges().filter(|edge| required == usize::from(edge.is_required));
        Link {
            to: parallel[0].to,
            choices: choices().count() as f64,
            odd_choices: choices().filter(|edge| edge.is_odd).count() as f64,
            is_required: required > 0,
            odds: beliefs.odds_told_to(node, &parallel[0]),
        }
    };
    graph
        .exits(node)
        .chunk_by(|a, b| a.to == b.to)
        .map(link)
        .collect()
}

/// A node's prospects with none of its links, with the last, with the last two, and so on.
fn all_prospects(links: &[Link]) -> Vec<ByEdges> {
    let mut all = vec![WITHOUT_EDGES];
    for link in links.iter().rev() {
        all.push(with_edge(
            all[all.len() - 1],
            link.ways_to_skip(),
            link.choices * link.odds,
        ));
    }
    all
}

/// No drawing has a node without prospects, so the quotient for one can be anything finite.
fn divided(dividends: ByEdges, divisors: ByEdges) -> ByEdges {
    std::array::from_fn(|edges| {
        if divisors[edges] > 0.0 {
            dividends[edges] / divisors[edges]
        } else {
            0.0
        }
    })
}

/// Hands positions out to the nodes as they join the frontier.
struct Positions {
    of_nodes: Vec<Option<Position>>,
    free: Vec<Position>,
    width: usize,
}

impl Positions {
    fn new(nodes: usize) -> Self {
        Self {
            of_nodes: vec![None; nodes],
            free: Vec::new(),
            width: 0,
        }
    }

    fn of(&mut self, node: usize) -> Position {
        *self.of_nodes[node].get_or_insert_with(|| {
            self.free.pop().unwrap_or_else(|| {
                self.width += 1;
                (self.width - 1) as Position
            })
        })
    }
}
