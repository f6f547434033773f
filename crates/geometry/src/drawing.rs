//! How neat a walk looks: its turns and its crossings.

use crate::{Attempt, Shape, Square, Walk};

type Step = (i32, i32);

/// The largest board whose turns and crossings are counted: as large as a picture can be.
const MOST_SQUARES: u64 = 1_000_000;

/// The work of finding crossings grows as the squares times the square of the longest leap.
const MOST_WORK: u64 = 256 * MOST_SQUARES;

/// Moves drawn on a board, as straight lines between the centres of squares.
#[derive(Clone)]
pub struct Drawing<'a> {
    shape: &'a Shape,
    /// For each square, a bit for each step that is drawn from it. Only steps forward in reading
    /// order are kept, so each move is there once.
    drawn: Vec<u64>,
    /// For each step: the way to each square from which a move can cross it, and those moves' bits.
    crossers: Vec<Vec<(Step, u64)>>,
}

/// A move, from the end at which it leads forward.
#[derive(Clone, Copy)]
pub struct Stroke {
    from: Square,
    step: usize,
}

impl<'a> Drawing<'a> {
    /// An empty drawing. `None` if the board is too large, twisted, a box or a graph, or if it wraps so
    /// tightly that a move could be drawn in two ways.
    pub fn new(shape: &'a Shape) -> Option<Self> {
        let size = shape.size();
        let [rows, cols] = shape.wrap().rows_and_cols();
        let longest = |steps: &[Step]| steps.iter().map(|step| step.0.max(step.1)).max();
        let leap = longest(&shape.piece().steps())?.unsigned_abs();
        let reach = longest(shape.steps()).unwrap_or(0);
        if rows && size.rows() <= 2 * leap
            || cols && size.cols() <= 2 * leap
            || shape.wrap().is_twisted()
            || !shape.is_two_dimensional()
            || size.area() > MOST_SQUARES
            || size.area() * (reach as u64).pow(2) > MOST_WORK
        {
            return None;
        }
        let span = |wraps, side: u32| {
            let most = if wraps {
                2 * reach
            } else {
                (2 * reach).min(side as i32)
            };
            -most..=most
        };
        let crossers_of = |&step: &Step| {
            let ways = span(rows, size.rows())
                .flat_map(|down| span(cols, size.cols()).map(move |right| (down, right)));
            let bits = |way| {
                let others = shape.steps().iter().enumerate();
                others
                    .filter(|&(_, &other)| other > (0, 0) && cross(step, way, other))
                    .fold(0, |bits, (number, _)| bits | 1 << number)
            };
            ways.map(|way| (way, bits(way)))
                .filter(|&(_, bits)| bits != 0)
                .collect()
        };
        let crossers = shape.steps().iter().map(crossers_of).collect();
        Some(Self {
            shape,
            drawn: vec![0; size.area() as usize],
            crossers,
        })
    }

    /// The move between two squares, which must be a move apart.
    pub fn stroke(&self, a: Square, b: Square) -> Stroke {
        let step = self.shape.step(a, b).expect("the squares are a move apart");
        let (from, step) = if step > (0, 0) {
            (a, step)
        } else {
            (b, (-step.0, -step.1))
        };
        let step = self.shape.steps().iter().position(|&known| known == step);
        Stroke {
            from,
            step: step.expect("no two steps are alike here"),
        }
    }

    /// Draws a move, or rubs it out.
    #[inline]
    pub fn toggle(&mut self, stroke: Stroke) {
        self.drawn[self.shape.size().index(stroke.from)] ^= 1 << stroke.step;
    }

    /// How many of the drawn moves cross this one.
    #[inline]
    pub fn crossings(&self, stroke: Stroke) -> u32 {
        let crossing = |&(way, bits): &(Step, u64)| {
            let from = self.shape.land(stroke.from, way)?;
            Some((self.drawn[self.shape.size().index(from)] & bits).count_ones())
        };
        self.crossers[stroke.step].iter().filter_map(crossing).sum()
    }

    /// Whether a walk over these three squares changes direction on the middle one.
    pub fn turns(&self, [before, at, after]: [Square; 3]) -> bool {
        let steps = self.shape.step(before, at).zip(self.shape.step(at, after));
        steps.is_none_or(|(a, b)| side(a, b) != 0 || a.0 * b.0 + a.1 * b.1 < 0)
    }
}

/// Whether a step from the origin and another from `start` meet in one point inside both.
fn cross(step: Step, start: Step, other: Step) -> bool {
    let end = (start.0 + other.0, start.1 + other.1);
    let from_start = |point: Step| (point.0 - start.0, point.1 - start.1);
    side(step, start) * side(step, end) < 0
        && side(other, from_start((0, 0))) * side(other, from_start(step)) < 0
}

/// On which side of a step's line a point lies: -1, 0 or 1.
fn side(step: Step, point: Step) -> i64 {
    (i64::from(step.0) * i64::from(point.1) - i64::from(step.1) * i64::from(point.0)).signum()
}

impl Attempt {
    /// The squares on which a legal walk changes direction, with the closing move of a closed tour.
    ///
    /// `None` past a million squares, or fewer for leaps longer than 16; where a side that wraps is
    /// twisted or no longer than two leaps; and in a box or a graph.
    pub fn turns(&self) -> Option<u64> {
        self.turns_as(self.is_closed() || self.is_loop)
    }

    /// The pairs of a legal walk's moves that cross. It is `None` on the same boards as [`turns`](Self::turns).
    pub fn crossings(&self) -> Option<u64> {
        self.crossings_as(self.is_closed() || self.is_loop)
    }

    /// The turns, with the closing move or without it.
    pub fn turns_as(&self, is_loop: bool) -> Option<u64> {
        let drawing = self.drawing()?;
        let squares = self.going_on(if is_loop { 2 } else { 0 });
        Some(
            squares
                .windows(3)
                .filter(|at| drawing.turns([at[0], at[1], at[2]]))
                .count() as u64,
        )
    }

    /// The crossings, with the closing move or without it.
    pub fn crossings_as(&self, is_loop: bool) -> Option<u64> {
        let mut drawing = self.drawing()?;
        let mut crossings = 0;
        for pair in self.going_on(usize::from(is_loop)).windows(2) {
            let stroke = drawing.stroke(pair[0], pair[1]);
            drawing.toggle(stroke);
            crossings += u64::from(drawing.crossings(stroke));
        }
        Some(crossings)
    }

    fn drawing(&self) -> Option<Drawing<'_>> {
        self.is_legal().then(|| Drawing::new(&self.shape))?
    }

    /// The path, and then so many of its first squares again.
    fn going_on(&self, squares: usize) -> Vec<Square> {
        [&self.path[..], &self.path[..squares]].concat()
    }
}
