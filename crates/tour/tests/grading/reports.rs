//! The formats of the verdicts.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::{changed, grade, in_crates, program, right_work, write};

#[test]
fn each_format_holds_the_verdicts_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let right = "=SUM(1,2)";
    let wrong = "b\u{1b}[2J";
    let source = right_work("heuristic.cc");
    write(&folder.path().join(right).join("heuristic.cc"), &source);
    write(
        &folder.path().join(wrong).join("heuristic.cc"),
        changed(&source, &[("accessibility[r][c]--;", "")]),
    );
    let written = |format| grade(folder.path(), &[right, wrong, "--format", format]).1;

    let table = written("table");
    assert!(
        table.lines().all(|line| line.chars().count() <= 80) && !table.contains('\u{1b}'),
        "{table}"
    );
    assert_eq!(
        table.lines().nth(1).unwrap(),
        "missing  pass       missing  1/3     =SUM(1,2)"
    );
    assert!(
        table.contains("heuristic: fail\n    Move ") && table.contains("    8 |  1"),
        "{table}"
    );

    let csv = written("csv");
    assert!(
        csv.starts_with(
            "name,brute,heuristic,driver,findings,points,out_of,pending,\
             brute points,heuristic points,driver points\n\"'=SUM(1,2)\",missing,pass,missing,"
        ),
        "{csv}"
    );
    assert_eq!(csv.lines().count(), 3);

    let results: Value = serde_json::from_str(&written("gradescope")).unwrap();
    let of_tests = |key| {
        Value::from_iter(
            results["tests"]
                .as_array()
                .unwrap()
                .iter()
                .map(|test: &Value| test[key].clone()),
        )
    };
    assert_eq!(
        (of_tests("score"), of_tests("max_score")),
        (json!([0, 1, 0, 0, 0, 0]), json!([1, 1, 1, 1, 1, 1]))
    );
    assert_eq!(
        [&results["tests"][1]["status"], &results["output_format"]],
        ["passed", "text"]
    );
}

#[test]
fn points_that_wait_for_a_person_are_pending_and_hidden_cases_stay_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let assignment = r#"
        run = "cat"
        rubric = [{ name = "style", points = 4 }]
        case = [
            { name = "right", board = 3, expect = "none", stdin = "No tour." },
            { name = "unclear", board = 3, expect = "none", stdin = "\u001b[31mHm.", points = 2 },
            { name = "secret", board = 5, stdin = "Case 77.", hidden = true },
            { name = "worded", board = 3, expect = "none", stdin = "NIX", says = "ni(x|chts)" },
        ]"#;
    write(&at("task.toml"), assignment);
    write(&at("work/README"), "Hello");
    let written = |more: &[&str]| {
        grade(
            folder.path(),
            &[&["--assignment", "task.toml", "work"], more].concat(),
        )
        .1
    };

    let graded = &crate::submissions_in(&written(&["--format", "json"]))[0];
    assert_eq!(
        [&graded["points"], &graded["pending"], &graded["out_of"]],
        [2, 7, 9]
    );
    assert!(graded.to_string().contains("Case 77") && !graded.to_string().contains("[31m"));
    let csv = written(&["--format", "csv", "--feedback", "notes"]);
    assert!(
        csv.contains("worded points,style points\n") && csv.ends_with(",2,9,7,1,,,1,\n"),
        "{csv}"
    );

    let feedback = fs::read_to_string(at("notes/work.txt")).unwrap();
    assert!(feedback.contains("Input:\n      No tour.\n"), "{feedback}");
    assert!(feedback.contains("style: pending, of 4"), "{feedback}");
    for told in [feedback, written(&["--format", "gradescope"])] {
        assert!(told.contains("secret") && !told.contains("77"), "{told}");
    }
}

#[test]
fn all_that_the_first_version_wrote_is_still_there() {
    let tests = in_crates("tour/tests");
    let work = in_crates("grading/grader/tests");
    let stored = |format| {
        fs::read_to_string(tests.join(format!("released/stored/grades.{format}"))).unwrap()
    };
    let written = |format| crate::grade_with(&work, &["class", "--format", format], &[]).1;
    let [old, new] =
        [stored("json"), written("json")].map(|json| crate::submissions_in(&json).remove(0));
    assert!(
        old.as_object()
            .unwrap()
            .iter()
            .all(|(key, value)| new[key] == *value),
        "{new}"
    );
    let old = stored("csv");
    let new = written("csv");
    let is_kept = |(old, new): (&str, &str)| new.starts_with(&format!("{old},"));
    assert_eq!(
        old.lines()
            .zip(new.lines())
            .filter(|&pair| is_kept(pair))
            .count(),
        2,
        "{new}"
    );
}

#[test]
fn the_manuals_gradescope_script_always_leaves_results() {
    let manual = fs::read_to_string(in_crates("../docs/reference/grading.md")).unwrap();
    let script = manual
        .split("`run_autograder`:\n\n```sh\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let recursive =
        fs::read_to_string(in_crates("grading/grader/assignments/recursive.toml")).unwrap();
    for (assignment, compiler, expected) in [
        (&*recursive, "gcc", "\"score\":4"),
        (&*recursive, "no-such-compiler", "review"),
        ("misspelt = 1", "gcc", "did not finish"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        write(&at("source/assignment.toml"), assignment);
        write(&at("submission/knight.c"), program("recursive.c"));
        fs::create_dir(at("results")).unwrap();
        std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_tour"), at("source/tour")).unwrap();
        let mut bash = Command::new("bash");
        bash.args([
            "-c",
            &script.replace("/autograder", folder.path().to_str().unwrap()),
        ]);
        assert!(bash.env("CC", compiler).output().unwrap().status.success());
        let results: Value =
            serde_json::from_slice(&fs::read(at("results/results.json")).unwrap()).unwrap();
        assert!(results.to_string().contains(expected), "{results}");
    }
}
