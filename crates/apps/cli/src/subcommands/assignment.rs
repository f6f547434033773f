//! `tour assignment`: the assignments that come with the program.

use std::io::Write;

use clap::Args;
use clap::builder::PossibleValuesParser;
use commands::Error;

/// Print an assignment file, to use or edit.
///
/// "modules" is the experiment in five modules. "stack" and "recursive" ask for a whole program, in any
/// language. The file goes to "tour grade --assignment".
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// The assignment.
    #[arg(value_parser = PossibleValuesParser::new(grader::SHIPPED.map(|(name, _)| name)))]
    name: String,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        let named = grader::SHIPPED.iter().filter(|it| it.0.eq_ignore_ascii_case(&self.name));
        Ok(out.write_all(String::from_iter(named.map(|(_, text)| *text)).as_bytes())?)
    }
}
