//! `tour puzzle`, and `--random`, `--unique`, `--explain` and `--style`.

use crate::{piped, tour, tour_in};

#[test]
fn a_puzzle_is_read_back_solved_and_explained() {
    let made = tour("puzzle 6 --seed 4 --difficulty hard --format json").json();
    for format in ["grid", "csv"] {
        let puzzle = tour(&format!(
            "puzzle 6 --seed 4 --difficulty hard --format {format}"
        ))
        .ok();
        let solved = piped(&puzzle, "solve - --unique --explain --format json");
        assert!(solved.err.contains("grade is hard"), "{}", solved.err);
        let solved = solved.json();
        assert_eq!(
            (&solved["path"], &solved["grade"]),
            (&made["path"], &made["difficulty"])
        );
    }
    assert_eq!(
        tour("puzzle 5 --seed 1 --count 3")
            .ok()
            .split("\n\n")
            .count(),
        3
    );
    let expert = piped(
        tour("puzzle 7 --seed 1 --difficulty expert").ok(),
        "solve - --explain",
    );
    assert!(expert.err.contains("Try it there") && expert.err.contains("grade is expert"));
    let open = piped(
        "1 . . .\n. . . .\n. . . .\n",
        "solve - --explain --format json",
    );
    assert!(open.err.contains("more than one solution") && open.out.contains(r#""grade": null"#));
    tour("puzzle 4").fails(1, "No tour.");
    tour("puzzle 31").fails(2, "900 squares");
    tour("puzzle 8 --count 2 --format svg").fails(2, "use pdf");
    tour("solve 8 --explain").fails(2, "givens");
}

#[test]
fn no_explanation_claims_to_solve_what_has_no_solution() {
    // 3 and 5 are exchanged in a tour, and one number or none is left out.
    for last in [".", "12"] {
        let ran = piped(
            format!("1 4 7 10\n{last} 9 2 3\n5 6 11 8\n"),
            "solve - --explain",
        );
        assert!(!ran.err.contains("solves it"), "{}", ran.err);
        ran.fails(1, "2 on c2 and 3 on d2 are not a move apart");
    }
    let open = tour("solve 6 --from a1 --to f1").ok();
    piped(open, "solve - --explain --closed").fails(1, "36 on f1 and 1 on a1 are not a move apart");
    let ran = piped(
        tour("solve 6 --closed").ok(),
        "solve - --explain --closed --symmetry mirror",
    );
    assert!(!ran.err.contains("solves it"), "{}", ran.err);
    ran.fails(1, "No tour.");
}

#[test]
fn what_xml_forbids_is_no_letter() {
    let svg = tour("puzzle 3x4 --seed 1 --format svg --text abcdef\u{ffff}ghij\u{fffe}kl").ok();
    assert_eq!(
        svg,
        tour("puzzle 3x4 --seed 1 --format svg --text abcdefghijkl").ok()
    );
    tour("puzzle 3x4 --format svg --text abcdefghijk\u{ffff}").fails(2, "11 letters");
}

/// People keep seeds, and share them between machines.
#[test]
fn a_seed_gives_the_same_puzzle() {
    assert_eq!(
        tour("puzzle 5 --seed 1").ok(),
        "25 16  .  .  .\n .  .  .  .  .\n .  .  .  .  .\n .  . 20  1  .\n .  .  .  .  .\n"
    );
}

#[test]
fn unique_says_what_is_wrong() {
    piped("1 . . .\n. . . .\n. . . .\n", "solve - --unique").fails(1, "They differ in");
    tour("solve 4 --unique").fails(1, "none");
    let misprint =
        "28 . . . 24 19\n13 4 27 . . .\n. 29 . . 20 25\n. . 3 . 9 32\n2 . 10 . . .\n. . 1 36 . .\n";
    piped(misprint, "solve - --unique").fails(
        1,
        "24 on e6 (0,4), 27 on c5 (1,2) and 32 on f3 (3,5) cannot",
    );
}

#[test]
fn a_random_draw_says_how_it_was_made() {
    for (board, words) in [("6", "exact"), ("9", "Markov chain")] {
        let args = format!("solve {board} --random --limit 3 --seed 5");
        let drawn = tour(&args);
        assert!(drawn.err.contains(words), "{}", drawn.err);
        assert_eq!(
            piped(&drawn.out, "check --format json")
                .ok()
                .lines()
                .count(),
            3
        );
        assert_eq!(drawn.ok(), tour(&args).ok());
    }
    tour("solve 4 --random").fails(1, "No tour.");
    tour("solve 200 --random").fails(2, "22,500");
}

#[test]
fn a_phrase_stays_text() {
    let made = |format| {
        tour(&format!(
            "puzzle 3x4 --seed 1 --format {format} --text <é>&\"=,'a@b;"
        ))
    };
    let puzzle = made("json").json();
    let letter = |at: &serde_json::Value| {
        let [row, col] = [0, 1].map(|axis| at[axis].as_u64().unwrap() as usize);
        puzzle["letters"][row][col].as_str().unwrap()
    };
    assert_eq!(
        String::from_iter(puzzle["path"].as_array().unwrap().iter().map(letter)),
        "<é>&\"=,'a@b;"
    );
    let svg = made("svg").ok();
    let csv = made("csv").ok();
    assert!(
        svg.contains("&lt;")
            && svg.contains("&amp;")
            && csv.contains("\",\"")
            && csv.contains("\"\"\"\"")
    );
    tour("puzzle 3x4 --text short").fails(2, "the board takes 12");
    tour("puzzle 3x4 --format png --text 一二三四五六七八九十百千").fails(2, "use svg");
}

#[test]
fn pages_and_styles() {
    let folder = tempfile::tempdir().unwrap();
    for (args, pages) in [
        ("puzzle 8 --count 7 --seed 1", 3),
        ("solve 8 --style line", 1),
    ] {
        tour_in(folder.path(), &format!("{args} -o out.pdf"), "").ok();
        let pdf = std::fs::read(folder.path().join("out.pdf")).unwrap();
        assert!(
            String::from_utf8_lossy(&pdf).contains(&format!("/Count {pages}\n")),
            "{args}"
        );
    }
    assert!(
        !tour("solve 8 --style line --format svg")
            .ok()
            .contains("<text")
    );
    let drawn = piped(tour("puzzle 8 --seed 1").ok(), "show --format svg");
    assert!(!drawn.err.contains("Not a tour") && drawn.ok().contains("Puzzle, 8x8"));
    tour("solve 8 --style line").fails(2, "for a picture");
}

#[test]
fn the_puzzles_of_a_run_all_differ() {
    let ring = "...\n.#.\n...\n";
    let all = piped(
        ring,
        "puzzle - --text KASTEELS --closed --seed 1 --count 16 --format json",
    )
    .ok();
    assert_eq!(std::collections::BTreeSet::from_iter(all.lines()).len(), 16);
    let ran = piped(
        ring,
        "puzzle - --text KASTEELS --closed --seed 1 --count 17",
    );
    assert!(
        ran.status == 3 && ran.err.contains("only 16 different puzzles"),
        "{}",
        ran.err
    );
}

#[test]
fn a_puzzle_is_shown_without_its_solution() {
    for options in ["6", "3x4 --text KnightsTours"] {
        let made =
            |format: &str| tour(&format!("puzzle {options} --seed 1 --format {format}")).ok();
        let json = made("json");
        assert_eq!(piped(&json, "show").ok(), made("grid"));
        assert!(!piped(&json, "show --format svg").ok().contains("<polyline"));
        piped(piped(&json, "show --format moves").ok(), "check").ok();
    }
}

#[test]
fn a_deduction_cites_the_pencil_marks_that_it_rests_on() {
    let puzzle = tour("puzzle 8 --difficulty hard --seed 1").ok();
    let explanation = piped(puzzle, "solve - --explain").err;
    let line = explanation
        .lines()
        .find(|line| line.contains("from 27 to 30"))
        .unwrap();
    assert!(line.contains("is pencilled in"), "{line}");
}
