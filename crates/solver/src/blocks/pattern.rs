//! The tours of the blocks, solved once for each way in which a block can be placed.

use geometry::{Cell, Shape, Size, Square};
use progress::{Meter, Stopped};

use super::joint::{DEPTH, Joint, Side};
use crate::problem::Problem;

/// The lines kept between a named square and a cut. With these, every core has its tour.
const MARGIN: u32 = 11;

/// A block has at most one socket on each side, or two on each of two sides.
pub(super) const MOST_SOCKETS: usize = 4;

/// The tour of one block.
#[derive(Debug)]
pub(super) struct Pattern {
    pub size: Size,
    pub path: Vec<Square>,
    /// In reading order.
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

    /// Writes the cell, given what to add to the steps after each number of sockets.
    #[inline]
    pub(super) fn place(self, offsets: &[u64; MOST_SOCKETS + 1], cell: &mut Cell) {
        if let Some(offset) = offsets.get(self.0 as usize >> 4 & 7) {
            *cell = Cell::visited(offset + u64::from(self.0 >> 7), Some(self.0 as u8 & 15));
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
        let mut passed = 0;
        for (step, &square) in path.iter().enumerate() {
            let detour = sockets.get(passed).filter(|socket| socket.step == step);
            let next = detour.map(|socket| socket.joint.in_parent(size)[1]);
            let next = next.or(path.get(step + 1).copied()).or(onward);
            let move_out = next
                .and_then(|next| shape.move_number(square, next))
                .unwrap_or(Mark::NO_MOVE);
            marks[size.index(square)] =
                Mark((step << 7 | passed << 4) as u32 | u32::from(move_out));
            passed += usize::from(detour.is_some());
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

/// The core's top left square and all the patterns, the core's first. `None` if the rectangle is
/// too small to cut, or if the core has no tour.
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
        .filter(|side| side.room(board, origin, core) > 0)
        .collect();
    let in_core = |end: Square| Square::new(end.row - top, end.col - left);
    let shape = Shape::from(core);
    let in_core = Problem {
        shape: &shape,
        from: problem.from.map(in_core),
        to: problem.to.map(in_core),
        ..problem
    };

    let mut kinds = Vec::new();
    let joints: Vec<Joint> = sides
        .iter()
        .flat_map(|&side| Joint::on(side, core))
        .collect();
    let mut patterns = vec![solve_block(in_core, &joints, None, &mut kinds, meter)?];
    // Solving a block names the kinds of its children, so the list grows until it is closed.
    while let Some(&Kind {
        size,
        joint,
        is_last,
    }) = kinds.get(patterns.len() - 1)
    {
        let shape =
            Shape::with_holes(size, |square| !joint.covers(size, square)).map_err(|_| Stopped)?;
        let [_, from, to, onward] = joint.in_child(size);
        let block = Problem {
            shape: &shape,
            from: Some(from),
            to: Some(to),
            closed: false,
            ..problem
        };
        let arms = sides
            .iter()
            .filter(|side| joint.side.is_vertical() && !side.is_vertical());
        let joints: Vec<Joint> = arms
            .flat_map(|&side| Joint::on(side, size))
            .chain((!is_last).then_some(joint))
            .collect();
        patterns.push(solve_block(
            block,
            &joints,
            Some(onward),
            &mut kinds,
            meter,
        )?);
    }
    Ok(patterns
        .into_iter()
        .collect::<Option<_>>()
        .map(|patterns| (origin, patterns)))
}

/// The first line and the number of lines of the core, on a side of this length.
fn core_span(length: u32, named: impl Iterator<Item = u32> + Clone) -> (u32, u32) {
    let whole_blocks = |lines: u32| lines.saturating_sub(MARGIN) / DEPTH * DEPTH;
    let before = whole_blocks(named.clone().min().unwrap_or(0));
    let after = whole_blocks(length - 1 - named.max().unwrap_or(0));
    (before, length - before - after)
}

fn solve_block(
    problem: Problem<'_>,
    joints: &[Joint],
    onward: Option<Square>,
    kinds: &mut Vec<Kind>,
    meter: &mut Meter<'_>,
) -> Result<Option<Pattern>, Stopped> {
    let size = problem.shape.size();
    let socket_of = |joint: &Joint| [joint.in_parent(size)[0], joint.in_parent(size)[3]];
    let required: Vec<_> = joints.iter().map(socket_of).collect();
    let Some(path) = (Problem {
        required: &required,
        ..problem
    })
    .search(meter)?
    else {
        return Ok(None);
    };
    let both_ways: Vec<_> = joints
        .iter()
        .flat_map(|&joint| [joint, joint.reversed()])
        .map(|joint| (socket_of(&joint), joint))
        .collect();
    let mut sockets = Vec::new();
    for (step, pair) in path.windows(2).enumerate() {
        if let Some(&(_, joint)) = both_ways.iter().find(|(socket, _)| socket == pair) {
            let children = [false, true].map(|is_last| {
                let kind = Kind {
                    size: joint.side.child_size(size),
                    joint,
                    is_last,
                };
                if !kinds.contains(&kind) {
                    kinds.push(kind);
                }
                1 + kinds.iter().take_while(|&&known| known != kind).count()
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
