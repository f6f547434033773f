//! The manual page and shell completions, made from the definitions behind `--help`.

use std::io::{self, Write};

use clap::{Arg, Command, ValueEnum};
use clap_complete::Shell;
use roff::{Inline, Roff, bold, italic, roman};

/// What `--generate` can print.
#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Document {
    Man,
    Bash,
    Fish,
    Zsh,
}

impl Document {
    pub(crate) fn write(self, mut command: Command, out: &mut dyn Write) -> io::Result<()> {
        let shell = match self {
            Self::Man => return out.write_all(manual_page(command).as_bytes()),
            Self::Bash => Shell::Bash,
            Self::Fish => Shell::Fish,
            Self::Zsh => Shell::Zsh,
        };
        // clap_complete panics when a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, "tour", &mut script);
        out.write_all(&script)
    }
}

/// Fills the frame of the page, which holds the sections that `--help` lacks.
fn manual_page(root: Command) -> String {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let mut synopsis = Roff::new();
    let mut commands = Roff::new();
    describe(&root, &mut commands);
    synopsis.text(usage(&root, "tour"));
    commands.control("SH", ["COMMANDS"]);
    for command in root.get_subcommands() {
        let name = format!("tour {}", command.get_name());
        synopsis.control("br", []).text(usage(command, &name));
        commands.control("SS", [name.as_str()]);
        describe(command, &mut commands);
    }
    include_str!("manual.roff")
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@SYNOPSIS@\n", &synopsis.to_roff())
        .replace("@COMMANDS@\n", &commands.to_roff())
}

fn usage(command: &Command, name: &str) -> Vec<Inline> {
    let mut line = vec![bold(name), roman(" ["), italic("OPTIONS"), roman("]")];
    for arg in command.get_positionals() {
        let value = italic(value_name(arg));
        if arg.is_required_set() {
            line.extend([roman(" "), value]);
        } else {
            line.extend([roman(" ["), value, roman("]")]);
        }
    }
    line
}

fn describe(command: &Command, page: &mut Roff) {
    let about = command
        .get_long_about()
        .or(command.get_about())
        .unwrap_or_default()
        .to_string();
    for (index, paragraph) in about.split("\n\n").enumerate() {
        if index > 0 {
            page.control("PP", []);
        }
        sentences(paragraph, page);
    }
    let mut args: Vec<_> = command
        .get_arguments()
        .filter(|arg| !arg.is_hide_set())
        .collect();
    args.sort_by_key(|arg| !arg.is_positional());
    for arg in args {
        page.control("TP", []).text(heading(arg));
        if arg.get_id() == "help" {
            sentences("Print help: in brief with -h, in full with --help", page);
            continue;
        }
        sentences(
            &arg.get_long_help()
                .or(arg.get_help())
                .unwrap_or_default()
                .to_string(),
            page,
        );
        if !arg.get_action().takes_values() {
            continue;
        }
        if let defaults @ [_, ..] = arg.get_default_values() {
            let defaults: Vec<_> = defaults
                .iter()
                .map(|value| value.to_string_lossy())
                .collect();
            sentences(&format!("Default: {}", defaults.join(",")), page);
        }
        for value in arg
            .get_possible_values()
            .iter()
            .filter(|value| !value.is_hide_set())
        {
            page.control("RS", [])
                .control("TP", [])
                .text([bold(value.get_name())]);
            sentences(&value.get_help().unwrap_or_default().to_string(), page);
            page.control("RE", []);
        }
    }
}

fn heading(arg: &Arg) -> Vec<Inline> {
    let mut heading = Vec::new();
    if let Some(short) = arg.get_short() {
        heading.extend([bold(format!("-{short}")), roman(", ")]);
    }
    heading.extend(arg.get_long().map(|long| bold(format!("--{long}"))));
    if arg.get_action().takes_values() {
        heading.extend((!arg.is_positional()).then(|| roman(" ")));
        heading.push(italic(value_name(arg)));
    }
    heading
}

fn value_name(arg: &Arg) -> String {
    arg.get_value_names().unwrap_or_default().join(" ")
}

/// Writes a sentence to a line, as roff likes it, and puts back the full stop that clap takes off.
fn sentences(text: &str, page: &mut Roff) {
    for sentence in text
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .split(". ")
    {
        page.text([roman(format!("{}.", sentence.trim_end_matches('.')))]);
    }
}
