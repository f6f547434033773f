//! Questions and answers, on the screen and in the transcript alike.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytes;

use crate::plumbing::target_file::cannot_write;
use commands::Error;

/// No answer is nearly this long, so input without line ends is refused before it fills memory.
const LONGEST_LINE: usize = 4096;

pub(super) struct Dialogue<'a> {
    screen: &'a mut dyn Write,
    /// `None` once the input has ended.
    input: Option<Box<dyn BufRead>>,
    /// A terminal shows what is typed. Piped input has to be shown by us.
    is_typed: bool,
    /// Not buffered, so that an interruption loses nothing.
    transcript: File,
    transcript_path: PathBuf,
}

impl<'a> Dialogue<'a> {
    pub(super) fn open(transcript_path: PathBuf, screen: &'a mut dyn Write) -> Result<Self, Error> {
        let transcript = File::options()
            .append(true)
            .create(true)
            .open(&transcript_path);
        let transcript = transcript.map_err(|cause| cannot_write(&transcript_path, cause))?;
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

    pub(super) fn say(&mut self, text: &str) -> Result<(), Error> {
        self.record(text)?;
        Ok(self.screen.write_all(text.as_bytes())?)
    }

    /// The next line without the spaces around it, or `None` at the end of the input.
    pub(super) fn ask(&mut self, prompt: &str) -> Result<Option<String>, Error> {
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

    /// A command's argument: what was `typed` after it, or else an answer to the prompt. A mistake
    /// is explained and the prompt repeated. An empty answer gives up.
    pub(super) fn argument<T>(
        &mut self,
        typed: &str,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Error> {
        let mut answer = if typed.is_empty() {
            self.ask(prompt)?
        } else {
            Some(typed.to_owned())
        };
        while let Some(text) = answer.filter(|text| !text.is_empty()) {
            match parse(&text) {
                Ok(value) => return Ok(Some(value)),
                Err(mistake) => self.say(&format!(
                    "{mistake}Try again, or cancel with an empty line.\n"
                ))?,
            }
            answer = self.ask(prompt)?;
        }
        self.say("Nothing was changed.\n").map(|()| None)
    }

    fn record(&mut self, text: &str) -> Result<(), Error> {
        self.transcript
            .write_all(text.as_bytes())
            .map_err(|cause| cannot_write(&self.transcript_path, cause))
    }
}
