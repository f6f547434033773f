//! The formats of the verdicts.

use serde_json::{Value, json};

use crate::{changed, grade, right_work, write};

#[test]
fn each_format_holds_the_verdicts_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let (right, wrong) = ("=SUM(1,2)", "b\u{1b}[2J");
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
    assert_eq!(table.lines().nth(1).unwrap(), "missing    pass       missing    =SUM(1,2)");
    assert!(
        table.contains("heuristic: fail\n    Move ") && table.contains("    8 |  1"),
        "{table}"
    );

    let csv = written("csv");
    assert!(
        csv.starts_with(
            "name,brute,heuristic,driver,findings\n\"'=SUM(1,2)\",missing,pass,missing,"
        ),
        "{csv}"
    );
    assert_eq!(csv.lines().count(), 3);

    let results: Value = serde_json::from_str(&written("gradescope")).unwrap();
    let of_tests = |key| {
        Value::from_iter(
            results["tests"].as_array().unwrap().iter().map(|test: &Value| test[key].clone()),
        )
    };
    assert_eq!(
        (of_tests("score"), of_tests("max_score")),
        (json!([0, 1, 0, 0, 0, 0]), json!([1, 1, 1, 1, 1, 1]))
    );
    assert_eq!([&results["tests"][1]["status"], &results["output_format"]], ["passed", "text"]);
}
