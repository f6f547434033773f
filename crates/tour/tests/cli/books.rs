//! `tour book`, and word puzzles.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{piped, tour, tour_in};

/// The PDF that `book` makes of these puzzles.
fn book(puzzles: &str, options: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    tour_in(
        folder.path(),
        &format!("book - -o out.pdf {options}"),
        puzzles,
    )
    .ok();
    std::fs::read(folder.path().join("out.pdf")).unwrap()
}

fn has(pdf: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(pdf).contains(text)
}

fn json(options: &str) -> String {
    tour(&format!("puzzle {options} --seed 1 --format json")).ok()
}

fn parsed(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
fn saved_puzzles_make_the_same_book_as_fresh_ones() {
    let folder = tempfile::tempdir().unwrap();
    for options in [
        "6 --closed --count 3",
        "5 --piece king --difficulty hard",
        "--text „Rös-sel-sprung“-–-a-b-c-d-e-f-g-h --cells - --hide-start",
    ] {
        tour_in(
            folder.path(),
            &format!("puzzle {options} --seed 1 -o out.pdf"),
            "",
        )
        .ok();
        let fresh = std::fs::read(folder.path().join("out.pdf")).unwrap();
        assert!(book(&json(options), "") == fresh, "{options}");
    }
    let kept = json("5");
    assert!(book(&format!("# {}{kept}", json("6")), "") == book(&kept, ""));
    let board_files = tour("puzzle 5 --piece king --count 2 --seed 1").ok();
    assert!(book(&board_files, "--piece king") == book(&json("5 --piece king --count 2"), ""));
}

#[test]
fn effort_rises_with_the_grade_and_sorts_a_book() {
    let grades =
        ["easy", "medium", "hard", "expert"].map(|grade| json(&format!("6 --difficulty {grade}")));
    let efforts = grades
        .each_ref()
        .map(|line| parsed(line)["effort"].as_u64().unwrap());
    assert!(
        efforts.is_sorted_by(|easier, harder| easier < harder),
        "{efforts:?}"
    );

    let backwards: String = grades.iter().rev().cloned().collect();
    let in_order = book(&grades.concat(), "");
    assert!(book(&backwards, "--sort") == in_order);
    assert!(book(&backwards, "") != in_order);
}

#[test]
fn the_paper_and_the_puzzles_to_a_page_are_the_editors() {
    let puzzles = json("5 --count 5");
    assert!(has(
        &book(&puzzles, "--paper 6x9in"),
        "/MediaBox [0 0 432 648]"
    ));
    assert!(has(&book(&puzzles, "--per-page 2"), "/Count 4\n"));
    piped(
        json("12 --difficulty easy --count 9"),
        "book - --paper 90x90mm --per-page 9",
    )
    .fails(2, "too small to read");
    piped(&puzzles, "book - --title 騎士").fails(2, "--title: the built-in font has no 騎");
    piped(&puzzles, "book - --rules שלום").fails(2, "right to left");
    piped(&puzzles, "book - -o easy.json").fails(2, "must end in .pdf");
    tour("puzzle 5 --paper a5").fails(2, "write a pdf");
}

#[test]
fn a_book_takes_no_unsound_puzzle() {
    piped("1 . . .\n. . . .\n. . . .\n", "book -")
        .fails(1, "line 1: it has more than one solution");
    piped("1 2 . .\n. . . .\n. . . .\n", "book -").fails(1, "it has no solution");
    piped(tour("solve 5").ok(), "book -").fails(2, "nothing left to find");
    let puzzles = json("5 --count 2");
    piped(&puzzles[..puzzles.len() - 40], "book -").fails(2, "line 2");
    piped(&puzzles[40..], "book -").fails(2, "line 1");
}

#[test]
fn each_word_of_a_list_gets_a_ring_of_its_own() {
    let made = piped(
        "kasteels\r\n\r\nkasteels\r\nruïneren\r\n",
        "puzzle --texts - --hide-start --seed 1 --format json",
    )
    .ok();
    let puzzles: Vec<_> = made.lines().map(parsed).collect();
    assert_eq!(
        BTreeSet::from_iter(puzzles.iter().map(|puzzle| puzzle["letters"].to_string())).len(),
        3
    );
    assert!(
        puzzles
            .iter()
            .all(|puzzle| puzzle["rows"] == 3 && puzzle["letters"][1][1] == "#")
    );
    assert!(
        !piped(&made, "show --index 1 --format svg")
            .ok()
            .contains("<circle")
    );

    piped(b"kasteels\nru\xefneren\n", "puzzle --texts -").fails(2, "line 2");
    piped("kasteels\nkort\n", "puzzle 3x4 --texts -").fails(2, "line 1: it has 8 letters");
}

#[test]
fn a_syllable_stays_text() {
    let csv = tour("puzzle --text =1+1/b/c/d/e/f/g/<h> --cells / --format csv").ok();
    assert!(csv.contains("'=1+1"), "{csv}");
    assert!(
        tour("puzzle --text a/b/c/d/e/f/g/<h> --cells / --format svg")
            .ok()
            .contains("&lt;h&gt;")
    );
}

#[test]
fn a_shape_without_a_tour_is_told_what_to_drop() {
    tour("puzzle 3").fails(1, "drop b2 (1,1).");
}

#[test]
fn coordinates_can_be_added_to_any_picture() {
    for command in ["puzzle 5 --seed 1", "solve 5 --style line"] {
        assert!(
            !tour(&format!("{command} --format svg"))
                .ok()
                .contains("\ne\n")
        );
        assert!(
            tour(&format!("{command} --format svg --coordinates"))
                .ok()
                .contains("\ne\n")
        );
    }
}
