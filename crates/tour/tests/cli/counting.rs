//! `tour count`, `tour solve --all`, and givens.

use std::collections::HashSet;

use crate::{Ran, tour, tour_in};

#[test]
fn says_what_was_counted() {
    for (args, count, words) in [
        ("5", "1728", "a tour and its reverse are two"),
        ("6 --closed", "9862", "loops without start or direction"),
        (
            "6 --closed --from a1",
            "19724",
            "closed tours of the 6x6 board from a1 (5,0)",
        ),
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
    tour("count 100").fails(3, "a shorter side of up to 8");
    tour("count 8 --closed --memory 0.01").fails(3, "--memory");
    tour("count 8 --closed --time-limit 0.05").fails(3, "--time-limit");
    tour("count 8 --memory none").fails(2, "gibibytes");
    tour("count 9x10 --closed --time-limit 5").fails(3, "--part shares it out");
    tour("count 12 --closed --part 1/9").fails(3, "out of reach");
    tour("count 8 --magic").fails(3, "out of reach");
}

#[test]
fn a_count_that_is_out_of_reach_says_what_would_do() {
    tour("count 10 --closed").fails(3, "--estimate");
    tour("count 10 --closed --forecast").fails(3, "--estimate");
    tour("count 9").fails(3, "GiB, however many parts it has");
    tour("count 6x30 --memory 0.02").fails(3, "needs about");
    assert!(!tour("count 8 --magic").err.contains("--estimate"));
}

#[test]
fn an_estimate_has_an_interval() {
    let estimate = |seed| {
        tour(&format!(
            "count 6 --closed --estimate --time-limit 2 --seed {seed} --format json"
        ))
        .json()
    };
    let (one, other) = (estimate(1), estimate(2));
    let [low, middle, high] =
        ["low", "estimate", "high"].map(|name| one[name].as_str().unwrap().parse::<f64>().unwrap());
    assert!(
        low < middle && middle < high && (9000.0..11_000.0).contains(&middle),
        "{one}"
    );
    assert!(one.get("count").is_none() && one != other, "{one}");

    assert_eq!(tour("count 7 --closed --estimate").ok(), "0 (exact)\n");
    let range = tour("count 5..6 --estimate --time-limit 3").ok();
    assert!(
        range.starts_with("5 1.7") && range.contains("\n6 6.") && range.contains("95% interval"),
        "{range}"
    );
}

#[test]
fn an_estimate_refuses_what_it_cannot_do() {
    tour("count 8 --estimate --time-limit 0").fails(2, "cannot be 0");
    tour("count 8 --estimate --magic").fails(2, "--estimate cannot be used with --magic");
    tour("count 8 --estimate --forecast").fails(2, "--estimate cannot be used with --forecast");
    tour("count 8 --seed 1").fails(2, "only for --estimate");
    tour("count 200 --estimate").fails(2, "up to 10,000 squares");
    tour("count 70 --closed --estimate --time-limit 1").fails(3, "--time-limit");
}

#[test]
fn a_forecast_gives_time_memory_and_parts() {
    let forecast = |memory| {
        tour(&format!(
            "count 7x8 --closed --forecast --memory {memory} --format json"
        ))
        .json()
    };
    let ample = forecast(1.0);
    assert!(
        ample["cpu_seconds"].as_f64().unwrap() > 0.0 && ample.get("count").is_none(),
        "{ample}"
    );
    assert!(
        (20_000_000..100_000_000).contains(&ample["bytes"].as_u64().unwrap()),
        "{ample}"
    );
    assert_eq!(ample["parts"], 1);
    assert!(forecast(0.001)["parts"].is_null());
    assert!(tour("count 6 --forecast").ok().contains("of CPU time"));
}

#[test]
fn a_range_has_a_line_for_each_length() {
    assert_eq!(
        tour("count 3x9..12 --closed").ok(),
        "9 0\n10 16\n11 0\n12 176\n"
    );
    assert_eq!(tour("count 5x6..5x7").ok(), "6 37568\n7 1245736\n");
    assert_eq!(tour("count 4..6").ok(), "4 0\n5 1728\n6 6637920\n");
    assert_eq!(
        tour("count 2x2..3 --piece wazir --from a1").ok(),
        "2 2\n3 3\n"
    );
    for wrong in ["5x6..4", "5x6..", "5x6..6x9", "5x6..many"] {
        tour(&format!("count {wrong}")).fails(2, "as 5x6..40 does");
    }
    tour("count 5x6..9 --by-start").fails(2, "one board");
    tour("count 5x6..9 --from h1").fails(2, "--from");
}

#[test]
fn json_has_the_count_as_text() {
    let line = r#"{"rows":6,"cols":6,"closed":true,"count":"9862"}"#;
    assert_eq!(tour("count 6 --closed --format json").ok().trim(), line);
    assert_eq!(
        tour("count 6x5..6 --closed --format json")
            .ok()
            .lines()
            .last(),
        Some(line)
    );
    let grid = tour_in(
        &std::env::temp_dir(),
        "count - --by-start --format json --piece king",
        ".#\n..\n",
    );
    assert!(
        grid.ok()
            .contains(r#""piece":"king","count":"6","by_start":[["2",null],["2","2"]]"#)
    );
}

#[test]
fn parts_add_up() {
    let part = |part| {
        tour(&format!("count 6x7 --closed --part {part}/4"))
            .ok()
            .trim()
            .parse()
            .unwrap()
    };
    let parts: [u64; 4] = [1, 2, 3, 4].map(part);
    assert!(
        parts.iter().sum::<u64>() == 1_067_638 && !parts.contains(&0),
        "{parts:?}"
    );
    for wrong in ["0/4", "5/4", "3", "1/0", "a/b"] {
        tour(&format!("count 6 --part {wrong}")).fails(2, "K from 1 to N");
    }
}

#[test]
fn lists_every_tour() {
    assert_eq!(tour("solve 5 --all").ok().split("\n\n").count(), 1728);
    assert_eq!(
        tour("solve 5x6 --closed --all --format json")
            .ok()
            .lines()
            .count(),
        8
    );
    assert_eq!(
        tour("solve 40 --all --limit 3 --format moves")
            .ok()
            .lines()
            .count(),
        3 * 1600 + 2
    );
    tour("solve 4 --all").fails(1, "No tour.");
    tour("solve 5 --all --format svg").fails(2, "--all: a picture holds one tour");
    tour("solve 5 --limit 2 --format svg").fails(2, "--limit: a picture holds one tour");
    tour("solve 6000 --all").fails(2, "25,000,000");
    assert_eq!(
        tour("solve 8 --all --time-limit 0.05 -o /dev/null").status,
        3
    );
}

#[test]
fn a_puzzle_is_solved_counted_and_listed() {
    let run = |puzzle: &str, args: &str| -> Ran { tour_in(&std::env::temp_dir(), args, puzzle) };
    let puzzle = "0 | 4 | 0 | 0\n12 | 0 | 0 | 0\n0 | 0 | 0 | 8\n";
    let solution = " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n";
    assert_eq!(
        [
            run(puzzle, "solve -").ok(),
            run(puzzle, "solve - --all").ok()
        ],
        [solution; 2]
    );
    assert_eq!(run(puzzle, "count -").ok(), "1\n");
    run(puzzle, "solve - --from d3").fails(1, "cannot be joined");
    assert_eq!(
        run("1...\n....\n....\n", "count - --by-start").ok(),
        "2 0 0 0\n0 0 0 0\n0 0 0 0\n"
    );
}

#[test]
fn a_puzzle_starts_at_the_top_left_if_it_can_and_heeds_the_seed() {
    let solve = |puzzle: &str, args: &str| tour_in(&std::env::temp_dir(), args, puzzle).ok();
    assert!(solve(". . . 10\n. . . .\n. . . .\n", "solve -").starts_with(" 1 "));
    let loose = "......\n..9...\n......\n......\n......\n......\n";
    let solutions: HashSet<_> = (0..20)
        .map(|seed| solve(loose, &format!("solve - --seed {seed}")))
        .collect();
    assert!(solutions.len() >= 15, "{}", solutions.len());
}

#[test]
fn a_fixed_start_is_no_puzzle_when_counting_by_start() {
    let grid = tour("count 3x3400 --closed --by-start --from 0,0 --to 1,2 --time-limit 100").ok();
    let counts: Vec<_> = grid
        .split_whitespace()
        .filter(|&count| count != "0")
        .collect();
    assert_eq!(counts, [tour("count 3x3400 --closed").ok().trim()]);
}
