//! Every mix of the project's own modules and the reference ones.

use tour_api::{Algorithm, Board, Modules, Moves, Square, Stream, Swap};

use crate::without_times;

/// The modules in which bit `n` of `mask` swaps slot `n` for the reference.
fn mix(mask: usize) -> Modules {
    let swapped = |slot: usize| mask >> slot & 1 == 1;
    Modules {
        board: if swapped(0) { reference::board } else { board::board },
        timing: if swapped(1) { reference::timing } else { timing::timing },
        brute: if swapped(2) { reference::brute } else { brute::brute },
        heuristic: if swapped(3) { reference::heuristic } else { heuristic::heuristic },
        driver: if swapped(4) { reference::driver } else { tour::driver },
        swapped: &[],
    }
}

fn run(modules: &Modules, args: &str) -> (u8, String) {
    let mut out = Vec::new();
    let status = tour::run(modules, ["tour"].into_iter().chain(args.split(' ')), &mut out);
    (status, String::from_utf8(out).unwrap())
}

#[test]
fn all_32_permutations_agree() {
    let results = |mask| {
        let experiment =
            "640 --seed 7 --by-start --algorithms brute,heuristic,look-ahead,random-ties";
        let (status, json) = run(&mix(mask), &format!("{experiment} --format json"));
        assert_eq!(status, 0);
        let table = run(&mix(mask), experiment).1;
        let untimed: Vec<_> =
            table.split_once("\nLongest").unwrap().1.lines().map(str::to_owned).collect();
        let replay = run(&mix(mask), "replay random-ties --seed 7 --index 1000");
        (without_times(serde_json::from_str(&json).unwrap()), untimed, replay)
    };
    let expected = results(0);
    for mask in 1..32 {
        assert_eq!(results(mask), expected, "permutation {mask:05b}");
    }
}

#[test]
fn the_table_names_a_swapped_module() {
    let modules = Modules { swapped: &[Swap { slot: "brute", module: "../my brute" }], ..mix(4) };
    assert!(run(&modules, "64").1.contains("Swapped module: brute = ../my brute\n"));
}

#[test]
fn a_run_refuses_what_its_modules_cannot_do() {
    struct StandsStill;
    impl Algorithm for StandsStill {
        fn tour(&self, _: Square, _: &mut dyn Board, _: &mut Stream) -> Moves {
            Moves::FULL
        }
    }
    let modules = Modules { brute: || Box::new(StandsStill), heuristic: |_| None, ..mix(0) };
    assert_eq!(run(&modules, "64 --algorithms brute"), (2, String::new()));
    assert_eq!(run(&modules, "64 --algorithms look-ahead"), (2, String::new()));
}
