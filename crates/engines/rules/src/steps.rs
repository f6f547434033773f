//! A walk as an iterator of its moves, each with the grounds on which it was chosen.

use geometry::Square;
use tour_api::Stream;

use super::walker::{Position, members};
use super::{Criterion, Ending, Measure, Walker};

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

/// A square to which the knight could go.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub number: u8,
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

/// The moves of one walk. It ends when the knight is stuck.
#[derive(Clone)]
pub struct Steps {
    walker: Walker,
    position: Position,
}

impl Walker {
    /// The walk that [`walk_all`](Self::walk_all) makes, a move at a time.
    pub fn steps(self, start: Square, stream: Stream) -> Steps {
        let position = self.begin(start, stream, Vec::new());
        Steps {
            walker: self,
            position,
        }
    }
}

impl Steps {
    /// Makes the next move without giving its grounds, and says where it lands.
    pub fn skip_step(&mut self) -> Option<Square> {
        self.walker
            .advance(&mut self.position)
            .then(|| self.walker.knight(&self.position))
    }

    /// The squares to which the rule allows the next move, however a tie is broken.
    pub fn allowed(&self) -> Vec<Square> {
        let Self { walker, position } = self;
        let narrow = |kept, &criterion| walker.keep_best(position, kept, criterion);
        let open = Some(position.open()).filter(|&open| open != 0);
        let kept = open.map_or(0, |open| walker.rule.criteria.iter().fold(open, narrow));
        members(kept)
            .iter()
            .map(|&number| walker.target(position, number))
            .collect()
    }

    /// Makes the move with this number, whatever the rule says. It must lead to a free square.
    pub fn force(&mut self, number: u8) {
        self.walker.settle_and_jump(&mut self.position, 1 << number);
    }

    /// Begins another walk on the same board.
    pub fn restart(&mut self, start: Square, stream: Stream) {
        self.position = self
            .walker
            .begin(start, stream, std::mem::take(&mut self.position.cells));
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let Self { walker, position } = self;
        let open = Some(position.open()).filter(|&open| open != 0)?;
        let mut kept = open;
        let mut finalists = open;
        let mut settled = Settled::Forced;
        for &criterion in &walker.rule.criteria {
            if kept.count_ones() > 1 {
                finalists = kept;
                settled = Settled::By(criterion);
                kept = walker.keep_best(position, kept, criterion);
            }
        }
        if kept.count_ones() > 1 {
            finalists = kept;
            settled = Settled::Tie(walker.rule.ending);
        }
        let choice = |&number: &u8| {
            let measure =
                |criterion: &Criterion| match walker.value(position, number, criterion.measure)
                    as f64
                {
                    value if criterion.measure == Measure::Centre => value.sqrt() / 2.0,
                    value => value,
                };
            let measures = walker.rule.criteria.iter().map(measure).collect();
            let is_finalist = finalists >> number & 1 == 1;
            Choice {
                number,
                square: walker.target(position, number),
                measures,
                is_finalist,
            }
        };
        let from = walker.knight(position);
        let choices = members(open).iter().map(choice).collect();
        walker.settle_and_jump(position, kept);
        Some(Step {
            from,
            choices,
            to: walker.knight(position),
            settled,
        })
    }
}
