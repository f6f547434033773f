//! The engine of the Python module: a process that answers its calls, one after another.
//!
//! An extension module would end the interpreter when Rust runs out of memory or stack, and could be
//! stopped only where the work looks for that. A process can always be killed, costs the interpreter
//! nothing when it dies, and serves every version of Python.
//!
//! A call is a line of JSON on standard input: see `call.rs`. The answer is frames on standard
//! output: see `frames.rs`. `knights_tour/_engine.py` is the other side.

mod answers;
mod call;
mod demand;
mod frames;

use std::io::{self, BufRead};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{process, thread};

use tour_api::Modules;

use frames::{Frame, Python};

/// Python attends to Ctrl-C between two frames, on systems where that does not end a read.
const PULSE: Duration = Duration::from_millis(100);

/// Answers calls, and ends the process when standard input does, as it does when Python has died.
pub fn serve(modules: &Modules) -> io::Result<()> {
    let (line_sender, lines) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        for line in io::stdin().lock().lines().map_while(Result::ok) {
            _ = line_sender.send(line);
        }
        process::exit(0)
    })?;
    let (busy_sender, busy) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        // The messages come in pairs: a call begins, and it ends.
        while busy.recv().is_ok() {
            while busy.recv_timeout(PULSE) == Err(RecvTimeoutError::Timeout) {
                let _ = Python.send(Frame::Pulse, &[]);
            }
        }
    })?;

    for line in &lines {
        let _ = busy_sender.send(());
        let answered = line
            .parse()
            .and_then(|call| answers::answer(call, &lines, modules));
        let _ = busy_sender.send(());
        match answered {
            Ok(()) => Python.send(Frame::Done, &[])?,
            Err(error) => Python.send_error(&error)?,
        }
    }
    Ok(())
}
