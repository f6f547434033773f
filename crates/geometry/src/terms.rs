//! What a board and its squares are called, be it a rectangle, a box or a graph.

use crate::{Error, Naming, Shape, Square, SquareName};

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
        match (self.vertices(), self.size().layers()) {
            (Some(_), _) => Terms {
                board: "graph",
                square: "vertex",
                squares: "vertices",
                example: "1-5",
            },
            (_, Some(_)) => Terms {
                board: "box",
                example: "0,0,0-0,1,2",
                ..flat
            },
            _ => flat,
        }
    }

    /// Who makes the moves: the piece, or in a graph just the `walk`.
    pub fn walker(&self) -> String {
        if self.vertices().is_some() {
            "walk".to_owned()
        } else {
            self.piece().noun()
        }
    }

    /// A square's name, for a message. That of a vertex is in quotes.
    pub fn name(&self, square: Square, naming: Naming) -> String {
        match self.vertices() {
            Some(vertices) => format!("\"{}\"", vertices.name(square)),
            None => naming.of(self.size(), square),
        }
    }

    /// The open square that someone means by a text.
    pub fn square_named(&self, text: &str) -> Result<Square, Error> {
        if let Some(vertices) = self.vertices() {
            return vertices
                .named(text.trim())
                .ok_or_else(|| Error::NoVertex(text.to_owned()));
        }
        let is_box = self.size().layers().is_some();
        let name = text
            .parse::<SquareName>()
            .map_err(|cause| if is_box { Error::NotInABox } else { cause });
        self.check(name?.on(self.size())?)
    }

    /// The two open squares of a text such as `a1-b3`. A vertex's name may have hyphens of its own.
    pub fn move_named(&self, text: &str) -> Result<[Square; 2], Error> {
        let mut error = Error::NotAMove(self.terms().example);
        for hyphen in [" - ", "-", "–"] {
            let cut = |(at, _): (usize, &str)| {
                Ok([
                    self.square_named(&text[..at])?,
                    self.square_named(&text[at + hyphen.len()..])?,
                ])
            };
            let readings: Vec<_> = text.match_indices(hyphen).map(cut).collect();
            match Vec::from_iter(readings.iter().flatten())[..] {
                [&only] => return Ok(only),
                [] => error = readings.into_iter().find_map(Result::err).unwrap_or(error),
                _ => return Err(Error::AmbiguousMove(text.to_owned())),
            }
        }
        Err(error)
    }
}
