//! A path through every node, which changes by *end-reversals*.
//!
//! An end is joined to a node in its reach, and that node's old link toward the end is cut. The
//! stretch between them is now walked backwards, and its other end is the path's:
//!
//! ```text
//!                                 ┌───────────┐
//!  a ─ b ─ c ─ d ─ e     →    a ─ b   c ─ d ─ e
//! ```
//!
//! The nodes are kept in a ring, with a gap between the two ends, so the shorter of the two
//! stretches is the one that is turned round.

use std::borrow::Cow;

use geometry::Square;

use crate::{Id, Network};

const NO_LINK: u32 = u32::MAX;

/// A path through every node of a network. Links are named by their index in it.
#[derive(Clone)]
pub struct Chain<'n> {
    network: Cow<'n, Network<'n>>,
    /// The links of each node in turn, each with the node that it leads to.
    exits: Vec<(u32, Id)>,
    first_exit: Vec<u32>,
    ring: Vec<Id>,
    /// Each node's index in the ring.
    places: Vec<u32>,
    /// Each node's links on the path, likewise.
    held: Vec<[(u32, Id); 2]>,
    ends: [Id; 2],
    is_odd: bool,
}

/// A change that can be made.
#[derive(Clone, Copy)]
pub struct Reversal {
    /// The link that is drawn.
    pub drawn: usize,
    /// The link that is cut.
    pub cut: usize,
    /// The ends afterwards.
    pub ends: [Id; 2],
    old_end: Id,
    joined: Id,
}

impl<'n> Chain<'n> {
    /// The path of a tour, if this network has it. Of a loop, one link is left out. It takes three
    /// nodes.
    pub fn new(network: Cow<'n, Network<'n>>, tour: &[Square]) -> Option<Self> {
        let ids = *network.nodes.last().filter(|_| network.nodes.len() >= 3)? as usize + 1;
        let both_ways = |(link, [a, b]): (u32, [Id; 2])| [(a, (link, b)), (b, (link, a))];
        let all = (0..).zip(network.links.iter().map(|link| link.ends));
        let mut exits = Vec::from_iter(all.flat_map(both_ways));
        exits.sort_unstable();
        let first_exit = (0..=ids).map(|id| exits.partition_point(|exit| exit.0 < id as Id) as u32);
        let mut chain = Self {
            network: network.clone(),
            first_exit: first_exit.collect(),
            exits: exits.into_iter().map(|exit| exit.1).collect(),
            ring: Vec::new(),
            places: vec![0; ids],
            held: vec![[(NO_LINK, 0); 2]; ids],
            ends: [0; 2],
            is_odd: false,
        };
        for link in network.links_of(tour)? {
            network.links[link].ends.iter().all(|&end| chain.is_end(end)).then_some(())?;
            chain.draw(link);
        }
        let mut nodes = network.nodes.iter().copied();
        if !nodes.clone().any(|id| chain.is_end(id)) {
            let loose = chain.links().find(|&link| !network.links[link].is_required)?;
            chain.cut(loose);
        }
        let onward = |&(before, at): &(Id, Id)| {
            let mut held = chain.held[at as usize].into_iter();
            held.find(|&(link, to)| link != NO_LINK && to != before).map(|(_, to)| (at, to))
        };
        let first = nodes.find(|&id| chain.is_end(id))?;
        let ring = std::iter::successors(Some((first, first)), onward).map(|(_, at)| at).collect();
        chain.ring = ring;
        (0..).zip(&chain.ring).for_each(|(place, &id)| chain.places[id as usize] = place);
        chain.ends = [first, *chain.ring.last()?];
        (chain.ring.len() == network.nodes.len()).then_some(chain)
    }

    /// The network that it runs through.
    pub fn network(&self) -> &Network<'n> {
        &self.network
    }

    /// Its two ends.
    pub fn ends(&self) -> [Id; 2] {
        self.ends
    }

    /// The links on it.
    pub fn links(&self) -> impl Iterator<Item = usize> {
        let held = (0..).zip(&self.held).flat_map(|(id, held)| held.map(|exit| (id, exit)));
        held.filter(|&(id, (link, to))| link != NO_LINK && id < to).map(|(_, exit)| exit.0 as usize)
    }

    /// The links of a node, each with the node that it leads to.
    #[inline]
    pub fn exits(&self, id: Id) -> &[(u32, Id)] {
        &self.exits
            [self.first_exit[id as usize] as usize..self.first_exit[id as usize + 1] as usize]
    }

    /// The reversal that draws this exit of end 0 or 1. `None` if it is drawn already, or if a
    /// required link would be cut.
    #[inline]
    pub fn reversal(&self, end: usize, (drawn, joined): (u32, Id)) -> Option<Reversal> {
        let (old_end, other_end) = (self.ends[end], self.ends[1 - end]);
        let is_forward = self.next(old_end, true) == other_end;
        let new_end = self.next(joined, is_forward);
        let [one, other] = self.held[joined as usize];
        let cut = if one.1 == new_end && one.0 != NO_LINK { one.0 } else { other.0 } as usize;
        let reversal =
            Reversal { drawn: drawn as usize, cut, ends: [new_end, other_end], old_end, joined };
        (cut != drawn as usize && !self.network.links[cut].is_required).then_some(reversal)
    }

    /// Makes it.
    #[inline]
    pub fn reverse(&mut self, reversal: Reversal) {
        let Reversal { drawn, cut, ends, old_end, joined } = reversal;
        let stretches = match self.next(old_end, true) == ends[1] {
            true => [[ends[0], old_end], [ends[1], joined]],
            false => [[old_end, ends[0]], [joined, ends[1]]],
        };
        let length = self.ring.len();
        let measured = stretches.map(|ends| {
            let [first, last] = ends.map(|id| self.places[id as usize] as usize);
            (if first <= last { last - first } else { last + length - first } + 1, first, last)
        });
        let (count, first, last) = measured[usize::from(measured[1].0 < measured[0].0)];
        self.turn_round(first, last, count / 2);
        self.cut(cut);
        self.draw(drawn);
        self.ends = if old_end == self.ends[0] { ends } else { [ends[1], ends[0]] };
    }

    /// A link that makes it the loop of a tour.
    #[inline]
    pub fn closing(&self) -> Option<usize> {
        let [from, to] = [self.ends[0].min(self.ends[1]), self.ends[0].max(self.ends[1])];
        let links = self.exits(from).iter().filter(|exit| exit.1 == to).map(|exit| exit.0 as usize);
        let network = &self.network;
        links
            .into_iter()
            .find(|&link| !network.must_be_odd || network.links[link].is_odd != self.is_odd)
    }

    /// Draws the closing link, and cuts instead a link of the node at this place in the ring.
    /// Returns that link, or `None` if it cannot be cut.
    pub fn move_gap(&mut self, closing: usize, place: usize) -> Option<usize> {
        let cut = self.held[self.ring[place] as usize][0].0 as usize;
        self.ends = self.network.links.get(cut).filter(|link| !link.is_required)?.ends;
        self.cut(cut);
        self.draw(closing);
        Some(cut)
    }

    /// Swaps so many pairs of the ring, going inward from two places. It goes by runs that do not
    /// pass the end of the array.
    #[inline]
    fn turn_round(&mut self, mut first: usize, mut last: usize, mut pairs: usize) {
        let (length, places) = (self.ring.len(), &mut self.places[..]);
        while pairs > 0 {
            let run = pairs.min(length - first).min(last + 1);
            let runs = self.ring.get_disjoint_mut([first..first + run, last + 1 - run..last + 1]);
            let [front, back] = runs.expect("the runs do not pass each other");
            for (step, (one, other)) in (0..).zip(front.iter_mut().zip(back.iter_mut().rev())) {
                let (a, b) = (*other, *one);
                (*one, *other) = (a, b);
                (places[a as usize], places[b as usize]) =
                    (first as u32 + step, last as u32 - step);
            }
            first = if first + run == length { 0 } else { first + run };
            (last, pairs) = (if last < run { length - 1 } else { last - run }, pairs - run);
        }
    }

    #[inline]
    fn next(&self, id: Id, is_forward: bool) -> Id {
        let (place, length) = (self.places[id as usize] as usize, self.ring.len());
        let place = place + if is_forward { 1 } else { length - 1 };
        self.ring[if place < length { place } else { place - length }]
    }

    fn is_end(&self, id: Id) -> bool {
        self.held[id as usize].iter().any(|exit| exit.0 == NO_LINK)
    }

    #[inline]
    fn draw(&mut self, link: usize) {
        self.replace(link, NO_LINK, link as u32);
    }

    #[inline]
    fn cut(&mut self, link: usize) {
        self.replace(link, link as u32, NO_LINK);
    }

    #[inline]
    fn replace(&mut self, link: usize, old: u32, new: u32) {
        let (link, held) = (&self.network.links[link], &mut self.held);
        for [at, to] in [link.ends, [link.ends[1], link.ends[0]]] {
            let held = &mut held[at as usize];
            held[usize::from(held[0].0 != old)] = (new, to);
        }
        self.is_odd ^= link.is_odd;
    }
}
