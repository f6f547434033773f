//! Which moves each algorithm may choose from.

use tour_api::{Board, Square, TieBreak};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    Brute,
    Heuristic(TieBreak),
}

impl Rule {
    /// Whether the allowed moves must be equally likely.
    pub(crate) fn is_random(self) -> bool {
        matches!(self, Self::Brute | Self::Heuristic(TieBreak::Random))
    }

    /// The allowed moves from `at`, move 0 in bit 0.
    pub(crate) fn allowed(self, board: &dyn Board, at: Square) -> u8 {
        let costs: [_; 8] = std::array::from_fn(|number| {
            at.after(number).filter(|&to| board.is_free(to)).map(|to| self.cost(board, to))
        });
        let least = costs.iter().flatten().min();
        let is_least = |&number: &usize| least.is_some() && costs[number].as_ref() == least;
        (0..8).filter(is_least).map(|number| 1 << number).sum()
    }

    /// Why a move to the free square `chosen` is not allowed, when one to `better` is.
    pub(crate) fn objection(self, board: &dyn Board, chosen: Square, better: Square) -> String {
        let (high, low) = (self.cost(board, chosen), self.cost(board, better));
        if high.0 > low.0 {
            format!(
                "is not the least accessible: {chosen} has accessibility {}, and {better} has {}.",
                high.0, low.0
            )
        } else {
            format!(
                "does not look ahead: from {better} the next move reaches a lower accessibility."
            )
        }
    }

    fn cost(self, board: &dyn Board, square: Square) -> (u8, Option<u8>) {
        match self {
            Self::Brute => (0, None),
            Self::Heuristic(TieBreak::LookAhead) => {
                let beyond = square.reach().filter(|&next| board.is_free(next));
                (board.accessibility(square), beyond.map(|next| board.accessibility(next)).min())
            }
            Self::Heuristic(_) => (board.accessibility(square), None),
        }
    }
}
