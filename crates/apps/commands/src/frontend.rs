//! What a command needs of the program that runs it.

use std::fmt::Display;
use std::ops::ControlFlow;

use geometry::{Size, Square, SquareName};

use crate::{Error, Result};

/// The command line, the web page, or another program. An option is named as its field is, but with
/// hyphens: `time-limit`.
pub trait Frontend: Sync {
    /// What the user calls an option: `--holes`.
    fn option(&self, name: &str) -> String {
        name.to_owned()
    }

    /// An option with a value, as the user would give it: `--holes '#'`.
    fn setting(&self, name: &str, value: &str) -> String {
        format!("{}={value:?}", self.option(name))
    }

    /// Tells the user something that is no part of the result.
    fn note(&self, _text: &str) {}

    /// Long work begins, which is counted in these units.
    fn begin(&self, _units: &str, _total: Option<u64>) {}

    /// So many units are done. `Break` stops the work.
    fn progress(&self, _done: u64) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl dyn Frontend + '_ {
    /// A refusal that names the option which caused it.
    pub fn refusal(&self, option: &str, cause: impl Display) -> Error {
        Error::about(self.option(option), cause)
    }

    /// The square that an option names, if it is given.
    pub fn square(
        &self,
        option: &str,
        name: Option<SquareName>,
        size: Size,
    ) -> Result<Option<Square>> {
        name.map(|name| name.on(size))
            .transpose()
            .map_err(|cause| self.refusal(option, cause))
    }

    /// Refuses any two of these options that are both set.
    pub(crate) fn at_most_one(&self, options: &[(&str, bool)]) -> Result<()> {
        let mut set = options
            .iter()
            .filter(|option| option.1)
            .map(|option| self.option(option.0));
        match (set.next(), set.next()) {
            (Some(one), Some(other)) => {
                Err(Error::Refused(format!("{one} cannot be used with {other}")))
            }
            _ => Ok(()),
        }
    }
}
