//! A path through every node, which changes by *end-reversals* (Pósa rotations).
//!
//! An end is joined to a node in its reach, and that node's old edge toward the end is cut. The
//! stretch between them is now walked backwards, and its other end is the path's:
//!
//! ```text
//!                                 ┌───────────┐
//!  a ─ b ─ c ─ d ─ e     →    a ─ b   c ─ d ─ e
//! ```
//!
//! The nodes are kept in a ring, with a gap between the two ends, so the shorter of the two
//! stretches is the one that is turned round.

use crate::{Exit, Node, Reduction};

const NO_EDGE: u32 = u32::MAX;

/// A path through every node of a reduction. Edges are named by their index in the reduction.
pub struct HamiltonianPath {
    reduction: Reduction,
    ring: Vec<Node>,
    /// Each node's index in the ring.
    indices: Vec<u32>,
    /// Each node's two edges on the path. An end has [`NO_EDGE`] for one.
    drawn: Vec<[Exit; 2]>,
    ends: [Node; 2],
    /// Whether the path has an odd number of [odd edges](Reduction::must_be_odd).
    is_odd: bool,
}

/// An end-reversal that can be made.
#[derive(Clone, Copy)]
pub struct Reversal {
    /// The edge from the old end to the joined node.
    pub drawn: usize,
    /// The edge from the joined node to the new end.
    pub cut: usize,
    /// The new end, and the one that stays.
    pub ends: [Node; 2],
    old_end: Node,
    joined: Node,
}

/// Some neighbouring places of the ring. They may go on from the end of its array to the start.
#[derive(Clone, Copy)]
struct Stretch {
    first: usize,
    last: usize,
    length: usize,
}

impl HamiltonianPath {
    /// The path of a tour, if the reduction has it and has three nodes. Of a cycle, one edge is left out.
    pub fn new(reduction: Reduction, tour: &[Node]) -> Option<Self> {
        let count = reduction.node_count();
        let edges = reduction.edges_of(tour)?;
        let mut path = Self {
            reduction,
            ring: Vec::new(),
            indices: vec![0; count],
            drawn: vec![
                [Exit {
                    edge: NO_EDGE,
                    to: 0
                }; 2];
                count
            ],
            ends: [0; 2],
            is_odd: false,
        };
        for edge in edges {
            if !path.reduction.edges[edge]
                .ends
                .iter()
                .all(|&end| path.is_end(end))
            {
                return None;
            }
            path.draw(edge);
        }
        if path.first_end().is_none() {
            let spare = path
                .edges()
                .find(|&edge| !path.reduction.edges[edge].is_required)?;
            path.cut(spare);
        }
        path.fill_ring()?;
        (path.ring.len() == count && count >= 3).then_some(path)
    }

    fn first_end(&self) -> Option<Node> {
        (0..self.drawn.len() as Node).find(|&node| self.is_end(node))
    }

    /// Follows the drawn edges from one end to the other.
    fn fill_ring(&mut self) -> Option<()> {
        let first = self.first_end()?;
        let mates = |node: Node| {
            let exits = self.drawn[node as usize].into_iter();
            exits
                .filter(|exit| exit.edge != NO_EDGE)
                .map(|exit| exit.to)
        };
        self.ring = crate::follow(first, mates).collect();
        for (index, &node) in (0..).zip(&self.ring) {
            self.indices[node as usize] = index;
        }
        self.ends = [first, *self.ring.last()?];
        Some(())
    }

    #[inline]
    pub fn reduction(&self) -> &Reduction {
        &self.reduction
    }

    /// The edges of the path, each once.
    pub fn edges(&self) -> impl Iterator<Item = usize> {
        (0..).zip(&self.drawn).flat_map(|(node, exits)| {
            let is_to_higher_node = move |exit: &&Exit| exit.edge != NO_EDGE && node < exit.to;
            exits
                .iter()
                .filter(is_to_higher_node)
                .map(|exit| exit.edge as usize)
        })
    }

    /// The edges that the reduction has at end 0 or 1 of the path.
    #[inline]
    pub fn exits(&self, end: usize) -> &[Exit] {
        self.reduction.exits(self.ends[end])
    }

    /// The reversal that draws this exit of end 0 or 1. `None` if it is drawn already, or if a
    /// required edge would be cut.
    #[inline]
    pub fn reversal(
        &self,
        end: usize,
        Exit {
            edge: drawn,
            to: joined,
        }: Exit,
    ) -> Option<Reversal> {
        let old_end = self.ends[end];
        let other_end = self.ends[1 - end];
        let is_forward = self.next(old_end, true) == other_end;
        let new_end = self.next(joined, is_forward);
        let [one, other] = self.drawn[joined as usize];
        let cut = if one.to == new_end && one.edge != NO_EDGE {
            one.edge
        } else {
            other.edge
        } as usize;
        let reversal = Reversal {
            drawn: drawn as usize,
            cut,
            ends: [new_end, other_end],
            old_end,
            joined,
        };
        (cut != drawn as usize && !self.reduction.edges[cut].is_required).then_some(reversal)
    }

    #[inline]
    pub fn reverse(&mut self, reversal: Reversal) {
        let Reversal {
            drawn,
            cut,
            ends: [new_end, other_end],
            old_end,
            joined,
        } = reversal;
        let [loose, rest] = if self.next(old_end, true) == other_end {
            [
                self.stretch(new_end, old_end),
                self.stretch(other_end, joined),
            ]
        } else {
            [
                self.stretch(old_end, new_end),
                self.stretch(joined, other_end),
            ]
        };
        self.turn_round(std::hint::select_unpredictable(
            rest.length < loose.length,
            rest,
            loose,
        ));
        self.cut(cut);
        self.draw(drawn);
        self.ends = if old_end == self.ends[0] {
            [new_end, other_end]
        } else {
            [other_end, new_end]
        };
    }

    #[inline]
    fn stretch(&self, from: Node, to: Node) -> Stretch {
        let first = self.indices[from as usize] as usize;
        let last = self.indices[to as usize] as usize;
        let distance = if first <= last {
            last - first
        } else {
            last + self.ring.len() - first
        };
        Stretch {
            first,
            last,
            length: distance + 1,
        }
    }

    /// An edge that makes it the cycle of a tour.
    #[inline]
    pub fn closing(&self) -> Option<usize> {
        let Reduction {
            edges, must_be_odd, ..
        } = &self.reduction;
        // The lower end is no hub, and so has few exits.
        let [from, to] = [
            self.ends[0].min(self.ends[1]),
            self.ends[0].max(self.ends[1]),
        ];
        let exits = self
            .reduction
            .exits(from)
            .iter()
            .filter(|exit| exit.to == to);
        let mut joining = exits.map(|exit| exit.edge as usize);
        joining.find(|&edge| !must_be_odd || edges[edge].is_odd != self.is_odd)
    }

    /// Draws the closing edge, and cuts instead an edge of the node with this index in the ring.
    /// Returns that edge, or `None` if it cannot be cut.
    pub fn move_gap(&mut self, closing: usize, index: usize) -> Option<usize> {
        let cut = self.drawn[self.ring[index] as usize][0].edge as usize;
        self.ends = self
            .reduction
            .edges
            .get(cut)
            .filter(|edge| !edge.is_required)?
            .ends;
        self.cut(cut);
        self.draw(closing);
        Some(cut)
    }

    /// Swaps pairs of nodes, going inward from both ends of a stretch. That is done in pieces, none of
    /// which passes the end of the array.
    #[inline]
    fn turn_round(&mut self, stretch: Stretch) {
        let Stretch {
            mut first,
            mut last,
            length,
        } = stretch;
        let ring_length = self.ring.len();
        let indices = &mut self.indices[..];
        let mut pairs_left = length / 2;
        while pairs_left > 0 {
            let pairs = pairs_left.min(ring_length - first).min(last + 1);
            let pieces = self
                .ring
                .get_disjoint_mut([first..first + pairs, last + 1 - pairs..last + 1]);
            let [front, back] = pieces.expect("the pieces do not pass each other");
            for (offset, (one, other)) in (0..).zip(front.iter_mut().zip(back.iter_mut().rev())) {
                std::mem::swap(one, other);
                indices[*one as usize] = first as u32 + offset;
                indices[*other as usize] = last as u32 - offset;
            }
            first = if first + pairs == ring_length {
                0
            } else {
                first + pairs
            };
            last = if last < pairs {
                ring_length - 1
            } else {
                last - pairs
            };
            pairs_left -= pairs;
        }
    }

    /// The neighbour of a node in the ring.
    #[inline]
    fn next(&self, node: Node, is_forward: bool) -> Node {
        let length = self.ring.len();
        let index = self.indices[node as usize] as usize + if is_forward { 1 } else { length - 1 };
        self.ring[if index < length {
            index
        } else {
            index - length
        }]
    }

    fn is_end(&self, node: Node) -> bool {
        self.drawn[node as usize]
            .iter()
            .any(|exit| exit.edge == NO_EDGE)
    }

    #[inline]
    fn draw(&mut self, edge: usize) {
        self.replace(edge, NO_EDGE, edge as u32);
    }

    #[inline]
    fn cut(&mut self, edge: usize) {
        self.replace(edge, edge as u32, NO_EDGE);
    }

    /// At both ends of an edge, replaces the exit that has the `old` index.
    #[inline]
    fn replace(&mut self, edge: usize, old: u32, new: u32) {
        let edge = &self.reduction.edges[edge];
        let [a, b] = edge.ends;
        for (from, to) in [(a, b), (b, a)] {
            let exits = &mut self.drawn[from as usize];
            exits[usize::from(exits[0].edge != old)] = Exit { edge: new, to };
        }
        self.is_odd ^= edge.is_odd;
    }
}
