//! An order of the knight's eight moves.

use crate::vector::FirstMoveTables;

/// The order in which the moves are looked at. [`tour_api::HORIZONTAL`] shows their numbers.
#[derive(Clone, Debug)]
pub struct MoveOrder {
    pub(crate) numbers: [u8; 8],
    pub(crate) tables: FirstMoveTables,
}

impl MoveOrder {
    /// The lowest move number first.
    pub const RISING: Self = Self::new([0, 1, 2, 3, 4, 5, 6, 7]);

    /// The highest move number first.
    pub const FALLING: Self = Self::new([7, 6, 5, 4, 3, 2, 1, 0]);

    /// Computes the order's tables. Do so once, in a `const` or a field, and not at every move.
    ///
    /// # Panics
    ///
    /// Unless each number from 0 to 7 is there.
    pub const fn new(numbers: [u8; 8]) -> Self {
        let mut seen = 0_u8;
        let mut place = 0;
        while place < 8 {
            seen |= 1 << numbers[place];
            place += 1;
        }
        assert!(
            seen == u8::MAX,
            "an order has each of the moves 0 to 7 once"
        );
        Self {
            numbers,
            tables: FirstMoveTables::new(numbers),
        }
    }
}
