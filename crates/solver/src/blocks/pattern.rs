//! The tours of the blocks, solved once for each way in which a block can be placed.

use geometry::{Cell, Shape, Size, Square};
use progress::{Meter, Stopped};

use super::joint::{DEPTH, Joint, Side};
use crate::problem::Problem;

/// The lines kept between a named square and a cut. A wider margin makes a larger core to search. With
/// this one, the tests find a tour of every core whose board has one.
const MARGIN: u32 = 11;

/// A block has at most one socket on each side, or two on each of two sides.
pub(super) const MOST_SOCKETS: usize = 4;

/// The tour of one block.
#[derive(Debug)]
pub(super) struct Pattern {
    pub size: Size,
    pub path: Vec<Square>,
    /// For each square, in reading order.
    pub marks: Vec<Mark>,
    /// In the order in which the path meets them.
    pub sockets: Vec<Socket>,
}

/// Where a path makes a detour.
#[derive(Debug)]
pub(super) struct Socket {
    /// The detour follows this step.
    pub step: usize,
    pub joint: Joint,
    /// The child's pattern if more blocks lie beyond it, and if none do.
    pub children: [usize; 2],
}

/// A square of a pattern.
///
/// ```text
/// | step: 25 bits | sockets passed: 3 bits | move out, or 8: 4 bits |     all ones: not in the pattern
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mark(u32);

impl Mark {
    const ABSENT: Self = Self(u32::MAX);
    const NO_MOVE: u8 = 8;
    const MOVE_BITS: u32 = 4;
    const SOCKET_BITS: u32 = 3;

    fn new(step: usize, sockets_passed: usize, move_out: Option<u8>) -> Self {
        let upper = (step << Self::SOCKET_BITS | sockets_passed) as u32;
        Self(upper << Self::MOVE_BITS | u32::from(move_out.unwrap_or(Self::NO_MOVE)))
    }

    /// Writes the cell, given what to add to the steps after each number of sockets. An absent square
    /// leaves the cell as it is, since it has passed more sockets than there can be.
    #[inline]
    pub(super) fn write_to(self, cell: &mut Cell, offsets: &[u64; MOST_SOCKETS + 1]) {
        let move_out = self.0 % (1 << Self::MOVE_BITS);
        let sockets_passed = (self.0 >> Self::MOVE_BITS) % (1 << Self::SOCKET_BITS);
        let step = self.0 >> (Self::MOVE_BITS + Self::SOCKET_BITS);
        if let Some(offset) = offsets.get(sockets_passed as usize) {
            *cell = Cell::visited(offset + u64::from(step), Some(move_out as u8));
        }
    }
}

impl Pattern {
    /// `onward` is where the knight goes from the last square.
    pub(super) fn new(
        shape: &Shape,
        path: Vec<Square>,
        sockets: Vec<Socket>,
        onward: Option<Square>,
    ) -> Self {
        let size = shape.size();
        let mut marks = vec![Mark::ABSENT; size.area() as usize];
        let mut sockets_passed = 0;
        for (step, &square) in path.iter().enumerate() {
            let detour = sockets
                .get(sockets_passed)
                .filter(|socket| socket.step == step);
            let next = match detour {
                Some(socket) => Some(socket.joint.in_parent(size)[1]),
                None => path.get(step + 1).copied().or(onward),
            };
            let move_out = next.and_then(|next| shape.move_number(square, next));
            marks[size.index(square)] = Mark::new(step, sockets_passed, move_out);
            sockets_passed += usize::from(detour.is_some());
        }
        Self {
            size,
            path,
            marks,
            sockets,
        }
    }
}

/// What makes two blocks outside the core alike.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    size: Size,
    /// The joint on which it hangs.
    joint: Joint,
    is_last: bool,
}

impl Kind {
    /// The joints for such a block's own children, if the board goes on beyond these sides of the core.
    fn joints(self, sides: &[Side]) -> Vec<Joint> {
        let is_on_spine = self.joint.side.is_vertical();
        let arms = sides
            .iter()
            .filter(|side| is_on_spine && !side.is_vertical());
        let straight_on = (!self.is_last).then_some(self.joint);
        arms.flat_map(|&side| Joint::on(side, self.size))
            .chain(straight_on)
            .collect()
    }
}

/// The kinds of block that are needed. Their patterns come in this order, after the core's.
#[derive(Default)]
struct Kinds(Vec<Kind>);

impl Kinds {
    fn of_pattern(&self, index: usize) -> Option<Kind> {
        self.0.get(index - 1).copied()
    }

    /// The index of a kind's pattern. A new kind is added.
    fn pattern_of(&mut self, kind: Kind) -> usize {
        let known = self.0.iter().position(|&known| known == kind);
        1 + known.unwrap_or_else(|| {
            self.0.push(kind);
            self.0.len() - 1
        })
    }
}

/// The core's top left square and all the patterns, the core's first. `None` if the rectangle is
/// too small to cut, or if some block has no tour.
pub(super) fn solve(
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<(Square, Vec<Pattern>)>, Stopped> {
    let board = problem.shape.size();
    let (top, rows) = core_span(board.rows(), problem.ends().map(|end| end.row));
    let (left, cols) = core_span(board.cols(), problem.ends().map(|end| end.col));
    let origin = Square::new(top, left);
    let core = Size::new(rows, cols).expect("it lies within the board");
    if core == board {
        return Ok(None);
    }
    let sides: Vec<Side> = Side::ALL
        .into_iter()
        .filter(|side| side.lines_beyond(board, origin, core) > 0)
        .collect();

    let in_core = |end: Square| Square::new(end.row - top, end.col - left);
    let core_problem = Problem {
        shape: &Shape::from(core),
        from: problem.from.map(in_core),
        to: problem.to.map(in_core),
        ..problem
    };
    let joints: Vec<Joint> = sides
        .iter()
        .flat_map(|&side| Joint::on(side, core))
        .collect();
    let mut kinds = Kinds::default();
    let mut patterns = vec![solve_block(core_problem, &joints, None, &mut kinds, meter)?];

    // Solving a block names the kinds of its children, so the list grows until all are solved.
    while let Some(kind) = kinds.of_pattern(patterns.len()) {
        let is_hole = |square| !kind.joint.covers(kind.size, square);
        let shape = Shape::with_holes(kind.size, is_hole).map_err(|_| Stopped)?;
        let [_, from, to, onward] = kind.joint.in_child(kind.size);
        let block = Problem {
            shape: &shape,
            from: Some(from),
            to: Some(to),
            closed: false,
            ..problem
        };
        patterns.push(solve_block(
            block,
            &kind.joints(&sides),
            Some(onward),
            &mut kinds,
            meter,
        )?);
    }
    let patterns: Option<Vec<Pattern>> = patterns.into_iter().collect();
    Ok(patterns.map(|patterns| (origin, patterns)))
}

/// The first line and the number of lines of the core, on a side of this length.
fn core_span(length: u32, named: impl Iterator<Item = u32> + Clone) -> (u32, u32) {
    let whole_blocks = |lines: u32| lines.saturating_sub(MARGIN) / DEPTH * DEPTH;
    let before = whole_blocks(named.clone().min().unwrap_or(0));
    let after = whole_blocks(length - 1 - named.max().unwrap_or(0));
    (before, length - before - after)
}

/// Tours a block, with the moves that its joints need as sockets.
fn solve_block(
    problem: Problem<'_>,
    joints: &[Joint],
    onward: Option<Square>,
    kinds: &mut Kinds,
    meter: &mut Meter<'_>,
) -> Result<Option<Pattern>, Stopped> {
    let size = problem.shape.size();
    let socket_of = |joint: Joint| {
        let [a, _, _, b] = joint.in_parent(size);
        [a, b]
    };
    let required: Vec<_> = joints.iter().copied().map(socket_of).collect();
    let with_sockets = Problem {
        required: &required,
        ..problem
    };
    let Some(path) = with_sockets.search(meter)? else {
        return Ok(None);
    };

    let both_ways: Vec<_> = joints
        .iter()
        .flat_map(|&joint| [joint, joint.reversed()])
        .map(|joint| (socket_of(joint), joint))
        .collect();
    let mut sockets = Vec::new();
    for (step, pair) in path.windows(2).enumerate() {
        if let Some(&(_, joint)) = both_ways.iter().find(|(socket, _)| socket == pair) {
            let size = joint.side.child_size(size);
            let children = [false, true].map(|is_last| {
                kinds.pattern_of(Kind {
                    size,
                    joint,
                    is_last,
                })
            });
            sockets.push(Socket {
                step,
                joint,
                children,
            });
        }
    }
    Ok(Some(Pattern::new(problem.shape, path, sockets, onward)))
}
