//! Boxes, twisted surfaces, and required and forbidden moves.

use serde_json::json;

use crate::{piped, tour};

const BOX: &str =
    "24 21 16 13\n15 12 23 20\n22 17 14 11\n\n 1  4  7 10\n 8 19  2  5\n 3  6  9 18\n";

#[test]
fn known_counts() {
    for row in include_str!("../data/boards.tsv").lines().skip(1) {
        let (args, count) = row.split_once('\t').unwrap();
        assert_eq!(tour(args).ok().trim(), count, "{args}");
        assert_eq!(
            tour(&args.replace("count", "solve")).status,
            i32::from(count == "0"),
            "{args}"
        );
    }
}

#[test]
fn a_tour_is_read_back_in_every_notation() {
    for (board, options) in [
        ("3x4x5", ""),
        ("4x3x2", ""),
        ("2x2x3", "--piece king"),
        ("6x6x6", "--piece zebra+wazir"),
        ("3x5", "--wrap moebius"),
        ("4x4", "--wrap klein --require a1-b3 --forbid b1-c3"),
    ] {
        let grid = tour(&format!("solve {board} --closed --seed 1 {options}")).ok();
        for format in ["grid", "csv", "moves", "json"] {
            let written = piped(&grid, &format!("show --format {format} {options}")).ok();
            for named in ["", &format!("--board {board}")] {
                assert_eq!(
                    piped(&written, &format!("show {named} {options}")).ok(),
                    grid,
                    "{board} {format}"
                );
            }
            assert!(
                piped(&written, &format!("check --closed {options}"))
                    .ok()
                    .contains(board)
            );
        }
    }
    assert!(
        piped(tour("solve 3x4x2 --limit 5").ok(), "check")
            .ok()
            .contains("Walks: 5. Tours: 5.")
    );
}

#[test]
fn a_box_is_read_as_programs_print_it() {
    let rows: Vec<_> = BOX
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()).join(", "))
        .collect();
    let layers = [&rows[..3], &rows[4..]].map(|rows| format!("[[{}]]", rows.join("], [")));
    let titled = format!("z = 0\n{}", BOX.replace("\n\n", "\nz = 1\n"));
    let spaced = format!(
        "Layer 1:\n{}Done in 3 ms\n",
        BOX.replace("\n\n", "\n\nLayer 2:\n")
    );
    for text in [
        titled,
        spaced,
        format!("[{}]", layers.join(", ")),
        rows.join("\r\n").replace("\n\r", "\n,,,\r"),
    ] {
        assert_eq!(piped(&text, "show").ok(), BOX, "{text}");
    }
    assert_eq!(
        piped(BOX.replace("\n\n", "\n"), "show --board 3x4x2").ok(),
        BOX
    );
    assert!(
        piped(BOX.replace("\n\n", "\n"), "check")
            .out
            .contains("right with --board 3x4x2")
    );
    assert_eq!(piped(rows.join(",\n") + ",", "show").ok(), BOX);
    piped(BOX, "check --board 4x3x2").fails(2, "3x4x2, not 4x3x2");

    let verdict = piped(
        BOX.replace("11", "x")
            .replace(" 5", "11")
            .replace('x', " 5"),
        "check",
    );
    assert_eq!(verdict.status, 1);
    assert!(
        verdict.out.contains("to 5 on (2,3,0)") && verdict.out.contains("Layer 1"),
        "{}",
        verdict.out
    );
}

#[test]
fn a_box_has_layers_in_json_and_in_its_squares() {
    let found = tour("solve 3x4x2 --from 0,0,1 --to 0,0,0 --format json").json();
    assert_eq!(
        [&found["rows"], &found["cols"], &found["layers"]],
        [3, 4, 2]
    );
    assert_eq!(
        [&found["path"][0], &found["path"][23]],
        [&json!([0, 0, 1]), &json!([0, 0, 0])]
    );
    assert_eq!(piped(BOX, "check --format json").json()["layers"], 2);
    assert_eq!(
        tour("count 3x4x2 --by-start --format json").json()["by_start"][1][1][0],
        "115680"
    );
    assert!(
        piped(tour("solve 40x40x40 --closed").ok(), "check --closed")
            .ok()
            .contains("40x40x40 box")
    );
}

#[test]
fn colours_are_those_of_the_moves() {
    tour("solve 5x5x5 --closed").fails(1, "63 light and 62 dark");
    tour("solve 5x5x5 --from 0,0,1").fails(1, "(0,0,1) is dark");
    // The twist spoils the colours of an even board, as the seam does those of an odd one.
    tour("solve 6 --wrap cylinder --from a1 --to c1").fails(1, "both dark");
    tour("solve 6 --wrap moebius --from a1 --to c1").ok();
}

#[test]
fn required_and_forbidden_moves() {
    let walled = tour("solve 8 --forbid d4-b3 --format json").ok();
    assert!(
        walled.contains(r#""forbidden": [[[4, 3], [5, 1]]]"#),
        "{walled}"
    );
    assert!(
        piped(&walled, "check --require b3-d4")
            .out
            .contains("between d4 (4,3) and b3 (5,1) is not made")
    );
    let bridged = tour("solve 200 --require d4-b3 --require 100,100-101,102").ok();
    assert!(
        piped(&bridged, "check --forbid b3-d4")
            .out
            .contains("is a forbidden move")
    );
    tour("solve 8 --require a1-b3 --forbid b3-a1").fails(1, "both required and forbidden");
    tour("solve 8 --from d4 --require d4-b3 --require d4-b5")
        .fails(1, "2 moves are required at d4");
    tour("solve 8 --closed --require b3-d4 --require d4-c2").fails(1, "draw the required moves");
}

#[test]
fn random_tours_keep_the_conditions() {
    for (board, options) in [
        ("8", "--require d4-b3 --forbid e5-f7"),
        ("5x6", "--closed --require a1-b3"),
        ("5x5x4", "--closed --from 1,1,1"),
        ("10", "--wrap klein --closed --require a1-j8"),
    ] {
        let drawn = tour(&format!(
            "solve {board} --random --limit 5 --seed 1 {options}"
        ))
        .ok();
        assert!(
            piped(drawn, &format!("check {options}"))
                .ok()
                .contains("Tours: 5."),
            "{board}"
        );
    }
}

#[test]
fn pictures_show_layers_twists_and_walls() {
    let svg = |grid: &str, options: &str| piped(grid, &format!("show --format svg {options}")).ok();
    assert!(svg(BOX, "").contains("Layer 1"));
    assert!(svg(BOX, "--forbid 0,0,0-2,1,0").len() > svg(BOX, "").len());
    let flat = tour("solve 5").ok();
    let lines = |wrap| {
        Vec::from_iter(
            svg(&flat, wrap)
                .lines()
                .filter(|line| line.starts_with("<path"))
                .map(str::to_owned),
        )
    };
    assert_ne!(lines("--wrap moebius"), lines("--wrap cylinder"));
    assert!(svg(&flat, "--wrap klein").contains("Klein bottle"));
}

#[test]
fn mistakes_are_named() {
    for (args, words) in [
        ("solve 3x4x2 --from a1", "ROW,COL,LAYER"),
        ("solve 3x4x2 --to 0,0,2", "from 0,0,0 to 2,3,1"),
        ("solve 8 --from 0,0,2", "--from"),
        ("solve 3x4x2 --wrap torus", "--wrap"),
        ("count 3x4x2 --magic", "--magic"),
        ("solve 3x4x2 --closed --symmetry mirror", "--symmetry"),
        ("solve 3x4x2 --fewest turns", "--fewest"),
        ("solve 8 --wrap klein --fewest turns", "untwisted"),
        ("solve 3x4x2 --format directions", "for a box"),
        ("solve 999x999x999", "25,000,000"),
        ("solve 2x2x2000 --format svg", "1,000 layers"),
        ("puzzle 3x4x2", "two dimensions"),
        (
            "solve 8 --forbid a1-a2",
            "no move joins a1 (7,0) and a2 (6,0)",
        ),
        ("solve 8 --require a1b3", "such as a1-b3"),
        ("solve 100000 --require a1-b3", "--require"),
    ] {
        tour(args).fails(2, words);
    }
}

#[test]
fn a_box_with_a_side_of_one_reads_back_as_a_box() {
    for (size, layers) in [("1x4x5", 5), ("4x1x5", 5), ("4x5x1", 1)] {
        for format in ["grid", "csv"] {
            let text = tour(&format!("solve {size} --format {format}")).ok();
            assert_eq!(
                piped(&text, "check --format json").json()["layers"],
                layers,
                "{text}"
            );
        }
    }
}
