//! The cover, as each node's two mates.

use geometry::Square;

use super::{Graph, Id, Link, NOBODY};
use crate::problem::Problem;

impl Graph {
    /// [`NOBODY`] stands in for a missing mate.
    pub(crate) fn mates(&self, id: Id) -> [Id; 2] {
        self.node(id).mates
    }

    /// The mates to which the link is not fixed.
    pub(crate) fn loose_mates(&self, id: Id) -> impl Iterator<Item = Id> {
        let is_loose = move |mate| self.need(id) == 2 || self.is_loose([id, mate]);
        self.mates(id).into_iter().filter(move |&mate| mate != NOBODY && is_loose(mate))
    }

    pub(crate) fn fixed_mates(&self, id: Id) -> impl Iterator<Item = Id> {
        let is_fixed =
            move |mate| self.need(id) == 0 || (self.need(id) == 1 && !self.is_loose([id, mate]));
        self.mates(id).into_iter().filter(move |&mate| mate != NOBODY && is_fixed(mate))
    }

    pub(crate) fn are_mates(&self, [a, b]: Link) -> bool {
        self.mates(a).contains(&b)
    }

    pub(crate) fn lacks_a_mate(&self, id: Id) -> bool {
        self.mates(id).contains(&NOBODY)
    }

    pub(crate) fn missing_mates(&self, id: Id) -> usize {
        self.mates(id).into_iter().filter(|&mate| mate == NOBODY).count()
    }

    /// Puts a link into the cover. Both ends must lack a mate.
    pub(crate) fn pair(&mut self, [a, b]: Link) {
        self.replace_mate(a, NOBODY, b);
        self.replace_mate(b, NOBODY, a);
    }

    /// Takes a link out of the cover.
    pub(crate) fn part(&mut self, [a, b]: Link) {
        self.replace_mate(a, b, NOBODY);
        self.replace_mate(b, a, NOBODY);
    }

    fn replace_mate(&mut self, id: Id, old: Id, new: Id) {
        let mates = &mut self.nodes[id as usize].mates;
        debug_assert!(mates.contains(&old));
        mates[usize::from(mates[0] != old)] = new;
    }

    /// Puts a link that was just fixed into the cover, at the cost of loose ones.
    pub(super) fn make_mates(&mut self, link: Link) {
        if self.are_mates(link) {
            return;
        }
        for id in link {
            if !self.lacks_a_mate(id) {
                let mut mates = self.mates(id);
                self.random.shuffle(&mut mates);
                let jilted = if self.is_loose([id, mates[0]]) { mates[0] } else { mates[1] };
                self.part([id, jilted]);
                self.lacking.push(jilted);
            }
        }
        self.pair(link);
    }

    /// The nodes of a whole cover's loop, from `first` and away from its mate `last`.
    pub(crate) fn around(&self, first: Id, last: Id) -> impl Iterator<Item = Id> {
        let onward = move |&(before, at): &(Id, Id)| {
            let [a, b] = self.mates(at);
            Some((at, a ^ b ^ before)).filter(|&(_, next)| next != first)
        };
        std::iter::successors(Some((last, first)), onward).map(|(_, at)| at)
    }

    /// Reads the tour off a cover of one loop, in the direction that the problem asks for.
    pub(crate) fn tour(&self, problem: Problem<'_>) -> Vec<Square> {
        let is_outside = |id: Id| problem.closed || self.is_hub(id);
        let can_begin = |&id: &Id| self.mates(id).into_iter().any(is_outside);
        let first = problem.ends().next().map(|end| self.id(end));
        let first = first.or_else(|| self.ids().find(can_begin)).expect("a tour has an end");
        let last = match problem.ends().nth(1) {
            Some(to) if problem.closed => self.id(to),
            _ => {
                self.mates(first).into_iter().find(|&mate| is_outside(mate)).expect("it is an end")
            }
        };
        let mut path = Vec::with_capacity(problem.shape.len() as usize);
        path.extend(self.around(first, last).filter_map(|id| self.square(id)));
        if problem.from.is_none() && problem.to.is_some() {
            path.reverse();
        }
        path
    }
}
