//! Questions and answers.

use crate::Result;

/// The front end's side of a session.
pub trait Dialogue {
    fn say(&mut self, text: &str) -> Result<()>;

    /// The next line without the spaces around it, or `None` at the end of the input.
    fn ask(&mut self, prompt: &str) -> Result<Option<String>>;
}

impl dyn Dialogue + '_ {
    /// A command's argument: what was `typed` after it, or else an answer to the prompt. A mistake
    /// is explained and the prompt repeated. An empty answer gives up.
    pub(super) fn argument<T>(
        &mut self,
        typed: &str,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>> {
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
        self.say("Nothing was changed.\n")?;
        Ok(None)
    }
}
