//! Judges a tour whose path can be seen, move by move.

use tour_api::{HORIZONTAL, Square, VERTICAL};

use super::fairness::Choices;
use super::record::{Mark, Record};

/// Which moves an algorithm may choose from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    AnyFree,
    LeastAccessible,
    LookAhead,
}

/// The free squares, square 0 in bit 0.
#[derive(Clone, Copy)]
struct Free(u64);

static REACH: [u64; 64] = {
    let (mut reach, mut index) = ([0; 64], 0);
    while index < 64 * 8 {
        if let Some(to) = Square::new(index / 8).after(index % 8) {
            reach[index / 8] |= 1 << to.number();
        }
        index += 1;
    }
    reach
};

impl Free {
    const ALL: Self = Self(u64::MAX);

    fn has(self, square: Square) -> bool {
        self.0 >> square.number() & 1 == 1
    }

    fn accessibility(self, square: Square) -> u32 {
        (self.0 & REACH[square.number()]).count_ones()
    }

    fn cost(self, rule: Rule, square: Square) -> (u32, Option<u32>) {
        let beyond = || square.reach().filter(|&next| self.has(next));
        match rule {
            Rule::AnyFree => (0, None),
            Rule::LeastAccessible => (self.accessibility(square), None),
            Rule::LookAhead => {
                (self.accessibility(square), beyond().map(|next| self.accessibility(next)).min())
            }
        }
    }

    /// The moves from `at` to the free squares of the least cost, move 0 in bit 0.
    fn least<T: Ord>(self, at: Square, cost: impl Fn(Square) -> T) -> u8 {
        let costs: [_; 8] =
            std::array::from_fn(|number| at.after(number).filter(|&to| self.has(to)).map(&cost));
        let least = costs.iter().flatten().min();
        let is_least = |&number: &usize| least.is_some() && costs[number].as_ref() == least;
        (0..8).filter(is_least).map(|number| 1 << number).sum()
    }
}

/// The error is the tour's first fault.
pub(crate) fn check(
    tour: Record<'_>,
    marks: &[Mark],
    rule: Rule,
    choices: &mut Choices,
) -> Result<(), String> {
    let Some(mut at) = marks.first().and_then(|mark| mark.square()) else {
        return Err(tour.illustrated("The start square is not marked on the board.", marks));
    };
    let mut free = Free(u64::MAX ^ 1 << at.number());
    for (count, pair) in (1..).zip(marks.windows(2)) {
        let number =
            (0..8).find(|&number| at.after(number).is_some_and(|to| Some(to) == pair[1].square()));
        let Some((number, to)) = number.zip(pair[1].square()) else {
            return Err(illegal_move(tour, marks, count, at));
        };
        let allowed = free.least(at, |square| free.cost(rule, square));
        if allowed >> number & 1 == 0 {
            let better = at.after(allowed.trailing_zeros() as usize).expect("an allowed move");
            let fault =
                format!("Move {count}, from {at} to {to}, {}", worse_than(better, to, free, marks));
            return Err(tour.illustrated(&fault, &marks[..count]));
        }
        choices.record(allowed, number);
        (at, free) = (to, Free(free.0 ^ 1 << to.number()));
    }
    let (made, result) = (marks.len() - 1, tour.result());
    let fault = if let Some(again) = tour.revisit() {
        let hint = if made == 0 { " The knight already stands on the start." } else { "" };
        format!("Move {}, from {at} to {again}, visits a square twice.{hint}", made + 1)
    } else if !tour.is_finished() {
        return Ok(());
    } else if let Some(next) = at.reach().find(|&square| free.has(square)) {
        let cause = early_stop(made, result, at, free);
        format!(
            "It stops on {at} after {made} moves, while a move remains: {next} is free. {cause}"
        )
    } else if result != made as i16 {
        miscount(result, made)
    } else {
        return Ok(());
    };
    Err(tour.illustrated(&fault, marks))
}

/// How the square that was chosen falls short of one that the rule allows.
fn worse_than(better: Square, chosen: Square, free: Free, marks: &[Mark]) -> String {
    let (high, low) = (free.accessibility(chosen), free.accessibility(better));
    if high <= low {
        return format!(
            "does not look ahead: from {better} the next move reaches a lower accessibility."
        );
    }
    format!(
        "is not to the least accessible square: it has accessibility {high}, and {better} has \
         {low}. {}",
        wrong_table(marks)
    )
}

pub(crate) fn miscount(result: i16, made: usize) -> String {
    let cause = match i32::from(result) - made as i32 {
        1 => "The count is off by one: standing on the start square is not a move.",
        -1 => "The count is off by one: is the first or the last move left out?",
        _ => "The result must be the count of the moves in this tour.",
    };
    format!("Wrong count: it returns {result}, but made {made} moves. {cause}")
}

fn illegal_move(tour: Record<'_>, marks: &[Mark], count: usize, from: Square) -> String {
    let (before, after) = (marks[count - 1], marks[count]);
    // In memory the rows follow each other, so a step over the side lands in another row.
    let offset = i16::from(after.place) - i16::from(before.place);
    let over_the_edge = (0..8).find(|&k| i16::from(8 * VERTICAL[k] + HORIZONTAL[k]) == offset);
    let fault = match (over_the_edge, after.square()) {
        _ if after.value > before.value.saturating_add(1) => {
            let lost = before.value + 1;
            let fault = format!(
                "The number {lost} is missing from the board, so a square was visited twice and \
                 its number overwritten. Is each square tested before the move?"
            );
            return tour.illustrated(&fault, marks);
        }
        (Some(number), _) => {
            let row = from.row() as i8 + VERTICAL[number];
            let column = from.column() as i8 + HORIZONTAL[number];
            format!(
                "Move {count}, from {from}, is illegal: it goes off the board, to row {row}, column \
                 {column}. Is a bound off by one? Rows and columns run from 0 to 7."
            )
        }
        (None, to) => format!(
            "Move {count}, from {from} to {}, is illegal: a knight goes two squares one way and \
             one the other.",
            to.map_or("beyond the board".to_owned(), |to| to.to_string())
        ),
    };
    tour.illustrated(&fault, &marks[..count])
}

fn early_stop(made: usize, result: i16, at: Square, free: Free) -> &'static str {
    let is_on_edge = |square: Square| [square.row(), square.column()].iter().any(|at| at % 7 == 0);
    if made == 0 && result == 0 {
        "It makes no move at all."
    } else if i32::from(result) > made as i32 + 1 {
        "Its result counts moves that are not on the board: is it made up, or a move not recorded?"
    } else if made < 40 && at.reach().filter(|&square| free.has(square)).all(is_on_edge) {
        "That is on the edge: is a bound off by one? Or are the tries or the moves capped?"
    } else {
        "Is the walk capped at a length or a number of tries, a bound off by one, or a move of the \
         eight left out?"
    }
}

/// What a whole walk says of the numbers that guided it.
fn wrong_table(marks: &[Mark]) -> &'static str {
    let follows = |cost: &dyn Fn(Free, Square) -> i64| {
        let (mut free, path) = (Free::ALL, marks.iter().filter_map(|mark| mark.square()));
        path.clone().zip(path.skip(1)).all(|(at, to)| {
            free.0 &= !(1 << at.number());
            let least = free.least(at, |square| cost(free, square));
            (0..8).any(|number| least >> number & 1 == 1 && at.after(number) == Some(to))
        })
    };
    if follows(&|_, square| Free::ALL.accessibility(square).into()) {
        "The walk fits the numbers of the empty board: accessibility is never reduced as squares fill."
    } else if follows(&|free, square| -i64::from(free.accessibility(square))) {
        "The walk always takes the highest accessibility, not the lowest."
    } else {
        "Each visit, that of the start too, reduces the accessibility of every square in its reach."
    }
}
