//! `tour count`, `tour solve --all`, and givens.

use std::collections::HashSet;

use crate::{Ran, tour, tour_in};

#[test]
fn says_what_was_counted() {
    for (args, count, words) in [
        ("5", "1728", "a tour and its reverse are two"),
        ("6 --closed", "9862", "loops without start or direction"),
        ("6 --closed --from a1", "19724", "closed tours of the 6x6 board from a1 (5,0)"),
        ("6 --closed --from a1 --to b3 --threads 1", "9862", "to b3"),
        ("3x46 --closed", "10145938076107491328", "loops"),
        ("4", "0", "4x4"),
    ] {
        let ran = tour(&format!("count {args}"));
        assert!(ran.err.contains(words), "{}", ran.err);
        assert_eq!(ran.ok(), format!("{count}\n"));
    }
    assert!(
        tour("count 5 --by-start")
            .ok()
            .starts_with("304   0  56   0 304\n  0  56   0  56   0\n 56   0  64")
    );
}

#[test]
fn gives_up_within_its_limits() {
    tour("count 100").fails(3, "out of reach");
    tour("count 8 --closed --memory 0.01").fails(3, "--memory");
    tour("count 8 --closed --time-limit 0.05").fails(3, "--time-limit");
    tour("count 8 --memory none").fails(2, "gibibytes");
}

#[test]
fn lists_every_tour() {
    assert_eq!(tour("solve 5 --all").ok().split("\n\n").count(), 1728);
    assert_eq!(tour("solve 5x6 --closed --all --format json").ok().lines().count(), 8);
    assert_eq!(tour("solve 40 --all --limit 3 --format moves").ok().lines().count(), 3 * 1600 + 2);
    tour("solve 4 --all").fails(1, "No tour.");
    tour("solve 5 --all --format svg").fails(2, "--all: a picture holds one tour");
    tour("solve 5 --limit 2 --format svg").fails(2, "--limit: a picture holds one tour");
    tour("solve 6000 --all").fails(2, "25,000,000");
    assert_eq!(tour("solve 8 --all --time-limit 0.05 -o /dev/null").status, 3);
}

#[test]
fn a_puzzle_is_solved_counted_and_listed() {
    let run = |puzzle: &str, args: &str| -> Ran { tour_in(&std::env::temp_dir(), args, puzzle) };
    let puzzle = "0 | 4 | 0 | 0\n12 | 0 | 0 | 0\n0 | 0 | 0 | 8\n";
    let solution = " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n";
    assert_eq!([run(puzzle, "solve -").ok(), run(puzzle, "solve - --all").ok()], [solution; 2]);
    assert_eq!(run(puzzle, "count -").ok(), "1\n");
    run(puzzle, "solve - --from d3").fails(1, "cannot be joined");
    assert_eq!(run("1...\n....\n....\n", "count - --by-start").ok(), "2 0 0 0\n0 0 0 0\n0 0 0 0\n");
}

#[test]
fn a_puzzle_starts_at_the_top_left_if_it_can_and_heeds_the_seed() {
    let solve = |puzzle: &str, args: &str| tour_in(&std::env::temp_dir(), args, puzzle).ok();
    assert!(solve(". . . 10\n. . . .\n. . . .\n", "solve -").starts_with(" 1 "));
    let loose = "......\n..9...\n......\n......\n......\n......\n";
    let solutions: HashSet<_> =
        (0..20).map(|seed| solve(loose, &format!("solve - --seed {seed}"))).collect();
    assert!(solutions.len() >= 15, "{}", solutions.len());
}

#[test]
fn a_fixed_start_is_no_puzzle_when_counting_by_start() {
    let grid = tour("count 3x3400 --closed --by-start --from 0,0 --to 1,2 --time-limit 100").ok();
    let counts: Vec<_> = grid.split_whitespace().filter(|&count| count != "0").collect();
    assert_eq!(counts, [tour("count 3x3400 --closed").ok().trim()]);
}
