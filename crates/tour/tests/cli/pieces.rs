//! Other pieces and surfaces; symmetric, magic and neat tours.

use serde_json::{Value, json};

use crate::checking::SEMI_MAGIC;
use crate::{piped, tour};

/// The verdict on a tour that was solved for, and passed on as JSON.
fn solved(args: &str) -> Value {
    piped(
        tour(&format!("solve {args} --format json")).ok(),
        "check --format json",
    )
    .json()
}

#[test]
fn a_tour_is_read_back_in_every_notation() {
    for moves in [
        "--piece king",
        "--piece 2,3 --wrap torus",
        "--wrap cylinder",
        "--piece wazir+1,2",
    ] {
        let grid = tour(&format!("solve 5x8 --closed {moves}")).ok();
        for format in ["grid", "csv", "moves", "json"] {
            let written = piped(&grid, &format!("show --format {format} {moves}")).ok();
            assert_eq!(
                piped(&written, &format!("show {moves}")).ok(),
                grid,
                "{format} {moves}"
            );
        }
        assert_eq!(solved(&format!("5x8 --closed {moves}"))["closed"], true);
        assert_eq!(piped(&grid, "check").status, 1, "{moves}");
    }
    tour("solve 5 --piece king --format directions").fails(2, "directions");
    tour("solve 5 --piece rook").fails(2, "--piece");
    tour("solve 5 --piece 0,0").fails(2, "--piece");
}

#[test]
fn large_boards_without_two_colours() {
    for args in [
        "100 --piece zebra",
        "101 --piece king",
        "101 --wrap torus",
        "31x33 --wrap cylinder",
    ] {
        assert_eq!(
            solved(&format!("{args} --closed"))["closed"],
            true,
            "{args}"
        );
    }
}

#[test]
fn hidato_and_numbrix() {
    assert_eq!(
        piped("1 . 3\n9 4 .\n. . 6\n", "solve - --piece king").ok(),
        "1 2 3\n9 4 5\n8 7 6\n"
    );
    assert_eq!(
        piped("1 . .\n. 9 .\n3 . .\n", "solve - --piece wazir").ok(),
        "1 8 7\n2 9 6\n3 4 5\n"
    );
    // Two columns of cells that touch, not one of `..`.
    assert_eq!(
        piped("##\n..\n..\n", "count - --piece wazir --closed").ok(),
        "1\n"
    );
}

#[test]
fn symmetric_tours() {
    for (board, kind) in [
        ("40", "half-turn"),
        ("42", "quarter-turn"),
        ("6x9", "mirror"),
    ] {
        let verdict = solved(&format!("{board} --closed --symmetry {kind}"));
        assert!(
            verdict["symmetries"]
                .as_array()
                .unwrap()
                .contains(&json!(kind)),
            "{verdict}"
        );
    }
    tour("solve 8 --closed --symmetry quarter-turn").fails(1, "quarter");
    tour("solve 8 --symmetry mirror").fails(1, "reverse an open tour");
    assert_eq!(
        solved("41 --symmetry half-turn")["symmetries"],
        json!(["half-turn"])
    );
}

#[test]
fn a_dozen_givens_lead_to_a_magic_tour() {
    let cell = |step: &str| {
        if step.parse::<u32>().unwrap() % 5 == 1 {
            step.to_owned()
        } else {
            ".".into()
        }
    };
    let rows = SEMI_MAGIC
        .lines()
        .map(|row| Vec::from_iter(row.split_whitespace().map(cell)).join(" "));
    let solution = piped(Vec::from_iter(rows).join("\n"), "solve - --magic").ok();
    assert_eq!(
        piped(&solution, "check --format json").json()["magic"],
        "semi"
    );
    tour("solve 7 --magic").fails(1, "odd");
    tour("solve 10 --magic").fails(1, "25 are high");
    tour("solve 10x12 --magic --time-limit 0.1").fails(3, "Gave up");
}

#[test]
fn the_neatest_tour_of_a_small_board() {
    assert_eq!(
        solved("6 --closed --fewest crossings --time-limit 100")["crossings"],
        52
    );
    assert_eq!(
        solved("4 --piece wazir --fewest turns --time-limit 100")["turns"],
        6
    );
}

#[test]
fn a_picture_names_the_piece_and_stays_on_the_board() {
    let svg = tour("solve 5 --closed --piece zebra --wrap torus --format svg").ok();
    assert!(
        svg.contains("Closed zebra&apos;s tour, 5x5 torus")
            || svg.contains("Closed zebra's tour, 5x5 torus")
    );
    assert!(!svg.contains(" -") && !svg.contains(",-"), "{svg}");
}
