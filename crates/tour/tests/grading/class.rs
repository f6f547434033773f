//! The exports of course sites. Each has a student whose newest work is right, and one whose is wrong.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::submissions::zip;
use crate::{grade, grade_with, submissions_in, write};

pub(crate) const TASK: &str =
    "title = 'Say no'\n[[case]]\nname = '=3x3'\nboard = 3\nexpect = 'none'\npoints = 2";

/// It needs its helper under that very name.
pub(crate) const RIGHT: &str = "#include \"helper.h\"\nint main() { puts(WORDS); }";
pub(crate) const HELPER: &str = "#include <stdio.h>\n#define WORDS \"There is no tour.\"";
pub(crate) const ALONE: &str = "#include <stdio.h>\nint main() { puts(\"There is no tour.\"); }";
pub(crate) const WRONG: &str =
    "#include <stdio.h>\nint main() { puts(\"1 2 3\\n4 5 6\\n7 8 9\"); }";

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|path| path.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Grades the files as a folder and as a zip file. `rows` has each student's name, id, lateness and points.
fn check(name: &str, files: &[(&str, &str)], rows: Value, words: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    write(&at("task.toml"), TASK);
    for (file, text) in files.iter() {
        write(&at(name).join(file), text);
    }
    let zipped = format!("{name}.zip");
    zip(
        &at(&zipped),
        files
            .iter()
            .map(|(file, text)| (file.to_string(), text.as_bytes())),
    );
    for export in [name, &zipped] {
        let args = [
            "--assignment",
            "task.toml",
            "--format",
            "json",
            "--class",
            export,
        ];
        let (status, out, messages) = grade_with(folder.path(), &args, &[]);
        assert_eq!(status, 1, "{out}{messages}");
        let row = |submission: &Value| {
            json!([
                submission["name"],
                submission["id"],
                submission["late"],
                submission["points"]
            ])
        };
        assert_eq!(
            Value::from_iter(submissions_in(&out).iter().map(row)),
            rows,
            "{out}"
        );
        assert!(words.iter().all(|words| out.contains(words)), "{out}");
        let (status, message) = grade(folder.path(), &["--assignment", "task.toml", export]);
        assert!(
            message.contains("--class") && status == if name == "plain" { 1 } else { 2 },
            "{message}"
        );
    }
}

const CANVAS: [(&str, &str); 8] = [
    ("first_a_101_5001_main.c", WRONG),
    ("first_a_101_5009_main-1.c", RIGHT),
    ("first_a_101_5010_helper-1.h", HELPER),
    ("second_LATE_102_5003_tour_3_3.c", WRONG),
    ("second_103_5004_main.c", ALONE),
    ("third_104_text.html", "<p>Sorry</p>"),
    ("LATE_anon_x7Kq2_5005_main.c", ALONE),
    ("marks.xlsx", ""),
];

#[test]
fn canvas() {
    let rows = json!([
        ["anon", "x7Kq2", true, 2],
        ["first_a", "101", false, 2],
        ["second", "102", true, 0],
        ["second", "103", false, 2],
        ["third", "104", false, 0],
    ]);
    check(
        "submissions",
        &CANVAS,
        rows,
        &[
            "in place of main.c",
            "marks.xlsx is in the export",
            "entered on the site",
        ],
    );
}

#[test]
fn canvas_quizzes_groups_and_numbered_files() {
    let quiz = [
        ("doe_jane101_question_77_5001_a.c", ALONE),
        ("roe_rick102_question_77_5002_a.c", WRONG),
    ];
    let rows = json!([["doe_jane", "101", false, 2], ["roe_rick", "102", false, 0]]);
    check("quiz", &quiz, rows, &[]);

    let groups = [
        ("mon_1_101_5001_main.c", RIGHT),
        (
            "mon_1_101_5002_helper-0f8fad5b-d9cb-469f-a165-70867728950e.h",
            HELPER,
        ),
        (
            "tue_1_102_5003_part-1.c",
            "void say(void);\nint main() { say(); }",
        ),
        (
            "tue_1_102_5004_part-2.c",
            "#include <stdio.h>\nvoid say(void) { puts(\"No tour.\"); }",
        ),
        ("wed_7_5005_3_tour.c", WRONG),
        ("wed_7_5006_report.txt", ""),
    ];
    let rows = json!([
        ["mon_1", "101", false, 2],
        ["tue_1", "102", false, 2],
        ["wed", "7", false, 0]
    ]);
    check("groups", &groups, rows, &[]);
}

#[test]
fn brightspace() {
    let rows = json!([
        ["First Student", "101", null, 2],
        ["Second - Third", "102", null, 0]
    ]);
    for between in ["/", " - "] {
        let files = [
            (
                "101-5001 - First Student - Oct 10, 2026 1159 AM",
                "main.c",
                WRONG,
            ),
            (
                "101-5001 - First Student - Sep 30, 2026 905 PM",
                "main.c",
                WRONG,
            ),
            (
                "101-5001 - First Student - Oct 10, 2026 105 PM",
                "main.c",
                RIGHT,
            ),
            (
                "101-5001 - First Student - Oct 10, 2026 106 PM",
                "helper.h",
                HELPER,
            ),
            (
                "102-5001 - Second - Third - 9 October 2026 1305",
                "my-tour.c",
                WRONG,
            ),
        ];
        let files = files.map(|(who, name, text)| (format!("{who}{between}{name}"), text));
        let mut files: Vec<_> = files
            .iter()
            .map(|(name, text)| (name.as_str(), *text))
            .collect();
        files.push(("index.html", ""));
        check(
            "download",
            &files,
            rows.clone(),
            &["2026-10-10 13:05", "{\"findings\":[],"],
        );
    }
}

#[test]
fn moodle() {
    let rows = json!([["First É", "11", null, 2], ["Second", "12", null, 0]]);
    let in_folders = [
        ("First É_11_assignsubmission_file/main.c", RIGHT),
        ("First É_11_assignsubmission_file/helper.h", HELPER),
        (
            "First É_11_assignsubmission_onlinetext/onlinetext.html",
            "Hello",
        ),
        ("Second_12_assignsubmission_file_/main.c", WRONG),
    ];
    check(
        "course-task-7",
        &in_folders,
        rows.clone(),
        &["entered on the site"],
    );
    let flat = [
        ("First É_11_assignsubmission_file_main.c", RIGHT),
        ("First É_11_assignsubmission_file_helper.h", HELPER),
        ("Second_12_assignsubmission_file_main.c", WRONG),
    ];
    check("course-task-7", &flat, rows, &[]);
}

#[test]
fn blackboard() {
    let receipt = "Name: First Student (f_st)\r\nComments:\r\nRun main.c\r\n\r\nFiles:\r\n\tOriginal filename: helper.h\r\n\
                   \tFilename: Lab 3_f_st_attempt_2026-03-02-09-00-00_help3r.h\r\n";
    let files = [
        ("Lab 3_f_st_attempt_2026-03-01-23-00-00_old.c", WRONG),
        ("Lab 3_f_st_attempt_2026-03-02-09-00-00.txt", receipt),
        ("Lab 3_f_st_attempt_2026-03-02-09-00-00_main.c", RIGHT),
        ("Lab 3_f_st_attempt_2026-03-02-09-00-00_help3r.h", HELPER),
        ("Lab 3_second_attempt_2026-03-01-10-00-00_main.c", WRONG),
    ];
    let rows = json!([
        ["First Student", "f_st", null, 2],
        ["second", "second", null, 0]
    ]);
    check(
        "gradebook",
        &files,
        rows,
        &["Of 2 submissions", "entered on the site"],
    );

    let in_chinese = [
        ("Lab_a_1_尝试_2026-11-21-20-12-54_main.c", RIGHT),
        ("Lab_a_1_尝试_2026-11-21-20-12-54_helper.h", HELPER),
        ("Lab_b_1_尝试_2026-11-21-20-12-54_main.c", WRONG),
    ];
    check(
        "gradebook",
        &in_chinese,
        json!([["a_1", "a_1", null, 2], ["b_1", "b_1", null, 0]]),
        &[],
    );
}

#[test]
fn gradescope() {
    let person =
        |name, id| format!("  - :name: {name}\n    :sid: '{id}'\n    :email: {name}@example.org\n");
    let record = |number, people: String, day| {
        format!(
            "submission_{number}:\n  :submitters:\n{people}  :created_at: 2026-03-0{day} 10:00:00.000000000 Z\n"
        )
    };
    let metadata = [
        record(7, person("First", "007") + &person("Partner", "008"), 2),
        record(8, person("First", "007"), 1),
        record(9, person("Second", "009"), 1),
        record(10, person("Third", "010"), 1),
    ];
    let files = [
        (
            "assignment_1_export/submission_metadata.yml",
            &*metadata.join("...\n---\n"),
        ),
        ("assignment_1_export/submission_7/main.c", ALONE),
        ("assignment_1_export/submission_8/main.c", WRONG),
        ("assignment_1_export/submission_9/main.c", WRONG),
        ("assignment_1_export/submission_11/main.c", WRONG),
    ];
    let rows = json!([
        ["First", "007", null, 2],
        ["Partner", "008", null, 2],
        ["Second", "009", null, 0],
        ["submission_11", null, null, 0],
        ["Third", "010", null, 0]
    ]);
    check("submissions", &files, rows, &["has no files of it"]);
}

#[test]
fn repositories_and_plain_folders() {
    let files = [
        ("lab-3-first-one/main.c", ALONE),
        ("lab-3-second/main.c", WRONG),
    ];
    let rows = json!([
        ["first-one", "first-one", null, 2],
        ["second", "second", null, 0]
    ]);
    check("lab-3-submissions", &files, rows.clone(), &[]);
    let repositories = [
        files[0],
        files[1],
        ("lab-3-first-one/.git/HEAD", ""),
        ("lab-3-second/.git/HEAD", ""),
    ];
    check("renamed", &repositories, rows.clone(), &[]);
    let download = [
        (
            "cs_submissions_2026_10_01_T_10_00_00/fall-lab-first-one/main.c",
            ALONE,
        ),
        (
            "cs_submissions_2026_10_01_T_10_00_00/fall-lab-second/main.c",
            WRONG,
        ),
        ("cs_submissions_2026_10_01_T_10_00_00/scores.csv", ""),
    ];
    check("download", &download, rows, &[]);
    let rows = json!([["first", null, null, 2], ["second", null, null, 0]]);
    check(
        "plain",
        &[("first/main.c", ALONE), ("second/main.c", WRONG)],
        rows,
        &[],
    );
}

#[test]
fn names_stay_text_in_the_marks_the_feedback_and_the_sources() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    write(&at("task.toml"), TASK);
    write(
        &at("export/=1+1; rm -r .._1_assignsubmission_file/my code/main.c"),
        WRONG,
    );
    write(&at("export/Twin_2_assignsubmission_file/main (1).c"), ALONE);
    write(&at("export/Twin_3_assignsubmission_file/report.txt"), "");
    let args = |more: &str| {
        Vec::from_iter(
            format!("--assignment task.toml --class export {more}")
                .split(' ')
                .map(str::to_owned),
        )
    };
    let (_, csv) = grade(
        folder.path(),
        &args("--format csv --feedback notes --unpack code"),
    );
    assert!(
        csv.starts_with(
            "name,'=3x3,findings,points,out_of,id,late,pending,'=3x3 points\n'=1+1; rm -r ..,fail,\"'=3x3: "
        ),
        "{csv}"
    );
    assert!(csv.contains("\nTwin,pass,,2,2,2,,0,2\n"), "{csv}");
    assert_eq!(names_in(&at("code/Twin_3")), ["report.txt"]);
    assert_eq!(
        names_in(&at("code")),
        ["Twin_2", "Twin_3", "_1+1__rm_-r_.._1"]
    );
    assert_eq!(
        [
            names_in(&at("code/Twin_2")),
            names_in(&at("code/_1+1__rm_-r_.._1"))
        ],
        [["main.c"]; 2]
    );
    let feedback = fs::read_to_string(at("notes/_1+1__rm_-r_.._1.txt")).unwrap();
    assert!(
        feedback.contains("0 of 2 points") && feedback.contains("4 5 6"),
        "{feedback}"
    );
    assert_eq!(names_in(&at("notes")).len(), 3);
    let (status, message) = grade(folder.path(), &args("--unpack export/code"));
    assert!(status == 2 && message.contains("would mix"), "{message}");
}

#[test]
fn the_files_of_an_export_are_refused_too() {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in CANVAS.iter() {
        write(&folder.path().join(file), text);
    }
    let (status, message) = grade(folder.path(), &CANVAS.map(|file| file.0));
    assert!(
        status == 2 && message.contains("Canvas") && message.contains("--class"),
        "{message}"
    );
}
