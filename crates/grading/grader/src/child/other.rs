//! Processes where there are no signals.

use std::io;
use std::process::{Child, Command, ExitStatus};

use super::End;

pub(super) fn start(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub(super) fn has_ended(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

pub(super) fn processes_in_group(_: u32) -> usize {
    0
}

pub(super) fn say_time_is_up(_: &mut Child) {}

pub(super) fn kill_group(child: &mut Child) {
    let _ = child.kill();
}

pub(super) fn end_of(status: ExitStatus) -> End {
    End::Exited(status.code().unwrap_or_default())
}
