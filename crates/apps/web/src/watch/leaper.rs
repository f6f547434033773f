//! Walks and backtracking for any piece, on a board with holes.
//!
//! The engines of `experiment` and `backtrack` are tuned to a knight on a rectangle. These take the same
//! steps there, only slower, which a test shows.

use std::ops::ControlFlow;
use std::rc::Rc;

use backtrack::{Action, Event, Hopeless, Level, Method, Search};
use commands::play::Game;
use geometry::{MoveOrder, Shape, Square};
use progress::Meter;
use rules::{Choice, Criterion, Ending, Measure, Rule, Settled, Step};
use tour_api::Stream;

/// Whether the tuned engines take it.
pub(super) fn is_textbook_board(shape: &Shape) -> bool {
    shape.is_rectangle() && shape.has_plain_moves()
}

/// A board with a path on it.
#[derive(Clone)]
struct Ground {
    shape: Shape,
    /// For each square, the moves from it by rising number.
    moves: Rc<Vec<Vec<(u8, Square)>>>,
    move_count: usize,
    is_visited: Vec<bool>,
    path: Vec<Square>,
}

impl Ground {
    fn new(shape: &Shape, start: Square) -> Self {
        let size = shape.size();
        let leaps = shape.piece().moves();
        let from = |Square { row, col }| {
            let land = |(number, &(down, right)): (u8, &(i32, i32))| {
                let (row, col) = (row as i32 + down, col as i32 + right);
                let square = Square::new(row.try_into().ok()?, col.try_into().ok()?);
                shape.check(square).ok().map(|square| (number, square))
            };
            Vec::from_iter((0..=u8::MAX).zip(&leaps).filter_map(land))
        };
        let moves = Rc::new(size.squares().map(from).collect());
        let is_visited = vec![false; size.area() as usize];
        let mut ground = Self {
            shape: shape.clone(),
            moves,
            move_count: leaps.len(),
            is_visited,
            path: Vec::new(),
        };
        ground.visit(start);
        ground
    }

    fn visit(&mut self, square: Square) {
        self.is_visited[self.shape.size().index(square)] = true;
        self.path.push(square);
    }

    fn take_back(&mut self) {
        if let Some(square) = self.path.pop() {
            self.is_visited[self.shape.size().index(square)] = false;
        }
    }

    fn free_moves(&self, from: Square) -> impl Iterator<Item = (u8, Square)> {
        let size = self.shape.size();
        self.moves[size.index(from)]
            .iter()
            .copied()
            .filter(move |&(_, to)| !self.is_visited[size.index(to)])
    }

    fn access(&self, square: Square) -> usize {
        self.free_moves(square).count()
    }

    fn measure(&self, square: Square, measure: Measure) -> f64 {
        let size = self.shape.size();
        let beyond = || self.free_moves(square).map(|(_, next)| self.access(next));
        let off_centre = |at: u32, side: u32| f64::from((2 * at + 1).abs_diff(side).pow(2));
        match measure {
            Measure::Access => self.access(square) as f64,
            Measure::Static => self.moves[size.index(square)].len() as f64,
            Measure::Next => beyond().min().unwrap_or(0) as f64,
            Measure::Sum => beyond().sum::<usize>() as f64,
            Measure::Centre => {
                (off_centre(square.row, size.rows()) + off_centre(square.col, size.cols())).sqrt()
                    / 2.0
            }
        }
    }

    /// Where a move comes in an order. That numbers eight directions, so any other piece's moves are
    /// shared out evenly among those.
    fn rank(&self, number: u8, order: MoveOrder) -> Option<usize> {
        let direction = usize::from(number) * 8 / self.move_count;
        order
            .numbers()
            .into_iter()
            .position(|other| usize::from(other) == direction)
    }
}

/// Stands in for `rules::Steps`.
#[derive(Clone)]
pub(super) struct LeaperSteps {
    ground: Ground,
    rule: Rule,
    stream: Stream,
}

impl LeaperSteps {
    pub(super) fn new(rule: &Rule, shape: &Shape, start: Square, stream: Stream) -> Self {
        Self {
            ground: Ground::new(shape, start),
            rule: rule.clone(),
            stream,
        }
    }

    pub(super) fn restart(&mut self, stream: Stream) {
        while self.ground.path.len() > 1 {
            self.ground.take_back();
        }
        self.stream = stream;
    }
}

impl Iterator for LeaperSteps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let Self {
            ground,
            rule,
            stream,
        } = self;
        let from = *ground.path.last()?;
        let mut choices: Vec<_> = ground
            .free_moves(from)
            .map(|(number, square)| {
                let measure = |criterion: &Criterion| ground.measure(square, criterion.measure);
                Choice {
                    number,
                    square,
                    measures: rule.criteria.iter().map(measure).collect(),
                    is_finalist: false,
                }
            })
            .collect();
        let mut kept = Vec::from_iter(0..choices.len());
        let mut finalists = kept.clone();
        let mut settled = Settled::Forced;
        for (index, &criterion) in rule.criteria.iter().enumerate() {
            if kept.len() > 1 {
                finalists = kept.clone();
                settled = Settled::By(criterion);
                let cost = |at: &usize| {
                    choices[*at].measures[index] * if criterion.is_high { -1.0 } else { 1.0 }
                };
                let least = kept.iter().map(cost).fold(f64::INFINITY, f64::min);
                kept.retain(|at| cost(at) == least);
            }
        }
        if kept.len() > 1 {
            finalists = kept.clone();
            settled = Settled::Tie(rule.ending);
        }
        let chosen = match rule.ending {
            Ending::Random => stream.choose(&kept),
            Ending::Order(order) => kept
                .into_iter()
                .min_by_key(|&at| ground.rank(choices[at].number, order)),
        };
        let to = choices[chosen?].square;
        for at in finalists {
            choices[at].is_finalist = true;
        }
        ground.visit(to);
        Some(Step {
            from,
            choices,
            to,
            settled,
        })
    }
}

/// Stands in for `backtrack::Stepper`. It prunes by asking the solver.
#[derive(Clone)]
pub(super) struct LeaperSearch {
    ground: Ground,
    search: Search,
    /// From the bottom of the stack. It is empty until the first event.
    pub levels: Vec<Level>,
    pub moves: u64,
    /// Whether the solver has ruled out the square on top.
    is_pruned: bool,
}

impl LeaperSearch {
    pub(super) fn new(search: &Search, shape: &Shape) -> Self {
        let ground = Ground::new(shape, search.from);
        Self {
            ground,
            search: *search,
            levels: Vec::new(),
            moves: 0,
            is_pruned: false,
        }
    }

    pub(super) fn moves_next(&self) -> bool {
        !self.is_pruned
            && self
                .levels
                .last()
                .is_some_and(|top| top.tried < top.choices.len())
    }

    pub(super) fn verdict(&self) -> Option<bool> {
        let is_full = self.levels.len() as u64 == self.ground.shape.len();
        (is_full || self.levels.len() == 1 && !self.moves_next()).then_some(is_full)
    }

    /// Puts the path's last square on the stack.
    fn push(&mut self, square: Square) -> Event {
        let Self {
            ground,
            search,
            levels,
            ..
        } = self;
        let mut moves = Vec::from_iter(ground.free_moves(square));
        moves.sort_by_key(|&(number, _)| ground.rank(number, search.order));
        let mut choices: Vec<_> = moves
            .into_iter()
            .map(|(_, to)| (to, ground.access(to) as u8))
            .collect();
        if search.warnsdorff > 0 {
            choices.sort_by_key(|choice| choice.1);
        }
        let game = Game {
            board: &ground.shape,
            path: &ground.path,
            must_close: false,
        };
        self.is_pruned = search.method == Method::Pruned
            && !choices.is_empty()
            && game.can_be_finished(&mut Meter::new(&mut |_| ControlFlow::Continue(())))
                == Ok(false);
        levels.push(Level {
            square,
            choices: choices.clone(),
            tried: 0,
        });
        Event {
            step: levels.len() - 1,
            square,
            action: Action::Place(choices),
        }
    }
}

impl Iterator for LeaperSearch {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.levels.is_empty() {
            return Some(self.push(self.search.from));
        }
        if self.verdict().is_some() {
            return None;
        }
        if self.moves_next() {
            let top = self.levels.last_mut()?;
            let (square, _) = top.choices[top.tried];
            top.tried += 1;
            self.moves += 1;
            self.ground.visit(square);
            return Some(self.push(square));
        }
        let Level {
            square, choices, ..
        } = self.levels.pop()?;
        self.ground.take_back();
        let why = match (std::mem::take(&mut self.is_pruned), choices.is_empty()) {
            (true, _) => Hopeless::Proved,
            (_, true) => Hopeless::Stuck,
            _ => Hopeless::Exhausted,
        };
        Some(Event {
            step: self.levels.len(),
            square,
            action: Action::Retreat(why, Vec::new()),
        })
    }
}

#[cfg(test)]
mod tests {
    use backtrack::Order;
    use geometry::Size;
    use rules::Walker;
    use tour_api::{Seed, Streams};

    use super::*;

    #[test]
    fn a_knight_on_a_rectangle_takes_the_steps_of_the_tuned_engines() {
        let size = Size::new(5, 7).unwrap();
        let start = Square::new(0, 2);
        for rule in [
            "random",
            "access,next",
            "sum,random",
            "static,high-centre,order-52704163",
        ] {
            let (rule, streams): (Rule, _) = (
                rule.parse().unwrap(),
                Streams {
                    seed: Seed(3),
                    family: 0,
                },
            );
            let tuned = Vec::from_iter(Walker::new(&rule, size).steps(start, streams.of_tour(0)));
            assert_eq!(
                Vec::from_iter(LeaperSteps::new(
                    &rule,
                    &size.into(),
                    start,
                    streams.of_tour(0)
                )),
                tuned
            );
        }
        for (order, warnsdorff) in [(Order::Clockwise, 0), (Order::Anticlockwise, u64::MAX)] {
            let mut search = Search::new(size);
            search.from = start;
            search.order = order.into();
            search.warnsdorff = warnsdorff;
            search.method = Method::Plain;
            let tuned: Vec<_> = search
                .events(&mut |_| ControlFlow::Continue(()))
                .unwrap()
                .take(3000)
                .collect();
            assert_eq!(
                Vec::from_iter(LeaperSearch::new(&search, &size.into()).take(3000)),
                tuned
            );
        }
    }
}
