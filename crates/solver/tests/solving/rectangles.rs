//! Rectangles of every kind, against the theorems about them.

use std::collections::HashSet;

use fastrand::Rng;
use geometry::{Question, Square, Walk};
use solver::{Error, Request};

use crate::{Ends, check, rectangle, solve};

/// Schwenk's theorem.
fn has_closed_tour(rows: u32, cols: u32) -> bool {
    let short = rows.min(cols);
    let long = rows.max(cols);
    (short * long).is_multiple_of(2)
        && ![1, 2, 4].contains(&short)
        && !(short == 3 && [4, 6, 8].contains(&long))
}

fn random_square(random: &mut Rng, rows: u32, cols: u32) -> Square {
    Square::new(random.u32(..rows), random.u32(..cols))
}

#[test]
fn closed_tours_follow_schwenk() {
    let mut random = Rng::with_seed(1);
    for (rows, cols) in (1..=46).flat_map(|rows| (1..=46).map(move |cols| (rows, cols))) {
        let from = random
            .bool()
            .then(|| random_square(&mut random, rows, cols));
        let ends = Ends {
            from,
            to: None,
            closed: true,
        };
        assert_eq!(
            solve(&rectangle(rows, cols), ends).is_ok(),
            has_closed_tour(rows, cols),
            "{rows}x{cols}"
        );
    }
}

/// Lengths up to 72 put a start in every place that it can have in a core.
#[test]
fn long_strips_have_a_tour_from_every_square_that_colours_and_four_lines_allow() {
    for (width, length) in (3..=5).flat_map(|width| (12..=72).map(move |length| (width, length))) {
        for (across, along) in
            (0..width).flat_map(|across| (0..length).map(move |along| (across, along)))
        {
            let exists = if width == 4 {
                across % 3 == 0
            } else {
                width * length % 2 == 0 || (across + along) % 2 == 0
            };
            let (shape, from) = if (length + along / 2) % 3 == 0 {
                (rectangle(length, width), Square::new(along, across))
            } else {
                (rectangle(width, length), Square::new(across, along))
            };
            let ends = Ends {
                from: Some(from),
                ..Ends::default()
            };
            assert_eq!(
                solve(&shape, ends).is_ok(),
                exists,
                "{} from {from:?}",
                shape.size()
            );
        }
    }
}

#[test]
fn with_sides_of_six_or_more_only_the_colours_forbid() {
    let mut random = Rng::with_seed(2);
    for case in 0..3000 {
        let longest = if case % 10 == 0 { 150 } else { 14 };
        let (rows, cols) = (random.u32(6..longest), random.u32(6..longest));
        let from = random_square(&mut random, rows, cols);
        let to = (case % 3 > 0)
            .then(|| random_square(&mut random, rows, cols))
            .filter(|&to| to != from);
        let exists = if rows * cols % 2 == 1 {
            from.is_light() && to.is_none_or(Square::is_light)
        } else {
            to.is_none_or(|to| to.is_light() != from.is_light())
        };
        let ends = Ends {
            from: Some(from),
            to,
            closed: false,
        };
        assert_eq!(
            solve(&rectangle(rows, cols), ends).is_ok(),
            exists,
            "{rows}x{cols} {ends:?}"
        );
    }
}

#[test]
fn both_ends_of_a_strip_are_always_decided_alike_in_both_directions() {
    let mut random = Rng::with_seed(3);
    for _ in 0..1500 {
        let (rows, cols) = (random.u32(3..=5), random.u32(4..=200));
        // The hard pairs lie near the short sides.
        let mut end = || {
            let col = [
                random.u32(..4),
                cols - 1 - random.u32(..4),
                random.u32(..cols),
            ][random.usize(..3)];
            Some(Square::new(random.u32(..rows), col))
        };
        let from = end();
        let to = end();
        let shape = rectangle(rows, cols);
        let there = Ends {
            from,
            to,
            closed: false,
        };
        let back = Ends {
            from: to,
            to: from,
            closed: false,
        };
        assert_eq!(
            solve(&shape, there).is_ok(),
            solve(&shape, back).is_ok(),
            "{rows}x{cols} {there:?}"
        );
    }
}

#[test]
fn the_start_is_the_top_left_if_it_can_be() {
    let first = |rows, cols, to, closed| {
        solve(
            &rectangle(rows, cols),
            Ends {
                from: None,
                to,
                closed,
            },
        )
        .unwrap()
        .squares()
        .next()
        .unwrap()
    };
    let corner = Square::new(0, 0);
    assert_eq!(
        [first(4, 77, None, false), first(50, 50, None, true)],
        [corner; 2]
    );
    assert_eq!(
        [
            first(60, 60, Some(Square::new(40, 41)), false),
            first(60, 60, Some(Square::new(1, 2)), true)
        ],
        [corner; 2]
    );
    assert_ne!(first(60, 60, Some(Square::new(40, 40)), false), corner);
    assert_ne!(first(60, 60, Some(Square::new(40, 41)), true), corner);
}

#[test]
fn seeds_give_different_tours_and_the_same_seed_the_same() {
    for shape in [
        rectangle(8, 8),
        rectangle(3, 100),
        rectangle(4, 100),
        rectangle(70, 70),
    ] {
        let path = |seed: u64| {
            let tour = crate::seeded(&Question::new(shape.clone()), seed);
            check(&tour, &shape, Ends::default());
            tour.squares().collect::<Vec<_>>()
        };
        assert_eq!((0..20).map(path).collect::<HashSet<_>>().len(), 20);
        assert_eq!(path(5), path(5));
    }
}

#[test]
fn the_largest_board_is_solved_without_being_held() {
    let shape = rectangle(999_999, 999_999);
    let from = Square::new(123_456, 654_322);
    let tour = Request::new(shape.clone()).from(from).solve().unwrap();
    let path: Vec<_> = tour.squares().take(100_000).collect();
    assert!(path[0] == from && path.windows(2).all(|pair| pair[0].reaches(pair[1])));
    let both_ends = Question::new(shape)
        .from(from)
        .unwrap()
        .to(Square::new(0, 0))
        .unwrap();
    let both_ends = solver::solve(&both_ends, None, &mut |_| {
        std::ops::ControlFlow::Continue(())
    });
    assert!(matches!(
        both_ends,
        Err(Error::Invalid(geometry::Error::TooLargeToHold(_)))
    ));
}
