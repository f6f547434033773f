//! How far an iterator's work may run ahead of Python.

use std::sync::mpsc::Receiver;

use commands::{Error, Result};

use crate::frames::{Frame, Python};

/// For an iterator, Python says on a line how many more results it wants. 0 ends the call.
pub(crate) struct Demand<'a> {
    lines: &'a Receiver<String>,
    /// `None` if Python waits for all the results.
    wanted: Option<u64>,
}

impl<'a> Demand<'a> {
    /// Waits until the first result is wanted.
    pub(crate) fn begin(lines: &'a Receiver<String>, is_lazy: bool) -> Result<Self> {
        let mut demand = Self {
            lines,
            wanted: is_lazy.then_some(1),
        };
        if is_lazy {
            Python.send(Frame::Accepted, &[])?;
        }
        demand.after_result().map(|()| demand)
    }

    /// Waits until another is wanted.
    pub(crate) fn after_result(&mut self) -> Result<()> {
        let Some(wanted) = &mut self.wanted else {
            return Ok(());
        };
        *wanted -= 1;
        if *wanted == 0 {
            *wanted = self
                .lines
                .recv()
                .ok()
                .and_then(|line| line.parse().ok())
                .unwrap_or(0);
        }
        if *wanted == 0 {
            Err(Error::Interrupted)
        } else {
            Ok(())
        }
    }
}
