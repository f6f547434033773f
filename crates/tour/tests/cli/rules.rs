//! The experiment with `--rule`, `--size` and `--from`, and `replay --steps`.

use std::fs;

use geometry::{MOVES, Size, Square};
use serde_json::{Value, json};

use crate::{tour, tour_in, without_times};

fn trials(args: &str) -> Vec<Value> {
    let mut results = without_times(tour(&format!("{args} --format json")).json());
    std::mem::take(results["algorithms"].as_array_mut().unwrap())
}

fn interval(trial: &Value, name: &str) -> [f64; 2] {
    serde_json::from_value(trial[name].clone()).unwrap()
}

#[test]
fn rules_have_their_known_results() {
    for line in include_str!("../data/rules.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let trial = &trials(&format!("1 --rule {} --size {}", fields[0], fields[1]))[0];
        let lengths = trial["lengths"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_u64);
        let moves: u64 = (0..).zip(lengths).map(|(moves, tours)| moves * tours).sum();
        assert_eq!(
            format!("{}\t{}\t{moves}", trial["full"], trial["closed"]),
            fields[2..].join("\t"),
            "{line}"
        );
    }
}

/// The definition of a rule without chance, word for word.
fn simulate(size: Size, start: Square, criteria: &[(&str, bool)], order: &[usize]) -> Vec<Square> {
    let mut path = vec![start];
    loop {
        let free = |square| size.reach(square).filter(|near| !path.contains(near));
        let access = |square| free(square).count() as i64;
        let measure = |name, square: Square| match name {
            "access" => access(square),
            "static" => size.reach(square).count() as i64,
            "next" => free(square).map(access).min().unwrap_or(0),
            "sum" => free(square).map(access).sum(),
            _ => [(square.row, size.rows()), (square.col, size.cols())]
                .iter()
                .map(|&(at, side)| (2 * i64::from(at) + 1 - i64::from(side)).pow(2))
                .sum(),
        };
        let key = |&square: &Square| {
            Vec::from_iter(
                criteria
                    .iter()
                    .map(|&(name, is_high)| measure(name, square) * if is_high { -1 } else { 1 }),
            )
        };
        let open = order
            .iter()
            .filter_map(|&number| size.step(path[path.len() - 1], MOVES[number]));
        let Some(next) = open.filter(|square| !path.contains(square)).min_by_key(key) else {
            return path;
        };
        path.push(next);
    }
}

#[test]
fn any_rule_walks_as_it_is_defined() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let size = Size::new(random.u32(1..10), random.u32(1..10)).unwrap();
        let start = size.square(random.usize(..size.area() as usize));
        let names = ["access", "static", "next", "sum", "centre"];
        let criteria: Vec<_> = (0..random.usize(..4))
            .map(|_| (names[random.usize(..5)], random.bool()))
            .collect();
        let mut order = Vec::from_iter(0..8);
        random.shuffle(&mut order);
        let parts = criteria
            .iter()
            .map(|&(name, is_high)| format!("{}{name},", if is_high { "high-" } else { "" }));
        let rule = String::from_iter(parts)
            + "order-"
            + &String::from_iter(order.iter().map(usize::to_string));
        let board = tour(&format!(
            "replay {rule} --size {size} --from {},{}",
            start.row, start.col
        ))
        .ok();
        let mut expected = vec![".".to_owned(); size.area() as usize];
        for (step, square) in (1..).zip(simulate(size, start, &criteria, &order)) {
            expected[size.index(square)] = format!("{step}");
        }
        assert_eq!(
            Vec::from_iter(board.split_whitespace()),
            expected,
            "{rule} {size} {start:?}"
        );
    }
}

#[test]
fn a_named_algorithm_and_its_rule_walk_the_same_tours() {
    let rules = "--rule random --rule access --rule access,next --rule access,random";
    let mut all = trials(&format!(
        "6400 --seed 7 --by-start --algorithms brute,heuristic,look-ahead,random-ties {rules}"
    ));
    for trial in all.iter_mut() {
        drop(trial["name"].take());
    }
    assert_eq!(all[..4], all[4..]);
}

#[test]
fn on_the_chessboard_a_rule_from_one_square_has_the_figures_of_its_tours() {
    let args = "101 --rule centre,random --from c3 --seed 7 --by-start";
    let moves = |index| {
        let board = tour(&format!(
            "replay centre,random --from c3 --seed 7 --index {index}"
        ))
        .ok();
        board.split_whitespace().filter(|&cell| cell != ".").count() - 1
    };
    let mean = (0..101).map(moves).sum::<usize>() as f64 / 101.0;
    let trial = trials(args).remove(0);
    let means = trial["by_start"]
        .as_array()
        .unwrap()
        .iter()
        .map(|start| start["mean_moves"].as_f64().unwrap());
    for (square, found) in means.enumerate() {
        assert!(
            (found - if square == 42 { mean } else { 0.0 }).abs() < 1e-9,
            "{square}: {found}"
        );
    }
    let results = tour(&format!("{args} --format json")).json();
    assert_eq!(results["kernel"], tour_api::Kernel::widest().name());
}

#[test]
fn results_depend_on_the_seed_alone_and_can_be_replayed() {
    let run = |more| {
        trials(&format!(
            "3001 --rule sum,random --size 9x14 --from c3 {more}"
        ))
    };
    let trial = run("--seed 7 --threads 1").remove(0);
    assert_eq!(
        (&trial["tours"], &run("--seed 7 --threads 3")[0]),
        (&json!(3001), &trial)
    );
    assert_ne!(run("--seed 8")[0], trial);
    let index = &trial["longest"]["index"];
    let moves = trial["longest"]["moves"].as_u64().unwrap();
    let board = tour(&format!(
        "replay sum,random --size 9x14 --from c3 --seed 7 --index {index}"
    ))
    .ok();
    assert_eq!(
        board.split_whitespace().filter(|&cell| cell != ".").count() as u64,
        moves + 1
    );
}

#[test]
fn intervals_are_honest() {
    let all = trials("640 --seed 1");
    assert_eq!(
        interval(&all[0], "full_interval").map(|end| (end * 1e5).round()),
        [0.0, 597.0]
    );
    assert_eq!(
        (
            interval(&all[1], "full_interval"),
            interval(&all[1], "mean_interval")
        ),
        ([63.0 / 64.0; 2], [62.9375; 2])
    );
    let always_full = &trials("100 --rule access,random --size 5 --from a1")[0];
    assert!(matches!(
        interval(always_full, "full_interval"),
        [0.96..0.97, 1.0]
    ));
    assert!(matches!(
        interval(always_full, "mean_interval"),
        [23.0..23.5, 24.0]
    ));

    let covers = |&seed: &u32| {
        let [low, high] = interval(
            &trials(&format!("128 --algorithms brute --seed {seed}"))[0],
            "mean_interval",
        );
        (low..high).contains(&33.562)
    };
    assert!((180..=198).contains(&(0..200).filter(covers).count()));
}

#[test]
fn a_range_has_a_row_for_each_size_and_a_chart() {
    let folder = tempfile::tempdir().unwrap();
    let run = |more| {
        tour_in(
            folder.path(),
            &format!("50 --rule access,random --rule access --size 4..7 --from a1 {more}"),
            "",
        )
        .ok()
    };
    let sides: Vec<_> = run("--format json")
        .lines()
        .map(|line| line.parse::<Value>().unwrap()["rows"].take())
        .collect();
    assert_eq!(sides, [4, 5, 6, 7]);
    let csv = run("--format csv");
    assert!(
        csv.starts_with("size,\"access,random tours\",")
            && csv.contains("\n5,50,50,")
            && csv.lines().count() == 5
    );
    assert!(run("--plot p.svg").contains("   4     50    0.0    (0.0-7.2)     0.0\n"));
    let picture = fs::read_to_string(folder.path().join("p.svg")).unwrap();
    assert!(picture.contains("5x5: 50 of 50 full") && picture.matches("<polygon").count() == 1);
}

#[test]
fn every_table_fits_the_page() {
    let long = "--rule high-access,high-static,high-centre,order-52704163";
    for (args, most_lines) in [
        ("1 --size 1".to_owned(), 50),
        ("1 --size 20 --by-start".to_owned(), 180),
        (
            format!("3 --size 1000 --from a1 --algorithms brute,heuristic,random-ties {long}"),
            70,
        ),
        ("1 --size 1x1000000 --from a1".to_owned(), 50),
        (
            format!(
                "64 {long} --rule access,high-centre,random --rule sum --rule next --rule static"
            ),
            240,
        ),
        (
            format!(
                "9 --size 5..30 --from a1 --algorithms brute,random-ties --rule next,random {long}"
            ),
            70,
        ),
    ] {
        let table = tour(&args).ok();
        assert!(table.lines().all(|line| line.len() <= 80), "{table}");
        assert!(
            table.lines().count() <= most_lines,
            "{}",
            table.lines().count()
        );
    }
}

#[test]
fn the_wait_for_a_full_tour_is_never_hopeless() {
    tour("--until-full --size 4").fails(1, "No tour.");
    let ran = tour("--until-full --rule high-access");
    assert!(ran.status == 3 && ran.err.contains("in 64 attempts. It has no randomness"));
    assert_eq!(
        trials("--until-full --size 5 --rule random --seed 1")[0]["full"],
        1
    );
}

#[test]
fn steps_show_each_choice_and_end_on_the_same_board() {
    let args = "replay access,high-centre,random --from c5 --seed 1";
    let steps = tour(&format!("{args} --steps")).ok();
    assert!(steps.ends_with(&tour(args).ok()));
    for words in [
        "5 |  .   .  [1]",
        "   3  a6 (2,0)       3         3.81",
        "To a6 (2,0): b7, a6 and a4 tie, but it is furthest from the centre.",
        "the only free square in reach",
    ] {
        assert!(steps.contains(words), "{words}");
    }
    assert!(
        tour("replay heuristic --from c5 --steps")
            .ok()
            .contains("after 59 moves, with 4 of 64")
    );
}

#[test]
fn mistakes_are_named() {
    for (args, words) in [
        ("--rule acess", "\"acess\" is not a measure"),
        ("--rule access,", "\"\" is not a measure"),
        ("--rule random,access", "must come last"),
        ("--rule order-1234567", "0 to 7 once"),
        ("--rule sum --rule sum", "named twice"),
        ("--size 1001", "1,000,000 squares"),
        ("--size 9..5", "smaller square board to a larger"),
        ("--size 5-9", "a range such as 5..40"),
        ("--size 5..9 --from h8", "off the 5x5 board"),
        ("--size 5..9 --by-start", "one board"),
        ("replay heurstic --from a1", "expected brute, heuristic"),
        ("replay access,random --index 3", "--seed"),
    ] {
        tour(args).fails(2, words);
    }
}
