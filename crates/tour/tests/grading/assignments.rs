//! Assignment files, and the mistakes that are made in them.

use crate::{changed, grade, in_crates, right_work, verdicts, write};

#[test]
fn a_mistake_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("work/README"), "");
    let case = |terms: &str| format!("[[case]]\nname = 'one'\n{terms}");
    for (text, words) in [
        (String::new(), "either [modules.NAME] or [[case]]"),
        (
            "[modules.brute]\npoint = 3".to_owned(),
            "unknown field `point`",
        ),
        ("[modules.random]".to_owned(), "`random`"),
        ("[modules.brute]\npoints = -1".to_owned(), "from 0"),
        ("run = 'x'\n[modules.brute]".to_owned(), "are for [[case]]"),
        (case(""), "missing field `board`"),
        (case("board = 'six'"), "line 3"),
        (case("board = 5\nfrom = '5,5'"), "off the 5x5 board"),
        (
            case("board = 5\nfrom = '0,1'"),
            "there is no tour on 5x5 from b5",
        ),
        (
            case("board = 5\nexpect = 'closed'"),
            "there is no closed tour",
        ),
        (case("board = 6\nexpect = 'none'"), "there is a tour"),
        (case("board = 5\nexpect = 'open'"), "`stuck`"),
        (case("board = 5\nrule = 'warnsdorff'"), "not a measure"),
        (case("board = 5\nrule_moves = 3"), "needs a `rule`"),
        (case("board = 5\nseconds = 0"), "`seconds`"),
        (
            case("board = 3\nexpect = 'none'\nsays = '(no'"),
            "no regular expression",
        ),
        (
            case("board = 6\nexpect = 'closed'\norder = 'clockwise'"),
            "`order` is for",
        ),
        (case("board = 5\n[[rubric]]\nname = 'one'"), "has that name"),
        (
            "recursion = true\n[modules.brute]".to_owned(),
            "are for [[case]]",
        ),
        (case("board = 5\n").repeat(2), "another case has that name"),
    ] {
        write(&folder.path().join("task.toml"), &text);
        let (status, message) = grade(folder.path(), &["--assignment", "task.toml", "work"]);
        assert!(status == 2 && message.contains(words), "{text}\n{message}");
    }
}

#[test]
fn files_of_the_first_version_keep_their_points() {
    let tests = in_crates("tour/tests");
    for (name, program) in [("recursive", "recursive.c"), ("stack", "stack.cc")] {
        let file = format!("released/stored/{name}.toml");
        let program = format!("../../grading/grader/tests/programs/{program}");
        let (status, graded) = verdicts(&tests, &["--assignment", &file, &program]);
        assert_eq!(status, 0, "{graded:?}");
        assert_eq!([&graded[0]["points"], &graded[0]["out_of"]], [10, 10]);
    }
}

#[test]
fn modules_have_their_points_and_odds() {
    let folder = tempfile::tempdir().unwrap();
    let text =
        "\u{feff}[modules.brute]\r\npoints = 2.5\r\neven_odds = false\r\n[modules.driver]\r\n";
    write(
        &folder.path().join("task.toml"),
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    let source = right_work("brute.cc");
    write(
        &folder.path().join("uneven/brute.cc"),
        changed(&source, &[("rand() % n", "rand() % 8 % n")]),
    );
    write(
        &folder.path().join("uneven/heuristic.cc"),
        right_work("heuristic.cc"),
    );
    write(
        &folder.path().join("fixed/brute.cc"),
        changed(&source, &[("rand() % n", "0")]),
    );
    let (_, graded) = verdicts(
        folder.path(),
        &["--assignment", "task.toml", "uneven", "fixed"],
    );
    let marks = |at: usize| ["points", "out_of"].map(|key| graded[at][key].as_f64().unwrap());
    assert_eq!([marks(0), marks(1)], [[2.5, 3.5], [0.0, 3.5]]);
    assert!(graded[1].to_string().contains("no random choice"));
}
