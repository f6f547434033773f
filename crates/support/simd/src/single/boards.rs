//! The two boards on which a single knight walks.

use tour_api::{Board, Square};

use crate::bitboard::{Bitboard, INITIAL_ACCESS};
use crate::needs::Needs;

/// What one knight asks of its board. It asks the accessibility of free squares only.
pub(super) trait SingleBoard {
    fn free_among(&self, squares: Bitboard) -> Bitboard;
    fn least_accessible(&self, squares: Bitboard) -> Bitboard;
    fn most_accessible(&self, squares: Bitboard) -> Bitboard;
    /// Those of the squares in the knight's reach from which no move leads on.
    fn dead_ends_among(&self, squares: Bitboard) -> Bitboard;
    fn make_move(&mut self, from: Square, to: Square);
}

/// The course's `board` module.
impl SingleBoard for dyn Board + '_ {
    fn free_among(&self, squares: Bitboard) -> Bitboard {
        squares
            .squares()
            .filter(|&square| self.is_free(square))
            .collect()
    }

    fn least_accessible(&self, squares: Bitboard) -> Bitboard {
        let least = squares
            .squares()
            .map(|square| self.accessibility(square))
            .min();
        with_accessibility(self, squares, least.unwrap_or(0))
    }

    fn most_accessible(&self, squares: Bitboard) -> Bitboard {
        let most = squares
            .squares()
            .map(|square| self.accessibility(square))
            .max();
        with_accessibility(self, squares, most.unwrap_or(0))
    }

    fn dead_ends_among(&self, squares: Bitboard) -> Bitboard {
        with_accessibility(self, squares, 0)
    }

    fn make_move(&mut self, _: Square, to: Square) {
        self.visit(to);
    }
}

fn with_accessibility(board: &dyn Board, squares: Bitboard, accessibility: u8) -> Bitboard {
    squares
        .squares()
        .filter(|&square| board.accessibility(square) == accessibility)
        .collect()
}

/// The scalar kernel's board, which fits in four registers.
pub(super) struct BitSlicedBoard {
    free: Bitboard,
    /// As in [`INITIAL_ACCESS`].
    access: [Bitboard; 3],
    needs: Needs,
}

impl BitSlicedBoard {
    #[inline(always)]
    pub(super) fn new(start: Square, needs: Needs) -> Self {
        Self {
            free: !Bitboard::of(start),
            access: INITIAL_ACCESS,
            needs,
        }
    }
}

impl SingleBoard for BitSlicedBoard {
    #[inline(always)]
    fn free_among(&self, squares: Bitboard) -> Bitboard {
        squares & self.free
    }

    #[inline(always)]
    fn least_accessible(&self, squares: Bitboard) -> Bitboard {
        let [low, middle, high] = self.access;
        squares.lowest([high, middle, low])
    }

    #[inline(always)]
    fn most_accessible(&self, squares: Bitboard) -> Bitboard {
        let [low, middle, high] = self.access;
        squares.lowest([!high, !middle, !low])
    }

    #[inline(always)]
    fn dead_ends_among(&self, squares: Bitboard) -> Bitboard {
        let [low, middle, high] = self.access;
        squares & !(low | middle | high)
    }

    #[inline(always)]
    fn make_move(&mut self, from: Square, to: Square) {
        if self.needs.accessibility {
            // Subtracts one from each square in reach, digit by digit.
            let mut borrow = Bitboard::reach_of(from);
            for digit in &mut self.access {
                *digit = *digit ^ borrow;
                borrow = borrow & *digit;
            }
        }
        self.free = self.free & !Bitboard::of(to);
    }
}
