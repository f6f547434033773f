//! A rule's walk on any board or graph, a move at a time, each with its grounds.
//!
//! This is the plain statement of what a rule means. [`Walker`](crate::Walker) and the kernels only
//! make the same moves faster, for the experiment, and are tested against it.

use geometry::{Shape, Square, Trail};
use tour_api::Stream;

use crate::rule::off_centre;
use crate::{Criterion, Ending, Measure, Rule};

/// One move.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub from: Square,
    /// The free squares in its reach, by rising move number.
    pub choices: Vec<Choice>,
    pub to: Square,
    /// What left only that square.
    pub settled: Settled,
}

/// A square to which the piece could go.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The number of the move, if the board is flat.
    pub number: Option<usize>,
    pub square: Square,
    /// Its measure for each of the rule's criteria.
    pub measures: Vec<f64>,
    /// Whether it was still in question when the choice came to be settled.
    pub is_finalist: bool,
}

/// What made the choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Settled {
    /// Only one square was free.
    Forced,
    /// This criterion had one best square.
    By(Criterion),
    /// The criteria left a tie.
    Tie(Ending),
}

/// The moves of one walk. It ends when the piece is stuck.
#[derive(Clone)]
pub struct Steps {
    rule: Rule,
    trail: Trail,
    stream: Stream,
}

impl Measure {
    /// Its value for a free square, as the board stands.
    fn of(self, square: Square, trail: &Trail) -> f64 {
        let access_beyond = || trail.free_around(square).map(|next| trail.access(next));
        match self {
            Self::Access => trail.access(square).into(),
            Self::Static => trail.shape().reach(square).count() as f64,
            Self::Next => access_beyond().min().unwrap_or(0).into(),
            Self::Sum => access_beyond().map(u64::from).sum::<u64>() as f64,
            Self::Centre => (off_centre(trail.shape().size(), square) as f64).sqrt() / 2.0,
        }
    }
}

impl Criterion {
    fn keep_best(self, squares: &mut Vec<Square>, trail: &Trail) {
        let sign = if self.is_high { -1.0 } else { 1.0 };
        let cost = |&square: &Square| sign * self.measure.of(square, trail);
        let least = squares.iter().map(cost).fold(f64::INFINITY, f64::min);
        squares.retain(|square| cost(square) == least);
    }
}

impl Rule {
    /// The squares to which the rule allows the next move, however a tie is broken.
    pub fn allowed(&self, trail: &Trail) -> Vec<Square> {
        let mut squares = trail.choices();
        for criterion in &self.criteria {
            criterion.keep_best(&mut squares, trail);
        }
        squares
    }

    /// What settles the next move, and among which squares.
    fn finalists(&self, trail: &Trail) -> (Settled, Vec<Square>) {
        let mut squares = trail.choices();
        if squares.len() <= 1 {
            return (Settled::Forced, squares);
        }
        for &criterion in &self.criteria {
            let before = squares.clone();
            criterion.keep_best(&mut squares, trail);
            if squares.len() == 1 {
                return (Settled::By(criterion), before);
            }
        }
        (Settled::Tie(self.ending), squares)
    }
}

impl Steps {
    pub fn new(rule: &Rule, board: Shape, start: Square, stream: Stream) -> Self {
        let mut trail = Trail::new(board);
        trail.visit(start);
        Self {
            rule: rule.clone(),
            trail,
            stream,
        }
    }

    /// The walk so far.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// Makes the next move without giving its grounds, and says where it lands.
    pub fn advance(&mut self) -> Option<Square> {
        let allowed = self.rule.allowed(&self.trail);
        let to = match self.rule.ending {
            // A draw is made even from one square, as the course's modules do.
            Ending::Random => self.stream.choose(&allowed),
            Ending::Order(order) => allowed
                .into_iter()
                .min_by_key(|&to| self.trail.rank(to, order)),
        }?;
        self.trail.visit(to);
        Some(to)
    }

    /// Begins another walk from the same square.
    pub fn restart(&mut self, stream: Stream) {
        while self.trail.path().len() > 1 {
            self.trail.take_back();
        }
        self.stream = stream;
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let trail = &self.trail;
        let from = *trail.path().last()?;
        let (settled, finalists) = self.rule.finalists(trail);
        let choice = |square| Choice {
            number: trail.move_number(square),
            square,
            measures: self
                .rule
                .criteria
                .iter()
                .map(|criterion| criterion.measure.of(square, trail))
                .collect(),
            is_finalist: finalists.contains(&square),
        };
        let choices = trail.choices().into_iter().map(choice).collect();
        let to = self.advance()?;
        Some(Step {
            from,
            choices,
            to,
            settled,
        })
    }
}

#[cfg(test)]
mod tests {
    use geometry::Size;
    use tour_api::{Seed, Streams};

    use super::*;
    use crate::Walker;

    #[test]
    fn the_fast_walker_makes_the_same_moves() {
        const MEASURES: [&str; 5] = ["access", "static", "next", "sum", "centre"];
        let mut random = fastrand::Rng::with_seed(1);
        for seed in 0..600 {
            let mut parts = Vec::new();
            for _ in 0..random.usize(..4) {
                let end = if random.u8(..3) == 0 { "high-" } else { "" };
                parts.push(format!("{end}{}", MEASURES[random.usize(..5)]));
            }
            let mut order = Vec::from_iter('0'..'8');
            random.shuffle(&mut order);
            let order = format!("order-{}", String::from_iter(order));
            parts.push(if random.bool() {
                "random".to_owned()
            } else {
                order
            });
            let rule: Rule = parts.join(",").parse().unwrap();
            let size = Size::new(random.u32(1..12), random.u32(1..12)).unwrap();
            let start = size.square(random.usize(..size.area() as usize));
            let stream = || {
                Streams {
                    seed: Seed(seed),
                    family: 0,
                }
                .of_tour(0)
            };

            let moves = Steps::new(&rule, size.into(), start, stream()).count();
            let mut fast_moves = None;
            let tour = [((), start, stream())].into_iter();
            Walker::new(&rule, size)
                .walk_all(tour, |(), _, walked| fast_moves = Some(walked.moves));
            assert_eq!(
                fast_moves,
                Some(moves as u32),
                "{rule} on {size} from {start:?}"
            );
        }
    }
}
