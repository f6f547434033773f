//! The turns or crossings of a drawing, kept up to date edge by edge.
//!
//! On a folded board, only one of the tour's equal parts is counted.

use geometry::{Drawing, Shape, Square, Stroke};
use graph::{Node, Reduction};

/// What there are to be few of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Squares on which the direction changes.
    Turns,
    /// Pairs of moves that cross.
    Crossings,
}

/// Edges are named by their index in a reduction.
pub(super) trait Cost {
    /// The temperatures at which a round of annealing begins and ends. They were found by trial: above the first
    /// a tour keeps no order, and below the second it hardly changes.
    const TEMPERATURES: [f32; 2];

    /// About what it would add to draw one edge in place of another.
    fn change(&self, drawn: usize, cut: usize) -> i32;

    /// Draws an edge, and returns what that adds.
    fn draw(&mut self, edge: usize) -> i32;

    /// Erases an edge, and returns what that adds.
    fn erase(&mut self, edge: usize) -> i32;
}

/// For an edge to a hub. It is greater than any real heading, so none is its opposite.
const NO_HEADING: i32 = 1000;

/// Counts -1 for each square that is passed in a straight line, which comes to the same as counting turns.
///
/// Each direction has a number, its *heading*, and the opposite direction has minus that. So a square is
/// passed straight just if the headings of its two edges add up to 0.
pub(super) struct Turns {
    /// Both ends of each edge, with the heading from there.
    ends: Vec<[(Node, i32); 2]>,
    /// The sum of each node's headings.
    sums: Vec<i32>,
}

/// A step along each line that has been met so far.
#[derive(Default)]
struct Headings(Vec<(i32, i32)>);

impl Headings {
    fn of(&mut self, step: Option<(i32, i32)>) -> i32 {
        let Some((down, right)) = step else {
            return NO_HEADING;
        };
        let is_parallel = |&(rows, cols): &(i32, i32)| down * cols == right * rows;
        let line = self.0.iter().position(is_parallel).unwrap_or_else(|| {
            self.0.push((down, right));
            self.0.len() - 1
        });
        let heading = line as i32 + 1;
        if (down, right) > (0, 0) {
            heading
        } else {
            -heading
        }
    }
}

impl Turns {
    /// The `fixed` moves lead from a square of the reduction to one outside it.
    pub(super) fn new(reduction: &Reduction, board: &Shape, fixed: &[[Square; 2]]) -> Self {
        let mut headings = Headings::default();
        let mut ends = Vec::new();
        for (index, edge) in reduction.edges.iter().enumerate() {
            let moves = reduction.moves(index);
            ends.push(edge.ends.map(|node| {
                let mut both_ways = moves.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
                let own_move = both_ways.find(|&[from, _]| Some(from) == reduction.in_base(node));
                let squares = own_move.map(|ends| ends.map(|end| reduction.base.square(end)));
                (
                    node,
                    headings.of(squares.and_then(|[from, to]| board.step(from, to))),
                )
            }));
        }
        let mut sums = vec![0; reduction.node_count()];
        for &[from, to] in fixed {
            sums[reduction.base.node(from) as usize] += headings.of(board.step(from, to));
        }
        Self { ends, sums }
    }

    /// How many of an edge's two ends are passed straight.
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
            // The heading that the node loses, if the cut edge ends there too.
            let [one, other] =
                self.ends[cut].map(|(end, heading)| if end == node { heading } else { 0 });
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
    /// Where each edge's moves begin, and then where the last end.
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
        let mut crossings = 0;
        for &stroke in &self.strokes[self.strokes(edge)] {
            self.drawing.toggle(stroke);
            crossings += self.drawing.crossings(stroke) as i32;
        }
        crossings
    }

    fn erase(&mut self, edge: usize) -> i32 {
        // Drawing a stroke again rubs it out.
        -self.draw(edge)
    }
}
