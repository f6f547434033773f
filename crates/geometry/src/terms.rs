//! What a board and its squares are called, be it a rectangle, a box or a graph.

use crate::{Board, Error, Naming, Shape, Square, SquareName};

/// The nouns of a message.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// `board`, `box` or `graph`.
    pub board: &'static str,
    /// `square` or `vertex`.
    pub square: &'static str,
    /// `squares` or `vertices`.
    pub squares: &'static str,
    /// A move as it is typed.
    example: &'static str,
}

impl Shape {
    /// The nouns for this kind of board.
    pub fn terms(&self) -> Terms {
        let flat = Terms {
            board: "board",
            square: "square",
            squares: "squares",
            example: "a1-b3",
        };
        match self.board() {
            Board::Flat(_) => flat,
            Board::Box(_) => Terms {
                board: "box",
                example: "0,0,0-0,1,2",
                ..flat
            },
            Board::Graph(_) => Terms {
                board: "graph",
                square: "vertex",
                squares: "vertices",
                example: "1-5",
            },
        }
    }

    /// Who makes the moves: the piece, or in a graph just the `walk`.
    pub fn walker(&self) -> String {
        match self.board() {
            Board::Flat(_) | Board::Box(_) => self.piece().noun(),
            Board::Graph(_) => "walk".to_owned(),
        }
    }

    /// A square's name, for a message. That of a vertex is in quotes.
    pub fn name(&self, square: Square, naming: Naming) -> String {
        match self.board() {
            Board::Flat(_) | Board::Box(_) => naming.of(self.size(), square),
            Board::Graph(vertices) => format!("\"{}\"", vertices.name(square)),
        }
    }

    /// The open square that someone means by a text.
    pub fn square_named(&self, text: &str) -> Result<Square, Error> {
        let name: SquareName = match self.board() {
            Board::Flat(_) => text.parse()?,
            Board::Box(_) => text.parse().map_err(|_| Error::NotInABox)?,
            Board::Graph(vertices) => {
                return vertices
                    .named(text.trim())
                    .ok_or_else(|| Error::NoVertex(text.to_owned()));
            }
        };
        self.check(name.on(self.size())?)
    }

    /// The two open squares of a text such as `a1-b3`. A vertex's name may have hyphens of its own,
    /// so the text is cut at each hyphen in turn, and just one cut must give two names.
    pub fn move_named(&self, text: &str) -> Result<[Square; 2], Error> {
        let mut error = Error::NotAMove(self.terms().example);
        for hyphen in [" - ", "-", "–"] {
            let mut moves = Vec::new();
            let mut first_error = None;
            for (cut, _) in text.match_indices(hyphen) {
                let from = self.square_named(&text[..cut]);
                let to = self.square_named(&text[cut + hyphen.len()..]);
                match (from, to) {
                    (Ok(from), Ok(to)) => moves.push([from, to]),
                    (Err(cause), _) | (_, Err(cause)) => first_error = first_error.or(Some(cause)),
                }
            }
            match moves[..] {
                [only] => return Ok(only),
                [] => error = first_error.unwrap_or(error),
                _ => return Err(Error::AmbiguousMove(text.to_owned())),
            }
        }
        Err(error)
    }
}
