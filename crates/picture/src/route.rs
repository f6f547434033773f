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
    for pair in squares.windows(2) {
        let ends = [pair[0], pair[1]];
        let gaps = gap_between_layers(ends, shape, layout)
            .into_iter()
            .chain(gaps_at_edges(ends, shape, layout));
        for Gap { leaves, comes_back } in gaps {
            run.push(leaves);
            runs.push(std::mem::replace(&mut run, vec![comes_back]));
        }
        run.push(layout.centre(pair[1]));
    }
    runs.push(run);
    runs
}

/// A break in the line of one move.
struct Gap {
    leaves: Point,
    comes_back: Point,
}

fn gap_between_layers(ends: [Square; 2], shape: &Shape, layout: Layout) -> Option<Gap> {
    let [from, to] = ends.map(|square| shape.size().in_box(square));
    let [down, right, deeper] = [0, 1, 2].map(|axis| to[axis] as f32 - from[axis] as f32);
    if deeper == 0.0 {
        return None;
    }
    // The strokes point as the move does when seen from above, or else aslant.
    let (right, down) = if right == 0.0 && down == 0.0 {
        (deeper, deeper)
    } else {
        (right, down)
    };
    let scale = STROKE * layout.cell / crate::length(right, down);
    let [start, end] = ends.map(|square| layout.centre(square));
    Some(Gap {
        leaves: (start.0 + scale * right, start.1 + scale * down),
        comes_back: (end.0 - scale * right, end.1 - scale * down),
    })
}

/// Follows a move as a ray, from edge to edge. A wrong move has no step, and so is drawn straight.
fn gaps_at_edges([from, to]: [Square; 2], shape: &Shape, layout: Layout) -> Vec<Gap> {
    let panel = layout.panel(0);
    let point = |[x, y]: [f64; 2]| {
        (
            panel.left + x as f32 * layout.cell,
            panel.top + y as f32 * layout.cell,
        )
    };
    // These three are in squares, across and then down.
    let sides = [shape.size().cols(), shape.size().rows()].map(f64::from);
    let mut position = [from.col, from.row].map(|line| f64::from(line) + 0.5);
    let (down, right) = shape.step(from, to).unwrap_or_default();
    let mut way_left = [right, down].map(f64::from);

    let mut gaps = Vec::new();
    loop {
        let edges_ahead = [0, 1].map(|axis| {
            if way_left[axis] > 0.0 {
                sides[axis]
            } else {
                0.0
            }
        });
        let shares_to_edge =
            [0, 1].map(|axis| ((edges_ahead[axis] - position[axis]) / way_left[axis]).abs());
        let share = shares_to_edge[0].min(shares_to_edge[1]);
        if share >= 1.0 {
            return gaps;
        }
        let leaves = [0, 1].map(|axis| position[axis] + share * way_left[axis]);
        // At a corner it crosses both edges.
        let crosses = shares_to_edge.map(|own_share| own_share - share < 1e-9);
        position = [0, 1].map(|axis| {
            if crosses[axis] {
                sides[axis] - edges_ahead[axis]
            } else {
                leaves[axis]
            }
        });
        way_left = way_left.map(|length| length * (1.0 - share));
        if crosses[0] && shape.wrap().is_twisted() {
            position[1] = sides[1] - position[1];
            way_left[1] = -way_left[1];
        }
        gaps.push(Gap {
            leaves: point(leaves),
            comes_back: point(position),
        });
    }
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
