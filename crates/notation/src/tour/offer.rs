//! One way to read a block, its score, and the one rule that chooses.

use geometry::Walk;

use super::{Hints, Notation, Reading, directions, grid, lists};
use crate::page::{Line, Page};
use crate::{Error, ErrorKind};

/// So many moves do not come about by chance, however the numbers are laid out.
const CONVINCING: usize = 6;

pub(super) struct Offer<'a> {
    pub notation: Notation,
    pub score: Score,
    /// Whether the block's layout suggests this reading, whatever its moves are.
    pub fits: bool,
    /// Makes the walk. Most offers are never asked to.
    pub read: Box<dyn FnOnce() -> Result<Reading, Error> + 'a>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    /// The piece's moves to new squares.
    pub moves: usize,
    /// The pairs of steps that ought to be such moves.
    pub links: usize,
    /// The squares that the reading has numbered or listed.
    pub squares: usize,
}

impl Score {
    /// Whether most of it is a legal walk.
    pub(super) fn is_sound(self) -> bool {
        2 * self.moves > self.links
    }

    /// Whether it leaves too little unexplained for another reading to do better.
    pub(super) fn is_complete(self) -> bool {
        self.moves >= CONVINCING && 10 * (self.moves + 1) >= 9 * self.squares
    }
}

impl Offer<'_> {
    /// Whether this must be reported even among other walks: it proves itself, or it is laid out as
    /// only an attempt at a tour would be.
    pub(super) fn is_walk(&self) -> bool {
        let Score { moves, links, squares } = self.score;
        let is_attempt = squares >= 9 && 10 * links >= 7 * squares;
        self.score.is_sound() && moves >= CONVINCING
            || self.fits && (is_attempt || self.score.is_sound() && links + 1 >= squares)
    }

    fn rank(&self) -> (u8, usize) {
        match (self.score.is_sound(), self.fits) {
            (true, fits) if fits || self.score.moves >= CONVINCING => (3, self.score.moves),
            (_, true) => (2, 0),
            (true, _) => (1, self.score.moves),
            _ => (0, 0),
        }
    }
}

/// The offer with the most moves. If none is sound, the one that fits the layout.
pub(super) fn best<'a>(page: &'a Page<'a>, rows: &[Line], hints: Hints<'a>) -> Option<Offer<'a>> {
    let allows = |notation| hints.notation.is_none_or(|asked| asked == notation);
    let mut offers =
        if allows(Notation::Grid) { grid::offers(page, rows, hints) } else { Vec::new() };
    // This spares a large grid the other readings.
    if !offers.iter().any(|offer| offer.fits && offer.score.is_complete()) {
        // Where layouts clash, that of names, pairs or digits is the more telling.
        let others = directions::offer(page, rows, hints)
            .into_iter()
            .chain(lists::offers(page, rows, hints));
        let (fitting, rest): (Vec<_>, Vec<_>) =
            others.filter(|offer| allows(offer.notation)).partition(|offer| offer.fits);
        offers = fitting.into_iter().chain(offers).chain(rest).collect();
    }
    // The sort is stable, so of equals the earlier wins.
    offers.sort_by_key(|offer| std::cmp::Reverse(offer.rank()));
    let mut offers = offers.into_iter();
    let first = offers.next()?;
    let rival = offers.find(|other| {
        other.notation != first.notation && other.rank() == first.rank() && !first.fits
    });
    let Some(rival) = rival else { return Some(first) };
    let (notations, reads) = ([first.notation, rival.notation], [first.read, rival.read]);
    Some(Offer { read: Box::new(move || agreed(notations, reads.map(|read| read()))), ..first })
}

/// Two readings of equal standing are never chosen between, unless just one is a tour.
fn agreed(
    notations: [Notation; 2],
    readings: [Result<Reading, Error>; 2],
) -> Result<Reading, Error> {
    let verdict = |reading: &Result<Reading, Error>| match reading {
        Ok(reading) => {
            reading.attempt.fault().map_or("It is a tour.".to_owned(), ToString::to_string)
        }
        Err(error) => error.to_string(),
    };
    let lines = notations
        .iter()
        .zip(&readings)
        .map(|(notation, reading)| format!("\n  As {notation}: {}", verdict(reading)));
    let cause = format!("these numbers can be read in two ways.{}", String::from_iter(lines));
    let is_tour = readings.each_ref().map(|reading| reading.as_ref().is_ok_and(Reading::is_tour));
    match (readings, is_tour) {
        ([Ok(one), Ok(other)], _)
            if one.attempt.is_legal()
                && one.attempt.path() == other.attempt.path()
                && one.attempt.shape() == other.attempt.shape() =>
        {
            Ok(one)
        }
        ([tour, _], [true, false]) | ([_, tour], [false, true]) => tour,
        _ => Err(Error::new(ErrorKind::Ambiguous(notations.into()), cause)),
    }
}
