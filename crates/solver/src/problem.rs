//! A question about a board, and its translation into a task on a graph.

use std::ops::ControlFlow;
use std::sync::Arc;

use geometry::{Given, Motion, Question, Shape, Square, Symmetry};
use graph::{Graph, Reduction};
use progress::{Meter, Stopped};

use crate::Error;
use crate::error::LARGEST_PUZZLE;
use crate::search::listing::Visit;
use crate::search::sums::Sums;
use crate::search::{self, Task};

/// A view of a question, which is cheap to vary: for a block of the board, or from another start.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub shape: &'a Shape,
    pub from: Option<Square>,
    pub to: Option<Square>,
    /// For a puzzle, everything that is fixed, by rising step; else nothing.
    pub givens: &'a [Given],
    pub closed: bool,
    /// Moves that the tour must make, in either direction.
    pub required: &'a [[Square; 2]],
    pub seed: Option<u64>,
    pub symmetry: Option<Symmetry>,
    /// The one motion that is to keep the figure of a puzzle's solution.
    pub motion: Option<Motion>,
    pub magic: bool,
}

impl<'a> Problem<'a> {
    pub(crate) fn new(question: &'a Question, seed: Option<u64>) -> Result<Self, Error> {
        let shape = question.shape();
        let closed = question.is_closed();
        let magic = question.is_magic();
        let is_puzzle = question.is_puzzle() || question.is_magic();
        // Runs are either searched as moves, or plainly contradict the board.
        if is_puzzle && shape.size().area() > LARGEST_PUZZLE && (magic || !question.has_only_runs())
        {
            return Err(Error::PuzzleTooLarge);
        }
        if magic && !shape.is_two_dimensional() {
            return Err(Error::NoRows);
        }
        if is_puzzle
            || !shape.has_plain_moves()
            || question.symmetry().is_some()
            || !question.required().is_empty()
        {
            shape.size().holdable()?;
        }
        Ok(Self {
            shape,
            from: question.first(),
            to: question.last(),
            givens: if is_puzzle { question.givens() } else { &[] },
            closed,
            required: question.required(),
            seed,
            symmetry: question
                .symmetry()
                .filter(|&wanted| !shape.always_has(wanted)),
            motion: None,
            magic,
        })
    }

    /// Whether it is a knight on a flat board without holes.
    pub(crate) fn is_plain_rectangle(&self) -> bool {
        self.shape.is_rectangle() && self.shape.has_plain_moves()
    }

    /// Whether the tour can be built from blocks, given that they fit.
    pub(crate) fn suits_blocks(&self) -> bool {
        self.is_plain_rectangle() && self.is_about_ends() && self.required.is_empty()
    }

    /// Whether no more is asked than a tour's ends, some of its moves, and that it closes.
    pub(crate) fn is_about_ends(&self) -> bool {
        self.givens.is_empty() && self.symmetry.is_none() && !self.magic
    }

    /// The numbers of light and dark squares, if every move changes the chessboard's colour. No argument
    /// from those colours holds otherwise.
    pub(crate) fn colours(&self) -> Option<(u64, u64)> {
        self.shape
            .alternates_colours()
            .then(|| self.shape.light_and_dark())
    }

    /// The search's task on a graph of this board.
    pub(crate) fn task<'g>(&self, graph: &'g Graph) -> Task<'g> {
        let node = |square| graph.node(square);
        Task {
            from: self.from.map(node),
            to: self.to.map(node),
            givens: self
                .givens
                .iter()
                .map(|given| (node(given.square), given.step as usize))
                .collect(),
            closed: self.closed,
            required: self.required.iter().map(|ends| ends.map(node)).collect(),
            motion: self.motion,
            sums: self.magic.then(|| self.sums(graph)),
            ..Task::new(graph, self.seed)
        }
    }

    fn sums(&self, graph: &Graph) -> Sums {
        let size = self.shape.size();
        let last = graph.node_count();
        let empty =
            |count: u32| vec![(Vec::new(), last * (last + 1) / 2 / count as usize); count as usize];
        let mut lines = [empty(size.rows()), empty(size.cols())].concat();
        for square in self.shape.squares() {
            lines[square.row as usize].0.push(graph.node(square));
            lines[(size.rows() + square.col) as usize]
                .0
                .push(graph.node(square));
        }
        Sums { lines }
    }

    /// Searches the board whole and unfolded, for one tour.
    pub(crate) fn search(&self, meter: &mut Meter<'_>) -> Result<Option<Vec<Square>>, Stopped> {
        let graph = Graph::compact(self.shape, meter)?;
        Ok(search::find(&self.task(&graph), meter)?.map(|tour| graph.squares(&tour)))
    }

    /// Searches the board whole and unfolded, and hands over every tour until `visit` breaks.
    pub(crate) fn search_all(
        &self,
        meter: &mut Meter<'_>,
        visit: Visit<'_, Square>,
    ) -> Result<ControlFlow<()>, Stopped> {
        let graph = Graph::compact(self.shape, meter)?;
        search::list(&self.task(&graph), meter, &mut |tour| {
            visit(graph.squares(&tour))
        })
    }

    /// Whether the board can be folded by its symmetry. Givens tell a square from its image.
    pub(crate) fn can_fold(&self) -> bool {
        self.symmetry.is_some()
            && self.givens.is_empty()
            && !self.magic
            && self.shape.len() >= graph::FEWEST_TO_FOLD
    }

    /// Each way in which a motion can keep a tour of the task's graph, which is `base`.
    pub(crate) fn folds(
        &self,
        base: &Arc<Graph>,
        motion: Motion,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Reduction>, Stopped> {
        let task = self.task(base);
        let ends: Vec<_> = task.ends().collect();
        Reduction::folded(
            base,
            &[motion],
            (!self.closed).then_some(&ends),
            &task.required_edges(),
            meter,
        )
    }

    /// The motions of which one must keep the tour.
    pub(crate) fn motions(&self) -> Vec<Motion> {
        self.symmetry
            .map_or(Vec::new(), |symmetry| self.shape.motions(symmetry))
    }

    /// The squares named as first or last.
    pub(crate) fn ends(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.from.into_iter().chain(self.to)
    }
}
