//! For a puzzle: the steps at which the piece may still stand on each square.
//!
//! Each node has a set of steps, a bit each. Steps 0 and n + 1 lie just outside the tour: in an
//! open one they are the hubs, and in a closed one they repeat steps n and 1.

use fastrand::Rng;

use super::Stop;
use super::graph::{Graph, Id, Link};
use super::learner::Outset;
use super::sums::Sums;
use crate::problem::Problem;

pub(super) struct Steps {
    /// `words` words for each node.
    sets: Vec<u64>,
    at_the_outset: Vec<u64>,
    words: usize,
    last: usize,
    closed: bool,
    /// The bits of steps 1 to n.
    inside: Vec<u64>,
    /// How often a decision at each node has failed, recent failures counting most.
    blame: Vec<f32>,
    /// With a seed, a square's links are tried in an order of its choosing.
    random: Option<Rng>,
    sums: Option<Sums>,
}

impl Steps {
    pub(super) fn new(graph: &Graph, problem: Problem<'_>) -> Self {
        let last = problem.shape.len() as usize;
        let words = (last + 2).div_ceil(64);
        let set_of = |steps: &mut dyn Iterator<Item = usize>| {
            let mut set = vec![0; words];
            steps.for_each(|step| set[step / 64] |= 1 << (step % 64));
            set
        };
        let anchor = problem.givens[0];
        let outset = |id| match graph.square(id).filter(|_| graph.is_present(id)) {
            None => set_of(&mut [0, last + 1].into_iter()),
            Some(square) => match problem.givens.iter().find(|given| given.square == square) {
                Some(given) => set_of(&mut [given.step as usize].into_iter()),
                None => {
                    let parity = anchor.step as usize
                        + usize::from(
                            graph.is_light(id) != graph.is_light(graph.id(anchor.square)),
                        );
                    let fits = |step: &usize| !graph.has_two_colours || step % 2 == parity % 2;
                    set_of(&mut (1..=last).filter(fits))
                }
            },
        };
        let sets: Vec<u64> = (0..graph.len() as Id).flat_map(outset).collect();
        let inside = set_of(&mut (1..=last));
        let mut steps = Self {
            at_the_outset: Vec::new(),
            blame: vec![0.0; graph.len()],
            random: problem.seed.map(Rng::with_seed),
            sums: problem.magic.then(|| Sums::new(problem.shape)),
            sets,
            words,
            last,
            closed: problem.closed,
            inside,
        };
        graph.ids().for_each(|id| steps.wrap(id));
        steps.at_the_outset = steps.sets.clone();
        steps
    }

    /// Goes back to what the givens alone say, after decisions were taken back.
    pub(super) fn forget(&mut self) {
        self.sets.copy_from_slice(&self.at_the_outset);
    }

    /// What is possible at present.
    pub(super) fn outset(&self, graph: &Graph) -> Outset {
        let is_square = |&id: &Id| !graph.is_hub(id);
        let possible = |id| {
            let has = |step: &usize| self.set(id)[step / 64] >> (step % 64) & 1 == 1;
            let others = graph.neighbours(id).chain(graph.fixed_mates(id)).filter(is_square);
            (id, ((1..=self.last).filter(has).collect(), others.collect()))
        };
        Outset {
            squares: graph.ids().filter(is_square).map(possible).collect(),
            closed: self.closed,
        }
    }

    /// Notes a link whose decision led to a conflict.
    pub(super) fn blame(&mut self, link: Link) {
        self.blame.iter_mut().for_each(|blame| *blame *= 0.98);
        link.into_iter().for_each(|id| self.blame[id as usize] += 1.0);
    }

    /// Narrows the sets as far as they go, then rules out the links that they leave no use for.
    /// Returns whether there was one.
    pub(super) fn narrow(&mut self, graph: &mut Graph) -> Result<bool, Stop> {
        let squares: Vec<Id> = graph.ids().filter(|&id| !graph.is_hub(id)).collect();
        loop {
            let before = self.sets.clone();
            self.share_out(&squares)?;
            if let Some(sums) = &self.sums {
                sums.narrow(&mut self.sets, &self.inside)?;
            }
            // There and back, so that news travels far in both directions.
            for &id in squares.iter().chain(squares.iter().rev()) {
                self.keep_supported(graph, id);
            }
            if self.sets == before {
                break;
            }
        }
        let links =
            squares.iter().flat_map(|&id| graph.neighbours(id).map(move |other| [id, other]));
        let is_useless = |&[id, other]: &Link| {
            (0..self.words).all(|word| {
                let (after, before) = self.next_to(other, word);
                self.set(id)[word] & self.inside[word] & (after | before) == 0
            })
        };
        let useless: Vec<Link> = links.filter(is_useless).collect();
        useless.iter().for_each(|&link| graph.rule_out(link));
        Ok(!useless.is_empty())
    }

    /// The link to branch on: from a square that has few choices, whose step is known or where
    /// trouble has been, to its neighbour with the fewest choices. `None` if every link is decided.
    pub(super) fn best_link(&mut self, graph: &Graph) -> Option<Link> {
        let choices = |id| graph.neighbours(id).count();
        let open = graph.ids().filter(|&id| graph.need(id) > 0 && !graph.is_hub(id));
        let ease = |id| {
            (choices(id).pow(2) as u32 * self.size(id).min(2)) as f32
                / (1.0 + self.blame[id as usize])
        };
        let (_, id) = open.map(|id| (ease(id), id)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut chance = || self.random.as_mut().map_or(0, |random| random.u64(..8) as usize);
        Some([id, graph.neighbours(id).min_by_key(|&other| choices(other) + chance())?])
    }

    /// Every square has one step, and every step one square.
    fn share_out(&mut self, squares: &[Id]) -> Result<(), Stop> {
        let is_placed: Vec<bool> = squares.iter().map(|&id| self.size(id) == 1).collect();
        for word in 0..self.words {
            let (mut once, mut twice, mut taken) = (0, 0, 0);
            for (&id, &is_placed) in squares.iter().zip(&is_placed) {
                let set = self.set(id)[word] & self.inside[word];
                if is_placed && taken & set != 0 {
                    return Err(Stop::Conflict);
                }
                (once, twice, taken) =
                    (once | set, twice | once & set, if is_placed { taken | set } else { taken });
            }
            if once != self.inside[word] {
                return Err(Stop::Conflict);
            }
            for (&id, _) in squares.iter().zip(&is_placed).filter(|&(_, &is_placed)| !is_placed) {
                let (first, only_here) =
                    (id as usize * self.words, self.set(id)[word] & once & !twice);
                if only_here != 0 {
                    self.sets[first..][..self.words].fill(0);
                    // If it is the only place for two steps, the other is found homeless next time.
                    self.sets[first + word] = 1 << only_here.trailing_zeros();
                    self.wrap(id);
                }
                self.sets[first + word] &= !taken;
            }
        }
        if squares.iter().any(|&id| self.size(id) == 0) { Err(Stop::Conflict) } else { Ok(()) }
    }

    /// Keeps the steps at which the piece can come by one link and leave by another, using every
    /// link that is fixed.
    fn keep_supported(&mut self, graph: &Graph, id: Id) {
        let mut fixed = graph.fixed_mates(id);
        let (first, second) = (fixed.next(), fixed.next());
        for word in 0..self.words {
            let (mut can_come, mut can_leave) =
                first.map_or((0, 0), |mate| self.next_to(mate, word));
            let mut supported = 0;
            for other in second.into_iter().chain(graph.neighbours(id)) {
                let (after, before) = self.next_to(other, word);
                supported |= can_come & before | can_leave & after;
                if first.is_none() {
                    (can_come, can_leave) = (can_come | after, can_leave | before);
                }
            }
            self.sets[id as usize * self.words + word] &= supported & self.inside[word];
        }
        self.wrap(id);
    }

    /// One word of the steps that come just after one of this node's, and just before.
    fn next_to(&self, id: Id, word: usize) -> (u64, u64) {
        let set = self.set(id);
        let (below, above) =
            (set.get(word.wrapping_sub(1)).unwrap_or(&0), set.get(word + 1).unwrap_or(&0));
        (set[word] << 1 | below >> 63, set[word] >> 1 | above << 63)
    }

    fn wrap(&mut self, id: Id) {
        if self.closed {
            let set = &mut self.sets[id as usize * self.words..][..self.words];
            for (outside, inside) in [(0, self.last), (self.last + 1, 1)] {
                set[outside / 64] |= (set[inside / 64] >> (inside % 64) & 1) << (outside % 64);
            }
        }
    }

    fn set(&self, id: Id) -> &[u64] {
        &self.sets[id as usize * self.words..][..self.words]
    }

    fn size(&self, id: Id) -> u32 {
        self.set(id).iter().zip(&self.inside).map(|(set, inside)| (set & inside).count_ones()).sum()
    }
}
