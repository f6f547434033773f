//! Tours and boards in the forms in which people paste and save them.

use serde_json::Value;

use crate::{Ran, piped, shell, top_level, tour, tour_in};

fn verdicts(ran: &Ran) -> String {
    let verdict = |line: &str| {
        let verdict: Value = line.parse().unwrap();
        let kind = match (verdict["valid"] == true, verdict["closed"] == true) {
            (false, _) => "faulty",
            (_, true) => "closed",
            _ => "open",
        };
        format!("{}x{} {kind}", verdict["rows"], verdict["cols"])
    };
    Vec::from_iter(ran.out.lines().map(verdict)).join(", ")
}

/// Whether a run gives an answer of `forms/index.tsv`.
fn is_answer(answer: &str, command: &str, run: impl Fn(&str) -> Ran) -> bool {
    let ran = run("");
    let got = match &command[..5] {
        _ if ran.status == 2 => {
            let names_option = !answer.contains("--holes") || ran.err.contains("--holes");
            let may_be_refused = answer.contains("refused") || answer == "not valid";
            return may_be_refused && names_option && ran.err.contains("line ");
        }
        _ if answer == "not valid" => return ran.status == 1,
        "check" => verdicts(&run("--format json")),
        "count" => ran.out.trim().to_owned(),
        _ => format!("{} squares", run("--format moves").out.lines().count()),
    };
    got == answer.trim_end_matches(", or refused")
}

#[test]
fn every_form_has_its_answer() {
    let folder = top_level("crates/tour/tests/data/forms");
    for line in include_str!("../data/forms/index.tsv").lines().skip(1) {
        let [file, command, answer] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let run = |more: &str| shell(&folder, &format!("\"$TOUR\" {command} {file} {more}"));
        assert!(
            is_answer(answer, command, run),
            "{line}: {}{}",
            run("").out,
            run("").err
        );
    }
}

#[test]
fn a_whole_listing_is_checked_and_shown() {
    for format in ["grid", "csv", "moves", "directions", "json"] {
        let listing = tour(&format!("solve 5 --all --format {format}")).ok();
        assert!(
            piped(listing.clone(), "check")
                .ok()
                .contains("Walks: 1,728. Tours: 1,728."),
            "{format}"
        );
        assert!(
            piped(listing.clone(), &format!("show --format {format}")).ok() == listing,
            "{format}"
        );
    }
    let two = tour("solve 5 --limit 2").ok();
    assert_eq!(
        piped(two.clone(), "show --index 2").ok(),
        two.split("\n\n").nth(1).unwrap()
    );
    assert!(
        piped(two.clone(), "show --format svg")
            .err
            .contains("the first of 2")
    );
    piped(two.clone(), "show --index 3").fails(2, "the last that it holds is number 2");
    let three = two + "\n1 . .\n. . 2\n3 . .\n";
    let ran = piped(&three, "check");
    assert!(ran.status == 1 && ran.out.contains("Walk 3, from line 13\nNot a tour."));
    assert_eq!(piped(&three, "check --index last").status, 1);
    piped(&three, "check --index 2").ok();
    // A walk that cannot be read does not keep another from being picked.
    let garbled = three.replacen(" 1 ", " 1O ", 1);
    piped(&garbled, "check").fails(2, "line 3, column 2");
    piped(&garbled, "check --index 2").ok();
}

#[test]
fn one_of_several_boards_is_picked() {
    let puzzles = tour("puzzle 6 --count 2 --seed 1").ok();
    let second = puzzles.split("\n\n").nth(1).unwrap();
    let solution = piped(second, "solve -").ok();
    for command in ["solve -", "count -", "puzzle -"] {
        piped(&puzzles, command).fails(2, "line 8: a second board begins here, of 2.\nPick one");
    }
    for index in ["2", "last"] {
        assert_eq!(
            piped(&puzzles, &format!("solve - --index {index}")).ok(),
            solution
        );
    }
    assert_eq!(
        piped(format!("{second}\n{solution}"), "solve -").ok(),
        solution
    );
    tour("solve 6 --index 1").fails(2, "--index");

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("puzzles"), puzzles).unwrap();
    let check = |index| {
        tour_in(
            folder.path(),
            &format!("check --board puzzles {index}"),
            &*solution,
        )
    };
    assert_eq!(
        ["--index 2", "--index 1", ""].map(|index| check(index).status),
        [0, 1, 2]
    );
}

#[test]
fn every_answer_says_how_the_board_was_read() {
    for (board, status) in [("1 2 .\n. # .\n. . .\n", 1), ("1 . .\n. # 2\n. . .\n", 0)] {
        let how = "read as 3x3: 8 open squares, 1 hole and 2 givens";
        assert_eq!(piped(board, "solve -").status, status);
        for args in ["solve -", "count -", "count - --by-start", "puzzle -"] {
            assert!(piped(board, args).err.contains(how), "{args}");
        }
    }
    assert!(
        piped("0 3 . .\n11 . . .\n. . . 7\n", "count -")
            .err
            .contains("Its 0 is step 1")
    );
}

#[test]
fn unvisited_squares_are_holes_only_if_they_are_named() {
    for (ring, holes) in [
        ("1,6,3\n4,,8\n7,2,5\n", "' '"),
        ("1 6 3\n4 - 8\n7 2 5\n", "'-'"),
    ] {
        let ran = piped(ring, "check");
        assert!(
            ran.status == 1 && ran.out.contains(&format!("--holes {holes}")),
            "{}",
            ran.out
        );
        for board in ["", "--board 3"] {
            let script = format!("printf '{ring}' | \"$TOUR\" check --holes {holes} {board}");
            shell(&std::env::temp_dir(), &script).ok();
        }
    }
}

#[test]
fn what_is_no_text_is_refused_with_its_cause() {
    let without_mark: Vec<u8> = "1 6 3\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [&b"PK\x03\x04\x14\0"[..], b"{\\rtf1 1 6 3", &without_mark] {
        piped(bytes, "check").fails(2, "save it as UTF-8");
        piped(bytes, "solve -").fails(2, "save it as UTF-8");
    }
    piped(b"\xb7\xb7\xb7\n\xb7#\xb7\n", "solve -").fails(2, "this is not UTF-8");
    piped(b"Gr\xf6\xdfe: 3\n1 6 3\n4 # 8\n7 2 5\n", "check").ok();
}
