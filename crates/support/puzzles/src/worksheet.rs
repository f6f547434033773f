//! What a person who solves a puzzle has written down: numbers, and moves in pencil.

use geometry::{Given, Question, Square};
use graph::{Graph, Node};

/// A node of the board's graph, as an index.
pub(crate) type Cell = usize;

/// A step, from 0.
pub(crate) type Number = usize;

/// What never changes.
pub(crate) struct Board {
    graph: Graph,
    pub closed: bool,
}

impl Board {
    pub(crate) fn new(question: &Question) -> Self {
        Self { graph: Graph::new(question.shape()), closed: question.is_closed() }
    }

    pub(crate) fn len(&self) -> usize {
        self.graph.node_count()
    }

    pub(crate) fn square(&self, cell: Cell) -> Square {
        self.graph.square(cell as Node)
    }

    #[inline]
    pub(crate) fn reach(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.graph.neighbours(cell as Node).map(|node| node as Cell)
    }

    pub(crate) fn joins(&self, a: Cell, b: Cell) -> bool {
        self.graph.joins(a as Node, b as Node)
    }

    /// The number just after or just before; `None` past the end of an open tour.
    pub(crate) fn beside(&self, number: Number, is_after: bool) -> Option<Number> {
        let (end, other_end) = if is_after { (self.len() - 1, 0) } else { (0, self.len() - 1) };
        if number == end {
            self.closed.then_some(other_end)
        } else {
            Some(if is_after { number + 1 } else { number - 1 })
        }
    }
}

#[derive(Clone)]
pub(crate) struct Worksheet<'a> {
    pub board: &'a Board,
    pub number_on: Vec<Option<Number>>,
    pub cell_of: Vec<Option<Cell>>,
    /// For each cell, the others to which a move is pencilled in.
    pub pencilled: Vec<[Option<Cell>; 2]>,
    pub missing: usize,
}

impl<'a> Worksheet<'a> {
    /// `None` if the givens clash.
    pub(crate) fn new(board: &'a Board, givens: &[Given]) -> Option<Self> {
        let (blank, missing) = (vec![None; board.len()], board.len());
        let pencilled = vec![[None; 2]; missing];
        let mut sheet =
            Self { board, number_on: blank.clone(), cell_of: blank, pencilled, missing };
        for given in givens {
            let (number, cell) =
                (given.step.checked_sub(1)? as usize, board.graph.node(given.square) as Cell);
            if sheet.cell_of.get(number)?.is_some() || sheet.number_on[cell].is_some() {
                return None;
            }
            sheet.write(number, cell);
        }
        Some(sheet)
    }

    pub(crate) fn write(&mut self, number: Number, cell: Cell) {
        (self.number_on[cell], self.cell_of[number]) = (Some(number), Some(cell));
        self.missing -= 1;
    }

    pub(crate) fn pencil(&mut self, a: Cell, b: Cell) {
        for (from, to) in [(a, b), (b, a)] {
            let marks = &mut self.pencilled[from];
            if !marks.contains(&Some(to)) {
                marks[usize::from(marks[0].is_some())] = Some(to);
            }
        }
    }

    /// The missing numbers next to that of a cell.
    pub(crate) fn wants(&self, cell: Cell) -> impl Iterator<Item = Number> {
        let beside =
            [false, true].map(|is_after| self.board.beside(self.number_on[cell]?, is_after));
        beside.into_iter().flatten().filter(|&number| self.cell_of[number].is_none())
    }

    /// Whether a move from this cell to an empty one could still be made.
    #[inline]
    pub(crate) fn is_free_for(&self, cell: Cell, empty: Cell) -> bool {
        let room = if self.number_on[cell].is_some() { self.wants(cell).count() } else { 2 };
        let marks = self.pencilled[cell].iter().flatten();
        // The marks of a numbered cell to other numbered ones are in its numbers already.
        let binds = |&&to: &&Cell| self.number_on[cell].is_none() || self.number_on[to].is_none();
        self.pencilled[cell].contains(&Some(empty)) || marks.filter(binds).count() < room
    }

    /// The cells from which an empty one can still be entered, or to which it can be left.
    pub(crate) fn ways(&self, empty: Cell) -> impl Iterator<Item = Cell> {
        let is_bound = self.pencilled[empty][1].is_some();
        self.board.reach(empty).filter(move |&other| {
            self.is_free_for(other, empty)
                && (!is_bound || self.pencilled[empty].contains(&Some(other)))
        })
    }

    /// The empty cells to which a move can still be made.
    pub(crate) fn onward(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.board.reach(cell).filter(move |&to| {
            let marks = self.pencilled[to];
            self.number_on[to].is_none()
                && (marks[1].is_none() || marks.contains(&Some(cell)))
                && self.is_free_for(cell, to)
        })
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.board.len()).filter(|&cell| self.number_on[cell].is_none())
    }

    /// Each run of missing numbers, in rising order.
    pub(crate) fn gaps(&self) -> impl Iterator<Item = Gap> {
        let is_missing = |number: &Number| self.cell_of[*number].is_none();
        (0..self.board.len()).filter(is_missing).filter_map(move |first| {
            let before = self.board.beside(first, false);
            before.filter(is_missing).is_none().then(|| {
                let run = std::iter::successors(Some(first), |&at| {
                    self.board.beside(at, true).filter(is_missing)
                });
                let (length, last) = (1..).zip(run).last().expect("it has its first");
                Gap { first, length, bounds: [before, self.board.beside(last, true)] }
            })
        })
    }

    /// For each number of a gap, the cells that chains of moves from both its sides can reach in time.
    /// A chain may pass a cell twice here, as it does when a person only counts moves.
    pub(crate) fn places(&self, gap: Gap) -> Vec<Vec<Cell>> {
        let [from, to] = gap.bounds.map(|bound| bound.and_then(|number| self.cell_of[number]));
        let spread = |cells: &[Cell]| {
            let mut next = Vec::with_capacity(4 * cells.len());
            for &cell in cells {
                next.extend(self.onward(cell));
            }
            next.sort_unstable();
            next.dedup();
            next
        };
        let mut places =
            vec![from.map_or_else(|| self.empty_cells().collect(), |from| spread(&[from]))];
        (1..gap.length).for_each(|at| places.push(spread(&places[at - 1])));
        let mut later = to.map(|to| spread(&[to]));
        for own in places.iter_mut().rev() {
            own.retain(|cell| later.as_ref().is_none_or(|later| later.binary_search(cell).is_ok()));
            later = Some(spread(own));
        }
        places
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    pub first: Number,
    pub length: usize,
    /// The written numbers before and after it.
    pub bounds: [Option<Number>; 2],
}
