//! The same search for any piece on any board, as an animation needs it.
//!
//! A knight on a rectangle gets the [`Stepper`], which is many times faster and has cheap rules for
//! pruning. Any other board gets a plain stack, and is pruned by asking the solver.

use std::ops::ControlFlow;

use geometry::{Question, Shape, Square, Trail};

use crate::{Action, Error, Event, Hopeless, Level, Method, Search, Stepper};

/// A search that can be looked into between any two steps, and copied. As an iterator it yields each
/// move and each retreat, the start first.
#[derive(Clone)]
pub struct Inspector(Engine);

type NeverStop = fn(u64) -> ControlFlow<()>;

#[derive(Clone)]
enum Engine {
    Textbook(Box<Stepper<NeverStop>>),
    AnyBoard(Box<Stack>),
}

/// Whether it is a knight's on a rectangle, as in the textbooks.
pub fn is_textbook_board(shape: &Shape) -> bool {
    shape.is_rectangle() && shape.has_plain_moves()
}

impl Inspector {
    /// The board takes the place of the search's size.
    pub fn new(search: &Search, board: &Shape) -> Result<Self, Error> {
        Ok(Self(if is_textbook_board(board) {
            let never_stop: NeverStop = |_| ControlFlow::Continue(());
            Engine::Textbook(Stepper::new(search, never_stop)?.into())
        } else {
            Engine::AnyBoard(Stack::new(search, board).into())
        }))
    }

    /// The stack, from the top down.
    pub fn levels(&self) -> Vec<Level> {
        match &self.0 {
            Engine::Textbook(stepper) => stepper.levels().collect(),
            Engine::AnyBoard(stack) => stack.levels.iter().rev().cloned().collect(),
        }
    }

    /// The moves made, including those taken back.
    pub fn moves(&self) -> u64 {
        match &self.0 {
            Engine::Textbook(stepper) => stepper.moves(),
            Engine::AnyBoard(stack) => stack.moves,
        }
    }

    /// Whether there is a tour, if no step is left.
    pub fn verdict(&self) -> Option<bool> {
        match &self.0 {
            Engine::Textbook(stepper) => stepper.verdict(),
            Engine::AnyBoard(stack) => stack.verdict(),
        }
    }

    /// Whether the next step is a move, and no retreat.
    pub fn moves_next(&self) -> bool {
        match &self.0 {
            Engine::Textbook(stepper) => stepper.moves_next(),
            Engine::AnyBoard(stack) => stack.moves_next(),
        }
    }

    /// Takes a step after the start without describing it, and says whether that pruned a branch.
    /// `None` if the search has ended.
    #[inline]
    pub fn skip_step(&mut self) -> Option<bool> {
        match &mut self.0 {
            Engine::Textbook(stepper) => stepper.skip_step(),
            Engine::AnyBoard(stack) => stack.next().map(|event| event.is_pruning()),
        }
    }
}

impl Iterator for Inspector {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        match &mut self.0 {
            Engine::Textbook(stepper) => stepper.next(),
            Engine::AnyBoard(stack) => stack.next(),
        }
    }
}

#[derive(Clone)]
struct Stack {
    search: Search,
    trail: Trail,
    /// From the bottom. It is empty until the first event.
    levels: Vec<Level>,
    moves: u64,
    /// Whether the solver has ruled out the square on top.
    is_pruned: bool,
}

impl Stack {
    fn new(search: &Search, board: &Shape) -> Self {
        Self {
            search: *search,
            trail: Trail::new(board.clone()),
            levels: Vec::new(),
            moves: 0,
            is_pruned: false,
        }
    }

    fn moves_next(&self) -> bool {
        !self.is_pruned
            && self
                .levels
                .last()
                .is_some_and(|top| top.tried < top.choices.len())
    }

    fn verdict(&self) -> Option<bool> {
        let is_exhausted = self.levels.len() == 1 && !self.moves_next();
        (self.trail.is_full() || is_exhausted).then_some(self.trail.is_full())
    }

    fn push(&mut self, square: Square) -> Event {
        self.trail.visit(square);
        let choices = self.choices();
        self.is_pruned =
            self.search.method == Method::Pruned && !choices.is_empty() && self.is_hopeless();
        self.levels.push(Level {
            square,
            choices: choices.clone(),
            tried: 0,
        });
        Event {
            step: self.levels.len() - 1,
            square,
            action: Action::Place(choices),
        }
    }

    fn pop(&mut self) -> Option<Event> {
        let top = self.levels.pop()?;
        self.trail.take_back();
        let why = if std::mem::take(&mut self.is_pruned) {
            Hopeless::Proved
        } else if top.choices.is_empty() {
            Hopeless::Stuck
        } else {
            Hopeless::Exhausted
        };
        Some(Event {
            step: self.levels.len(),
            square: top.square,
            action: Action::Retreat(why, Vec::new()),
        })
    }

    /// The moves from the top of the stack, in the order of trial, each with its number of exits.
    fn choices(&self) -> Vec<(Square, u8)> {
        let trail = &self.trail;
        let mut choices: Vec<_> = trail
            .choices()
            .into_iter()
            .map(|to| (to, trail.access(to) as u8))
            .collect();
        choices.sort_by_key(|&(to, _)| trail.rank(to, self.search.order));
        if (self.levels.len() as u64) < self.search.warnsdorff {
            choices.sort_by_key(|&(_, exits)| exits);
        }
        choices
    }

    fn is_hopeless(&self) -> bool {
        let rest = Question::after(self.trail.path(), self.trail.shape(), false);
        rest.is_ok_and(|rest| {
            solver::has_tour(&rest, &mut |_| ControlFlow::Continue(())) == Ok(false)
        })
    }
}

impl Iterator for Stack {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.levels.is_empty() {
            return Some(self.push(self.search.from));
        }
        if self.verdict().is_some() {
            return None;
        }
        if !self.moves_next() {
            return self.pop();
        }
        let top = self.levels.last_mut()?;
        let (square, _) = top.choices[top.tried];
        top.tried += 1;
        self.moves += 1;
        Some(self.push(square))
    }
}

#[cfg(test)]
mod tests {
    use geometry::Size;

    use super::*;
    use crate::Order;

    #[test]
    fn on_a_rectangle_the_plain_stack_takes_the_steps_of_the_stepper() {
        let size = Size::new(5, 7).unwrap();
        for (order, warnsdorff) in [
            (Order::Clockwise, 0),
            (Order::Clockwise, 9),
            (Order::Anticlockwise, u64::MAX),
        ] {
            let search = Search {
                size,
                from: Square::new(0, 2),
                order: order.into(),
                warnsdorff,
                method: Method::Plain,
            };
            let expected: Vec<_> = Inspector::new(&search, &size.into())
                .unwrap()
                .take(3000)
                .collect();
            assert_eq!(
                Vec::from_iter(Stack::new(&search, &size.into()).take(3000)),
                expected
            );
        }
    }
}
