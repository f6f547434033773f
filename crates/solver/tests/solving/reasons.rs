//! The wording of a "no".

use geometry::{Shape, Square};

use crate::{Ends, drawn, rectangle, solve};

#[test]
fn each_kind_of_obstacle_is_named() {
    let open = Ends::default();
    let closed = Ends {
        closed: true,
        ..Ends::default()
    };
    let from = |row, col| Ends {
        from: Some(Square::new(row, col)),
        ..open
    };
    let between = |a, b, c, d| Ends {
        to: Some(Square::new(c, d)),
        ..from(a, b)
    };
    let cases: [(Shape, Ends, &str); 13] = [
        (
            rectangle(999, 999),
            closed,
            "499,001 light and 499,000 dark",
        ),
        (
            rectangle(5, 5),
            from(0, 1),
            "but b5 (0,1) is dark. A start on",
        ),
        (
            rectangle(8, 8),
            between(0, 0, 7, 7),
            "a8 (0,0) and h1 (7,7) are both light",
        ),
        (rectangle(2, 1_000_000), open, "falls apart"),
        (rectangle(4, 1_000_000), closed, "four rows"),
        (rectangle(1000, 4), from(9, 1), "in the inner columns"),
        (rectangle(3, 3), open, "No move leads to or from b2 (1,1)"),
        (
            drawn("....../..#.../....../...#../....../......"),
            closed,
            "a6 (0,0) has only one way in",
        ),
        (
            drawn(".#..../....../....../.#..../....../......"),
            between(4, 2, 5, 0),
            "The only move from a1 (5,0) leads to c2 (4,2), the other end",
        ),
        (rectangle(3, 4), closed, "four columns"),
        (rectangle(3, 6), closed, "have too few neighbours"),
        (rectangle(3, 5), open, "The forced moves"),
        (
            drawn("....../..#.../....../...#../....../......"),
            from(5, 5),
            "must be an end of the tour, as must f1 (5,5)",
        ),
    ];
    for (shape, ends, words) in cases {
        let reason = solve(&shape, ends).unwrap_err();
        assert!(reason.contains(words), "{}: {reason}", shape.size());
    }
}

#[test]
fn a_start_that_is_suggested_works() {
    let shape = rectangle(3, 7);
    let reason = solve(
        &shape,
        Ends {
            from: Some(Square::new(1, 3)),
            ..Ends::default()
        },
    )
    .unwrap_err();
    let named = |square: &Square| {
        reason.contains(&format!(
            "A start on {} would",
            shape.size().describe(*square)
        ))
    };
    let from = shape.squares().find(named).expect(&reason);
    assert!(
        solve(
            &shape,
            Ends {
                from: Some(from),
                ..Ends::default()
            }
        )
        .is_ok()
    );
}
