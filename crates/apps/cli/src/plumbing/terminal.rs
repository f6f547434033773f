//! The command line as a front end: its flags, and notes and progress on standard error.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use commands::Frontend;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{deadline, interrupt};

/// Work shows its progress only when nothing has been printed for so long.
const QUIET: Duration = Duration::from_millis(300);

pub(crate) const TERMINAL: &dyn Frontend = &Terminal;

struct Terminal;

/// The line of progress, which shows only if standard error is a terminal.
struct ProgressLine {
    units: String,
    total: Option<u64>,
    began: Instant,
    last_wiped: Instant,
    /// The line is wiped when this is dropped.
    bar: Option<ProgressBar>,
}

fn line() -> MutexGuard<'static, ProgressLine> {
    static LINE: LazyLock<Mutex<ProgressLine>> =
        LazyLock::new(|| ProgressLine::new("", None).into());
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ProgressLine {
    fn new(units: &str, total: Option<u64>) -> Self {
        let began = Instant::now();
        Self {
            units: units.to_owned(),
            total,
            began,
            last_wiped: began,
            bar: None,
        }
    }

    fn draw(&self, done: u64) -> ProgressBar {
        let template = match self.total {
            Some(_) => "[{bar:24}] {percent}% of the {msg}, {eta} left",
            None => "{human_pos} {msg} in {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are well formed");
        let bar = self
            .total
            .map_or_else(ProgressBar::no_length, ProgressBar::new);
        let bar = bar
            .with_style(style.progress_chars("#>-"))
            .with_message(self.units.clone());
        bar.with_elapsed(self.began.elapsed())
            .with_position(done)
            .with_finish(ProgressFinish::AndClear)
    }
}

/// Takes the line of progress out of the way of other output.
pub(crate) fn wipe() {
    let mut line = line();
    line.bar = None;
    line.last_wiped = Instant::now();
}

impl Frontend for Terminal {
    fn option(&self, name: &str) -> String {
        match name {
            "tours" => "TOURS".to_owned(),
            "output" => "-o".to_owned(),
            _ => format!("--{name}"),
        }
    }

    fn setting(&self, name: &str, value: &str) -> String {
        if value.chars().all(char::is_alphanumeric) {
            format!("--{name} {value}")
        } else {
            format!("--{name} '{}'", value.replace('\'', r"'\''"))
        }
    }

    /// Unlike `eprintln!`, it does not panic if standard error is closed.
    fn note(&self, text: &str) {
        wipe();
        let _ = writeln!(io::stderr(), "{text}");
    }

    fn begin(&self, units: &str, total: Option<u64>) {
        deadline::release();
        *line() = ProgressLine::new(units, total);
    }

    fn progress(&self, done: u64) -> ControlFlow<()> {
        let mut line = line();
        match &line.bar {
            Some(bar) => bar.set_position(done),
            None if line.last_wiped.elapsed() > QUIET => line.bar = Some(line.draw(done)),
            None => {}
        }
        interrupt::go_on()
    }
}

/// Standard output, which first wipes the line of progress. A steady stream into a file or a pipe
/// leaves it standing.
pub(crate) struct Screen {
    is_terminal: bool,
    last_write: Option<Instant>,
}

impl Screen {
    pub(crate) fn new() -> Self {
        Self {
            is_terminal: io::stdout().is_terminal(),
            last_write: None,
        }
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let last_write = self.last_write.replace(Instant::now());
        if self.is_terminal || last_write.is_none_or(|last| last.elapsed() > QUIET) {
            wipe();
        }
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
