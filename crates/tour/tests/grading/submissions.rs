//! The forms in which work is handed in.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::{changed, grade, in_crates, right_work, verdicts, write};

const WORK: [&str; 3] = ["heuristic.cc", "REPORT.txt", "tour.1"];

/// A tar file whose names are written as they are, however unwise.
fn tar<'a>(entries: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, content) in entries {
        let mut header = tar::Header::new_gnu();
        let kind = if name.contains(" => ") {
            tar::EntryType::Link
        } else {
            tar::EntryType::Symlink
        };
        let (name, target) = name
            .split_once(" -> ")
            .or(name.split_once(" => "))
            .unwrap_or((name, ""));
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        if !target.is_empty() {
            header.set_entry_type(kind);
            header.set_link_name(target).unwrap();
        }
        header.set_size(content.len() as u64);
        header.set_cksum();
        archive.append(&header, &content[..]).unwrap();
    }
    archive.into_inner().unwrap()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(crate) fn zip(path: &Path, entries: impl IntoIterator<Item = (String, impl Read)>) {
    let mut archive = zip::ZipWriter::new(File::create(path).unwrap());
    for (name, mut content) in entries {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        io::copy(&mut content, &mut archive).unwrap();
    }
    archive.finish().unwrap();
}

fn findings(submission: &Value) -> String {
    submission["findings"].to_string()
}

#[test]
fn every_form_of_the_same_work_gets_the_same_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let plain = tar(WORK.map(|name| (name, right_work(name).into())));
    write(&at("a.tar"), &plain);
    write(&at("b.tgz"), gzipped(&plain));
    write(&at("misnamed.tar"), gzipped(&plain));
    write(&at("upload/work.tar"), &plain);
    zip(
        &at("c.zip"),
        WORK.map(|name| {
            (
                format!("my work\\{name}"),
                io::Cursor::new(right_work(name)),
            )
        }),
    );
    for name in WORK {
        let text = "\u{feff}".to_owned() + &right_work(name).replace('\n', "\r\n");
        write(
            &at("windows/deep/down").join(name),
            Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
        );
    }
    write(&at("windows/starters/brute.cc"), "unfinished");
    write(&at("windows/__MACOSX/._brute.cc"), "\0");
    write(&at("beside/submission.tar"), &plain);
    write(&at("beside/notes.cc"), "// Nothing here.");
    write(&at("nested/empty/.keep"), "");
    zip(
        &at("nested/upload.zip"),
        [("work.tar".to_owned(), &plain[..])],
    );
    let mut packed = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    packed.write_all(&plain).unwrap();
    write(&at("d.tar.bz2"), packed.finish().unwrap());
    fs::copy(in_crates("tour/tests/data/heuristic.7z"), at("e.7z")).unwrap();
    let [source, report, page] = WORK.map(|name| (name, right_work(name).into_bytes()));
    write(
        &at("linked.tar"),
        tar([
            ("first", source.1),
            ("heuristic.cc => first", Vec::new()),
            report,
            page,
        ]),
    );
    let paths = [
        "a.tar",
        "b.tgz",
        "misnamed.tar",
        "upload",
        "c.zip",
        "windows",
        "beside",
        "nested",
        "d.tar.bz2",
        "e.7z",
        "linked.tar",
    ];
    let [pass, missing] =
        ["pass", "missing"].map(|verdict| json!({"verdict": verdict, "findings": []}));
    let modules = json!({"brute": missing, "heuristic": pass, "driver": missing});
    let expected = paths.map(
        |name| json!({"name": name, "findings": [], "modules": modules, "points": 1, "pending": 0, "out_of": 3}),
    );
    assert_eq!(verdicts(folder.path(), &paths), (0, expected.into()));
}

#[test]
fn what_is_missing_or_doubtful_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let source = right_work("heuristic.cc");
    let report = right_work("REPORT.txt");
    write(&at("bare/Heuristic.cpp"), &source);
    write(&at("short/heuristic.cc"), &source);
    write(&at("short/notes.md"), report.replace("Method", "How"));
    write(&at("short/tour.1"), "It runs tours.");
    write(&at("class/a/heuristic.cc"), &source);
    write(
        &at("class/b/heuristic.cc"),
        source.replace("least", "lowest"),
    );
    write(&at("nothing/README"), "Sorry.");
    write(
        &at("cut.tgz"),
        &gzipped(&tar([("heuristic.cc", source.clone().into())]))[..200],
    );
    write(&at("upload-17.cc"), &source);
    write(&at("untouched/heuristic.cc"), &source);
    write(
        &at("untouched/tour.1"),
        include_str!("../../../xtask/handout/modules/starters/tour.1"),
    );
    write(
        &at("untouched/REPORT.txt"),
        include_str!("../../../xtask/handout/modules/starters/REPORT.txt"),
    );
    let paths = [
        "bare",
        "short",
        "class",
        "nothing",
        "cut.tgz",
        "upload-17.cc",
        "untouched",
    ];
    let (status, graded) = verdicts(folder.path(), &paths);
    for (index, words) in [
        (0, "Heuristic.cpp is taken for heuristic.cc"),
        (0, "There is no report."),
        (0, "There is no manual page"),
        (1, "no section Method"),
        (1, "no .TH"),
        (3, "It holds no module"),
        (4, "cut.tgz cannot be read"),
        (
            6,
            "tour.1 is unfinished: it has nothing under DESCRIPTION or EXAMPLES.",
        ),
        (6, "The report is all but empty."),
    ] {
        assert!(
            findings(&graded[index]).contains(words),
            "{}",
            graded[index]
        );
    }
    let verdict = |index: usize| graded[index]["modules"]["heuristic"]["verdict"].clone();
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(verdict),
        ["pass", "pass", "review", "missing", "missing", "pass"]
    );
    assert_eq!((status, grade(folder.path(), &["nothing"]).0), (1, 1));
    let (status, message) = grade(folder.path(), &["bare", "absent"]);
    assert!(status == 2 && message.starts_with("error: absent"));
}

#[test]
fn the_newest_copy_is_graded_and_the_others_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let right = right_work("heuristic.cc");
    let wrong = changed(&right, &[("accessibility[r][c]--;", "")]);
    let packed = |source: &str| tar([("heuristic.cc", source.into())]);
    write(&at("again/heuristic.cc"), &wrong);
    write(&at("again/heuristic-1.cc"), &right);
    write(&at("backup/heuristic.cc"), &right);
    write(&at("backup/heuristic (1).cc"), &wrong);
    let backup = File::options()
        .append(true)
        .open(at("backup/heuristic (1).cc"))
        .unwrap();
    backup.set_modified(std::time::UNIX_EPOCH).unwrap();
    write(&at("tars/submission.tar"), packed(&wrong));
    write(&at("tars/submission (1).tar"), packed(&right));
    write(&at("both/submission.tar"), packed(&wrong));
    write(&at("both/heuristic.cc"), &right);
    write(&at("two/a.tar"), packed(&wrong));
    write(&at("two/b.tar"), packed(&right));
    write(&at("shut/work.rar"), "Rar!....");
    let expected = [
        ("again", "pass", "heuristic-1.cc is graded as the newest"),
        ("backup", "pass", "and not heuristic (1).cc"),
        ("tars", "pass", "submission (1).tar is graded"),
        ("both", "pass", "another version of heuristic.cc"),
        ("two", "review", "they differ"),
        ("shut", "review", "work.rar cannot be read"),
    ];
    let (_, graded) = verdicts(folder.path(), &expected.map(|row| row.0));
    for (graded, (_, verdict, words)) in graded.iter().zip(expected) {
        let is_right = graded["modules"]["heuristic"]["verdict"] == verdict;
        assert!(is_right && graded.to_string().contains(words), "{graded}");
    }
}

#[test]
fn modules_that_cannot_be_linked_together_fail() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["brute.cc", "heuristic.cc"] {
        write(
            &folder.path().join(name),
            changed(&right_work(name), &[("static bool", "bool")]),
        );
    }
    let (status, out) = grade(folder.path(), &["."]);
    assert!(
        status == 1 && out.contains("`static`") && out.contains("isFree"),
        "{out}"
    );
}

#[test]
fn an_archive_cannot_leave_its_folder_or_fill_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let outside = tempfile::tempdir().unwrap();
    let outside_name = outside.path().to_str().unwrap();
    let names = [
        format!("{}{outside_name}/up", "../".repeat(12)),
        format!("{outside_name}/absolute"),
        format!("link -> {outside_name}"),
        "link/through".to_owned(),
    ];
    write(
        &folder.path().join("escape.tar"),
        tar(names.iter().map(|name| (&name[..], Vec::new()))),
    );
    zip(
        &folder.path().join("escape.zip"),
        [(names[0].clone(), io::empty())],
    );
    let zeros = (0..9).map(|index| (index.to_string(), io::repeat(0).take(15 << 20)));
    zip(&folder.path().join("large.zip"), zeros);
    let (_, graded) = verdicts(folder.path(), &["escape.tar", "escape.zip", "large.zip"]);
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 0);
    assert!(findings(&graded[0]).contains("link was left out"));
    assert!(
        graded[..2]
            .iter()
            .all(|graded| findings(graded).contains("leads out"))
    );
    assert!(findings(&graded[2]).contains("limit of 64 MiB"));
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_is_left_running() {
    let folder = tempfile::tempdir().unwrap();
    let numbers = folder.path().join("numbers");
    let source = format!(
        "#include <cstdio>\n#include <unistd.h>\n\
         int brute(int) {{\n\
             for (int leaves = 0; leaves < 2; leaves++) {{\n\
                 int child = fork();\n\
                 if (child == 0) {{ if (leaves) setsid(); alarm(60); pause(); _exit(0); }}\n\
                 FILE *file = fopen({numbers:?}, \"a\"); fprintf(file, \"%d\\n\", child); fclose(file);\n\
             }}\n\
             for (volatile int i = 0; i < 100000000; i = i + 1) {{}}\n\
             _exit(0);\n\
         }}"
    );
    write(&folder.path().join("brute.cc"), source);
    assert_eq!(grade(folder.path(), &["--unconfined", "brute.cc"]).0, 1);
    let numbers = fs::read_to_string(numbers).unwrap();
    assert_eq!(numbers.lines().count(), 2);
    for number in numbers.lines() {
        // A process that has ended has no command line, even before it is reaped.
        assert_eq!(
            fs::read(format!("/proc/{number}/cmdline")).unwrap_or_default(),
            b""
        );
    }
}
