//! A rule's walk as an animation. A rule with chance starts again when it is stuck, until it has a tour.

use commands::wording;
use geometry::{Shape, Square};
use rules::{Choice, Measure, Rule, Settled, Step, Steps, Walker};
use tour_api::{Stream, Streams};

use super::frame::{Chip, Frame, Standing, Table};
use super::leaper::{LeaperSteps, is_textbook_board};
use super::timeline::Animation;
use crate::board::{View, names};

#[derive(Clone)]
pub(super) struct Walks {
    rule: Rule,
    squares: usize,
    streams: Streams,
    steps: Engine,
    path: Vec<Square>,
    /// The walks before this one, and the squares of the longest of them.
    earlier: u64,
    best: usize,
}

#[derive(Clone)]
enum Engine {
    Knight(Box<Steps>),
    Leaper(Box<LeaperSteps>),
}

impl Engine {
    /// The next step, which is not taken.
    fn peek(&self) -> Option<Step> {
        match self.clone() {
            Self::Knight(mut steps) => steps.next(),
            Self::Leaper(mut steps) => steps.next(),
        }
    }

    fn skip_step(&mut self) -> Option<Square> {
        match self {
            Self::Knight(steps) => steps.skip_step(),
            Self::Leaper(steps) => steps.next().map(|step| step.to),
        }
    }

    fn restart(&mut self, start: Square, stream: Stream) {
        match self {
            Self::Knight(steps) => steps.restart(start, stream),
            Self::Leaper(steps) => steps.restart(stream),
        }
    }
}

impl Walks {
    pub(super) fn new(rule: &Rule, shape: &Shape, start: Square, streams: Streams) -> Self {
        let steps = if is_textbook_board(shape) {
            Engine::Knight(
                Walker::new(rule, shape.size())
                    .steps(start, streams.of_tour(0))
                    .into(),
            )
        } else {
            Engine::Leaper(LeaperSteps::new(rule, shape, start, streams.of_tour(0)).into())
        };
        let rule = rule.clone();
        let squares = shape.len() as usize;
        Self {
            rule,
            squares,
            streams,
            steps,
            path: vec![start],
            earlier: 0,
            best: 0,
        }
    }

    pub(super) fn has_chance(&self) -> bool {
        self.rule.has_chance()
    }

    fn may_start_again(&self) -> bool {
        self.has_chance() && (2..self.squares).contains(&self.path.len())
    }

    /// The knight where it stands, and the choice that it is about to make.
    pub(super) fn frame(&self, shape: &Shape) -> Frame {
        let visited = self.path.len();
        let best = self.best.max(self.path.len());
        let counts = [
            ("Squares", visited as u64),
            ("Attempt", self.earlier + 1),
            ("Best", best as u64),
        ];
        let counts = &counts[..if self.has_chance() { 3 } else { 1 }];
        let frame = Frame::new(&View::whole(shape), &self.path, counts);
        let step = self.steps.peek();
        let here = names(shape, self.path.last().copied());
        let again = if self.may_start_again() {
            " It will start again."
        } else {
            ""
        };
        let sentence = match (&step, self.squares - visited) {
            (Some(step), _) => {
                format!(
                    "From {here} to {}: {}.",
                    names(shape, [step.to]),
                    wording::choice(step, shape.size())
                )
            }
            (None, 0) => format!("A full tour, which ends on {here}."),
            (None, left) => {
                format!(
                    "Stuck on {here}, with {left} of {} squares left.{again}",
                    self.squares
                )
            }
        };
        let chips = |text: &dyn Fn(&Choice) -> String| {
            let all = step.iter().flat_map(|step| {
                step.choices
                    .iter()
                    .map(move |one| (one, standing(step, one)))
            });
            Vec::from_iter(all.map(|(one, standing)| Chip {
                text: text(one),
                standing,
            }))
        };
        let mut rows = vec![(
            "square".to_owned(),
            chips(&|choice| names(shape, [choice.square])),
        )];
        for (index, criterion) in self.rule.criteria.iter().enumerate() {
            rows.push((
                criterion.to_string(),
                chips(&|choice| self.measure(choice, index)),
            ));
        }
        let places = step
            .iter()
            .flat_map(|step| &step.choices)
            .map(|one| shape.size().index(one.square));
        let candidates = places
            .zip(chips(&|choice| self.measure(choice, 0)))
            .collect();
        let key = vec![Standing::Chosen, Standing::Tied];
        Frame {
            sentence,
            candidates,
            key,
            table: Table {
                caption: "The candidates",
                rows,
                has_columns: true,
            },
            ..frame
        }
    }

    /// By the criterion with this index, if the rule has one.
    fn measure(&self, choice: &Choice, index: usize) -> String {
        self.rule
            .criteria
            .get(index)
            .map_or_else(String::new, |criterion| {
                format!(
                    "{:.1$}",
                    choice.measures[index],
                    usize::from(criterion.measure == Measure::Centre)
                )
            })
    }
}

fn standing(step: &Step, choice: &Choice) -> Standing {
    match step.settled {
        _ if choice.square == step.to => Standing::Chosen,
        Settled::Tie(_) if choice.is_finalist => Standing::Tied,
        _ => Standing::Waiting,
    }
}

impl Animation for Walks {
    fn advance(&mut self, steps: u64) -> u64 {
        for taken in 0..steps {
            match self.steps.skip_step() {
                Some(square) => self.path.push(square),
                None if self.may_start_again() => {
                    self.earlier += 1;
                    self.best = self.best.max(self.path.len());
                    self.path.truncate(1);
                    self.steps
                        .restart(self.path[0], self.streams.of_tour(self.earlier));
                }
                None => return taken,
            }
        }
        steps
    }

    fn is_over(&self) -> bool {
        !self.may_start_again() && self.steps.peek().is_none()
    }
}
