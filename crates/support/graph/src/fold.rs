//! Folding a board by its symmetry.
//!
//! A motion that keeps a closed tour either carries it round along itself, or reverses it.
//!
//! - **Carried round.** The folded tour is a loop. Followed once on the real board, it ends on an
//!   image of its start. A link is *odd* if it leads to an image that is an odd number of turns away.
//!   With an even number of odd links, the loop and its images stay separate loops.
//! - **Reversed.** The folded tour is a path. At each end the real tour turns back on its own image:
//!   on a square that a motion keeps, or along a move that a motion turns end for end. Those are the
//!   links to the hubs. A tour with several mirrors is in one piece only if the motions at its two
//!   ends make all the others, so each kind of motion has a hub of its own.

use geometry::{Motion, Shape, Square, Symmetry};

use crate::{Id, Network};

/// On fewer squares, a folded loop could have fewer than three nodes.
pub const FEWEST_TO_FOLD: u64 = 9;

/// The motions of a symmetry that take the board's open squares to open squares.
pub fn motions(board: &Shape, symmetry: Symmetry) -> Vec<Motion> {
    let keeps_the_holes = |motion: &Motion| {
        board.is_rectangle()
            || board.squares().all(|square| board.is_open(motion.of(square, board.size())))
    };
    symmetry.motions(board.size()).filter(keeps_the_holes).collect()
}

/// Whether all squares lie on a mirror, so that any tour has the symmetry.
pub fn holds_anyway(board: &Shape, symmetry: Symmetry) -> bool {
    let moves_nothing =
        |motion: Motion| board.squares().all(|square| motion.of(square, board.size()) == square);
    symmetry.motions(board.size()).any(moves_nothing)
}

/// Sets of motions, each with how often its tours are to be counted, so that a tour that any of
/// these motions keeps is counted once: inclusion and exclusion.
pub fn terms(motions: &[Motion]) -> Vec<(Vec<Motion>, i32)> {
    let mut terms = std::collections::BTreeMap::new();
    for subset in 1..1_u32 << motions.len() {
        let chosen = (0..motions.len()).filter(|at| subset >> at & 1 == 1).map(|at| motions[at]);
        let sign = if subset.count_ones() % 2 == 1 { 1 } else { -1 };
        *terms.entry(group_of(&Vec::from_iter(chosen))).or_insert(0) += sign;
    }
    terms.into_iter().filter(|&(_, times)| times != 0).collect()
}

/// All that can be made of these motions.
fn group_of(motions: &[Motion]) -> Vec<Motion> {
    let (mut group, mut done) = (vec![Motion::REST], 0);
    while let Some(&known) = group.get(done) {
        for &motion in motions {
            group.extend(Some(known.then(motion)).filter(|new| !group.contains(new)));
        }
        done += 1;
    }
    group.sort_unstable();
    group
}

/// The motion that stands for all that the group turns into each other.
fn kind(motion: Motion, group: &[Motion]) -> Motion {
    let is_alike = |&like: &Motion| group.iter().any(|&by| motion.then(by) == by.then(like));
    group.iter().copied().find(is_alike).unwrap_or(motion)
}

impl<'a> Network<'a> {
    /// Networks such that each closed tour that all these motions keep, and that makes the
    /// `required` moves, is one loop of one of them. The board must have [`FEWEST_TO_FOLD`] squares,
    /// and each motion must be among its [`motions`] and move some square.
    pub fn folded(board: &'a Shape, motions: &[Motion], required: &[[Square; 2]]) -> Vec<Self> {
        let group = group_of(motions);
        let is_own_inverse = |&motion: &Motion| motion.then(motion) == Motion::REST;
        let kinds = group[1..].iter().copied().filter(is_own_inverse);
        let kinds = kinds.filter(|&motion| kind(motion, &group) == motion);
        let pairs = kinds.clone().flat_map(|a| kinds.clone().map(move |b| [a, b]));
        let reversed = pairs.filter(|pair| pair[0] <= pair[1] && group_of(pair) == group);
        let is_cyclic = group.iter().any(|&motion| group_of(&[motion]) == group);
        let ways = is_cyclic
            .then_some(Vec::new())
            .into_iter()
            .chain(reversed.map(|[a, b]| if a == b { vec![a] } else { vec![a, b] }));
        ways.filter_map(|hubs| {
            let mut network = Self::empty(board, group.clone());
            network.fold(&hubs)?;
            required.iter().all(|&squares| network.require(squares)).then_some(network)
        })
        .collect()
    }

    /// `hubs` has the kind of motion at each hub. `None` if some square rules this way out.
    fn fold(&mut self, hubs: &[Motion]) -> Option<()> {
        let (board, group, first_hub) = (self.board, self.group.clone(), self.hub(0));
        let image = |motion: Motion, square| motion.of(square, board.size());
        let hub_of = |motion| {
            Some(first_hub + hubs.iter().position(|&hub| hub == kind(motion, &group))? as Id)
        };
        let node_of = |square| group.iter().map(|&motion| (image(motion, square), motion)).min();
        let generators = Vec::from_iter(group.iter().filter(|&&one| group_of(&[one]) == group));
        self.must_be_odd = hubs.is_empty();
        for square in board.squares() {
            if node_of(square)?.0 != square {
                continue;
            }
            let id = self.id(square);
            self.nodes.push(id);
            let keepers = group[1..].iter().filter(|&&motion| image(motion, square) == square);
            match Vec::from_iter(keepers)[..] {
                [] => {}
                [&motion] => self.link([id, hub_of(motion)?], [square; 2]).is_required = true,
                _ => return None,
            }
            for other in board.reach(square) {
                let drawn = [square, other];
                if self.least_image(drawn) != drawn || !self.can_be_drawn(drawn) {
                    continue;
                }
                let (node, motion) = node_of(other)?;
                if node != square {
                    self.link([id, self.id(node)], drawn).is_odd =
                        hubs.is_empty() && generators.contains(&&motion);
                } else if let Some(hub) = hub_of(motion).filter(|_| image(motion, square) == other)
                {
                    self.link([id, hub], drawn);
                }
            }
        }
        self.nodes.extend((first_hub..).take(hubs.len()));
        if hubs.len() == 2 {
            self.link([first_hub, first_hub + 1], [Square::new(0, 0); 2]).is_required = true;
        }
        self.links.sort_unstable();
        Some(())
    }

    /// Whether all images of a move are moves, which on a cylinder they need not be. A move along a
    /// mirror is in no symmetric tour either: the next would have to lie on the mirror too.
    fn can_be_drawn(&self, squares: [Square; 2]) -> bool {
        let size = self.board.size();
        self.group[1..].iter().all(|motion| {
            let [a, b] = squares.map(|square| motion.of(square, size));
            [a, b] != squares && self.board.joins(a, b)
        })
    }
}
