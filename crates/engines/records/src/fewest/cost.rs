//! The turns or crossings of a drawing, kept up to date edge by edge.
//!
//! On a folded board, only one of the tour's equal parts is counted.

use geometry::{Drawing, Shape, Square, Stroke};
use graph::{Node, Reduction};

pub(super) trait Cost {
    /// The temperatures at which a round of annealing begins and ends, found by trial.
    const TEMPERATURES: [f32; 2];

    /// About what it would add to draw one edge in place of another.
    fn change(&self, drawn: usize, cut: usize) -> i32;

    /// Draws an edge, and returns what that adds.
    fn draw(&mut self, edge: usize) -> i32;

    /// Erases an edge, and returns what that adds.
    fn erase(&mut self, edge: usize) -> i32;
}

/// For an edge to a hub. No heading is its opposite.
const NO_HEADING: i32 = 1000;

/// Counts -1 for each square that is passed in a straight line.
pub(super) struct Turns {
    /// Both ends of each edge, with the heading from there. Only opposite headings add up to 0.
    ends: Vec<[(Node, i32); 2]>,
    /// The sum of each node's headings.
    sums: Vec<i32>,
}

impl Turns {
    /// The `fixed` moves lead from a square of the reduction to one outside it.
    pub(super) fn new(reduction: &Reduction, board: &Shape, fixed: &[[Square; 2]]) -> Self {
        let mut lines = Vec::new();
        let mut heading = |(down, right): (i32, i32)| {
            let is_parallel = |&(rows, cols): &(i32, i32)| down * cols == right * rows;
            let line = lines.iter().position(is_parallel).unwrap_or_else(|| {
                lines.push((down, right));
                lines.len() - 1
            });
            (line as i32 + 1) * if (down, right) > (0, 0) { 1 } else { -1 }
        };
        let ends = reduction.edges.iter().enumerate().map(|(index, edge)| {
            let moves = reduction.moves(index);
            edge.ends.map(|node| {
                let mut both_ways = moves.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
                let own = both_ways.find(|&[from, _]| Some(from) == reduction.in_base(node));
                let squares = own.map(|ends| ends.map(|end| reduction.base.square(end)));
                let step = squares.and_then(|[from, to]| board.step(from, to));
                (node, step.map_or(NO_HEADING, &mut heading))
            })
        });
        let ends = ends.collect();
        let mut sums = vec![0; reduction.node_count()];
        for &[from, to] in fixed {
            sums[reduction.base.node(from) as usize] +=
                board.step(from, to).map_or(NO_HEADING, &mut heading);
        }
        Self { ends, sums }
    }

    #[inline]
    fn straights(&self, edge: usize) -> i32 {
        self.ends[edge]
            .iter()
            .map(|&(node, _)| i32::from(self.sums[node as usize] == 0))
            .sum()
    }
}

impl Cost for Turns {
    const TEMPERATURES: [f32; 2] = [0.48, 0.2];

    #[inline]
    fn change(&self, drawn: usize, cut: usize) -> i32 {
        let is_straight = |(node, heading): (Node, i32)| {
            let [one, other] = self.ends[cut].map(|end| i32::from(end.0 == node) * end.1);
            i32::from(self.sums[node as usize] + heading == one + other)
        };
        self.straights(cut) - self.ends[drawn].map(is_straight).iter().sum::<i32>()
    }

    #[inline]
    fn draw(&mut self, edge: usize) -> i32 {
        for &(node, heading) in self.ends[edge].iter() {
            self.sums[node as usize] += heading;
        }
        -self.straights(edge)
    }

    #[inline]
    fn erase(&mut self, edge: usize) -> i32 {
        let lost = self.straights(edge);
        for &(node, heading) in self.ends[edge].iter() {
            self.sums[node as usize] -= heading;
        }
        lost
    }
}

pub(super) struct Crossings<'a> {
    /// The moves of each edge in turn.
    strokes: Vec<Stroke>,
    first_stroke: Vec<u32>,
    drawing: Drawing<'a>,
}

impl<'a> Crossings<'a> {
    pub(super) fn new(reduction: &Reduction, drawing: Drawing<'a>) -> Self {
        let mut strokes = Vec::new();
        let base = &reduction.base;
        let mut first_stroke = vec![0];
        for edge in 0..reduction.edges.len() {
            let moves = reduction.moves(edge).into_iter();
            strokes.extend(moves.map(|[a, b]| drawing.stroke(base.square(a), base.square(b))));
            first_stroke.push(strokes.len() as u32);
        }
        Self {
            strokes,
            first_stroke,
            drawing,
        }
    }

    fn strokes(&self, edge: usize) -> std::ops::Range<usize> {
        self.first_stroke[edge] as usize..self.first_stroke[edge + 1] as usize
    }

    fn crossings(&self, edge: usize) -> i32 {
        self.strokes[self.strokes(edge)]
            .first()
            .map_or(0, |&one| self.drawing.crossings(one) as i32)
    }
}

impl Cost for Crossings<'_> {
    const TEMPERATURES: [f32; 2] = [0.9, 0.36];

    fn change(&self, drawn: usize, cut: usize) -> i32 {
        self.crossings(drawn) - self.crossings(cut)
    }

    fn draw(&mut self, edge: usize) -> i32 {
        let strokes = self.strokes(edge);
        let toggle = |stroke: usize| {
            self.drawing.toggle(self.strokes[stroke]);
            self.drawing.crossings(self.strokes[stroke]) as i32
        };
        strokes.map(toggle).sum()
    }

    fn erase(&mut self, edge: usize) -> i32 {
        -self.draw(edge)
    }
}
