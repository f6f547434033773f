//! `tour solve`.

use std::fs;

use serde_json::json;

use crate::{tour, tour_in};

/// A ring of eight squares. From a given start to a given end it has just one tour.
const RING: &str = "...\n.#.\n...\n";

#[test]
fn writes_every_format() {
    let solve = |options| {
        tour_in(
            &std::env::temp_dir(),
            &format!("solve - --from a3 --to c2 {options}"),
            RING,
        )
    };
    assert_eq!(solve("").ok(), "1 6 3\n4 # 8\n7 2 5\n");
    assert_eq!(solve("--format csv --base 0").ok(), "0,5,2\n3,#,7\n6,1,4\n");
    assert_eq!(
        solve("--format moves").ok(),
        "a3\nb1\nc3\na2\nc1\nb3\na1\nc2\n"
    );
    assert_eq!(solve("--format directions").ok(), "654\n7#*\n012\n");
    let path = [
        [0, 0],
        [2, 1],
        [0, 2],
        [1, 0],
        [2, 2],
        [0, 1],
        [2, 0],
        [1, 2],
    ];
    assert_eq!(
        solve("--format json").json(),
        json!({"rows": 3, "cols": 3, "closed": true, "path": path, "holes": [[1, 1]]})
    );
    assert_eq!(
        tour("solve 1 --format json").json(),
        json!({"rows": 1, "cols": 1, "closed": false, "path": [[0, 0]]})
    );
}

#[test]
fn a_file_is_replaced_only_by_a_whole_result() {
    let folder = tempfile::tempdir().unwrap();
    let saved = || fs::read_to_string(folder.path().join("t.CSV")).unwrap();
    assert_eq!(tour_in(folder.path(), "solve 5X6 -o t.CSV", "").ok(), "");
    assert_eq!(saved(), tour("solve 5×6 --format csv").ok());
    tour_in(folder.path(), "solve 4 -o t.CSV", "").fails(1, "No tour.");
    assert!(saved().starts_with("1,"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn giving_up_is_not_worded_as_a_no() {
    let ran = tour("solve 300 --from a1 --to 0,298 --time-limit 0.000001");
    assert!(!ran.err.contains("No tour"));
    ran.fails(3, "--time-limit");
    assert_eq!(tour("solve 300 --from a1 --time-limit 0.000001").status, 0);
}

#[test]
fn mistakes_are_named() {
    tour("slove 8").fails(2, "'solve'");
    tour("solve 1000001").fails(2, "1,000,000");
    tour("solve 0").fails(2, "from 1 to");
    tour("solve no-such-file").fails(2, "no such file");
    tour("solve 6000 --from a1 --to a2").fails(2, "25,000,000");
    tour("solve 8 --to j1").fails(2, "--to: j1 is off the 8x8 board");
    tour_in(&std::env::temp_dir(), "solve - --from b2", RING)
        .fails(2, "--from: b2 (1,1) is a hole");
    tour_in(&std::env::temp_dir(), "solve -", "...\n.?.\n...\n").fails(2, "standard input: line 2");
}
