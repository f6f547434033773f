//! `tour [TOURS]` and `tour replay`.

use serde_json::{Value, json};
use tour_api::Kernel;

use crate::{tour, tour_in, without_times};

const ALL: &str = "--algorithms brute,heuristic,look-ahead,random-ties";

fn numbers(array: &Value) -> Vec<f64> {
    array
        .as_array()
        .unwrap()
        .iter()
        .map(|count| count.as_f64().unwrap())
        .collect()
}

#[test]
fn the_heuristics_have_their_known_results() {
    let results = tour("64 --algorithms heuristic,look-ahead --by-start --format json").json();
    let [plain, ahead] = [0, 1].map(|index| &results["algorithms"][index]);
    assert_eq!(
        [
            &plain["full"],
            &plain["closed"],
            &ahead["full"],
            &ahead["closed"]
        ],
        [63, 4, 64, 13]
    );
    assert_eq!(
        plain["by_start"][26],
        json!({"mean_moves": 59.0, "full": 0})
    );
    assert_eq!(plain["longest"], json!({"index": 0, "moves": 63}));
    assert!(results["seed"].as_u64().unwrap() < 1 << 53);
}

#[test]
fn random_walks_fit_those_of_another_generator() {
    let results = tour("6,400,000 --algorithms brute --seed 7 --format json").json();
    let ours = numbers(&results["algorithms"][0]["lengths"]);
    let rows = include_str!("../../../grading/grader/src/modules/brute_lengths.tsv")
        .lines()
        .skip(1);
    let theirs: Vec<f64> = rows
        .map(|row| row.split_once('\t').unwrap().1.parse().unwrap())
        .collect();
    let scale = (theirs.iter().sum::<f64>() / ours.iter().sum::<f64>()).sqrt();
    let pairs = ours.iter().zip(&theirs).filter(|&(a, b)| a + b > 0.0);
    let chi_square: f64 = pairs
        .map(|(a, b)| (a * scale - b / scale).powi(2) / (a + b))
        .sum();
    // With 60 degrees of freedom, chance passes 100 once in a thousand times.
    assert!(chi_square < 100.0, "{chi_square}");
    assert!((results["algorithms"][0]["mean_moves"].as_f64().unwrap() - 33.562).abs() < 0.02);
}

#[test]
fn results_depend_on_the_seed_alone() {
    let run = |options| {
        let results = tour(&format!("100,032 {ALL} --by-start --format json {options}")).json();
        without_times(results)["algorithms"].take()
    };
    let expected = run("--seed 7 --threads 1");
    assert_eq!(run("--seed 7 --threads 5"), expected);
    assert_eq!(run("--seed 7 --kernel scalar"), expected);
    assert_ne!(run("--seed 8"), expected);
}

#[test]
fn the_table_is_plain_text_within_80_columns() {
    for args in ["64".to_owned(), format!("64,000 {ALL} --by-start")] {
        let table = tour(&format!("{args} --seed 12345")).ok();
        assert!(table.contains("Seed 12345") && table.contains("63 moves from a8 (0,0), index 0"));
        for line in table.lines() {
            assert!(line.len() <= 80 && line == line.trim_end(), "{line:?}");
            assert!(
                line.bytes().all(|byte| (b' '..=b'~').contains(&byte)),
                "{line:?}"
            );
        }
    }
}

#[test]
fn a_short_run_is_timed_without_changing_its_counts() {
    for args in [
        "64",
        "64 --kernel scalar",
        "64 --rule access",
        "36 --size 6",
        "1 --from a1",
    ] {
        let table = tour(args).ok();
        assert!(!table.contains('*'), "{table}");
        let results = tour(&format!("{args} --format json")).json();
        let asked = args.split(' ').next().unwrap().parse::<f64>().unwrap();
        assert_eq!(
            numbers(&results["algorithms"][0]["lengths"])
                .iter()
                .sum::<f64>(),
            asked
        );
    }
    assert!(tour("64").ok().contains("98.44% (not random)"));
}

#[test]
fn a_kernel_is_used_by_name_if_the_processor_has_it() {
    let run = |kernel: Kernel| {
        tour(&format!(
            "6400 {ALL} --seed 7 --format json --kernel {}",
            kernel.name()
        ))
    };
    let expected = without_times(run(Kernel::Scalar).json());
    for kernel in [Kernel::Avx2, Kernel::Avx512, Kernel::Neon] {
        if kernel.runs_here() {
            let results = run(kernel).json();
            assert_eq!(results["kernel"], kernel.name());
            assert_eq!(without_times(results), expected);
        } else {
            run(kernel).fails(
                2,
                &format!(
                    "--kernel: this processor lacks the kernel {}",
                    kernel.name()
                ),
            );
        }
    }
}

#[test]
fn tours_are_rounded_up_with_a_note() {
    let ran = tour("65 --format csv --seed 1");
    assert!(ran.err.contains("rounded up to 128"));
    let lines: Vec<_> = ran.out.lines().collect();
    assert_eq!(
        (lines.len(), lines[0], lines[64]),
        (65, "moves,brute,heuristic", "63,0,126")
    );
    let by_start = tour("64 --format csv --by-start").ok();
    assert!(by_start.starts_with("algorithm,start,mean_moves,full\nbrute,0,"));
    assert!(by_start.contains("\nheuristic,26,59,0\n"));
}

#[test]
fn until_full_stops_at_the_first_full_tour_which_can_be_replayed() {
    let results = tour("--until-full --seed 7 --format json").json();
    let brute = &results["algorithms"][0];
    let heuristic = &results["algorithms"][1];
    let index = brute["longest"]["index"].as_u64().unwrap();
    assert_eq!(
        [&brute["tours"], &brute["full"], &heuristic["tours"]],
        [index + 1, 1, 1]
    );
    let board = tour(&format!("replay brute --seed 7 --index {index}")).ok();
    assert!(board.contains("64") && !board.contains('.'));

    let capped = tour("640 --until-full --seed 7");
    assert_eq!(capped.status, 3);
    assert!(
        capped
            .err
            .contains("brute made no full tour in 640 attempts")
            && capped.out.contains("Seed 7")
    );
}

#[test]
fn replay_prints_the_board_and_nothing_else() {
    let board = tour("replay heuristic --from c5").ok();
    assert_eq!((board.lines().count(), board.matches('.').count()), (8, 4));
    assert_eq!(tour("replay heuristic --index 90").ok(), board);
    assert_eq!(
        tour("replay brute --seed 3 --from 3,2").ok(),
        tour("replay brute --seed 3 --index 26").ok()
    );
}

#[test]
fn the_plot_has_axes_and_a_legend() {
    let folder = tempfile::tempdir().unwrap();
    tour_in(folder.path(), "640 --plot p.svg", "").ok();
    let picture = std::fs::read_to_string(folder.path().join("p.svg")).unwrap();
    for words in [
        "share of tours",
        "length in moves",
        "heuristic: 640 tours, 630 full",
        "59 moves: 10 tours",
    ] {
        assert!(picture.contains(words), "{words}");
    }
}

#[test]
fn mistakes_are_named() {
    for (args, words) in [
        ("0", "the least is 1"),
        ("-5", "whole number"),
        ("6,4", "whole number"),
        ("99999999999999999999", "the most is"),
        ("--threads 0", "--threads"),
        ("--algorithms brute,brute", "named twice"),
        ("--algorithms heurstic", "'heuristic'"),
        ("--plot p.png", ".svg"),
        (
            "--plot no/such/folder/p.svg",
            "cannot write no/such/folder/p.svg",
        ),
        ("replay brute --index 5", "--seed"),
        ("replay brute", "--index"),
        ("replay brute --from i9", "off the 8x8 board"),
    ] {
        tour(args).fails(2, words);
    }
}
