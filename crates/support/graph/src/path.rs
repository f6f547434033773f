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

/// A path through every node of a reduction. Edges are named by their index in it.
pub struct HamiltonianPath {
    reduction: Reduction,
    ring: Vec<Node>,
    /// Each node's index in the ring.
    places: Vec<u32>,
    /// Each node's two edges on the path. An end has [`NO_EDGE`] for one.
    held: Vec<[Exit; 2]>,
    ends: [Node; 2],
    is_odd: bool,
}

/// A change that can be made.
#[derive(Clone, Copy)]
pub struct Reversal {
    pub drawn: usize,
    pub cut: usize,
    /// The ends afterwards.
    pub ends: [Node; 2],
    old_end: Node,
    joined: Node,
}

impl HamiltonianPath {
    /// The path of a tour, if the reduction has it. Of a cycle, one edge is left out. It takes three
    /// nodes.
    pub fn new(reduction: Reduction, tour: &[Node]) -> Option<Self> {
        let count = reduction.node_count();
        let edges = reduction.edges_of(tour)?;
        let places = vec![0; count];
        let held = vec![
            [Exit {
                edge: NO_EDGE,
                to: 0
            }; 2];
            count
        ];
        let mut path = Self {
            reduction,
            ring: Vec::new(),
            places,
            held,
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
        if !(0..count as Node).any(|node| path.is_end(node)) {
            let spare = path
                .edges()
                .find(|&edge| !path.reduction.edges[edge].is_required)?;
            path.cut(spare);
        }
        let onward = |&(before, at): &(Node, Node)| {
            let mut held = path.held[at as usize].into_iter();
            held.find(|exit| exit.edge != NO_EDGE && exit.to != before)
                .map(|exit| (at, exit.to))
        };
        let first = (0..count as Node).find(|&node| path.is_end(node))?;
        path.ring = std::iter::successors(Some((first, first)), onward)
            .map(|(_, at)| at)
            .collect();
        for (place, &node) in (0..).zip(&path.ring) {
            path.places[node as usize] = place;
        }
        path.ends = [first, *path.ring.last()?];
        (path.ring.len() == count && count >= 3).then_some(path)
    }

    #[inline]
    pub fn reduction(&self) -> &Reduction {
        &self.reduction
    }

    pub fn edges(&self) -> impl Iterator<Item = usize> {
        let held = (0..)
            .zip(&self.held)
            .flat_map(|(node, held)| held.map(|exit| (node, exit)));
        let once = held.filter(|&(node, exit)| exit.edge != NO_EDGE && node < exit.to);
        once.map(|(_, exit)| exit.edge as usize)
    }

    /// The edges of end 0 or 1.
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
        let [one, other] = self.held[joined as usize];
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
            ends,
            old_end,
            joined,
        } = reversal;
        let stretches = if self.next(old_end, true) == ends[1] {
            [[ends[0], old_end], [ends[1], joined]]
        } else {
            [[old_end, ends[0]], [joined, ends[1]]]
        };
        let length = self.ring.len();
        let measured = stretches.map(|ends| {
            let [first, last] = ends.map(|node| self.places[node as usize] as usize);
            (
                if first <= last {
                    last - first
                } else {
                    last + length - first
                } + 1,
                first,
                last,
            )
        });
        let (count, first, last) = measured[usize::from(measured[1].0 < measured[0].0)];
        self.turn_round(first, last, count / 2);
        self.cut(cut);
        self.draw(drawn);
        self.ends = if old_end == self.ends[0] {
            ends
        } else {
            [ends[1], ends[0]]
        };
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

    /// Draws the closing edge, and cuts instead an edge of the node at this place in the ring.
    /// Returns that edge, or `None` if it cannot be cut.
    pub fn move_gap(&mut self, closing: usize, place: usize) -> Option<usize> {
        let cut = self.held[self.ring[place] as usize][0].edge as usize;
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

    /// Swaps so many pairs of the ring, going inward from two places. It goes by runs that do not
    /// pass the end of the array.
    #[inline]
    fn turn_round(&mut self, mut first: usize, mut last: usize, mut pairs: usize) {
        let length = self.ring.len();
        let places = &mut self.places[..];
        while pairs > 0 {
            let run = pairs.min(length - first).min(last + 1);
            let runs = self
                .ring
                .get_disjoint_mut([first..first + run, last + 1 - run..last + 1]);
            let [front, back] = runs.expect("the runs do not pass each other");
            for (step, (one, other)) in (0..).zip(front.iter_mut().zip(back.iter_mut().rev())) {
                let a = *other;
                let b = *one;
                *one = a;
                *other = b;
                places[a as usize] = first as u32 + step;
                places[b as usize] = last as u32 - step;
            }
            first = if first + run == length {
                0
            } else {
                first + run
            };
            last = if last < run { length - 1 } else { last - run };
            pairs -= run;
        }
    }

    #[inline]
    fn next(&self, node: Node, is_forward: bool) -> Node {
        let place = self.places[node as usize] as usize;
        let length = self.ring.len();
        let place = place + if is_forward { 1 } else { length - 1 };
        self.ring[if place < length {
            place
        } else {
            place - length
        }]
    }

    fn is_end(&self, node: Node) -> bool {
        self.held[node as usize]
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

    #[inline]
    fn replace(&mut self, edge: usize, old: u32, new: u32) {
        let edge = &self.reduction.edges[edge];
        let held = &mut self.held;
        for [at, to] in [edge.ends, [edge.ends[1], edge.ends[0]]] {
            let held = &mut held[at as usize];
            held[usize::from(held[0].edge != old)] = Exit { edge: new, to };
        }
        self.is_odd ^= edge.is_odd;
    }
}
