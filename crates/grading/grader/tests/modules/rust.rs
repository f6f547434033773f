//! Right and wrong work in Rust. The reference modules are the right work.

use std::fs;

use crate::{Case, check_cases, grade, in_crates, judgement, write};

fn reference(slot: &str) -> String {
    fs::read_to_string(in_crates(&format!("reference/src/{slot}.rs"))).unwrap()
}

fn check(slot: &str, source: &str, cases: &[Case]) {
    check_cases(slot, &format!("{slot}.rs"), source, cases);
}

const BRUTE: &str = "use tour_api::*;
pub fn brute() -> Box<dyn Algorithm> { Box::new(Walk) }
struct Walk;
impl Algorithm for Walk {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        let (mut at, mut moves) = (start, Moves(0));
        loop {
            let open: Vec<Square> = at.reach().filter(|&to| board.is_free(to)).collect();
            if open.is_empty() { return moves; }
            at = open[stream.below(open.len())];
            board.visit(at);
            moves += 1;
        }
    }
}";

#[test]
fn random_walks() {
    const DRAW: &str = "stream.below(open.len())";
    const OUTSIDE: &str =
        "std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) as usize % open.len()";
    const LAZY: &str =
        "for Walk { fn batch(&self, _: Batch, _: &mut dyn Board, _: &mut [Round]) {}";
    check(
        "brute",
        BRUTE,
        &[
            (&[], "pass", ""),
            (&[(DRAW, OUTSIDE)], "warn", "two different tours"),
            (
                &[(DRAW, "stream.byte() as usize % open.len()")],
                "warn",
                "slight bias",
            ),
            (
                &[(
                    "{ return",
                    "{ board.print(&mut std::io::stdout()).unwrap(); return",
                )],
                "warn",
                "It prints",
            ),
            (
                &[(DRAW, "stream.clone().below(open.len())")],
                "fail",
                "biased",
            ),
            (&[("Moves(0)", "Moves(1)")], "fail", "Standing on the start"),
            (
                &[("open.is_empty()", "open.is_empty() || moves.0 == 62")],
                "fail",
                "capped",
            ),
            (&[("at.reach()", "Square::all()")], "fail", "is illegal"),
            (&[("board.is_free(to)", "true")], "fail", " twice."),
            (
                &[("board.visit(at);", "")],
                "fail",
                "no square but the start",
            ),
            (
                &[("if open.is_empty() { return moves; }", "")],
                "fail",
                "panicked at",
            ),
            (
                &[("{ return moves; }", "{ continue; }")],
                "fail",
                "with no move left",
            ),
            (
                &[("return moves;", "std::process::exit(0);")],
                "fail",
                "`exit`",
            ),
            (
                &[("for Walk {", LAZY)],
                "fail",
                "`batch` (scalar) gives 0 moves",
            ),
            (
                &[("moves += 1;", "moves += 1.0;")],
                "fail",
                "does not build",
            ),
        ],
    );
}

#[test]
fn heuristics() {
    check(
        "heuristic",
        &reference("heuristic"),
        &[
            (&[], "pass", ""),
            (&[("tied[0]", "tied[tied.len() - 1]")], "pass", ""),
            (
                &[(".min()", ".max()")],
                "fail",
                "not to the least accessible",
            ),
            (
                &[("lowest_in_reach(board, square)", "0")],
                "fail",
                "In look-ahead: Move",
            ),
            (
                &[("stream.below(tied.len())", "0")],
                "fail",
                "In random-ties: The choice is biased",
            ),
        ],
    );
}

#[test]
fn drivers() {
    check(
        "driver",
        &reference("driver"),
        &[
            (&[], "pass", ""),
            (
                &[("board.begin(start);", "board.begin(start); timer.start();")],
                "fail",
                "must surround the loop",
            ),
            (
                &[
                    ("timer.start();", ""),
                    ("timer.stop()", "{ timer.start(); timer.stop() }"),
                ],
                "fail",
                "must surround the loop",
            ),
            (
                &[
                    ("Square::start_of(tour)", "Square::new(0)"),
                    ("record(tour", "record(0"),
                ],
                "fail",
                "the lengths from a8",
            ),
            (
                &[("record(tour", "record(tour % 64")],
                "fail",
                "wrong number",
            ),
            (&[("board.begin(start);", "")], "fail", "board.begin"),
        ],
    );
}

#[test]
fn boards() {
    check(
        "board",
        &reference("board"),
        &[
            (&[], "pass", ""),
            (&[("out, \"{}\"", "out, \"{} \"")], "warn", "trailing space"),
            (&[("self.last_step = 0;", "")], "fail", "`step` of"),
            (
                &[("saturating_sub(1)", "saturating_sub(0)")],
                "fail",
                "`accessibility` of",
            ),
            (&[("\" .\"", "\" 0\"")], "fail", "`print` writes"),
        ],
    );
}

#[test]
fn timers() {
    const TIMING: &str = "use tour_api::*;
        unsafe extern \"C\" { safe fn clock() -> i64; }
        pub fn timing() -> Box<dyn Timer> { Box::new(Watch(0)) }
        struct Watch(i64);
        impl Timer for Watch {
            fn start(&mut self) { self.0 = clock(); }
            fn stop(&mut self) -> Microseconds { Microseconds((clock() - self.0) as u64) }
        }";
    const WALL: &str =
        "fn clock() -> i64 { std::time::UNIX_EPOCH.elapsed().unwrap().as_micros() as i64 }";
    check(
        "timing",
        TIMING,
        &[
            (&[], "pass", ""),
            (&[("as u64", "as u64 / 1000")], "fail", "Timing work,"),
            (&[("self.0 = clock();", "")], "fail", "Timing "),
            (
                &[("unsafe extern \"C\" { safe fn clock() -> i64; }", WALL)],
                "fail",
                "of CPU time were used",
            ),
        ],
    );
}

#[test]
fn a_crate_from_another_machine_is_graded_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = "[package]\nname = \"brute\"\nversion = \"0.1.0\"\nedition = \"2021\"\n\
                    [dependencies.tour-api]\npath = 'C:\\course\\tour\\crates\\tour-api'\n[workspace]\n";
    for (name, source) in [
        ("right", BRUTE.to_owned()),
        ("wrong", BRUTE.replace("Moves(0)", "Moves(1)")),
    ] {
        let place = folder.path().join(name).join("my work");
        write(&place.join("Cargo.toml"), manifest);
        write(
            &place.join("src/lib.rs"),
            "mod walk; mod run; pub use {run::driver, walk::brute};",
        );
        write(&place.join("src/walk.rs"), source);
        write(&place.join("src/run.rs"), reference("driver"));
    }
    let grades = grade(&["right", "wrong"].map(|name| folder.path().join(name)), 1);
    let verdict =
        |index: usize, module: &str| judgement(&grades[index], module).verdict.to_string();
    assert_eq!(
        [
            verdict(0, "brute"),
            verdict(0, "driver"),
            verdict(1, "brute")
        ],
        ["pass", "pass", "fail"]
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("right/my work/Cargo.toml")).unwrap(),
        manifest
    );
}
