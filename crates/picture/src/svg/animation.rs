//! The walking piece.
//!
//! All of it is in a style sheet that applies only where motion is welcome. Anywhere else, the
//! piece stays hidden and the picture is the still one.

use svg::node::element::{Path, Style};
use svg::{Document, Node};

use super::through;
use crate::figure::Point;

/// The share of each round, in percent, that is spent walking. The rest shows the finished tour.
const WALKING: f32 = 88.0;

/// A knight's outline in a box from -10 to 10, facing left.
const KNIGHT: [Point; 15] = [
    (-7.0, 10.0),
    (-6.0, 6.0),
    (-1.0, 0.0),
    (-4.0, 0.5),
    (-6.5, 2.5),
    (-9.0, 1.0),
    (-9.0, -1.0),
    (-4.5, -7.0),
    (-4.0, -10.0),
    (-1.5, -8.0),
    (3.0, -7.0),
    (6.5, -3.0),
    (8.0, 3.0),
    (8.0, 10.0),
    (-7.0, 10.0),
];

/// Stands for any other piece.
const DIAMOND: [Point; 5] = [
    (0.0, -10.0),
    (9.0, 0.0),
    (0.0, 10.0),
    (-9.0, 0.0),
    (0.0, -10.0),
];

/// Makes a stretch of the path ready to be drawn by sliding one long dash over it.
pub(super) fn prepare(stretch: &mut dyn Node, index: usize) {
    let attributes = stretch.get_attributes_mut().expect("a path has attributes");
    attributes.insert("id".into(), format!("stretch{index}").into());
    attributes.insert("pathLength".into(), 100.into());
}

/// Time is shared out by length, so the piece and the dashes keep step at a steady speed.
pub(super) fn add(document: &mut Document, stretches: &[&[Point]], radius: f32, is_knight: bool) {
    let step = |pair: &[Point]| crate::length(pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
    let length = |stretch: &&[Point]| stretch.windows(2).map(step).sum::<f32>();
    let whole: f32 = stretches.iter().map(length).sum();
    let moves = stretches
        .iter()
        .map(|stretch| stretch.len() - 1)
        .sum::<usize>() as f32;
    let timing = format!("{:.1}s linear infinite", (0.35 * moves).clamp(4.0, 60.0));
    let mut rules = String::new();
    let mut done = 0.0;
    for (index, stretch) in stretches.iter().enumerate() {
        let from = done;
        done += WALKING * length(stretch) / whole;
        rules += &format!(
            "#stretch{index} {{ stroke-dasharray: 100 200; animation: draw{index} {timing} }}\n\
             @keyframes draw{index} {{ 0%, {from:.3}% {{ stroke-dashoffset: 101 }} {done:.3}%, 100% {{ stroke-dashoffset: 0 }} }}\n"
        );
    }
    // It jumps where the line leaves the board.
    let unbroken = stretches.chunk_by(|before, after| before.last() == after.first());
    let route = String::from_iter(unbroken.map(|run| {
        through(
            run[0]
                .iter()
                .take(1)
                .chain(run.iter().flat_map(|stretch| &stretch[1..])),
        )
    }));
    rules += &format!(
        "#knight {{ visibility: visible; offset-path: path('{route}'); offset-rotate: 0deg; animation: walk {timing} }}\n\
         @keyframes walk {{ 0% {{ offset-distance: 0% }} {WALKING}%, 100% {{ offset-distance: 100% }} }}\n"
    );
    document.append(Style::new(format!(
        "@media (prefers-reduced-motion: no-preference) {{\n{rules}}}"
    )));

    let outline = if is_knight { &KNIGHT[..] } else { &DIAMOND }.iter();
    let outline: Vec<_> = outline
        .map(|(x, y)| (0.14 * radius * x, 0.14 * radius * y))
        .collect();
    let knight = Path::new()
        .set("id", "knight")
        .set("d", through(&outline))
        .set("visibility", "hidden");
    document.append(
        knight
            .set("fill", "#111")
            .set("stroke", "white")
            .set("stroke-width", 1.5),
    );
}
