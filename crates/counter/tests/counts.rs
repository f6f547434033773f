//! Counts against the published ones, and against the listing.

use std::collections::HashSet;
use std::ops::ControlFlow;

use counter::{BigUint, Counter, Error, Part};
use fastrand::Rng;
use geometry::{Question, Shape, Size, Square, Walk};
use solver::Answer;

fn rectangle(rows: u32, cols: u32) -> Question {
    Question::new(Size::new(rows, cols).unwrap())
}

fn count(question: &Question) -> BigUint {
    Counter::new().tours(question).unwrap()
}

/// Checks the rows of the table that the test picks by (shorter side, longer side, closed).
fn check_published(is_wanted: fn(u32, u32, bool) -> bool) {
    for (index, line) in include_str!("data/counts.tsv").lines().skip(1).enumerate() {
        let fields: Vec<_> = line.split('\t').collect();
        let short = fields[0].parse().unwrap();
        let long = fields[1].parse().unwrap();
        let closed = fields[2] == "closed";
        if is_wanted(short, long, closed) {
            let board = if index % 2 == 0 {
                rectangle(short, long)
            } else {
                rectangle(long, short)
            };
            assert_eq!(
                count(&board.closed(closed)).to_string(),
                fields[3],
                "{line}"
            );
        }
    }
}

fn is_quick(short: u32, long: u32, closed: bool) -> bool {
    short <= 5
        || (short == 6 && (closed || long <= 10))
        || (short == 7 && closed && long <= 8)
        || (closed && short * long % 2 == 1)
}

#[test]
fn published_counts() {
    check_published(is_quick);
}

fn takes_seconds(short: u32, long: u32, closed: bool) -> bool {
    !is_quick(short, long, closed) && (short == 6 && long <= 12 || closed && long <= 8)
}

#[test]
#[ignore = "takes a minute: `make test-counts`"]
fn larger_published_counts() {
    check_published(takes_seconds);
}

#[test]
#[ignore = "takes minutes and 3 GiB: `make test-counts`"]
fn largest_published_counts() {
    check_published(|short, long, closed| {
        let is_in_reach = short == 6 || closed || long <= 8;
        is_in_reach && !is_quick(short, long, closed) && !takes_seconds(short, long, closed)
    });
}

/// The data are this counter's sixteen parts, which took two CPU hours. Their sum is the figure that KeyTo9_Fans gave on
/// the emath forum in 2015. The cheapest part is counted again.
#[test]
#[ignore = "takes minutes and 6 GiB: `make test-counts`"]
fn a_part_of_closed_9x10() {
    let tours = |line: &str| line.split_once('\t').unwrap().1.parse::<BigUint>().unwrap();
    let parts = Vec::from_iter(
        include_str!("data/closed-9x10.tsv")
            .lines()
            .skip(1)
            .map(tours),
    );
    assert_eq!(
        parts.iter().sum::<BigUint>().to_string(),
        "19381952998732022416892"
    );
    let ninth = Counter::new()
        .part(Part::new(9, 16))
        .tours(&rectangle(9, 10).closed(true));
    assert_eq!(ninth.as_ref(), Ok(&parts[8]));
}

#[test]
fn the_watcher_is_asked_while_a_long_count_is_surveyed() {
    let mut asked = 0;
    let counter = Counter::new()
        .on_forecast(|_| panic!("it went on"))
        .watch(|_| {
            asked += 1;
            if asked < 100 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    assert_eq!(counter.tours(&rectangle(50_000, 3)), Err(Error::GaveUp));
}

/// The counts obey a linear recurrence, so each is about the same multiple of the one before. That
/// would not hold across a change of number type if digits were lost.
#[test]
fn counts_grow_steadily_past_64_and_128_bits() {
    let counts: Vec<_> = (40..=220)
        .step_by(2)
        .map(|length| count(&rectangle(3, length).closed(true)))
        .collect();
    assert!(counts[counts.len() - 1].bits() > 300);
    for pair in counts.windows(2) {
        assert_eq!(&pair[1] * 1000_u32 / &pair[0], BigUint::from(9731_u32));
    }
}

#[test]
fn counts_by_start_add_up() {
    let by_start = |question: &Question| {
        let counts = Counter::new().tours_by_start(question).unwrap();
        Vec::from_iter(
            question
                .shape()
                .squares()
                .map(|at| counts.get(at).unwrap().clone()),
        )
    };
    let counts = by_start(&rectangle(5, 5));
    assert_eq!(
        [0, 1, 2, 12].map(|square| counts[square].clone()),
        [304_u32, 0, 56, 64].map(BigUint::from)
    );
    for question in [
        rectangle(4, 7),
        rectangle(5, 6).to(Square::new(1, 1)).unwrap(),
    ] {
        assert_eq!(
            by_start(&question).into_iter().sum::<BigUint>(),
            count(&question)
        );
    }
    assert_eq!(
        by_start(&rectangle(6, 6).closed(true)),
        vec![BigUint::from(19_724_u32); 36]
    );
}

#[test]
fn the_listing_has_exactly_the_tours_that_are_counted() {
    let mut random = Rng::with_seed(1);
    let mut boards_with_tours = 0;
    for _ in 0..12_000 {
        let (rows, cols) = [
            (3, 4),
            (4, 5),
            (5, 5),
            (6, 5),
            (3, 10),
            (7, 4),
            (6, 6),
            (3, 3),
        ][random.usize(..8)];
        let size = Size::new(rows, cols).unwrap();
        let mut square = || size.square(random.usize(..size.area() as usize));
        let holes: Vec<_> = (0..8).map(|_| square()).collect();
        let [from, to] = [square(), square()];
        let holes = &holes[..random.usize(if size.area() > 30 { 5 } else { 0 }..7)];
        let shape = Shape::with_holes(size, |square| holes.contains(&square)).unwrap();
        let [from, to] =
            [from, to].map(|end| Some(end).filter(|&end| shape.is_open(end) && random.bool()));
        let question = Question::new(shape).closed(random.u8(..3) == 0);
        let question = question.from(from).unwrap().to(to).unwrap();

        let expected = count(&question);
        if expected > BigUint::from(1500_u32) {
            continue;
        }
        let mut listed = HashSet::new();
        let answer = solver::list(
            &question,
            None,
            &mut |_| ControlFlow::Continue(()),
            &mut |tour| {
                let attempt =
                    geometry::Attempt::from_path(tour.shape().clone(), tour.squares().collect())
                        .unwrap();
                let path = attempt.path();
                assert!(
                    attempt.fault().is_none() && (attempt.is_closed() || !question.is_closed()),
                    "{question:?}"
                );
                assert!(
                    from.is_none_or(|from| from == path[0])
                        && to.is_none_or(|to| path.last() == Some(&to))
                );
                assert!(listed.insert(path.to_vec()), "{question:?}");
                ControlFlow::Continue(())
            },
        );
        let has_tours = matches!(answer.unwrap(), Answer::Yes(()));
        assert_eq!(
            (BigUint::from(listed.len()), has_tours),
            (expected, !listed.is_empty()),
            "{question:?}"
        );
        boards_with_tours += usize::from(has_tours);
    }
    assert!(boards_with_tours > 500, "{boards_with_tours}");
}

#[test]
fn a_board_that_plainly_has_no_tour_counts_0_at_any_size() {
    let corners = rectangle(1_000_000, 1_000_000)
        .from(Square::new(0, 0))
        .unwrap();
    let corners = corners.to(Square::new(1, 1)).unwrap();
    for question in [
        rectangle(999_999, 999_999).closed(true),
        rectangle(4, 1_000_000).closed(true),
        rectangle(2, 1_000_000),
        corners,
    ] {
        assert_eq!(count(&question), BigUint::ZERO);
    }
}

#[test]
fn limits_are_kept() {
    let chessboard = rectangle(8, 8).closed(true);
    assert_eq!(
        Counter::new().tours(&rectangle(9, 10)),
        Err(Error::OutOfReach)
    );
    assert_eq!(
        Counter::new().tours(&rectangle(1_000_000, 8)),
        Err(Error::OutOfReach)
    );
    assert_eq!(
        Counter::new().memory(1 << 22).tours(&chessboard),
        Err(Error::OutOfMemory)
    );
    // It takes some 190 MB.
    let long = Counter::new().memory(20 << 20).tours(&rectangle(6, 30));
    assert!(
        matches!(long, Err(Error::TooLittleMemory(60_000_000..600_000_000))),
        "{long:?}"
    );
    let watch = |steps| {
        if steps < 100_000 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    assert_eq!(
        Counter::new().watch(watch).tours(&chessboard),
        Err(Error::GaveUp)
    );
}
