//! Whatever a command writes, every command that reads it takes for the same thing, or refuses.

use fastrand::Rng;
use serde_json::Value;

use crate::{Ran, piped, tour};

const FORMATS: [&str; 5] = ["grid", "csv", "moves", "directions", "json"];

/// A small board with a few holes, and the options for its moves.
fn board(random: &mut Rng) -> (String, String) {
    let rows = random.usize(1..8);
    let cols = random.usize(1..8);
    let share = [0.0, 0.1][random.usize(..2)];
    let mut row =
        || String::from_iter((0..cols).map(|_| if random.f64() < share { '#' } else { '.' }));
    let file = String::from_iter((0..rows).map(|_| row() + "\n"));
    let piece = random
        .choice(["knight", "knight", "king", "wazir", "zebra+wazir"])
        .unwrap();
    let wrap = random
        .choice(["none", "none", "cylinder", "torus"])
        .unwrap();
    (file, format!("--piece {piece} --wrap {wrap}"))
}

/// How many readings were refused. Those of tiny boards may be; most must not.
struct Refusals {
    runs: usize,
    refused: usize,
}

impl Refusals {
    fn unless_refused(&mut self, ran: Ran) -> Option<Ran> {
        self.runs += 1;
        self.refused += usize::from(ran.status == 2);
        (ran.status != 2).then_some(ran)
    }
}

#[test]
fn a_tour_reads_back_as_itself() {
    let random = &mut Rng::with_seed(1);
    let mut tally = Refusals {
        runs: 0,
        refused: 0,
    };
    for seed in 0..300 {
        let (file, moves) = board(random);
        let solve = |format: &str| {
            piped(
                &file,
                &format!("solve - {moves} --seed {seed} --format {format}"),
            )
        };
        let original = solve("json");
        let format = random.choice(FORMATS).unwrap();
        let written = solve(&format!("{format} --base {}", random.u8(..2)));
        // A list holds no holes, and is read with its board.
        if written.status != 0 || format == "moves" && file.contains('#') {
            continue;
        }
        let case = format!("{moves}\n{}", written.out);
        let read = |command: &str| piped(&written.out, &format!("{command} {moves}"));
        if file.matches('.').count() > 1 {
            assert_eq!(read("check").status, 0, "{case}");
            assert_eq!(read("show --format json").ok(), original.out, "{case}");
        }
        let as_board = read("solve - --format json");
        if ["moves", "directions"].contains(&format) {
            assert_eq!(as_board.status, 2, "{case}");
        } else if let Some(ran) = tally.unless_refused(as_board) {
            assert_eq!(ran.out, original.out, "{case}{}", ran.err);
        }
    }
    assert!(
        tally.runs > 80 && 8 * tally.refused < tally.runs,
        "{}",
        tally.refused
    );
}

#[test]
fn a_puzzle_reads_back_as_itself() {
    let random = &mut Rng::with_seed(2);
    let mut tally = Refusals {
        runs: 0,
        refused: 0,
    };
    for seed in 0..200 {
        let (file, moves) = board(random);
        let closed = random.choice(["", "", "--closed"]).unwrap();
        // Two puzzles of one row each are written just as a double-spaced one of two rows is.
        let count = file.lines().count().min(2);
        let options = format!("{moves} {closed} --seed {seed} --difficulty easy --count {count}");
        let set = |format: &str| piped(&file, &format!("puzzle - {options} --format {format}"));
        let original = set("json");
        let format = random.choice(["grid", "csv", "json"]).unwrap();
        // On a tiny board, a puzzle is no different from a few stray numbers.
        let Some(last) = original.out.lines().last().filter(|_| file.len() > 12) else {
            continue;
        };
        let (puzzle, written): (Value, _) = (last.parse().unwrap(), set(format).ok());
        let case = format!("{options}\n{written}");
        let read = |command: &str| piped(&written, &format!("{command} {moves} --index last"));
        if let Some(ran) =
            tally.unless_refused(read(&format!("solve - {closed} --unique --format json")))
        {
            assert_eq!(ran.status, 0, "{case}{}", ran.err);
            assert_eq!(
                ran.out.parse::<Value>().unwrap()["path"],
                puzzle["path"],
                "{case}"
            );
        }
        let drawn = read("show --format csv");
        if format != "json" && drawn.status != 2 {
            assert_eq!(
                Some(&*drawn.out),
                set("csv").ok().split("\n\n").last(),
                "{case}"
            );
        }
    }
    assert!(
        tally.runs > 60 && 8 * tally.refused < tally.runs,
        "{}",
        tally.refused
    );
}

#[test]
fn a_faulty_walk_reads_back_with_its_fault() {
    let verdict = |text: &str| {
        let verdict: Value = piped(text, "check --board 5x6 --format json")
            .out
            .parse()
            .unwrap();
        ["valid", "visited", "legal"].map(|field| verdict[field].clone())
    };
    let random = &mut Rng::with_seed(3);
    for seed in 0..60 {
        let (format, gap) = [("csv", ","), ("moves", "\n")][seed % 2];
        let written = tour(&format!("solve 5x6 --seed {seed} --format {format}")).ok();
        let mut parts: Vec<_> = written.split(gap).collect();
        let [one, other] = [(); 2].map(|()| random.usize(1..parts.len() - 1));
        match seed / 2 % 3 {
            _ if one == other || parts[one].contains('\n') || parts[other].contains('\n') => {
                continue;
            }
            0 => parts.swap(one, other),
            1 => parts[one] = parts[other],
            _ if format == "csv" => parts[one] = "31",
            _ => parts.insert(parts.len() - 1, parts[other]),
        }
        let faulty = parts.join(gap);
        assert_eq!(
            verdict(&piped(&faulty, "show").ok()),
            verdict(&faulty),
            "{faulty}"
        );
        for format in FORMATS {
            let shown = piped(&faulty, &format!("show --format {format}"));
            if shown.status != 2 {
                assert_eq!(verdict(&shown.out), verdict(&faulty), "{format}\n{faulty}");
            }
        }
    }
}

#[test]
fn other_output_is_neither_a_board_nor_a_walk() {
    for args in [
        "solve 6 --format svg",
        "backtrack 4",
        "count 5 --by-start",
        "count 3x7..20",
        "count 5 --format json",
        "puzzle 3x4 --text knightstours",
        "64 --seed 1 --format csv",
        "64 --seed 1 --format json",
        "20 --rule access,random --size 5..20 --seed 1",
    ] {
        for command in ["check", "show", "solve -"] {
            assert_eq!(
                piped(tour(args).out, command).status,
                2,
                "{args} | {command}"
            );
        }
    }
    assert_eq!(piped(tour("backtrack 5").ok(), "count -").ok(), "1\n");
    let trace = tour("backtrack 6 --trace").ok();
    piped(&trace, "check").fails(2, "the log of a search");
    piped(&trace, "check --index last").ok();
}
