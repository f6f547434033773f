//! Where each link leads, and which are loose.
//!
//! A square has a bit for each link. A plain knight's links follow from its moves, so a large board
//! spends no memory on them. Any others are listed in a table.

use geometry::MOVES;

use super::{Graph, Id, Link, NOBODY};
use crate::problem::Problem;
use crate::search::Stop;

pub(super) struct Table {
    /// For each id, as many neighbours as the graph has bits for moves.
    neighbours: Vec<Id>,
    loose: Vec<u64>,
}

impl Graph {
    /// Makes every link loose, and colours the squares. Returns how many are light and dark.
    pub(super) fn wire(&mut self, problem: Problem<'_>) -> Result<(u64, u64), Stop> {
        let (shape, size) = (problem.shape, self.size);
        match problem.folded {
            Some(folded) => {
                let links = folded.links.chunk_by(|a, b| a.ends == b.ends).map(|same| same[0].ends);
                self.list(links.filter(|ends| ends[1] < folded.hub(0)));
            }
            None if shape.has_plain_moves() => {
                for square in shape.squares() {
                    let is_open = |&number: &usize| {
                        size.step(square, MOVES[number]).is_some_and(|to| shape.is_open(to))
                    };
                    self.nodes[size.index(square)].loose =
                        (0..8).filter(is_open).map(|number| 1 << number).sum();
                }
                return Ok(shape.light_and_dark());
            }
            None => {
                let moves = shape.squares().flat_map(|a| shape.reach(a).map(move |b| [a, b]));
                let links = moves.map(|ends| ends.map(|end| size.index(end) as Id));
                self.list(links.filter(|[a, b]| a < b));
            }
        }
        self.colour()?;
        let light = self.ids().filter(|&id| self.is_light(id)).count() as u64;
        Ok((light, shape.len() - light))
    }

    fn list(&mut self, links: impl Iterator<Item = Link> + Clone) {
        let mut degrees = vec![0_u8; self.len()];
        links.clone().flatten().for_each(|id| degrees[id as usize] += 1);
        let most = usize::from(degrees.into_iter().fold(0, u8::max));
        let mut table =
            Table { neighbours: vec![NOBODY; most * self.len()], loose: vec![0; self.len()] };
        for (id, other) in links.flat_map(|[a, b]| [(a as usize, b), (b as usize, a)]) {
            let bit = table.loose[id].trailing_ones() as usize;
            table.neighbours[id * most + bit] = other;
            table.loose[id] |= 1 << bit;
        }
        (self.table, self.hub_bit) = (Some(table), most as u32);
    }

    /// Gives the ends of every link two colours, which need not be the chessboard's. If that cannot
    /// be done, the chessboard's stay. A graph in pieces has no tour.
    fn colour(&mut self) -> Result<(), Stop> {
        let first = self.ids().next().ok_or(Stop::Conflict)?;
        let (mut colours, mut pending) =
            (vec![None; self.len()], vec![(first, self.is_light(first))]);
        colours[first as usize] = self.node(first).light;
        let mut has_two_colours = true;
        while let Some((id, light)) = pending.pop() {
            for other in self.neighbours(id) {
                match colours[other as usize].replace(!light) {
                    None => pending.push((other, !light)),
                    Some(known) => has_two_colours &= known != light,
                }
            }
        }
        if self.ids().any(|id| colours[id as usize].is_none()) {
            return Err(Stop::Conflict);
        }
        self.has_two_colours = has_two_colours;
        if has_two_colours {
            self.nodes.iter_mut().zip(colours).for_each(|(node, colour)| node.light = colour);
        }
        Ok(())
    }

    /// The bits of a square's loose links.
    #[inline]
    pub(super) fn loose(&self, id: Id) -> u64 {
        match &self.table {
            None => self.node(id).loose.into(),
            Some(table) => table.loose[id as usize],
        }
    }

    #[inline]
    pub(super) fn across(&self, id: Id, bit: u32) -> Id {
        if bit == self.hub_bit { self.hub_of(id) } else { self.square_across(id, bit) }
    }

    #[inline(always)]
    pub(super) fn square_across(&self, id: Id, bit: u32) -> Id {
        match &self.table {
            None => id.wrapping_add_signed(self.steps[bit as usize % 8]),
            Some(table) => table.neighbours[id as usize * self.hub_bit as usize + bit as usize],
        }
    }

    /// The bit of a loose link at its lower id, which is never a hub's.
    #[inline]
    pub(super) fn bit(&self, [a, b]: Link) -> Option<u32> {
        let (low, high) = (a.min(b), a.max(b));
        // A plain knight's moves 4 to 7 go down the board.
        let (loose, first) = (self.loose(low), if self.table.is_none() { 4 } else { 0 });
        (first..self.hub_bit + 1)
            .find(|&bit| loose >> bit & 1 == 1 && self.across(low, bit) == high)
    }

    /// Makes a loose link not loose, or the other way round.
    pub(super) fn flip(&mut self, [a, b]: Link, bit: u32) {
        let (low, high) = (a.min(b), a.max(b));
        self.toggle(low, bit);
        match self.hub_number(high) {
            Some(hub) if self.loose(low) >> bit & 1 == 1 => self.loose_spokes[hub] += 1,
            Some(hub) => self.loose_spokes[hub] -= 1,
            None if self.table.is_none() => self.toggle(high, bit - 4),
            None => {
                let back = (0..self.hub_bit).find(|&back| self.across(high, back) == low);
                self.toggle(high, back.expect("a link is listed at both ends"));
            }
        }
    }

    #[inline]
    fn toggle(&mut self, id: Id, bit: u32) {
        match &mut self.table {
            None => self.nodes[id as usize].loose ^= 1 << bit,
            Some(table) => table.loose[id as usize] ^= 1 << bit,
        }
    }
}
