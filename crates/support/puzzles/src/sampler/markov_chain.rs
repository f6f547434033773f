//! A Markov chain of end-reversals.
//!
//! Each step picks an end and a move, all pairs alike, and stays put if that move is not there. A
//! reversal is undone by one that is just as likely, so in the long run all paths that the chain can
//! reach are equally likely. That it reaches all, and how soon, is tested and not proved.
//!
//! For closed tours, only the steps at which the path closes are counted, and every so-manyth is
//! read. To stop at the first that closes would favour the loops that are easy to stumble on.

use std::borrow::Cow;

use fastrand::Rng;
use geometry::{Question, Square};
use graph::{Chain, Network};
use progress::{Meter, Watch};

use super::Error;

/// The least steps before the first reading.
const WARM_UP: u64 = 20_000;

/// On a narrower board, the chain may not reach every tour.
const NARROWEST: u32 = 6;

pub(crate) struct Stirring<'q> {
    chain: Chain<'q>,
    /// The most moves that a square has.
    moves: u32,
    /// Whether a path stands for a tour only if it closes.
    must_close: bool,
    /// The counted steps from one reading to the next.
    interval: u64,
    /// Those until the next.
    wait: u64,
}

impl<'q> Stirring<'q> {
    /// It begins at any tour that answers the question.
    pub(crate) fn new(
        question: &'q Question,
        tour: &[Square],
        random: &mut Rng,
        meter: &mut Meter<Watch<'_>>,
    ) -> Result<Self, Error> {
        let ((network, must_close), size) = (network(question)?, question.shape().size());
        if question.shape().has_plain_moves() && size.rows().min(size.cols()) < NARROWEST {
            return Err(Error::Stuck);
        }
        let (nodes, links) = (network.nodes.clone(), network.links.len());
        let chain = Chain::new(Cow::Owned(network), tour).ok_or(Error::Stuck)?;
        let moves = nodes.iter().map(|&id| chain.exits(id).len() as u32).max().unwrap_or(1);
        // An end wanders at random, and takes about so long to have been everywhere.
        let digits = u64::from(nodes.len().ilog2());
        let steps = nodes.len() as u64 * digits * digits * u64::from(moves.max(8)) / 16;
        let steps = steps.max(8 * u64::from(size.rows().max(size.cols())).pow(2));
        let mut stirring = Self { chain, moves, must_close, interval: 0, wait: 0 };

        let (mut counted, mut taken, mut was_drawn) = (0, 0, vec![false; links]);
        // The share of steps that count must be measured well before it is fixed.
        while taken < steps.max(WARM_UP) || counted < 20 {
            meter.tick()?;
            let drawn = stirring.step(random);
            drawn.into_iter().for_each(|link| was_drawn[link] = true);
            counted += u64::from(stirring.counts());
            taken += 1;
        }
        if was_drawn.iter().filter(|&&was_drawn| was_drawn).count() < nodes.len() / 2 {
            return Err(Error::Stuck);
        }
        // Closed paths come in bursts, of which a reading must let several pass.
        stirring.interval = (steps * counted / taken).max(4 * u64::from(moves));
        stirring.wait = (stirring.interval / 8).max(4 * u64::from(moves));
        Ok(stirring)
    }

    /// A tour in either direction and, if it is closed, from any square.
    pub(crate) fn next(
        &mut self,
        random: &mut Rng,
        meter: &mut Meter<Watch<'_>>,
    ) -> Result<Vec<Square>, Error> {
        while self.wait > 0 {
            meter.tick()?;
            self.step(random);
            self.wait -= u64::from(self.counts());
        }
        self.wait = self.interval;
        let network = self.chain.network();
        let links = self.chain.links().chain(self.chain.closing().filter(|_| self.must_close));
        Ok(network.unfold(links.map(|link| &network.links[link])))
    }

    /// Returns the link that it drew, unless it stayed put.
    #[inline]
    fn step(&mut self, random: &mut Rng) -> Option<usize> {
        let pair = random.u32(..2 * self.moves) as usize;
        let exit = *self.chain.exits(self.chain.ends()[pair % 2]).get(pair / 2)?;
        let reversal = self.chain.reversal(pair % 2, exit)?;
        self.chain.reverse(reversal);
        Some(reversal.drawn)
    }

    #[inline]
    fn counts(&self) -> bool {
        !self.must_close || self.chain.closing().is_some()
    }
}

/// The network to walk, and whether the wanted tours are its loops or its paths.
fn network(question: &Question) -> Result<(Network<'_>, bool), Error> {
    let condition = [
        (question.is_magic(), "magic sums"),
        (question.symmetry().is_some(), "a symmetry"),
        (question.is_puzzle(), "givens"),
    ];
    if let Some((_, condition)) = condition.into_iter().find(|condition| condition.0) {
        return Err(Error::Conditions(condition));
    }
    let (board, named) = (question.shape(), [question.first(), question.last()]);
    if question.is_closed() {
        let closing = named[0].zip(named[1]).map(<[Square; 2]>::from);
        return Ok((Network::whole(board, None, closing.as_slice()), true));
    }
    // A square with one way in is an end too. Two fixed ends are joined through the hub, so that the
    // path can be opened elsewhere; a single one is held by it.
    let is_end =
        |&square: &Square| named.contains(&Some(square)) || board.reach(square).count() == 1;
    let ends = Vec::from_iter(board.squares().filter(is_end));
    let mut network = Network::whole(board, Some(&ends[..]).filter(|ends| !ends.is_empty()), &[]);
    let hub = network.hub(0);
    network.links.retain(|link| link.ends[1] != hub || link.is_required);
    Ok((network, ends.len() == 2))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap};
    use std::ops::ControlFlow;

    use geometry::{Size, Walk};

    use super::*;

    /// A board this small is otherwise drawn exactly.
    #[test]
    fn the_loops_of_6x6_pass_a_chi_square_test() {
        let question = Question::new(Size::new(6, 6).unwrap()).closed(true);
        let (watch, mut random) = (&mut |_| ControlFlow::Continue(()), Rng::with_seed(1));
        let solver::Answer::Yes(tour) = solver::solve(&question, None, watch).unwrap() else {
            panic!()
        };
        let meter = &mut Meter::new(watch as Watch<'_>);
        let mut stirring =
            Stirring::new(&question, &Vec::from_iter(tour.squares()), &mut random, meter).unwrap();
        let mut tally = HashMap::new();
        for _ in 0..4 * 9862 {
            let tour = stirring.next(&mut random, meter).unwrap();
            let moves =
                tour.iter().zip(tour.iter().cycle().skip(1)).map(|(&a, &b)| [a.min(b), a.max(b)]);
            *tally.entry(BTreeSet::from_iter(moves)).or_insert(0.0_f64) += 1.0;
        }
        let unseen = 4.0 * (9862 - tally.len()) as f64;
        let chi_square =
            unseen + tally.values().map(|times| (times - 4.0).powi(2) / 4.0).sum::<f64>();
        assert!((chi_square - 9861.0).abs() < 3.0 * (2.0 * 9861.0_f64).sqrt(), "{chi_square}");
    }
}
