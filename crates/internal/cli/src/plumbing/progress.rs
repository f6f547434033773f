//! A sign of life on the terminal during long work.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner shows nothing.
const QUIET_START: Duration = Duration::from_millis(300);

/// A line on standard error, if that is a terminal. It is wiped when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    started: Instant,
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
        let style = ProgressStyle::with_template(&template).expect("the templates are well formed");
        let bar = bar.with_style(style.progress_chars("#>-")).with_finish(ProgressFinish::AndClear);
        Self { bar, started: Instant::now() }
    }

    pub(crate) fn show(&self, done: u64) {
        if self.started.elapsed() > QUIET_START {
            self.bar.set_position(done);
        }
    }
}
