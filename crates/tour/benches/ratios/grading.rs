//! A class of thirty, beside a shell loop that only builds the same work. Each is run once.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::{Target, capture, discard, report, scratch, source, tour};

const STUDENTS: usize = 30;

const BUILD_ALL: &str = r#"set -e; for file in "$0"/*/*; do case $file in
    *.c) gcc -O2 "$file" -o built ;;
    *.cc) g++ -O2 -I "$1" -c "$file" -o built ;;
    *.java) javac -d classes "$file" ;;
    *.rs) rustc -O "$file" -o built ;;
    esac; done"#;

/// What most students' modules begin with, and what makes them slow to compile and to run.
const HABITS: [(&str, &str); 2] = [
    (
        "#include <cstdlib>",
        "#include <iostream>\n#include <random>\nstatic std::mt19937 engine;",
    ),
    (
        "rand() % n",
        "std::uniform_int_distribution<>(0, n - 1)(engine)",
    ),
];

pub fn run() {
    let top = scratch("classes");
    let tests = source("../../../grading/grader/tests");
    let text = |name: &str| fs::read_to_string(tests.join(name)).expect("the tests have it");
    let write = |name: String, text: &str| {
        let file = top.join(name);
        fs::create_dir_all(file.parent().expect("it is in a folder")).expect("there is room");
        fs::write(file, text).expect("there is room");
    };
    let programs = [
        "recursive.c",
        "Recursive.java",
        "recursive.py",
        "recursive.rs",
    ];
    for student in 0..STUDENTS {
        let program = programs[student % programs.len()];
        write(
            format!("mixed/{student}/{program}"),
            &text(&format!("programs/{program}")),
        );
        write(
            format!("stack/{student}/stack.cc"),
            &text("programs/stack.cc"),
        );
        for module in ["brute.cc", "heuristic.cc", "tour.cc"] {
            let plain = text(&format!("class/{module}"));
            let usual = HABITS
                .iter()
                .fold(plain, |text, (old, new)| text.replace(old, new));
            write(format!("modules/{student}/{module}"), &usual);
        }
    }
    let fifth_case = "[[case]]\nname = '2x2'\nstdin = '2'\nboard = 2\nexpect = 'none'\n";
    let recursive = capture(&mut tour("assignment recursive")).stdout;
    write("five-cases.toml".to_owned(), &(recursive + fifth_case));

    compare(&top, "mixed", "five-cases.toml", 60.0);
    compare(&top, "stack", "stack", 60.0);
    compare(&top, "modules", "modules", 120.0);
}

fn compare(top: &Path, class: &str, assignment: &str, most_seconds: f64) {
    let mut grade = tour(&format!(
        "grade --threads 2 --assignment {assignment} --class {class}"
    ));
    let ours = discard(grade.current_dir(top));
    let mut build = Command::new("sh");
    build
        .args(["-c", BUILD_ALL, class])
        .arg(source("../../../grading/probe/cxx/include"));
    let ratio = ours.cpu_seconds / discard(build.current_dir(top)).cpu_seconds;
    report(
        &format!("{class}, CPU time: grading / building"),
        ratio,
        "x",
        Target::None,
        "",
    );
    let what = format!("{class}, wall time on two threads");
    report(
        &what,
        ours.wall_seconds,
        " s",
        Target::AtMost(most_seconds),
        "",
    );
}
