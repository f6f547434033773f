//! The free squares of the chessboard, and the moves among them that a rule allows.

use tour_api::Square;

/// Which moves an algorithm may choose from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    AnyFree,
    LeastAccessible,
    LookAhead,
}

/// The free squares, square 0 in bit 0.
#[derive(Clone, Copy)]
pub(crate) struct Free(u64);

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
    pub(crate) const ALL: Self = Self(u64::MAX);

    pub(crate) fn without(self, square: Square) -> Self {
        Self(self.0 & !(1 << square.number()))
    }

    pub(crate) fn has(self, square: Square) -> bool {
        self.0 >> square.number() & 1 == 1
    }

    pub(crate) fn accessibility(self, square: Square) -> u32 {
        (self.0 & REACH[square.number()]).count_ones()
    }

    pub(crate) fn cost(self, rule: Rule, square: Square) -> (u32, Option<u32>) {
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
    pub(crate) fn least<T: Ord>(self, at: Square, cost: impl Fn(Square) -> T) -> u8 {
        let costs: [_; 8] =
            std::array::from_fn(|number| at.after(number).filter(|&to| self.has(to)).map(&cost));
        let least = costs.iter().flatten().min();
        let is_least = |&number: &usize| least.is_some() && costs[number].as_ref() == least;
        (0..8).filter(is_least).map(|number| 1 << number).sum()
    }
}
