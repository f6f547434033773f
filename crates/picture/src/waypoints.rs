//! A puzzle of waypoints as its players know it: numbered discs, and the solution as one line.

use geometry::{Given, Shape, Square};

use crate::figure::{BASELINE, BLACK, Figure, LineKind, WHITE, Weight};
use crate::{Picture, TooLarge, route};

impl Picture {
    /// A board with its waypoints, and a line along `path`, which may be empty.
    pub fn of_waypoints(
        shape: &Shape,
        waypoints: &[Given],
        path: &[Square],
        title: String,
    ) -> Result<Self, TooLarge> {
        let mut picture = Self::grid(shape, &[], 1, title)?;
        let layout = picture.layout;
        // The moves of a leaper cross each other, and so need a thinner line.
        let is_short = |pair: &[Square]| {
            shape
                .step(pair[0], pair[1])
                .is_some_and(|(down, right)| down.abs() + right.abs() == 1)
        };
        let share = if path.windows(2).all(is_short) {
            0.34
        } else {
            0.07
        };
        for points in route::runs(path, shape, layout)
            .into_iter()
            .filter(|run| run.len() > 1)
        {
            let width = share * layout.cell;
            picture.figures.push(Figure::Line {
                points,
                width,
                colour: [165; 3],
                kind: LineKind::Plain,
            });
        }

        let digits = waypoints
            .last()
            .map_or(1, |last| last.step.to_string().len());
        let size = layout.cell * (0.82 / digits as f32).min(0.42);
        for waypoint in waypoints {
            let centre = layout.centre(waypoint.square);
            picture.figures.push(Figure::Disc {
                centre,
                radius: 0.37 * layout.cell,
                colour: BLACK,
            });
            picture.figures.push(Figure::Text {
                at: (centre.0, centre.1 + BASELINE * size),
                size,
                weight: Weight::Bold,
                colour: WHITE,
                text: waypoint.step.to_string(),
            });
        }
        Ok(picture)
    }
}
