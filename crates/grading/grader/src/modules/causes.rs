//! What all of a module's first tours have in common. Only such a pattern is offered as a cause.

use tour_api::{HORIZONTAL, Square, VERTICAL};

use super::free::{Free, move_number};

/// Fewer moves could fit a pattern by chance.
const ENOUGH_MOVES: usize = 500;

/// The path and the result of each tour of a first run.
pub(crate) struct Sample(pub Vec<(Vec<Square>, i16)>);

impl Sample {
    fn moves(&self) -> impl Iterator<Item = (Square, Square)> {
        self.0
            .iter()
            .flat_map(|(path, _)| path.windows(2).map(|pair| (pair[0], pair[1])))
    }

    /// A sentence about all the tours, or nothing.
    fn always(&self, pattern: Option<String>) -> String {
        let pattern = pattern.filter(|_| self.moves().count() >= ENOUGH_MOVES);
        pattern
            .map(|what| format!("In all {} tours that were tried, {what}.", self.0.len()))
            .unwrap_or_default()
    }

    pub(crate) fn early_stop(&self, made: usize) -> String {
        if self.moves().next().is_none() {
            return "It makes no move at all.".to_owned();
        }
        let unused_move = (0..8).find(|&k| !self.moves().any(|(at, to)| at.after(k) == Some(to)));
        let unused_move = unused_move.map(|k| {
            format!(
                "it never adds {} to the row and {} to the column",
                VERTICAL[k], HORIZONTAL[k]
            )
        });
        let unused_line = |name, line_of: fn(Square) -> usize| {
            let line = (0..8).find(|&line| !self.moves().any(|(_, to)| line_of(to) == line))?;
            Some(format!("it never moves to {name} {line}"))
        };
        let lengths = || self.0.iter().map(|(path, _)| path.len().saturating_sub(1));
        let is_cap =
            lengths().max() == Some(made) && lengths().filter(|&moves| moves == made).count() > 3;
        let cap = is_cap.then(|| format!("it never makes more than {made} moves"));
        let lines = unused_line("row", Square::row).or(unused_line("column", Square::column));
        self.always(unused_move.or(lines).or(cap))
    }

    pub(crate) fn miscount(&self) -> String {
        let excess =
            |(path, result): &(Vec<Square>, i16)| i64::from(*result) + 1 - path.len() as i64;
        let are_all = |value| self.0.iter().all(|tour| excess(tour) == value);
        // An unseen second visit would also make the result too high.
        let are_legal = self.moves().all(|(at, to)| at.reaches(to));
        self.always(match self.0.first() {
            _ if are_legal && are_all(1) => Some(
                "the result is the number of marked squares. Standing on the start is not a move"
                    .into(),
            ),
            _ if are_legal && are_all(-1) => Some("the result is one too low".into()),
            Some(&(_, first)) if self.0.iter().all(|tour| tour.1 == first) => {
                Some(format!("it returns {first}"))
            }
            _ => None,
        })
    }

    /// What the walks say of the numbers that guided them.
    pub(crate) fn wrong_table(&self) -> String {
        let follows = |cost: &dyn Fn(Free, Square) -> i64| {
            self.0.iter().all(|(path, _)| {
                let mut free = Free::ALL;
                path.windows(2).all(|pair| {
                    free = free.without(pair[0]);
                    let least = free.least(pair[0], |square| cost(free, square));
                    move_number(pair[0], pair[1]).is_some_and(|number| least >> number & 1 == 1)
                })
            })
        };
        let pattern = if follows(&|_, square| Free::ALL.accessibility(square).into()) {
            Some("it goes by the numbers of the empty board, as if they were never reduced")
        } else if follows(&|free, square| -i64::from(free.accessibility(square))) {
            Some("it takes the highest accessibility, and not the lowest")
        } else {
            None
        };
        self.always(pattern.map(str::to_owned))
    }
}
