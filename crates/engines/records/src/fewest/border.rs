//! A large rectangle, as parallel lines inside and a border that is annealed.
//!
//! The lines neither turn nor cross, so the cost grows only with the sides (Besa, Johnson, Mamano and
//! Osegueda). A 2-factor of the border is [annealed](super::worm) briefly, and its cycles are joined where
//! that costs least. From then on it is annealed as one cycle.

use geometry::{Drawing, Shape, Square};
use graph::{Graph, Node, Reduction};
use progress::{Meter, Stopped};

use solver::parts::{Problem, TwoMatching};

use super::cost::{Cost, Crossings, Objective, Turns};
use super::worm::{Cycles, Worm};

/// The direction of the lines.
const LINE: (i32, i32) = (1, 2);

/// The depth of the border, which takes in the surroundings of the tour's ends as well. Two leaps leave room
/// for the lines to turn back; a deeper border only takes longer to anneal.
const DEPTH: u32 = 4;

/// On a smaller board the border is most of it, and trials gave better tours by annealing the whole.
const LEAST_SIDE: u32 = 12;
const LEAST_SQUARES: u64 = 1000;

/// It ends after so many rounds, each twice as long as the last. Nearly always the time limit comes first.
const ROUNDS: u32 = 16;

pub(super) struct Border<'a> {
    problem: Problem<'a>,
    /// The board without its inside.
    shape: Shape,
    reduction: Reduction,
    /// The moves from the border to the inside, sorted.
    inward: Vec<[Square; 2]>,
    /// The ends of the tour, unless it is closed.
    ends: Vec<Square>,
}

/// The two ends of the tour, or none if it can be closed. An end that is not named goes in a corner.
fn ends_of(problem: Problem<'_>) -> Vec<Square> {
    let size = problem.shape.size();
    if problem.ends().count() < 2 && size.area().is_multiple_of(2) {
        return Vec::new();
    }
    let corners = [
        Square::new(0, 0),
        Square::new(size.rows() - 1, size.cols() - 1),
    ];
    let free_corners = corners
        .into_iter()
        .filter(|&corner| problem.ends().all(|end| end != corner));
    problem.ends().chain(free_corners).take(2).collect()
}

impl<'a> Border<'a> {
    /// `None` unless the problem is one for this method.
    pub(super) fn new(problem: Problem<'a>) -> Option<Self> {
        let size = problem.shape.size();
        if !problem.suits_blocks()
            || size.shorter_side() < LEAST_SIDE
            || size.area() < LEAST_SQUARES
        {
            return None;
        }
        let ends = ends_of(problem);
        let is_inside = |at: Square| {
            (DEPTH..size.rows() - DEPTH).contains(&at.row)
                && (DEPTH..size.cols() - DEPTH).contains(&at.col)
                && ends
                    .iter()
                    .all(|end| end.row.abs_diff(at.row).max(end.col.abs_diff(at.col)) >= DEPTH)
        };
        let shape = Shape::with_holes(size, is_inside).ok()?;
        let steps = shape.squares().flat_map(|from| {
            [LINE, (-LINE.0, -LINE.1)].map(|step| Some([from, size.step(from, step)?]))
        });
        let inward = steps.flatten().filter(|&[_, to]| is_inside(to)).collect();
        let reduction = Reduction::whole(&Graph::new(&shape).into(), None, &[]);
        Some(Self {
            problem,
            shape,
            reduction,
            inward,
            ends,
        })
    }

    /// Offers a tour after each round of annealing.
    pub(super) fn anneal(
        &self,
        objective: Objective,
        mut drawing: Drawing<'_>,
        meter: &mut Meter<'_>,
        offer: &mut dyn FnMut(Vec<Square>),
    ) -> Result<(), Stopped> {
        match objective {
            Objective::Turns => self.rounds(
                Turns::new(&self.reduction, self.problem.shape, &self.inward),
                meter,
                offer,
            ),
            Objective::Crossings => {
                let inside = self
                    .shape
                    .size()
                    .squares()
                    .filter(|&square| !self.shape.is_open(square));
                let lines =
                    inside.filter_map(|from| Some([from, self.shape.size().step(from, LINE)?]));
                for [from, to] in
                    lines.chain(self.inward.iter().copied().filter(|[from, to]| from < to))
                {
                    drawing.toggle(drawing.stroke(from, to));
                }
                self.rounds(Crossings::new(&self.reduction, drawing), meter, offer)
            }
        }
    }

    fn rounds(
        &self,
        model: impl Cost,
        meter: &mut Meter<'_>,
        offer: &mut dyn FnMut(Vec<Square>),
    ) -> Result<(), Stopped> {
        // A move to the inside, or an end of the tour, takes up one of its square's two edges.
        let graph = &self.reduction.base;
        let taken = self
            .inward
            .iter()
            .map(|&[from, _]| from)
            .chain(self.ends.iter().copied());
        let taken: Vec<_> = taken.map(|square| graph.node(square)).collect();
        let (with_stubs, stubs) = graph.with_stubs(&taken, meter)?;
        let edges_of_two_factor = self.reduction.node_count() + stubs.len() / 2;
        let matching = TwoMatching::new(&with_stubs, stubs, 0, meter)?;
        if matching.edge_count() < edges_of_two_factor {
            return Ok(());
        }

        let mut worm = Worm::new(
            &self.reduction,
            model,
            |ends| matching.has(ends),
            self.links(),
            self.problem.seed,
        );
        worm.anneal(1, Cycles::Any, meter)?;
        worm.join_cycles(meter)?;
        offer(self.tour(&worm));
        for round in 0..ROUNDS {
            worm.anneal(1 << round, Cycles::One, meter)?;
            offer(self.tour(&worm));
        }
        Ok(())
    }

    /// The nodes of the border that are joined in some other way: the two ends of each line, and those of the tour.
    fn links(&self) -> Vec<[Node; 2]> {
        let downward = self.inward.iter().filter(|[from, to]| from < to);
        let lines = downward.map(|&[from, to]| [from, self.line(from, to).last().unwrap_or(to)]);
        let tour_ends = <[Square; 2]>::try_from(&self.ends[..]).ok();
        lines
            .chain(tour_ends)
            .map(|ends| ends.map(|end| self.reduction.base.node(end)))
            .collect()
    }

    /// The squares of the line that a move begins, up to the next in the border.
    fn line(&self, from: Square, to: Square) -> impl Iterator<Item = Square> {
        let step = self.shape.step(from, to).unwrap_or_default();
        std::iter::successors(Some(to), move |&at| {
            self.shape
                .size()
                .step(at, step)
                .filter(|_| !self.shape.is_open(at))
        })
    }

    /// The tour of a 2-factor that is in one piece, numbered as the problem asks.
    fn tour(&self, worm: &Worm<'_, impl Cost>) -> Vec<Square> {
        let graph = &self.reduction.base;
        let length = self.problem.shape.len() as usize;
        let mut path = vec![self.ends.first().copied().unwrap_or(Square::new(0, 0))];
        while path.len() < length {
            let here = path[path.len() - 1];
            let previous = path[path.len().saturating_sub(2)];
            let in_border = worm.mates(graph.node(here)).map(|mate| graph.square(mate));
            let mut mates = in_border.chain(self.inward_from(here));
            let next = mates
                .find(|&next| next != previous)
                .expect("it is in one piece");
            path.extend(self.line(here, next).take(length - path.len()));
        }
        let mut fixed = Vec::from_iter(self.problem.from.map(|first| (first, 0)));
        fixed.extend(self.problem.to.map(|last| (last, length - 1)));
        graph::numberings(path, self.ends.is_empty(), &fixed).swap_remove(0)
    }

    fn inward_from(&self, square: Square) -> impl Iterator<Item = Square> {
        let first = self.inward.partition_point(|&[from, _]| from < square);
        self.inward[first..]
            .iter()
            .take_while(move |&&[from, _]| from == square)
            .map(|&[_, to]| to)
    }
}
