//! One run of a program: all that it printed or wrote, and the walks in that.

use std::cell::OnceCell;
use std::path::Path;

use geometry::{Shape, Size, Walk};
use notation::{Caveat, ErrorKind, Hints, Notation, Reading};
use regex_lite::Regex;

use super::snapshot::Snapshot;
use crate::assignment::Case;
use crate::child::{Limits, Ran};
use crate::language::{self, Program};
use crate::verdict::Halt;
use crate::workbench::Workbench;

pub(super) struct Output {
    pub ran: Ran,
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

impl Output {
    /// Runs a case, and leaves the submission's folder as it was.
    pub(super) fn of(
        bench: &Workbench<'_>,
        program: &Program,
        case: &Case,
        root: &Path,
    ) -> Result<Self, Halt> {
        let before = Snapshot::of(root)?;
        let limits = Limits::of_student(case.seconds, 16);
        let mut command = language::command(bench, program);
        let mut ran = bench.run(command.args(&case.args), &case.stdin, limits)?;
        ran.errors = language::without_noise(&ran.errors);
        let written = before.restore(root, &mut ran)?;
        let texts = [(None, ran.output.clone())]
            .into_iter()
            .chain(written)
            .chain([(None, ran.errors.clone())]);
        let text = |(file, content)| Text { file, content, walks: Default::default() };
        Ok(Self { texts: texts.map(text).collect(), ran })
    }

    /// Whether it says, in common English words, that there is no tour.
    pub(super) fn denies_a_tour(&self) -> bool {
        const WORDS: &str = r"(?i)\bno\b.{0,30}(solution|tour|path)|(not|n't) (exist|found|possible|find)|impossible";
        let words = Regex::new(WORDS).expect("it is a pattern");
        self.texts.iter().any(|text| text.content.len() < 1 << 16 && words.is_match(&text.content))
    }
}

impl Text {
    /// Its walks in their order, each once.
    pub(super) fn walks(&self, board: Size, is_transposed: bool) -> &[Found] {
        let is_transposed = is_transposed && board.rows() != board.cols();
        self.walks[usize::from(is_transposed)].get_or_init(|| {
            let other = Size::new(board.cols(), board.rows()).ok().filter(|_| is_transposed);
            read(&self.content, other.unwrap_or(board))
        })
    }
}

fn read(text: &str, board: Size) -> Vec<Found> {
    // What is drawn on a cleared screen is a new board.
    let text = text.replace("\x1b[2J", "\n\n").replace("\x1b[H", "\n\n");
    let walks = |board| notation::read_walks(text.as_bytes(), Hints { board, ..Hints::default() });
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
