//! The contract of the `timing` module.

/// A stopwatch for CPU time: the work of all the process's threads, without the time spent waiting.
pub trait Timer {
    /// Starts again from zero.
    fn start(&mut self);

    /// The CPU time used since the last [`start`](Timer::start).
    fn stop(&mut self) -> Microseconds;
}

/// A length of time, in millionths of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Microseconds(pub u64);
