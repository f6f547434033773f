//! Exports in which students could be merged, split or lost.

use std::fs;

use crate::class::{ALONE, HELPER, RIGHT, TASK, WRONG};
use crate::submissions::zip;
use crate::{grade_with, submissions_in, write};

/// Each row as its name and points, or the message of a refusal. The files are tried as a zip file,
/// whose bytes `alter` may change.
fn rows_of_altered(
    files: &[(&str, &str)],
    alter: impl Fn(&mut [u8]),
) -> Result<Vec<String>, String> {
    let folder = tempfile::tempdir().unwrap();
    let export = folder.path().join("export.zip");
    write(&folder.path().join("task.toml"), TASK);
    zip(
        &export,
        files
            .iter()
            .map(|(name, text)| (name.to_string(), text.as_bytes())),
    );
    let mut bytes = fs::read(&export).unwrap();
    alter(&mut bytes);
    write(&export, bytes);

    let args = [
        "--assignment",
        "task.toml",
        "--format",
        "json",
        "--class",
        "export.zip",
    ];
    let (status, out, messages) = grade_with(folder.path(), &args, &[]);
    if status == 2 {
        return Err(messages);
    }
    let graded = submissions_in(&out).into_iter();
    Ok(graded
        .map(|row| format!("{} {}", row["name"].as_str().unwrap(), row["points"]))
        .collect())
}

fn rows_of(files: &[(&str, &str)]) -> Result<Vec<String>, String> {
    rows_of_altered(files, |_| {})
}

#[test]
fn plain_files_are_one_student_each() {
    let dated = [("ann_2026_10_tour.c", ALONE), ("bob_2026_10_tour.c", WRONG)];
    assert_eq!(
        rows_of(&dated).unwrap(),
        ["ann_2026_10_tour 2", "bob_2026_10_tour 0"]
    );
    let one_like_canvas = [("ann_2026_10_tour.c", ALONE), ("bob.c", WRONG)];
    assert_eq!(
        rows_of(&one_like_canvas).unwrap(),
        ["ann_2026_10_tour 2", "bob 0"]
    );
    assert_eq!(
        rows_of(&[("Tour/ann.c", ALONE), ("Tour/bob.c", WRONG)]).unwrap(),
        ["ann 2", "bob 0"]
    );
    let twice = [("ann.c", WRONG), ("ann (1).c", ALONE), ("bob.c", WRONG)];
    assert_eq!(rows_of(&twice).unwrap(), ["ann 2", "bob 0"]);
    let mixed = [("Lab/Tour/ann.c", ALONE), ("Lab/Tour/bob/main.c", WRONG)];
    assert_eq!(rows_of(&mixed).unwrap(), ["ann 2", "bob 0"]);
}

#[test]
fn a_class_of_one_is_not_split() {
    assert_eq!(
        rows_of(&[("ann/knight.c", RIGHT), ("ann/helper.h", HELPER)]).unwrap(),
        ["ann 2"]
    );
    assert_eq!(
        rows_of(&[("ann/src/knight.c", ALONE), ("ann/notes/a.txt", "")]).unwrap(),
        ["ann 2"]
    );
}

/// A zip file from an older Windows has its names in the local code page, and does not say which.
#[test]
fn names_in_any_code_page_stay_apart() {
    let in_gbk = |bytes: &mut [u8]| {
        for at in 0..bytes.len() - 4 {
            match &bytes[at..at + 4] {
                b"AAAA" => bytes[at..at + 4].copy_from_slice(b"\xd5\xc5\xc8\xfd"),
                b"BBBB" => bytes[at..at + 4].copy_from_slice(b"\xc0\xee\xcb\xc4"),
                _ => {}
            }
        }
    };
    let rows = rows_of_altered(&[("AAAA/main.c", ALONE), ("BBBB/main.c", WRONG)], in_gbk).unwrap();
    let mut points: Vec<_> = rows.iter().filter_map(|row| row.chars().last()).collect();
    points.sort();
    assert_eq!(points, ['0', '2']);
}

#[test]
fn what_leaves_unclear_who_is_who_is_refused() {
    let exports: [(&[&str], &str); 11] = [
        (
            &["ann_101_5001_a.c", "bob_101_5002_a.c"],
            "the id 101 has two names",
        ),
        (
            &[
                "Ann_7_assignsubmission_file/a.c",
                "Bob_7_assignsubmission_file/a.c",
            ],
            "two names",
        ),
        (&["lab_1_2_ann.c", "lab_1_2_bob.c"], "not ids"),
        (
            &["ann_2026_10_a.c", "ann_2026_10_b.c", "bob_2026_10_a.c"],
            "not ids",
        ),
        (
            &["Ann_7_assignsubmission_file/a.c", "bob/a.c"],
            "would not give the name bob",
        ),
        (
            &[
                "Ann_7_assignsubmission_file/a.c",
                "Ann_7_assignsubmission_file_/a.c",
            ],
            "neither is",
        ),
        (&["knight.c", "knight (1).c"], "may be two students' work"),
        (
            &["main.c", "main (1).c", "ann.c"],
            "may be two students' work",
        ),
        (
            &[
                "mon/ann_101_5001_a.c",
                "mon/bob_102_5002_a.c",
                "tue/cat_103_5003_a.c",
            ],
            "whole class",
        ),
        (
            &["main.c", "board.c", "board.h"],
            "board.h is a part of a program",
        ),
        (
            &[
                "1-2 - Ann - 1 mai 2026 1305/a.c",
                "1-2 - Ann - 2 juin 2026 905/a.c",
            ],
            "as a date",
        ),
    ];
    for (names, words) in exports {
        let refusal =
            rows_of(&Vec::from_iter(names.iter().map(|&name| (name, ALONE)))).unwrap_err();
        assert!(refusal.contains(words), "{names:?}: {refusal}");
    }
}
