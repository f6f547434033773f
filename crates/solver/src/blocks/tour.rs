//! A solved tour, and the two ways of reading it.

use std::io;

use geometry::{Cell, Shape, Square, Walk};
use progress::{Meter, Stopped};

use super::joint::DEPTH;
use super::pattern::{self, MOST_SOCKETS, Pattern, Socket};
use crate::problem::Problem;

/// A tour of a whole board. Read it through [`Walk`].
#[derive(Debug)]
pub struct Tour {
    shape: Shape,
    core_origin: Square,
    /// The core's pattern comes first.
    patterns: Vec<Pattern>,
}

/// A pattern, placed on the board.
#[derive(Clone, Copy)]
struct Block<'a> {
    pattern: &'a Pattern,
    origin: Square,
    /// What to add to the pattern's steps, after each number of its sockets.
    offsets: [u64; MOST_SOCKETS + 1],
}

/// A block that the knight has entered and not finished.
struct Visiting<'a> {
    block: Block<'a>,
    steps_done: u32,
    detours_done: u8,
}

impl<'a> Visiting<'a> {
    fn new(block: Block<'a>) -> Self {
        Self {
            block,
            steps_done: 0,
            detours_done: 0,
        }
    }
}

impl Tour {
    /// The tour that follows a path over the whole board.
    #[doc(hidden)]
    pub fn whole(shape: Shape, path: Vec<Square>) -> Self {
        let patterns = vec![Pattern::new(&shape, path, Vec::new(), None)];
        Self {
            shape,
            core_origin: Square::new(0, 0),
            patterns,
        }
    }

    /// A tour built from blocks, if they fit. The problem must [suit](Problem::suits_blocks) them.
    pub(crate) fn in_blocks(
        problem: Problem<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stopped> {
        Ok(
            pattern::solve(problem, meter)?.map(|(core_origin, patterns)| Self {
                shape: problem.shape.clone(),
                core_origin,
                patterns,
            }),
        )
    }

    fn core(&self) -> Block<'_> {
        self.place(&self.patterns[0], self.core_origin, 0)
    }

    fn place<'a>(&self, pattern: &'a Pattern, origin: Square, first_step: u64) -> Block<'a> {
        let board = self.shape.size();
        let mut offsets = [first_step; MOST_SOCKETS + 1];
        for (index, Socket { joint, .. }) in pattern.sockets.iter().enumerate() {
            // A detour up or down takes in the arms too, so it spans the board.
            let breadth = if joint.side.is_vertical() {
                board.cols()
            } else {
                pattern.size.rows()
            };
            let area = u64::from(breadth)
                * u64::from(joint.side.lines_beyond(board, origin, pattern.size));
            offsets[index + 1] = offsets[index] + if joint.is_layer { area / 2 } else { area };
        }
        Block {
            pattern,
            origin,
            offsets,
        }
    }

    /// The block that hangs on a socket.
    fn child(&self, parent: &Block<'_>, index: usize) -> Block<'_> {
        let Socket {
            step,
            joint,
            children,
        } = &parent.pattern.sockets[index];
        let size = parent.pattern.size;
        let is_last = joint
            .side
            .lines_beyond(self.shape.size(), parent.origin, size)
            == DEPTH;
        let origin = joint.side.child_origin(parent.origin, size);
        self.place(
            &self.patterns[children[usize::from(is_last)]],
            origin,
            parent.offsets[index] + *step as u64 + 1,
        )
    }

    /// Adds to `blocks` all their descendants in one direction: vertically, or else sideways.
    fn add_descendants<'a>(&'a self, blocks: &mut Vec<Block<'a>>, vertically: bool) {
        let mut next = 0;
        while let Some(&block) = blocks.get(next) {
            for (index, socket) in block.pattern.sockets.iter().enumerate() {
                if socket.joint.side.is_vertical() == vertically {
                    blocks.push(self.child(&block, index));
                }
            }
            next += 1;
        }
    }
}

impl Walk for Tour {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn last_step(&self) -> u64 {
        self.shape.len() - 1
    }

    fn is_closed(&self) -> bool {
        matches!(self.patterns[0].path[..], [first, _, .., last] if self.shape.joins(last, first))
    }

    fn squares(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        let mut stack = vec![Visiting::new(self.core())];
        Box::new(std::iter::from_fn(move || {
            loop {
                let top = stack.last_mut()?;
                let Block {
                    pattern, origin, ..
                } = top.block;
                let step = top.steps_done as usize;
                let Some(in_block) = pattern.path.get(step) else {
                    stack.pop();
                    continue;
                };
                top.steps_done += 1;
                let next_socket = usize::from(top.detours_done);
                if pattern
                    .sockets
                    .get(next_socket)
                    .is_some_and(|socket| socket.step == step)
                {
                    top.detours_done += 1;
                    let child = self.child(&top.block, next_socket);
                    stack.push(Visiting::new(child));
                }
                return Some(Square::new(
                    origin.row + in_block.row,
                    origin.col + in_block.col,
                ));
            }
        }))
    }

    /// Each block of the spine makes a *band* across the board with its arms. One band is held at a time.
    fn rows(&self, visit: &mut dyn FnMut(&[Cell]) -> io::Result<()>) -> io::Result<()> {
        let mut spine = vec![self.core()];
        self.add_descendants(&mut spine, true);
        spine.sort_unstable_by_key(|block| block.origin);
        let mut band = Vec::new();
        let mut cells = vec![Cell::HOLE; self.shape.size().cols() as usize];
        for layers in spine.chunk_by(|a, b| a.origin == b.origin) {
            layers.clone_into(&mut band);
            self.add_descendants(&mut band, false);
            for row in 0..layers[0].pattern.size.rows() as usize {
                if !self.shape.is_rectangle() {
                    cells.fill(Cell::HOLE);
                }
                for Block {
                    pattern,
                    origin,
                    offsets,
                } in &band
                {
                    let width = pattern.size.cols() as usize;
                    let marks = &pattern.marks[row * width..][..width];
                    for (mark, cell) in marks.iter().zip(&mut cells[origin.col as usize..]) {
                        mark.write_to(cell, offsets);
                    }
                }
                visit(&cells)?;
            }
        }
        Ok(())
    }
}
