//! The turns and reflections of a rectangle or a box.

use crate::{Attempt, Size, Square};

/// A way of putting a board back on itself: its axes are exchanged, and then some are reversed. A
/// rectangle has 4 motions, a square 8 and a cube 48.
///
/// The axes are those of the layers, the rows and the columns, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Motion {
    /// For each axis, the one from which it takes its coordinate.
    sources: [u8; 3],
    is_reversed: [bool; 3],
}

const AXIS_ORDERS: [[u8; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

impl Motion {
    /// Leaves the board as it is.
    pub const IDENTITY: Self = Self::flat(Axes::Kept, [false, false]);

    /// A motion of a flat board, which may reverse the order of the rows and that of the columns.
    pub(crate) const fn flat(axes: Axes, [reverses_rows, reverses_cols]: [bool; 2]) -> Self {
        let sources = match axes {
            Axes::Kept => [0, 1, 2],
            Axes::Transposed => [0, 2, 1],
        };
        Self {
            sources,
            is_reversed: [false, reverses_rows, reverses_cols],
        }
    }

    /// Every motion of a board of this size, in rising order, and so the identity first. No two
    /// of them move all squares alike.
    pub(crate) fn all(size: Size) -> Vec<Self> {
        let sides = sides(size);
        let mut motions = Vec::new();
        for sources in AXIS_ORDERS {
            for reversals in 0..8 {
                let is_reversed = [4, 2, 1].map(|bit| reversals & bit != 0);
                let fits = |axis: usize| match usize::from(sources[axis]) {
                    // To move an axis with a single square would change nothing.
                    source if sides[axis] == 1 => source == axis && !is_reversed[axis],
                    source => sides[source] == sides[axis],
                };
                if (0..3).all(fits) {
                    motions.push(Self {
                        sources,
                        is_reversed,
                    });
                }
            }
        }
        motions
    }

    /// Where the motion takes a square.
    pub fn of(self, square: Square, size: Size) -> Square {
        let [row, col, layer] = size.in_box(square);
        let before = [layer, row, col];
        let sides = sides(size);
        let [layer, row, col] = [0, 1, 2].map(|axis| {
            let coordinate = before[usize::from(self.sources[axis])];
            if self.is_reversed[axis] {
                sides[axis] - 1 - coordinate
            } else {
                coordinate
            }
        });
        Square::new(layer * sides[1] + row, col)
    }

    /// This motion, and then another.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let source = |axis: usize| usize::from(next.sources[axis]);
        Self {
            sources: [0, 1, 2].map(|axis| self.sources[source(axis)]),
            is_reversed: [0, 1, 2]
                .map(|axis| self.is_reversed[source(axis)] != next.is_reversed[axis]),
        }
    }

    /// Whether the motion exchanges any axes, as by making rows of columns.
    pub fn transposes(self) -> bool {
        self.sources != Self::IDENTITY.sources
    }

    /// Whether the motion keeps the figure of a full tour, with the closing move if that `is_closed`.
    pub fn keeps(self, tour: &Attempt, is_closed: bool) -> bool {
        let path = tour.path();
        let last = path.len() - 1;
        let step_of_image = |square| tour.step(self.of(square, tour.shape.size()));
        let is_image_drawn = |a, b| match (step_of_image(a), step_of_image(b)) {
            (Some(a), Some(b)) => a.abs_diff(b) == 1 || is_closed && a.abs_diff(b) as usize == last,
            _ => false,
        };
        step_of_image(path[0]).is_some()
            && path.windows(2).all(|pair| is_image_drawn(pair[0], pair[1]))
            && (!is_closed || is_image_drawn(path[last], path[0]))
    }
}

/// Whether a flat board's rows stay rows.
pub(crate) enum Axes {
    Kept,
    Transposed,
}

/// The length of each axis.
fn sides(size: Size) -> [u32; 3] {
    [size.layers().unwrap_or(1), size.layer().rows(), size.cols()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_size_has_its_number_of_motions() {
        let counts = [
            ("1", 1),
            ("1x5", 2),
            ("4x5", 4),
            ("5", 8),
            ("5x1x5", 8),
            ("2x3x4", 8),
            ("3x4x3", 16),
            ("3x3x3", 48),
        ];
        for (size, count) in counts {
            assert_eq!(
                Motion::all(Size::of_board_or_box(size).unwrap()).len(),
                count,
                "{size}"
            );
        }
    }

    #[test]
    fn motions_compose() {
        let size = Size::of_board_or_box("8x8x8").unwrap();
        let square = size.of_box([0, 1, 2]).unwrap();
        for first in Motion::all(size) {
            for second in Motion::all(size) {
                let in_turn = second.of(first.of(square, size), size);
                assert_eq!(first.then(second).of(square, size), in_turn);
            }
        }
    }
}
