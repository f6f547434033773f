//! The board of a search: the knight's path so far, and the moves open to it.

use geometry::{MOVES, Size, Square};

use crate::Search;

/// A square, as its index in a grid with a border two squares wide. The border is never free, so no
/// move needs a test for the edge.
pub(crate) type Place = usize;

const BORDER: usize = 2;

#[derive(Clone)]
pub(crate) struct Board {
    size: Size,
    free: Vec<bool>,
    /// For each place, how many free squares are a move away.
    exits: Vec<u8>,
    path: Vec<Place>,
    /// What each move adds to a place, in the order in which moves are tried.
    jumps: [isize; 8],
    warnsdorff: u64,
}

/// The moves from one square that have yet to be tried, as indexes into [`Board::jumps`].
pub(crate) type Untried = std::iter::Take<std::array::IntoIter<u8, 8>>;

impl Board {
    /// All squares unvisited, but for the start.
    pub(crate) fn new(search: &Search) -> Self {
        let size = search.size;
        let width = size.cols() as usize + 2 * BORDER;
        let places = width * (size.rows() as usize + 2 * BORDER);
        let numbers = search.order.numbers();
        let steps = numbers.map(|number| MOVES[usize::from(number)]);
        let mut board = Self {
            size,
            free: vec![false; places],
            exits: vec![0; places],
            path: Vec::new(),
            jumps: steps.map(|(down, right)| down as isize * width as isize + right as isize),
            warnsdorff: search.warnsdorff,
        };
        for square in size.squares() {
            board.release(board.place(square));
        }
        board.advance(board.place(search.from));
        board
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn places(&self) -> usize {
        self.free.len()
    }

    pub(crate) fn place(&self, square: Square) -> Place {
        (square.row as usize + BORDER) * self.width() + square.col as usize + BORDER
    }

    pub(crate) fn square(&self, place: Place) -> Square {
        Square::new(
            (place / self.width() - BORDER) as u32,
            (place % self.width() - BORDER) as u32,
        )
    }

    fn width(&self) -> usize {
        self.size.cols() as usize + 2 * BORDER
    }

    pub(crate) fn path(&self) -> &[Place] {
        &self.path
    }

    pub(crate) fn knight(&self) -> Place {
        self.path[self.moves()]
    }

    /// The moves on the board now.
    pub(crate) fn moves(&self) -> usize {
        self.path.len() - 1
    }

    pub(crate) fn is_full(&self) -> bool {
        self.path.len() as u64 == self.size.area()
    }

    pub(crate) fn is_free(&self, place: Place) -> bool {
        self.free[place]
    }

    pub(crate) fn exits(&self, place: Place) -> u8 {
        self.exits[place]
    }

    /// The free squares a move from `place`.
    pub(crate) fn free_around(&self, place: Place) -> impl Iterator<Item = Place> + Clone {
        self.jumps
            .iter()
            .map(move |&jump| place.wrapping_add_signed(jump))
            .filter(|&next| self.free[next])
    }

    /// The knight's moves to free squares, in the order in which to try them.
    pub(crate) fn untried(&self) -> Untried {
        let mut moves = [0; 8];
        let mut count = 0;
        for index in 0..8 {
            moves[count] = index;
            count += usize::from(self.free[self.landing(index)]);
        }
        if (self.moves() as u64) < self.warnsdorff {
            // The sort is stable, so ties stay in move order.
            moves[..count].sort_by_key(|&index| self.exits[self.landing(index)]);
        }
        moves.into_iter().take(count)
    }

    /// Where those moves land, each square with its number of exits.
    pub(crate) fn choices(&self) -> Vec<(Square, u8)> {
        let places = self.untried().map(|index| self.landing(index));
        places.map(|to| (self.square(to), self.exits(to))).collect()
    }

    /// Where one of the knight's untried moves lands.
    pub(crate) fn landing(&self, index: u8) -> Place {
        self.knight()
            .wrapping_add_signed(self.jumps[usize::from(index)])
    }

    pub(crate) fn advance(&mut self, to: Place) {
        self.path.push(to);
        self.free[to] = false;
        for jump in self.jumps {
            self.exits[to.wrapping_add_signed(jump)] -= 1;
        }
    }

    /// Takes the last move back.
    pub(crate) fn retreat(&mut self) {
        self.release(self.knight());
        self.path.pop();
    }

    fn release(&mut self, place: Place) {
        self.free[place] = true;
        for jump in self.jumps {
            self.exits[place.wrapping_add_signed(jump)] += 1;
        }
    }

    /// Each square's step, in reading order.
    pub(crate) fn steps(&self) -> Vec<u32> {
        let mut steps = vec![0; self.size.area() as usize];
        for (step, &place) in (0..).zip(&self.path) {
            steps[self.size.index(self.square(place))] = step;
        }
        steps
    }
}
