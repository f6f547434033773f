//! Tours and boards in the forms in which people paste and save them.

use serde_json::Value;

use crate::{Ran, piped, top_level, tour, tour_in};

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

#[test]
fn every_form_has_its_answer() {
    let (folder, mut wrong) = (top_level("crates/tour/tests/data/forms"), String::new());
    for line in include_str!("../data/forms/index.tsv").lines().skip(1) {
        let [file, command, answer] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let run = |more| tour_in(&folder, &format!("{command} {file} {more}"), "");
        let got = match &command[..5] {
            "check" => verdicts(&run("--format json")),
            "count" => run("").out.trim().to_owned(),
            _ if run("").err.contains("--holes") && answer.contains("--holes") => answer.to_owned(),
            _ => format!("{} squares", run("--format moves").out.lines().count()),
        };
        if got != answer {
            wrong += &format!("{line}: {got} {}\n", run("").err);
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_whole_listing_is_checked_and_shown() {
    for format in ["grid", "csv", "moves", "directions", "json"] {
        let listing = tour(&format!("solve 5 --all --format {format}")).ok();
        assert!(
            piped(listing.clone(), "check").ok().contains("Walks: 1,728. Tours: 1,728."),
            "{format}"
        );
        assert!(
            piped(listing.clone(), &format!("show --format {format}")).ok() == listing,
            "{format}"
        );
    }
    let two = tour("solve 5 --limit 2").ok();
    assert_eq!(piped(two.clone(), "show --index 2").ok(), two.split("\n\n").nth(1).unwrap());
    assert!(piped(two.clone(), "show --format svg").err.contains("the first of 2"));
    piped(two.clone(), "show --index 3").fails(2, "the last walk is number 2");
    let ran = piped(two + "\n1 2 3\n4 5 6\n7 8 9\n", "check");
    assert!(ran.status == 1 && ran.out.contains("Walk 3, from line 13\nNot a tour."));
}

#[test]
fn a_no_says_how_the_board_was_read() {
    let how = "read as 3x4: 11 open squares, 1 hole and 2 givens";
    let board = "1 2 . .\n. . . .\n. . . #\n";
    piped(board, "solve -").fails(1, how);
    for args in ["count -", "count - --by-start"] {
        assert!(piped(board, args).err.contains(how));
    }
    piped(" 4\n12\n       8\n", "solve -").fails(2, "too few for the given 12");
    piped("0 3 . .\n11 . . .\n. . . 7\n", "solve -").fails(1, "If the puzzle counts from 0");
}

#[test]
fn what_is_no_text_is_refused_with_its_cause() {
    let without_mark: Vec<u8> = "1 6 3\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, words) in [
        (&b"PK\x03\x04\x14\0"[..], "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "workbook"),
        (b"{\\rtf1 1 6 3", "rich text"),
        (&without_mark, "save it as UTF-8"),
        (b"\xb7\xb7\xb7\n\xb7#\xb7\n", "save it as UTF-8"),
    ] {
        piped(bytes, "check").fails(2, words);
        piped(bytes, "solve -").fails(2, words);
    }
    piped(&b"Gr\xf6\xdfe: 3\n1 6 3\n4 # 8\n7 2 5\n"[..], "check").ok();
}
