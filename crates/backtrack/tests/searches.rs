//! The three searches against known answers and each other.

use std::ops::ControlFlow;

use backtrack::{Action, Error, Hopeless, Method, Order, Report, Search, Verdict};
use geometry::{Size, Square};

fn search(side: u32, from: Square, order: Order, warnsdorff: u64) -> Search {
    let mut search = Search::new(Size::new(side, side).unwrap());
    search.from = from;
    search.order = order.into();
    search.warnsdorff = warnsdorff;
    search
}

fn run(mut search: Search, method: Method, most_moves: u64) -> Report {
    search.method = method;
    let mut watch = |moves| {
        if moves < most_moves {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    search.run_watched(&mut watch).unwrap()
}

#[test]
fn finds_the_known_first_tours() {
    for line in include_str!("data/first_tours.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let number = |index: usize| fields[index].parse::<u32>().unwrap();
        let order = if fields[1] == "clockwise" {
            Order::Clockwise
        } else {
            Order::Anticlockwise
        };
        let steps: Result<_, _> = fields[5].split(' ').map(str::parse).collect();
        let search = search(
            number(0),
            Square::new(number(3), number(4)),
            order,
            number(2).into(),
        );
        assert_eq!(
            search.run().unwrap().verdict,
            steps.map_or(Verdict::NoTour, Verdict::Tour),
            "{line}"
        );
    }
}

#[test]
fn pruned_plain_and_recursive_searches_agree() {
    let mut compared = 0;
    for (rows, cols) in (1..=6).flat_map(|rows| (1..=7).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        for (case, from) in size.squares().enumerate() {
            let order = [Order::Anticlockwise, Order::Clockwise][case / 2 % 2];
            let mut search = search(1, from, order, [0, 0, 3, 12, 99][case % 5]);
            search.size = size;
            let [pruned, plain, recursive] = [Method::Pruned, Method::Plain, Method::Recursive]
                .map(|method| run(search, method, 400_000));
            assert_eq!(
                (&plain.verdict, plain.moves, plain.taken_back),
                (&recursive.verdict, recursive.moves, recursive.taken_back)
            );
            if plain.verdict != Verdict::GaveUp {
                assert_eq!(pruned.verdict, plain.verdict, "{search:?}");
                assert!(pruned.moves <= plain.moves);
                compared += 1;
            }
        }
    }
    assert!(compared > 400, "{compared}");
}

#[test]
fn the_corner_of_the_chessboard_costs_what_the_textbook_search_costs() {
    let search = Search::new(Size::CHESS);
    let plain = run(search, Method::Plain, u64::MAX);
    assert_eq!((plain.moves, plain.taken_back), (8_250_732, 8_250_732 - 63));
    assert!(search.run().unwrap().moves <= 930);
}

#[test]
fn every_start_on_the_chessboard_takes_few_moves() {
    let total = |order, warnsdorff| -> u64 {
        let reports = Size::CHESS
            .squares()
            .map(|from| search(8, from, order, warnsdorff).run().unwrap());
        reports
            .inspect(|report| assert!(matches!(report.verdict, Verdict::Tour(_))))
            .map(|report| report.moves)
            .sum()
    };
    assert!(total(Order::Anticlockwise, 0) <= 65_441);
    assert!(total(Order::Clockwise, 32) <= 6_550);
}

#[test]
fn the_hybrid_search_finds_the_same_tours_without_pruning() {
    let plain_moves = Size::CHESS.squares().map(|from| {
        let search = search(8, from, Order::Clockwise, 32);
        let plain = run(search, Method::Plain, u64::MAX);
        assert_eq!(plain.verdict, search.run().unwrap().verdict);
        plain.moves
    });
    assert_eq!(plain_moves.sum::<u64>(), 90_404_248);
}

#[test]
fn every_size_up_to_20_is_solved_from_the_corner() {
    for side in 5..=20 {
        let size = Size::new(side, side).unwrap();
        let Verdict::Tour(steps) = run(Search::new(size), Method::Pruned, 1_000_000).verdict else {
            panic!("no tour of {size}");
        };
        let mut path: Vec<_> = size.squares().collect();
        path.sort_by_key(|&square| steps[size.index(square)]);
        assert!(path.windows(2).all(|pair| pair[0].reaches(pair[1])));
    }
}

#[test]
fn the_wrong_colour_is_refused_without_a_move() {
    let report = search(101, Square::new(0, 1), Order::Anticlockwise, 0)
        .run()
        .unwrap();
    assert_eq!((report.verdict, report.moves), (Verdict::NoTour, 0));
}

#[test]
fn no_size_overflows_the_stack() {
    let deep = |side| search(side, Square::new(0, 0), Order::Clockwise, u64::MAX);
    let depth = |report: Report| report.moves - report.taken_back;
    assert!(depth(run(deep(50), Method::Recursive, 10_000)) > 2000);
    assert!(depth(run(deep(600), Method::Plain, 400_000)) > 100_000);
    let mut too_deep = deep(51);
    too_deep.method = Method::Recursive;
    assert_eq!(too_deep.run().unwrap_err(), Error::TooDeep);
}

#[test]
fn events_are_the_search_and_their_reasons_hold() {
    let mut seen = Vec::new();
    for (side, start) in
        (3..=8).flat_map(|side| (0..side).map(move |col| (side, Square::new(col % 2, col))))
    {
        let mut search = search(side, start, Order::Anticlockwise, 0);
        let mut path = Vec::new();
        search.method = if side == 4 {
            Method::Plain
        } else {
            Method::Pruned
        };
        let watch = &mut |_| ControlFlow::Continue(());
        let mut events = search.events(watch).unwrap();
        let mut retreats = 0;
        for event in events.by_ref() {
            let Action::Retreat(why, squares) = &event.action else {
                path.push(event.square);
                assert_eq!(path.len(), event.depth());
                continue;
            };
            let exits = |square| {
                search
                    .size
                    .reach(square)
                    .filter(|near| !path.contains(near))
            };
            match (why, &squares[..]) {
                (Hopeless::Stuck, []) => assert_eq!(exits(event.square).count(), 0),
                (Hopeless::TwoLastSquares, [_, _]) | (Hopeless::LastSquareColour, [_]) => {
                    assert!(
                        squares
                            .iter()
                            .all(|&at| !path.contains(&at) && exits(at).count() == 1)
                    );
                }
                (Hopeless::CutOff, &[one, other]) => {
                    let mut reached = vec![one];
                    while let Some(next) = reached
                        .iter()
                        .flat_map(|&at| exits(at))
                        .find(|at| !reached.contains(at))
                    {
                        reached.push(next);
                    }
                    assert!(!reached.contains(&other) && !path.contains(&other));
                }
                (Hopeless::Exhausted | Hopeless::Proved, []) => {}
                _ => panic!("{event:?}"),
            }
            seen.extend((!seen.contains(why)).then_some(*why));
            assert_eq!((path.pop(), path.len()), (Some(event.square), event.step));
            retreats += 1;
        }
        let traced = events.finish();
        let untraced = search.run().unwrap();
        assert_eq!(
            (traced.verdict, traced.moves, retreats),
            (untraced.verdict, untraced.moves, untraced.taken_back)
        );
    }
    assert_eq!(seen.len(), 6);
}
