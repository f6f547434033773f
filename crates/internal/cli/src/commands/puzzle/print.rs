//! Puzzles on paper.

use std::io::{self, Write};

use geometry::{Piece, Question, Wrap};
use picture::{Entry, Picture, Section};

use super::{Kind, Made};

/// In points: about 8 mm to write two digits in by hand, and 5 mm to read them.
const TO_WRITE_IN: f32 = 22.0;
const TO_READ: f32 = 14.0;

pub(super) fn blank(puzzle: &Made, number: usize) -> Picture {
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
    let room = if is_bold { puzzle.path.len().to_string().len() } else { 1 };
    grid(puzzle, entries, room, title)
}

fn solution(puzzle: &Made, number: usize) -> Picture {
    let entries = (1..).zip(&puzzle.path).map(|(step, &square)| {
        let is_bold = puzzle.question.givens().iter().any(|given| given.step == step);
        Entry { square, text: step.to_string(), is_bold, is_ringed: false }
    });
    grid(puzzle, entries, puzzle.path.len().to_string().len(), format!("No. {number}"))
}

fn grid(
    puzzle: &Made,
    entries: impl Iterator<Item = Entry>,
    room: usize,
    title: String,
) -> Picture {
    let grid = Picture::grid(puzzle.question.shape(), &Vec::from_iter(entries), room, title);
    grid.expect("a puzzle is far smaller than a picture may be")
}

pub(super) fn write_pages(puzzles: &[Made], out: &mut dyn Write) -> io::Result<()> {
    let Made { question, kind, path } = &puzzles[0];
    let (piece, (moves, notes)) = (question.shape().piece().noun(), how_it_moves(question));
    let (rules, answer) = match kind {
        Kind::Numbers(_) => (
            format!(
                "Fill in the numbers from 1 to {}, so that each is a {piece}'s move from the one before{moves}.{notes}",
                path.len()
            ),
            "The givens are in bold.".to_owned(),
        ),
        Kind::Words(text, _) => (
            format!(
                "Start on the ringed letter, and read a phrase by {piece}'s moves{moves}. Use every letter once.{notes}"
            ),
            quoted(text),
        ),
    };
    let all = |picture: fn(&Made, usize) -> Picture| {
        puzzles.iter().zip(1..).map(|(one, number)| picture(one, number)).collect()
    };
    let heading = format!("{}{}'s tour puzzles", piece[..1].to_uppercase(), &piece[1..]);
    let sections = [
        Section { heading, rules, pictures: all(blank), least_square: TO_WRITE_IN },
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
    let shown = line.chars().filter(|&letter| picture::has_glyph(letter)).take(ROOM);
    format!("“{}{}”", String::from_iter(shown), if line.chars().count() > ROOM { "…" } else { "" })
}

/// A clause on the piece, and sentences on the board.
fn how_it_moves(question: &Question) -> (String, String) {
    let piece = question.shape().piece();
    let moves = match &*piece.noun() {
        _ if *piece == Piece::KNIGHT => ": two squares one way and one the other".to_owned(),
        "king" => ": to any neighbour, straight or slanting".to_owned(),
        "wazir" => ": one square up, down, left or right".to_owned(),
        _ => {
            let lengths = (0..=question.shape().size().rows().max(question.shape().size().cols()))
                .flat_map(|long| (0..=long).map(move |short| (long, short)));
            let leaps = lengths.filter(|&(long, short)| piece.leaps(long, short));
            let leaps = leaps.map(|(long, short)| format!("{long} one way and {short} the other"));
            format!(": {}", Vec::from_iter(leaps).join(", or "))
        }
    };
    let wrap = match question.shape().wrap() {
        Wrap::Cylinder => " The left and right edges meet.",
        Wrap::Torus => " Opposite edges meet.",
        _ => "",
    };
    let closed =
        if question.is_closed() { " The last square is a move from the first." } else { "" };
    (moves, format!("{wrap}{closed}"))
}
