//! Puzzles on paper.

use std::io::{self, Write};

use picture::{Entry, Picture, Section};

use super::{Kind, Puzzle};

/// In points: about 8 mm to write two digits in by hand, and 5 mm to read them.
const TO_WRITE_IN: f32 = 22.0;
const TO_READ: f32 = 14.0;

pub(super) fn blank(puzzle: &Puzzle, number: usize) -> Picture {
    let (title, is_bold) = match puzzle.kind {
        Kind::Numbers(grade) => (format!("No. {number} · {grade}"), true),
        Kind::Words(..) => (format!("No. {number}"), false),
    };
    let entries = puzzle.clues().into_iter().map(|(square, text)| Entry {
        square,
        text,
        is_bold,
        is_ringed: !is_bold && square == puzzle.path[0],
    });
    let room = if is_bold {
        puzzle.path.len().to_string().len()
    } else {
        1
    };
    grid(puzzle, entries, room, title)
}

fn solution(puzzle: &Puzzle, number: usize) -> Picture {
    let entries = (1..).zip(&puzzle.path).map(|(step, &square)| {
        let is_bold = puzzle
            .question
            .givens()
            .iter()
            .any(|given| given.step == step);
        Entry {
            square,
            text: step.to_string(),
            is_bold,
            is_ringed: false,
        }
    });
    grid(
        puzzle,
        entries,
        puzzle.path.len().to_string().len(),
        format!("No. {number}"),
    )
}

fn grid(
    puzzle: &Puzzle,
    entries: impl Iterator<Item = Entry>,
    room: usize,
    title: String,
) -> Picture {
    let grid = Picture::grid(
        puzzle.question.shape(),
        &Vec::from_iter(entries),
        room,
        title,
    );
    grid.expect("a puzzle is far smaller than a picture may be")
}

pub(super) fn write_pages(puzzles: &[Puzzle], out: &mut dyn Write) -> io::Result<()> {
    let Puzzle { question, kind, .. } = &puzzles[0];
    let piece = question.shape().piece().noun();
    let (rules, answer) = match kind {
        Kind::Numbers(_) => (
            puzzles::number_instructions(question),
            "The givens are in bold.".to_owned(),
        ),
        Kind::Words(text, _) => (puzzles::word_instructions(question), quoted(text)),
    };
    let all = |picture: fn(&Puzzle, usize) -> Picture| {
        puzzles
            .iter()
            .zip(1..)
            .map(|(one, number)| picture(one, number))
            .collect()
    };
    let heading = format!(
        "{}{}'s tour puzzles",
        piece[..1].to_uppercase(),
        &piece[1..]
    );
    let sections = [
        Section {
            heading,
            rules,
            pictures: all(blank),
            least_square: TO_WRITE_IN,
        },
        Section {
            heading: "Solutions".to_owned(),
            rules: answer,
            pictures: all(solution),
            least_square: TO_READ,
        },
    ];
    picture::write_pages(&sections, out)
}

/// As much of a phrase as the head of a page has room for.
fn quoted(text: &str) -> String {
    const ROOM: usize = 230;
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    let shown = line
        .chars()
        .filter(|&letter| picture::has_glyph(letter))
        .take(ROOM);
    format!(
        "“{}{}”",
        String::from_iter(shown),
        if line.chars().count() > ROOM {
            "…"
        } else {
            ""
        }
    )
}
