//! A board as the page draws it.

use std::ops::Range;

use commands::diagram;
use geometry::{ChessName, Shape, Square};
use serde::Serialize;
use tsify::Tsify;

/// Of a board that is drawn whole.
pub(crate) const LONGEST_SIDE: u32 = 50;

/// The squares, without anything on them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// From the left.
    files: Vec<String>,
    /// From the top.
    ranks: Vec<String>,
    holes: Vec<usize>,
    is_corner_light: bool,
    wrap: String,
    piece: String,
    /// With its article.
    a_piece: String,
}

/// A line from the middle of a square: its column and row, then how far right and down it goes.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Stroke(i32, i32, i32, i32);

/// The part of a board that is drawn.
pub(crate) struct View<'a> {
    shape: &'a Shape,
    rows: Range<u32>,
    cols: Range<u32>,
}

impl<'a> View<'a> {
    pub(crate) fn whole(shape: &'a Shape) -> Self {
        Self {
            shape,
            rows: 0..shape.size().rows(),
            cols: 0..shape.size().cols(),
        }
    }

    /// The whole board, or if that is too large the part around a square.
    pub(crate) fn around(shape: &'a Shape, focus: Square) -> Self {
        let size = shape.size();
        if size.longer_side() <= LONGEST_SIDE {
            return Self::whole(shape);
        }
        let (rows, cols) = diagram::window(size, focus);
        Self { shape, rows, cols }
    }

    pub(crate) fn is_whole(&self) -> bool {
        (self.rows.len() * self.cols.len()) as u64 == self.shape.size().area()
    }

    pub(crate) fn board(&self) -> Board {
        Board {
            files: self.cols.clone().map(ChessName::file_name).collect(),
            ranks: self
                .rows
                .clone()
                .map(|row| (self.shape.size().rows() - row).to_string())
                .collect(),
            holes: self.places(self.squares().filter(|&square| !self.shape.is_open(square))),
            is_corner_light: Square::new(self.rows.start, self.cols.start).is_light(),
            wrap: self.shape.wrap().to_string(),
            piece: self.shape.piece().noun(),
            a_piece: self.shape.piece().with_article(),
        }
    }

    /// In reading order.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.rows
            .clone()
            .flat_map(|row| self.cols.clone().map(move |col| Square::new(row, col)))
    }

    pub(crate) fn place(&self, Square { row, col }: Square) -> Option<usize> {
        (self.rows.contains(&row) && self.cols.contains(&col)).then(|| {
            (row - self.rows.start) as usize * self.cols.len() + (col - self.cols.start) as usize
        })
    }

    /// The place of a square that is in view.
    pub(crate) fn index(&self, square: Square) -> usize {
        self.place(square).expect("the whole board is in view")
    }

    pub(crate) fn places(&self, squares: impl IntoIterator<Item = Square>) -> Vec<usize> {
        squares
            .into_iter()
            .filter_map(|square| self.place(square))
            .collect()
    }

    /// The line through these squares. A move across an edge leaves the board and comes back, and a
    /// wrong move is drawn straight.
    pub(crate) fn strokes(&self, path: &[Square]) -> Vec<Stroke> {
        let at = |square: Square| {
            (
                square.col as i32 - self.cols.start as i32,
                square.row as i32 - self.rows.start as i32,
            )
        };
        let mut strokes = Vec::new();
        let is_seen = |pair: &&[Square]| pair.iter().any(|&end| self.place(end).is_some());
        // Only a walk that keeps coming back has more, and those could be millions.
        let most = 2 * self.rows.len() * self.cols.len();
        for pair in path.windows(2).filter(is_seen).take(most) {
            let (x, y) = at(pair[0]);
            let (to_x, to_y) = at(pair[1]);
            let straight = (to_y - y, to_x - x);
            let (down, right) = self.shape.step(pair[0], pair[1]).unwrap_or(straight);
            strokes.push(Stroke(x, y, right, down));
            if (down, right) != straight {
                let turns =
                    (pair[0].col as i32 + right).div_euclid(self.shape.size().cols() as i32);
                let down = if self.shape.wrap().is_twisted() && turns % 2 != 0 {
                    -down
                } else {
                    down
                };
                strokes.push(Stroke(to_x - right, to_y - down, right, down));
            }
        }
        strokes
    }
}

#[cfg(test)]
mod tests {
    use geometry::{Piece, Size, Wrap};

    use super::*;

    #[test]
    fn a_move_across_an_edge_is_drawn_on_both_sides() {
        let shape = Shape::from(Size::CHESS).with_moves(Piece::KNIGHT, Wrap::Cylinder);
        let strokes = View::whole(&shape).strokes(&[Square::new(0, 0), Square::new(2, 7)]);
        assert_eq!(strokes, [Stroke(0, 0, -1, 2), Stroke(8, 0, -1, 2)]);
        let shape = shape.with_moves(Piece::KNIGHT, Wrap::Moebius);
        let strokes = View::whole(&shape).strokes(&[Square::new(0, 0), Square::new(5, 7)]);
        assert_eq!(strokes, [Stroke(0, 0, -1, 2), Stroke(8, 7, -1, -2)]);
    }

    #[test]
    fn an_endless_walk_is_drawn_with_few_strokes() {
        let to_and_fro = [Square::new(0, 0), Square::new(2, 1)].repeat(10_000);
        assert_eq!(
            View::whole(&Size::CHESS.into()).strokes(&to_and_fro).len(),
            128
        );
    }
}
