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
    let mut reach = [0; 64];
    let mut index = 0;
    while index < 64 * 8 {
        if let Some(to) = Square::new(index / 8).after(index % 8) {
            reach[index / 8] |= 1 << to.number();
        }
        index += 1;
    }
    reach
};

/// From each square to each other, the move as a bit, or 0.
static MOVE_BITS: [[u8; 64]; 64] = {
    let mut bits = [[0; 64]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        if let Some(to) = Square::new(index / 8).after(index % 8) {
            bits[index / 8][to.number()] = 1 << (index % 8);
        }
        index += 1;
    }
    bits
};

/// The number of the move between two squares, if there is one.
pub(crate) fn move_number(from: Square, to: Square) -> Option<usize> {
    let bit = MOVE_BITS[from.number()][to.number()];
    (bit != 0).then_some(bit.trailing_zeros() as usize)
}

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
            Rule::LookAhead => (
                self.accessibility(square),
                beyond().map(|next| self.accessibility(next)).min(),
            ),
        }
    }

    /// The moves from `at` to the free squares of the least cost, move 0 in bit 0.
    pub(crate) fn least<T: Ord>(self, at: Square, cost: impl Fn(Square) -> T) -> u8 {
        let mut rest = self.0 & REACH[at.number()];
        let mut least = None;
        let mut moves = 0;
        while rest != 0 {
            let to = rest.trailing_zeros() as usize;
            let cost = Some(cost(Square::new(to)));
            let bit = MOVE_BITS[at.number()][to];
            if least.is_none() || cost < least {
                least = cost;
                moves = bit;
            } else if cost == least {
                moves |= bit;
            }
            rest &= rest - 1;
        }
        moves
    }
}
