//! A question about a board, and its translation into a task on a graph.

use std::sync::Arc;

use geometry::{Given, Motion, Question, Shape, Square, Symmetry};
use graph::{Graph, Reduction};
use progress::{Meter, Stopped};

use crate::error::{Error, LARGEST_PUZZLE};
use crate::search::{self, Line, Task};
use crate::visit::{Listed, Visit};

/// A borrowed view of a [`Question`]. Unlike that, it is cheap to vary: for a block of the board, or
/// from another start.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    /// The board.
    pub shape: &'a Shape,
    /// The first square.
    pub from: Option<Square>,
    /// The last square.
    pub to: Option<Square>,
    /// For a puzzle, waypoints or a magic tour, all the givens by rising step. Otherwise it is empty.
    pub givens: &'a [Given],
    /// The squares that must be passed in this order, if that says more than the ends do.
    pub waypoints: &'a [Given],
    /// Whether the last square must be a move from the first.
    pub closed: bool,
    /// Moves that the tour must make, in either direction.
    pub required: &'a [[Square; 2]],
    /// Varies the tour that is found.
    pub seed: Option<u64>,
    /// The symmetry that the figure must have, unless every tour has it.
    pub symmetry: Option<Symmetry>,
    /// Where the board cannot be folded: the one motion that must keep the figure.
    pub motion: Option<Motion>,
    /// Whether the rows must share one sum, and the columns one.
    pub magic: bool,
}

impl<'a> Problem<'a> {
    /// Refuses a question that is past the solver's limits.
    pub fn new(question: &'a Question, seed: Option<u64>) -> Result<Self, Error> {
        let shape = question.shape();
        let magic = question.is_magic();
        // Runs of givens are either searched as required moves, or plainly contradict the board.
        let needs_numbers =
            magic || question.has_order() || question.is_puzzle() && !question.has_only_runs();
        if needs_numbers && shape.size().area() > LARGEST_PUZZLE {
            return Err(Error::PuzzleTooLarge);
        }
        if magic && shape.flat().is_none() {
            return Err(Error::NoRows);
        }
        let may_be_streamed =
            shape.has_plain_moves() && question.is_about_moves() && question.required().is_empty();
        if !may_be_streamed {
            shape.size().holdable()?;
        }
        Ok(Self {
            shape,
            from: question.first(),
            to: question.last(),
            waypoints: if question.has_order() {
                question.waypoints()
            } else {
                &[]
            },
            givens: if magic || question.is_puzzle() || question.has_order() {
                question.givens()
            } else {
                &[]
            },
            closed: question.is_closed(),
            required: question.required(),
            seed,
            symmetry: question
                .symmetry()
                .filter(|&symmetry| !shape.always_has(symmetry)),
            motion: None,
            magic,
        })
    }

    /// The squares named as first or last.
    pub fn ends(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.from.into_iter().chain(self.to)
    }

    /// Whether the squares' numbers matter, as they do for givens and for sums.
    pub(crate) fn needs_numbers(&self) -> bool {
        !self.givens.is_empty() || self.magic
    }

    /// As [`Question::is_about_moves`].
    pub fn is_about_moves(&self) -> bool {
        !self.needs_numbers() && self.symmetry.is_none()
    }

    /// Whether it is a knight on a flat board without holes.
    pub(crate) fn is_plain_rectangle(&self) -> bool {
        self.shape.is_rectangle() && self.shape.has_plain_moves()
    }

    /// Whether the tour can be built from blocks, given that they fit.
    pub fn suits_blocks(&self) -> bool {
        self.is_plain_rectangle() && self.is_about_moves() && self.required.is_empty()
    }

    /// Whether the board can be folded by its symmetry. Numbers tell a square from its image.
    pub fn can_fold(&self) -> bool {
        self.symmetry.is_some()
            && !self.needs_numbers()
            && self.shape.len() >= graph::FEWEST_TO_FOLD
    }

    /// The numbers of light and dark squares, if every move changes the chessboard's colour. No argument
    /// from those colours holds otherwise.
    pub(crate) fn colours(&self) -> Option<(u64, u64)> {
        self.shape
            .alternates_colours()
            .then(|| self.shape.light_and_dark())
    }

    /// The motions of which one must keep the tour.
    pub fn motions(&self) -> Vec<Motion> {
        self.symmetry
            .map_or(Vec::new(), |symmetry| self.shape.motions(symmetry))
    }

    /// The search's task on a graph of this board.
    pub fn task<'g>(&self, graph: &'g Graph) -> Task<'g> {
        let node = |square| graph.node(square);
        Task {
            from: self.from.map(node),
            to: self.to.map(node),
            givens: self
                .givens
                .iter()
                .map(|given| (node(given.square), given.step as usize))
                .collect(),
            waypoints: self
                .waypoints
                .iter()
                .map(|waypoint| node(waypoint.square))
                .collect(),
            closed: self.closed,
            required: self.required.iter().map(|ends| ends.map(node)).collect(),
            motion: self.motion,
            lines: if self.magic {
                self.magic_lines(graph)
            } else {
                Vec::new()
            },
            ..Task::new(graph, self.seed)
        }
    }

    /// The rows and then the columns, each with its share of the sum of all the steps.
    fn magic_lines(&self, graph: &Graph) -> Vec<Line> {
        let last_step = graph.node_count();
        let total = last_step * (last_step + 1) / 2;
        let empty_lines = |count: u32| {
            vec![
                Line {
                    nodes: Vec::new(),
                    sum: total / count as usize
                };
                count as usize
            ]
        };
        let mut rows = empty_lines(self.shape.size().rows());
        let mut cols = empty_lines(self.shape.size().cols());
        for square in self.shape.squares() {
            rows[square.row as usize].nodes.push(graph.node(square));
            cols[square.col as usize].nodes.push(graph.node(square));
        }
        [rows, cols].concat()
    }

    /// Searches the board whole and unfolded, for one tour.
    pub(crate) fn search(&self, meter: &mut Meter<'_>) -> Result<Option<Vec<Square>>, Stopped> {
        let graph = Graph::compact(self.shape, meter)?;
        let tour = search::find(&self.task(&graph), meter)?;
        Ok(tour.map(|tour| graph.squares(&tour)))
    }

    /// Searches the board whole and unfolded, and hands over every tour.
    pub(crate) fn search_all(&self, meter: &mut Meter<'_>, visit: Visit<'_, Square>) -> Listed {
        let graph = Graph::compact(self.shape, meter)?;
        search::list(&self.task(&graph), meter, &mut |tour| {
            visit(graph.squares(&tour))
        })
    }

    /// The board's graph, which is `base`, folded in each way in which a motion can keep a tour.
    pub fn folds(
        &self,
        base: &Arc<Graph>,
        motion: Motion,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Reduction>, Stopped> {
        let task = self.task(base);
        let ends: Vec<_> = task.ends().collect();
        let open_ends = (!self.closed).then_some(&ends[..]);
        Reduction::folded(base, &[motion], open_ends, &task.required_edges(), meter)
    }
}
