//! Damaged walks beside good ones, on every kind of board.

use std::ops::ControlFlow;

use commands::{Check, Source};
use fastrand::Rng;
use geometry::{Question, Shape, Size, Walk, Wrap};
use notation::Format;

use crate::verdicts_with;

/// The board as `check` is told of it, and as the solver is.
struct Kind {
    piece: &'static str,
    wrap: Wrap,
    board: &'static str,
    is_named: bool,
}

const fn knight(board: &'static str, is_named: bool) -> Kind {
    Kind {
        piece: "knight",
        wrap: Wrap::None,
        board,
        is_named,
    }
}

const WITH_HOLES: &str = "#....#\n......\n......\n......\n......\n#....#\n";
const GRAPH: &str = r"OlthgsL@gE_L_LoEk@l_L";

const KINDS: [Kind; 11] = [
    knight("4x4x4", false),
    knight("3x4x2", false),
    knight("3x4x5", true),
    knight("1x4x5", false),
    knight(WITH_HOLES, true),
    knight(GRAPH, true),
    Kind {
        piece: "king",
        ..knight("5", false)
    },
    Kind {
        piece: "wazir",
        ..knight("5x6", false)
    },
    Kind {
        piece: "knight+camel",
        ..knight("6", false)
    },
    Kind {
        wrap: Wrap::Torus,
        ..knight("6", true)
    },
    Kind {
        wrap: Wrap::Moebius,
        ..knight("5x6", true)
    },
];

impl Kind {
    fn shape(&self) -> Shape {
        let text = self.board.as_bytes();
        let shape = match self.board {
            GRAPH => {
                return notation::read_graphs(text)
                    .unwrap()
                    .get(0)
                    .unwrap()
                    .question
                    .shape()
                    .clone();
            }
            WITH_HOLES => {
                let mut boards = notation::read_boards(text, Default::default()).unwrap();
                boards.remove(0).unwrap().question.shape().clone()
            }
            size => Size::of_board_or_box(size).unwrap().into(),
        };
        shape.with_moves(self.piece.parse().unwrap(), self.wrap)
    }

    fn request(&self) -> Check {
        let mut request = Check::default();
        let source = self.is_named.then(|| Source::Text(self.board.into()));
        if self.board == GRAPH {
            request.graph = source;
        } else {
            request.source.board = source;
            request.source.board_options.piece = self.piece.parse().ok();
            request.source.board_options.wrap = Some(self.wrap);
        }
        request
    }

    fn tour(&self, format: Format, random: &mut Rng) -> String {
        let question = Question::new(self.shape());
        let answer = solver::solve(&question, Some(random.u64(..)), &mut |_| {
            ControlFlow::Continue(())
        });
        let Ok(solver::Answer::Yes(tour)) = answer else {
            panic!("{} has no tour", self.board)
        };
        let mut text = Vec::new();
        notation::write(&tour as &dyn Walk, format, &mut text).unwrap();
        String::from_utf8(text).unwrap()
    }
}

/// A text with a line lost, doubled or mistyped, or cut off after a third or more of it.
fn damaged(text: &str, random: &mut Rng) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let is_content = |&index: &usize| !lines[index].is_empty() && !lines[index].starts_with('L');
    let content: Vec<_> = (0..lines.len()).filter(is_content).collect();
    let index = content[random.usize(1..content.len() - 1)];
    match random.usize(..4) {
        0 => lines.truncate(content[random.usize(content.len().div_ceil(3)..content.len())]),
        1 => drop(lines.remove(index)),
        2 => lines.insert(index, lines[index].clone()),
        _ => {
            let digit = lines[index].rfind(char::is_numeric).unwrap();
            lines[index].replace_range(digit..=digit, "O");
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn no_damage_passes_on_any_kind_of_board() {
    let random = &mut Rng::with_seed(21);
    let mut passed = Vec::new();
    for kind in KINDS.iter().cycle().take(3300) {
        let formats = [
            Format::Moves,
            Format::Grid { base: 1 },
            Format::Csv { base: 0 },
        ];
        let format = formats[random.usize(..if kind.board == GRAPH { 1 } else { 3 })];
        let mut walks = [(); 2].map(|()| kind.tour(format, random));
        let gap = random.choice(["\n", "\nNext tour:\n"]).unwrap();
        let squares = kind.shape().len() as usize;
        let whole = walks.join(gap);
        assert_eq!(
            verdicts_with(kind.request(), &whole),
            Ok(vec![(squares, true); 2]),
            "\n{whole}"
        );
        if walks[0] == walks[1] {
            continue;
        }
        let index = random.usize(..2);
        walks[index] = damaged(&walks[index], random);
        let text = walks.join(gap);
        let verdicts = verdicts_with(kind.request(), &text);
        // The first steps of a king may fill a smaller board, and are then a tour of that.
        if verdicts.is_ok_and(|all| all.iter().all(|verdict| verdict.1) && all.len() < 2) {
            passed.push(format!(
                "{} {}\n{}",
                kind.piece,
                kind.board,
                text.replace('\n', "/")
            ));
        }
    }
    passed.sort_by_key(String::len);
    assert!(
        passed.is_empty(),
        "{}:\n{}",
        passed.len(),
        Vec::from_iter(passed.iter().step_by(1 + passed.len() / 12).cloned()).join("\n")
    );
}
