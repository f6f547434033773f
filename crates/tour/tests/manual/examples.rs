//! Follows each page of the manual in an empty folder.
//!
//! | A block that opens with | Is |
//! |---|---|
//! | `text file=NAME`, or the like | Saved under that name. |
//! | `console` | Run. A line that begins with `$ ` is a command, and the lines below are what it must print, on either stream. |
//! | `console varies` | Run too, but its numbers may come out differently. |
//! | `console make` | Run by `make test-guides` alone, because it builds something. |
//!
//! In the output, a line of `...` stands for any lines, and `…` for any text within a line.

use std::fs;
use std::path::Path;
use std::process::Command;

use regex_lite::Regex;

use crate::links::broken_links;
use crate::{files_under, is_markdown, project};

#[derive(Clone, Copy, PartialEq)]
enum Builds {
    Skipped,
    Run,
}

/// What a command prints on both streams, in order.
fn run(command: &str, folder: &Path) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_tour")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder);
    shell.env(
        "PATH",
        format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()),
    );
    // A reader's `make` is not called by another.
    for variable in ["MAKEFLAGS", "MAKELEVEL", "CARGO_TARGET_DIR"] {
        shell.env_remove(variable);
    }
    String::from_utf8(shell.env("PROJECT", project()).output().unwrap().stdout).unwrap()
}

fn matches(shown: &str, printed: &str) -> bool {
    let pattern_of = |line: &str| match line {
        "..." => "(?:.*\n)*".to_owned(),
        _ => regex_lite::escape(line.trim_end()).replace('…', ".*") + " *\n",
    };
    let pattern: String = shown.lines().map(pattern_of).collect();
    Regex::new(&format!(r"\A{pattern}\n*\z"))
        .unwrap()
        .is_match(&format!("{printed}\n"))
}

fn without_numbers(text: &str) -> String {
    Regex::new(r"\d+(\.\d+)?")
        .unwrap()
        .replace_all(text, "N")
        .into_owned()
}

/// Returns how many commands it ran.
fn follow(page: &str, folder: &Path, builds: Builds) -> usize {
    let block = Regex::new(r"(?ms)^```(\w[^\n]*)\n(.*?)^```$").unwrap();
    let mut commands = 0;
    for block in block.captures_iter(page) {
        let (kind, text) = (&block[1], &block[2]);
        if let Some((_, name)) = kind.split_once(" file=") {
            fs::write(folder.join(name), text).unwrap();
        }
        if kind == "console"
            || kind == "console varies"
            || kind == "console make" && builds == Builds::Run
        {
            for example in format!("\n{text}").split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = run(command, folder);
                let compared = |text: &str| {
                    if kind == "console varies" {
                        without_numbers(text)
                    } else {
                        text.to_owned()
                    }
                };
                assert!(
                    matches(&compared(shown), &compared(&printed)),
                    "$ {command}\nThe manual has:\n{shown}\nIt prints:\n{printed}"
                );
                commands += 1;
            }
        }
    }
    commands
}

fn guide(name: &str) -> String {
    fs::read_to_string(project().join("docs/guides").join(name)).unwrap()
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    let mut pages = files_under(&project().join("docs"));
    pages.retain(|file| is_markdown(file));
    pages.push(project().join("README.md"));
    let follow_page = |page| {
        follow(
            &fs::read_to_string(page).unwrap(),
            tempfile::tempdir().unwrap().path(),
            Builds::Skipped,
        )
    };
    assert!(pages.iter().map(follow_page).sum::<usize>() > 50);
}

#[test]
fn other_output_is_noticed() {
    assert!(matches("a…c\n...\nz\n", "abc\nd\ne\nz\n"));
    assert!(!matches("a…c\n", "abc\nd\n") && !matches("a.c\n", "abc\n") && !matches("", "error\n"));
}

/// It is one test, because its steps share the project's folder.
#[test]
#[ignore = "builds three hand-outs and a module: `make test-guides`"]
fn the_guides_that_build_something_can_be_followed() {
    let folder = tempfile::tempdir().unwrap();
    assert!(follow(&guide("teacher.md"), folder.path(), Builds::Run) > 5);

    for language in ["c++", "rust"] {
        let handout = folder.path().join(language);
        let said = run(
            &format!(r#"make -s -C "$PROJECT" handout LANGUAGE={language} DIR="$PWD/{language}""#),
            folder.path(),
        );
        let page = handout.join("GUIDE.md");
        assert!(
            follow(
                &fs::read_to_string(&page).expect(&said),
                &handout,
                Builds::Run
            ) > 5
        );
        assert_eq!(broken_links(&page), [""; 0]);
    }
    for page in files_under(&folder.path().join("handout"))
        .iter()
        .filter(|file| is_markdown(file))
    {
        assert_eq!(broken_links(page), [""; 0]);
    }

    let student = guide("student.md");
    let (_, in_project) = student.split_once("## With the whole project").unwrap();
    assert!(follow(in_project, folder.path(), Builds::Run) > 2);
    run(r#"make -s -C "$PROJECT""#, folder.path());
}
