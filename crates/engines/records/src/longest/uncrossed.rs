//! The longest walk or loop in which no two moves cross or touch, but at their common square.
//!
//! The method is frontier dynamic programming. The squares are passed row by row, and at each its moves to
//! later squares are decided. Drawings that leave the same choices for the rest are one *state*, of
//! which only the longest is kept. A first sweep keeps few of the states at each square, the most
//! promising, and each later sweep keeps more. One that drops none is a proof.

mod state;
mod sweep;
mod window;

use geometry::{Question, Wrap, moves_meet};
use graph::{Graph, Node};
use progress::{Meter, Stopped, Watch};

use crate::Error;
use crate::error::LARGEST_UNCROSSED;
use crate::longest::{Best, Longest, backtracking, check};
use window::Window;

/// The states that the first sweep keeps at a square, and how that grows from one sweep to the next.
const FIRST_WIDTH: usize = 100;
const GROWTH: usize = 8;

/// The states at one square take about 200 bytes each, and those at all squares four.
const MOST_AT_A_SQUARE: usize = 16_000_000;
const MOST_IN_ALL: usize = 400_000_000;

/// Unless the board is long, most squares have far fewer states than the fullest.
const SPARSE_SQUARES: usize = 64;

/// Looks for the longest uncrossed walk, or loop, with the question's ends. It ends when that is proved,
/// when the watcher stops it, or when the memory that it allows itself is too little for a proof. `None` if
/// it is proved that there is none at all. It gives up only if it has none by the end.
pub fn longest_uncrossed(question: &Question, watch: Watch<'_>) -> Result<Option<Longest>, Error> {
    let shape = question.shape();
    if !shape.is_two_dimensional()
        || shape.wrap() != Wrap::None
        || shape.size().area() > LARGEST_UNCROSSED
    {
        return Err(Error::NotInThePlane);
    }
    check(question)?;
    let graph = Graph::new(shape);
    let meter = &mut Meter::new(watch);
    let mut best = Best::new(question, &graph);
    let ended = match Window::new(question) {
        Some(window) if best.to.is_none() || !best.closed && best.from != best.to => {
            sweep_wider(&mut best, &window, meter)
        }
        _ => {
            let may_move = |path: &[Node], to: Node| {
                let new = [path[path.len() - 1], to].map(|node| graph.square(node));
                !path
                    .windows(2)
                    .any(|old| moves_meet([old[0], old[1]].map(|node| graph.square(node)), new))
            };
            backtracking::search(&mut best, &may_move, meter)
        }
    };
    best.finish(question, ended)
}

fn sweep_wider(
    best: &mut Best<'_>,
    window: &Window<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    if !best.closed && best.to.is_none() {
        best.path.extend(best.from.or(best.graph.nodes().next()));
    }
    let mut width = FIRST_WIDTH;
    let widest =
        MOST_AT_A_SQUARE.min(MOST_IN_ALL / window.squares().saturating_sub(SPARSE_SQUARES).max(1));
    while !sweep::run(best, window, width, meter)? {
        if width == widest {
            return Err(Stopped);
        }
        width = widest.min(width * GROWTH);
    }
    if window.is_whole {
        Ok(())
    } else {
        Err(Stopped)
    }
}
