//! The sizes of boxes, and the addresses of their squares.
//!
//! A square's row is counted on through the layers, as if those were laid out one below another.
//! In a box of 3x4x2, rows 0 to 2 are layer 0, and rows 3 to 5 are layer 1.

use crate::{Error, Size, Square};

impl Size {
    /// A box of so many layers of this rectangle. It must be [holdable](Self::holdable).
    pub fn in_layers(self, layers: u32) -> Result<Self, Error> {
        Self::new(layers, 1)?;
        if self.area() * u64::from(layers) > Self::MOST_HELD {
            return Err(Error::BoxTooLarge);
        }
        Ok(Self {
            rows: self.rows * layers,
            cols: self.cols,
            layers: Some(layers),
        })
    }

    /// Reads what [`from_str`](std::str::FromStr) does, or a box: `3x4x5` has 5 layers of 3x4.
    pub fn of_board_or_box(text: &str) -> Result<Self, Error> {
        match text
            .rsplit_once(Self::TIMES)
            .filter(|(layer, _)| layer.contains(Self::TIMES))
        {
            Some((layer, layers)) => layer.parse::<Self>()?.in_layers(Self::side(layers)?),
            None => text.parse(),
        }
    }

    /// The number of layers, if it is a box.
    #[inline]
    pub const fn layers(self) -> Option<u32> {
        self.layers
    }

    /// The size of one layer. A flat board is its own.
    #[inline]
    pub fn layer(self) -> Self {
        Self {
            rows: self.layers.map_or(self.rows, |layers| self.rows / layers),
            layers: None,
            ..self
        }
    }

    /// A square's row within its layer, its column, and its layer.
    #[inline]
    pub fn in_box(self, square: Square) -> [u32; 3] {
        if self.layers.is_none() {
            return [square.row, square.col, 0];
        }
        let height = self.layer().rows;
        [square.row % height, square.col, square.row / height]
    }

    /// The square with these coordinates in the box, if there is one.
    #[inline]
    pub fn of_box(self, [row, col, layer]: [u32; 3]) -> Option<Square> {
        let is_within = self.layer().contains(Square::new(row, col)) && layer < self.layers?;
        is_within.then(|| Square::new(layer * self.layer().rows + row, col))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_boxes_and_places_their_squares() {
        let size = Size::of_board_or_box("3x4×5").unwrap();
        assert_eq!((size.to_string(), size.area()), ("3x4x5".to_owned(), 60));
        assert!(
            size.squares()
                .all(|square| size.of_box(size.in_box(square)) == Some(square))
        );
        assert_eq!(
            [[3, 0, 0], [0, 4, 0], [0, 0, 5]].map(|place| size.of_box(place)),
            [None; 3]
        );
        for (text, error) in [
            ("3x4x0", Error::SideOutOfRange),
            ("3x4x", Error::NotASize),
            ("2x3x4x5", Error::NotASize),
            ("1000x1000x26", Error::BoxTooLarge),
        ] {
            assert_eq!(Size::of_board_or_box(text), Err(error), "{text}");
        }
    }
}
