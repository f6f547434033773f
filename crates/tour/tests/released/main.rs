//! What users stored and wrote with earlier releases, which must keep working.
//!
//! The files in `stored/` were written by those releases, and are never edited. A new release adds
//! files.

mod documented;
mod student;

use std::fs;

use serde_json::Value;
use tour_api::{Modules, Swap};

const OWN: Modules = Modules {
    board: board::board,
    timing: timing::timing,
    brute: brute::brute,
    heuristic: heuristic::heuristic,
    driver: tour::driver,
    swapped: &[],
};

const STUDENTS: Modules = Modules {
    board: student::board,
    timing: student::timing,
    brute: student::brute,
    heuristic: student::heuristic,
    driver: student::driver,
    swapped: &[Swap {
        slot: "brute",
        module: "mine",
    }],
};

fn stored(name: &str) -> String {
    fs::read_to_string(format!("tests/released/stored/{name}")).unwrap()
}

/// `@` stands for the folder of the stored files.
fn run(modules: &Modules, args: &str, status: u8) -> String {
    let args = format!("tour {}", args.replace('@', "tests/released/stored/"));
    let mut out = Vec::new();
    assert_eq!(
        tour::run(modules, args.split_whitespace(), &mut out),
        status,
        "{args}"
    );
    String::from_utf8(out).unwrap()
}

/// Later versions may add fields. Times and wording may change, but not their types.
fn assert_holds(new: &Value, old: &Value) {
    let varies = |key: &str| {
        ["version", "kernel", "threads", "message"].contains(&key)
            || key.ends_with("_seconds")
            || key.starts_with("ns_")
    };
    match old {
        Value::Object(fields) => fields.iter().for_each(|(key, old)| match &new[key] {
            new if varies(key) => {
                assert_eq!(std::mem::discriminant(new), std::mem::discriminant(old))
            }
            new => assert_holds(new, old),
        }),
        Value::Array(items) => {
            assert_eq!(new.as_array().unwrap().len(), items.len());
            for (index, old) in items.iter().enumerate() {
                assert_holds(&new[index], old);
            }
        }
        _ => assert_eq!(new, old),
    }
}

fn assert_holds_stored(new: &str, name: &str) {
    assert_holds(&new.parse().unwrap(), &stored(name).parse().unwrap());
}

#[test]
fn tours_open_whole_and_are_written_alike() {
    let formats = ["grid", "csv", "moves", "directions", "json"];
    for (tour, board) in [("rectangle", ""), ("holes", "--board @holes.board")] {
        for (from, to) in formats
            .into_iter()
            .flat_map(|from| formats.map(|to| (from, to)))
        {
            let board = if from == "moves" { board } else { "" };
            let written = run(
                &OWN,
                &format!("show @{tour}.{from} {board} --format {to}"),
                0,
            );
            assert_eq!(written, stored(&format!("{tour}.{to}")), "{from} to {to}");
        }
    }
    assert_eq!(run(&OWN, "show @from-0.grid", 0), stored("rectangle.grid"));
}

#[test]
fn boards_open_whole() {
    assert_eq!(
        run(&OWN, "solve @puzzle.board --all", 0),
        stored("rectangle.grid")
    );
    assert_eq!(
        run(&OWN, "count @holes.board --by-start", 0),
        stored("holes.counts")
    );
}

#[test]
fn a_tour_keeps_its_piece_and_surface() {
    for format in ["json", "grid"] {
        let written = run(&OWN, &format!("show @king-torus.json --format {format}"), 0);
        assert_eq!(written, stored(&format!("king-torus.{format}")));
    }
}

#[test]
fn puzzles_open_whole() {
    for format in ["grid", "csv", "json"] {
        assert_eq!(
            run(&OWN, &format!("solve @set.{format} --unique"), 0),
            stored("set.solution")
        );
    }
}

#[test]
fn verdicts_keep_their_fields() {
    assert_holds_stored(
        &run(&OWN, "check @holes.csv --format json", 0),
        "valid.json",
    );
    assert_holds_stored(
        &run(&OWN, "check @short.grid --format json", 1),
        "invalid.json",
    );
}

#[test]
fn experiments_repeat_with_our_modules_and_a_students() {
    for modules in [&OWN, &STUDENTS] {
        let experiment = |options| run(modules, &format!("640 --seed 7 {options}"), 0);
        assert_eq!(experiment("--format csv"), stored("experiment.csv"));
        assert_eq!(
            experiment("--format csv --by-start"),
            stored("by-start.csv")
        );
        assert_holds_stored(&experiment("--format json --by-start"), "experiment.json");
        assert_eq!(
            run(modules, "replay brute --seed 7 --index 99", 0),
            stored("short.grid")
        );
    }
    let ties = "6400 --seed 7 --algorithms look-ahead,random-ties --format csv";
    assert_eq!(run(&OWN, ties, 0), stored("ties.csv"));
}
