//! What Python is sent. A frame is a line with its kind and a length, and then so many bytes.

use std::io::{self, Write};

use commands::{Error, Frontend};
use geometry::{Shape, Square};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Frame {
    /// An iterator's options and board are good.
    Accepted,
    /// Nothing but a sign of life.
    Pulse,
    Note,
    /// A note on what a verdict rests on, which the user should see.
    Caveat,
    /// One of the call's results, mostly as the command's JSON.
    Result,
    /// The last frame of a call that has failed.
    Error,
    /// The last frame of any other.
    Done,
}

/// The program at the other end of standard output.
pub(crate) struct Python;

impl Python {
    pub(crate) fn send(&self, kind: Frame, content: &[u8]) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(&[format!("{kind:?} {}\n", content.len()).as_bytes(), content].concat())?;
        out.flush()
    }

    pub(crate) fn send_error(&self, error: &Error) -> io::Result<()> {
        let message = error.to_string();
        let content = match error {
            Error::NoTour(reason) => json!({
                "class": "NoTour",
                "message": message,
                "reason": reason.to_string(),
                "squares": Value::from_iter(reason.squares.iter().map(|&at| square(reason.board(), at))),
            }),
            Error::No(_) => json!({ "class": "ProvedNo", "message": message }),
            Error::GaveUp(reason) => {
                json!({ "class": "GaveUp", "message": message, "reason": reason })
            }
            _ => json!({ "class": "BadInput", "message": message }),
        };
        self.send(Frame::Error, content.to_string().as_bytes())
    }
}

/// A square as a tour's JSON has it.
fn square(board: &Shape, square: Square) -> Value {
    match (board.vertices(), board.size().layers()) {
        (Some(vertices), _) => vertices.name(square).into(),
        (_, Some(_)) => json!(board.size().in_box(square)),
        _ => json!([square.row, square.col]),
    }
}

/// The options whose names Python cannot take, or would find odd, and its own for them.
const RENAMED: [(&str, &str); 3] = [("from", "start"), ("to", "end"), ("file", "walk")];

impl Frontend for Python {
    fn option(&self, name: &str) -> String {
        let renamed = RENAMED.iter().find(|(option, _)| *option == name);
        renamed
            .map_or(name, |(_, keyword)| keyword)
            .replace('-', "_")
    }

    fn note(&self, text: &str) {
        // If Python has gone, the process is about to end.
        let _ = self.send(Frame::Note, text.as_bytes());
    }
}
