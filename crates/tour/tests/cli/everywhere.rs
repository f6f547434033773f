//! What holds for every command: help, the manual, mistakes and closed pipes.

use std::process::{Command, Stdio};

use crate::{piped, top_level, tour};

#[test]
fn the_manual_page_is_current() {
    let page = std::fs::read_to_string(top_level("tour.1")).unwrap();
    assert!(
        tour("--generate man").ok() == page,
        "tour.1 is out of date: run `make man`"
    );
}

#[test]
fn the_manual_page_has_every_command_and_option_of_the_help() {
    let page = tour("--generate man").ok().replace('\\', "");
    let help = tour("-h").ok();
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty());
    let commands = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for command in commands
        .filter(|name| !["", "help"].contains(name))
        .chain([""])
    {
        let heading = if command.is_empty() {
            ".SH DESCRIPTION".into()
        } else {
            format!(".SS \"tour {command}\"")
        };
        let section = page
            .split(&heading)
            .nth(1)
            .unwrap()
            .split("\n.S")
            .next()
            .unwrap();
        let help = tour(&format!("{command} --help")).ok();
        for option in help
            .split_whitespace()
            .filter(|word| word.starts_with("--"))
        {
            assert!(
                section.contains(option.trim_end_matches([',', '.', ':', ';'])),
                "{command} {option}"
            );
        }
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            tour(&format!("--generate {shell}"))
                .ok()
                .contains("until-full")
        );
    }
}

#[test]
fn named_values_are_taken_in_any_case() {
    for args in [
        "solve 6 --format JSON --closed --symmetry HALF-TURN",
        "solve 5 --wrap TORUS --piece KING --format MOVES",
        "solve 3x4 --fewest TURNS --format SVG --style LINE",
        "count 5 --format JSON",
        "puzzle 5 --seed 1 --difficulty EASY --format CSV",
        "64 --seed 1 --algorithms BRUTE --rule LOOK-AHEAD --format CSV",
        "replay HEURISTIC --from A1 --seed 1",
    ] {
        assert_eq!(tour(args).ok(), tour(&args.to_lowercase()).ok(), "{args}");
    }
    piped(tour("solve 5").ok(), "check --format JSON --notation GRID").json();
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    tour("repaly brute").fails(2, "'replay'");
    tour("64 replay").fails(2, "cannot be used before");
}

#[test]
fn a_command_that_comes_late_is_named() {
    tour("--seed 1 solve 5").fails(2, "'--seed' cannot be used before the command 'solve'");
}

#[test]
fn a_closed_pipe_is_no_error_and_changes_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("faulty"), "1 2 3\n4 5 6\n").unwrap();
    for (args, status) in [
        ("64", 0),
        ("solve 1000", 0),
        // It would take hours to make them all.
        ("puzzle 20 --count 10000 --seed 1 --difficulty easy", 0),
        ("check faulty", 1),
        ("check faulty --format json", 1),
        ("backtrack 4", 1),
        ("64 --algorithms brute --until-full --seed 1", 3),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_tour"));
        command.args(args.split(' ')).current_dir(folder.path());
        let ended = command
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!(ended.status.code(), Some(status), "{args}");
        assert!(status != 0 || ended.stderr.is_empty());
    }
}
