//! Random boards with holes.

use fastrand::Rng;
use geometry::{Shape, Size, Square};

use crate::{Ends, picture, solve};

/// Random holes that keep the colours in balance, so that a tour is likely but not certain.
fn random_problem(random: &mut Rng, longest_side: u32) -> (Shape, Ends) {
    let size = Size::new(random.u32(3..=longest_side), random.u32(3..=longest_side)).unwrap();
    let mut squares: Vec<Square> = size.squares().collect();
    random.shuffle(&mut squares);
    let holes_per_colour = random.usize(..=squares.len() / 7);
    let colour = |light, spare: usize| {
        let all: Vec<Square> = squares
            .iter()
            .copied()
            .filter(|square| square.is_light() == light)
            .collect();
        all[..(squares.len() / 2 - holes_per_colour - spare).max(1)].to_vec()
    };
    let closed = random.u32(..3) == 0;
    let spare = if closed { 0 } else { random.usize(..2) };
    let open = [colour(true, 0), colour(false, spare)].concat();
    let mut end = || (random.u32(..3) == 0).then(|| open[random.usize(..open.len())]);
    let ends = Ends {
        from: end(),
        to: end(),
        closed,
    };
    (
        Shape::with_holes(size, |square| !open.contains(&square)).unwrap(),
        ends,
    )
}

/// Plain backtracking, with no idea in common with the solver.
fn extends(shape: &Shape, ends: Ends, path: &mut Vec<Square>) -> bool {
    let first = path[0];
    let last = path[path.len() - 1];
    if path.len() as u64 == shape.len() {
        return ends.to.is_none_or(|to| to == last)
            && (!ends.closed || (path.len() > 2 && last.reaches(first)));
    }
    shape.reach(last).any(|next| {
        !path.contains(&next) && {
            path.push(next);
            let found = extends(shape, ends, path);
            path.pop();
            found
        }
    })
}

#[test]
fn small_boards_agree_with_an_exhaustive_search() {
    let mut random = Rng::with_seed(4);
    let mut tours = 0;
    for _ in 0..4000 {
        let (shape, ends) = random_problem(&mut random, 6);
        if shape.len() <= 20 {
            let mut starts = shape
                .squares()
                .filter(|&start| ends.from.is_none_or(|from| from == start));
            let exists = starts.any(|start| extends(&shape, ends, &mut vec![start]));
            assert_eq!(
                solve(&shape, ends).is_ok(),
                exists,
                "{ends:?} on {}",
                picture(&shape)
            );
            tours += usize::from(exists);
        }
    }
    assert!(tours > 150, "{tours}");
}

#[test]
fn larger_boards_are_decided_like_their_mirror_images() {
    let mut random = Rng::with_seed(5);
    for case in 0..6000 {
        let (shape, ends) = random_problem(&mut random, if case % 10 == 0 { 40 } else { 12 });
        let flip = |square: Square| Square::new(square.col, square.row);
        let size = Size::new(shape.size().cols(), shape.size().rows()).unwrap();
        let mirror = Shape::with_holes(size, |square| !shape.is_open(flip(square))).unwrap();
        let mirrored = Ends {
            from: ends.to.map(flip),
            to: ends.from.map(flip),
            ..ends
        };
        assert_eq!(
            solve(&shape, ends).is_ok(),
            solve(&mirror, mirrored).is_ok(),
            "{ends:?} on {}",
            picture(&shape)
        );
    }
}
