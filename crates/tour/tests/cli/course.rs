//! The program that `make course` builds, and the packages that the course is made with.

use std::process::Command;

use tour_api::Modules;

use crate::{top_level, tour, without_times};

const OWN_MODULES: Modules = Modules {
    board: board::board,
    timing: timing::timing,
    brute: brute::brute,
    heuristic: heuristic::heuristic,
    driver: tour::driver,
    swapped: &[],
};

fn course(args: &str) -> (u8, String) {
    let mut out = Vec::new();
    let status = tour::course::run(&OWN_MODULES, format!("tour {args}").split(' '), &mut out);
    (status, String::from_utf8(out).unwrap())
}

/// The packages that are compiled into the program with these options of Cargo's.
fn packages(options: &str) -> Vec<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.args("tree --locked --package tour --edges normal --prefix none".split(' '));
    let listed = tree
        .args(options.split_whitespace())
        .current_dir(top_level(""))
        .output()
        .unwrap();
    assert!(
        listed.status.success(),
        "{}",
        String::from_utf8_lossy(&listed.stderr)
    );
    let lines = String::from_utf8(listed.stdout).unwrap();
    lines
        .lines()
        .filter_map(|line| Some(line.split_once(' ')?.0.to_owned()))
        .collect()
}

const COURSE_ALONE: &str = "--no-default-features --features own-modules";

#[test]
fn both_programs_are_made_with_the_packages_of_the_design() {
    for options in ["", COURSE_ALONE] {
        let packages = packages(options);
        for wanted in ["clap", "cpu-time", "tabled"] {
            assert!(
                packages.iter().any(|package| package == wanted),
                "{wanted} with `{options}`"
            );
        }
    }
}

#[test]
fn the_course_needs_none_of_the_toolkit() {
    let packages = packages(COURSE_ALONE);
    for unwanted in ["tour-cli", "geometry", "tour-rules"] {
        assert!(
            !packages.iter().any(|package| package == unwanted),
            "{unwanted}"
        );
    }
}

#[test]
fn the_course_reports_what_the_whole_program_does() {
    let without_time_rows = |table: String| {
        let rows = table.lines().filter(|row| !row.starts_with("time per"));
        Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ")))
    };
    for args in [
        "64",
        "100 --algorithms Look-Ahead,random-ties --by-start --kernel scalar",
    ] {
        let args = format!("{args} --seed 7 --threads 1");
        assert_eq!(
            without_time_rows(course(&args).1),
            without_time_rows(tour(&args).ok())
        );
        let csv = format!("{args} --format csv");
        assert_eq!(course(&csv), (0, tour(&csv).ok()));
        let json = format!("{args} --format json");
        let results = serde_json::from_str(&course(&json).1).unwrap();
        assert_eq!(without_times(results), without_times(tour(&json).json()));
    }
    assert_eq!(course("640 --until-full --seed 7").0, 3);
}

#[test]
fn the_course_refuses_what_it_lacks() {
    for args in [
        "solve 8",
        "--size 6",
        "64 --rule access",
        "0",
        "--algorithms brute,brute",
    ] {
        assert_eq!(course(args), (2, String::new()), "{args}");
    }
}
