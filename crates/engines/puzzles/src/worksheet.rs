//! What a person who solves a puzzle has written down: numbers, moves in pencil, and what is ruled out.

use std::rc::Rc;

use geometry::{Given, Question, Square};
use graph::{Graph, Node};

use crate::cell_set::{Cell, CellSet};
use crate::ordered::Rank;

/// A step, from 0.
pub(crate) type Number = usize;

/// What never changes.
pub(crate) struct Board {
    graph: Graph,
    /// For each cell, those a move away.
    pub reach: Vec<CellSet>,
    pub closed: bool,
    /// For each cell, the rank of its waypoint. Empty unless the puzzle is one of waypoints.
    pub rank_on: Vec<Option<Rank>>,
}

impl Board {
    pub(crate) fn new(question: &Question) -> Self {
        let graph = Graph::new(question.shape());
        let reach = |node| graph.neighbours(node).map(|other| other as Cell).collect();
        // A single waypoint is just a given start.
        let is_ordered = question.waypoints().len() > 1;
        let mut rank_on = Vec::new();
        if is_ordered {
            rank_on.resize(graph.node_count(), None);
            for (rank, waypoint) in question.waypoints().iter().enumerate() {
                rank_on[graph.node(waypoint.square) as Cell] = Some(rank);
            }
        }
        Self {
            reach: graph.nodes().map(reach).collect(),
            graph,
            // Waypoints fix both ends, so the move between those tells nothing.
            closed: question.is_closed() && !is_ordered,
            rank_on,
        }
    }

    pub(crate) fn is_ordered(&self) -> bool {
        !self.rank_on.is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.reach.len()
    }

    pub(crate) fn cell(&self, square: Square) -> Cell {
        self.graph.node(square) as Cell
    }

    pub(crate) fn square(&self, cell: Cell) -> Square {
        self.graph.square(cell as Node)
    }

    /// The number just before; `None` at the start of an open tour.
    pub(crate) fn before(&self, number: Number) -> Option<Number> {
        number
            .checked_sub(1)
            .or(self.closed.then_some(self.len() - 1))
    }

    /// The number just after; `None` at the end of an open tour.
    pub(crate) fn after(&self, number: Number) -> Option<Number> {
        if number + 1 < self.len() {
            Some(number + 1)
        } else {
            self.closed.then_some(0)
        }
    }

    pub(crate) fn both_beside(&self, number: Number) -> impl Iterator<Item = Number> + use<> {
        [self.before(number), self.after(number)]
            .into_iter()
            .flatten()
    }

    /// Whether it is the first or the last of an open tour.
    pub(crate) fn is_end(&self, number: Number) -> bool {
        !self.closed && (number == 0 || number == self.len() - 1)
    }
}

#[derive(Clone)]
pub(crate) struct Worksheet<'a> {
    pub board: &'a Board,
    pub number_on: Vec<Option<Number>>,
    pub cell_of: Vec<Option<Cell>>,
    /// For each cell, the others to which a move is certain: by the pencil, or by their numbers.
    joined: Vec<[Option<Cell>; 2]>,
    pub empty: CellSet,
    /// The cells that still have room for a move besides those that are certain.
    with_room: CellSet,
    /// For each number, the cells on which it is not. Most copies of a sheet never add to this.
    ruled_out: Rc<Vec<CellSet>>,
    /// For each cell, the others to which the move is crossed out. Only waypoints call for that.
    crossed_out: Rc<Vec<CellSet>>,
}

impl<'a> Worksheet<'a> {
    /// `None` if two givens have one number or one square.
    pub(crate) fn new(board: &'a Board, givens: &[Given]) -> Option<Self> {
        let blank = vec![None; board.len()];
        let all = (0..board.len()).collect();
        let mut sheet = Self {
            board,
            number_on: blank.clone(),
            cell_of: blank,
            joined: vec![[None; 2]; board.len()],
            empty: all,
            with_room: all,
            ruled_out: Rc::new(vec![CellSet::default(); board.len()]),
            crossed_out: Rc::new(vec![CellSet::default(); board.rank_on.len()]),
        };
        for given in givens {
            let number = given.step.checked_sub(1)? as usize;
            let cell = board.cell(given.square);
            if sheet.cell_of.get(number)?.is_some() || sheet.number_on[cell].is_some() {
                return None;
            }
            sheet.write(number, cell);
        }
        Some(sheet)
    }

    pub(crate) fn write(&mut self, number: Number, cell: Cell) {
        self.number_on[cell] = Some(number);
        self.cell_of[number] = Some(cell);
        self.empty.remove(cell);
        self.update_room(cell);
        for other in self.board.both_beside(number) {
            if let Some(other) = self.cell_of[other] {
                self.join(cell, other);
            }
        }
    }

    /// A third move to one cell is not noted. The sheet then has a clash in any case.
    pub(crate) fn join(&mut self, a: Cell, b: Cell) {
        for (from, to) in [(a, b), (b, a)] {
            if !self.joined[from].contains(&Some(to))
                && let Some(free) = self.joined[from].iter_mut().find(|mark| mark.is_none())
            {
                *free = Some(to);
                self.update_room(from);
            }
        }
    }

    fn update_room(&mut self, cell: Cell) {
        let is_end = self.number_on[cell].is_some_and(|number| self.board.is_end(number));
        if self.joined(cell).count() >= if is_end { 1 } else { 2 } {
            self.with_room.remove(cell);
        }
    }

    pub(crate) fn rule_out(&mut self, number: Number, cell: Cell) {
        Rc::make_mut(&mut self.ruled_out)[number].insert(cell);
    }

    pub(crate) fn cross_out(&mut self, a: Cell, b: Cell) {
        let crossed_out = Rc::make_mut(&mut self.crossed_out);
        crossed_out[a].insert(b);
        crossed_out[b].insert(a);
    }

    pub(crate) fn has_room(&self, cell: Cell) -> bool {
        self.with_room.contains(cell)
    }

    /// The cells that still lack their number, or with waypoints, a move.
    pub(crate) fn unsolved(&self) -> CellSet {
        if self.board.is_ordered() {
            self.with_room
        } else {
            self.empty
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.unsolved().is_empty()
    }

    /// With waypoints: the cells to which a move from this one is neither drawn nor impossible.
    pub(crate) fn open_ways(&self, cell: Cell) -> CellSet {
        if !self.has_room(cell) {
            return CellSet::default();
        }
        let mut ways = (self.board.reach[cell] & self.with_room) - self.crossed_out[cell];
        for other in self.joined(cell) {
            ways.remove(other);
        }
        ways
    }

    pub(crate) fn joined(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.joined[cell].into_iter().flatten()
    }

    /// The empty cells that are not ruled out for a number.
    pub(crate) fn open_to(&self, number: Number) -> CellSet {
        self.empty - self.ruled_out[number]
    }

    /// The missing numbers next to that of a cell.
    pub(crate) fn missing_beside(&self, cell: Cell) -> impl Iterator<Item = Number> {
        let beside = self.number_on[cell]
            .into_iter()
            .flat_map(|own| self.board.both_beside(own));
        beside.filter(|&number| self.cell_of[number].is_none())
    }

    /// The cells to which a move from this one is certain, or could still be made.
    pub(crate) fn ways(&self, cell: Cell) -> CellSet {
        self.ways_from([cell])
    }

    /// The cells that are such a move from any of these.
    #[inline]
    pub(crate) fn ways_from(&self, cells: impl IntoIterator<Item = Cell>) -> CellSet {
        let mut possible = CellSet::default();
        let mut certain = CellSet::default();
        for cell in cells {
            if self.with_room.contains(cell) {
                possible |= self.board.reach[cell];
            }
            for other in self.joined(cell) {
                certain.insert(other);
            }
        }
        possible & self.with_room | certain
    }
}
