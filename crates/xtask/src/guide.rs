//! The student's page of a hand-out: the assignment's own words, its cases, and the commands.

use std::fs;
use std::path::Path;

use anyhow::Result;
use grader::{Assignment, Case, Expect};

/// The student's guide to the modules, for a hand-out in one language. `other_language` names the subsections
/// to leave out. The section for readers who have the whole project is left out too.
pub(crate) fn write_for_modules(other_language: &str, page: &Path) -> Result<()> {
    let whole = fs::read_to_string("docs/guides/student.md")?;
    let mut text = String::new();
    let mut is_left_out = false;
    for line in whole
        .lines()
        .take_while(|&line| line != "## With the whole project")
    {
        if line.starts_with("##") {
            is_left_out = line.strip_prefix("### In ") == Some(other_language);
        }
        if !is_left_out {
            text += line;
            text += "\n";
        }
    }
    Ok(fs::write(page, text)?)
}

/// `page` already has the guide to the hand-out's commands.
pub(crate) fn write(assignment: &Assignment, page: &Path) -> Result<()> {
    let guide = fs::read_to_string(page)?;
    let mut text = String::new();
    if !assignment.cases.is_empty() || assignment.description.is_some() {
        text += &format!(
            "# {}\n\n",
            assignment.title.as_deref().unwrap_or("The knight's tour")
        );
    }
    if let Some(description) = &assignment.description {
        text += &format!("{}\n\n", description.trim());
    }
    if !assignment.cases.is_empty() {
        text += "## The cases\n\n";
        for (what, line) in [("built", &assignment.build), ("run", &assignment.run)] {
            text.extend(
                line.iter()
                    .map(|line| format!("It is {what} with:\n\n{}\n", indented(line))),
            );
        }
        text += match assignment.recursion {
            Some(true) => "The search must be recursive.\n\n",
            Some(false) => "The search must not be recursive.\n\n",
            None => "",
        };
        let (hidden, shown): (Vec<_>, Vec<_>) =
            assignment.cases.iter().partition(|case| case.hidden);
        text.extend(shown.into_iter().map(describe));
        if !hidden.is_empty() {
            let points: f64 = hidden.iter().map(|case| case.points.0).sum();
            text += &format!(
                "Your teacher also runs hidden cases (points: {points}), which `make check` does not have.\n\n"
            );
        }
    }
    if !assignment.rubric.is_empty() {
        text += "## What your teacher marks\n\n";
        for item in &assignment.rubric {
            text += &format!("- {} (points: {})\n", item.name, item.points.0);
        }
        text += "\n";
    }
    Ok(fs::write(page, text + &guide)?)
}

fn describe(case: &Case) -> String {
    let wanted = match case.expect {
        Expect::Tour => "print a tour",
        Expect::Closed => "print a closed tour",
        Expect::Stuck => "print a walk that goes on until no move is left",
        Expect::None => "say that there is no tour",
        Expect::Textbook => "print the first tour of the textbook's search",
    };
    let starts = case
        .starts()
        .into_iter()
        .flatten()
        .map(|at| format!("{},{}", at.row, at.col));
    let starts = Vec::from_iter(starts).join(", then from ");
    let from = if starts.is_empty() {
        starts
    } else {
        format!(" from {starts}")
    };
    let name = &case.name;
    let points = case.points.0;
    let board = case.board;
    let mut text = format!("**{name}** (points: {points}). On {board}, {wanted}{from}.");
    if let Some(rule) = &case.rule {
        let moves = case
            .rule_moves
            .map_or("All".to_owned(), |moves| format!("The first {moves}"));
        let name = grader::rule_name(rule);
        let words = grader::rule_in_words(rule);
        text += &format!(" {moves} moves follow {name}: {words}.");
    }
    if let Some(pattern) = &case.says {
        text += &format!(
            " The output must match the regular expression `{pattern}`, in any letter case."
        );
    }
    text += &format!(" It may take {} s.\n\n", case.seconds);
    for (what, given) in [("Arguments", &case.args.join(" ")), ("Input", &case.stdin)] {
        if !given.is_empty() {
            text += &format!("{what}:\n\n{}\n", indented(given));
        }
    }
    text
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
