//! What the caller knows of a file.

use geometry::{Piece, Shape, Wrap};

use crate::Error;

/// What the caller knows of a file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints<'a> {
    /// The board of the walks. It alone says where the holes are, unless it has none and `holes`
    /// names some.
    pub board: Option<&'a Shape>,
    /// The only notation in which to look for walks.
    pub notation: Option<Notation>,
    /// The marks that are holes: characters, or a whole cell such as `-1`. A space names blanks and
    /// empty cells. Any other mark is then an open square.
    pub holes: Option<&'a str>,
    /// The piece. Without it, that of a file that names one, else of the board, else the knight.
    pub piece: Option<&'a Piece>,
    /// The surface. Without it, that of a file that names one, else of the board, else flat.
    pub wrap: Option<Wrap>,
    /// Whether the numbers of a board are waypoints, and no steps.
    pub is_ordered: bool,
}

/// A family of notations for a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Each square's step, row by row.
    Grid,
    /// Chess names, or pairs of row and column: in visiting order, or as moves in any order.
    Squares,
    /// The squares' numbers in visiting order. Squares are numbered row by row.
    Order,
    /// The number of the move out of each square, row by row.
    Directions,
}

impl<'a> Hints<'a> {
    pub(crate) fn piece(self) -> &'a Piece {
        static KNIGHT: Piece = Piece::KNIGHT;
        self.piece
            .or(self.board.map(Shape::piece))
            .unwrap_or(&KNIGHT)
    }

    pub(crate) fn wrap(self) -> Wrap {
        self.wrap
            .or(self.board.map(Shape::wrap))
            .unwrap_or_default()
    }

    /// These squares, with the moves that are meant.
    pub fn with_moves(self, board: impl Into<Shape>) -> Shape {
        board.into().with_moves(self.piece().clone(), self.wrap())
    }

    /// The board of a walk whose notation draws one.
    pub(crate) fn board_for(self, drawn: Shape) -> Result<Shape, Error> {
        let Some(given) = self.board else {
            return Ok(self.with_moves(drawn));
        };
        if given.size() != drawn.size() {
            let drawn = drawn.size();
            let asked = given.size();
            return Err(geometry::Error::OtherSize { drawn, asked }.into());
        }
        let is_left_to_marks = given.is_rectangle() && self.holes.is_some();
        Ok(self.with_moves(if is_left_to_marks {
            drawn
        } else {
            given.clone()
        }))
    }

    /// Whether a cell that is written so is a hole. An empty cell and a blank are written as "".
    pub(crate) fn is_hole(self, cell: &str) -> bool {
        let Some(holes) = self.holes else {
            return !cell.is_empty() && cell.chars().all(|mark| "#Xx".contains(mark));
        };
        let is_named_by = |name: &str| match (name.parse::<i32>(), cell.parse::<f64>()) {
            (Ok(name), Ok(cell)) => f64::from(name) == cell,
            (Ok(_), Err(_)) => false,
            // A `1` among the marks does not name 11.
            (Err(_), Ok(10.0..)) => false,
            _ => cell.chars().all(|mark| name.contains(mark)),
        };
        if cell.is_empty() {
            holes.contains(' ')
        } else {
            holes.split(' ').any(is_named_by)
        }
    }
}
