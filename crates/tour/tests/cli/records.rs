//! Magic, longest and uncrossed tours, and distinct counts.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{piped, tour};

fn verdict(solving: &str, checking: &str) -> Value {
    piped(
        tour(&format!("solve {solving}")).ok(),
        &format!("check --format json {checking}"),
    )
    .json()
}

#[test]
fn known_records() {
    for row in include_str!("../data/records.tsv").lines().skip(1) {
        let [args, answer, _] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let board = args.split(' ').nth(1).unwrap();
        if args.starts_with("count") {
            assert_eq!(tour(args).ok().trim(), answer, "{args}");
        } else if answer == "0" {
            tour(args).fails(1, "There is no uncrossed loop");
        } else {
            let args = if board.contains('/') {
                args.replace(board, "-")
            } else {
                args.to_owned()
            };
            let found = piped(board.replace('/', "\n"), &format!("{args} --format json")).json();
            assert_eq!(
                (found["moves"].to_string(), &found["proved"]),
                (answer.to_owned(), &Value::Bool(true)),
                "{row}"
            );
            assert_eq!(found["closed"], args.contains("--closed"), "{row}");
        }
    }
}

#[test]
fn an_oblong_board_has_one_sum_for_rows_and_one_for_columns() {
    let grid = tour("solve 8x12 --magic").ok();
    assert!(
        piped(&grid, "check")
            .ok()
            .contains("Rows sum to 582, and columns to 388")
    );
    assert_eq!(piped(&grid, "check --format json").json()["magic"], "semi");
    tour("solve 8x10 --magic --time-limit 0.2").fails(3, "Gave up");
    tour("solve 6x10 --magic").fails(1, "15 are high");
    tour("solve 7x8 --magic").fails(1, "8 columns cannot share");
}

#[test]
fn magic_tours_are_built() {
    let tours = BTreeSet::from_iter(
        (0..4).map(|seed| tour(&format!("solve 8 --magic --seed {seed}")).ok()),
    );
    assert_eq!(tours.len(), 4);
    assert!(
        tours
            .iter()
            .all(|grid| piped(grid, "check").ok().contains("sum to 260"))
    );
    for board in ["12", "16", "12x20"] {
        assert_eq!(verdict(&format!("{board} --magic"), "")["magic"], "semi");
    }
    assert_eq!(verdict("8 --magic --closed", "--closed")["magic"], "semi");
}

#[test]
fn no_tour_points_to_the_longest_walk() {
    tour("solve 5 --closed").fails(1, "--longest finds the longest loop");
    assert!(!tour("solve 7 --magic").err.contains("--longest"));
    assert!(
        tour("solve 41 --closed --from a2 --longest")
            .err
            .contains("1,680 moves. It is proved")
    );
    assert!(
        tour("solve 4x30 --from b2 --longest --time-limit 0")
            .err
            .contains("118 moves. It is proved")
    );
    assert!(
        tour("solve 3x3x3 --longest --format svg")
            .ok()
            .contains("walk of 24 moves")
    );
    assert!(
        tour("solve 300 --longest")
            .err
            .contains("89,999 moves. It is proved")
    );
    assert!(
        tour("solve 300 --longest --closed")
            .err
            .contains("90,000 moves. It is proved")
    );
    tour("solve 2x9 --longest --closed").fails(1, "There is no loop");
}

#[test]
fn a_walk_that_is_not_proved_says_so() {
    // The whole board is swept, or a strip of it, or none.
    for side in [13, 17, 30] {
        let ran = tour(&format!(
            "solve {side} --uncrossed --time-limit 1 --format json"
        ));
        assert!(ran.err.contains("a longer one may exist"), "{}", ran.err);
        assert_eq!(ran.json()["proved"], false);
    }
}

#[test]
fn options_without_meaning_are_refused() {
    for (args, words) in [
        (
            "solve 8 --longest --unique",
            "--unique cannot be used with --longest",
        ),
        (
            "solve 8 --uncrossed --magic",
            "--uncrossed cannot be used with --magic",
        ),
        ("solve 3x4x2 --fewest turns", "not for a box"),
        ("solve 8 --uncrossed --wrap torus", "a flat board"),
        ("solve 101 --uncrossed", "10,000 squares"),
        ("solve 100000 --longest", "--longest"),
        ("solve 6 --distinct", "--all"),
        ("count 6 --distinct --by-start", "--by-start"),
        ("count 3x4x2 --magic", "not for a box"),
    ] {
        tour(args).fails(2, words);
    }
    piped(". . . .\n. 5 . .\n. . . .\n", "solve - --longest")
        .fails(2, "cannot keep to these givens");
    piped("1 . . .\n. 2 . .\n. . . .\n", "solve - --longest").fails(2, "no move joins a3");
}

#[test]
fn a_box_has_distinct_tours() {
    assert_eq!(tour("count 3x3x3 --piece wazir --distinct").ok(), "51704\n");
    assert_eq!(
        tour("solve 2x2x2 --piece wazir --distinct --all --format json")
            .ok()
            .lines()
            .count(),
        3
    );
}

#[test]
fn the_longest_walks_can_be_listed_and_have_required_moves() {
    // The knight's moves on 3x3 make one ring of eight squares.
    let walks = |options: &str| {
        tour(&format!("solve 3 --longest --all --format json {options}"))
            .ok()
            .lines()
            .count()
    };
    assert_eq!(
        ["", "--closed", "--distinct", "--require a1-b3"].map(walks),
        [16, 1, 1, 14]
    );
    tour("solve 3 --longest --from b2 --require a1-b3")
        .fails(1, "those ends and those required moves");
}

#[test]
fn a_record_walk_is_confirmed() {
    for format in ["grid", "csv", "json", "moves"] {
        let walk = tour(&format!("solve 6 --uncrossed --format {format}")).ok();
        assert!(piped(&walk, "check").out.contains("add --partial"));
        let verdict = piped(&walk, "check --uncrossed --format json").json();
        assert_eq!(
            (&verdict["moves"], &verdict["crossings"]),
            (&17.into(), &0.into())
        );
        let round = tour(&format!("solve 6 --uncrossed --closed --format {format}")).ok();
        assert!(
            piped(&round, "check --uncrossed --closed")
                .ok()
                .contains("It has 12 moves")
        );
        assert!(
            piped(&round, "check --uncrossed")
                .ok()
                .contains("One move more")
        );
    }
    piped(tour("solve 3x3x3 --longest").ok(), "check --partial").ok();
    piped(tour("solve 3x4x2").ok(), "check --uncrossed").fails(2, "a flat board");
}

#[test]
fn a_walk_in_part_is_held_to_what_is_asked() {
    for (walk, options, status, words) in [
        (
            "a1 b3 c1 a2",
            "--partial",
            0,
            "It has 3 moves, and visits 4 of 64",
        ),
        (
            "a1 b3 c1 a2",
            "--uncrossed",
            1,
            "from c1 (7,2) to a2 (6,0) meets the one from a1",
        ),
        ("a1 b3 c1 a3", "--partial", 1, "no knight's move"),
        (
            "a1 b3 c1 a2",
            "--partial --from a1 --to a2",
            0,
            "a legal walk",
        ),
        ("a1 b3 c1 a2", "--partial --to h8", 1, "Not a legal walk"),
        ("a1 b3 c1 a2", "--partial --closed", 1, "does not close"),
        (
            "a1 b3 c1 a2",
            "--partial --require a2-b4",
            1,
            "required move",
        ),
        ("a1 b3 d4 c2 a1", "--uncrossed", 0, "an uncrossed loop"),
        ("a1 b3 d4 b3", "--partial", 1, "visited twice"),
        // The second move of this piece ends on the first.
        ("a1 c1 b2 b1", "--uncrossed --piece king+0,2", 1, "meets"),
    ] {
        let ran = piped(walk, &format!("check --board 8 {options}"));
        assert!(
            ran.status == status && ran.out.contains(words),
            "{walk} {options}: {}{}",
            ran.out,
            ran.err
        );
    }
}

#[test]
fn an_open_tour_does_not_pay_for_closing() {
    let ran = tour("solve 4x6 --piece wazir --to 1,5 --fewest turns");
    assert!(ran.err.contains("Turns: 6. It is proved"), "{}", ran.err);
}
