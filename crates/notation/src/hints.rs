//! What the caller knows of a file.

use geometry::{Piece, Shape, Wrap};

use crate::{Error, Notation};

/// What the caller knows of a file.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Hints<'a> {
    /// The board, where the notation does not give it. A `-` is then an unvisited square.
    pub board: Option<&'a Shape>,
    /// The notation, where the file can be read in two.
    pub notation: Option<Notation>,
    /// The characters that are holes. Any other mark is then an unvisited square.
    pub holes: Option<&'a str>,
    /// The piece. Without it, that of a file that names one, else of the board, else the knight.
    pub piece: Option<&'a Piece>,
    /// The surface, likewise.
    pub wrap: Option<Wrap>,
}

impl Hints<'_> {
    pub(crate) fn piece(self) -> Piece {
        self.piece.or(self.board.map(Shape::piece)).cloned().unwrap_or(Piece::KNIGHT)
    }

    /// These squares, with the moves that are meant.
    pub(crate) fn with_moves(self, board: impl Into<Shape>) -> Shape {
        let wrap = self.wrap.or(self.board.map(Shape::wrap)).unwrap_or_default();
        board.into().with_moves(self.piece(), wrap)
    }

    /// The board of a notation that draws its own, unless another of the same size is given.
    pub(crate) fn agree(self, drawn: Shape) -> Result<Shape, Error> {
        let shape = match self.board {
            Some(given) if given.size() != drawn.size() => {
                let (drawn, asked) = (drawn.size(), given.size());
                return Err(geometry::Error::OtherSize { drawn, asked }.into());
            }
            // A bare size says nothing about holes.
            Some(given) if !given.is_rectangle() => given.clone(),
            _ => drawn,
        };
        Ok(self.with_moves(shape))
    }
}
