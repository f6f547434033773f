//! How neat a walk looks: its turns and its crossings.

use bits::BitSet;

use crate::board::Step;
use crate::{Attempt, FlatBoard, Shape, Size, Square, Walk};

/// Some of a board's steps, by their indices.
type Steps = BitSet<u64>;

/// The largest board whose turns and crossings are counted: as large as a picture can be.
const MOST_SQUARES: u64 = 1_000_000;

/// The work of finding crossings grows as the squares times the square of the longest leap.
const MOST_WORK: u64 = 256 * MOST_SQUARES;

/// Moves drawn on a flat board, as straight lines between the centres of squares.
#[derive(Clone)]
pub struct Drawing<'a> {
    board: &'a FlatBoard,
    size: Size,
    /// For each square, the steps that are drawn from it. Only steps forward in reading order are
    /// kept, so each move is there once.
    drawn: Vec<Steps>,
    /// For each step, the moves that would cross it.
    crossers: Vec<Vec<Crossers>>,
}

/// The moves from one square that cross some step.
#[derive(Clone, Copy)]
struct Crossers {
    /// From the start of the step to that square.
    offset: Step,
    steps: Steps,
}

/// A move, from the end at which it leads forward.
#[derive(Clone, Copy)]
pub struct Stroke {
    from: Square,
    /// The index of its step among the board's.
    step: usize,
}

impl<'a> Drawing<'a> {
    /// An empty drawing. `None` if the board is too large, twisted, a box or a graph, or if it wraps so
    /// tightly that a move could be drawn in two ways.
    pub fn new(shape: &'a Shape) -> Option<Self> {
        let board = shape.flat()?;
        let size = shape.size();
        let wrap = board.wrap();
        let leap = longest_leap(&board.piece().steps());
        let is_ambiguous = wrap.is_twisted()
            || wrap.joins_top_and_bottom() && size.rows() <= 2 * leap
            || wrap.joins_sides() && size.cols() <= 2 * leap;
        let work = || size.area() * u64::from(longest_leap(board.steps())).pow(2);
        if is_ambiguous || size.area() > MOST_SQUARES || work() > MOST_WORK {
            return None;
        }
        Some(Self {
            board,
            size,
            drawn: vec![Steps::EMPTY; size.area() as usize],
            crossers: board
                .steps()
                .iter()
                .map(|&step| crossers_of(step, board, size))
                .collect(),
        })
    }

    /// The move between two squares, which must be a move apart.
    pub fn stroke(&self, a: Square, b: Square) -> Stroke {
        let (down, right) = self.board.step(a, b).expect("the squares are a move apart");
        let (from, step) = if is_forward((down, right)) {
            (a, (down, right))
        } else {
            (b, (-down, -right))
        };
        let index = self.board.steps().iter().position(|&known| known == step);
        Stroke {
            from,
            step: index.expect("no two steps are alike here"),
        }
    }

    /// Draws a move, or rubs it out.
    #[inline]
    pub fn toggle(&mut self, stroke: Stroke) {
        self.drawn[self.size.index(stroke.from)].toggle(stroke.step);
    }

    /// How many of the drawn moves cross this one.
    #[inline]
    pub fn crossings(&self, stroke: Stroke) -> u32 {
        let count_drawn = |crossers: &Crossers| {
            let from = self.board.land(stroke.from, crossers.offset)?;
            Some((self.drawn[self.size.index(from)] & crossers.steps).len() as u32)
        };
        self.crossers[stroke.step]
            .iter()
            .filter_map(count_drawn)
            .sum()
    }

    /// Whether a walk over these three squares changes direction on the middle one.
    pub fn turns(&self, [before, at, after]: [Square; 3]) -> bool {
        let (Some(a), Some(b)) = (self.board.step(before, at), self.board.step(at, after)) else {
            return true;
        };
        let goes_back = a.0 * b.0 + a.1 * b.1 < 0;
        side(a, b) != 0 || goes_back
    }
}

fn is_forward(step: Step) -> bool {
    step > (0, 0)
}

fn longest_leap(steps: &[Step]) -> u32 {
    steps
        .iter()
        .map(|&(down, right)| down.max(right))
        .fold(0, i32::max)
        .unsigned_abs()
}

/// Two moves can cross only if they begin within two leaps of each other.
fn crossers_of(step: Step, board: &FlatBoard, size: Size) -> Vec<Crossers> {
    let two_leaps = 2 * longest_leap(board.steps()) as i32;
    let offsets = |wraps: bool, side: u32| {
        let farthest = if wraps {
            two_leaps
        } else {
            two_leaps.min(side as i32)
        };
        -farthest..=farthest
    };
    let mut crossers = Vec::new();
    for down in offsets(board.wrap().joins_top_and_bottom(), size.rows()) {
        for right in offsets(board.wrap().joins_sides(), size.cols()) {
            let offset = (down, right);
            let crosses = |&index: &usize| {
                let other = board.steps()[index];
                is_forward(other) && cross(step, offset, other)
            };
            let steps: Steps = (0..board.steps().len()).filter(crosses).collect();
            if !steps.is_empty() {
                crossers.push(Crossers { offset, steps });
            }
        }
    }
    crossers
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
        let squares = self.path_with_repeats(if is_loop { 2 } else { 0 });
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
        for pair in self.path_with_repeats(usize::from(is_loop)).windows(2) {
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
    fn path_with_repeats(&self, squares: usize) -> Vec<Square> {
        [&self.path[..], &self.path[..squares]].concat()
    }
}
