//! A verdict depends on the files alone: not on chance, and not on the grading machine's faults.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{grade_with, in_crates, program, right_work, submissions_in, verdicts, write};

#[test]
fn a_fault_of_the_tools_is_no_fail_and_costs_nobody_else() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    write(&at("cxx/heuristic.cc"), right_work("heuristic.cc"));
    let rust = fs::read_to_string(in_crates("reference/src/heuristic.rs")).unwrap();
    write(&at("rust/heuristic.rs"), &rust);
    write(&at("crates/src/lib.rs"), &rust);
    let manifest = "package = { name = 'heuristic', edition = '2024' }\n\
                    dependencies = { tour-api = { path = 'x' }, not-in-the-cache = '1' }";
    write(&at("crates/Cargo.toml"), manifest);
    write(&at("c/main.c"), program("recursive.c"));
    write(&at("program.rs"), program("recursive.rs"));
    write(&at("python/main.py"), program("recursive.py"));
    for (args, variable, status, expected) in [
        ("cxx", ("CXX", "env g++"), 0, "pass"),
        ("cxx", ("CXX", "false"), 2, "review"),
        ("cxx", ("CXX", "true"), 2, "review"),
        ("cxx", ("CXX", "gcc"), 2, "review"),
        ("rust cxx", ("CARGO", "no-such-cargo"), 2, "review pass"),
        ("rust", ("RUSTC", "false"), 2, "review"),
        ("crates", ("CARGO_NET_OFFLINE", "true"), 2, "review"),
        (
            "--assignment recursive c program.rs",
            ("CC", "false"),
            2,
            "review pass",
        ),
        (
            "--assignment recursive c python",
            ("PYTHON", "no-such-python"),
            2,
            "pass review",
        ),
    ] {
        let args = format!("{args} --format json");
        let graded = grade_with(folder.path(), &Vec::from_iter(args.split(' ')), &[variable]);
        let verdict = |submission: &Value| {
            let [module, case] = [&submission["modules"]["heuristic"], &submission["cases"][3]]
                .map(|submission| submission["verdict"].as_str());
            module.or(case).unwrap().to_owned()
        };
        let verdicts = Vec::from_iter(submissions_in(&graded.1).iter().map(verdict)).join(" ");
        assert_eq!(
            (graded.0, &*verdicts),
            (status, expected),
            "{variable:?}: {graded:?}"
        );
    }
}

/// Each program prints its draws, and the finding quotes them.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python and a JDK: make test-languages"]
fn every_source_of_chance_gives_the_same_in_every_run() {
    let folder = tempfile::tempdir().unwrap();
    let programs = [
        (
            "a.cc",
            "#include <chrono>\n#include <fstream>\n#include <iostream>\n#include <random>\n#include <unistd.h>\n\
          int main() { using namespace std; cout << \"drew \" << random_device{}() << ' ' << time(0) << ' ' << clock() << ' ' \
          << getpid() << ' ' << chrono::steady_clock::now().time_since_epoch().count() << ' ' \
          << ifstream(\"/dev/urandom\").get(); }",
        ),
        (
            "b.py",
            "import os, random, time\ntime.sleep(0.01)\nprint('drew', random.random(), os.urandom(4), time.time(), hash('a'))",
        ),
        (
            "C.java",
            "class C { public static void main(String[] a) { System.out.println(\"drew \" + Math.random() + \" \" \
          + new java.security.SecureRandom().nextInt() + \" \" + System.currentTimeMillis()); } }",
        ),
        (
            "d.rs",
            "use std::hash::*; fn main() { println!(\"drew {} {:?}\", RandomState::new().hash_one(0), std::time::SystemTime::now()); }",
        ),
    ];
    for (name, text) in programs.iter() {
        write(&folder.path().join(name), text);
    }
    write(
        &folder.path().join("task.toml"),
        "[[case]]\nname = 'one'\nboard = 8",
    );
    let args = [
        &["--assignment", "task.toml"][..],
        &programs.map(|case| case.0),
    ]
    .concat();
    let first = verdicts(folder.path(), &args);
    assert!(
        first
            .1
            .iter()
            .all(|graded| graded.to_string().contains("drew")),
        "{first:?}"
    );
    assert_eq!(verdicts(folder.path(), &args), first);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python: make test-languages"]
fn a_signal_ends_the_programs_and_clears_the_scratch_folders() {
    use std::os::unix::process::ExitStatusExt;

    for (signal, number) in [("TERM", 15), ("HUP", 1)] {
        let folder = tempfile::tempdir().unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let noted = folder.path().join("number");
        let source = format!(
            "import os, signal\nos.symlink(os.readlink('/proc/self'), {noted:?})\nsignal.pause()"
        );
        write(&folder.path().join("a.py"), source);
        // The tests themselves may run under `nohup`.
        let mut grading = Command::new("env");
        grading.args([
            "--default-signal",
            env!("CARGO_BIN_EXE_tour"),
            "grade",
            "--unconfined",
            "--assignment",
            "stack",
            "a.py",
        ]);
        grading
            .current_dir(folder.path())
            .env("TMPDIR", scratch.path())
            .stderr(Stdio::null());
        let mut grading = grading.spawn().unwrap();
        let began = Instant::now();
        while fs::read_link(&noted).is_err() && began.elapsed() < Duration::from_secs(120) {
            std::thread::sleep(Duration::from_millis(20));
        }
        Command::new("sh")
            .args(["-c", &format!("kill -s {signal} {}", grading.id())])
            .status()
            .unwrap();
        assert_eq!(grading.wait().unwrap().signal(), Some(number));
        assert!(
            !std::path::Path::new("/proc")
                .join(fs::read_link(noted).unwrap())
                .exists()
        );
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }
}
