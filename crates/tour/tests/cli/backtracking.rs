//! `tour backtrack` and `tour session`.

use std::fs;

use crate::{tour, tour_in};

#[test]
fn prints_the_tour_as_the_textbook_does() {
    let expected =
        " 0  5 14  9 20\n13  8 19  4 15\n18  1  6 21 10\n 7 12 23 16  3\n24 17  2 11 22\n\n";
    for method in ["", "--no-prune", "--recursive"] {
        let ran = tour(&format!("backtrack 5 {method}"));
        assert!(ran.err.starts_with("Moves made: "));
        assert_eq!(ran.ok(), expected);
    }
    assert_eq!(tour("backtrack 1").ok(), " 0\n\n");
    assert!(tour("backtrack 10").ok().starts_with(" 0 "));
    assert!(tour("backtrack 11").ok().starts_with("  0 "));
}

#[test]
fn says_when_there_is_no_tour() {
    for args in ["4", "3 --recursive", "999 --from 0,1"] {
        let ran = tour(&format!("backtrack {args}"));
        assert_eq!(
            (ran.status, ran.out.as_str()),
            (1, "Solution does not exist\n")
        );
    }
}

#[test]
fn gives_up_at_the_time_limit_and_refuses_past_a_size_limit() {
    tour("backtrack 30 --no-prune --time-limit 0.05").fails(3, "tour solve 30");
    tour("backtrack 500 --time-limit 0.05").fails(3, "Moves made");
    tour("backtrack 51 --recursive").fails(2, "50x50");
    tour("backtrack 5001").fails(2, "5,000");
    tour("backtrack 5 --from f1").fails(2, "off the 5x5 board");
    tour("backtrack --time-limit -1").fails(2, "seconds");
}

#[test]
fn a_trace_repeats_the_heuristic_s_failure_and_rescues_it() {
    let failure = tour("replay heuristic --from c5").ok();
    let args = "backtrack --order course --warnsdorff 63 --from c5";
    let trace = tour(&format!("{args} --trace --no-prune")).ok();
    let events: Vec<_> = trace.lines().collect();
    for (index, cell) in failure.split_whitespace().enumerate() {
        if let Ok(step @ 1..) = cell.parse::<usize>() {
            let verb = format!("place {} ", step - 1);
            let square = format!("({},{})", index / 8, index % 8);
            assert!(events[step - 1].starts_with(&verb) && events[step - 1].contains(&square));
        }
    }
    assert!(events[60].starts_with("retreat 59 ") && events[60].ends_with("depth 59: stuck"));
    assert!(trace.ends_with(&tour(args).ok()));
    assert!(
        tour(&format!("{args} --trace"))
            .ok()
            .contains("pruned, as no chain of free squares joins d1")
    );
}

#[test]
fn an_order_may_be_given_in_move_numbers() {
    assert_eq!(
        tour("backtrack 6 --order 10765432").ok(),
        tour("backtrack 6 --order clockwise").ok()
    );
    tour("backtrack --order 12345678").fails(2, "0 to 7 once");
}

#[test]
fn a_session_without_pruning_makes_more_moves_for_the_same_tour() {
    let folder = tempfile::tempdir().unwrap();
    let [pruned, plain] = ["session", "session --no-prune"]
        .map(|args| tour_in(folder.path(), args, "c5\nd4\ne4\nb2\n").ok());
    let grids =
        |screen: &str| String::from_iter(screen.lines().filter(|line| !line.starts_with("Tour ")));
    assert!(pruned != plain && grids(&pruned) == grids(&plain));
}

/// The screen of a session, which its transcript must equal.
fn session(input: impl Into<Vec<u8>>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let screen = tour_in(folder.path(), "session", input).ok();
    assert_eq!(
        fs::read_to_string(folder.path().join("session.out")).unwrap(),
        screen
    );
    screen
}

fn solved(screen: &str) -> Vec<&str> {
    screen
        .lines()
        .filter_map(|line| line.strip_prefix("Tour ")?.split(' ').nth(2))
        .collect()
}

#[test]
fn a_session_solves_all_64_starts_as_backtrack_does() {
    let input: String = (0..64)
        .map(|square| format!("{} {}\n", square / 8, square % 8))
        .collect();
    let screen = session(input);
    assert_eq!(solved(&screen).len(), 64);
    assert!(
        screen.contains(&tour("backtrack 8 --order clockwise --warnsdorff 32 --from 6,2").ok())
    );
}

#[test]
fn a_session_takes_squares_as_people_type_them() {
    let typed = "3 4\r\n 3,4 \r\n(3, 4)\r\nE5\r\nDone\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{typed}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in [typed.into(), format!("\u{feff}{typed}").into_bytes(), utf16] {
        assert_eq!(solved(&session(input)), ["e5"; 4]);
    }
}

#[test]
fn the_list_can_be_edited_and_survives_mistakes() {
    let screen = session(
        "a1\nz9\nb2\nc3\n\nadd d4\ndelete 9\nx\n1\nmodify 2 8 8\n0 7\nadd\ne5\nmodify\n1\n(7,7)\ndelete\n\nsolv\nlist\nsolve\n",
    );
    assert_eq!(solved(&screen), ["h1", "h8", "d4", "e5"]);
    for words in [
        "Square 2: z9\nCannot use",
        "no entry \"9\"",
        "no entry \"x\"",
        "Nothing was changed",
        "not a command",
        "  4. e5 (3,4)\n",
    ] {
        assert!(screen.contains(words), "{words}");
    }
}

#[test]
fn quit_solves_nothing_and_the_end_of_input_solves() {
    assert_eq!(solved(&session("a1\n\nquit\n")), [""; 0]);
    assert_eq!(solved(&session("a1\n\nmodify 1")), ["a1"]);
    assert!(session("\ndelete 1\n").contains("nothing to solve"));
}

#[test]
fn the_transcript_is_appended_to() {
    let folder = tempfile::tempdir().unwrap();
    let screens =
        ["a1", "b2"].map(|input| tour_in(folder.path(), "session --transcript log", input).ok());
    assert_eq!(
        fs::read_to_string(folder.path().join("log")).unwrap(),
        screens.concat()
    );
    tour("session --transcript no/such/folder/log").fails(2, "cannot write");
    assert_eq!(tour_in(folder.path(), "session", [b'a'; 5000]).status, 2);
}
