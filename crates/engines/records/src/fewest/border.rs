//! A large rectangle, as parallel lines inside and a border that is annealed.
//!
//! The lines neither turn nor cross, so the cost grows only with the sides (Besa, Johnson, Mamano and
//! Osegueda). A 2-factor of the border is [annealed](super::worm) briefly, and its cycles are joined where
//! that costs least. From then on it is annealed as one cycle.

use geometry::{Drawing, Shape, Square};
use graph::{Graph, Node, Reduction};
use progress::{Meter, Stopped};

use super::Objective;
use super::cost::{Cost, Crossings, Turns};
use super::worm::Worm;
use crate::problem::Problem;
use crate::search::partial::TwoMatching;

/// The direction of the lines.
const LINE: (i32, i32) = (1, 2);

/// The depth of the border, which takes in the surroundings of the tour's ends as well.
const DEPTH: u32 = 4;

/// On a smaller board, it is better to anneal the whole.
const LEAST_SIDE: u32 = 12;
const LEAST_SQUARES: u64 = 1000;

/// It ends after so many rounds, each twice as long as the last.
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
        let corners = [
            Square::new(0, 0),
            Square::new(size.rows() - 1, size.cols() - 1),
        ];
        let mut ends: Vec<_> = problem.ends().collect();
        if ends.len() < 2 && size.area().is_multiple_of(2) {
            ends.clear();
        } else {
            ends.extend(
                corners
                    .into_iter()
                    .filter(|&corner| problem.ends().all(|end| end != corner)),
            );
            ends.truncate(2);
        }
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
        let graph = &self.reduction.base;
        let taken = self
            .inward
            .iter()
            .map(|ends| ends[0])
            .chain(self.ends.iter().copied());
        let (extended, stubs) = graph.with_stubs(
            &Vec::from_iter(taken.map(|square| graph.node(square))),
            meter,
        )?;
        let edges = self.reduction.node_count() + stubs.len() / 2;
        let matching = TwoMatching::new(&extended, stubs, 0, meter)?;
        if matching.edge_count() < edges {
            return Ok(());
        }
        let lines = self
            .inward
            .iter()
            .filter(|[from, to]| from < to)
            .map(|&[from, to]| [from, self.line(from, to).last().unwrap_or(to)]);
        let links = lines
            .chain(<[Square; 2]>::try_from(&self.ends[..]))
            .map(|ends| ends.map(|end| graph.node(end)));
        let mut worm = Worm::new(
            &self.reduction,
            model,
            |ends| matching.has(ends),
            links.collect(),
            self.problem.seed,
        );
        worm.anneal(1, false, meter)?;
        worm.join_cycles(meter)?;
        for round in 0..ROUNDS {
            offer(self.tour(&worm));
            worm.anneal(1 << round, true, meter)?;
        }
        offer(self.tour(&worm));
        Ok(())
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
        let Problem {
            shape, from, to, ..
        } = self.problem;
        let mut path = vec![self.ends.first().copied().unwrap_or(Square::new(0, 0))];
        while (path.len() as u64) < shape.len() {
            let at = path[path.len() - 1];
            let before = path[path.len().saturating_sub(2)];
            let inward = &self.inward[self.inward.partition_point(|ends| ends[0] < at)..];
            let inward = inward
                .iter()
                .take_while(|ends| ends[0] == at)
                .map(|ends| ends[1]);
            let mates = worm
                .mates(graph.node(at))
                .map(|mate: Node| graph.square(mate));
            let next = mates
                .chain(inward)
                .find(|&next| next != before)
                .expect("it is in one piece");
            path.extend(self.line(at, next).take(shape.len() as usize - path.len()));
        }
        let fixed: Vec<_> = from
            .map(|first| (first, 0))
            .into_iter()
            .chain(to.map(|last| (last, path.len() - 1)))
            .collect();
        graph::numberings(path, self.ends.is_empty(), &fixed).swap_remove(0)
    }
}
