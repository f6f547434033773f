//! The tables of known answers.

use geometry::Square;

use crate::{Ends, drawn, rectangle, solve};

/// Each row's numbers, and whether it says yes.
fn rows(table: &str) -> impl Iterator<Item = (Vec<u32>, bool)> {
    let numbers = |line: &str| {
        line.split('\t')
            .filter_map(|field| field.parse().ok())
            .collect()
    };
    table
        .lines()
        .skip(1)
        .map(move |line| (numbers(line), line.ends_with("yes")))
}

#[test]
fn starts_and_pairs() {
    for (row, exists) in
        rows(include_str!("../data/starts.tsv")).chain(rows(include_str!("../data/pairs.tsv")))
    {
        let square = |at: usize| Some(Square::new(*row.get(at)?, row[at + 1]));
        let ends = Ends {
            from: square(2),
            to: square(4),
            closed: false,
        };
        assert_eq!(
            solve(&rectangle(row[0], row[1]), ends).is_ok(),
            exists,
            "{row:?}"
        );
    }
}

#[test]
fn boards_with_holes() {
    for line in include_str!("../data/holes.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let ends = Ends {
            closed: fields[1] == "closed",
            ..Ends::default()
        };
        assert_eq!(
            solve(&drawn(fields[0]), ends).is_ok(),
            fields[2] == "yes",
            "{line}"
        );
    }
}
