//! From the export to the gradebook: marks, sheets, feedback and the review page.

use std::fs;
use std::io::Read;
use std::path::Path;

use crate::{grade_with, submissions_in, write};

const ASSIGNMENT: &str = r#"
run = "sh answer.sh"
[[case]]
name = "none"
board = "3"
expect = "none"
points = 6
[[rubric]]
name = "report"
points = 4
"#;
const RIGHT: &str = "echo 'There is no tour.'\n";
const CANVAS: &str =
    "Student,ID,Section,Tour (8)\nPoints Possible,,,100\nOne,101,A,\nTwo,102,A,3\nThree,103,A,\n";

/// A folder with the assignment, and an export whose files have these names and contents.
fn course(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("task.toml"), ASSIGNMENT);
    for (name, content) in files {
        write(&folder.path().join("export").join(name), content);
    }
    folder
}

fn canvas_course() -> tempfile::TempDir {
    let other = "echo 'No tour here. </script><!--'\n";
    course(&[
        ("one_101_9001_answer.sh", RIGHT),
        ("two_LATE_102_9002_answer.sh", other),
    ])
}

fn grade(folder: &Path, options: &str) -> (i32, String, String) {
    let args = format!("--assignment task.toml --class export {options}");
    grade_with(folder, &Vec::from_iter(args.split_whitespace()), &[])
}

fn texts_in(file: &Path) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(fs::File::open(file).unwrap()).unwrap();
    let read = |index| {
        let mut entry = zip.by_index(index).unwrap();
        let mut text = String::new();
        entry.read_to_string(&mut text).unwrap();
        (entry.name().to_owned(), text)
    };
    let count = zip::ZipArchive::new(fs::File::open(file).unwrap())
        .unwrap()
        .len();
    (0..count).map(read).collect()
}

#[test]
fn marks_reach_the_gradebook_and_the_feedback() {
    let course = canvas_course();
    let at = |name| course.path().join(name);
    write(&at("sheet.csv"), CANVAS);
    write(
        &at("marks.csv"),
        "id,item,points,comment\none,report,3,Well argued.\n101,adjust,-0.5,Late.\n",
    );
    let (status, sheet, notes) = grade(
        course.path(),
        "--marks marks.csv --gradebook sheet.csv --feedback back.zip",
    );
    assert_eq!(
        (status, sheet),
        (1, CANVAS.replace("One,101,A,", "One,101,A,85"))
    );
    assert!(
        notes.contains("two (102). Some points are pending")
            && notes.contains("left as it was: Three"),
        "{notes}"
    );

    let feedback = texts_in(&at("back.zip"));
    assert_eq!(
        [&feedback[0].0, &feedback[1].0],
        ["one_101_9001_feedback.txt", "two_102_9002_feedback.txt"]
    );
    for words in [
        "8.5 of 10 points",
        "report: 3 of 4",
        "Well argued.",
        "by -0.5",
        "Late.",
    ] {
        assert!(feedback[0].1.contains(words), "{}", feedback[0].1);
    }

    let (status, json, _) = grade(course.path(), "--marks marks.csv --only 101 --format json");
    let only = submissions_in(&json);
    assert_eq!(
        (
            status,
            only.len(),
            only[0]["points"].as_f64(),
            only[0]["pending"].as_f64()
        ),
        (0, 1, Some(8.5), Some(0.0))
    );
    let (_, csv, _) = grade(course.path(), "--marks marks.csv --only one --format csv");
    assert!(csv.ends_with(",0,6,3,-0.5\n"), "{csv}");
}

#[test]
fn a_decision_on_other_files_is_open_again() {
    let course = canvas_course();
    let (_, page, _) = grade(course.path(), "--format html");
    assert_eq!(
        page.matches("</script>").count(),
        4,
        "a student's text must not end a block"
    );
    let fingerprint = &page.split_once(r#""files":""#).unwrap().1[..13];
    write(
        &course.path().join("marks.csv"),
        format!("id,item,points,comment,files\n101,report,4,Good.,{fingerprint}\n"),
    );
    let pending = || {
        let (_, json, notes) = grade(course.path(), "--marks marks.csv --only 101 --format json");
        (
            submissions_in(&json)[0]["pending"].as_f64().unwrap(),
            notes.contains("have changed since"),
        )
    };
    assert_eq!(pending(), (0.0, false));
    write(
        &course.path().join("export/one_101_9003_report.txt"),
        "New.",
    );
    assert_eq!(pending(), (4.0, true));
}

#[test]
fn feedback_goes_back_under_the_names_that_each_site_takes() {
    for (upload, feedback) in [
        ("team_7_101_9001_answer.sh", "team_101_9001_feedback.txt"),
        (
            "Student One_31_assignsubmission_file/answer.sh",
            "Student One_31_assignsubmission_file_/feedback.txt",
        ),
        (
            "5-6 - Student One - Oct 10, 2026 105 PM/answer.sh",
            "5-6 - Student One - Oct 10, 2026 105 PM/feedback.txt",
        ),
        (
            "5-6 - Student One - Oct 10, 2026 105 PM - answer.sh",
            "5-6 - Student One - Oct 10, 2026 105 PM - feedback.txt",
        ),
        ("Tour_one_attempt_2026-03-01-14-05-09_answer.sh", "one.txt"),
    ] {
        let course = course(&[(upload, RIGHT)]);
        grade(course.path(), "--feedback back.zip");
        assert_eq!(texts_in(&course.path().join("back.zip"))[0].0, feedback);
    }
}

#[test]
fn the_same_code_is_pointed_out_to_the_teacher_alone() {
    let copy = "# Mine.\n\n  echo   'There is no tour.'  # Done.\n";
    let course = course(&[
        ("one/answer.sh", RIGHT),
        ("two/answer.sh", copy),
        ("three/answer.sh", "echo No tour."),
    ]);
    let (_, results, notes) = grade(course.path(), "--feedback back.zip --format gradescope");
    assert!(notes.contains("came from one and two."), "{notes}");
    let feedback = texts_in(&course.path().join("back.zip"))
        .into_iter()
        .map(|(_, text)| text);
    assert!(
        feedback
            .chain([results])
            .all(|text| !text.contains("same code"))
    );
}

#[test]
fn a_mistake_is_refused_before_anything_is_written() {
    let course = canvas_course();
    write(
        &course.path().join("marks.csv"),
        "id,item,points\n101,essay,1\n",
    );
    for (options, words) in [
        (
            "--marks marks.csv --feedback back.zip",
            "marks.csv: row 2: there is no item",
        ),
        ("--marks none.csv", "none.csv"),
        ("--gradebook marks.csv", "not laid out"),
        ("--gradebook marks.csv --format csv", "cannot be used with"),
        ("--only four", "--only: no student"),
        ("--feedback export/back.zip", "which is graded"),
    ] {
        let (status, out, notes) = grade(course.path(), options);
        assert!(
            status == 2 && out.is_empty() && notes.contains(words),
            "{options}: {notes}"
        );
    }
    assert!(!course.path().join("back.zip").exists());
}
