//! `--ordered`: waypoints, as in Zip.

use crate::{piped, tour, tour_in};

/// As waypoints, with a wall between b1 and b2, it has one solution.
const BOARD: &str = ". . 4\n3 . 2\n1 . .\n";
const SOLUTION: &str = "7 8 9\n6 5 4\n1 2 3\n";
const ZIP: &str = "--piece wazir --ordered";

#[test]
fn numbers_are_waypoints_only_if_that_is_asked() {
    piped(BOARD, "solve - --piece wazir").fails(1, "add --ordered");
    assert_eq!(
        piped(BOARD, &format!("solve - {ZIP} --unique")).ok(),
        SOLUTION
    );
    assert_eq!(
        piped(". . 40\n30 . 20\n10 . .\n", &format!("solve - {ZIP}")).ok(),
        SOLUTION
    );
    assert_eq!(piped(BOARD, &format!("count - {ZIP}")).ok(), "1\n");
    piped(BOARD, &format!("solve - {ZIP} --forbid b1-c1")).fails(1, "No tour.");
    piped(". . 4\n2 . 2\n1 . .\n", &format!("solve - {ZIP}")).fails(2, "the waypoint 2 is on both");
    piped(BOARD, &format!("solve - {ZIP} --longest"))
        .fails(2, "--ordered cannot be used with --longest");
}

#[test]
fn a_walk_is_checked_for_the_order() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("zip.txt"), BOARD).unwrap();
    let check = |walk| tour_in(folder.path(), &format!("check {ZIP} --board zip.txt"), walk);
    check(SOLUTION).ok();
    let wrong = check("3 4 9\n2 5 8\n1 6 7\n");
    assert_eq!(wrong.status, 1);
    assert!(
        wrong
            .out
            .contains("waypoint 3 on a2 (1,0) is passed before 2 on c2 (1,2)"),
        "{}",
        wrong.out
    );
    piped(SOLUTION, &format!("check {ZIP}")).fails(2, "--board");
}

#[test]
fn a_saved_zip_needs_no_options() {
    let saved = tour(&format!(
        "puzzle 6 {ZIP} --walls 3 --forbid c3-c4 --difficulty hard --seed 1"
    ))
    .ok();
    let puzzle: serde_json::Value = serde_json::from_str(&saved).unwrap();
    assert_eq!(puzzle["ordered"], true);
    assert_eq!(puzzle["forbidden"].as_array().unwrap().len(), 4);

    let solved = piped(&saved, "solve - --unique --explain --format json").json();
    assert_eq!(solved["path"], puzzle["path"]);
    assert_eq!(solved["grade"], "hard");
    let discs = puzzle["givens"].as_array().unwrap().len();
    for command in ["show --format svg", "solve - --format svg"] {
        assert_eq!(
            piped(&saved, command).ok().matches("<circle").count(),
            discs
        );
    }
    piped(&saved, "count - --distinct").fails(2, "--ordered cannot be used with --distinct");
}

#[test]
fn walls_are_never_lost() {
    tour(&format!("puzzle 6 {ZIP} --walls 3 --format grid")).fails(2, "cannot hold walls");
    tour(&format!("puzzle 4 {ZIP} --walls 10")).fails(2, "only 9 more walls");
}
