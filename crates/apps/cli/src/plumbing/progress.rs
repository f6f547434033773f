//! A sign of life on the terminal during long work.

use std::cell::Cell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner shows nothing.
const QUIET_START: Duration = Duration::from_millis(300);

/// A line on standard error, if that is a terminal. It is wiped when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    started: Instant,
    /// A new total, which the bar is told when it is next drawn.
    total: Cell<Option<u64>>,
}

impl Progress {
    /// Progress in `units`: a bar where the total is known, else a count.
    pub(crate) fn new(units: &str, total: Option<u64>) -> Self {
        let (bar, template) = match total {
            Some(total) => (
                ProgressBar::new(total),
                format!("[{{bar:24}}] {{human_pos}} {units}, {{eta}} left"),
            ),
            None => (ProgressBar::no_length(), format!("{{human_pos}} {units} in {{elapsed}}")),
        };
        let bar = bar.with_style(style(&template)).with_finish(ProgressFinish::AndClear);
        Self { bar, started: Instant::now(), total: Cell::new(None) }
    }

    /// Begins again, as a bar with a percentage.
    pub(crate) fn show_share_of(&self, total: u64) {
        self.bar.set_style(style("[{bar:24}] {percent}%, {eta} left"));
        self.total.set(Some(total));
    }

    /// Takes the line out of the way of other output.
    pub(crate) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.started.elapsed() > QUIET_START { self.bar.suspend(write) } else { write() }
    }

    pub(crate) fn show(&self, done: u64) {
        if self.started.elapsed() > QUIET_START {
            if let Some(total) = self.total.take() {
                self.bar.reset();
                self.bar.set_length(total);
            }
            self.bar.set_position(done);
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    style.progress_chars("#>-")
}
