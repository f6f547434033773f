//! The scheduler, under which several methods take turns at one question.
//!
//! Often one exact method answers in a moment where another would take years, and nobody can tell
//! beforehand which it will be. So each gets a budget of steps in turn, and the budgets grow from round to
//! round. This is known as *dovetailing*, or a sequential algorithm portfolio.
//!
//! Because the growth is geometric, all the earlier rounds together cost only a fixed multiple of the
//! last one. With budgets of 1, 4, 16 and 64, a method that needs 50 steps has wasted 21 before it
//! gets them. The same schedule serves a single method that starts afresh on each turn.

/// How long the turns are.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// The budget of each turn in the first round.
    pub first: u64,
    /// The budget of each later round, as a multiple of the one before.
    pub growth: f64,
    /// The budgets grow no further than this.
    pub most: u64,
}

/// What a method is allowed.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// From 0.
    pub round: usize,
    pub budget: u64,
    /// Whether the other methods have all withdrawn.
    pub is_alone: bool,
}

/// How a turn ended.
pub enum Outcome<T> {
    /// The question is settled, and no method gets another turn.
    Answer(T),
    /// The method will never have an answer.
    Withdrawn,
    /// The method needs a larger budget.
    Unfinished,
}

impl Schedule {
    /// Budgets that grow without a limit.
    pub const fn new(first: u64, growth: f64) -> Self {
        Self {
            first,
            growth,
            most: u64::MAX,
        }
    }

    /// Gives the methods turns, in their order, until one has an answer. `None` if they all withdraw.
    pub fn take_turns<M, T, E>(
        self,
        methods: impl IntoIterator<Item = M>,
        mut take_turn: impl FnMut(&M, Turn) -> Result<Outcome<T>, E>,
    ) -> Result<Option<T>, E> {
        let mut methods: Vec<M> = methods.into_iter().collect();
        let mut budget = self.first;
        let mut round = 0;
        while !methods.is_empty() {
            let mut index = 0;
            while let Some(method) = methods.get(index) {
                let is_alone = methods.len() == 1;
                match take_turn(
                    method,
                    Turn {
                        round,
                        budget,
                        is_alone,
                    },
                )? {
                    Outcome::Answer(answer) => return Ok(Some(answer)),
                    Outcome::Withdrawn => drop(methods.remove(index)),
                    Outcome::Unfinished => index += 1,
                }
            }
            budget = self.most.min((budget as f64 * self.growth) as u64);
            round += 1;
        }
        Ok(None)
    }

    /// Gives a single method one turn after another. `None` if it withdraws.
    pub fn repeat<T, E>(
        self,
        mut take_turn: impl FnMut(Turn) -> Result<Outcome<T>, E>,
    ) -> Result<Option<T>, E> {
        self.take_turns([()], |(), turn| take_turn(turn))
    }
}

impl Turn {
    /// The budget; or no limit, if no other method is waiting.
    pub fn budget_unless_alone(self) -> u64 {
        if self.is_alone { u64::MAX } else { self.budget }
    }
}

/// For a method that either has the answer or has run out of steps.
impl<T> From<Option<T>> for Outcome<T> {
    fn from(answer: Option<T>) -> Self {
        answer.map_or(Self::Unfinished, Self::Answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn budgets_grow_and_a_method_that_withdraws_gets_no_more() {
        let mut turns = Vec::new();
        let schedule = Schedule {
            first: 1,
            growth: 4.0,
            most: 50,
        };
        let answer = schedule.take_turns(['a', 'b'], |&method, turn| {
            turns.push((method, turn.budget, turn.is_alone));
            Ok::<_, ()>(match (method, turn.round) {
                ('a', 1) => Outcome::Withdrawn,
                ('b', 3) => Outcome::Answer("found"),
                _ => Outcome::Unfinished,
            })
        });
        assert_eq!(answer, Ok(Some("found")));
        assert_eq!(
            turns[..3],
            [('a', 1, false), ('b', 1, false), ('a', 4, false)]
        );
        assert_eq!(
            turns[3..],
            [('b', 4, true), ('b', 16, true), ('b', 50, true)]
        );
    }
}
