//! One run of a program: all that it printed or wrote, and the walks in that.

use std::cell::OnceCell;
use std::path::Path;
use std::process::Command;

use geometry::{Shape, Size, Walk};
use notation::{Caveat, ErrorKind, Hints, Notation, Reading};

use super::recursion::{NOTES_FILE, NOTES_VARIABLE};
use super::snapshot::Snapshot;
use super::words;
use crate::assignment::Case;
use crate::child::{End, Limits, Ran};
use crate::language::{self, Program};
use crate::verdict::Halt;
use crate::workbench::Workbench;

pub(super) struct Output {
    pub ran: Ran,
    pub input: Input,
    /// Standard output, each file that it wrote, and standard error.
    pub texts: Vec<Text>,
}

pub(super) struct Text {
    /// `None` for standard output and standard error.
    pub file: Option<String>,
    pub content: String,
    /// On the case's board, and on that board with rows and columns exchanged.
    walks: [OnceCell<Vec<Found>>; 2],
}

/// Something in a text that is meant as a walk.
pub(super) enum Found {
    Walk(Box<Reading>),
    OnOtherBoard(Size),
    Unreadable(String),
}

/// What a program gets on its standard input.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Input {
    AsGiven,
    /// The case's input, and then the keys that end most programs.
    WithKeys,
}

const KEYS: &str = "\n\nn\nq\nquit\nexit\n0\n";

/// With its calls watched, a program may take so many times as long.
const WATCHING_SLOWDOWN: u64 = 4;

impl Output {
    /// Runs a case, and leaves the submission's folder as it was.
    pub(super) fn of(
        bench: &Workbench<'_>,
        program: &Program,
        case: &Case,
        input: Input,
        root: &Path,
    ) -> Result<Self, Halt> {
        Self::of_command(
            bench,
            language::command(bench, program),
            case,
            input,
            case.seconds,
            root,
        )
    }

    /// Likewise for a program that notes its calls. It also returns those notes.
    pub(super) fn watching_calls(
        bench: &Workbench<'_>,
        program: &Program,
        case: &Case,
        input: Input,
        root: &Path,
    ) -> Result<(Self, String), Halt> {
        let mut command = language::command(bench, program);
        command.env(NOTES_VARIABLE, root.join(NOTES_FILE));
        let seconds = WATCHING_SLOWDOWN * case.seconds;
        let mut output = Self::of_command(bench, command, case, input, seconds, root)?;
        let notes = output
            .texts
            .iter()
            .position(|text| text.file.as_deref() == Some(NOTES_FILE));
        let notes = notes.map(|index| output.texts.remove(index).content);
        Ok((output, notes.unwrap_or_default()))
    }

    fn of_command(
        bench: &Workbench<'_>,
        mut command: Command,
        case: &Case,
        input: Input,
        seconds: u64,
        root: &Path,
    ) -> Result<Self, Halt> {
        let before = Snapshot::of(root)?;
        let stdin = case.stdin.clone() + if input == Input::WithKeys { KEYS } else { "" };
        let mut ran = bench.run(
            command.args(&case.args),
            &stdin,
            Limits::of_student(seconds, 16),
        )?;
        ran.errors = language::without_noise(&ran.errors);
        let written = before.restore(root, &mut ran)?;
        let texts = [(None, ran.output.clone())]
            .into_iter()
            .chain(written)
            .chain([(None, ran.errors.clone())]);
        let text = |(file, content)| Text {
            file,
            content,
            walks: Default::default(),
        };
        Ok(Self {
            texts: texts.map(text).collect(),
            ran,
            input,
        })
    }

    pub(super) fn all_text(&self) -> String {
        self.texts.iter().map(|text| &*text.content).collect()
    }

    /// The texts that are not empty, for a person to read. Of a run that had to be stopped, less is
    /// kept, since it mostly repeats itself.
    pub(super) fn titled_texts(&self) -> Vec<(String, String)> {
        let most_bytes = if matches!(self.ran.end, End::Exited(_) | End::Crashed(_)) {
            1 << 20
        } else {
            16 << 10
        };
        let titled = |(index, text): (usize, &Text)| {
            let title = match &text.file {
                Some(file) => format!("The file {file}"),
                None if index == 0 => "Output".to_owned(),
                None => "Standard error".to_owned(),
            };
            (title, shortened(&text.content, most_bytes))
        };
        self.texts
            .iter()
            .enumerate()
            .filter(|(_, text)| !text.content.is_empty())
            .map(titled)
            .collect()
    }

    pub(super) fn has_walk(&self, case: &Case) -> bool {
        self.texts
            .iter()
            .any(|text| !text.walks(case.board, false).is_empty())
    }

    /// Whether it has got as far as an answer, right or wrong.
    pub(super) fn may_hold_an_answer(&self, case: &Case) -> bool {
        // The words may lie before a flood of prompts.
        self.ran.end == End::Flooded || words::denies_a_tour(case, self) || self.has_walk(case)
    }
}

impl Text {
    /// Its walks in their order, each once.
    pub(super) fn walks(&self, board: Size, is_transposed: bool) -> &[Found] {
        let is_transposed = is_transposed && board.rows() != board.cols();
        self.walks[usize::from(is_transposed)].get_or_init(|| {
            let other = Size::new(board.cols(), board.rows())
                .ok()
                .filter(|_| is_transposed);
            read(&self.content, other.unwrap_or(board))
        })
    }
}

fn read(text: &str, board: Size) -> Vec<Found> {
    // What is drawn on a cleared screen is a new board.
    let text = text.replace("\x1b[2J", "\n\n").replace("\x1b[H", "\n\n");
    let walks = |board| {
        notation::read_walks(
            text.as_bytes(),
            Hints {
                board,
                ..Hints::default()
            },
        )
    };
    let shape = Shape::from(board);
    let items = match walks(Some(&shape)) {
        Ok(items) => notation::each_once(items),
        Err(_) => return Vec::new(),
    };
    // The size of a walk that does not fit is believed only if the walk is plainly a walk.
    let other_size = OnceCell::new();
    let find_other_size = || {
        let mut all = walks(None).ok()?.into_iter().rev().flatten();
        let last = all.find(|walk| walk.attempt.shape().size() != board)?;
        let is_sure = last.attempt.fault().is_none()
            || last.notation == Notation::Grid && last.attempt.is_legal();
        // A board may be printed with a border around it.
        let may_have_border =
            last.attempt.fault().is_some() && last.attempt.path().len() as u64 == board.area();
        (is_sure && !may_have_border).then(|| last.attempt.shape().size())
    };
    let found = |item: Result<Reading, notation::Error>| match item {
        Ok(walk) => (walk.caveat != Some(Caveat::NoWalk)).then_some(Found::Walk(walk.into())),
        Err(error) => {
            let size =
                (error.kind == ErrorKind::Board).then(|| *other_size.get_or_init(find_other_size));
            Some(
                size.flatten()
                    .map_or_else(|| Found::Unreadable(error.to_string()), Found::OnOtherBoard),
            )
        }
    };
    items.into_iter().filter_map(found).collect()
}

/// A text whole, or else its beginning and its end.
fn shortened(text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return text.to_owned();
    }
    let boundary = |from: usize| {
        (from..)
            .find(|&byte| text.is_char_boundary(byte))
            .unwrap_or(from)
    };
    let head = boundary(most_bytes / 2);
    let tail = boundary(text.len() - most_bytes / 2);
    let left_out = geometry::Grouped((tail - head) as u64);
    format!(
        "{}\n\n[{left_out} bytes are left out here]\n\n{}",
        &text[..head],
        &text[tail..]
    )
}
