//! The line of a walk. A move across an edge leaves the board, and comes back on the other side.
//! One to another layer is a stroke out of its first square, and one into its second.

use geometry::{Shape, Square};

use crate::figure::Point;
use crate::layout::Layout;

/// The length of such a stroke, in squares.
const STROKE: f32 = 0.4;

/// The unbroken runs of the line through these squares.
pub(crate) fn runs(squares: &[Square], shape: &Shape, layout: Layout) -> Vec<Vec<Point>> {
    let mut runs = Vec::new();
    let mut run = Vec::from_iter(squares.first().map(|&first| layout.centre(first)));
    let sides = [shape.size().cols(), shape.size().rows()].map(f64::from);
    let point = |[x, y]: [f64; 2]| {
        (
            layout.panel(0).left + x as f32 * layout.cell,
            layout.panel(0).top + y as f32 * layout.cell,
        )
    };
    for pair in squares.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|square| shape.size().in_box(square));
        if from[2] != to[2] {
            // It points as the move does when seen from above, or else aslant.
            let way = [1, 0, 2].map(|axis| to[axis] as f32 - from[axis] as f32);
            let (right, down) = if way[..2] == [0.0; 2] {
                (way[2], way[2])
            } else {
                (way[0], way[1])
            };
            let scale = STROKE * layout.cell / crate::length(right, down);
            let start = layout.centre(pair[0]);
            let end = layout.centre(pair[1]);
            run.push((start.0 + scale * right, start.1 + scale * down));
            runs.push(std::mem::replace(
                &mut run,
                vec![(end.0 - scale * right, end.1 - scale * down)],
            ));
        }
        // In squares. A wrong move has no step, and is drawn straight.
        let mut at = [pair[0].col, pair[0].row].map(|line| f64::from(line) + 0.5);
        let (down, right) = shape.step(pair[0], pair[1]).unwrap_or_default();
        let mut rest = [right, down].map(f64::from);
        loop {
            let edge = |axis: usize| if rest[axis] > 0.0 { sides[axis] } else { 0.0 };
            let shares = [0, 1].map(|axis| ((edge(axis) - at[axis]) / rest[axis]).abs());
            let share = shares[0].min(shares[1]);
            if share >= 1.0 {
                break;
            }
            let leaves = [0, 1].map(|axis| at[axis] + share * rest[axis]);
            let is_crossed = |axis: usize| shares[axis] - share < 1e-9;
            at = [0, 1].map(|axis| {
                if is_crossed(axis) {
                    sides[axis] - edge(axis)
                } else {
                    leaves[axis]
                }
            });
            rest = rest.map(|length| length * (1.0 - share));
            if is_crossed(0) && shape.wrap().is_twisted() {
                at[1] = sides[1] - at[1];
                rest[1] = -rest[1];
            }
            run.push(point(leaves));
            runs.push(std::mem::replace(&mut run, vec![point(at)]));
        }
        run.push(layout.centre(pair[1]));
    }
    runs.push(run);
    runs
}

#[cfg(test)]
mod tests {
    use geometry::{Piece, Size, Wrap};

    use super::*;

    #[test]
    fn a_move_across_edges_keeps_its_slant_and_its_length() {
        let size = Size::new(5, 5).unwrap();
        let torus = Shape::from(size).with_moves(Piece::KNIGHT, Wrap::Torus);
        let layout = Layout::new(size);
        let in_squares = |(x, y): Point| {
            (
                (x - layout.panel(0).left) / layout.cell,
                (y - layout.panel(0).top) / layout.cell,
            )
        };
        let runs = runs(&[Square::new(0, 0), Square::new(4, 3)], &torus, layout);
        assert_eq!(
            Vec::from_iter(
                runs.into_iter()
                    .map(|run| Vec::from_iter(run.into_iter().map(in_squares)))
            ),
            [
                [(0.5, 0.5), (0.0, 0.25)],
                [(5.0, 0.25), (4.5, 0.0)],
                [(4.5, 5.0), (3.5, 4.5)]
            ]
        );
    }
}
