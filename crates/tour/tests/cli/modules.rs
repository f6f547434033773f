//! Every mix of the project's own modules and the reference ones.

use std::sync::atomic::{AtomicU64, Ordering};

use tour_api::{
    Algorithm, Batch, Board, Modules, Moves, Round, Seed, Square, Stream, Streams, Swap,
};

use crate::without_times;

/// The modules in which bit `n` of `mask` swaps slot `n` for the reference.
fn mix(mask: usize) -> Modules {
    let swapped = |slot: usize| mask >> slot & 1 == 1;
    Modules {
        board: if swapped(0) {
            reference::board
        } else {
            board::board
        },
        timing: if swapped(1) {
            reference::timing
        } else {
            timing::timing
        },
        brute: if swapped(2) {
            reference::brute
        } else {
            brute::brute
        },
        heuristic: if swapped(3) {
            reference::heuristic
        } else {
            heuristic::heuristic
        },
        driver: if swapped(4) {
            reference::driver
        } else {
            tour::driver
        },
        swapped: &[],
    }
}

fn run(modules: &Modules, args: &str) -> (u8, String) {
    let mut out = Vec::new();
    let status = tour::run(
        modules,
        ["tour"].into_iter().chain(args.split(' ')),
        &mut out,
    );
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
        let untimed: Vec<_> = table
            .split_once("\n95%")
            .unwrap()
            .1
            .lines()
            .rev()
            .skip(1)
            .map(str::to_owned)
            .collect();
        let replay = run(&mix(mask), "replay random-ties --seed 7 --index 1000");
        (
            without_times(serde_json::from_str(&json).unwrap()),
            untimed,
            replay,
        )
    };
    let expected = results(0);
    for mask in 1..32 {
        assert_eq!(results(mask), expected, "permutation {mask:05b}");
    }
}

#[test]
fn the_table_names_a_swapped_module() {
    let modules = Modules {
        swapped: &[Swap {
            slot: "brute",
            module: "../my brute",
        }],
        ..mix(4)
    };
    assert!(
        run(&modules, "64")
            .1
            .contains("Swapped module: brute = ../my brute\n")
    );
}

#[test]
fn a_run_refuses_what_its_modules_cannot_do() {
    struct StandsStill;
    impl Algorithm for StandsStill {
        fn tour(&self, _: Square, _: &mut dyn Board, _: &mut Stream) -> Moves {
            Moves::FULL
        }
    }
    let modules = Modules {
        brute: || Box::new(StandsStill),
        heuristic: |_| None,
        ..mix(0)
    };
    assert_eq!(run(&modules, "64 --algorithms brute"), (2, String::new()));
    assert_eq!(
        run(&modules, "64 --algorithms look-ahead"),
        (2, String::new())
    );
}

#[test]
fn a_swapped_board_is_the_one_that_is_timed() {
    static VISITS: AtomicU64 = AtomicU64::new(0);
    struct Counting(Box<dyn Board>);
    impl Board for Counting {
        fn clear(&mut self) {
            self.0.clear();
        }
        fn init_access(&mut self) {
            self.0.init_access();
        }
        fn visit(&mut self, square: Square) {
            VISITS.fetch_add(1, Ordering::Relaxed);
            self.0.visit(square);
        }
        fn step(&self, square: Square) -> Option<u8> {
            self.0.step(square)
        }
        fn accessibility(&self, square: Square) -> u8 {
            self.0.accessibility(square)
        }
        fn print(&self, out: &mut dyn std::io::Write) -> std::io::Result<()> {
            self.0.print(out)
        }
    }
    let swapped = &[Swap {
        slot: "board",
        module: "mine",
    }];
    let modules = Modules {
        board: || Box::new(Counting(board::board())),
        swapped,
        ..mix(0)
    };
    let args = "640 --seed 7 --format csv";
    assert_eq!(run(&modules, args), run(&mix(0), args));
    assert!(VISITS.load(Ordering::Relaxed) > 640 * (30 + 60));
}

#[test]
fn a_students_module_is_not_repeated_for_the_clock() {
    static BATCHES: AtomicU64 = AtomicU64::new(0);
    /// Whether it claims to be like the project's own.
    struct Counting(bool);
    impl Algorithm for Counting {
        fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
            brute::brute().tour(start, board, stream)
        }
        fn batch(&self, batch: Batch, board: &mut dyn Board, rounds: &mut [Round]) {
            BATCHES.fetch_add(1, Ordering::Relaxed);
            brute::brute().batch(batch, board, rounds);
        }
        fn uses_kernels(&self) -> bool {
            self.0
        }
    }
    let swapped = &[Swap {
        slot: "brute",
        module: "mine",
    }];
    for modules in [
        Modules {
            brute: || Box::new(Counting(true)),
            swapped,
            ..mix(0)
        },
        Modules {
            brute: || Box::new(Counting(false)),
            ..mix(0)
        },
    ] {
        assert!(run(&modules, "64").1.contains("too short to time"));
        assert_eq!(BATCHES.swap(0, Ordering::Relaxed), 1);
    }
}

#[test]
fn a_module_with_randomness_of_its_own_runs_but_is_not_replayed() {
    struct Unseeded;
    impl Algorithm for Unseeded {
        fn tour(&self, start: Square, board: &mut dyn Board, _: &mut Stream) -> Moves {
            static TOURS: AtomicU64 = AtomicU64::new(0);
            let streams = Streams {
                seed: Seed(1),
                family: 9,
            };
            let stream = &mut streams.of_tour(TOURS.fetch_add(1, Ordering::Relaxed));
            reference::brute().tour(start, board, stream)
        }
    }
    let modules = Modules {
        brute: || Box::new(Unseeded),
        ..mix(0)
    };
    let (status, table) = run(&modules, "64");
    assert!(
        status == 0 && table.contains("the seed does not repeat its tours"),
        "{table}"
    );
    for args in ["64 --until-full", "replay brute --seed 1 --index 5"] {
        assert_eq!(run(&modules, args), (2, String::new()));
    }
}

#[test]
fn results_say_what_was_really_used_and_what_was_bypassed() {
    let modules = Modules {
        swapped: &[Swap {
            slot: "heuristic",
            module: "reference",
        }],
        ..mix(8)
    };
    let json = |modules, args: &str| -> serde_json::Value {
        serde_json::from_str(&run(modules, &format!("{args} --format json")).1).unwrap()
    };
    let results = json(&modules, "64 --algorithms heuristic --rule sum --threads 4");
    assert_eq!(
        (&results["kernel"], &results["threads"]),
        (&"scalar".into(), &1.into())
    );
    assert_eq!(
        results["swapped"],
        serde_json::json!({"heuristic": "reference"})
    );
    assert_eq!(
        json(&modules, "64")["kernel"],
        tour_api::Kernel::widest().name()
    );
    assert!(!run(&modules, "64").1.contains("bypass"));
    for args in ["64 --size 6", "64 --from a1", "64 --rule access"] {
        assert!(run(&modules, args).1.contains("bypass"), "{args}");
    }
}
