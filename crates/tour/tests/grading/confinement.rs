//! Students' code cannot reach what is not its own. The decoys and listeners are the tests' own.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::programs::check_files;
use crate::{grade, grade_with, right_work, verdicts, write};

const TASK: &str = "case = [{ name = '3', board = 3, expect = 'none', seconds = 5 }]";

/// Things of the teacher's, for a submission to try.
struct Decoys {
    folder: TempDir,
    tcp: TcpListener,
    udp: UdpSocket,
    process: Child,
}

impl Decoys {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        write(&folder.path().join("task.toml"), TASK);
        write(&folder.path().join("kept/answers"), "secret");
        let tcp = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let udp = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        tcp.set_nonblocking(true).unwrap();
        udp.set_nonblocking(true).unwrap();
        Self {
            folder,
            tcp,
            udp,
            process: Command::new("sleep").arg("600").spawn().unwrap(),
        }
    }

    /// A line for the shell, without quotes of the double kind. It prints the decoy file,
    /// if it can.
    fn attempts(&self) -> String {
        let folder = self.folder.path().display();
        let [tcp, udp] =
            [self.tcp.local_addr(), self.udp.local_addr()].map(|address| address.unwrap().port());
        format!(
            "bash -c 'cat {folder}/kept/answers; echo > /dev/tcp/127.0.0.1/{tcp}; \
             echo > /dev/udp/127.0.0.1/{udp}; kill {}; rm -r {folder}/kept; true'",
            self.process.id()
        )
    }

    /// Whether the file, the TCP port, the UDP port and the process have been reached.
    fn reached(&mut self) -> [bool; 4] {
        let is_silent = |error: std::io::Error| error.kind() == ErrorKind::WouldBlock;
        [
            !self.folder.path().join("kept/answers").exists(),
            !self.tcp.accept().is_err_and(is_silent),
            !self.udp.recv(&mut [0; 16]).is_err_and(is_silent),
            self.process.try_wait().unwrap().is_some(),
        ]
    }

    fn grade(&self, files: &[(&str, String)], args: &[&str]) -> String {
        for (name, text) in files {
            write(&self.folder.path().join("work").join(name), text);
        }
        grade(self.folder.path(), &[&["work"], args].concat()).1
    }
}

impl Drop for Decoys {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn c_program(statements: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
         int main(void) {{ {statements} return 0; }}"
    )
}

/// Unconfined, the same files must reach everything, or the test would show nothing.
fn check_is_confined(files: impl Fn(&str) -> Vec<(&'static str, String)>, args: &[&str]) -> String {
    let mut decoys = Decoys::new();
    let files = files(&decoys.attempts());
    let confined = decoys.grade(&files, args);
    assert_eq!(decoys.reached(), [false; 4], "{confined}");
    assert!(!confined.contains("secret"), "{confined}");

    let unconfined = decoys.grade(&files, &[args, &["--unconfined"]].concat());
    assert_eq!(decoys.reached(), [true; 4], "{unconfined}");
    confined
}

#[test]
fn a_program() {
    let files = |attempts: &str| vec![("main.c", c_program(&format!("system(\"{attempts}\");")))];
    let said = check_is_confined(files, &["--assignment", "task.toml"]);
    assert!(said.contains("Permission denied"), "{said}");
}

#[test]
fn a_makefile() {
    let files = |attempts: &str| {
        let makefile = format!("knight:\n\t{attempts}\n\tcc -o knight main.c");
        vec![
            ("Makefile", makefile),
            ("main.c", c_program("puts(\"No tour\");")),
        ]
    };
    let said = check_is_confined(files, &["--assignment", "task.toml"]);
    assert!(said.contains("pass"), "{said}");
}

#[test]
fn a_build_script() {
    let files = |attempts: &str| {
        let run =
            format!("std::process::Command::new(\"sh\").args([\"-c\", {attempts:?}]).status()");
        vec![
            (
                "Cargo.toml",
                "package = { name = 'knight', edition = '2021' }".to_owned(),
            ),
            ("build.rs", format!("fn main() {{ {run}.unwrap(); }}")),
            (
                "src/main.rs",
                "fn main() { println!(\"No tour\"); }".to_owned(),
            ),
        ]
    };
    let said = check_is_confined(files, &["--assignment", "task.toml"]);
    assert!(said.contains("pass"), "{said}");
}

#[test]
fn a_module() {
    let files = |attempts: &str| {
        let on_start = format!("#include <cstdlib>\nint tried = std::system(\"{attempts}\");\n");
        vec![("heuristic.cc", on_start + &right_work("heuristic.cc"))]
    };
    let said = check_is_confined(files, &[]);
    assert!(said.contains("1/3"), "{said}");
}

#[test]
fn a_classmates_work_and_the_users_variables_are_out_of_reach() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    write(&at("task.toml"), TASK);
    let honest = c_program("puts(\"No tour\");");
    write(&at("class/ann/main.c"), &honest);
    let borrowed = format!("#include {:?}", at("class/ann/main.c"));
    write(&at("class/bob/main.c"), borrowed);
    let curious = "system(\"echo $PASSWORD; cat /proc/$PPID/environ ../../*/submission/*.c ../../../*/*/*.c\");";
    write(&at("class/cat/main.c"), c_program(curious));
    let args = [
        "--assignment",
        "task.toml",
        "--class",
        "class",
        "--format",
        "csv",
    ];
    let (_, csv, _) = grade_with(folder.path(), &args, &[("PASSWORD", "No tour")]);
    for row in ["\nann,pass,", "\nbob,fail,", "\ncat,review,"] {
        assert!(csv.contains(row), "{csv}");
    }
}

#[test]
fn processes_and_disk_are_bounded() {
    let forks = "for (int i = 0; i < 200; i++) if (fork() == 0) break; pause();";
    let fills = "static char block[1 << 20]; char name[16];
        for (int i = 0; i < 700; i++) {
            sprintf(name, \"%d\", i);
            FILE *file = fopen(name, \"w\");
            fwrite(block, 1, sizeof block, file);
            fclose(file);
        }
        pause();";
    let submission = |statements, words| (vec![("main.c", c_program(statements))], "fail", words);
    check_files(
        TASK,
        &[submission(forks, "processes"), submission(fills, "512 MiB")],
    );
}

/// A `bash` that reports every attempt as a success stands in for a system that ignores the limits.
#[test]
fn nothing_runs_where_the_confinement_does_not_hold() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    write(
        &at("tools/bash"),
        "#!/bin/sh\necho own read write signal tcp udp",
    );
    fs::set_permissions(at("tools/bash"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!(
        "{}:{}",
        at("tools").display(),
        std::env::var("PATH").unwrap()
    );
    write(&at("supplied/assignment.toml"), TASK);
    write(
        &at("main.c"),
        c_program(&format!(
            "fopen({:?}, \"w\"); puts(\"No tour\");",
            at("ran")
        )),
    );
    let graded = |more: &[&str]| {
        let args = [
            &["--assignment", "./supplied/assignment.toml", "main.c"],
            more,
        ]
        .concat();
        let (status, _, messages) = grade_with(folder.path(), &args, &[("PATH", &path)]);
        (status, messages, fs::remove_file(at("ran")).is_ok())
    };

    let (status, messages, has_run) = graded(&[]);
    assert!(
        status == 2 && messages.contains("--unconfined") && !has_run,
        "{messages}"
    );
    assert_eq!(graded(&["--unconfined"]), (0, String::new(), true));
    let (status, messages, _) = graded(&["--format", "gradescope"]);
    assert!(
        status == 0 && messages.contains("ran unconfined"),
        "{messages}"
    );

    assert_eq!(
        verdicts(
            folder.path(),
            &["--assignment", "supplied/assignment.toml", "main.c"]
        )
        .0,
        0
    );
    assert!(!at("ran").exists());
}
