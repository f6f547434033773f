//! Questions and answers, on the screen and in the transcript alike.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytes;

use commands::Error;
use commands::session::Dialogue;

/// No answer is nearly this long, so input without line ends is refused before it fills memory.
const LONGEST_LINE: usize = 4096;

pub(super) struct Console<'a> {
    screen: &'a mut dyn Write,
    /// `None` once the input has ended.
    input: Option<Box<dyn BufRead>>,
    /// A terminal shows what is typed. Piped input has to be shown by us.
    is_typed: bool,
    /// Not buffered, so that an interruption loses nothing.
    transcript: File,
    transcript_path: PathBuf,
}

impl<'a> Console<'a> {
    pub(super) fn open(transcript_path: PathBuf, screen: &'a mut dyn Write) -> Result<Self, Error> {
        let transcript = File::options()
            .append(true)
            .create(true)
            .open(&transcript_path);
        let transcript =
            transcript.map_err(|cause| Error::cannot_write(&transcript_path, cause))?;
        let is_typed = io::stdin().is_terminal();
        // The decoder waits for three bytes, to look for a byte-order mark. A person may type
        // fewer.
        let input: Box<dyn BufRead> = if is_typed {
            Box::new(io::stdin().lock())
        } else {
            Box::new(BufReader::new(DecodeReaderBytes::new(io::stdin())))
        };
        Ok(Self {
            screen,
            input: Some(input),
            is_typed,
            transcript,
            transcript_path,
        })
    }

    fn record(&mut self, text: &str) -> Result<(), Error> {
        let written = self.transcript.write_all(text.as_bytes());
        written.map_err(|cause| Error::cannot_write(&self.transcript_path, cause))
    }
}

impl Dialogue for Console<'_> {
    fn say(&mut self, text: &str) -> Result<(), Error> {
        self.record(text)?;
        Ok(self.screen.write_all(text.as_bytes())?)
    }

    fn ask(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        let Some(mut input) = self.input.take() else {
            return Ok(None);
        };
        self.say(prompt)?;
        self.screen.flush()?;
        let mut bytes = Vec::new();
        let read = input
            .by_ref()
            .take(LONGEST_LINE as u64)
            .read_until(b'\n', &mut bytes);
        match read.map_err(|cause| Error::about("cannot read the input", cause))? {
            0 => return self.say("\n").map(|()| None),
            LONGEST_LINE => {
                return Err(Error::about(
                    "the input",
                    format!("a line has {LONGEST_LINE} bytes or more"),
                ));
            }
            _ => self.input = Some(input),
        }
        let line = String::from_utf8_lossy(&bytes);
        let shown = format!("{}\n", line.trim_end());
        if self.is_typed {
            self.record(&shown)?
        } else {
            self.say(&shown)?
        }
        Ok(Some(line.trim().to_owned()))
    }
}
